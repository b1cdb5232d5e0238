"""Keys, controllers and wheels, made the same on every machine."""
