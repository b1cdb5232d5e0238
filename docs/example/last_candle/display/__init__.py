"""What the panels hold."""
