"""Makes packs from users' files: spreadsheets, pictures and other tabletops' games. Start at `importing.py`."""
