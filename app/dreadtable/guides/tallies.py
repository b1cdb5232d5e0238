"""The statistics shown when a game ends, counted from its log."""

import re
from collections.abc import Iterator, Sequence

from dreadtable.guides.guide import Tally
from dreadtable.protocol.events import Event
from dreadtable.table.words import plain


def counted(tallies: Sequence[Tally], log: Sequence[Event]) -> Iterator[tuple[Tally, int]]:
    """Each tally with its total."""
    lines = [plain(event.text) for event in log]
    for tally in tallies:
        found = filter(None, map(re.compile(tally.said).search, lines))
        yield tally, sum(int(each[1]) if tally.by == "sum" else 1 for each in found)
