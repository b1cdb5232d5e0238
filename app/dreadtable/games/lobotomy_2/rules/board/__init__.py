"""The map: doors and walls, range and sight, and the spaces that cards name."""
