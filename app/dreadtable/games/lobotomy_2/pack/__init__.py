"""The shape of a pack, its checks, and the components and rules text that are made from it."""
