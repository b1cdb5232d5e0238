"""Mansions of Madness, first edition."""
