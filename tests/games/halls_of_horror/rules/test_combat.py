import pytest

from tests.games.halls_of_horror.scene import AROUND, HERE, PAUSE, Scene, fight, roll

rule = pytest.mark.rule
OVER = "choose-victim"


def failed_dice(scene, prefix):
    return sorted(option for option in scene.options if option.startswith(prefix))


@rule("combat.dice")
@pytest.mark.parametrize(("faces", "hps"), [([4, 4, 3, 2], [8, 10]), ([5, 4, 4, 4], [9, 9]), ([1, 1, 5, 6], [10, 8])])
def test_a_bare_attack_rolls_four_dice_hits_on_five_and_deals_two(faces, hps):
    assert fight("attack attack", faces, 1).hps == hps


@rule("combat.dice")
@pytest.mark.parametrize(("faces", "hp"), [([3, 3, 3, 3], 8), ([3, 3, 3, 4], 9), ([4, 5, 1, 1], 10)])
def test_an_escape_succeeds_on_four(faces, hp):
    assert fight("escape attack", faces, 1).hp(1) == hp


@rule("item.weapons")
@pytest.mark.parametrize(
    ("weapon", "lowest", "damage"), [("knife", 5, 3), ("fireaxe", 5, 4), ("pistol", 4, 4), ("shotgun", 4, 5)]
)
def test_a_weapon_replaces_the_basic_odds_and_damage(weapon, lowest, damage):
    has = {1: f"{weapon} bullet shell"}
    assert fight("attack attack", [lowest, lowest, 1, 1], 1, has=has).answer(weapon).hps == [10, 10 - damage]
    assert fight("attack attack", [lowest - 1] * 4, 1, has=has).answer(weapon).hps == [8, 10]


@rule("combat.declare")
@pytest.mark.parametrize(("choice", "hp"), [("unarmed", 8), ("knife", 7), ("fireaxe", 6)])
def test_one_weapon_or_none_is_named_before_the_roll(choice, hp):
    scene = fight("attack attack", 4, 0, has={1: "knife fireaxe pistol bullet"})
    assert (scene.asked, scene.options) == (("declare", 1), {"knife", "fireaxe", "pistol", "unarmed"})
    assert scene.faces(1) != roll(4)
    assert (scene.answer(choice).hp(2), scene.has(1)["bullet"], scene.faces(1)) == (hp, 1, roll(4))


@rule("combat.declare", "combat.ammo")
def test_an_escaper_uses_no_weapon():
    scene = fight("escape attack", 4, 0, has={1: "pistol bullet"})
    assert (scene.asked, scene.has(1)["bullet"]) == (("flee", 1), 1)


@rule("combat.ammo")
@pytest.mark.parametrize("has", ["knife pistol shell", "knife shotgun bullet"])
def test_a_gun_needs_its_own_ammo(has):
    assert fight("attack attack", has={1: has}).options == {"knife", "unarmed"}


@rule("combat.ammo")
@pytest.mark.parametrize("successes", [0, 2, 4])
@pytest.mark.parametrize(("gun", "left"), [("pistol", (1, 2)), ("shotgun", (2, 1))])
def test_a_gun_burns_one_round_whatever_the_result_and_the_crowd(gun, left, successes):
    scene = fight("attack attack attack", successes, 2, 0, has={1: f"{gun} bullet bullet shell shell"}).answer(gun)
    assert (scene.has(1)["bullet"], scene.has(1)["shell"], scene.has(1)[gun]) == (*left, 1)


@rule("combat.ammo")
def test_the_round_is_gone_before_the_result_is_settled():
    scene = fight("attack attack", 0, 1, has={1: "pistol bullet resolve"}).answer("pistol")
    assert (scene.asked, scene.has(1)["bullet"]) == (("reroll", 1), 0)


@rule("combat.attack-wins")
@pytest.mark.parametrize(("rolls", "hps"), [((4, 0), [10, 8]), ((2, 3), [8, 10])])
def test_only_the_better_attack_lands(rolls, hps):
    scene = fight("attack attack", *rolls)
    assert (scene.hps, scene.where(1), scene.where(2), scene.asked[0]) == (hps, HERE, HERE, OVER)


@rule("combat.attack-tie")
@pytest.mark.parametrize("successes", [0, 2])
def test_tied_attacks_each_deal_their_own_damage_less_one(successes):
    assert fight("attack attack", successes, successes, has={1: "fireaxe"}).answer("fireaxe").hps == [9, 7]


