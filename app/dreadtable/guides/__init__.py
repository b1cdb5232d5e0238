"""What explains a game to people: its reference, its lessons and its title art. No rule reads any of it."""
