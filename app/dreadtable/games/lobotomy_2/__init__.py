"""Lobotomy 2: Manhunt."""
