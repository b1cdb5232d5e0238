"""What the screen sends to the host, and what it does with the replies."""
