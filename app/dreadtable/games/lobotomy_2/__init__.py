"""Lobotomy 2: Manhunt."""

TITLE, SEATS = "Lobotomy 2: Manhunt", (1, 5)
