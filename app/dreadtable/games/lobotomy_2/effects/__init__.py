"""The verbs that cards and chapters are written in."""
