"""Halls of Horror. Section numbers in comments are those of its rulebook, version 0.5."""

TITLE, SEATS = "Halls of Horror", (2, 4)
