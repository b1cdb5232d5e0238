"""Reading and moving what is on the table."""
