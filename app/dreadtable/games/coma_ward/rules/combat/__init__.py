"""Attacking or Stealing Items."""
