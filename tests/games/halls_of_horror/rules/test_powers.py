import pytest

from tests.games.halls_of_horror.scene import HERE, PAUSE, Scene, Table, fight, roll, search, start

rule = pytest.mark.rule
NO_PAIR = "melee firearm utility ammo key damage"


def playing(name, powers="on"):
    """Options that give seat 1 this character."""
    return {"character_1": name, "character_2": "ben" if name == "mia" else "mia", "powers_1": powers}


@rule("power.tough")
@pytest.mark.parametrize(("powers", "lost"), [("on", 3), ("off", 4)])
def test_tough_takes_one_off_a_hit_and_resolve_follows_the_hp_really_lost(powers, lost):
    scene = fight("attack attack", 0, 4, has={2: "fireaxe"}, **playing("ben", powers)).answer("fireaxe")
    assert (scene.hp(1), scene.has(1)) == (10 - lost, {"resolve": lost})


@rule("power.tough")
def test_tough_reduces_each_attacker_separately():
    scene = fight("attack attack attack", 0, 4, 4, has={2: "shotgun shell", 3: "shotgun shell"}, **playing("ben"))
    assert scene.answer("shotgun", "shotgun").hps == [6, 7, 7]


@rule("power.tough")
def test_tough_works_on_searches_puzzles_gifts_cards_and_the_killer():
    ben = playing("ben")
    scenes = [
        search("room-24b", "damage damage damage", **ben),
        search("room-20b", NO_PAIR, **ben),
        Scene(gifts={HERE: "jack-in-the-box"}, **ben).turn("search").pick("gift"),
        Scene(cards=["heavy-pockets"], has={1: "key"}, **ben).turn(),
        fight("attack", 0, roll(3, 3), killer=True, **ben),
    ]
    assert [scene.hp(1) for scene in scenes] == [9] * 5


@rule("power.tough")
def test_tough_does_not_lower_an_altars_price():
    assert search("room-15a", **playing("ben")).hp(1) == 7


@rule("power.tough")
@pytest.mark.parametrize(("floor", "hp"), [(None, 9), ("1", 9), ("0", 10)])
def test_tough_stops_a_single_point_only_by_the_house_rule(floor, hp):
    assert Scene(cards=PAUSE, tough_floor=floor, **playing("ben")).turn().answer(1).hp(1) == hp


@rule("power.quarterback")
def test_quarterback_pays_a_resolve_to_reroll_one_enemy_success():
    scene = fight("attack attack", 2, 2, [1, 1], has={1: "resolve"}, **playing("ben")).answer("quarterback:2")
    assert (scene.faces(2), scene.hps, scene.has(1)) == ([1, 1, 1, 6], [10, 8], {})


@rule("power.quarterback")
def test_quarterback_works_on_the_killer():
    scene = fight("attack", 2, roll(2, 3), [1], killer=True, has={1: "resolve"}, **playing("ben"))
    assert (scene.answer("quarterback:0").hp("killer"), scene.hp(1)) == (8, 10)


@rule("power.quarterback")
def test_quarterback_can_be_answered_with_resolve_even_after_accepting():
    scene = fight("attack attack", 3, 2, [1], [6, 6, 6], has={1: "resolve", 2: "resolve"}, **playing("ben"))
    scene.answer("accept", "quarterback:2")
    assert scene.asked == ("reroll", 2)
    assert scene.answer("reroll").hps == [9, 10]


@rule("power.quarterback")
def test_quarterback_does_not_use_up_the_turns_first_resolve():
    scene = fight("attack attack", 0, 4, [1], [2] * 4, has={1: "resolve resolve"}, **playing("ben"))
    assert scene.answer("quarterback:2", "reroll").faces(1) == [2] * 4


@rule("power.quarterback")
@pytest.mark.parametrize(("powers", "successes"), [("off", 2), ("on", 0)])
def test_quarterback_needs_the_power_and_a_success_to_spoil(powers, successes):
    scene = fight("attack attack", 0, successes, has={1: "resolve"}, **playing("ben", powers))
    assert (scene.asked, "quarterback:2" in scene.options) == (("reroll", 1), False)


