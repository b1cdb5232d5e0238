"""The computer's play: what it does in every game, and what it aims for in the Prologue."""
