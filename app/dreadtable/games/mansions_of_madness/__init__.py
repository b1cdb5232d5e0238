"""Mansions of Madness, first edition."""

TITLE, SEATS = "Mansions of Madness", (2, 5)
