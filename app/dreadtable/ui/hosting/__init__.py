"""What only the machine that hosts a game does: its files, its packs and its second window."""
