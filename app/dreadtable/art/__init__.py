"""Turns faces, text and panels into pixels. It has no window and takes no input."""
