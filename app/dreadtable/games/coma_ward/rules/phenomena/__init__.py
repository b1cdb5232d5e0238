"""The thirteen Phenomena, each named for its `mechanism`. Reading them spoils the game."""
