"""Who is foremost by some measure, when a rule names "the one with most" and players break the ties.

A step offers what these return as its options, and is `automatic`, so that it asks only when there is a tie.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

Candidate = TypeVar("Candidate")


def tied_for_most(candidates: Iterable[Candidate], measure: Callable[[Candidate], float]) -> list[Candidate]:
    """In the order in which they were given."""
    scored = [(candidate, measure(candidate)) for candidate in candidates]
    most = max((score for _, score in scored), default=0)
    return [candidate for candidate, score in scored if score == most]


def tied_for_least(candidates: Iterable[Candidate], measure: Callable[[Candidate], float]) -> list[Candidate]:
    return tied_for_most(candidates, lambda candidate: -measure(candidate))