@rule("combat.attack-tie")
def test_a_tied_attack_lands_even_if_its_owner_dies():
    assert fight("attack attack", 2, 2, hp={2: 1}).hps == [9, 0]


@rule("combat.hit-and-flee")
def test_a_beaten_escaper_takes_full_damage_and_still_flees():
    scene = fight("attack escape", 3, 2, has={1: "fireaxe"}).answer("fireaxe")
    assert (scene.hps, scene.asked) == ([10, 6], ("flee", 2))


@rule("combat.escape-tie")
@pytest.mark.parametrize("weapon", ["unarmed", "shotgun"])
def test_an_escape_level_with_an_attack_takes_one_and_stays(weapon):
    scene = fight("attack escape", 2, 2, has={1: "shotgun shell"}).answer(weapon)
    assert (scene.hps, scene.where(2), scene.asked[0]) == ([10, 9], HERE, OVER)


@rule("combat.escape-wins")
def test_a_winning_escaper_flees_unhurt():
    scene = fight("attack escape", 2, 3).answer("1,2")
    assert (scene.hps, scene.where(1), scene.where(2)) == ([10, 10], HERE, "1,2")


@rule("combat.both-escape")
@pytest.mark.parametrize("seats", [2, 3])
def test_when_all_escape_nobody_rolls_and_all_flee(seats):
    scene = fight("escape " * seats, 4, 0, 0, has={2: "resolve"}).answer(*["1,0", "0,1", "2,1"][:seats])
    assert [scene.where(seat) for seat in scene.roles] == ["1,0", "0,1", "2,1"][:seats]
    assert scene.hps == [10] * seats
    assert scene.faces(1) != roll(4)


@rule("combat.reroll")
def test_the_first_resolve_rerolls_every_failed_die_and_later_ones_a_single_die():
    scene = fight("attack attack", [5, 1, 1, 1], 4, [2, 2, 2], [3], [3], has={1: "resolve " * 4})
    assert (scene.answer("reroll").faces(1), scene.has(1)["resolve"]) == ([2, 2, 2, 5], 3)
    assert (scene.answer("reroll").faces(1), scene.has(1)["resolve"]) == ([2, 2, 3, 5], 2)
    assert len(failed_dice(scene, "reroll:")) == 3


@rule("combat.reroll")
def test_one_die_may_be_rerolled_again_and_again():
    scene = fight("attack attack", 0, 4, [2, 2, 2, 2], [3], [4], has={1: "resolve " * 3}).answer("reroll")
    die = scene.option("reroll:")
    assert scene.answer(die, die).faces(1) == [2, 2, 2, 4]


@rule("combat.reroll")
def test_failed_dice_may_be_left_out_of_the_first_reroll():
    scene = fight("attack attack", [5, 1, 1, 1], 4, [2, 2, 2], has={1: "resolve"})
    assert len(failed_dice(scene, "toggle:")) == 3
    assert scene.pick("toggle:").answer("reroll").faces(1) == [1, 2, 2, 5]


@rule("combat.reroll")
def test_each_turn_has_its_own_first_resolve():
    scene = fight("attack attack", 0, 4, [2] * 4, has={1: "resolve"}, cards=[]).answer("reroll").finish_turn()
    scene.dice(roll(4), roll(0), [3] * 4).turn("attack", "attack")
    assert scene.answer("reroll").faces(1) == [3] * 4


@rule("combat.reroll-order")
@pytest.mark.parametrize(
    ("first", "rolls", "order"),
    [("1", (2, 1), [2, 1]), ("1", (1, 2), [1, 2]), ("1", (1, 1), [1, 2]), ("2", (1, 1), [2, 1])],
)
def test_fewer_successes_decides_first_and_initiative_breaks_ties(first, rolls, order):
    scene = fight("attack attack", *rolls, first=first, has={1: "resolve", 2: "resolve"})
    for seat in order:
        assert scene.asked == ("reroll", seat)
        scene.answer("accept")
    assert scene.asked[0] == OVER


@rule("combat.reroll-order")
def test_a_crowd_is_offered_rerolls_from_the_fewest_successes_up():
    scene = fight("attack attack attack", 2, 3, 1, has=dict.fromkeys((1, 2, 3), "resolve"))
    for seat in (3, 1, 2):
        assert scene.asked == ("reroll", seat)
        scene.answer("accept")
    assert scene.asked[0] == OVER


