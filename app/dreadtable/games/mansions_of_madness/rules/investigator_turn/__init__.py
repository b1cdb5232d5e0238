"""Investigator Turn in Detail."""
