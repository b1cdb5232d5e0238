import shutil

import pytest

from tests.games.halls_of_horror.scene import HERE, PACK, Scene, search

rule = pytest.mark.rule

# Room 3A draws five and offers, from the left: First Aid Kit and Knife once each, 2 Damage, a Bullet.
OSSUARY = "room-3a"
BLANKS = "key key firearm firearm"


def with_body(carried, has="", **position):
    """Seat 1 stands on seat 3's body."""
    return Scene(3, dead=[3], at={3: HERE}, has={1: has, 3: carried}, **position)


@rule("search.one-use")
@pytest.mark.parametrize("use", ["room", "gift", "body", "first-aid", "shed"])
def test_a_search_does_one_thing_chosen_as_it_resolves(use):
    scene = with_body("vest", "first-aid panic", room=OSSUARY, rewards=f"ammo {BLANKS}", gifts={HERE: "long-parcel"})
    scene.turn("search")
    assert {option.split(":")[0] for option in scene.options} == {"room", "gift", "body", "first-aid", "shed"}
    held = scene.pick(use).has(1)
    done = {
        "room": held["bullet"],
        "gift": held["fireaxe"],
        "body": held["vest"],
        "first-aid": not held["first-aid"],
        "shed": not held["panic"],
    }
    assert [name for name in done if done[name]] == [use]
    assert scene.asked[0] in ("lock", "pick-card")


@rule("search.draw")
@pytest.mark.parametrize(("room", "cards"), [("room-12a", 3), ("room-2a", 4), (OSSUARY, 5)])
def test_a_search_draws_the_rooms_number_face_up(room, cards):
    deck = ["melee", "ammo", "key", "panic", "damage", "utility"]
    scene = search(room, " ".join(deck), "resolve")
    assert sorted(scene.names("drawn")) == sorted(f"reward-{kind}" for kind in deck[:cards])


@rule("search.draw")
@pytest.mark.parametrize(("reshuffle", "gone"), [("always", 4), ("when-empty", 9)])
def test_rewards_go_back_before_each_search_unless_the_house_rule_waits(reshuffle, gone):
    scene = Scene(room=OSSUARY, has={2: "resolve"}, rewards=f"ammo {BLANKS}", reshuffle=reshuffle)
    assert (scene.turn("search", "search").asked, scene.drawn) == (("weigh", 2), gone)


@rule("search.draw")
def test_the_default_shuffles_the_rewards_even_before_a_first_search():
    hands = [search(OSSUARY, "key key key ammo ammo", "resolve", reshuffle=None, seed=seed) for seed in range(3)]
    assert len({tuple(scene.names("drawn")) for scene in hands}) == 3


@rule("search.draw")
def test_an_empty_reward_deck_is_refilled_in_mid_draw():
    rooms = {HERE: OSSUARY, "2,3": "room-3b", "0,3": "room-6a", "4,0": "room-14a"}
    scene = Scene(4, rooms=rooms, has=dict.fromkeys((1, 2, 3, 4), "resolve")).turn(*["search"] * 4)
    scene.answer("accept", "accept", "accept", "spend")
    assert (len(scene.names("drawn")), len(scene.names("rewards")), scene.names("rewards-spent")) == (7, 14, [])


@rule("search.match")
def test_kinds_that_the_room_lacks_do_not_count():
    assert search(OSSUARY, "key key key panic ammo").has(1) == {"bullet": 1}


@rule("search.match", "search.frames")
def test_a_covered_reward_does_not_count():
    assert search(OSSUARY, "melee melee melee key ammo", covered={HERE: [1]}).has(1) == {"bullet": 1}


@rule("search.match", "search.rewards", "item.loaded")
@pytest.mark.parametrize(
    ("room", "rewards", "gained"),
    [
        (OSSUARY, f"melee {BLANKS}", {"knife": 1}),
        ("room-3b", f"melee {BLANKS}", {"fireaxe": 1}),
        (OSSUARY, f"utility {BLANKS}", {"first-aid": 1}),
        ("room-3b", f"utility {BLANKS}", {"vest": 1}),
        (OSSUARY, f"ammo {BLANKS}", {"bullet": 1}),
        ("room-3b", f"ammo {BLANKS}", {"shell": 1}),
        ("room-2b", "firearm ammo ammo ammo", {"pistol": 1, "bullet": 2}),
        ("room-14b", "firearm ammo ammo ammo", {"shotgun": 1, "shell": 1}),
        ("room-24b", "ammo melee melee", {"bullet": 2}),
        ("room-24b", "key key key", {"key": 1}),
        ("room-2b", "panic ammo ammo ammo", {"panic": 1}),
    ],
)
def test_a_card_stands_for_whichever_reward_of_its_kind_the_room_prints(room, rewards, gained):
    assert search(room, rewards).has(1) == gained