@rule("example.rerolls", "combat.reroll-order")
def test_rerolls_go_back_and_forth_until_four_beats_three():
    scene = fight("attack attack", 2, 1, [6, 6, 1], [6, 1], [6], has={1: "resolve", 2: "resolve resolve"})
    for seat, option in [(2, "reroll"), (2, "accept"), (1, "reroll"), (2, "reroll")]:
        assert scene.asked == ("reroll", seat)
        scene.answer(option)
    assert (scene.faces(1), scene.faces(2), scene.hps) == ([1, 6, 6, 6], roll(4), [8, 10])
    assert (scene.has(1), scene.has(2)) == ({"resolve": 2}, {})


@rule("combat.resolve-gain")
def test_each_point_of_damage_taken_pays_a_resolve():
    scene = fight("attack attack", 4, 0, has={1: "shotgun shell", 2: "resolve " * 9}).answer("shotgun", "accept")
    assert (scene.has(1)["resolve"], scene.has(2)["resolve"]) == (0, 14)


@rule("item.vest")
def test_a_vest_must_stop_a_whole_hit_and_is_discarded():
    scene = fight("attack attack", 4, 0, has={1: "shotgun shell", 2: "vest"}).answer("shotgun")
    assert (scene.hps, scene.has(2), scene.asked[0]) == ([10, 10], {}, OVER)


@rule("item.vest")
@pytest.mark.parametrize(("first", "rolls", "hp"), [("1", (3, 3, 0), 9), ("2", (3, 0, 3), 8)])
def test_a_vest_stops_only_the_first_hit_by_initiative(first, rolls, hp):
    scene = fight("attack attack attack", *rolls, first=first, has={1: "fireaxe", 3: "vest"}).answer("fireaxe")
    assert (scene.hp(3), scene.has(3)["vest"]) == (hp, 0)


@rule("item.vest")
def test_a_vest_is_spent_even_on_a_single_point():
    scene = fight("attack attack", 2, 2, has={1: "vest"})
    assert (scene.hps, scene.has(1)) == ([10, 9], {})


@rule("item.vest")
def test_a_vest_stops_the_killer():
    scene = fight("attack", 0, roll(3, 3), killer=True, has={1: "vest"})
    assert (scene.hp(1), scene.has(1)) == (10, {})


@rule("item.vest")
def test_a_vest_is_kept_by_a_winner_and_is_no_help_outside_combat():
    assert fight("attack attack", 4, 0, has={1: "vest"}).has(1) == {"vest": 1}
    scene = Scene(has={1: "vest"}, rewards="damage damage damage", cards=PAUSE).turn("search").answer(1)
    assert (scene.hp(1), scene.has(1)["vest"]) == (7, 1)


@rule("panic.combat")
@pytest.mark.parametrize(("again", "hps"), [(1, [9, 9]), (5, [10, 8])])
def test_panic_rerolls_exactly_one_success(again, hps):
    assert fight("attack attack", 3, 2, [again, 1, 1], has={1: "panic"}).hps == hps


@rule("panic.combat")
def test_panic_strikes_after_accepting_and_cannot_be_answered():
    scene = fight("attack attack", 2, 2, [1], has={1: "panic resolve"})
    assert scene.faces(1) == [1, 1, 6, 6]
    scene.answer("accept")
    assert (scene.faces(1), scene.hps, scene.asked[0]) == ([1, 1, 1, 6], [8, 10], OVER)


@rule("panic.combat")
def test_panic_rerolls_nothing_without_a_success():
    assert fight("attack attack", 0, 0, [6], has={1: "panic"}).hps == [9, 9]


@rule("escape.move")
def test_an_escaper_must_take_an_open_adjacent_room_before_the_next_action():
    scene = fight("escape attack", 4, 0, seats=3, locked=["1,0"])
    assert (scene.asked, scene.options, scene.where(3)) == (("flee", 1), AROUND - {"1,0"}, "0,3")


@rule("escape.move")
def test_fleeing_reveals_a_room_and_springs_its_trap():
    scene = fight("escape attack", 4, 0, rooms={"2,1": "room-13a"}, dark=["2,1"]).answer("2,1")
    assert (scene.where(1), scene.rooms["2,1"]["component"], scene.locked) == ("2,1", "room-13a", {"2,1"})


