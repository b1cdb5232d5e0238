"""The report that ends an import: what came in, what was changed, and what was left out and why."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from dreadtable.table.words import counted, listed

FEW = 4  # Up to this many names are given beside their reason.
LINE_LETTERS = 130


class Outcome(NamedTuple):
    """What happened to one thing that was read."""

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
        """Everything that came in, whether or not it was changed."""
        return [each for each in self.outcomes if not each.why_not]

    @property
    def changed(self) -> list[Outcome]:
        return [each for each in self.came_in if each.changes]

    @property
    def left_out(self) -> list[Outcome]:
        return [each for each in self.outcomes if each.why_not]

    def left_out_lines(self) -> list[str]:
        return _in_brief(self._named_left_out())

    def _named_left_out(self) -> dict[str, list[str]]:
        return _by_reason((each.why_not, each) for each in self.left_out)

    def sections(self) -> list[tuple[str, list[str]]]:
        """The report, as headings and lines. Each reason gets one line, and long lists of names go at the end."""
        left_out = self._named_left_out()
        changes = _by_reason((how, each) for each in self.changed for how in each.changes)
        found = [
            ("Notes", self.notes),
            ("Read", [listed(_totals(self.outcomes))]),
            ("Came in", [listed(_totals(self.came_in)) or "nothing"]),
            ("Left out", _in_brief(left_out) or ["nothing"]),
            ("Changed on the way in", _in_brief(changes)),
            ("Left out, in full", list(_in_full(left_out))),
            ("Changed, in full", list(_in_full(changes))),
        ]
        return [(heading, lines) for heading, lines in found if lines]

    def __str__(self) -> str:
        return "\n".join(f"{heading}:" + "".join(f"\n  {line}" for line in lines) for heading, lines in self.sections())


def _totals(outcomes: Iterable[Outcome]) -> list[str]:
    return [counted(count, *noun.split("|")) for noun, count in Counter(each.noun for each in outcomes).items()]


def _by_reason(pairs: Iterable[tuple[str, Outcome]]) -> dict[str, list[str]]:
    outcomes: dict[str, list[Outcome]] = defaultdict(list)
    for reason, outcome in pairs:
        outcomes[reason.rstrip(".")].append(outcome)
    return {reason: list(_names(alike)) for reason, alike in outcomes.items()}


def _names(outcomes: list[Outcome]) -> Iterator[str]:
    """The outcomes' labels. Consecutive rows of one file or sheet give its name only once."""
    holders, previous = {each.label: each.within for each in outcomes}, ""
    for label, count in Counter(each.label for each in outcomes).items():
        name = label.removeprefix(f"{previous}, ") if holders[label] == previous else label
        yield name if count == 1 else f"{name} ({count} times)"
        previous = holders[label]


def _in_brief(reasons: dict[str, list[str]]) -> list[str]:
    return [
        f"{'; '.join(names)}: {reason}." if len(names) <= FEW else f"{names[0]} and {len(names) - 1} more: {reason}."
        for reason, names in reasons.items()
    ]


def _in_full(reasons: dict[str, list[str]]) -> Iterator[str]:
    """Every name, for the reasons that have many. No name is split across lines, so each can be searched for."""
    for reason, (line, *others) in reasons.items():
        if len(others) >= FEW:
            yield f"{reason[:1].upper()}{reason[1:]}:"
            for name in others:
                if len(f"{line}; {name}") > LINE_LETTERS:
                    yield f"  {line};"
                    line = name
                else:
                    line += f"; {name}"
            yield f"  {line}"
