"""Declaring an Action, and a file for each of the six."""
