import pytest

from tests.games.lobotomy_2.scene import Scene, flip, green

rule = pytest.mark.rule


def dying(has="", monsters="", card="dummy-purple", **position):
    """Ann dies on her first turn, and will draw `card` to come back."""
    return Scene(f"equipment-levers {has}", monsters, spawns=card, **position).pull("die")


def coming_back(scene):
    """Plays on to the start of Ann's turn in round 2."""
    return scene.finish_round().answer("end", "end")


@rule("death.causes")
@pytest.mark.parametrize(("roll", "alive"), [("-", True), ("S", False), ("SS", False)])
def test_a_character_dies_when_her_wounds_reach_her_health(roll, alive):
    assert Scene("wound*9", "biter:A").finish_round(green(roll)).alive(1) == alive


@rule("death.causes", "death.own-turn")
def test_an_effect_can_kill_and_the_rest_of_the_turn_is_lost():
    scene = Scene("equipment-levers", spawns="dummy-purple").go("B").pull("die")
    assert (scene.alive(1), scene.where(1), scene.turn, scene.ap, scene.mp) == (False, "B", (1, 2), 3, 0)
    assert (scene.until_turn(1).ap, scene.mp) == (3, 0)


@rule("death.own-turn")
def test_dying_to_a_flee_price_ends_the_walk():
    scene = Scene("wound*9", "trooper:A").go("D")
    assert (scene.alive(1), scene.turn) == (False, (1, 2)) and scene.where(1) in ("A", "B")


@rule("death.ignored")
def test_monsters_neither_chase_nor_attack_a_body():
    scene = dying("", "hound:B biter:A", at="A F").finish_round(green("SS SS"))
    assert (scene.where("hound#1"), scene.where(1), scene.wounds(1), scene.hunt) == ("D", "A", 0, 2)


@rule("death.ignored", "trade.action")
def test_a_body_cannot_be_healed_traded_with_or_caught_in_a_blast():
    has = {1: "wound*9 junk-wood", 2: "equipment-levers weapon-aoe", 3: "wound"}
    scene = Scene(has, "mirror:A dummy:A", at="A A A").attack("mirror", green("- -"))
    assert (scene.alive(1), scene.turn, scene.refuses("trade:1")) == (False, (1, 2), True)
    wounds = scene.wounds(1)
    scene.pull("tend")
    if scene.kind == "use":
        assert scene.offered("target:") == {"figure-cat"}
        scene.answer("target:figure-cat")
    scene.attack("dummy#1", green("S S"), weapon="aoe")
    assert (scene.wounds(1), scene.wounds(3), scene.hunt) == (wounds, 2, 1)


@rule("death.hunt")
@pytest.mark.parametrize(("step", "ending"), [(11, None), (12, "caught")])
def test_a_death_can_end_the_hunt_at_once(step, ending):
    assert dying(hunt=step).ending == ending


@rule("death.hunt")
def test_two_deaths_to_one_attack_are_two_steps():
    scene = Scene({1: "weapon-aoe", 2: "wound*9", 3: "wound*9"}, "dummy:A", at="A A A")
    assert scene.attack("dummy#1", green("S S"), weapon="aoe").hunt == 2


@rule("death.cooldowns", "example.respawn")
def test_cooldowns_tick_for_the_dead_and_respawning_clears_none():
    scene = dying("anxiety-retreat", on={"anxiety-retreat": "cooldown*4"}).finish_round()
    assert (scene.alive(1), scene.tokens("anxiety-retreat")) == (False, {"cooldown": 3})
    assert (scene.until_turn(1).alive(1), scene.tokens("anxiety-retreat")) == (True, {"cooldown": 3})


@rule("death.final")
def test_when_death_is_final_the_dead_lose_their_turns():
    scene = Scene("equipment-levers").pull("final", "die").finish_round()
    assert (scene.answer("end", "end").turn, scene.alive(1), scene.ending) == ((3, 3), False, None)


