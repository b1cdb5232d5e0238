import json
from collections import Counter

import pytest

from dreadtable.cli import main
from tests.games.halls_of_horror.scene import HERE, Scene, content, room_faces, search

rule = pytest.mark.rule

SYMBOLS = {
    "footsteps": 2,
    "the-horn": 3,
    "a-kindness": 2,
    "party-favours": 1,
    "he-runs": 1,
    "whetstone": 1,
    "handicap": 1,
    "servants-stair": 0,
    "lamps-go-out": 1,
    "wing-closed": 2,
    "short-leash": 0,
    "dinner-gong": 1,
    "loose-board": 1,
    "gas": 1,
    "heavy-pockets": 2,
    "raw-supper": 1,
    "goad": 1,
    "tilting-floor": 1,
    "breath": 2,
    "guided-tour": 2,
    "housekeeping": 2,
    "fresh-linen": 2,
    "cloakroom": 1,
    "crowd-favourite": 2,
    "interval": 2,
    "hosts-whim": 1,
    "magnets": 1,
    "doubt": 2,
    "no-huddling": 2,
}
GIFTS = {
    "carving-set": (10, {"knife": 1}),
    "long-parcel": (10, {"fireaxe": 1}),
    "hollow-hymnal": (10, {"pistol": 1, "bullet": 2}),
    "cello-case": (10, {"shotgun": 1, "shell": 1}),
    "get-well-hamper": (10, {"first-aid": 1}),
    "tailors-box": (10, {"vest": 1}),
    "surgeons-roll": (10, {"knife": 1, "first-aid": 1}),
    "constables-effects": (10, {"vest": 1, "pistol": 1, "bullet": 2}),
    "music-box": (10, {"panic": 1}),
    "family-portrait": (9, {"panic": 1, "resolve": 1}),
    "jack-in-the-box": (8, {"resolve": 2}),
    "ticking-hatbox": (7, {"resolve": 3}),
}
OCCUPIED = {"0,1", "3,3", "1,3", "3,0"}
# Seat 3 joins seat 2 at 3,3.
HUDDLE = {"at": {3: "3,2"}, "picks": (None, None, "down")}


def play(card, picks=(), **position):
    """Seat 1 plays `card` with the three seats at 0,1, 3,3 and 1,3 and the Killer at 3,0."""
    return Scene(3, cards=[card], **position).turn(*picks)


def holdings(scene, thing):
    return [scene.has(seat)[thing] for seat in scene.roles]


def test_these_tables_name_every_card_and_gift():
    assert set(SYMBOLS) == {card["id"] for card in content("ceremony")["ceremony"]}
    assert set(GIFTS) == {gift["id"] for gift in content("pack")["gifts"]}


@rule("search.gift")
@pytest.mark.parametrize("gift", GIFTS)
def test_each_gift_gives_what_it_holds(gift):
    scene = Scene(gifts={HERE: gift}).turn("search").pick("gift")
    assert (scene.hp(1), scene.has(1)) == GIFTS[gift]
    assert scene.on(HERE, "gift") == []


@pytest.mark.parametrize("card", SYMBOLS)
def test_each_card_brings_its_symbols(card):
    scene = play(card, killer_hp=5)
    healed = 0
    while (kind := scene.asked[0]) != "choose-card":
        before = scene.hp("killer")
        scene.answer("heal" if kind == "use-symbol" else max(scene.options))
        healed += scene.hp("killer") - before if kind == "use-symbol" else 0
    assert (healed, scene.names("ceremony-played")) == (SYMBOLS[card], [f"mc-{card}"])


@pytest.mark.parametrize("card", ["footsteps", "the-horn"])
def test_cards_without_text_go_straight_to_their_symbols(card):
    scene = play(card)
    assert (scene.asked[0], scene.hps, scene.hp("killer"), scene.rage) == ("use-symbol", [10, 10, 10], 10, 0)


