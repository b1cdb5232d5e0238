"""The verbs of the Ceremony cards."""
