"""The Turn, Adrenaline, the Round's end, Missions and the endings."""

import pytest

from tests.games.alone.scene import HIT, MISS, WAIT, scene, sectors

rule = pytest.mark.rule


@rule("turn.round")
def test_a_round_is_eight_turns_of_the_heros():
    table = scene()
    for turn in range(8):
        assert (table.kind, table.prompt["seat"], table.turns, table.view()["marks"]["round"]) == (
            "act",
            1,
            8 - turn,
            1,
        )
        table.do("explore:east")
    assert (table.rest().turns, table.view()["marks"]["round"]) == (8, 2)


@rule("turn.action")
def test_each_of_the_six_actions_takes_a_turn_and_there_is_no_passing():
    table = scene(lay="lcu@1C3 worm@1C3 lit@1C3")
    assert not {"done", "pass"} & table.options
    for spent, action in enumerate(["explore:east", "fight:worm", WAIT, "repair:west", "move:east", "scavenge"], 1):
        assert table.play(action).turns == 8 - spent


@rule("turn.action", "evil.windows")
def test_an_action_is_declared_before_it_resolves():
    table = scene(hand="early").do("move:east")
    assert (table.offered("play"), table.at, table.turns) == ({"early"}, "1C3", 7)


@rule("turn.order")
def test_closing_reactions_come_before_attacks_and_lights_fail_last():
    table = scene(lay="cultist@1D3 spores@1A3 lit@1B3", hand="prowl prowl")
    table.do(f"{WAIT} play:prowl go:spores:1B3 done", HIT, HIT)
    assert (table.kind, table.lit) == ("window", {"1B3"})
    table.play("play:prowl go:cultist:1C3")
    assert (table.life, table.lit) == (10, set())


@rule("turn.order", "adrenaline.bullet-time")
def test_bullet_time_has_one_turn_end():
    table = scene(lay="cultist@1C3").play(f"bullet-time {WAIT}", *[HIT] * 4)
    assert table.life == 12
    assert table.play(WAIT).life == 10


@rule("adrenaline.recover")
@pytest.mark.parametrize(("track", "health"), [("life", (6, 5)), ("control", (5, 6))])
def test_a_token_heals_one(track, health):
    table = scene(life=5, control=5).do(f"recover:{track}")
    assert (table.health, table.adrenaline, table.play(WAIT).turns) == (health, 2, 7)


@rule("adrenaline.bullet-time")
def test_bullet_time_buys_two_actions_on_one_turn_token():
    table = scene().play("bullet-time move:east").play("move:east")
    assert (table.at, table.turns, table.adrenaline) == ("1E3", 7, 2)
    assert table.play("move:north").turns == 6


@rule("adrenaline.recover", "adrenaline.bullet-time")
def test_adrenaline_is_spent_only_as_a_turn_starts_and_only_if_held():
    table = scene(life=5).play("bullet-time explore:east")
    assert not {"recover:life", "bullet-time"} & table.options
    table.play("explore:east").play("recover:life bullet-time explore:east").play("explore:east")
    assert table.adrenaline == 0
    assert not {"recover:life", "bullet-time"} & table.options


@rule("adrenaline.limit")
@pytest.mark.parametrize("answers", [("recover:life", "bullet-time"), ("bullet-time", "recover:life")])
def test_each_use_of_adrenaline_once_a_turn(answers):
    table = scene(life=5, control=5).do(" ".join(answers))
    assert (table.life, table.adrenaline) == (6, 1)
    assert {table.refusal(name) for name in (*answers, "recover:control")} == {"adrenaline.limit"}


@rule("round.order")
def test_the_refill_precedes_card_effects_which_precede_the_marker():
    table = scene(life=8, turn=8, character="cat").play(WAIT)
    assert (table.adrenaline, table.life, table.reading("round")) == (4, 10, 3)


@rule("round.order")
def test_evil_draws_and_places_danger_last():
    table = scene(hand="sting", life=3, turn=8).do("explore:east play:sting").until("deal")
    assert (table.count("slot:1"), table.revealed, table.adrenaline) == (0, sectors("1C3 1D3"), 5)
    assert (table.reading("round"), table.where("danger")) == (3, [])
    assert len(table.rest().where("danger")) == 4


@rule("round.order", "mission.final")
def test_a_missions_round_effect_applies_only_while_it_is_open():
    assert scene(turn=8, scenario="toll").play(WAIT).life == 12
    assert scene("1E1", turn=8, scenario="toll").play("task:rescue rescue:bob").life == 11