@rule("search.majority")
@pytest.mark.parametrize(
    ("rewards", "gained"),
    [
        ("utility melee ammo ammo key", {"bullet": 1}),
        ("ammo ammo melee melee utility", {"knife": 1}),
        ("melee melee ammo ammo utility", {"knife": 1}),
        ("ammo damage melee utility key", {"first-aid": 1}),
        ("utility damage damage key key", {"resolve": 2}),
    ],
)
def test_the_commonest_kind_is_taken_and_the_leftmost_breaks_ties(rewards, gained):
    assert search(OSSUARY, rewards).has(1) == gained


@rule("search.nothing")
def test_no_match_gives_one_resolve():
    scene = search(OSSUARY, f"panic {BLANKS}")
    assert (scene.has(1), scene.covers()) == ({"resolve": 1}, [])


@rule("search.duplicate", "item.limit", "item.loaded")
@pytest.mark.parametrize(
    ("item", "room", "rewards", "covers"),
    [
        ("knife", OSSUARY, f"melee {BLANKS}", ["slot-1"]),
        ("fireaxe", "room-3b", f"melee {BLANKS}", ["slot-2"]),
        ("first-aid", OSSUARY, f"utility {BLANKS}", ["slot-0"]),
        ("vest", "room-3b", f"utility {BLANKS}", ["slot-0"]),
        ("pistol", "room-2b", "firearm ammo ammo ammo", ["slot-1"]),
        ("shotgun", "room-16a", "firearm key key key", ["room"]),
        ("panic", "room-2b", "panic ammo ammo", []),
    ],
)
def test_a_second_copy_becomes_one_resolve_and_still_uses_up_the_reward(item, room, rewards, covers):
    scene = search(room, rewards, item)
    if scene.asked[0] == "choose-search":
        scene.answer("room")
    assert (scene.has(1), scene.covers()) == ({item: 1, "resolve": 1}, covers)


@rule("item.limit")
@pytest.mark.parametrize(("token", "kind", "total"), [("key", "key", 7), ("bullet", "ammo", 8)])
def test_keys_and_ammo_have_no_limit_and_ammo_needs_no_gun(token, kind, total):
    assert search("room-24b", f"{kind} melee melee", f"{token} " * 6).has(1) == {token: total}


@rule("item.limit")
def test_tokens_never_run_out():
    assert search("room-24b", "ammo melee melee", "bullet " * 20).has(1) == {"bullet": 22}


@rule("search.resolve-draw")
def test_the_first_resolve_draws_two_and_each_later_one_draws_one():
    scene = search(OSSUARY, has="resolve " * 3)
    steps = [(scene.answer("spend").drawn, scene.has(1)["resolve"]) for _ in range(3)]
    assert steps == [(7, 2), (8, 1), (9, 0)]
    assert "spend" not in scene.options


@rule("search.resolve-drop")
def test_no_card_may_be_dropped_before_a_resolve_is_spent():
    scene = search(OSSUARY, f"ammo {BLANKS}", "resolve")
    assert scene.options == {"accept", "spend"}
    assert scene.answer("accept").has(1) == {"resolve": 1, "bullet": 1}


@rule("search.resolve-drop")
def test_only_one_card_may_be_dropped_however_much_is_spent():
    scene = search(OSSUARY, f"damage damage ammo ammo {BLANKS} panic", "resolve " * 4).answer("spend", "spend")
    assert scene.pick("drop:reward-damage").options == {"accept", "spend"}
    assert scene.answer("spend").options == {"accept", "spend"}
    assert (scene.answer("accept").has(1), scene.hp(1)) == ({"resolve": 1, "bullet": 1}, 10)


