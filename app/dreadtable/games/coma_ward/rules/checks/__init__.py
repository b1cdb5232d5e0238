"""Making a Check."""
