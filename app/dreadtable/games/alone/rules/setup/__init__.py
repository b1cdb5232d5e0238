"""Setting up. The Hero's book gives only the Starting Items, so the rest is ours."""
