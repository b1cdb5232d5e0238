"""Tips, hints, odds and lessons."""
