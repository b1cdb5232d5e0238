"""Owns a game for its clients: their seats and rights, what each is sent, the computer seats and the clocks."""
