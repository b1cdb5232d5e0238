"""The panels round the board, and what they say."""
