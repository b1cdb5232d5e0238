import pytest

from tests.games.lobotomy_2.scene import Scene, Table, blue, brown, flip, green, put, red

rule = pytest.mark.rule


def spawning(cards, at="A", has="", monsters="", **position):
    """The end of a round in which the characters draw `cards`, and then Events that do nothing."""
    cards += " event-3 event-4 event-5"
    return Scene(has, monsters, at=at, scenario="busy", spawns=cards, **position).finish_round()


@rule("monster.path")
def test_a_monster_heads_for_whoever_is_nearest_on_foot_not_by_range():
    # Ann is one space from the hound, but behind a wall.
    scene = Scene("", "hound:D", at="J A").finish_round()
    assert scene.where("hound#1") == "B"


@rule("monster.path")
@pytest.mark.parametrize(
    ("monster", "at", "ends"), [("trooper:C", "A E", "BD"), ("trooper:O", "L", "MN")], ids=["targets", "routes"]
)
def test_the_players_break_a_monster_s_ties(monster, at, ends):
    for end in ends:
        scene = Scene("", monster, at=at).finish_round()
        assert (scene.kind, scene.spaces) == ("pursue", set(ends))
        assert scene.forbids(scene.space("W"))
        assert scene.answer(scene.space(end)).where("trooper#1") == end


@rule("monster.path")
def test_the_referee_breaks_ties_only_if_told_to():
    scene = Scene("", "trooper:O", at="L", ties="referee").finish_round()
    assert scene.turn == (2, 2) and scene.where("trooper#1") in ("M", "N")


@rule("monster.path", "monster.doors")
def test_a_monster_that_can_reach_nobody_stays():
    scene = Scene("", "hound:I", at="B", edits=[put("wall#1", "tile-wing", "5,2")]).finish_round()
    assert (scene.where("hound#1"), scene.turn) == ("I", (2, 2))


@rule("monster.doors")
def test_a_monster_passes_a_closed_door_for_nothing_and_leaves_it_shut():
    scene = Scene("", "hound:H", at="C").finish_round()
    assert (scene.where("hound#1"), scene.door("1,2")["up"]) == ("A", True)


@rule("monster.stop")
@pytest.mark.parametrize(
    ("monster", "start", "end"),
    [("hound", "E", "C"), ("hound", "C", "B"), ("hound", "B", "B"), ("trooper", "D", "C"), ("trooper", "C", "B")],
)
def test_a_monster_goes_its_movement_and_stops_only_on_a_character(monster, start, end):
    assert Scene("", f"{monster}:{start}", at="B A").answer("end").finish_round().where(f"{monster}#1") == end


@rule("spawn.draw")
def test_each_character_draws_one_card_from_the_first_character_on():
    cards = "event-2 event-3 event-4 dummy-green dummy-purple event-5"
    scene = Scene(at="F B A", scenario="busy", spawns=cards).finish_round()
    assert (len(scene.pieces("discard:spawn")), scene.standing("dummy")) == (3, [])
    # Bob is now first: green is H for him, and purple A for Cat. For Ann they would be D and E.
    assert (scene.finish_round().standing("dummy"), len(scene.pieces("discard:spawn"))) == (["A", "H"], 6)


@rule("spawn.draw", "death.ignored")
def test_the_dead_draw_no_spawn_card():
    scene = Scene("equipment-levers", scenario="busy", spawns="event-2 event-3 dummy-orange").pull("die").finish_round()
    assert (len(scene.pieces("discard:spawn")), scene.standing("dummy")) == (2, [])


@rule("spawn.place", "example.spawn")
@pytest.mark.parametrize(
    ("at", "nearest", "point"), [("F", "range", "D"), ("B", "range", "H"), ("B", "route", "D"), ("G", "route", "H")]
)
def test_a_monster_appears_at_the_nearest_point_of_its_colour_seen_or_not(at, nearest, point):
    scene = spawning("hound-green", at, nearest=nearest)
    assert (scene.standing("hound"), scene.names("pool").count("hound")) == ([point], 2)


@rule("spawn.place")
@pytest.mark.parametrize("point", "AE")
def test_the_drawer_breaks_a_tie_between_points(point):
    scene = spawning("event-2 dummy-purple", "Z C")
    assert (scene.kind, scene.prompt["seat"], scene.spaces) == ("arrive", 2, {"A", "E"})
    assert scene.refuses(scene.space("Y"))
    assert scene.answer(scene.space(point)).standing("dummy") == [point]


