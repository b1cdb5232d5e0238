import pytest

from dreadtable import Refused
from tests.playing import inside, new_game, piece, snapshot


@pytest.fixture
def game():
    return new_game(mode="sandbox")


def test_a_piece_moves_turns_and_flips(game):
    game.edit("move", piece="knife#1", to="board", x=40, y=-300)
    game.edit("turn", piece="knife#1", steps=-1)
    game.edit("flip", piece="figure-mia")
    knife = piece(game, "knife#1")
    assert (knife["place"], knife["x"], knife["y"], knife["angle"]) == ("board", 40, -300, 270)
    assert not piece(game, "figure-mia")["up"]


def test_drawing_takes_from_the_top_and_shows_the_faces(game):
    top = [card["key"] for card in inside(game, "rewards")][::-1][:3]
    game.edit("draw", place="rewards", to="drawn", count=3)
    assert [card["key"] for card in inside(game, "drawn")] == top
    assert all(card["component"] for card in inside(game, "drawn"))


def test_a_shuffle_changes_every_opaque_id(game):
    before = inside(game, "ceremony")
    game.edit("shuffle", place="ceremony")
    after = inside(game, "ceremony")
    assert len(after) == 43
    assert not {card["id"] for card in before} & {card["id"] for card in after}
    with pytest.raises(Refused, match="shuffled"):
        game.edit("flip", piece=before[0]["id"])


def test_a_roll_uses_supplied_results_and_a_count_keeps_to_its_track(game):
    dice = [die["id"] for die in inside(game, "dice:1")]
    game.supply_dice(6, 1, 6, 2)
    game.edit("roll", pieces=dice)
    game.edit("count", piece="killer-hp", value=99)
    assert [die["value"] for die in inside(game, "dice:1")] == [6, 1, 6, 2]
    assert piece(game, "killer-hp")["value"] == 12


def test_a_supply_never_runs_out(game):
    for _ in range(14):
        game.edit("move", piece=inside(game, "supply:key")[-1]["id"], to="belongings:1")
    assert sum(token["component"] == "key" for token in inside(game, "belongings:1")) == 14


def test_moving_a_hidden_card_names_it_to_nobody(game):
    game.edit("draw", place="ceremony", to="offer:2")
    (card,) = inside(game, "offer:2", seat=2)
    game.edit("move", piece=card["id"], to="board")
    assert game.view()["log"][-1] == "Moved a face-down Ceremony card to the table."
    assert card["component"] not in str(game.view())


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("move", {"piece": "nothing", "to": "board"}),
        ("move", {"piece": "killer", "to": "nowhere"}),
        ("move", {"piece": "killer", "to": "killer"}),
        ("move", {"piece": "killer", "to": "rewards"}),
        ("move", {"piece": "killer", "to": "board", "x": 10**12}),
        ("move", {"piece": "killer", "to": "board", "x": "left"}),
        ("flip", {"piece": "hp#1"}),
        ("roll", {"pieces": ["killer"]}),
        ("count", {"piece": "killer", "value": 2}),
        ("draw", {"place": "drawn", "to": "board"}),
        ("juggle", {}),
    ],
)
def test_an_impossible_edit_is_refused_and_changes_nothing(game, do, fields):
    before = game.view()
    with pytest.raises(Refused):
        game.edit(do, **fields)
    assert game.view() == before


def test_a_room_cannot_rest_on_its_own_occupant(game):
    before = snapshot(game)
    with pytest.raises(Refused, match="carries"):
        game.edit("move", piece=piece(game, "figure-mia")["place"], to="figure-mia")
    assert snapshot(game) == before
