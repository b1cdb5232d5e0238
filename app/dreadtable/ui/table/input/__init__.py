"""The pointer, the keys and a controller at the table."""