@rule("escape.order")
@pytest.mark.parametrize(("first", "order"), [("1", [1, 2]), ("2", [2, 1])])
def test_escapers_choose_by_initiative_and_may_meet_again(first, order):
    scene = fight("escape escape", first=first, cards=[])
    for seat in order:
        assert scene.asked == ("flee", seat)
        scene.answer("2,1")
    assert scene.finish_turn().options == {"attack", "escape"}


@rule("escape.dead", "death.body")
def test_someone_killed_while_fleeing_falls_in_the_fights_room():
    scene = fight("attack escape", 3, 0, hp={2: 2}, has={2: "knife key bullet"})
    assert (scene.alive(2), scene.where(2), scene.asked) == (False, HERE, ("lock", 2))
    assert [scene.has(2)[thing] for thing in ("knife", "key", "bullet")] == [1, 1, 1]
    assert scene.has(1) == {}


@rule("group.top-only")
def test_in_a_crowd_lower_attacks_and_escapes_do_nothing():
    scene = fight("attack attack escape", 4, 3, 3, has={2: "fireaxe"}).answer("fireaxe")
    assert (scene.hps, scene.where(3), scene.asked[0]) == ([10, 9, 9], HERE, OVER)


@rule("group.spread")
def test_a_top_attack_hits_two_for_one_less():
    assert fight("attack attack attack", 4, 3, 0, has={1: "fireaxe"}).answer("fireaxe").hps == [10, 7, 7]


@rule("group.spread", "group.top-only")
def test_the_killer_counts_as_one_of_the_crowd():
    scene = fight("attack escape", 4, 0, roll(3, 3), killer=True, has={1: "fireaxe"}).answer("fireaxe")
    assert (scene.hps, scene.hp("killer"), scene.asked[0]) == ([10, 7], 7, OVER)


@rule("example.spread", "group.spread")
def test_a_fireaxe_deals_two_to_each_of_three():
    assert fight("attack " * 4, 4, 3, 2, 1, has={1: "fireaxe"}).answer("fireaxe").hps == [10, 8, 8, 8]


@rule("group.tied-attacks")
def test_tied_top_attacks_lose_one_more_and_hit_each_other_too():
    scene = fight("attack attack attack", 3, 3, 1, has={1: "shotgun shell", 2: "fireaxe"})
    assert scene.answer("shotgun", "fireaxe").hps == [8, 7, 5]


@rule("group.minimum")
@pytest.mark.parametrize(("rolls", "hps"), [((4, 0, 0, 0), [10, 9, 9, 9]), ((4, 4, 0, 0), [9, 9, 8, 8])])
def test_every_hit_deals_at_least_one(rolls, hps):
    assert fight("attack " * 4, *rolls).hps == hps


@rule("group.escape-top")
@pytest.mark.parametrize(("second", "fleeing"), [(3, [1, 2]), (2, [1])])
def test_when_only_escapes_are_on_top_they_flee_and_nobody_is_hurt(second, fleeing):
    scene = fight("escape escape attack", 3, second, 2)
    for seat in fleeing:
        assert scene.asked == ("flee", seat)
        scene.answer("1,0")
    assert (scene.hps, scene.asked[0]) == ([10, 10, 10], OVER)


@rule("group.mixed-tie")
def test_an_escape_level_with_the_top_attack_takes_one_and_stays():
    scene = fight("attack escape attack", 3, 3, 0, has={1: "fireaxe"}).answer("fireaxe")
    assert (scene.hps, scene.where(2), scene.asked[0]) == ([10, 9, 7], HERE, OVER)


@rule("group.mixed-tie")
def test_a_level_escaper_takes_one_from_each_top_attack():
    assert fight("attack escape attack", 3, 3, 3, has={1: "fireaxe"}).answer("fireaxe").hps == [9, 8, 8]


@rule("example.three-way")
def test_a_pistol_and_bare_hands_tie_above_an_escape():
    scene = fight("attack attack escape", 3, 3, 2, has={1: "pistol bullet bullet"}).answer("pistol")
    assert (scene.hps, scene.has(1)["bullet"], scene.where(3), scene.asked[0]) == ([9, 8, 7], 1, HERE, OVER)
