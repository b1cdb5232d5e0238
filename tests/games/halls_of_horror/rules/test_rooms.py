import pytest

from tests.games.halls_of_horror.scene import HERE, Scene, search

rule = pytest.mark.rule

# Draws without a pair for Room 13A, whose three tries take four, five and six cards.
FOUR = "melee firearm utility ammo"
FIVE = "key damage panic melee firearm"
SIX = "utility ammo key damage panic melee"


def trapped(rewards, has="", room="room-13a"):
    scene = Scene(room=room, dark=[HERE], at={1: "0,1"}, rewards=rewards, has={1: has})
    return scene.turn("right")


def attempt(scene, times=1):
    for _ in range(times):
        scene.finish_turn().turn("search")
    return scene


@rule("puzzle.pair", "puzzle.solve")
@pytest.mark.parametrize("kind", ["melee", "firearm", "utility", "ammo", "key", "damage", "panic"])
def test_any_pair_wins_the_leftmost_prize_and_opens_the_room(kind):
    others = [other for other in ("melee", "key", "panic") if other != kind]
    scene = attempt(trapped(f"{kind} {others[0]} {others[1]} {kind}"))
    assert (scene.drawn, scene.has(1), scene.hp(1)) == (4, {"shell": 1}, 10)
    assert (scene.locked, scene.covers()) == (set(), ["room"])


@rule("puzzle.fail", "puzzle.pair")
def test_each_failure_covers_a_prize_and_sets_the_next_draw():
    scene = attempt(trapped(f"{FOUR} {FIVE}"))
    assert (scene.drawn, scene.covers(), scene.locked, scene.has(1)) == (4, ["slot-0"], {HERE}, {})
    attempt(scene)
    assert (scene.drawn, scene.covers(), scene.locked, scene.hp(1)) == (9, ["slot-0", "slot-1"], {HERE}, 10)


@rule("puzzle.fail")
def test_the_next_draw_is_the_covered_slots_number():
    assert attempt(trapped(f"melee utility ammo {FIVE}", room="room-18b"), 2).drawn == 3 + 5


@rule("example.puzzle", "puzzle.solve")
def test_a_second_try_draws_five_and_wins_the_bullet():
    scene = attempt(trapped(f"{FOUR} key key damage panic melee"), 2)
    assert (scene.drawn, scene.has(1), scene.locked) == (9, {"bullet": 1}, set())
    assert scene.finish_turn().turn("up").where(1) == "1,0"


@rule("puzzle.last-try")
def test_solving_on_the_last_try_only_opens_the_room():
    scene = attempt(trapped(f"{FOUR} {FIVE} utility ammo key damage panic panic"), 3)
    assert (scene.drawn, scene.hp(1), scene.has(1), scene.locked) == (15, 10, {}, set())


@rule("puzzle.penalty")
def test_failing_the_last_try_deals_the_penalty_and_opens_the_room():
    scene = attempt(trapped(f"{FOUR} {FIVE} {SIX}"), 3)
    assert (scene.hp(1), scene.has(1), scene.locked, scene.covers()) == (8, {"resolve": 2}, set(), ["room"])


@rule("puzzle.penalty")
def test_a_penalty_can_be_panic():
    scene = attempt(trapped(f"melee utility ammo {FIVE}", room="room-18b"), 2)
    assert (scene.hp(1), scene.has(1), scene.locked) == (10, {"panic": 1}, set())


@rule("puzzle.resolve")
def test_resolve_adds_two_cards_to_a_puzzle_and_then_one():
    scene = attempt(trapped(f"{FOUR} key damage key", "resolve " * 3))
    assert scene.answer("spend").drawn == 6
    assert scene.answer("spend").drawn == 7
    assert (scene.answer("accept").has(1), scene.locked) == ({"resolve": 1, "shell": 1}, set())


@rule("puzzle.resolve")
def test_having_spent_resolve_one_may_drop_a_card_and_so_stay_in_the_puzzle():
    scene = attempt(trapped(f"{FOUR} key key", "resolve")).answer("spend")
    assert scene.pick("drop:reward-key").locked == {HERE}
    assert scene.covers() == ["slot-0"]


@rule("room.trapped-altar")
@pytest.mark.parametrize(
    ("room", "hp", "held"),
    [("room-1a", 7, {"shotgun": 1, "shell": 1, "resolve": 3}), ("room-1b", 8, {"fireaxe": 1, "resolve": 2})],
)
def test_damage_at_the_trapped_altar_also_gives_its_weapon(room, hp, held):
    scene = search(room, "damage key key key")
    assert (scene.hp(1), scene.has(1), scene.covers()) == (hp, held, ["slot-0"])


