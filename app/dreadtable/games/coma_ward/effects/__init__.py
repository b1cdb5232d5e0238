"""The verbs of the cards."""
