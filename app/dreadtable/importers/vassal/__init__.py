"""Imports VASSAL modules. Start at `importer.py`."""
