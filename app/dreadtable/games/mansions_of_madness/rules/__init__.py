"""The referee's rules, filed by the rulebook's chapters."""
