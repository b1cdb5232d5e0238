import pytest

from tests.games.lobotomy_2.scene import (
    Scene,
    blue,
    put,
    section,
)

rule = pytest.mark.rule

TOPS = {"weapon": "weapon-axe", "equipment": "equipment-charm"}
SIX = "weapon-fire weapon-frost weapon-stun weapon-holy equipment-leash equipment-halo"


def searching(roll, locker=1, has="", **position):
    """Locker 1 sells a weapon for 2, equipment for 3 and a med for 2, and holds 1 junk."""
    scene = Scene(has, lockers={"A": locker}, tops=TOPS, **position)
    return scene.dice(blue(roll)).answer(scene.search)


def trade(scene, *pieces):
    return scene.answer("trade:2", *(f"toggle:{piece}" for piece in pieces), "done")


@rule("search.action", "char.attributes")
@pytest.mark.parametrize(("has", "dice"), [("", 4), ("-imagination", 3)])
def test_a_search_takes_an_ap_rolls_imagination_and_uses_the_locker_up(has, dice):
    scene = searching("- - - -", has=has)
    assert (scene.rolled("defence"), scene.ap, scene.standing("locker")) == ({"blue": dice}, 2, [])


@rule("search.action")
def test_a_search_can_be_repeated_but_only_in_the_locker_s_space():
    scene = Scene(lockers={"A": 1, "B": 2})
    far = next(piece for piece in scene.pieces("tile-wing") if piece["kind"] == "locker" and piece["spot"] == "B")
    assert scene.forbids(f"search:{far['key']}")
    scene.dice(blue("-") * 8).answer(scene.search).go("B").answer(scene.search)
    assert scene.standing("locker") == []


@rule("search.buy", "example.search")
@pytest.mark.parametrize(
    ("bought", "items", "meds"),
    [(["equipment"], ["equipment-charm", "weapon-axe"], 0), (["med"], ["weapon-axe"], 1), ([], ["weapon-axe"], 0)],
)
def test_six_successes_buy_any_two_different_things_and_need_not_be_spent(bought, items, meds):
    scene = searching("TT TT B B")
    assert scene.offered("buy:") == {"weapon", "equipment", "med"}
    assert scene.answer("buy:weapon").refuses("buy:weapon")
    scene.answer(*([f"buy:{ware}" for ware in bought] or ["done"]))
    assert (scene.kind, scene.items(), scene.meds(), scene.junk()) == ("turn", items, meds, 1)


@rule("search.buy")
def test_nothing_is_sold_that_is_too_dear_or_not_in_the_locker():
    assert searching("TT - - -").forbids("buy:equipment")
    scene = searching("TT TT TT TT", locker=3)
    assert scene.offered("buy:") == {"weapon"} and scene.refuses("buy:med")


@rule("search.junk", "example.search")
@pytest.mark.parametrize(("locker", "junk"), [(1, 1), (2, 0), (3, 2)])
def test_a_locker_s_junk_comes_even_with_no_successes(locker, junk):
    scene = searching("- - H H", locker)
    assert (scene.kind, scene.junk(), scene.items(), len(scene.pieces("bag:junk"))) == ("turn", junk, [], 36 - junk)


@rule("search.buy")
def test_an_empty_deck_takes_its_discards():
    names = ["weapon-" + weapon["id"] for weapon in section("cards", "weapons")]
    edits = [put(name, "discard:weapon") for name in names]
    scene = searching("TT - - -", edits=edits).answer("buy:weapon")
    assert (len(scene.items()), len(scene.pieces("deck:weapon")), scene.pieces("discard:weapon")) == (1, 16, [])


@rule("action.loot")
def test_looting_is_one_ap_for_one_junk_once_a_turn():
    scene = Scene().answer("loot")
    assert (scene.ap, scene.junk(), len(scene.pieces("bag:junk")), scene.forbids("loot")) == (2, 1, 35, True)
    assert scene.answer("end", "loot").junk(2) == 1
    assert scene.until_turn(1).answer("loot").junk() == 2


