"""The table scene's parts: geometry, motion, painting and gestures."""
