"""Last Candle, the example of docs/adding-a-game.md. Its pack's `help` is its rulebook."""

TITLE, SEATS = "Last Candle", (2, 4)