def test_a_small_kindness_puts_a_hidden_gift_in_an_empty_room():
    scene = play("a-kindness", locked=["2,2"], dark=["1,0"], gifts={"2,0": "music-box"})
    assert scene.options == set(scene.rooms) - OCCUPIED - {"2,2", "2,0"}
    assert [gift["component"] for gift in scene.answer("1,0").on("1,0", "gift")] == [None]
    assert (len(scene.names("supply:gift")), scene.asked[0]) == (10, "use-symbol")


def test_party_favours_puts_gifts_in_two_rooms():
    scene = play("party-favours").answer("1,0")
    assert "1,0" not in scene.options
    scene.answer("2,2")
    assert (len(scene.on("1,0", "gift")), len(scene.on("2,2", "gift")), scene.asked[0]) == (1, 1, "use-symbol")


def test_a_gift_card_does_nothing_once_the_gifts_are_gone():
    assert play("a-kindness", gifts={"2,0": " ".join(GIFTS)}).asked[0] == "use-symbol"


def test_he_breaks_into_a_run_moves_the_killer_three_rooms():
    scene = play("he-runs")
    assert ("move:0,0" in scene.options, "move:1,2" in scene.options) == (True, False)
    assert (scene.answer("move:0,0").where("killer"), scene.asked[0]) == ("0,0", "use-symbol")


@rule("symbol.move")
@pytest.mark.parametrize("card", ["he-runs", "servants-stair"])
@pytest.mark.parametrize(("cell", "stunned"), [("3,0", True), ("0,1", False)])
def test_no_card_moves_a_killer_who_is_stunned_or_in_combat(card, cell, stunned):
    scene = play(card, killer=cell, stunned=stunned)
    assert (scene.where("killer"), scene.asked[0] in ("use-symbol", "choose-card")) == (cell, True)


@pytest.mark.parametrize(("before", "after"), [(10, 8), (2, 1)])
def test_tested_on_his_own_arm_trades_two_hp_for_two_rage_but_cannot_kill(before, after):
    scene = play("whetstone", killer_hp=before)
    assert (scene.hp("killer"), scene.rage, scene.stunned) == (after, 2, False)


def test_a_sporting_handicap_hurts_the_healthiest_and_heals_the_weakest():
    assert play("handicap", hp={1: 7, 2: 3}).hps == [7, 5, 8]


def test_whoever_played_the_card_breaks_its_ties():
    scene = play("handicap", hp={1: 3}, first="2")
    assert (scene.asked, scene.options) == (("choose-victim", 2), {"2", "3"})
    assert scene.answer(3).hps == [5, 10, 8]


def test_the_servants_stair_puts_the_killer_in_any_empty_room():
    scene = play("servants-stair", locked=["2,2"], dark=["0,3"])
    assert scene.options == set(scene.rooms) - OCCUPIED - {"2,2"}
    assert (scene.answer("0,3").where("killer"), scene.rooms["0,3"]["component"]) == ("0,3", None)


def test_the_lamps_go_out_takes_a_resolve_or_panics_each_who_is_alone_and_adds_rage():
    scene = play("lamps-go-out", has={1: "resolve", 2: "resolve"}).answer("pay", "refuse")
    assert (holdings(scene, "resolve"), holdings(scene, "panic"), scene.rage) == ([0, 1, 0], [0, 1, 1], 1)


def test_the_lamps_go_out_spares_those_with_company():
    assert holdings(play("lamps-go-out", **HUDDLE), "panic") == [1, 0, 0]


def test_this_wing_is_closed_locks_one_room():
    scene = play("wing-closed", exhausted=["2,2"]).answer("2,2")
    assert (scene.locked, scene.asked[0]) == ({"2,2"}, "use-symbol")


def test_a_short_leash_stuns_the_killer():
    scene = play("short-leash", rage=2)
    assert (scene.stunned, scene.rage) == (True, 1)


