"""Makes every import add up.

An importer first enters all that it reads, and then says what each item became. The report believes none of that:
an item came in only if the finished pack holds what it claims, and an item that nobody spoke for is listed as unknown.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from dreadtable.workshop.import_report import ImportReport, Outcome

UNKNOWN = "Dreadtable does not know what this is"
LOST = "the finished pack does not use it"
EMPTY = "nothing in it came in"


class Holding(NamedTuple):
    """Something in a finished pack. `holdings.py` makes each kind, and finds them."""

    kind: str
    key: str
    shared: bool = False  # whether one of it answers for any number of items, as a picture does


@dataclass(eq=False)
class Item:
    """A row, sheet, file or object of the source."""

    noun: str  # what it is counted as: a word that takes an s, or "one|many"
    label: str  # how its owner would find it
    within: "Item | None" = None
    claims: list[Holding] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    why_not: str = ""
    is_container: bool = False  # It comes in if anything within it does.

    def became(self, *holdings: Holding) -> None:
        self.claims += holdings

    def change(self, how: str) -> None:
        if how not in self.changes:
            self.changes.append(how)

    def leave_out(self, why: str) -> None:
        self.why_not = why


class Ledger:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.notes: list[str] = []

    def read(self, noun: str, label: str, within: Item | None = None, is_container: bool = False) -> Item:
        self.items.append(Item(noun, label, within, is_container=is_container))
        return self.items[-1]

    def report(self, held: Counter[Holding]) -> ImportReport:
        unclaimed = held.copy()
        came_in = {item for item in self.items if not item.why_not and _take(item.claims, unclaimed)}
        for item in reversed(self.items):  # A container is read before its contents.
            holder = item.within
            if item in came_in and holder and holder.is_container and not holder.why_not:
                came_in.add(holder)
        outcomes = [
            Outcome(
                item.noun,
                item.label,
                tuple(item.changes),
                "" if item in came_in else _why_not(item),
                item.within.label if item.within else "",
            )
            for item in self.items
        ]
        return ImportReport(outcomes, list(self.notes))


def _take(claims: list[Holding], unclaimed: Counter[Holding]) -> bool:
    wanted = Counter(claims)
    if not claims or any(unclaimed[each] < (1 if each.shared else count) for each, count in wanted.items()):
        return False
    unclaimed.subtract(each for each in claims if not each.shared)
    return True


def _why_not(item: Item) -> str:
    if item.why_not or item.claims:
        return item.why_not or LOST
    holder = item.within
    while holder and not holder.why_not:
        holder = holder.within
    if holder:
        return f"part of {holder.label}, which is left out"
    return EMPTY if item.is_container else UNKNOWN
