"""Where a view's pieces lie on the board, and the camera that looks at them."""