@rule("death.final")
@pytest.mark.parametrize(("levers", "ending"), [(["final"], "all-dead"), ([], None)])
def test_everyone_dead_loses_only_when_death_is_final(levers, ending):
    has = {1: "equipment-levers weapon-aoe", 2: "wound*9", 3: "wound*9"}
    scene = Scene(has, "dummy:A", at="A A A").pull(*levers).attack("dummy#1", green("S S"), weapon="aoe")
    assert scene.pull("die").ending == ending


@rule("respawn.place")
@pytest.mark.parametrize(
    ("at", "card", "nearest", "point"),
    [
        ("F", "purple", "range", "E"),
        ("F", "orange", "range", "Y"),
        ("B", "green", "range", "H"),
        ("B", "green", "route", "D"),
    ],
)
def test_she_comes_back_on_her_turn_at_the_card_s_point_nearest_her_body(at, card, nearest, point):
    scene = dying(card=f"dummy-{card}", at=at, nearest=nearest).finish_round().answer("end")
    assert not scene.alive(1)
    scene.answer("end")
    assert (scene.turn, scene.alive(1), scene.where(1), scene.standing("dummy")) == ((2, 1), True, point, [])


@rule("respawn.place", "spawn.event", "spawn.reshuffle")
@pytest.mark.parametrize(
    ("card", "at", "points", "deck"),
    [("dummy-purple", "C", "AE", 21), ("event-1", "F", "DEY", 21), ("reshuffle", "F", "DEY", 22)],
)
def test_her_player_breaks_a_tie_and_picks_the_colour_for_an_event_or_reshuffle(card, at, points, deck):
    scene = coming_back(dying(card=card, at=at))
    assert (scene.kind, scene.prompt["seat"], scene.spaces) == ("arrive", 1, set(points))
    scene.answer(scene.space("E"))
    assert (scene.where(1), scene.turn, len(scene.pieces("deck:spawn"))) == ("E", (2, 1), deck)


@rule("respawn.state")
def test_she_comes_back_healed_with_all_that_she_owned_and_three_ap():
    has = "wound*4 fire frost -dexterity +strength insanity*2 weapon-axe med-red anxiety-fret junk-rope spike"
    scene = Scene(
        f"equipment-levers {has}", upgrades={"weapon-axe": [1]}, spawns="dummy-purple", edits=[flip("character-ann")]
    )
    coming_back(scene.pull("daze", "die"))
    assert (scene.tokens(1), scene.ap) == ({"+strength": 1, "insanity": 2, "spike": 1}, 3)
    assert (scene.items(), scene.names("mind:1")) == (["equipment-levers", "weapon-axe"], ["anxiety-fret"])
    assert (scene.meds(), scene.junk(), scene.tokens("weapon-axe")) == (1, 1, {"upgrade": 1})
    assert (scene.piece("character-ann")["up"], scene.go("B").mp) == (False, 1)


@rule("round.maintenance", "respawn.place")
def test_the_dead_take_the_first_character_token():
    scene = Scene({2: "equipment-levers"}, spawns="dummy-orange").answer("end").pull("die").finish_round()
    assert (scene.turn, scene.tokens(2)["first-character"], scene.where(2)) == ((2, 2), 1, "Y")


@rule("death.ignored")
def test_a_body_s_cards_protect_nobody():
    assert dying("equipment-leash", "hound:A", at="A A").finish_round(green("S S")).wounds(2) == 2


@rule("death.ignored", "monster.stop")
def test_a_body_does_not_stop_a_monster():
    assert dying("", "hound:B", at="C E").finish_round().where("hound#1") == "D"


@rule("death.hunt", "hunt.delayed")
def test_a_death_in_the_monster_phase_leaves_its_card_for_the_next_round():
    scene = Scene("wound*9", "biter:A", spawns="dummy-orange").finish_round(green("S"))
    assert (scene.hunt, scene.chimes, scene.track[1]) == (2, 1, None)
    assert (scene.finish_round().hunt, scene.chimes) == (3, 3)
