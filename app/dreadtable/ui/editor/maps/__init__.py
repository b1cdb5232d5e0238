"""The editors for a scenario's map and for a tile's plan."""