@rule("spawn.pool-empty")
def test_nothing_spawns_when_every_figure_of_the_type_is_out():
    scene = spawning("dummy-purple", monsters="dummy:L*4")
    assert (scene.standing("dummy"), len(scene.pieces("discard:spawn")), scene.turn) == (["L"] * 4, 3, (2, 2))


@rule("spawn.event")
@pytest.mark.parametrize(("card", "junk"), [("event-1", 1), ("event-2", 0)])
def test_an_event_card_runs_the_scenario_s_event_if_it_has_one(card, junk):
    scene = spawning(card)
    assert (scene.junk(), len(scene.pieces("pool")), len(scene.pieces("discard:spawn"))) == (junk, 33, 3)


@rule("spawn.event")
def test_an_event_drawn_for_an_effect_is_any_colour_and_no_event():
    scene = Scene("equipment-levers", scenario="busy", spawns="event-1").pull("call")
    assert (scene.kind, scene.spaces) == ("arrive", {"A", "H", "Y"})
    assert (scene.answer(scene.space("Y")).standing("mouse"), scene.junk()) == (["Y"], 0)


@rule("spawn.reshuffle")
def test_in_the_spawn_phase_reshuffle_takes_the_discards_and_is_not_replaced():
    scene = spawning("event-2 event-1 reshuffle")
    assert (len(scene.pieces("deck:spawn")), scene.pieces("discard:spawn"), len(scene.pieces("pool"))) == (22, [], 33)


@rule("spawn.reshuffle")
def test_at_other_times_reshuffle_is_replaced_from_the_shuffled_deck():
    drawn = set()
    for seed in range(4):
        scene = Scene("equipment-levers", scenario="busy", spawns="reshuffle dummy-orange", seed=seed).pull("spawn")
        if scene.kind == "arrive":
            scene.answer(min(scene.options - {"referee"}))
        assert len(scene.pieces("pool")) == 32
        drawn.add(tuple(scene.names("discard:spawn")))
    assert len(drawn) > 1


@rule("monster.attack")
@pytest.mark.parametrize(("monster", "wounds"), [("biter:A", 1), ("biter:B", 0), ("trooper:D", 1), ("trooper:E", 0)])
def test_a_monster_attacks_once_if_someone_is_in_its_space_or_its_range(monster, wounds):
    scene = Scene("", monster).finish_round(green("S S S"))
    assert (scene.wounds(1), scene.turn) == (wounds, (2, 2))


@rule("monster.attack")
def test_a_monster_attacks_in_the_round_that_it_spawns_without_moving():
    def wounds(at):
        scene = Scene(at=at, scenario="busy", spawns="hound-green event-2 event-3").finish_round(green("S S"))
        return scene.standing("hound"), scene.wounds(1)

    assert (wounds("D"), wounds("E")) == ((["D"], 2), (["D"], 0))


@rule("monster.attack")
@pytest.mark.parametrize(("first", "dice"), [("biter#1", {"green": 1}), ("brute", {"green": 2, "red": 1})])
def test_the_players_order_the_attacks(first, dice):
    scene = Scene("med-blue", "biter:A brute:A").finish_round()
    assert (scene.kind, scene.options - {"referee"}) == ("next-monster", {"biter#1", "brute"})
    assert scene.dice([2, 2, 2]).answer(first).rolled("attack") == dice


@rule("monster.target")
def test_a_monster_attacks_the_least_health_left_not_the_most_wounds_or_the_nearest():
    scene = Scene({1: "wound*3", 2: "wound*2"}, "trooper:A", at="A C", edits=[flip("character-ann")])
    scene.finish_round(green("S"))
    assert (scene.wounds(1), scene.wounds(2)) == (3, 3)


@rule("monster.target")
@pytest.mark.parametrize("victim", [1, 2])
def test_the_players_break_a_tie_in_health(victim):
    scene = Scene({1: "wound", 2: "wound"}, "biter:A", at="A A A").finish_round()
    assert (scene.kind, scene.options - {"referee"}) == ("mark", {"figure-ann", "figure-bob"})
    assert scene.refuses("figure-cat")
    assert scene.dice(green("S")).answer(scene.figure(victim)).wounds(victim) == 2


