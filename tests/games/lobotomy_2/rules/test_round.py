import pytest

from tests.games.lobotomy_2.scene import Scene, Table, green, start

rule = pytest.mark.rule


@rule("round.order")
def test_a_round_is_turns_hunt_bosses_moves_spawns_attacks_and_then_maintenance():
    # The med makes the referee pause in each attack on Ann.
    scene = Scene(
        "med-blue anxiety-fret",
        "tyrant:B hound:C",
        scenario="busy",
        spawns="dummy-purple event-2 event-3",
        on={"anxiety-fret": "cooldown*2"},
    )

    def state():
        where = scene.where("tyrant"), scene.where("hound#1"), scene.standing("dummy")
        return scene.hunt, scene.chimes, *where, scene.wounds(1), scene.tokens("anxiety-fret")["cooldown"]

    scene.answer("end", "end")
    assert state() == (0, 0, "B", "C", [], 0, 2)
    scene.dice([1], green("S")).answer("end")
    assert state() == (1, 1, "A", "C", [], 0, 2)
    scene.dice(green("S S")).answer("accept")
    assert state() == (1, 1, "A", "A", ["A"], 1, 2)
    scene.answer("accept")
    assert (state(), scene.turn) == ((1, 1, "A", "A", ["A"], 3, 1), (2, 2))


@rule("round.maintenance")
def test_maintenance_skips_round_1_then_passes_the_token_and_cools_each_card_by_one():
    table = Table(start()).begin()
    assert (table.turn, table.tokens(1)["first-character"]) == ((1, 1), 1)
    scene = Scene({1: "anxiety-fret", 3: "ocd-tidy"}, on={"anxiety-fret": "cooldown*3", "ocd-tidy": "cooldown"})
    for first, cooldowns in [(2, 2), (3, 1), (1, 0)]:
        scene.finish_round()
        assert [who for who in (1, 2, 3) if scene.tokens(who)["first-character"]] == [first]
        assert (scene.tokens("anxiety-fret")["cooldown"], scene.tokens("ocd-tidy")) == (cooldowns, {})


@rule("round.turns")
def test_each_turn_has_three_ap_and_none_carry_over():
    scene = Scene("equipment-levers").go("B")
    assert (scene.answer("end").turn, scene.ap, scene.mp) == ((1, 2), 3, 0)
    assert (scene.until_turn(1).turn, scene.ap, scene.mp) == ((2, 1), 3, 0)
    scene.go("F").answer("loot")
    assert (scene.ap, scene.forbids(scene.move("K"))) == (0, True)


@rule("hunt.step")
def test_each_hunt_phase_is_a_step_and_that_step_s_card():
    scene = Scene()
    for step in (1, 2, 3):
        scene.finish_round()
        assert (scene.hunt, scene.chimes) == (step, step)
        assert [card is not None for card in scene.track[:5]] == [place < step for place in range(5)]


@rule("hunt.step")
def test_a_scenario_may_put_the_track_on_the_board():
    scene = Scene(scenario="showdown", at="A A A")
    assert [scene.finish_round().where("huntmaster") for _ in range(3)] == ["Z", "Y", "Q"]


@rule("hunt.once")
def test_a_card_does_not_fire_again_when_he_comes_back_to_it():
    scene = Scene({3: "equipment-levers"}).finish_round().finish_round()
    assert (scene.pull("back").hunt, scene.chimes, scene.track[1] is not None) == (1, 2, True)
    assert (scene.finish_round().hunt, scene.chimes) == (2, 2)
    assert (scene.finish_round().hunt, scene.chimes) == (3, 3)


@rule("hunt.delayed", "death.hunt")
def test_a_death_moves_him_at_once_and_the_card_waits_for_the_hunt_phase():
    scene = Scene("equipment-levers").pull("die")
    assert (scene.hunt, scene.chimes, scene.track[0]) == (1, 0, None)
    scene.finish_round()
    assert (scene.hunt, scene.chimes, scene.track[2]) == (2, 2, None)
    log = "\n".join(scene.view()["log"])
    first, second = (log.index(f"Omen {card.removeprefix('hunt-').title()}") for card in scene.track[:2])
    assert first < second


@rule("hunt.delayed", "hunt.aura")
def test_the_aura_too_waits_for_the_hunt_phase():
    scene = Scene("equipment-levers", hunt=5).pull("die")
    assert (scene.hunt, scene.piece("card-hound")["up"]) == (6, True)
    assert (scene.finish_round().hunt, scene.piece("card-hound")["up"]) == (7, False)


