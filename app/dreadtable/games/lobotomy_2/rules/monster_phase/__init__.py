"""The Monster Phase: the Hunt, movement, spawning and attacks."""
