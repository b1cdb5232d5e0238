"""Campaigns, Scenarios, and Chapters."""
