"""What the screen is told: the panels and places, and what they say."""
