"""Editing, installing and exporting packs. `importers` builds on this to make packs from other files."""
