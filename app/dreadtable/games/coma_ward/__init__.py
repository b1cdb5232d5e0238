"""Coma Ward."""

TITLE, SEATS = "Coma Ward", (2, 6)
