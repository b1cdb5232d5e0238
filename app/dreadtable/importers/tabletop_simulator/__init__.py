"""Imports Tabletop Simulator saves. Start at `importer.py`."""
