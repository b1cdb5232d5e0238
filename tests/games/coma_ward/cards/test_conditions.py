"""Each `when` that depends on where a player stands."""

import pytest

from dreadtable import Game, matches
from dreadtable.games.coma_ward.rules import card_conditions, players

PLACES = ("in-room", "in-hallway", "basement", "top-floor", "alone", "company", "seen", "unseen")


@pytest.mark.parametrize(
    ("space", "holding"),
    [
        ("2-n2", "in-room company seen"),
        ("2-h3", "in-hallway alone seen"),
        ("2-stairs", "alone unseen"),
        ("3-n3", "in-room top-floor alone unseen"),
        ("b-h1", "in-hallway basement alone unseen"),
    ],
)
def test_what_holds_on_a_space(space, holding):
    match = matches.start("coma-ward", 2, seed=1, mode="sandbox")
    Game(match).edit("move", piece=players.figure(match.play(), 1), to=f"space-{space}")
    assert [name for name in PLACES if card_conditions.meets(match.play(), 1, [name])] == holding.split()
