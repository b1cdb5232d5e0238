"""What each seat may know: its view, its prompt ids, its guess at the table, and what an action has disclosed."""
