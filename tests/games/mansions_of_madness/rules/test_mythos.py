"""Mythos windows, and the keeper's passing and arming."""

import pytest

from tests.games.mansions_of_madness.scene import ANN, BOB, CAT, FAIL, Scene, move, play, use

rule = pytest.mark.rule


def watched(*position, **more):
    """At the window that opens Ann's turn."""
    return Scene(*position, stop="mythos-window trauma-window", **more)


def windows(scene):
    return scene.seen.count("mythos-window")


@rule("mythos.windows")
@pytest.mark.parametrize("steps", range(4), ids=["start", "first move", "action", "second move"])
def test_a_mythos_card_can_be_played_at_the_start_and_after_each_step(steps):
    scene = watched(hand="chill")
    for step in [move("B"), "explore", move("C")][:steps]:
        assert scene.do("pass").refuses(play("chill"))
        scene.do(step)
    assert (scene.do(play("chill")).horror(ANN), scene.horror(BOB)) == (1, 0)


@rule("mythos.windows")
def test_there_are_four_windows_whatever_he_holds_and_none_for_unused_steps():
    scene = Scene("razor", each_window=True).do(use("razor"))
    assert windows(scene) == 1
    assert windows(scene.go("BCD")) == 4
    assert windows(scene.keepers_turn()) == 5


@rule("mythos.windows")
def test_a_route_of_several_spaces_stops_at_each_window():
    scene = watched(hand="chill").do("pass", move("D"))
    assert (scene.where(), scene.do("pass").where()) == ("B", "C")
    assert (scene.do(play("chill"), "pass").where(), scene.turn, scene.spent) == ("C", (1, ANN), (2, 0))


@rule("mythos.windows")
def test_a_failed_move_and_a_dark_search_open_one_window_each():
    assert windows(Scene(at="E", each_window=True).go("K", dice=[FAIL])) == 2
    assert windows(Scene("", "darkness:A", each_window=True).do("explore")) == 2


@rule("mythos.limit")
def test_one_mythos_card_in_each_investigators_turn():
    scene = watched(hand="chill lure murmur").do(play("chill"), "pass")
    for step in (move("B"), "explore"):
        assert scene.do(step).kind == "turn" and scene.refuses(play("lure"))
    assert scene.do("end").offered("play:mythos-") == {"lure", "murmur"}


@rule("mythos.limit")
def test_no_mythos_card_in_the_keepers_turn():
    scene = Scene("", "hound:A", hand="chill", actions="push", each_window=True).keepers_turn()
    before = windows(scene)
    assert scene.refuses(play("chill"))
    assert scene.act("push", "stay").until("monster-attacks").refuses(play("chill"))
    scene.stop = {"trauma-window"}
    assert scene.do("attack:hound:2").refuses(play("chill")) and windows(scene) == before


@rule("mythos.cost")
def test_a_mythos_card_is_paid_for_and_discarded_face_up():
    assert watched(hand="blow", threat=2).refuses(play("blow"))
    scene = watched(hand="blow", threat=3).do(play("blow"))
    assert (scene.threat, scene.stun(), scene.hand("mythos")) == (0, 1, set())
    assert [(piece["id"], piece["up"]) for piece in scene.pieces("discard:mythos")] == [("mythos-blow", True)]


@rule("mythos.cost", "example.requirement")
@pytest.mark.parametrize(("at", "legal"), [("K", True), ("Q", True), ("I K", False)])
def test_a_room_requirement_matches_part_of_the_name(at, legal):
    assert watched(at=at, hand="nightmare").refuses(play("nightmare")) != legal


def test_a_face_down_card_takes_effect_as_its_victims_turn_ends():
    scene = Scene(hand="murmur", stop="mythos-window").do(play("murmur")).answer("go-on")
    assert scene.horror() == 0
    scene.stop = set()
    scene.settle().next_round().do("end")
    assert (scene.horror(), scene.pieces("whispers:2")) == (2, [])


def test_passing_until_the_next_turn():
    scene = watched().do("until:turn").go("BC")
    assert (windows(scene), scene.do("end").kind, scene.mark("active")) == (1, "mythos-window", BOB)


