import pytest

from tests.games.halls_of_horror.scene import HERE, Scene, Table, fight, search

rule = pytest.mark.rule


def offer(scene):
    return sorted(option.split("#")[0].removeprefix("mc-") for option in scene.options)


@rule("mc.order")
def test_locks_come_before_the_draw_and_the_text_before_the_symbols():
    scene = search("room-24b", "key key key", cards=["loose-board"])
    assert (scene.asked[0], scene.names("ceremony-played")) == ("lock", [])
    assert (scene.answer("0,0").asked[0], scene.names("ceremony-played")) == ("choose-victim", ["mc-loose-board"])
    assert (scene.answer(2).asked[0], scene.hp(2)) == ("use-symbol", 9)


@rule("mc.first-player")
@pytest.mark.parametrize("first", [1, 3])
def test_while_all_live_the_first_player_plays_the_top_card(first):
    scene = Scene(3, first=str(first), cards=["goad", "gas"]).turn()
    assert (scene.asked, scene.rage, scene.hps) == (("use-symbol", first), 1, [10, 10, 10])
    assert len(scene.names("ceremony")) == 42


@rule("mc.dead-draw")
@pytest.mark.parametrize("dead", [[3], [3, 4], [3, 4, 2]])
def test_the_mc_draws_one_more_than_the_dead_plays_one_and_buries_the_rest(dead):
    cards = ["gas", "goad", "magnets", "raw-supper", "doubt"]
    drawn = cards[: len(dead) + 1]
    scene = Scene(4, dead=dead, cards=cards).turn()
    assert (scene.asked, offer(scene)) == (("pick-card", 3), drawn)
    scene.pick("mc-goad")
    assert (scene.asked, scene.rage, scene.hp(1)) == (("use-symbol", 3), 1, 10)
    assert scene.names("ceremony-played") == ["mc-goad"]

    scene.game.set_mode("sandbox")
    for card in scene.pieces("ceremony")[: len(dead)]:
        scene.game.edit("flip", piece=card["id"], up=True)
    assert set(Table(scene.game).names("ceremony")[: len(dead)]) == {f"mc-{card}" for card in drawn} - {"mc-goad"}


@rule("mc.dead-draw")
def test_the_first_casualty_draws_in_the_turn_of_their_death():
    scene = fight("attack attack", 4, 0, hp={2: 1}, cards=["gas", "goad"])
    while scene.asked[0] == "lock":
        scene.answer(min(scene.options))
    assert (scene.asked, offer(scene), scene.holder("mc-role")) == (("pick-card", 2), ["gas", "goad"], 2)


@rule("mc.dead-draw")
def test_played_cards_are_shuffled_back_when_the_deck_runs_short():
    scene = Scene(3, dead=[3])
    scene.game.set_mode("sandbox")
    scene.game.edit("draw", place="ceremony", to="ceremony-played", count=42)
    scene.game.set_mode("enforce", restart=True)
    table = Table(scene.game).turn()
    assert (len(table.options), len(table.names("ceremony"))) == (2, 41)


@rule("mc.rotation")
def test_a_new_casualty_takes_the_role_at_once_and_passes_it_on():
    scene = fight("attack attack", 4, 0, seats=4, dead=[4], hp={2: 1}, cards=[])
    assert scene.holder("mc-role") == 2
    assert scene.finish_turn().holder("mc-role") == 4


@rule("mc.rotation")
@pytest.mark.parametrize(("dead", "holders"), [([3], [3, 3]), ([2, 4], [4, 2]), ([3, 2, 4], [4, 2])])
def test_the_role_goes_clockwise_among_the_dead(dead, holders):
    scene = Scene(4, dead=dead)
    assert [scene.turn().finish_turn().holder("mc-role") for _ in holders] == holders


@rule("end.exit")
@pytest.mark.parametrize(("keys", "allowed"), [(0, False), (1, False), (2, True), (3, True)])
def test_an_exit_needs_two_keys(keys, allowed):
    assert ("search" in Scene(room="exit-1", has={1: "key " * keys}).options) == allowed


@rule("end.exit")
@pytest.mark.parametrize(("room", "rewards"), [("exit-1", "panic key panic"), ("exit-2", "ammo key melee ammo")])
def test_a_pair_at_an_exit_wins_with_no_ceremony(room, rewards):
    scene = search(room, rewards, "key key", seats=3, dead=[3])
    assert (scene.outcome["winners"], scene.view()["prompt"], scene.names("ceremony-played")) == ([1], None, [])


@rule("end.exit")
def test_a_failed_exit_costs_nothing():
    scene = search("exit-1", "panic key ammo damage damage", "key key")
    assert (scene.outcome, scene.has(1), scene.hp(1), scene.covers(), scene.locked) == (None, {"key": 2}, 10, [], set())


@rule("end.shared")
@pytest.mark.parametrize(
    ("rewards", "winners"),
    [
        ("key key ammo firearm panic panic melee damage ammo", [1, 2]),
        ("key key ammo firearm panic utility melee damage ammo", [1]),
        ("key utility ammo firearm panic panic melee damage ammo", [2]),
    ],
)
def test_everyone_who_solves_an_exit_in_the_same_turn_wins(rewards, winners):
    scene = Scene(3, at={1: "0,2", 2: "3,2"}, has={1: "key key", 2: "key key"}, rewards=rewards)
    assert (scene.turn("search", "search").outcome["winners"], scene.where(3)) == (winners, "1,3")


@rule("end.all-dead")
def test_the_earlier_dead_win_together_when_the_last_one_dies():
    scene = search("room-24b", "damage damage damage", seats=4, dead=[2, 3, 4], hp={1: 2})
    assert (scene.outcome["winners"], scene.view()["prompt"]) == ([2, 3, 4], None)


@rule("end.all-dead")
@pytest.mark.parametrize(("seats", "dead"), [(3, [3]), (2, [])])
def test_those_who_die_in_the_last_fight_all_lose(seats, dead):
    assert fight("attack attack", 2, 2, seats=seats, dead=dead, hp={1: 1, 2: 1}).outcome["winners"] == dead


@rule("end.all-dead")
def test_those_killed_by_the_last_card_all_lose():
    assert Scene(3, dead=[3], hp={1: 1, 2: 1}, cards=["gas"]).turn().pick("mc-gas").outcome["winners"] == [3]


@rule("end.all-dead")
def test_dying_one_search_before_the_last_participant_wins():
    scene = Scene(hp={1: 1, 2: 1}, rewards="damage ammo melee damage ammo panic panic").turn("search", "search")
    assert scene.outcome["winners"] == [1]


@rule("end.all-dead")
def test_a_lone_survivor_has_not_yet_won():
    scene = fight("attack attack", 4, 0, hp={2: 1}, cards=[]).finish_turn()
    assert (scene.outcome, scene.asked, scene.where(1)) == (None, ("choose-card", 1), HERE)


@rule("mc.dead-draw")
def test_when_a_cards_text_causes_the_first_death_the_new_mc_spends_its_symbols():
    scene = Scene(3, cards=["gas"], hp={3: 1}).turn()
    assert (scene.alive(3), scene.asked) == (False, ("use-symbol", 3))
