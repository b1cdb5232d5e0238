"""Alone."""
