"""Turns hand edits into an action to attempt."""

from collections.abc import Sequence

from dreadtable.errors import Refused
from dreadtable.referee.attempts import Attempt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.edits import Edit
from dreadtable.table.edits.base import tidy
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.sight import is_seen
from dreadtable.table.words import summary

PICKED_OUT = "{eye} Someone picks out a hidden piece by its name."


def _hidden_but_named(play: Play, edit: Edit) -> list[str]:
    """The pieces that an edit names by their own ids, though no seat can see which they are."""
    pieces = play.pieces
    named = (pieces[name] for name in edit.names() if name in pieces and pieces[name].place != BOX)
    hidden = [p.id for p in named if not any(is_seen(pieces, play.kit, p, seat) for seat in (0, *play.seats))]
    if hidden and edit.only_points:
        raise Refused("That piece is hidden. Name it by the opaque id that a view gives it.")
    return hidden


def editing(before: Play, edits: Sequence[Edit], floor: str) -> Attempt:
    """`floor` is the board that the hands are at. What is done on a veiled one is logged only for its owner."""
    picked_out = [name for edit in edits for name in _hidden_but_named(before, edit)]

    def begin(play: Play, _: list[Step]) -> Steps:
        play.floor, owner = floor, 0 if floor == BOARD else play.kit.places[floor].owner
        told = [edit.apply(play) for edit in edits]
        rolled = [die for edit in edits for die in edit.rolled(play)]
        tidy(play)
        play.keep_ids(picked_out)
        if edits:
            play.say(summary(told), str(edits[-1].__struct_config__.tag), rolled, owner)
        return ()

    return Attempt(begin, by_hand=True, notes=(PICKED_OUT,) if picked_out else ())
