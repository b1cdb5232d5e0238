"""What You Can Do on Your Turn."""
