"""The exact odds of a roll, for the screen and for the computer."""
