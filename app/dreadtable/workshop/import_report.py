"""What an import ends with: how each thing that was read fared."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from dreadtable.table.words import counted, listed

LABELS_A_LINE = 12


class Outcome(NamedTuple):
    noun: str
    label: str
    changes: tuple[str, ...]
    why_not: str  # empty if it came in
    within: str = ""  # the label of its file or sheet


@dataclass
class ImportReport:
    outcomes: list[Outcome]
    notes: list[str]

    @property
    def came_in(self) -> list[Outcome]:
        """Changed or not."""
        return [each for each in self.outcomes if not each.why_not]

    @property
    def changed(self) -> list[Outcome]:
        return [each for each in self.came_in if each.changes]

    @property
    def left_out(self) -> list[Outcome]:
        return [each for each in self.outcomes if each.why_not]

    def left_out_lines(self) -> list[str]:
        return list(_lines((each.why_not, each) for each in self.left_out))

    def sections(self) -> list[tuple[str, list[str]]]:
        """What most needs reading comes first, since a long report scrolls."""
        changes = _lines((how, each) for each in self.changed for how in each.changes)
        found = [
            ("Notes", self.notes),
            ("Read", [listed(_totals(self.outcomes))]),
            ("Came in", [listed(_totals(self.came_in)) or "nothing"]),
            ("Left out", self.left_out_lines() or ["nothing"]),
            ("Changed on the way in", list(changes)),
        ]
        return [(heading, lines) for heading, lines in found if lines]

    def __str__(self) -> str:
        return "\n".join(f"{heading}:" + "".join(f"\n  {line}" for line in lines) for heading, lines in self.sections())


def _totals(outcomes: Iterable[Outcome]) -> list[str]:
    return [counted(count, *noun.split("|")) for noun, count in Counter(each.noun for each in outcomes).items()]


def _lines(pairs: Iterable[tuple[str, Outcome]]) -> Iterator[str]:
    """Those with the same reason share lines, and every one is named."""
    by_reason: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for reason, outcome in pairs:
        by_reason[reason][outcome.within, outcome.label] += 1
    for reason, counts in by_reason.items():
        labels = list(counts.items())
        for start in range(0, len(labels), LABELS_A_LINE):
            yield f"{'; '.join(_names(labels[start : start + LABELS_A_LINE]))}: {reason.rstrip('.')}."


def _names(labels: Iterable[tuple[tuple[str, str], int]]) -> Iterator[str]:
    """A run of rows names its file or sheet only once."""
    previous = ""
    for (within, label), count in labels:
        name = label.removeprefix(f"{within}, ") if within == previous else label
        yield name if count == 1 else f"{name} ({count} times)"
        previous = within
