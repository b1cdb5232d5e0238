"""Makes sure that an import loses nothing without saying so.

An importer first adds an `Item` for everything that it reads. As it converts each, it records a `Claim` of what the
item became, or a reason for leaving it out. The report checks the claims: an item came in only if the finished pack
holds all that it claims. An item with neither a claim nor a reason is listed as unknown.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from dreadtable.importers.reporting.import_report import ImportReport, Outcome

UNKNOWN = "Dreadtable does not know what this is"
LOST = "the finished pack does not use it"
EMPTY = "nothing in it came in"


class Claim(NamedTuple):
    """Something that the finished pack should hold. `claims.py` makes each kind, and looks for them in the pack."""

    kind: str
    key: str
    shared: bool = False  # whether many items may claim the same one, as with a picture


@dataclass(eq=False)
class Item:
    """One thing that was read: a row, sheet, file or object."""

    noun: str  # what it is counted as: a word that takes an s, or "one|many"
    label: str  # its name in the report
    within: "Item | None" = None
    claims: list[Claim] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    why_not: str = ""
    is_container: bool = False  # It comes in if anything within it does.

    def became(self, *claims: Claim) -> None:
        """Records what the item was converted into."""
        self.claims += claims

    def change(self, how: str) -> None:
        """Records a way in which the item was altered on the way in."""
        if how not in self.changes:
            self.changes.append(how)

    def leave_out(self, why: str) -> None:
        self.why_not = why


class Ledger:
    """Every item of one import, and the notes for its report."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.notes: list[str] = []

    def add(self, noun: str, label: str, within: Item | None = None, is_container: bool = False) -> Item:
        """Enters something that has been read. The arguments are the fields of `Item`."""
        self.items.append(Item(noun, label, within, is_container=is_container))
        return self.items[-1]

    def report(self, held: Counter[Claim]) -> ImportReport:
        """Checks each item's claims against `held`, which counts what the finished pack holds."""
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


def _take(claims: list[Claim], unclaimed: Counter[Claim]) -> bool:
    """Whether the pack holds all these claims. If so, those that are not shared are used up."""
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