@rule("round.cleanup", "example.cleanup")
def test_cleanup_keeps_adjacent_sectors_and_lit_ones_in_sight():
    table = scene("1A3", "lit@1C3 lit@1A5 lit@1B3", turn=4).play("explore:south").play("use:power explore:east")
    table.play("move:east").play("explore:east")
    assert table.revealed == sectors("1A3 1A4 1A5 1B3 1C3 1D3 1E3")
    table.mode("advise").lay("lit@1E3").play(WAIT)
    assert table.revealed == sectors("1A3 1B3 1C3 1E3")


@rule("round.cleanup", "door.blocked")
def test_cleanup_reveals_nothing_and_drops_what_is_behind_a_block():
    table = scene("1C2", "lit@1D3 worm!@1C1", turn=7).play("explore:north").play("move:south block:north")
    assert table.revealed == {"1C3"}
    assert (table.lit, table.blocked, table.wounded("worm")) == ({"1D3"}, {"1C2:south"}, [True])


@rule("round.cleanup", "stairs.adjacent")
def test_cleanup_keeps_the_far_end_of_the_heros_stairs():
    assert scene("1A1", turn=8).play("explore:stairs").revealed == sectors("1A1 2A1")
    assert scene("1A1", turn=7).play("explore:stairs").play("move:east").revealed == sectors("1A1 1B1")


@rule("round.adrenaline")
@pytest.mark.parametrize(("life", "control", "pool"), [(9, 12, 3), (12, 8, 4), (5, 9, 4), (12, 4, 5)])
def test_the_lower_track_sets_the_pool(life, control, pool):
    assert scene(life=life, control=control, turn=8).play(WAIT).adrenaline == pool


@rule("round.adrenaline")
def test_adrenaline_is_not_banked():
    assert scene(companion=1, turn=8).play(f"sacrifice {WAIT}").adrenaline == 3


@rule("example.adrenaline")
def test_one_token_left_is_made_up_to_five():
    table = scene(life=2, control=8, turn=8).play(f"recover:life bullet-time {WAIT}")
    assert (table.health, table.adrenaline) == ((3, 8), 1)
    assert table.play(WAIT).adrenaline == 5


@rule("round.marker")
def test_the_marker_moves_left_each_round_and_right_for_a_gained_one():
    table = scene(items="clock", turn=8).play(WAIT)
    assert (table.reading("round"), table.nightmare) == (3, False)
    assert table.play("use:clock:1").reading("round") == 4


@rule("round.marker")
def test_the_marker_stops_at_the_right_end():
    assert scene("1E1", marker=5, difficulty="easy").play("task:rescue rescue:bob").reading("round") == 5


@rule("nightmare.start")
def test_the_last_space_starts_nightmare_mode():
    assert not scene(marker=2, turn=8).play(WAIT).nightmare
    table = scene(lay="cultist@1D3", marker=1, turn=8).play(WAIT)
    assert table.nightmare
    assert table.play("move:east", *[HIT] * 4).health == (9, 11)


@rule("nightmare.drain")
@pytest.mark.parametrize(("drain", "first"), [("later", 12), ("at-once", 10)])
def test_the_switch_for_when_the_drain_begins(drain, first):
    table = scene(marker=1, turn=8, drain=drain).play(WAIT)
    assert table.health == (12, first)
    assert table.end_round().health == (12, first - 2)


@rule("nightmare.drain")
def test_the_drain_follows_the_refill_and_evil_cannot_redirect_it():
    table = scene(marker=0, turn=8, control=9, companion=6).do(WAIT)
    while table.kind != "act":
        assert table.kind != "land"
        table.routine("act")
    assert (table.control, table.adrenaline) == (7, 3)


@rule("nightmare.drain", "item.passive", "evil.damage-trigger")
@pytest.mark.parametrize(("answer", "control"), [("use:tape:1", 11), ("play:dread", 9)])
def test_both_sides_may_answer_the_drain(answer, control):
    assert scene(hand="dread", items="tape", marker=0, turn=8).play(f"{WAIT} {answer}").control == control


@rule("nightmare.drain", "evil.win")
def test_the_drain_can_end_the_game():
    assert scene(marker=0, turn=8, life=1, control=1).play(WAIT).ending == ("defeated", "evil")


