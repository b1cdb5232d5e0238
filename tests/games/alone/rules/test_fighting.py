"""Fights, health, experience and Abilities."""

import pytest

from tests.games.alone.scene import HERO, HIT, MISS, SPECIAL, WAIT, scene

rule = pytest.mark.rule
ABILITIES = ("courage", "cold-blood", "acute-sight", "precision", "dexterity")
HARMLESS = [MISS] * 4


@rule("fight.roll")
def test_a_fight_rolls_two_dice_at_one_creature_in_the_own_sector():
    table = scene(lay="worm@1C3 cultist@1C3 spores@1D3").play("explore:east", *[MISS] * 5)
    assert table.offered("fight") == {"worm", "cultist"}
    table.play("fight:worm", HIT, HIT, HIT, HIT, MISS, MISS, MISS)
    assert (table.wounded("worm"), table.wounded("cultist"), table.life) == ([True], [False], 10)


@rule("fight.roll")
def test_no_fight_without_a_creature():
    assert not scene().offered("fight")


@rule("dice.special", "dice.light", "example.spores")
@pytest.mark.parametrize(("lay", "left"), [("", [True]), ("lit@1C3", []), ("danger@1C3", [True])])
def test_the_heros_special_hits_only_in_light(lay, left):
    assert scene(lay=f"spores@1C3 {lay}").play("fight:spores", HIT, SPECIAL, *HARMLESS).wounded("spores") == left


@rule("dice.light")
@pytest.mark.parametrize(("lit", "wounded"), [("1C3", True), ("1D3", False)])
def test_it_is_the_heros_light_that_counts_at_range(lit, wounded):
    table = scene(lay=f"worm@1D3 lit@{lit}", items="rifle").play("explore:east")
    assert table.play("use:rifle:1", SPECIAL, SPECIAL).wounded("worm") == [wounded]


@rule("dice.special", "evil.danger-dice")
@pytest.mark.parametrize(("lay", "life"), [("", 12), ("lit@1C3", 12), ("danger@1D3", 12), ("danger@1C3", 10)])
def test_evils_special_hits_only_with_danger(lay, life):
    assert scene(lay=f"cultist@1C3 {lay}").play(WAIT, SPECIAL, SPECIAL).life == life


@rule("fight.wound", "fight.kill")
@pytest.mark.parametrize(
    ("creature", "hits", "left"),
    [
        ("parasite", 1, [False]),
        ("parasite", 2, [True]),
        ("parasite", 3, []),
        ("parasite!", 0, [True]),
        ("parasite!", 1, []),
        ("worm!", 1, [True]),
    ],
)
def test_thresholds(creature, hits, left):
    table = scene(lay=f"{creature}@1C3", items="bullets-a")
    table.play("use:bullets-a:1", *[HIT] * hits, *HARMLESS)
    assert table.wounded(creature.rstrip("!")) == left


@rule("fight.no-carry")
def test_damage_does_not_add_up_even_within_a_turn():
    table = scene(lay="worm@1C3").do("bullet-time fight:worm", HIT, MISS).play("fight:worm", HIT, *HARMLESS)
    assert table.wounded("worm") == [False]


@rule("evil.wounds")
def test_the_hero_sees_whether_a_revealed_creature_is_wounded():
    table = scene(lay="worm!@1D3 spores@1D3").play("explore:east")
    figures = {piece["component"]: piece["up"] for piece in table.pieces(table.labyrinth["1D3"]["id"], HERO)}
    assert figures == {"creature-worm": False, "creature-spores": True}


@rule("health.damage")
def test_each_kind_of_damage_lowers_its_own_track():
    table = scene(hand="maul sting")
    assert table.play(f"{WAIT} play:maul").health == (10, 12)
    assert table.play(f"{WAIT} play:sting").health == (10, 11)


@rule("health.overflow")
def test_damage_past_zero_lowers_the_other_track():
    assert scene(hand="maul", life=1).play(f"{WAIT} play:maul").health == (0, 11)
    assert scene(hand="sting", control=0).play(f"{WAIT} play:sting").health == (11, 0)


