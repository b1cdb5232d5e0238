"""Alone."""

TITLE, SEATS = "Alone", (2, 4)
