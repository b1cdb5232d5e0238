"""Reads packs (folders or zips of YAML and pictures) and checks their content."""
