"""Plays games without a window."""
