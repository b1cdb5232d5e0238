"""Spawning, moving Creatures, Noise and the lights."""

import pytest

from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.games.alone.rules.creatures.movement import creature_routes
from tests.games.alone.changed_packs import with_reaction
from tests.games.alone.scene import HERO, HIT, MISS, WAIT, scene, sectors

rule = pytest.mark.rule


def prowl(lay, at="1C3", **how):
    """Evil is about to move a Creature up to 3 steps."""
    return scene(at, lay, "prowl", **how).do("scavenge play:prowl")


@rule("evil.spawn")
def test_a_creature_spawns_at_its_distance_or_more():
    table = scene(hand="spawn").do(f"{WAIT} play:spawn type:spores")
    assert set(table.tiles) - table.offered("at") == sectors("1C3 1C2 1C1 1B3 1A3 1D3 1E3 1C4 1C5 1D4")
    assert table.refusal("at:1C1") == "evil.spawn"
    table.play("at:1E2")
    assert (table.where("spores"), table.noises, table.figures) == (["1E2"], ["east"], [])


@rule("evil.spawn")
@pytest.mark.parametrize(("spawning", "legal"), [("anywhere", True), ("unrevealed", False)])
def test_the_switch_for_spawning_in_a_revealed_sector(spawning, legal):
    table = scene("1A3", hand="spawn", spawning=spawning).do("use:power explore:east play:spawn type:spores")
    assert ("at:1E3" in table.options, "at:1E2" in table.options) == (legal, True)
    if legal:
        assert (table.play("at:1E3").shown("1E3"), table.control) == (["spores"], 12)


@rule("evil.pool")
def test_three_of_a_type_may_share_a_sector_and_the_killed_return_unwounded():
    table = scene(lay="spores!@1C3 spores@1E1 spores@1E1", hand="spawn spawn")
    assert "type:spores" not in table.do(f"{WAIT} play:spawn", MISS, MISS, MISS).options
    table.play("type:worm at:2A5").play("fight:spores play:spawn type:spores at:1E1", HIT, HIT)
    assert (table.where("spores"), table.wounded("spores")) == (["1E1"] * 3, [False] * 3)


@rule("evil.teleport")
def test_a_teleport_is_silent_and_has_no_least_distance():
    table = scene(lay="worm@2A5", hand="blink").play(f"{WAIT} play:blink jump:worm:1D3")
    assert (table.where("worm"), table.noises) == (["1D3"], [])


@rule("evil.teleport", "evil.ambush")
def test_teleporting_in_from_hiding_frightens():
    assert scene(lay="worm@2A5", hand="blink").play(f"{WAIT} play:blink jump:worm:1C3", *[MISS] * 3).health == (12, 10)


@rule("evil.move")
def test_a_card_moves_one_creature_up_to_its_steps():
    table = prowl("worm@2C1 spores@1E1")
    assert table.offered("go:worm") == sectors("2B1 2A1 2A2 1A1 2C2 2C3 2B3 2D3")
    assert table.refusal("go:worm:2A3") == "evil.move"
    assert table.do("go:worm:2A1").offered("go") == {"worm:2B1", "worm:2A2", "worm:1A1"}
    assert (table.do("done").kind, table.where("worm"), table.where("spores")) == ("act", ["2A1"], ["1E1"])


@rule("evil.move")
def test_a_creature_that_is_moved_to_the_hero_stays_there_with_no_more_asked():
    assert prowl("worm@1D3").do("go:worm:1C3").kind != "plot"


@rule("evil.move", "evil.ambush")
def test_a_creature_may_run_past_the_hero_and_frightens_on_the_way():
    table = prowl("worm@1D3").do("go:worm:1A3").rest()
    assert (table.where("worm"), table.health, table.noises) == (["1A3"], (12, 10), ["west"])


@rule("evil.move")
def test_steps_spent_before_the_hero_count_after():
    table = prowl("worm@1D3").do("go:worm:1B3")
    assert table.offered("go:worm") == sectors("1A3 1C3")


