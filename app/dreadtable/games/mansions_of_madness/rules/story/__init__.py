"""The objective, escaping the house, and what is read aloud (Core Rules)."""
