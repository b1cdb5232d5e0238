"""The screen. The only importer of pygame, and it names no game."""