@rule("hunt.aura")
def test_the_aura_turns_every_card_that_has_an_empowered_side_and_keeps_what_is_on_figures():
    scene = Scene("", "mouse:F dummy:F", hunt=4, on={"dummy#1": "wound*2 fire"}).finish_round()
    assert all(card["up"] for card in scene.pieces("bestiary"))
    scene.finish_round()
    turned = {card["id"].removeprefix("card-") for card in scene.pieces("bestiary") if not card["up"]}
    assert (turned, scene.tokens("dummy#1")) == (
        {"hound", "trooper", "dummy", "mouse", "porter"},
        {"wound": 2, "fire": 1},
    )


@rule("hunt.aura")
def test_empowered_values_apply_from_that_phase_on_even_if_he_is_sent_back():
    scene = Scene({2: "equipment-levers"}, "hound:A mouse:Z", hunt=5).finish_round(green("S S S"))
    assert scene.wounds(1) == 3
    scene.pull("back").attack("mouse#1", green("S -"))
    assert (scene.hunt, scene.where("mouse#1"), scene.wounds("mouse#1")) == (5, "Z", 1)


@rule("hunt.end")
@pytest.mark.parametrize(
    ("house_rule", "step", "ending"),
    [("leaving", 11, None), ("leaving", 12, "caught"), ("reaching", 10, None), ("reaching", 11, "caught")],
)
def test_the_hunt_ends_past_step_12_or_by_house_rule_on_it(house_rule, step, ending):
    assert Scene(hunt=step, hunt_end=house_rule).finish_round().ending == ending


@rule("hunt.end", "death.final")
def test_a_scenario_may_end_the_hunt_in_a_battle_where_death_is_final():
    scene = Scene({2: "equipment-levers"}, scenario="showdown", at="F A F", hunt=12).finish_round()
    assert (scene.ending, scene.where("huntmaster")) == (None, "F")
    scene.pull("die").finish_round()
    assert (scene.answer("end", "end").turn, scene.alive(2)) == ((4, 1), False)
    assert scene.attack("huntmaster", green("SS S")).ending == "victory"


@rule("boss.phase")
def test_the_players_order_the_bosses_and_each_moves_and_attacks_before_the_next():
    scene = Scene("med-blue", "tyrant:B dealer:B", tops={"dealer-card": "boss-dealer-low"}).finish_round()
    assert (scene.kind, scene.options - {"referee"}) == ("next-monster", {"tyrant", "dealer"})
    scene.dice(green("S")).answer("dealer")
    assert (scene.kind, scene.where("dealer"), scene.where("tyrant")) == ("sway", "A", "B")
    scene.dice([1], green("S")).answer("accept", "accept")
    # Neither ganged up, and neither acts again with the other monsters.
    assert (scene.where("tyrant"), scene.wounds(1), scene.turn) == ("A", 2, (2, 2))


@rule("boss.phase")
def test_a_boss_out_of_reach_only_walks_towards_the_nearest_character():
    scene = Scene("", "tyrant:C", at="A K").finish_round()
    assert (scene.where("tyrant"), scene.wounds(1)) == ("B", 0)


@rule("boss.card", "example.boss")
@pytest.mark.parametrize(("seats", "health"), [(3, 30), (2, 40)])
def test_a_boss_s_health_goes_by_the_number_of_characters(seats, health):
    scene = Scene("", "tyrant:A", seats=seats, on={"tyrant": f"wound*{health - 2}"})
    assert scene.attack("tyrant", green("S -")).where("tyrant") == "A"
    assert scene.attack("tyrant", green("S -")).where("tyrant") is None


@rule("boss.card", "example.boss")
@pytest.mark.parametrize(("face", "dice"), [(1, {"green": 1}), (4, {"green": 1}), (5, {"red": 2}), (6, {"red": 2})])
def test_a_d6_picks_a_boss_s_attack(face, dice):
    assert Scene("med-blue", "tyrant:A").finish_round([face, 2, 2]).rolled("attack") == dice


@rule("boss.card")
@pytest.mark.parametrize(("card", "wounds"), [("low", 1), ("high", 3)])
def test_a_deck_picks_a_boss_s_attack(card, wounds):
    scene = Scene("", "dealer:A", tops={"dealer-card": f"boss-dealer-{card}"})
    assert scene.finish_round(green("S S S")).wounds(1) == wounds
