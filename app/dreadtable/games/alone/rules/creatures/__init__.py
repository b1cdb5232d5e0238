"""Evil's Creatures on the Map: Spawning, moving, and the Noise that both make."""
