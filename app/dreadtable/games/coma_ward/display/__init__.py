"""The panels round the hospital, and what they say."""