@rule("health.overflow", "example.overflow")
def test_overflowing_damage_keeps_its_kind():
    table = scene(lay="cultist@1C3", hand="gash dread", items="patch tape", life=0).do(WAIT, HIT, HIT)
    offers = set()
    while table.kind != "act":
        offers |= table.offered("play") | table.offered("use")
        table.routine("act")
    assert (offers, table.health) == ({"gash", "patch:1"}, (0, 10))


@rule("health.cap", "example.recover")
def test_a_track_at_the_cap_does_not_heal():
    table = scene(life=0, control=4, marker=1)
    assert table.refusal("recover:control") == "health.cap"
    assert table.do("recover:life").health == (1, 4)


@rule("health.cap")
def test_a_track_above_the_cap_neither_heals_nor_drops():
    table = scene("1E1", life=9, control=3, marker=1, difficulty="easy").play("task:rescue rescue:bob")
    assert table.health == (9, 6)
    assert table.end_round().health == (9, 6)


@rule("xp.kill")
@pytest.mark.parametrize(
    ("creature", "ability"), list(zip(("spores", "parasite", "cultist", "hybrid", "worm"), ABILITIES, strict=True))
)
def test_a_kill_teaches_its_types_ability(creature, ability):
    table = scene(lay=f"{creature}!@1C3").play(f"fight:{creature}", HIT, HIT)
    assert {name: table.xp(name) for name in ABILITIES if table.xp(name)} == {ability: 1}


@rule("xp.kill")
def test_a_wound_teaches_nothing_and_a_card_may():
    table = scene(lay="spores@1C3", items="manual").play("fight:spores", HIT, *HARMLESS)
    assert table.xp("courage") == 0
    assert table.play("use:manual:1 precision", *HARMLESS).xp("precision") == 1


@rule("xp.kill")
def test_an_unrevealed_creature_cannot_be_killed_for_experience():
    table = scene(lay="spores@1D3", items="acid")
    assert "use:acid:1" not in table.options
    assert table.play("explore:east").play("use:acid:1").xp("courage") == 1


@rule("xp.unlock")
def test_the_second_point_unlocks_and_there_is_no_third():
    table = scene(lay="cultist!@1C3 cultist!@1D3", xp="acute-sight")
    assert len(table.play("scavenge", MISS, MISS).items) == 1
    table.play("fight:cultist", HIT, HIT).play("move:east", MISS, MISS).play("fight:cultist", HIT, HIT)
    assert (table.where("cultist"), table.xp("acute-sight")) == ([], 2)
    assert len(table.play("scavenge").items) == 3


@rule("xp.boss", "example.boss")
def test_a_boss_teaches_two_different_abilities():
    table = scene(lay="matriarch@1C3", xp="courage precision").do("fight:matriarch", HIT, HIT).do("cold-blood")
    assert "cold-blood" not in table.options
    table.do("precision")
    assert (table.kind, [table.xp(name) for name in ABILITIES]) == ("act", [1, 1, 0, 2, 0])


@rule("ability.courage")
@pytest.mark.parametrize(
    ("xp", "lay", "die", "control"),
    [(2, "", MISS, 11), (2, "", HIT, 10), (2, "", SPECIAL, 11), (2, "danger@1D3", SPECIAL, 10), (1, "", MISS, 10)],
)
def test_courage(xp, lay, die, control):
    assert scene(lay=f"worm@1D3 {lay}", xp="courage " * xp).play("move:east", die, *HARMLESS).control == control


@rule("ability.courage")
def test_courage_is_no_help_against_a_card():
    assert scene(hand="sting", xp="courage courage").play(f"{WAIT} play:sting", MISS).control == 11


@rule("ability.cold-blood")
def test_cold_blood_counts_from_the_next_refill():
    table = scene(lay="parasite!@1C3", xp="cold-blood").play("fight:parasite", HIT, HIT)
    assert table.adrenaline == 3
    assert table.end_round().adrenaline == 4
    assert scene(xp="cold-blood cold-blood", life=2, turn=8).play(WAIT).adrenaline == 6


@rule("ability.acute-sight")
def test_acute_sight_draws_one_more():
    assert len(scene(xp="acute-sight acute-sight").play("scavenge").items) == 2
    assert len(scene("1C2", xp="acute-sight acute-sight").play("scavenge:room").items) == 4


