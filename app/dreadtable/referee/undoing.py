"""How far undo and redo go. Someone outside a seat's silent actions must not learn that there were any."""

from collections.abc import Callable
from typing import NamedTuple

from dreadtable.referee.journal import Action, Journal

Knows = Callable[[Action], bool]


class Span(NamedTuple):
    target: int  # the state to go to
    actions: list[Action]  # those crossed that the person knows of

    @property
    def discloses(self) -> bool:
        return any(action.disclosed for action in self.actions)

    @property
    def binding(self) -> str:
        return next((action.binding for action in self.actions if action.binding), "")


def undo_span(journal: Journal, knows: Knows) -> Span | None:
    """None while only the computer has moved."""
    first = journal.last_unjoined(journal.cursor)
    while first and not knows(journal.action(first)):
        first = journal.last_unjoined(first - 1)
    return Span(first - 1, list(filter(knows, journal.actions(first, journal.cursor)))) if first else None


def redo_span(journal: Journal, knows: Knows) -> Span | None:
    number = journal.cursor + 1
    while number < journal.length and not knows(journal.action(number)):
        number += 1
    if number >= journal.length:
        return None
    while number + 1 < journal.length and journal.action(number + 1).joined:
        number += 1
    return Span(number, list(filter(knows, journal.actions(journal.cursor + 1, number))))
