"""A game that is only an owner's pieces, with no referee."""
