"""Steps, decisions and the agenda. It reads the table and proposes operations. Knows no game."""
