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
        return list(_lines((each.why_not, each.label) for each in self.left_out))

    def sections(self) -> list[tuple[str, list[str]]]:
        changes = _lines((how, each.label) for each in self.changed for how in each.changes)
        found = [
            ("Read", [listed(_totals(self.outcomes))]),
            ("Came in", [listed(_totals(self.came_in)) or "nothing"]),
            ("Changed on the way in", list(changes)),
            ("Left out", self.left_out_lines() or ["nothing"]),
            ("Notes", self.notes),
        ]
        return [(heading, lines) for heading, lines in found if lines]

    def __str__(self) -> str:
        return "\n".join(f"{heading}:" + "".join(f"\n  {line}" for line in lines) for heading, lines in self.sections())


def _totals(outcomes: Iterable[Outcome]) -> list[str]:
    return [counted(count, *noun.split("|")) for noun, count in Counter(each.noun for each in outcomes).items()]


def _lines(pairs: Iterable[tuple[str, str]]) -> Iterator[str]:
    """From reasons and labels. Those with the same reason share lines, and every one is named."""
    by_reason: dict[str, Counter[str]] = defaultdict(Counter)
    for reason, label in pairs:
        by_reason[reason][label] += 1
    for reason, labels in by_reason.items():
        names = [label if count == 1 else f"{label} ({count} times)" for label, count in labels.items()]
        for start in range(0, len(names), LABELS_A_LINE):
            yield f"{'; '.join(names[start : start + LABELS_A_LINE])}: {reason.rstrip('.')}."
