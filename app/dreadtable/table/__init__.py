"""Pieces, places, operations and what each seat sees. Knows no game."""
