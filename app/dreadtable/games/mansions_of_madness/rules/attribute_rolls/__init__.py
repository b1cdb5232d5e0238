"""Attribute tests, with horror tests and evade tests (Core Rules)."""