def test_the_dinner_gong_wakes_the_killer_and_leaves_its_symbol_to_spend():
    scene = play("dinner-gong", stunned=True)
    assert (scene.stunned, scene.asked[0]) == (False, "use-symbol")


@rule("symbol.revive")
@pytest.mark.parametrize("card", ["dinner-gong", "goad"])
def test_no_card_wakes_or_enrages_a_killer_at_zero_hp(card):
    scene = play(card, stunned=True, killer_hp=0)
    assert (scene.stunned, scene.rage, scene.hp("killer")) == (True, 0, 1)


def test_a_loose_board_deals_one_to_a_chosen_participant_and_pays_no_resolve():
    scene = play("loose-board").answer(2)
    assert (scene.hps, scene.has(2)) == ([10, 9, 10], {})


def test_the_dead_cannot_be_chosen():
    assert play("loose-board", dead=[3]).pick("mc-loose-board").options == {"1", "2"}


def test_something_in_the_gas_deals_one_to_all():
    assert play("gas").hps == [9, 9, 9]


def test_heavy_pockets_deals_two_to_whoever_has_most_keys():
    assert play("heavy-pockets", has={1: "key", 3: "key key"}).hps == [10, 10, 8]


@pytest.mark.parametrize(("before", "after"), [(5, 7), (11, 12)])
def test_a_raw_supper_heals_the_killer_two_up_to_twelve(before, after):
    assert play("raw-supper", killer_hp=before).hp("killer") == after


def test_the_goad_adds_one_rage():
    assert play("goad", rage=1).rage == 2


def test_the_floor_tilts_pushes_a_chosen_participant_one_room():
    scene = play("tilting-floor", locked=["0,3"]).answer(3)
    assert (scene.asked, scene.options) == (("shove", 1), {"1,2", "2,3"})
    assert scene.answer("1,2").where(3) == "1,2"


@rule("move.trap")
def test_a_trap_shuts_on_someone_pushed_in_by_a_card():
    scene = play("tilting-floor", rooms={"1,2": "room-13a"}, dark=["1,2"]).answer(3, "1,2").finish_turn()
    assert (scene.rooms["1,2"]["component"], scene.locked) == ("room-13a", {"1,2"})


@rule("move.trap")
def test_the_floor_tilts_cannot_push_anyone_out_of_a_shut_trap():
    scene = play("tilting-floor", rooms={"1,3": "room-13a"}, dark=["1,3"])
    if "3" in scene.options:
        scene.answer(3)
    assert (scene.where(3), scene.asked[0] == "shove") == ("1,3", False)


@rule("mc.order")
def test_breath_at_the_keyhole_panics_those_near_where_the_symbols_leave_the_killer():
    scene = play("breath", killer="0,0")
    assert holdings(scene, "panic") == [0, 0, 0]
    assert holdings(play("breath").answer("move:3,2"), "panic") == [0, 1, 0]


def test_a_guided_tour_reveals_two_rooms():
    scene = play("guided-tour", dark=["1,0", "2,0", "2,2"], locked=["1,2"])
    assert scene.options == {"1,0", "2,0", "2,2"}
    scene.answer("1,0", "2,2")
    assert [scene.rooms[cell]["component"] for cell in ("1,0", "2,0", "2,2")] == ["room-2a", None, "room-6b"]
    assert scene.asked[0] == "use-symbol"


@rule("move.trap")
def test_a_trap_revealed_by_a_card_still_shuts_on_its_first_visitor():
    scene = play("guided-tour", room="room-13a", dark=[HERE], at={1: "1,0"}).answer(HERE).finish_turn()
    assert (scene.rooms[HERE]["component"], scene.locked) == ("room-13a", set())
    assert scene.turn("down").finish_turn().turn("right").locked == {HERE}


def test_housekeeping_exhausts_a_room_that_offers_no_key():
    scene = play("housekeeping", room="room-3a", covered={HERE: [0]})
    assert scene.options == {"0,0", HERE}
    assert scene.answer(HERE).covers() == ["room"]


