"""The shape of a sandbox pack, and the components that are made from it."""