def test_passing_until_his_own_turn_skips_harm_too():
    scene = watched("razor").do("until:keeper", use("razor"), move("B"), "end", "explore", "end")
    assert (scene.kind, windows(scene), "trauma-window" in scene.seen) == ("keeper-actions", 1, False)
    assert scene.next_round().kind == "mythos-window"


def test_passing_until_someone_is_hurt():
    scene = watched({BOB: "razor"}).do("until:harm", move("B"), "end")
    assert (scene.turn, windows(scene)) == ((1, BOB), 1)
    assert scene.do(use("razor")).kind == "trauma-window"
    assert scene.do("pass", "explore").kind == "mythos-window"


def test_passing_until_one_investigators_turn():
    scene = watched(seats=4).do(f"until:seat:{CAT}", move("B"), "end")
    assert (scene.turn, windows(scene)) == ((1, BOB), 1)
    assert (scene.do("end").kind, scene.mark("active")) == ("mythos-window", CAT)


@rule("evade.fail")
def test_while_he_passes_on_cards_he_may_still_spare_someone_who_fails_to_evade():
    scene = Scene("", "zombie:A", stop="mythos-window pounce").do("until:keeper").go("B", dice=[FAIL])
    assert scene.do("spare").damage() == 0


def armed(name, who, when, *position, **more):
    scene = watched(*position, hand=name, **more)
    return scene.do("arm", f"card:mythos-{name}", f"who:{who}", f"when:{when}")


@pytest.mark.parametrize(
    ("when", "horrors"), [("start", [1, 1, 1]), ("any", [1, 1, 1]), ("move", [0, 0, 1]), ("action", [0, 1, 1])]
)
def test_an_armed_card_plays_itself_on_its_victim_at_its_moment(when, horrors):
    scene = armed("chill", BOB, when, at="A A").do("until:keeper", move("B"), "drop", "item-keepsake#8")
    assert scene.horror(ANN) == 0
    assert [scene.do(step).horror(BOB) for step in ("end", "explore", move("B"))] == horrors


def test_an_armed_card_waits_for_its_requirement():
    scene = armed("nightmare", 0, "any", at="D", rooms={"K": ""}).do("until:keeper")
    assert [scene.go(letter).horror() for letter in "EK"] == [0, 1]


def test_an_armed_card_waits_for_its_threat():
    scene = armed("sting", ANN, "start").do("until:keeper").keepers_turn()
    assert scene.damage() == 0
    scene.stop = set()
    assert (scene.next_round().damage(), scene.threat) == (1, 1)


@rule("mythos.limit")
def test_two_armed_cards_are_not_both_played_in_one_turn():
    scene = watched(hand="chill sting", threat=1)
    for name in ("chill", "sting"):
        scene.do("arm", f"card:mythos-{name}", "who:2", "when:move")
    scene.do("until:keeper").go("BC")
    assert scene.horror() + scene.damage() == len(scene.hand("mythos")) == 1


def test_a_card_can_be_disarmed():
    scene = armed("chill", ANN, "move").do("arm", "card:mythos-chill", "disarm", "until:keeper")
    assert (scene.go("B").horror(), scene.hand("mythos")) == (0, {"chill"})


def test_an_armed_trauma_waits_for_its_kind_of_harm():
    scene = watched("razor skull", hand="limp").do("arm", "card:trauma-limp", "who:2", "until:keeper")
    assert [scene.do(use(lever)).traumas() for lever in ("skull", "razor")] == [set(), {"limp"}]


@rule("secret.keeper")
def test_arming_does_not_show():
    def seen(scene):
        view = scene.do("until:turn").game.view(ANN)
        return view | {"prompt": view["prompt"] | {"id": 0}}

    assert seen(armed("chill", BOB, "action")) == seen(watched(hand="chill"))


def test_a_face_down_card_does_nothing_in_the_turn_that_it_is_played():
    scene = Scene(hand="murmur", stop="mythos-window").do(play("murmur"), "go-on", "end")
    assert (scene.horror(), len(scene.pieces("whispers:2"))) == (0, 1)
