"""What the games share: their declaration, card effects, dice, odds, trades, ties, marks and pack checks."""
