"""Detailed Character Actions: a turn, and each action in it."""
