"""Scavenging, Items and Companions."""

import pytest

from dreadtable.games.alone.pack.content import Effect
from tests.games.alone.changed_packs import with_changes, with_reaction
from tests.games.alone.scene import HIT, MISS, WAIT, scene

rule = pytest.mark.rule


def stacked(table, item):
    """Puts an Item on top of the deck."""
    return table.mode("advise").edit("move", piece=f"item-{item}", to="deck:items").mode("enforce")


@rule("scavenge.draw", "item.charges")
@pytest.mark.parametrize(("item", "charges"), [("rifle", 3), ("clock", 2)])
def test_scavenging_draws_the_top_item_with_its_charges(item, charges):
    table = stacked(scene(), item).play("scavenge")
    assert (table.items, table.charges(item), table.turns) == ([item], charges, 7)


@rule("scavenge.draw")
def test_an_empty_item_deck_is_made_up_from_the_discards():
    table = scene(mode="advise")
    table.edit("draw", place="deck:items", to="discard:items", count=table.count("deck:items"))
    assert len(table.play("scavenge").items) == 1


@rule("scavenge.room", "example.scavenge")
def test_a_room_yields_three_once_a_game():
    table = scene("2C2").play("scavenge:room")
    assert (len(table.items), table.where("scavenged")) == (3, ["2C2"])
    assert table.end_round().refusal("scavenge:room") == "scavenge.room"
    assert len(table.play("scavenge").items) == 4


@rule("scavenge.room")
def test_the_room_bonus_is_optional_and_only_for_rooms():
    table = scene()
    assert table.refusal("scavenge:room") == "scavenge.room"
    assert len(table.play("move:north").play("scavenge").items) == 1
    assert len(table.play("scavenge:room").items) == 4


@rule("item.limit")
def test_the_hero_discards_down_to_six_after_drawing():
    table = scene("1C2", items="rifle acid boots lamp patch").do("scavenge:room")
    assert len(table.offered("discard")) == len(table.options) == 8
    table.do("discard:rifle discard:acid")
    assert table.kind != "trim"
    assert (len(table.items), table.count("discard:items"), table.charges("rifle")) == (6, 2, 0)


@rule("item.upgrade-when")
def test_any_number_of_upgrades_follow_a_scavenge_new_items_included():
    table = stacked(scene(items="boots acid"), "lamp")
    assert not table.offered("upgrade")
    table.play("scavenge upgrade:lamp from:boots upgrade:boots from:acid")
    assert [table.names(f"item-{item}").count("upgrade") for item in ("lamp", "boots")] == [1, 1]
    assert (table.charges("lamp"), table.charges("boots"), table.charges("acid"), table.turns) == (3, 2, 2, 7)


@rule("item.upgrade")
def test_no_item_is_both_offered_and_refused_an_upgrade():
    table = stacked(scene(items="lamp boots*1 brace acid"), "rifle").do("scavenge")
    offered, refused = ({each["id"] for each in table.prompt[key]} for key in ("options", "forbidden"))
    assert "upgrade:item-lamp" in offered
    assert not offered & refused


@rule("item.upgrade")
def test_an_upgrade_takes_a_charge_from_another_item_of_the_needed_matrix():
    table = stacked(scene(items="lamp boots*1 brace acid"), "rifle").do("scavenge upgrade:lamp")
    assert table.offered("from") == {"boots", "brace", "rifle"}
    table.do("from:boots")
    assert "boots" not in table.items
    assert "lamp" not in table.offered("upgrade")
    assert table.rest().offered("use:lamp") == {"2"}
    assert len(table.do("use:lamp:2").lit) == 5


@rule("item.upgrade")
def test_an_item_is_not_its_own_component():
    table = stacked(scene(items="brace"), "acid").do("scavenge")
    assert not table.offered("upgrade")


@rule("item.empty")
@pytest.mark.parametrize(("upgrade", "items"), [("permanent", []), ("spendable", ["boots"])])
def test_the_switch_that_lets_an_upgrade_token_be_spent(upgrade, items):
    table = scene(items="boots+*1", upgrade=upgrade).play("use:boots:2 move:east move:east")
    assert table.items == items
    if items:
        (use,) = table.offered("use:boots")
        assert (table.play(f"use:boots:{use} move:west move:west").items, table.at) == ([], "1C3")


@rule("item.action")
def test_an_action_item_costs_a_charge_and_replaces_the_action():
    table = scene(items="whistle").do("use:whistle:1")
    assert (table.kind, table.charges("whistle"), table.turns, table.adrenaline) == ("act", 2, 7, 4)


@rule("item.passive", "item.once")
def test_a_passive_item_answers_its_trigger_once_for_a_charge():
    table = scene(lay="worm@1C3", items="patch tape")
    assert not table.offered("use:patch")
    assert table.do(WAIT, HIT, HIT, HIT).options == {"use:patch:1", "done"}
    table.do("use:patch:1")
    assert (table.kind, table.life, table.charges("patch"), table.turns) == ("act", 10, 2, 7)


