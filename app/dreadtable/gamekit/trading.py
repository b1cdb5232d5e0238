"""A trade between two: who gives what, how it is put into words, and how a piece is handed over."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dreadtable.gamekit.stock import called
from dreadtable.protocol.prompts import Gesture
from dreadtable.referee.play import Play
from dreadtable.table.words import listed


class Deal(NamedTuple):
    """The traders are seats or characters, by number."""

    proposer: int
    partner: int
    givers: Mapping[str, int]  # each piece that changes hands, with the trader who gives it

    def other(self, trader: int) -> int:
        return self.partner if trader == self.proposer else self.proposer

    def given_by(self, trader: int) -> list[str]:
        return [piece for piece, giver in self.givers.items() if giver == trader]

    def holdings_after(self, trader: int, held: Iterable[str]) -> list[str]:
        """What a trader who has `held` would be left with, for checking a limit before the deal is struck."""
        return [*(piece for piece in held if piece not in self.givers), *self.given_by(self.other(trader))]

    def in_words(self, play: Play, trader: int) -> str:
        """What that trader gives; empty if nothing."""
        return listed([called(play, piece) for piece in self.given_by(trader)])


def handing_over(piece: str, *places: str) -> tuple[Gesture, ...]:
    """For `Option.also`: dragging a piece to any of the taker's places gives it."""
    return tuple(Gesture(piece, place) for place in places)
