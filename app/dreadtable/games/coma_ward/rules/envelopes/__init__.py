"""Revealing the Phenomenon, and what all Phenomena share. Nothing here is a spoiler."""