@rule("char.supplies")
def test_junk_and_meds_have_no_limit_but_an_empty_bag_gives_nothing():
    every = " ".join(f"junk-{kind}*6" for kind in ("glass", "wood", "rope", "paper", "pipe"))
    scene = searching("TT - - -", has=f"{every} junk-rock*5 med-green*6 med-red*4").answer("buy:med")
    assert (scene.kind, scene.junk(), scene.meds()) == ("turn", 36, 11)
    assert (scene if scene.refuses("loot") else scene.answer("loot")).junk() == 36


@rule("char.supplies")
def test_junk_and_meds_are_drawn_at_random():
    pouches = [searching("TT - - -", seed=seed).answer("buy:med").names("pouch:1") for seed in range(5)]
    for kind in ("junk", "med"):
        assert len({name for pouch in pouches for name in pouch if name.startswith(kind)}) > 1


@rule("trade.action")
def test_a_trade_is_free_goes_both_ways_and_is_once_a_turn():
    scene = Scene({1: "weapon-axe junk-wood equipment-straitjacket", 2: "equipment-charm med-red"}, at="A A A")
    trade(scene, "weapon-axe", "junk-wood#1", "equipment-straitjacket#1", "equipment-charm", "med-red#1").answer(
        "agree"
    )
    assert (scene.items(1), scene.names("pouch:1"), scene.ap) == (["equipment-charm"], ["med-red"], 3)
    assert (scene.items(2), scene.names("pouch:2")) == (["equipment-straitjacket", "weapon-axe"], ["junk-wood"])
    assert scene.forbids("trade:2") and scene.forbids("trade:3")
    assert "trade:1" in scene.answer("end").options


@rule("trade.action")
def test_a_trade_needs_the_other_player_s_consent():
    scene = trade(Scene({2: "weapon-axe"}, at="A A"), "weapon-axe")
    assert (scene.prompt["seat"], scene.options) == (2, {"agree", "cancel"})
    assert (scene.answer("cancel").items(1), scene.items(2)) == ([], ["weapon-axe"])


@rule("trade.action")
def test_a_trade_is_with_one_character_in_the_same_space():
    assert Scene("junk-wood", at="A B").forbids("trade:2")
    assert Scene({1: "junk-wood", 3: "weapon-axe"}, at="A A A").answer("trade:2").refuses("toggle:weapon-axe")


@rule("trade.action")
def test_a_carried_scenario_token_can_be_traded():
    scene = Scene(scenario="errands", at="C C").pick("goal:s1-ec4")
    assert trade(scene, "token-parcel").answer("agree").names("pouch:2") == ["token-parcel"]


@rule("trade.barred")
def test_wounds_insanity_conditions_and_disorders_cannot_be_traded():
    scene = Scene({1: "junk-wood wound insanity fire anxiety-fret", 2: "-strength ocd-tidy"}, at="A A").answer(
        "trade:2"
    )
    assert scene.offered("toggle:") == {"junk-wood#1"}
    assert all(scene.refuses(f"toggle:{piece}") for piece in ("wound#1", "insanity#1", "fire#1", "anxiety-fret"))


@rule("trade.limit")
def test_the_item_limit_is_checked_for_both_when_the_trade_ends():
    def offering(*pieces):
        scene = Scene(
            {2: "weapon-axe weapon-aoe equipment-charm equipment-mine equipment-shroud equipment-mail"}, **full
        )
        return trade(scene, *pieces).answer("agree")

    full = {"at": "A A", "stash": SIX}
    assert offering("weapon-fire", "weapon-axe").kind == "turn"
    for piece, taker in [("weapon-axe", 1), ("weapon-fire", 2)]:
        scene = offering(piece)
        assert (scene.kind, scene.prompt["seat"]) == ("excess", taker)
        assert (len(scene.answer(piece).items(taker)), scene.names("discard:weapon")) == (6, [piece])
