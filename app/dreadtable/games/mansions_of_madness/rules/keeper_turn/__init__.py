"""Keeper Turn in Detail."""
