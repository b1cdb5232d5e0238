"""One SQLite file a game, written after every action."""