@rule("item.passive")
def test_a_passive_item_may_be_declined():
    table = scene(lay="worm@1C3", items="patch").play(f"{WAIT} done", HIT, HIT, HIT)
    assert (table.life, table.charges("patch")) == (9, 3)


@rule("item.once")
def test_an_item_serves_once_in_each_action_of_bullet_time():
    table = scene(lay="worm@1C3 lit@1C3", items="brace").do("bullet-time fight:worm use:brace:1", *[MISS] * 6)
    assert (table.kind, table.dice_rolled) == ("act", 3)
    assert table.play("fight:worm use:brace:1").charges("brace") == 1


@rule("item.once")
def test_an_item_serves_against_only_one_of_the_attacks_that_follow_an_action():
    table = scene(lay="cultist@1C3 cultist@1C3", items="patch").do(f"{WAIT} use:patch:1", *[HIT] * 4)
    assert (table.kind, table.life, table.charges("patch")) == ("act", 9, 2)


@rule("item.once")
def test_a_use_that_costs_two_charges_needs_both():
    assert scene(lay="worm@1C3", items="bullets-a*1").offered("use:bullets-a") == {"1"}


@rule("item.empty")
def test_the_last_charge_discards_the_item_at_once_and_still_works():
    table = scene(items="boots*1").do("use:boots:1")
    assert (table.items, table.count("discard:items")) == ([], 1)
    assert table.play("move:east move:east").at == "1E3"


@rule("companion.gain")
def test_a_reward_brings_another_character_with_six_charges():
    table = scene("1E1").do("task:rescue")
    assert table.offered("rescue") == {"bob", "cat", "dan"}
    assert (table.play("rescue:cat").names("companion"), table.companion) == (["cat"], 6)


@rule("companion.ability")
def test_a_companions_ability_costs_a_charge_at_its_moment():
    table = scene(lay="worm@1C3 lit@1C3", companion=6)
    assert "use:companion" not in table.options
    table.play("fight:worm use:companion", HIT, MISS, HIT)
    assert (table.companion, table.wounded("worm")) == (5, [True])


@rule("companion.sacrifice")
def test_a_sacrifice_discards_the_companion_and_costs_no_turn():
    table = scene(companion=4).do("sacrifice")
    assert (table.companion, table.adrenaline, table.turns) == (None, 5, 8)
    assert "sacrifice" not in table.play(WAIT).options


@rule("companion.sacrifice")
def test_no_sacrifice_once_the_turn_is_under_way():
    assert "sacrifice" not in scene(companion=4).play(f"bullet-time {WAIT}").options


@rule("companion.damage")
@pytest.mark.parametrize(("target", "life", "charges"), [("hero", 9, 6), ("companion", 12, 3)])
def test_evil_sends_a_whole_packet_to_one_or_the_other(target, life, charges):
    table = scene(lay="worm@1C3", companion=6).do(WAIT, HIT, HIT, HIT)
    assert (table.kind, table.prompt["seat"]) == ("land", 2)
    assert (table.play(target).life, table.companion) == (life, charges)


@rule("companion.damage")
def test_fright_may_fall_on_the_companion():
    table = scene(lay="worm@1D3 lit@1D3", companion=6).play("move:east companion")
    assert (table.control, table.companion) == (12, 4)


@rule("companion.empty", "companion.damage")
@pytest.mark.parametrize(("excess", "life"), [("lost", 12), ("hero", 10)])
def test_the_switch_for_damage_beyond_a_companions_last_charge(excess, life):
    table = scene(lay="worm@1C3", companion=1, excess=excess).play(f"{WAIT} companion", HIT, HIT, HIT)
    assert (table.companion, table.life) == (None, life)


@rule("companion.empty")
def test_a_companion_leaves_on_spending_the_last_charge():
    table = scene(lay="worm@1C3 lit@1C3", companion=1).play("fight:worm use:companion", HIT, MISS, HIT)
    assert (table.companion, table.wounded("worm")) == (None, [True])


@rule("item.action", "door.unblock")
def test_an_items_move_cannot_unblock_a_door():
    assert scene(lay="block@1C2:south", items="boots").do("use:boots:1").options == {
        "move:east",
        "move:south",
        "move:west",
    }


@rule("item.upgrade")
def test_an_item_cannot_give_a_charge_for_its_own_upgrade():
    table = scene(items="boots", pack=with_changes("items", "boots", component="mechanical"), mode="advise")
    table.edit("draw", place="deck:items", to="box", count=table.count("deck:items"))
    assert table.do("scavenge").kind == "act"


@rule("item.charges")
def test_a_reaction_spoils_only_the_scavenge_that_it_answers():
    pack = with_reaction(Effect("spoil"), moment="declared", triggers=("scavenge",))
    table = scene(hand="study", pack=pack).play("bullet-time scavenge play:study").play("scavenge")
    printed = {item.id: item.charges for item in pack.items}
    assert sorted(printed[item] - table.charges(item) for item in table.items) == [0, 1]
