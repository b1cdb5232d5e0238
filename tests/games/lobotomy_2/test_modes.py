"""Sandbox, chores, adjustments, saving and meddling."""

import random

import pytest

import dreadtable
from dreadtable.games import content_of, rules_of
from dreadtable.protocol.adjustments import Adjustment
from dreadtable.referee import requests
from dreadtable.referee.chores import DiceWanted
from dreadtable.simulate.games import Plan, play_out
from dreadtable.table.chance import Chance
from tests.playing import inside, piece, snapshot

GAME = "lobotomy-2"
OPTIONS = {"difficulty": "normal", "ties": "referee"}


def under_way(mode="advise"):
    """The intro, at Ada's first turn, with every lesson taught."""
    game = dreadtable.start(GAME, 3, seed=1, mode=mode, options=OPTIONS)
    match = game._match
    while match.prompt.kind != "lobotomy.turn":
        game.answer(match.prompt.options[0].id)
    match.commit(requests.Attempt(lambda play, _: play.mark("withheld", ()) or (), by_hand=True))
    return game


def chore(game, name):
    requests.do_chore(game._match, name)
    while prompt := game._match.prompt:
        game.answer(prompt.options[-1].id)


def test_sandbox_sets_the_table_and_then_waits_to_be_asked():
    game = dreadtable.start(GAME, 3, seed=1, mode="sandbox", options=OPTIONS)
    assert game.view()["prompt"] is None and not inside(game, "goals")
    game.edit("move", piece="weapon-bed-rail", to="loadout:1")
    chore(game, "begin")
    assert [card["component"] for card in inside(game, "goals")] == ["s0-ec1"]
    assert [len(inside(game, f"loadout:{who}")) for who in (1, 2, 3)] == [2, 2, 2]
    game.set_mode("enforce")
    assert game.view()["prompt"]["kind"] == "lobotomy.turn"


def test_sandbox_runs_only_the_part_of_the_monster_phase_that_is_asked_for():
    game = under_way()
    game.set_mode("sandbox")
    game.edit("move", piece="hellhound#1", to="tile-cells", spot="F")
    chore(game, "moves")
    assert piece(game, "hellhound#1")["spot"] in "AB"
    assert piece(game, "hunt-marker")["place"] == "hunt:0" and not inside(game, "dice:attack")
    chore(game, "attacks")
    assert len(inside(game, "dice:attack")) == 2 and not inside(game, "discard:spawn")


def test_progress_made_by_hand_counts():
    game = under_way()
    game.set_mode("sandbox")
    for name in ("ada", "bruno", "cleo"):
        game.edit("move", piece=f"figure-{name}", to="tile-cells", spot="G")
    chore(game, "review")
    assert game.view()["marks"]["read"] == ["S0-A", "S0-B"]


def test_a_figure_set_down_freely_is_in_the_space_under_it():
    game = under_way()
    game.edit("move", piece="figure-ada", to="tile-cells", x=200, y=200)
    assert game.view()["problems"] == []
    assert "open:door" in {option["id"].partition("#")[0] for option in game.view()["prompt"]["options"]}
    game.answer("move:tile-cells@G")
    assert piece(game, "figure-ada")["spot"] == "G" and game.view()["marks"]["ap"] == 2


@pytest.mark.parametrize(("name", "to"), [("figure-bruno", "board"), ("hunt-marker", "box"), ("tile-cells", "box")])
def test_the_referee_waits_for_a_missing_piece(name, to):
    game = under_way()
    game.edit("move", piece=name, to=to, x=-900)
    assert game.view()["prompt"] is None and game.view()["problems"]
    game.undo()
    assert game.view()["prompt"]["kind"] == "lobotomy.turn"


def test_wounds_added_by_hand_defeat_a_monster_and_go_back_to_the_supply():
    game = under_way()
    game.edit("move", piece="hellhound#1", to="tile-cells", spot="F")
    for wound in ("wound#1", "wound#2", "wound#3"):
        game.edit("move", piece=wound, to="hellhound#1")
    assert [piece(game, name)["place"] for name in ("hellhound#1", "wound#1")] == ["pool", "supply:wound"]


def test_a_card_keeps_its_tokens_between_boards_and_sheds_them_in_the_box():
    game = under_way()
    jacket = inside(game, "loadout:1")[0]["id"]
    game.edit("move", piece="upgrade#1", to=jacket)
    game.edit("move", piece=jacket, to="pack:2")
    assert piece(game, "upgrade#1")["place"] == jacket
    game.edit("move", piece=jacket, to="box")
    assert piece(game, "upgrade#1")["place"] == "supply:upgrade"


def test_a_chore_taken_back_is_left_to_the_players():
    game = under_way("enforce")
    requests.take_back(game._match, ["hunt"])
    for _ in range(3):
        game.answer("end")
    assert game.view()["prompt"]["kind"] == "by-hand"
    game.edit("move", piece="hunt-marker", to="hunt:3")
    game.answer("done")
    assert piece(game, "hunt-marker")["place"] == "hunt:3"


def test_real_dice_are_asked_for_by_colour_and_an_adjustment_adds_one():
    game = under_way()
    game.edit("move", piece="trooper#1", to="tile-cells", spot="A")
    requests.take_back(game._match, ["dice"])
    requests.adjust(game._match, Adjustment("attack", "Our card", 2, 1))
    with pytest.raises(DiceWanted) as wanted:
        game.answer("attack:unarmed:trooper#1")
    assert [die.id for _, die in wanted.value.dice] == ["die-green"] * 3 + ["die-blue"]


def test_five_players_cannot_share_three_characters():
    with pytest.raises(dreadtable.DreadtableError, match="at least 5 characters"):
        dreadtable.start(GAME, 5, options={"characters": "3"})


def test_a_save_at_any_decision_reopens_the_same(tmp_path):
    game, rng = dreadtable.start(GAME, 2, scenario="nightmare", seed=3), random.Random(3)
    for turn in range(100):
        if turn % 12 == 0:
            game.save(tmp_path / "game.dread")
            assert snapshot(dreadtable.load(tmp_path / "game.dread")) == snapshot(game)
        game.answer(rng.choice(game._match.prompt.options).id)


@pytest.mark.parametrize("scenario", [each.id for each in rules_of(GAME).scenarios(content_of(GAME))][2:])
@pytest.mark.long
def test_random_play_with_meddling_ends_without_error(scenario):
    played = play_out(Plan(GAME, content_of(GAME), 3, scenario, {"difficulty": "hardest"}, meddle=0.1), 5)
    assert played.errors == [] and played.outcome


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.long
def test_anything_forbidden_can_be_done_anyway(seed):
    game, chance = dreadtable.start(GAME, 2, scenario="nightmare", seed=seed, mode="advise"), Chance(seed)
    bent = 0
    for _ in range(150):
        prompt = game._match.view(game._match.prompt.seat).prompt if game._match.prompt else None
        kinds = sorted({option.id.partition(":")[0] for option in prompt.forbidden}) if prompt else []
        if kinds and chance.happens(0.4):
            kind = chance.choice(kinds)
            game.answer(chance.choice([o for o in prompt.forbidden if o.id.partition(":")[0] == kind]).id, anyway=True)
            bent += 1
        elif prompt:
            game.answer(chance.choice(prompt.options).id)
    assert bent > 10 and game._match.failed is None
