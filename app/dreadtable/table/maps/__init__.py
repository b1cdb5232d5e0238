"""Maps made of tiles: their spaces, doors and lines of sight, and the search that finds ways across any map."""
