"""The dialogues that open over the table."""
