"""Whatever hands do to either board, the referee makes the two agree, and then leaves them alone."""

import random

import pytest

from dreadtable import Refused, matches
from dreadtable.games.alone.pack.compass import PITCH
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import MAP, map_of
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
    match, rng = (
        matches.start("alone", 2, options={"memory": ("keep", "forget")[seed % 2]}, seed=seed),
        random.Random(seed),
    )
    for _ in range(rounds):
        match.set_mode("sandbox")
        cursor = match.journal.cursor
        for _ in range(rng.randint(1, 3)):
            try:
                match.edit(any_edit(match.play(), rng))
            except Refused:
                continue
        match.set_mode("advise")
        while match.problems and match.journal.cursor > cursor:
            match.undo()
        yield match
        for _ in range(3):
            if match.view().prompt:
                match.answer(rng.choice(match.prompt.options).id)
        if not match.prompt:
            return


@pytest.mark.parametrize("seed", range(4))
def test_the_boards_agree_after_any_hand_edits(seed):
    for match in meddle(seed, 25):
        play, state = match.play(), match.state
        known = labyrinth.revealed(play)
        lying = [
            labyrinth.element_of(piece, play.pieces[tile], sector)
            for sector, tile in known.items()
            for piece in (play.pieces[tile], *filter(labyrinth.is_copy, play.inside(tile)))
        ]
        assert map_of(play).hero in known
        assert sorted(lying) == sorted(labyrinth.elements(map_of(play), known))
        match.set_mode("enforce")
        assert match.state == state
