"""Core Rules."""
