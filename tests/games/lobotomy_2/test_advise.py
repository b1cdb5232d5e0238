import pytest

import dreadtable
from tests.games.lobotomy_2.scene import (
    Scene,
    green,
)

rule = pytest.mark.rule


def advised(*position, **more):
    return Scene(*position, mode="advise", **more)


def insist(scene, option):
    assert scene.forbids(option)
    return scene.answer(option, anyway=True)


@rule("move.one-monster")
def test_enforce_allows_nothing_anyway():
    scene = Scene("", "porter:A")
    with pytest.raises(dreadtable.Refused) as refusal:
        scene.answer(scene.move("B"), anyway=True)
    assert (refusal.value.rule, scene.where(1)) == ("move.one-monster", "A")


@rule("move.one-monster", "move.two-monsters")
@pytest.mark.parametrize("monsters", ["porter:A", "dummy:A*2"])
def test_a_held_character_can_walk_off_anyway_for_the_usual_mp(monsters):
    scene = advised("", monsters)
    assert (insist(scene, scene.move("B")).where(1), scene.ap, scene.mp) == ("B", 2, 1)


@rule("move.action")
def test_a_walk_that_is_too_long_takes_all_the_ap_there_is():
    scene = advised("equipment-levers")
    assert (insist(scene, scene.move("J")).where(1), scene.ap) == ("J", 0)


@rule("attack.action", "sight.required")
@pytest.mark.parametrize("space", ["D", "G"], ids=["range", "sight"])
def test_a_monster_out_of_reach_can_be_attacked_anyway_for_an_ap(space):
    scene = advised("weapon-scroll", f"dummy:{space}").dice(green("SS"))
    assert (insist(scene, scene.blow("dummy#1", "scroll")).wounds("dummy#1"), scene.ap) == (2, 2)


@rule("ability.cooldown")
def test_a_cooling_card_can_be_used_anyway_for_its_ap_and_cooldown():
    scene = insist(advised("anxiety-retreat", on={"anxiety-retreat": "cooldown"}), "use:anxiety-retreat:0")
    assert (scene.junk(), scene.ap) == (1, 2) and scene.tokens("anxiety-retreat")["cooldown"] >= 4


@rule("innate.cost")
def test_an_innate_that_is_too_dear_takes_what_insanity_there_is():
    scene = insist(advised("insanity", character_1="max"), "use:character-max:0")
    assert (scene.junk(), scene.insanity(), scene.ap) == (1, 0, 3)


@rule("action.loot")
def test_a_second_loot_costs_another_ap():
    scene = insist(advised().answer("loot"), "loot")
    assert (scene.junk(), scene.ap) == (2, 1)


@rule("upgrade.attribute")
def test_an_attribute_can_go_past_3_anyway_for_six_insanity():
    scene = insist(advised("insanity*6").answer("improve"), "attribute:dexterity")
    assert (scene.tokens(1)["+dexterity"], scene.insanity()) == (1, 0)


@rule("monster.path")
def test_a_monster_can_be_sent_elsewhere_anyway():
    scene = advised("", "trooper:O", at="L").finish_round()
    assert insist(scene, scene.space("F")).where("trooper#1") == "F"