@rule("ability.precision")
@pytest.mark.parametrize(
    ("xp", "dice", "wounded"),
    [(2, (HIT, MISS, HIT), True), (2, (MISS, MISS, HIT, HIT), False), (1, (HIT, MISS, HIT), False)],
)
def test_precision_rerolls_one_miss_once(xp, dice, wounded):
    assert scene(lay="worm@1C3", xp="precision " * xp).play("fight:worm", *dice).wounded("worm") == [wounded]


@rule("ability.precision")
def test_precision_applies_to_an_items_fight():
    table = scene(lay="parasite@1C3", items="bullets-a", xp="precision precision")
    assert table.play("use:bullets-a:1", HIT, HIT, SPECIAL, HIT).where("parasite") == []


@rule("ability.dexterity")
@pytest.mark.parametrize(("xp", "again", "life"), [(2, MISS, 11), (2, HIT, 10), (1, MISS, 10)])
def test_dexterity_rerolls_one_hit_once(xp, again, life):
    assert scene(lay="cultist@1C3", xp="dexterity " * xp).play(WAIT, HIT, HIT, again, MISS).life == life


@rule("ability.dexterity")
def test_dexterity_serves_against_each_attack_and_a_parting_blow():
    table = scene(lay="cultist@1C3 cultist@1C3", xp="dexterity dexterity")
    assert table.play(WAIT, HIT, HIT, MISS, HIT, HIT, MISS).life == 10
    assert table.play("move:east", HIT, HIT, MISS, MISS).life == 9


@pytest.mark.parametrize(("answer", "life", "items"), [("ability", 11, 2), ("done", 10, 1)])
def test_the_switch_that_asks_before_an_ability(answer, life, items):
    table = scene(lay="cultist@1C3", xp="dexterity dexterity acute-sight acute-sight", abilities="ask")
    table.do("scavenge", HIT, HIT, MISS)
    assert table.kind == "rummage"
    table.do(answer).until("respond").play(answer)
    assert (table.life, len(table.items)) == (life, items)


@rule("evil.attack")
@pytest.mark.parametrize(("lay", "life"), [("", 7), ("lit@1C3", 11)])
def test_every_creature_with_the_hero_attacks_without_a_card(lay, life):
    assert scene(lay=f"worm@1C3 parasite@1C3 spores@1D3 {lay}").play(WAIT, *[HIT] * 8).health == (life, 12)


@rule("evil.attack")
def test_evil_orders_separate_attacks():
    table = scene(lay="worm@1C3 parasite@1C3").do(WAIT, *[HIT] * 5)
    assert (table.kind, table.prompt["seat"], table.options) == ("attacks", 2, {"worm", "parasite"})
    assert table.play("parasite").dice_rolled == 3


@rule("evil.attack")
def test_the_switch_that_pools_attacks():
    table = scene(lay="worm@1C3 parasite@1C3", attacks="pooled").do(WAIT, *[HIT] * 5)
    assert (table.kind, table.dice_rolled, table.life) == ("act", 5, 7)


@rule("evil.win")
def test_evil_wins_only_when_both_tracks_are_empty():
    table = scene(hand="maul sting", life=2, control=1, seats=3).play(f"{WAIT} play:maul")
    assert (table.health, table.ending) == ((0, 1), None)
    table.do(f"{WAIT} play:sting")
    assert (table.prompt, table.ending, table.view()["outcome"]["winners"]) == (None, ("defeated", "evil"), [2, 3])


@rule("evil.win")
def test_evil_does_not_win_on_time():
    table = scene(marker=0, turn=8).play(WAIT)
    assert (table.kind, table.reading("round"), table.turns) == ("act", 0, 8)


@rule("xp.kill")
def test_a_creature_that_dies_unrevealed_gives_no_experience():
    table = scene(lay="spores@1D3", hand="parry", items="rifle", mode="advise").play("explore:east")
    table.do("use:rifle:1", HIT, HIT)
    while "play:parry" not in table.options:
        table.routine("play:parry")
    table.lay("hero@1A5").edit("move", piece=table.labyrinth["1D3"]["id"], to="box").rest()
    assert (table.where("spores"), table.xp("courage")) == ([], 0)