@rule("search.damage", "search.rewards")
@pytest.mark.parametrize(("room", "damage"), [("room-17a", 1), ("room-14b", 2)])
def test_search_damage_is_the_printed_amount_and_pays_a_resolve_a_point(room, damage):
    scene = search(room, "damage damage damage ammo")
    assert (scene.hp(1), scene.has(1)) == (10 - damage, {"resolve": damage})


@rule("search.damage", "death.body")
@pytest.mark.parametrize(("hp", "left"), [(3, 1), (2, 0), (1, 0)])
def test_a_search_can_kill(hp, left):
    scene = search(OSSUARY, f"damage {BLANKS}", "knife key", hp={1: hp})
    assert (scene.hp(1), scene.alive(1), scene.where(1)) == (left, bool(left), HERE)
    assert (scene.has(1)["knife"], scene.has(1)["key"]) == (1, 1)


@rule("search.frames")
def test_an_unframed_reward_can_be_found_again():
    scene = search(OSSUARY, "ammo key key key panic ammo firearm firearm firearm panic").finish_turn().turn("search")
    assert (scene.has(1), scene.covers()) == ({"bullet": 2}, [])


@rule("search.frames")
def test_a_square_reward_is_found_once():
    scene = Scene(room="room-24b", rewards="ammo melee melee ammo panic panic").turn("search").finish_turn()
    assert (scene.turn("search").has(1), scene.covers()) == ({"bullet": 2, "resolve": 1}, ["slot-1"])


@rule("search.frames", "search.exhausted")
def test_an_octagon_exhausts_the_room_and_one_token_replaces_its_covers():
    assert search("room-14a", "key key key panic panic", covered={HERE: [0]}).covers() == ["room"]


@rule("search.only-bad-left")
@pytest.mark.parametrize(("covered", "covers"), [([0, 3], ["room"]), ([0], ["slot-0", "slot-2"])])
def test_a_room_is_exhausted_when_only_damage_is_left(covered, covers):
    assert search("room-11a", "melee ammo ammo ammo", covered={HERE: covered}).covers() == covers


@rule("search.only-bad-left")
def test_a_room_is_exhausted_when_only_panic_is_left():
    assert search("room-7a", "firearm ammo ammo ammo", "knife", covered={HERE: [0]}).covers() == ["room"]


@rule("search.exhausted")
def test_an_exhausted_room_cannot_be_searched():
    assert "search" not in Scene(exhausted=[HERE]).options


@rule("search.exhausted")
def test_the_other_uses_of_a_search_work_in_an_exhausted_room():
    scene = with_body("", "first-aid panic", exhausted=[HERE], gifts={HERE: "long-parcel"}).turn("search")
    assert {option.split(":")[0] for option in scene.options} == {"gift", "body", "first-aid", "shed"}


@rule("search.required-item")
@pytest.mark.parametrize(
    ("room", "has"), [("room-7a", ""), ("room-7b", "fireaxe"), ("room-8a", "pistol shell"), ("room-8b", "bullet")]
)
def test_a_room_cannot_be_searched_without_what_it_requires(room, has):
    assert "search" not in Scene(room=room, has={1: has}).options


@rule("search.required-item")
def test_a_required_knife_is_kept():
    assert search("room-7a", "key ammo ammo ammo", "knife").has(1) == {"knife": 1, "key": 1}


@rule("search.gift")
def test_one_search_opens_one_gift_which_leaves_the_game():
    scene = Scene(gifts={HERE: "carving-set long-parcel"}).turn("search").pick("gift")
    assert scene.has(1) in ({"knife": 1}, {"fireaxe": 1})
    assert len(scene.on(HERE, "gift")) == 1
    assert sum(piece["kind"] == "gift" for piece in scene.view()["pieces"]) == 11


@rule("search.gift")
@pytest.mark.parametrize(("gift", "held"), [("hollow-hymnal", "pistol"), ("music-box", "panic")])
def test_a_gift_already_held_becomes_one_resolve(gift, held):
    scene = Scene(gifts={HERE: gift}, has={1: held}).turn("search").pick("gift")
    assert (scene.has(1), scene.on(HERE, "gift")) == ({held: 1, "resolve": 1}, [])


@rule("search.gift")
def test_a_gift_can_kill():
    assert not Scene(gifts={HERE: "ticking-hatbox"}, hp={1: 3}).turn("search").pick("gift").alive(1)


