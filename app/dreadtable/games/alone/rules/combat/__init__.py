"""Dice, Creature attacks, damage to the Hero, Experience, and the odds. The Fight Action is in `actions`."""
