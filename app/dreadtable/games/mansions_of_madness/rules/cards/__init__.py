"""Mythos, Trauma and Spell cards (Core Rules)."""
