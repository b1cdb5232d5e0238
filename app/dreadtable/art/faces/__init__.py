"""Draws each style of face: cards, counters, figures and the tiles of a board."""