@rule("monster.target", "death.ignored")
def test_targets_are_worked_out_afresh_for_each_attack():
    scene = Scene("wound*9", "biter:A biter:A", at="A A").finish_round(green("S S"))
    assert (scene.alive(1), scene.wounds(2)) == (False, 1)


@rule("monster.late-target", "example.blink")
@pytest.mark.parametrize(("answer", "wounds"), [("move:tile-wing@B", 2), ("stay", 0)])
def test_a_monster_yet_to_attack_does_so_when_someone_blinks_into_reach(answer, wounds):
    scene = Scene("equipment-feathers", "biter:A biter:B").finish_round(green("-"), blue("TL"))
    assert (scene.dice(green("S"), blue("-")).answer(answer).wounds(1), scene.turn) == (wounds, (2, 2))


@rule("monster.late-target", "monster.attack")
def test_a_monster_that_has_attacked_does_not_attack_again_when_its_target_blinks():
    scene = Scene("equipment-feathers", "trooper:A").finish_round(green("S"), blue("TL"))
    assert (scene.dice(green("SS"), blue("-")).go("B").wounds(1), scene.turn) == (1, (2, 2))


@rule("monster.roll")
def test_a_monster_rolls_its_card_against_armour_and_bonuses_and_meds_come_after():
    scene = Scene("equipment-jacket equipment-charm med-brown", "brute:A", stash="equipment-mail")
    scene.finish_round(green("SS L"), red("SL"), blue("H"), brown("B"), blue("-"))
    assert (scene.rolled("attack"), scene.rolled("defence")) == ({"green": 2, "red": 1}, {"blue": 2, "brown": 1})
    # 3 spikes, 2 lightning and 1 automatic, against 2 shields and the med's 2.
    assert scene.dice(brown("HH")).answer("med:brown").wounds(1) == 2


@rule("monster.roll")
def test_spare_shields_heal_nothing():
    assert Scene("equipment-jacket wound*2", "biter:A").finish_round(green("S"), blue("H"), brown("HH")).wounds(1) == 2


@rule("monster.gang-up")
def test_each_earlier_attack_on_a_character_this_phase_adds_a_hit_even_if_it_missed():
    scene = Scene("", "biter:A*3").finish_round(green("- - -"))
    assert scene.wounds(1) == 0 + 1 + 2
    assert scene.finish_round(green("- - -")).wounds(1) == 6


@rule("monster.gang-up")
def test_ganging_up_can_be_shielded_and_counts_neither_other_victims_nor_bosses():
    assert Scene("equipment-mail", "biter:A*2").finish_round(green("- -")).wounds(1) == 0
    apart = Scene("", "biter:A biter:B", at="A B").finish_round(green("- -"))
    assert (apart.wounds(1), apart.wounds(2), apart.turn) == (0, 0, (2, 2))
    assert Scene("", "tyrant:A biter:A").finish_round([1], green("- -")).wounds(1) == 0


@rule("spawn.draw")
def test_an_empty_spawn_deck_takes_its_discards():
    scene = Scene(scenario="busy", ties="referee", mode="sandbox")
    for card in scene.pieces("deck:spawn"):
        scene.game.edit("move", piece=card["id"], to="discard:spawn")
    scene.game.set_mode("enforce")
    table = Table(scene.game).finish_round()
    assert len(table.pieces("deck:spawn")) >= 19 and table.turn == (2, 2)


@rule("monster.attack")
@pytest.mark.parametrize(("first", "wounds"), [("trooper#1", 1), ("trooper#2", 0)])
def test_the_players_order_like_monsters_when_it_changes_who_is_hurt(first, wounds):
    # Frost keeps them still. Both would shoot Ann, and only the second could turn on Bob once she falls.
    frozen = {"trooper#1": "frost", "trooper#2": "frost"}
    scene = Scene("wound*9", "trooper:A trooper:C", at="A E", on=frozen).finish_round(green("S S"))
    assert scene.kind == "next-monster"
    assert scene.answer(first).wounds(2) == wounds


def test_a_monster_taken_off_in_the_middle_of_the_phase_leaves_the_others_their_turns():
    scene = Scene("", "biter:A brute:A", mode="advise").finish_round()
    assert scene.kind == "next-monster"
    scene.dice([2, 2, 2]).game.edit("move", piece="biter#1", to="box")
    assert (Table(scene.game).rolled("attack"), Table(scene.game).turn) == ({"green": 2, "red": 1}, (2, 2))