@rule("evil.move", "evil.ambush")
def test_a_creature_may_frighten_and_withdraw():
    table = prowl("worm@1D3").do("keep-going go:worm:1C3 go:worm:1E3").rest()
    assert (table.where("worm"), table.health) == (["1E3"], (12, 10))


@rule("evil.move")
def test_of_two_routes_as_short_a_creature_takes_the_one_that_stays_unrevealed():
    the_map = map_of(scene().game._match.play())

    def way_round(*revealed):
        return creature_routes(the_map, revealed, "1A1", 4)["1C3"][1][0]

    assert (way_round("1B3"), way_round("1C2")) == ("1B1", "1A2")


@rule("evil.unblock", "example.unblock")
def test_unblocking_takes_one_of_three_steps():
    table = prowl("worm@1C1 block@1C2:north", "2A5")
    assert ("1C3" in table.offered("go:worm"), "1C4" in table.offered("go:worm")) == (True, False)
    table.do("go:worm:1C3")
    assert (table.kind, table.where("worm"), table.blocked) == ("act", ["1C3"], set())


@rule("evil.unblock", "evil.noise")
def test_unblocking_alone_uses_a_standard_reaction_and_makes_no_noise():
    table = scene(lay="worm@1C1 block@1C2:north", hand="sting")
    table.do(f"{WAIT} page:standard spend:sting unblock:worm:south")
    assert (table.kind, table.where("worm"), table.blocked, table.noises) == ("act", ["1C1"], set(), [])


@rule("evil.ambush")
@pytest.mark.parametrize(("explored", "control"), [("west", 10), ("east", 12)])
def test_only_a_step_in_from_an_unrevealed_sector_frightens(explored, control):
    table = scene("1B3", "worm@1E3", "prowl").play(f"explore:{explored} play:prowl go:worm:1B3", *[MISS] * 3)
    assert (table.control, table.figures) == (control, ["worm"])


@rule("evil.vanish", "example.vanish")
def test_a_creature_leaving_the_labyrinth_is_removed_and_its_way_told():
    table = scene(lay="worm@1C5", hand="prowl").do("explore:south play:prowl")
    assert not any("west" in line for line in table.view(HERO)["log"])
    table.play("go:worm:1B5")
    assert (table.figures, table.noises) == ([], ["south"])
    assert any("west" in line for line in table.view(HERO)["log"])


@rule("example.vanish", "reveal.live")
def test_a_creature_merely_out_of_sight_stays():
    table = scene(lay="worm@1C4", hand="prowl").play("explore:south").play("move:east")
    assert table.play(f"{WAIT} play:prowl go:worm:1C5").shown("1C5") == ["worm"]


@rule("evil.noise")
@pytest.mark.parametrize(
    ("source", "to", "way"), [("1A1", "1A2", "west"), ("1A2", "1B1", "north"), ("1E4", "1D5", "south")]
)
def test_one_noise_comes_by_the_shortest_route_to_where_a_creature_stops(source, to, way):
    assert prowl(f"worm@{source}").play(f"go:worm:{to}").noises == [way]


@rule("evil.noise", "evil.truth")
def test_evil_picks_only_among_equally_short_routes():
    table = prowl("worm@2A2").do("go:worm:1A1 done")
    assert table.offered("noise") == {"north", "west"}
    assert table.play("noise:west").noises == ["west"]


@rule("evil.noise")
@pytest.mark.parametrize("way", ["north", "west"])
def test_a_tie_is_settled_before_the_hero_sees_the_creature_leave(way):
    table = scene(lay="worm@1C2", hand="prowl").do("explore:north play:prowl go:worm:1A1")
    assert (table.offered("noise"), table.where("worm")) == ({"north", "west"}, ["1C2"])
    table.answer(f"noise:{way}")
    assert (table.noises, table.where("worm")) == ([way], ["1A1"])
    assert table.kind != "plot"


