"""Randomness from a seed and a counter, the same on every Python version and platform."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")
_MASK = (1 << 64) - 1


def splitmix64(seed: int, index: int) -> int:
    """Output number `index`, from 0, of the SplitMix64 generator."""
    z = (seed + (index + 1) * 0x9E3779B97F4A7C15) & _MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
    return z ^ (z >> 31)


class Chance:
    def __init__(self, seed: int, draws: int = 0) -> None:
        self.seed = seed
        self.draws = draws

    @classmethod
    def stream(cls, seed: int, purpose: str) -> "Chance":
        """A stream of its own, so that a computer seat's random choices never move the dice."""
        return cls(int.from_bytes(blake2b(f"{purpose}:{seed}".encode(), digest_size=8).digest()) >> 1)

    def below(self, limit: int) -> int:
        self.draws += 1
        return (splitmix64(self.seed, self.draws - 1) * limit) >> 64

    def happens(self, probability: float) -> bool:
        return self.below(1_000_000) < probability * 1_000_000

    def choice(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
