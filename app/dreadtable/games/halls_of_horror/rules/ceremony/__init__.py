"""The Master of the Ceremony phase (5.3)."""
