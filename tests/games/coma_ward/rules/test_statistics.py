"""Your Character Statistics."""

import pytest

from tests.games.coma_ward.scene import SHIPPED, roll, scene, start


@pytest.mark.rule("stat.body")
@pytest.mark.parametrize(("health", "strength", "dexterity"), [(5, 3, 4), (4, 2, 3), (3, 2, 2), (1, 1, 1)])
def test_health_sets_strength_and_dexterity(health, strength, dexterity):
    table = scene(health=f"{health},{health}").do("attack:2 dodge", *roll(0, strength + dexterity + 2))
    assert (table.rolled, table.defence) == (strength, dexterity + 2)


@pytest.mark.rule("stat.focus", "check.pool", "example.pool")
@pytest.mark.parametrize(("terror", "focus"), [(0, 8), (3, 5), (6, 3), (10, 1)])
def test_terror_sets_the_focus_dice(terror, focus):
    assert scene(terror=terror).do("rummage", *roll(0, 9)).rolled == focus


@pytest.mark.rule("stat.focus")
def test_the_shipped_mat_worsens_with_terror_and_wounds():
    def rolled(answer, **how):
        return start(pack=SHIPPED, quirks="off").arrange(**how).do(answer, *roll(0, 12)).rolled

    assert rolled("rummage", terror=0) > rolled("rummage", terror=5) > rolled("rummage", terror=10)
    assert rolled("attack:2", health=5) > rolled("attack:2", health=1)


@pytest.mark.rule("stat.health-cap")
@pytest.mark.parametrize(("before", "after"), [(2, 4), (4, 5)])
def test_healing_stops_at_five(before, after):
    assert scene(items="apple", health=before).do("use:apple").health() == after


@pytest.mark.rule("stat.terror-floor")
def test_calming_stops_at_nought():
    table = scene(items="tea", terror=1, health=4).do("use:tea")
    assert (table.terror(), table.health()) == (0, 4)


@pytest.mark.rule("stat.terror-overflow")
@pytest.mark.parametrize(("terror", "health"), [(7, 5), (8, 4), (10, 2)])
def test_each_terror_past_ten_costs_a_health(terror, health):
    table = scene(items="chilli", terror=terror).do("use:chilli")
    assert (table.terror(), table.health()) == (10, health)


@pytest.mark.rule("stat.terror-overflow")
def test_isolation_can_frighten_to_death():
    table = scene("b-h1", terror=10, health=1).do("end")
    assert (table.health(), table.at(), table.asked) == (0, None, ("turn", 2))