@rule("evil.noise", "evil.noise-doors")
def test_so_is_a_tie_that_the_creature_makes_by_unblocking_a_door():
    table = scene("1A3", "worm@1C3 block@1C2:north", "prowl").do("explore:east play:prowl go:worm:1C1")
    assert (table.offered("noise"), table.where("worm")) == ({"north", "east"}, ["1C3"])
    table.answer("noise:east")
    assert (table.noises, table.where("worm")) == (["east"], ["1C1"])


@rule("evil.noise")
def test_no_noise_from_the_heros_own_sector():
    assert prowl("worm@1D3").play("go:worm:1C3").noises == []


@rule("evil.noise-level")
def test_noise_from_the_other_level_says_only_that():
    assert prowl("worm@2A2", "1A1").play("go:worm:2A1").noises == ["other"]


@rule("evil.noise-doors", "example.noise")
@pytest.mark.parametrize(("lay", "way"), [("", "south"), ("block@1C2:south", "west")])
def test_noise_goes_round_a_blocked_door(lay, way):
    assert prowl(f"worm@1C4 {lay}", "1C1").play("go:worm:1C3").noises == [way]


@rule("evil.noise-doors")
def test_no_noise_without_an_open_route():
    assert prowl("worm@1E4 block@1E1:south", "1E1").play("go:worm:1E2").noises == []


@rule("evil.lights-out")
def test_lights_fail_where_a_creature_stops_and_not_where_it_passed():
    assert prowl("worm@1A1 lit@1A1 lit@1A2 lit@1A3").play("go:worm:1A3").lit == sectors("1A1 1A2")


@rule("evil.lights-out")
def test_the_heros_light_fails_only_by_a_card():
    table = scene(lay="worm@1D3 lit@1C3", hand="prowl blackout")
    assert table.play(f"{WAIT} play:prowl go:worm:1C3").lit == {"1C3"}
    assert table.play(f"{WAIT} play:blackout").lit == set()


@rule("evil.lights-out")
@pytest.mark.parametrize(("lights", "lit"), [("stepped", "1C3 1A1 1E1"), ("present", "1C3")])
def test_the_switch_for_creatures_that_did_not_step(lights, lit):
    table = scene(lay="worm@1A1 worm@1C3 lit@1A1 lit@1E1 lit@1C3", hand="spawn", lights=lights)
    assert table.play(f"{WAIT} play:spawn type:spores at:1E1").lit == sectors(lit)


@rule("evil.truth")
def test_evil_has_no_say_in_an_answer_without_a_card():
    table = scene(hand="lie").do("locate tile-reactor lcu")
    while table.kind != "act":
        assert not table.offered("say")
        table.routine("act")
    assert table.answers() == [(9, "other"), (3, "same")]


@rule("evil.truth")
def test_a_card_permits_one_lie_in_one_locate():
    table = scene(hand="lie").play("locate tile-reactor lcu play:lie say:2:same")
    assert table.answers() == [(2, "same"), (3, "same")]
    assert table.locate("tile-reactor", "lcu") == [(9, "other"), (3, "same")]


@rule("evil.lights-out")
def test_a_step_puts_lights_out_only_in_its_own_turn():
    table = scene(lay="worm@1E3 lcu@1C3", hand="prowl").play(f"{WAIT} play:prowl go:worm:1D3")
    assert table.play("repair:east").lit == sectors("1C3 1D3 1E3")


@rule("evil.spawn")
def test_no_card_spawns_in_the_heros_own_sector():
    table = scene(hand="study", pack=with_reaction(Effect("spawn", what="spores", closer=3))).do(f"{WAIT} play:study")
    assert table.offered("at") == set(table.tiles) - {"1C3"}


@rule("evil.move")
def test_a_card_that_moves_two_creatures_moves_each_once():
    table = scene(lay="worm@1A1 spores@1E1", hand="study", pack=with_reaction(Effect("prowl", creatures=2)))
    assert table.do(f"{WAIT} play:study go:spores:1E2").offered("go") == {"worm:1A2", "worm:1B1", "worm:2A1"}
