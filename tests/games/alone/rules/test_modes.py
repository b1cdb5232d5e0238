"""Enforce, Advise and Sandbox."""

import pytest

import dreadtable
from tests.games.alone.scene import HERO, HIT, MISS, WAIT, scene, sectors


def test_enforce_takes_neither_anyway_nor_hand_edits():
    table = scene(lay="block@1C2:south")
    with pytest.raises(dreadtable.Refused) as refused:
        table.force("move:north")
    assert refused.value.rule == "door.blocked"
    with pytest.raises(dreadtable.Refused):
        table.edit("count", piece="life-marker", value=3)
    assert (table.at, table.turns, table.life) == ("1C3", 8, 12)


def test_advise_refuses_until_told_anyway_and_then_charges_the_turn():
    table = scene(lay="block@1C2:south worm@1C3", mode="advise")
    assert table.refusal("move:north") == "door.blocked"
    table.game.supply_dice(HIT)
    table.force("move:north").rest()
    assert (table.at, table.turns, table.life) == ("1C2", 7, 11)


def test_advise_recovers_twice_for_two_tokens():
    table = scene(life=5, mode="advise").do("recover:life").force("recover:life")
    assert (table.life, table.adrenaline) == (7, 1)


def test_advise_heals_past_the_cap():
    table = scene(life=10, mode="advise").force("recover:life")
    assert (table.life, table.adrenaline) == (11, 2)


def test_advise_ransacks_a_corridor():
    table = scene(mode="advise").force("scavenge:room").rest()
    assert (len(table.items), table.turns) == (3, 7)


def test_advise_lights_a_line_without_an_lcu():
    table = scene(mode="advise").force("repair:east").rest()
    assert (table.lit, table.turns) == (sectors("1C3 1D3 1E3"), 7)


def test_advise_plays_a_card_out_of_its_moment_onto_the_track():
    table = scene(hand="on-fight", mode="advise").do("explore:east").force("play:on-fight").rest()
    assert (table.control, table.names("slot:1"), table.count("hand:2")) == (11, ["on-fight"], 0)


def test_advise_spawns_too_near_and_still_makes_the_noise():
    table = scene(hand="spawn", mode="advise").do(f"{WAIT} play:spawn type:worm").force("at:1D3").rest()
    assert (table.where("worm"), table.noises) == (["1D3"], ["east"])


def test_advise_moves_a_creature_too_far():
    table = scene(lay="worm@2A5", hand="prowl", mode="advise").do(f"{WAIT} play:prowl").force("go:worm:1D3").rest()
    assert (table.where("worm"), table.noises) == (["1D3"], ["east"])


def test_advise_undoes_a_whole_action():
    table = scene(lay="parasite@1D3", mode="advise").do("move:east", MISS, MISS).undo()
    assert (table.at, table.turns, table.control, table.revealed) == ("1C3", 8, 12, {"1C3"})


def test_an_edit_to_the_map_reaches_the_labyrinth_and_triggers_no_rule():
    table = scene(mode="advise").lay("worm@1C3 lit@1C3 block@1C2:south")
    assert (table.figures, table.labyrinth["1C3"]["up"], table.health) == (["worm"], False, (12, 12))
    assert {"fight:worm", "unblock:north"} <= table.options


@pytest.mark.parametrize("mode", ["advise", "sandbox"])
def test_edits_to_the_labyrinth_reach_the_map(mode):
    table = scene(lay="worm@1E3").play("explore:east").mode(mode)
    tiles = table.labyrinth
    ids = {piece["kind"]: piece["id"] for piece in table.view(HERO)["pieces"]}
    table.edit("flip", piece=tiles["1D3"]["id"], up=False).edit("flip", piece=ids["creature"], up=False)
    table.edit("flip", piece=ids["door"], up=False).edit("move", piece=ids["creature"], to=tiles["1C3"]["id"])
    table.edit("move", piece=ids["hero"], to=tiles["1D3"]["id"]).mode("enforce")
    assert (table.at, table.where("worm"), table.wounded("worm")) == ("1D3", ["1C3"], [True])
    assert (table.lit, table.blocked, table.health, table.turns) == ({"1D3"}, {"1C2:south"}, (12, 12), 7)


def test_sandbox_edits_to_the_map_count_once_play_continues():
    table = scene(mode="sandbox")
    assert table.prompt is None
    table.lay("hero@2C3 worm@2C3 danger@2C3").mode("enforce")
    assert (table.at, table.shown("2C3"), table.control) == ("2C3", ["danger", "door", "worm"], 12)
    assert table.offered("move") == {"north", "east", "west"}


@pytest.mark.parametrize(("restart", "kind"), [(False, "window"), (True, "act")])
def test_leaving_sandbox_continues_or_restarts_the_turn(restart, kind):
    table = scene(hand="sting").do("move:east").mode("sandbox").edit("count", piece="life-marker", value=7)
    assert (table.mode("enforce", restart=restart).kind, table.at, table.life) == (kind, "1C3", 7)
    assert table.rest().at == ("1C3" if restart else "1D3")


def test_a_fight_continues_when_its_target_was_taken_away():
    table = scene(lay="worm@1C3", hand="sting").do("fight:worm", HIT, HIT).mode("sandbox").sweep().mode("enforce")
    assert (table.rest().kind, table.figures, table.life, table.xp("dexterity")) == ("act", [], 12, 0)


def test_a_missing_hero_is_a_problem_until_put_back():
    table = scene(mode="sandbox")
    table.edit("move", piece="map-hero-ann", to="box").edit("move", piece="hero-ann", to="box").mode("enforce")
    assert (table.prompt, bool(table.view()["problems"])) == (None, True)
    table.edit("move", piece="map-hero-ann", to=table.tiles["1A3"]["id"])
    assert (table.view()["problems"], table.play("move:east").at) == ([], "1B3")


def test_emptying_both_tracks_by_hand_ends_the_game_once_play_continues():
    assert scene(life=0, control=0).ending == ("defeated", "evil")
