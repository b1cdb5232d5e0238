"""The cards' verbs."""