def test_fresh_linen_uncovers_a_reward():
    scene = play("fresh-linen", covered={HERE: [1], "2,0": [0]})
    assert scene.options == {HERE, "2,0"}
    assert (scene.answer(HERE).covers(), scene.covers("2,0")) == ([], ["slot-0"])


def test_check_your_coat_takes_one_item_from_a_chosen_participant():
    scene = play("cloakroom", has={2: "knife vest key bullet panic"}).answer(2)
    assert (scene.asked[0], scene.options) == ("discard-item", {"knife", "vest"})
    assert scene.answer("vest").has(2) == {"knife": 1, "key": 1, "bullet": 1, "panic": 1}


def test_the_crowds_favourite_gives_two_resolve_to_whoever_has_fewest_items():
    scene = play("crowd-favourite", has={1: "knife vest", 2: "knife bullet bullet key", 3: "pistol vest"})
    assert holdings(scene, "resolve") == [0, 2, 0]


def test_a_short_interval_heals_everyone_one_and_ends_all_panic():
    scene = play("interval", hp={1: 4, 2: 9}, has={1: "panic", 3: "panic"})
    assert (scene.hps, holdings(scene, "panic")) == ([5, 10, 10], [0, 0, 0])


@pytest.mark.parametrize(("effect", "hp"), [(1, 3), (2, 7)])
def test_the_hosts_whim_hurts_or_heals_by_two(effect, hp):
    assert play("hosts-whim", hp={2: 5}).answer(effect, 2).hps == [10, hp, 10]


def test_magnets_take_a_resolve_or_an_hp_from_the_armed():
    scene = play("magnets", has={1: "knife resolve", 2: "pistol resolve", 3: "vest resolve"}).answer("pay", "refuse")
    assert (scene.hps, holdings(scene, "resolve"), scene.asked[0]) == ([10, 9, 10], [0, 1, 1], "use-symbol")


def test_a_voice_you_know_takes_two_resolve_from_whoever_has_most():
    assert holdings(play("doubt", has={1: "resolve " * 2, 2: "resolve " * 3}), "resolve") == [2, 1, 0]


def test_no_huddling_deals_one_to_those_who_share_a_room():
    assert play("no-huddling", **HUDDLE).hps == [10, 9, 9]


def test_the_box_holds_the_printed_counts(capsys):
    main(["games", "--json"])
    (game,) = (game for game in json.loads(capsys.readouterr().out) if game["id"] == "halls-of-horror")
    assert game["components"] == {
        "room": 54,
        "mc-card": 43,
        "reward": 21,
        "item": 24,
        "panicked": 4,
        "action-card": 20,
        "combat-card": 8,
        "participant-sheet": 4,
        "summary": 4,
        "killer-sheet": 1,
        "first-player": 1,
        "mc-role": 1,
        "locked": 15,
        "resolve": 40,
        "gift": 12,
        "bullet": 20,
        "shell": 20,
        "exhausted": 20,
        "key": 10,
        "marker": 6,
        "die": 22,
        "figure": 5,
    }


def test_the_reward_deck_has_three_of_each_of_seven_kinds():
    scene = search("room-3a", has="resolve " * 15).answer(*["spend"] * 15)
    kinds = ["melee", "firearm", "utility", "ammo", "key", "damage", "panic"]
    assert Counter(scene.names("drawn")) == {f"reward-{kind}": 3 for kind in kinds}


@pytest.mark.parametrize(("dealt", "left_out"), [(14, []), (12, [10]), (11, [10])])
def test_even_the_poorest_deal_from_a_b_or_a_paired_mix_offers_two_keys(dealt, left_out):
    offers = {name: any(slot["gives"] == "key" for slot in face["slots"]) for name, face in room_faces().items()}
    numbers = [number for number in range(1, 25) if number not in left_out]
    keyless = [number for number in numbers if not (offers[f"room-{number}a"] and offers[f"room-{number}b"])]
    assert dealt - len(keyless) >= 2
