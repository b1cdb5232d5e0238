"""Item Cards, and dropping and trading them."""
