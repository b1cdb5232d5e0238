"""The computer as a member of the party. Whatever it weighs, it weighs in action points."""
