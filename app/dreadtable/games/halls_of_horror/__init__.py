"""Halls of Horror. Section numbers in comments are those of its rulebook, version 0.5."""