@rule("power.lucky")
@pytest.mark.parametrize(("powers", "resolve"), [("on", [1, 1, 1, 3]), ("off", [1, 1, 1, 1])])
def test_lucky_starts_ian_with_three_resolve(powers, resolve):
    table = Table(start(4, powers=powers))
    assert [table.has(seat)["resolve"] for seat in table.roles] == resolve


@rule("power.problem-solver")
@pytest.mark.parametrize(
    ("room", "plain", "solver"),
    [("exit-1", 4, 5), ("room-13a", 4, 5), ("room-10a", 3, 4), ("room-20a", 4, 5), ("room-3a", 5, 5)],
)
def test_problem_solver_draws_one_more_at_puzzles_only(room, plain, solver):
    drawn = [search(room, NO_PAIR, "key key", **playing("ian", powers)).drawn for powers in ("off", "on")]
    assert drawn == [plain, solver]


@rule("power.calm")
@pytest.mark.parametrize(("powers", "faces"), [("on", [3, 3, 3, 3]), ("off", [2, 2, 2, 3])])
def test_calm_rerolls_every_failed_die_with_each_resolve(powers, faces):
    scene = fight("attack attack", 0, 4, [2] * 4, [3] * 4, has={1: "resolve resolve"}, **playing("mia", powers))
    assert scene.answer("reroll", "reroll").faces(1) == faces


@rule("power.every-shot", "example.mia")
def test_mia_gets_two_for_one_and_four_for_three():
    assert search("room-3a", "ammo key key key panic", **playing("mia")).has(1) == {"bullet": 2}
    assert search("room-19a", has="key", **playing("mia")).has(1) == {"shotgun": 1, "shell": 4}


@rule("power.every-shot")
def test_every_shot_adds_to_a_new_guns_load_but_not_to_a_duplicate():
    rewards = "firearm ammo ammo ammo"
    assert search("room-2b", rewards, **playing("mia")).has(1) == {"pistol": 1, "bullet": 3}
    assert search("room-2b", rewards, "pistol", **playing("mia")).has(1) == {"pistol": 1, "resolve": 1}


@rule("power.every-shot")
@pytest.mark.parametrize(
    ("carried", "ammo"), [("bullet bullet shell", {"bullet": 3, "shell": 2}), ("shell", {"shell": 2})]
)
def test_every_shot_adds_one_to_each_kind_of_ammo_looted(carried, ammo):
    scene = Scene(dead=[2], at={2: HERE}, has={2: carried}, **playing("mia")).turn("search").answer("body:2")
    assert scene.has(1) == {"key": 1} | ammo


@rule("power.grapple")
@pytest.mark.parametrize(
    ("powers", "weapon", "face", "hps"),
    [
        ("on", "unarmed", 4, [10, 8]),
        ("on", "unarmed", 3, [8, 10]),
        ("on", "knife", 4, [8, 10]),
        ("off", "unarmed", 4, [8, 10]),
    ],
)
def test_grapple_hits_on_four_with_bare_hands_only(powers, weapon, face, hps):
    assert fight("attack attack", [face] * 4, 1, has={1: "knife"}, **playing("zoe", powers)).answer(weapon).hps == hps


@rule("power.acrobatic")
@pytest.mark.parametrize(("faces", "hp"), [([2, 2, 3, 1], 10), ([2, 3, 1, 1], 9)])
def test_acrobatic_pays_a_resolve_after_the_roll_to_count_all_but_ones(faces, hp):
    scene = fight("escape attack", faces, 2, has={1: "resolve"}, **playing("zoe")).answer("acrobatic")
    assert (scene.hp(1), scene.has(1)["resolve"], scene.asked[0] == "flee") == (hp, 10 - hp, hp == 10)


@rule("power.acrobatic")
def test_the_killer_still_wins_a_tie_with_an_acrobat():
    scene = fight("escape", [2, 2, 1, 1], roll(2, 3), killer=True, has={1: "resolve"}, **playing("zoe"))
    assert scene.answer("acrobatic").hp(1) == 8


@rule("power.acrobatic")
@pytest.mark.parametrize(("powers", "card"), [("off", "escape"), ("on", "attack")])
def test_acrobatic_needs_the_power_and_an_escape(powers, card):
    scene = fight(f"{card} attack", [2] * 4, 2, has={1: "resolve"}, **playing("zoe", powers))
    assert (scene.asked, "acrobatic" in scene.options) == (("reroll", 1), False)
