"""The rules, filed by the rulebook's chapters."""
