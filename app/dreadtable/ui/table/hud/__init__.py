"""The panels and cards that float at the window's edges."""
