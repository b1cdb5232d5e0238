"""Imports pictures: one file for each piece, or a scanned sheet of cards."""
