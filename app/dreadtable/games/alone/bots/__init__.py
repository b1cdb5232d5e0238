"""The computer's play: as the Hero, who knows only the Labyrinth, and as Evil, who sees the Map."""