@rule("room.trapped-altar")
def test_the_trapped_altar_gives_its_weapon_only_once():
    scene = search("room-1b", "damage key key key", covered={HERE: [0]})
    assert (scene.hp(1), scene.has(1)) == (8, {"resolve": 2})


@rule("room.trapped-altar")
def test_the_trapped_altars_weapon_can_be_had_unhurt():
    scene = search("room-1b", "melee key key key")
    assert (scene.hp(1), scene.has(1)) == (10, {"fireaxe": 1})


@rule("room.ammo-tree")
@pytest.mark.parametrize(("room", "ammo"), [("room-4a", "bullet"), ("room-4b", "shell")])
def test_the_ammunition_tree_gives_two_twice_and_then_one(room, ammo):
    scene = Scene(room=room, rewards="ammo key key ammo melee melee ammo panic panic")
    assert [attempt(scene).has(1)[ammo] for _ in range(3)] == [2, 4, 5]
    assert scene.covers() == ["slot-0", "slot-1"]


@rule("room.hostage", "search.required-item")
@pytest.mark.parametrize(("room", "item"), [("room-8a", "first-aid"), ("room-8b", "vest")])
def test_the_hostage_room_trades_a_bullet_for_its_item_with_no_draw(room, item):
    scene = search(room, has="pistol bullet bullet")
    assert (scene.has(1), scene.drawn, scene.covers()) == ({"pistol": 1, "bullet": 1, item: 1}, 0, ["room"])


@rule("room.potential-exit")
@pytest.mark.parametrize(("room", "hp"), [("room-10a", 8), ("room-10b", 7)])
def test_failing_the_potential_exit_hurts_and_exhausts_it(room, hp):
    scene = search(room, FOUR, seats=4)
    assert (scene.hp(1), scene.covers(), scene.locked) == (hp, ["room"], set())


@rule("room.potential-exit")
def test_a_solved_potential_exit_can_then_be_left_by():
    scene = search("room-10a", "ammo ammo key melee melee key", "key key", seats=4)
    assert (scene.hp(1), scene.outcome) == (10, None)
    assert attempt(scene).outcome["winners"] == [1]


@rule("room.sacrifice")
@pytest.mark.parametrize(("room", "price"), [("room-15a", 3), ("room-15b", 2)])
def test_the_sacrificial_altar_sells_for_hp_with_no_draw_and_no_resolve(room, price):
    scene = search(room, hp={1: price + 1})
    assert (scene.hp(1), scene.has(1), scene.drawn) == (1, {"key": 1}, 0)
    assert "search" not in Scene(room=room, hp={1: price - 1}).options


@rule("room.sacrifice")
@pytest.mark.parametrize(("answer", "hp"), [("room", 0), ("nothing", 3)])
def test_the_altar_may_take_ones_last_hp_but_never_unasked(answer, hp):
    scene = search("room-15a", hp={1: 3})
    assert scene.options == {"room", "nothing"}
    assert (scene.answer(answer).hp(1), scene.alive(1)) == (hp, hp > 0)


@rule("room.strongbox")
@pytest.mark.parametrize(
    ("room", "gun"), [("room-19a", {"shotgun": 1, "shell": 3}), ("room-19b", {"pistol": 1, "bullet": 5})]
)
def test_the_strongbox_trades_a_key_for_a_gun_and_extra_ammo(room, gun):
    scene = search(room, has="key key")
    assert (scene.has(1), scene.drawn) == ({"key": 1} | gun, 0)
    assert "search" not in Scene(room=room).options


@rule("room.strongbox")
def test_the_strongbox_gives_only_a_resolve_for_a_gun_already_held():
    assert search("room-19a", has="key shotgun").has(1) == {"shotgun": 1, "resolve": 1}


@rule("room.obelisk")
@pytest.mark.parametrize(("room", "miss", "hp"), [("room-20a", FOUR, 9), ("room-20b", FOUR, 8)])
def test_failing_the_obelisk_hurts_but_it_can_be_tried_again(room, miss, hp):
    scene = search(room, f"{miss} panic panic")
    assert (scene.hp(1), scene.covers(), scene.locked) == (hp, [], set())
    assert (attempt(scene).has(1)["key"], scene.covers()) == (1, ["room"])
