"""Where everyone stands, and who has won."""

from dreadtable.games.last_candle.pack.components import TOP

from dreadtable.protocol.view import Outcome, Problem
from dreadtable.referee.play import Play

HEIGHTS = {f"stair-{height}": height for height in range(TOP + 1)}


def height(play: Play, seat: int) -> int:
    return HEIGHTS.get(play.pieces[f"figure-{seat}"].place, 0)


def move(play: Play, seat: int, steps: int) -> None:
    """Nobody goes below the cellar or past the door."""
    reached = max(0, min(TOP, height(play, seat) + steps))
    play.move(f"figure-{seat}", f"stair-{reached}")
    play.say(f"{play.name(seat)} is on step *{reached}*.", "step")


def outcome(play: Play) -> Outcome | None:
    """The first to reach the door wins (The goal)."""
    for seat in play.seats:
        if f"figure-{seat}" in play.places.get(f"stair-{TOP}", ()):
            return Outcome("out", "players", (seat,), "Daylight", f"{play.name(seat)} bolts the door from outside.")
    return None


def problems(play: Play) -> list[Problem]:
    """What hands may have done that the referee cannot play on from."""
    lost = (seat for seat in play.seats if play.pieces[f"figure-{seat}"].place not in HEIGHTS)
    return [Problem(f"{play.name(seat)} is not on the stairs.", (f"figure-{seat}",)) for seat in lost]
