"""What the computer aims for in each Phenomenon. Reading these spoils the game."""
