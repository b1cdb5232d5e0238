"""The computer seats: the keeper, and an investigator."""
