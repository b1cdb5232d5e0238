"""Paints the board, its light and its labels, and all that lies over it."""
