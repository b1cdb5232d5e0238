"""Draws faces at any scale. One lamp lights everything, from the upper left."""
