"""Revealing New Rooms, Rummaging for Items, and Hallucination Cards."""