@rule("search.body")
def test_a_body_gives_items_and_ammo_but_no_resolve_panic_or_fresh_rounds():
    scene = with_body("pistol bullet shell shell vest resolve panic").turn("search").answer("body:3")
    assert scene.has(1) == {"pistol": 1, "bullet": 1, "shell": 2, "vest": 1, "key": 1}


@rule("search.body")
def test_looted_duplicates_are_discarded_unpaid_and_the_body_is_removed():
    scene = with_body("knife", "knife").turn("search").answer("body:3")
    assert (scene.has(1), scene.has(3), scene.figure(3)) == ({"knife": 1, "key": 1}, {}, None)
    assert scene.finish_turn().turn("search").drawn == 3


@rule("search.body-key")
@pytest.mark.parametrize("carried", [0, 1, 3])
def test_a_body_gives_one_more_key_than_it_carried(carried):
    assert with_body("key " * carried).turn("search").answer("body:3").has(1) == {"key": carried + 1}


@rule("item.first-aid")
@pytest.mark.parametrize(("hp", "healed"), [(4, 7), (8, 10)])
def test_first_aid_heals_three_up_to_ten_and_is_discarded(hp, healed):
    scene = Scene(hp={1: hp}, has={1: "first-aid"}).turn("search").answer("first-aid")
    assert (scene.hp(1), scene.has(1), scene.drawn) == (healed, {}, 0)


@rule("panic.draw")
@pytest.mark.parametrize(("room", "cards"), [(OSSUARY, 4), ("room-13a", 3), ("exit-1", 3)])
def test_panic_draws_one_card_fewer_and_leaves_resolve_draws_alone(room, cards):
    scene = search(room, "key ammo melee panic damage utility", "panic resolve key key").answer("room")
    assert scene.drawn == cards
    assert scene.answer("spend").drawn == cards + 2


@rule("panic.draw")
def test_panic_never_lowers_a_draw_below_one(tmp_path):
    # No stock Room draws so few.
    rooms = shutil.copytree(PACK, tmp_path / "pack") / "rooms.yaml"
    rooms.write_text(rooms.read_text("utf-8").replace("Ossuary\n      draw: 5", "Ossuary\n      draw: 1"), "utf-8")
    scene = search(OSSUARY, "ammo", "panic", pack=rooms.parent).answer("room")
    assert (scene.drawn, scene.has(1)["bullet"]) == (1, 1)


@rule("panic.shed")
def test_a_search_sheds_panic_and_a_move_does_not():
    scene = Scene(has={1: "panic"}).turn("up").finish_turn()
    assert scene.has(1) == {"panic": 1}
    assert (scene.turn("search").answer("shed").has(1), scene.drawn) == ({}, 0)


@rule("example.search")
def test_a_first_aid_kit_level_with_damage_wins_by_lying_further_left():
    scene = search(OSSUARY, "panic key firearm damage utility")
    assert (scene.has(1), scene.hp(1)) == ({"first-aid": 1}, 10)


@rule("example.search-resolve")
@pytest.mark.parametrize(
    ("steps", "hp", "held"),
    [
        (["accept"], 8, {"resolve": 3}),
        (["spend", "accept"], 8, {"resolve": 2}),
        (["spend", "drop:reward-damage"], 10, {"bullet": 1}),
    ],
)
def test_spending_and_then_dropping_turns_damage_into_ammo(steps, hp, held):
    scene = search(OSSUARY, "damage damage ammo melee panic ammo panic", "resolve")
    for step in steps:
        scene.pick(step)
    assert (scene.hp(1), scene.has(1)) == (hp, held)


@rule("search.resolve-drop")
def test_a_dropped_card_is_not_drawn_again_when_the_deck_runs_out():
    scene = search("room-3a", has="resolve " * 17).answer("spend").pick("drop:")
    (dropped,) = scene.pieces("rewards-spent")
    while len(scene.pieces("rewards")) > 1:
        scene.answer("spend")
    for card in scene.mode("advise").pieces("drawn")[:2]:
        scene.edit("move", piece=card["id"], to="rewards-spent")
    scene.answer("spend", "spend")
    assert scene.pieces("rewards-spent") == [dropped]


@rule("search.damage")
def test_damage_that_kills_earns_no_resolve():
    scene = Scene(3, gifts={HERE: "ticking-hatbox"}, hp={1: 3}).turn("search").pick("gift")
    assert (scene.alive(1), scene.has(1)) == (False, {})
