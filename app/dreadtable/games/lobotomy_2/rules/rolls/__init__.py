"""Dice, Rolls and Tests."""
