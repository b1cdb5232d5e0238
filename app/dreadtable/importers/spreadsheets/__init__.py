"""Imports spreadsheets: finds the table in each sheet, matches it to a deck, and turns its rows into cards."""
