"""Feature markers and status effects (Core Rules)."""
