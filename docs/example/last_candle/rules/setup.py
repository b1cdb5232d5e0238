"""Seats, and the opening table."""

from collections.abc import Mapping, Sequence

from dreadtable.games.last_candle.pack.components import COLOURS, SHAPES
from dreadtable.games.last_candle.pack.content import Content
from dreadtable.games.last_candle.rules import marks
from dreadtable.games.last_candle.rules.stairs import HEIGHTS

from dreadtable.gamekit import stock
from dreadtable.protocol.view import Seat
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.chance import Chance
from dreadtable.table.layout import BOARD


def seat_players(pack: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
    return tuple(Seat(n, name or f"Player {n}", "", COLOURS[n - 1], SHAPES[n - 1]) for n, name in enumerate(names, 1))


def set_up(play: Play) -> Steps:
    for stair, height in HEIGHTS.items():
        play.move(play.add(stair), BOARD, height * 220, height * -60)
    for seat in play.seats:
        play.add(f"figure-{seat}", "stair-0")
    play.count(play.add("die", "dice:roll"), 1)
    stock.new_deck(play, [each.id for each in play.kit.designs["card"]], "deck")
    marks.ROUND.set(play, 1)
    marks.ACTIVE.set(play, 1)
    play.say("The cellar door swings shut, far above.")
    return ()