@rule("nightmare.forever")
def test_gained_rounds_raise_the_cap_but_leave_nightmare_mode():
    table = scene(lay="cultist@1D3", items="clock", marker=0, life=5).play("use:clock:1").play("use:clock:1")
    assert (table.reading("round"), table.nightmare, table.do("recover:life").life) == (2, True, 6)
    assert (table.end_round().control, table.nightmare) == (10, True)
    assert table.play("move:east", MISS, MISS, MISS).dice_rolled == 3


@rule("mission.final")
@pytest.mark.parametrize(
    ("at", "turns"), [("1E1", ["task:rescue rescue:bob"]), ("1D4", ["task:sample"] * 2)], ids=["rescue", "sample"]
)
def test_either_starting_mission_unlocks_the_final_one(at, turns):
    table = scene(at)
    for turn in turns:
        table.play(turn)
    assert table.mode("advise").lay("hero@1C2").offered("task") == {"escape"}


@rule("mission.final")
def test_the_final_mission_starts_locked():
    assert scene("1C2").offered("task") == set()


@rule("mission.final")
def test_the_second_starting_mission_pays_only_its_own_reward():
    table = scene("1E1", life=1, control=1, marker=2, difficulty="easy").play("task:rescue rescue:bob")
    table.mode("advise").lay("hero@1D4").play("task:sample").play("task:sample")
    assert (table.lit, table.health, table.reading("round")) == ({"1D4"}, (4, 4), 3)


@rule("reward.easy", "example.reward")
def test_easy_gains_a_round_and_then_heals_both_up_to_the_new_cap():
    table = scene("1E1", life=0, control=2, marker=0, difficulty="easy").play("task:rescue rescue:bob")
    assert (table.reading("round"), table.health) == (1, (3, 4))


@rule("reward.normal", "reward.hard")
@pytest.mark.parametrize(
    ("difficulty", "track", "marker", "health"),
    [
        ("normal", "life", 3, (5, 5)),
        ("normal", "control", 3, (2, 8)),
        ("nightmare", "life", 2, (5, 5)),
        ("nightmare", "control", 2, (2, 6)),
    ],
)
def test_normal_and_nightmare_heal_one_track(difficulty, track, marker, health):
    table = scene("1E1", life=2, control=5, marker=2, difficulty=difficulty).do("task:rescue")
    for _ in range(2):
        table.do("rescue:bob" if table.kind == "rescue" else f"heal:{track}")
    assert (table.kind, table.reading("round"), table.health, table.nightmare) == ("act", marker, health, False)


@rule("reward.hard")
def test_impossible_pays_nothing():
    table = scene("1E1", life=2, control=2, marker=2).play("task:rescue rescue:bob")
    assert (table.reading("round"), table.health) == (2, (2, 2))


@rule("end.hero")
@pytest.mark.parametrize("marker", [4, 0])
def test_the_final_mission_wins_before_anything_can_strike_back(marker):
    table = scene("1E1", "worm@1C2", life=1, control=0, marker=marker).play("task:rescue rescue:bob")
    table.mode("advise").lay("hero@1C2").do("task:escape", HIT, HIT, HIT, HIT)
    assert (table.prompt, table.ending, table.view()["outcome"]["winners"]) == (None, ("escape", "hero"), [1])


@rule("evil.boss", "end.hero")
def test_the_boss_comes_silently_on_unlocking_and_acts_as_a_creature():
    table = scene("1E1", hand="prowl", scenario="hunt")
    assert table.where("matriarch") == []
    table.play("task:rescue rescue:bob")
    assert (table.where("matriarch"), table.noises) == (["2A5"], [])
    table.mode("advise").lay("hero@2A3").play(f"{WAIT} play:prowl go:matriarch:2A3", *[HIT] * 4)
    assert table.health == (8, 10)
    table.do("fight:matriarch done", HIT, HIT)
    while table.kind == "learn":
        table.do(min(table.options))
    assert table.ending == ("hunt", "hero")


@rule("evil.boss")
def test_a_boss_is_never_spawned():
    table = scene(hand="spawn", scenario="hunt").do(f"{WAIT} play:spawn")
    assert table.offered("type") == {"spores", "parasite", "cultist", "hybrid", "worm"}


@rule("setup.hero")
def test_the_power_is_once_a_round():
    table = scene().play("use:power explore:east")
    assert table.refusal("use:power") == "setup.hero"
    assert "use:power" in table.end_round().options
