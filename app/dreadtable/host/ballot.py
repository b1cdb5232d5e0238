"""Holds the answers of seats that choose together until the last is in. They are then given in the rules' order."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from dreadtable import matches
from dreadtable.referee.match import Match

PART = "ballot"


class Vote(Struct, frozen=True):
    prompt: int  # the id of the seat's prompt, so that a vote lapses with its question
    option: str
    anyway: bool


class Ballot:
    def __init__(self, match: Match) -> None:
        self.match, self.store = match, matches.store_of(match)
        self.casting: dict[int, Vote] = {}  # of a ballot that is complete, those still to be given
        self.begun = False  # One has been given, so undo takes the rest back with it.
        self._votes: dict[int, Vote] = {}
        self._voters: tuple[object, dict[int, Match]] = None, {}
        with suppress(msgspec.DecodeError):
            self._votes = msgspec.json.decode(self.store.kept(PART), type=dict[int, Vote])

    @property
    def voters(self) -> dict[int, Match]:
        """The people with a choice to make, each with a copy of the game in which they are asked."""
        match = self.match
        if self._voters[0] != (now := (match.revision, match.players)):
            asked = {} if match.failed else match.together()
            people = (seat for seat in asked if seat in match.people)
            self._voters = now, {s: asked[s] for s in people if (prompt := asked[s].prompt) and not prompt.forced}
        return self._voters[1] if match.prompt and match.prompt.seat in self._voters[1] else {}

    @property
    def votes(self) -> dict[int, Vote]:
        """In the order that they came."""
        current, voters = self.match.prompt_id, self.voters
        return {seat: vote for seat, vote in self._votes.items() if seat in voters and vote.prompt == current(seat)}

    @property
    def waiting(self) -> list[int]:
        votes = self.votes
        return [seat for seat in self.voters if seat not in votes]

    def vote(self, seat: int, option: str, anyway: bool) -> None:
        self._votes = self.votes | {seat: Vote(self.match.prompt_id(seat), option, anyway)}
        if self.waiting:
            self._save()
        else:
            self.casting, self._votes, self.begun = self._votes, {}, False

    def withdraw(self, seat: int) -> None:
        del self._votes[seat]
        self._save()

    def cast(self, seat: int) -> None:
        vote = self.casting[seat]
        self.match.answer(vote.option, anyway=vote.anyway, joined=self.begun)
        self.begun = True
        del self.casting[seat]

    def _save(self) -> None:
        self.store.keep(PART, msgspec.json.encode(self._votes))
