"""Searching (5.2.2)."""
