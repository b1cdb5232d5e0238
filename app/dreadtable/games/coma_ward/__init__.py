"""Coma Ward."""
