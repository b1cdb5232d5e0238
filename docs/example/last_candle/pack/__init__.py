"""The shape of a pack, and the components that are made from it."""
