"""Widgets that size themselves by their content, and the scenes that are built from them."""
