"""Whatever hands do to either board, the referee makes the two agree, and then leaves them alone."""

import random

import pytest

from dreadtable import Refused, sittings
from dreadtable.games.alone import labyrinth
from dreadtable.games.alone.chart import MAP, chart
from dreadtable.games.alone.compass import PITCH
from dreadtable.table.edits import Copy, Flip, Group, Move, Take, Turn

DESIGNS = ("tile-cross", "tile-galley", "door", "stairs-a", "creature-worm", "danger", "hero-medic", "plain-d6")


def any_edit(play, rng):
    floor = rng.choice(["board", "board", MAP])
    tiles = play.places.get(floor, ())
    piece = rng.choice([*tiles, *(rider for tile in tiles for rider in play.places.get(tile, ()))] or ["bearings"])
    x, y = PITCH * rng.randint(-2, 2), PITCH * rng.randint(-2, 2)
    onto = rng.choice([*play.places.get("board", ()), *play.places[MAP][:3]])
    return rng.choice(
        [
            [Move(piece, onto, spot=rng.choice(["", "", "north"]))],
            [Move(piece, rng.choice([floor, "box"]), x, y)],
            [Copy(piece, x, y)],
            [Flip(piece)],
            [Turn(piece)],
            [Group((piece, onto), x, y)],
            [Take(rng.choice(DESIGNS), x, y)],
        ]
    )


def meddle(seed, rounds):
    sitting, rng = (
        sittings.start("alone", 2, options={"memory": ("keep", "forget")[seed % 2]}, seed=seed),
        random.Random(seed),
    )
    for _ in range(rounds):
        sitting.set_mode("sandbox")
        cursor = sitting.journal.cursor
        for _ in range(rng.randint(1, 3)):
            try:
                sitting.edit(any_edit(sitting.play(), rng))
            except Refused:
                continue
        sitting.set_mode("advise")
        while sitting.problems and sitting.journal.cursor > cursor:
            sitting.undo()
        yield sitting
        for _ in range(3):
            if sitting.view().prompt:
                sitting.answer(rng.choice(sitting.prompt.options).id)
        if not sitting.prompt:
            return


@pytest.mark.parametrize("seed", range(4))
def test_the_boards_agree_after_any_hand_edits(seed):
    for sitting in meddle(seed, 25):
        play, state = sitting.play(), sitting.state
        known = labyrinth.revealed(play)
        lying = [
            labyrinth.element_of(piece, play.pieces[tile], sector)
            for sector, tile in known.items()
            for piece in (play.pieces[tile], *filter(labyrinth.is_copy, play.inside(tile)))
        ]
        assert chart(play).hero in known
        assert sorted(lying) == sorted(labyrinth.elements(chart(play), known))
        sitting.set_mode("enforce")
        assert sitting.state == state
