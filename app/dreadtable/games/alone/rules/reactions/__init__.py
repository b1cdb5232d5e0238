"""Evil's Reaction cards: drawing them, when they may be played, and the Reaction track."""
