"""A game's past, as one seat may look back on it."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from dreadtable.protocol.events import Event
from dreadtable.referee.match import Match


class Moment(NamedTuple):
    number: int  # of its state
    told: int  # how much of the log had been written by then


class History:
    """While the game goes on, `seat` learns nothing that it did not see, or that the rules have had it forget."""

    def __init__(self, match: Match, story: Sequence[tuple[int, Event]], seat: int) -> None:
        over = match.outcome is not None
        forgets = match.layout.replays and seat not in match.layout.screened and not over
        lapse = max((n for n, (_, event) in enumerate(story) if event.cue == "forget" and forgets), default=0)
        first, story = story[lapse][0] if lapse else 0, [*(s for s in story[:lapse] if not s[1].fades), *story[lapse:]]
        self.log: list[Event] = []
        self.moments = [Moment(first, 0)]
        for number, told in groupby(story, lambda pair: pair[0]):
            before = len(self.log)
            self.log += [event for _, event in told if over or event.seat in (0, match.reader(seat))]
            if number <= first:
                self.moments = [Moment(first, len(self.log))]
            elif len(self.log) > before:  # A silent step, such as another's secret choice, is no moment.
                self.moments.append(Moment(number, len(self.log)))
