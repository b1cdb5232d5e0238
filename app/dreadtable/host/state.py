"""All that the host knows, and the one way in which it changes the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from dreadtable.errors import RuleFailed
from dreadtable.host.ballot import Ballot
from dreadtable.host.client import Client
from dreadtable.host.clocks import Stopwatch
from dreadtable.protocol.updates import Notice
from dreadtable.referee.chores import DiceWanted
from dreadtable.referee.computer import BotFailed, Computer
from dreadtable.referee.match import Match
from dreadtable.referee.play import Beat
from dreadtable.reports import report
from dreadtable.table.words import literal


class AwaitedDice(NamedTuple):
    wanted: DiceWanted
    action: Callable[[], object]  # to be tried again with them
    by: Client | None


@dataclass
class AskedUndo:
    id: int
    by: Client
    agreed: set[Client]


class HostState:
    def __init__(self, match: Match, clock: Callable[[], int], countdown_ms: int) -> None:
        self.match, self.clock, self.team = match, clock, match.layout.screened
        match.is_watched = True
        self.computer, self.ballot = Computer(match), Ballot(match)
        self.clients: list[Client] = []
        self.countdown, self.time_limit = Stopwatch(), Stopwatch()
        self.countdown_ms = countdown_ms  # 0 asks every time
        self.held = False  # The screened side has stopped the countdown.
        self.plays_on = False  # The players have agreed to lose what could be redone.
        self.cards_seen: set[str] | None = (
            None  # the cards that the screened side saw at its last look, if it has had one
        )
        self.dice: AwaitedDice | None = None
        self.undo: AskedUndo | None = None
        self.undos_asked = 0
        # Since the clients were last told:
        self.beats: list[tuple[int, Beat]] = []  # each with its state's number
        self.changed_by: set[Client | None] = set()  # None is the host itself
        self.only_edits = True

    # Who is where

    @property
    def screen(self) -> Client | None:
        return next((client for client in self.clients if client.shared), None)

    @property
    def main_client(self) -> Client | None:
        """The client that runs the table: the shared screen or, if there is none, the first that took a seat."""
        return self.screen or next((client for client in self.clients if client.claimed), None)

    def seats_of(self, client: Client) -> list[int]:
        if not client.shared:
            return sorted(client.claimed)
        claimed = {seat for other in self.clients for seat in other.claimed}
        return [seat for seat in range(1, len(self.match.setup.seats) + 1) if seat not in claimed]

    def people_at(self, client: Client) -> list[int]:
        people = self.match.people
        return [seat for seat in self.seats_of(client) if seat in people]

    # The countdown

    @property
    def counts_down(self) -> bool:
        """It hides whether one side has a card from the other, so it needs a person on each."""
        sides = {seat in self.team for seat in self.match.people}
        return bool(self.countdown_ms) and len(sides) == 2

    @property
    def is_window(self) -> bool:
        """Whether the prompt is one that the countdown answers."""
        prompt = self.match.prompt
        if not (prompt and prompt.usual and self.counts_down) or self.match.failed or self.computer.has_failed:
            return False
        return self.computer.person_asked() in self.match.people

    @property
    def is_held(self) -> bool:
        """After an undo it starts out held, as the countdown would drop what can be redone."""
        return self.held or (self.is_window and self.match.can_redo())

    # Changing the game

    def change(self, action: Callable[[], object], by: Client | None = None, is_edit: bool = False) -> bool:
        """Returns whether it was carried out. A refusal is raised."""
        match, asked = self.match, self.match.prompt_id(0)
        match.beats, match.counts_down = [], self.counts_down
        try:
            action()
        except DiceWanted as wanted:
            self.dice = AwaitedDice(wanted, action, by)
            return False
        except (RuleFailed, BotFailed) as failure:
            self._report(failure, by)
            self.changed(by)
            return False
        told = any(beat.event.text and not beat.event.seat for beat in match.beats)
        theirs = match.prompt is not None and match.prompt.seat in self.team and bool(match.prompt.usual)
        self.held &= match.prompt_id(0) == asked or (theirs and not told)
        self.beats += ((match.journal.cursor, beat) for beat in match.beats)
        self.undo, self.plays_on = None, False
        self.changed(by, is_edit)
        return True

    def changed(self, by: Client | None, is_edit: bool = False) -> None:
        self.changed_by.add(by)
        self.only_edits &= is_edit

    def _report(self, failure: RuleFailed | BotFailed, by: Client | None) -> None:
        """Only the shared screen is told where the report is, as it is on that machine."""
        where = literal(report(failure))
        for client in {by or self.main_client, self.screen}:
            if client and isinstance(failure, BotFailed):
                text = f"The computer cannot decide for {self.match.names([failure.seat])[0]} at this table."
                text += " *One of you must make this choice*, and then it will play on."
                client.notices.append(Notice("stumped", f"{text} {where}".strip() if client.shared else text))
            elif client:
                text = "That action was taken back, and nothing is lost. Choose differently, or carry the step out"
                text += " yourselves and press *Done by hand*."
                client.notices.append(Notice("stumbled", f"{text} {where}".strip() if client.shared else text))
