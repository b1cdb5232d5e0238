"""Our rules for Enemies."""

import pytest

from tests.games.coma_ward.scene import phenomenon, roll
from tests.games.coma_ward.ward import Ward

MATRON = "envelope-4-matron"


def hunted(matron, at, **how):
    """The last turn of a round, with an Enemy of 3 Moves, 3 dice and Damage 2."""
    table = phenomenon(4).do("end").mode("sandbox")
    return table.edit("move", piece=MATRON, to=f"space-{matron}").arrange(at, **how)


def test_an_enemy_waits_for_the_rounds_end_and_seeks_the_nearest():
    table = phenomenon(4).mode("sandbox").edit("move", piece=MATRON, to="space-2-h1").arrange("3-elevator,b-h3")
    assert table.do("end").where(MATRON) == ["2-h1"]
    assert table.do("end").where(MATRON) == ["b-stairs"]


def test_an_enemy_takes_the_earlier_in_turn_order_of_two_as_near():
    table = hunted("2-h3", "2-h1,2-h5").do("end", *roll(0, 3))
    assert (table.where(MATRON), table.asked) == (["2-h5"], ("respond", 2))


def test_an_enemy_neither_rides_nor_reveals():
    table = hunted("2-elevator", "3-elevator,3-h6").do("end")
    assert table.where(MATRON) == ["2-h4"]
    assert not [piece for piece in table.view()["pieces"] if piece["spot"] == "room"]


@pytest.mark.parametrize(("items", "hits", "health"), [("", 2, 3), ("vest", 2, 4), ("", 1, 5)])
def test_an_enemy_attacks_with_its_own_dice_and_damage(items, hits, health):
    table = hunted("2-h3", "2-h1,b-h6", items=items).do("end dodge", *roll(hits, 3), *roll(1, 6))
    assert (table.rolled, table.health(1), table.asked) == (3, health, ("turn", 2))


@pytest.mark.rule("combat.target")
@pytest.mark.parametrize(("items", "pool", "hits", "damage"), [("", 3, 1, 0), ("", 3, 2, 1), ("broom", 7, 2, None)])
def test_an_enemy_is_hurt_by_beating_its_fixed_defence(items, pool, hits, damage):
    table = phenomenon(6, terror="5,3").arrange(",b-n2", f",{items}").do("attack:shadow", *roll(hits, pool))
    wounds = [table.count(shadow["id"]) for _, shadow in table.located("shadow")]
    assert (table.defence, wounds) == (0, [] if damage is None else [damage])


def test_there_are_only_six_shadowy_figures():
    ward = Ward(13)
    for _ in range(6):
        ward.supply("shadow", "b-h6")
    assert len(ward.end_round().pieces("shadow")) == 6
