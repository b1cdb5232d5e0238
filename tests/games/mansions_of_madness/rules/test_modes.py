"""Changing mode, saving and loading at each kind of prompt."""

import pytest

import dreadtable
from tests.games.mansions_of_madness.scene import (
    ANN,
    BOB,
    FAIL,
    KEEPER,
    PASS,
    Scene,
    Table,
    attack,
    move,
    play,
    start,
    use,
)


def setting_up(*answers):
    return Table(start(seats=2)).settle().do(*answers)


def acting(action, has="", lay="", **more):
    return Scene(has, lay, actions=action, **more).keepers_turn().act(action)


def two_puzzles():
    scene = Scene(at="C", rooms={"I": "runes", "A": "dynamo"}, actions="scramble")
    return scene.go("I").do("stop", "explore", "stop").keepers_turn().act("scramble")


# A way to each kind of prompt. After a colon comes which of its stages.
PROMPTS = {
    "read": lambda: Scene(at="I", stop="read").do("explore"),
    "whisper": lambda: Scene(hand="murmur", stop="mythos-window").do(play("murmur")),
    "question": lambda: setting_up("b"),
    "choose-investigator": lambda: setting_up("a", "a"),
    "choose-trait": lambda: setting_up("a", "a", "ann", 2),
    "next-turn": lambda: Scene(seats=4, stop="next-turn").do("end"),
    "mythos-window": lambda: Scene(hand="chill", stop="mythos-window").do("pass", move("D")),
    "mythos-window:arming": lambda: Scene(hand="chill", stop="mythos-window").do("arm", "card:mythos-chill"),
    "trauma-window": lambda: Scene("razor", hand="limp", stop="trauma-window").do(use("razor")),
    "turn": lambda: Scene("", "zombie:A").go("B", dice=[FAIL]),
    "test": lambda: Scene("bolt-1", "zombie:B", stop="test").do("cast:bolt"),
    "reroll": lambda: Scene("", "zombie:A", tops="punch", keeper_skill="on").do(attack("zombie#1"), dice=[PASS]),
    "evade": lambda: Scene("", "zombie:A hound:A", stop="evade").go("B"),
    "behold": lambda: Scene("", "zombie:I hound:J", at="C", stop="behold").go("I"),
    "appal": lambda: acting("summon", at="I J", stop="appal").do("tile-hall@I"),
    "pounce": lambda: Scene("", "zombie:A", stop="pounce").go("B", dice=[FAIL]),
    "enter": lambda: Scene("", "corpse:A").go("B"),
    "enter:failed": lambda: Scene("", "zombie:E", at="E", stop="enter").go("K", dice=[FAIL]),
    "go-ahead": lambda: Scene("", "zombie:A", stop="go-ahead").do("explore", dice=[FAIL]),
    "run": lambda: Scene().do("run"),
    "use-key": lambda: Scene("brass-key", at="C", rooms={"I": "brass", "A": "CHEST"}).go("I"),
    "discard-stun": lambda: Scene("salts stun").until("discard-stun"),
    "prowl:several": lambda: acting("tide", "", "hound:R maniac:R"),
    "puzzle": lambda: Scene(at="C", rooms={"I": "cross"}, puzzle_timer="on").go("I").do("turn:tile:cw"),
    "puzzle:drawn": lambda: Scene(rooms={"A": "dynamo"}).do("explore", "draw"),
    "drop": lambda: Scene("axe club").do("drop", "item-axe"),
    "burn": lambda: Scene("", "campfire:A corpse:A*2").do("burn"),
    "journal": lambda: Scene().do("journal"),
    "trade": lambda: Scene("axe", at="A A", stop="trade").until("trade").do("give:item-axe:3"),
    "keeper-actions": lambda: acting("omen"),
    "excess": lambda: acting("scheme", hand="sting chill blow lure"),
    "monster-attacks": lambda: Scene("", "hound:A shoggoth:A").until("monster-attacks").do("attack:hound:2"),
    "pick": lambda: acting("command", "", "hound:R maniac:R"),
    "cast": lambda: Scene("bolt-1", "zombie:B hound:C").do("cast:bolt"),
    "prey": lambda: acting("pounce", "", "hound:A", at="A A"),
    "prowl": lambda: acting("command", "", "hound:R"),
    "shift": lambda: acting("push"),
    "set-down": lambda: acting("banish", seats=2),
    "summon": lambda: acting("summon"),
    "mark": lambda: acting("kindle", "", "fire:K"),
    "reclaim": lambda: acting("summon", "", "zombie:R*3"),
    "choose": lambda: acting("ponder"),
    "part-with": lambda: acting("rob", "axe club", seats=2),
    "compel": lambda: acting("urge", "tome tonic damage", seats=2),
    "reset": two_puzzles,
}


def asked(game):
    """The view of the seat being asked, without what two matches at one table need not share."""
    view = game.view(KEEPER)
    if view["prompt"]["secrecy"] == "private" and view["prompt"]["seat"] != KEEPER:
        view = game.view(view["prompt"]["seat"])
    return view | {"log": None, "prompt": view["prompt"] | {"id": 0}}


@pytest.mark.parametrize("kind", PROMPTS)
@pytest.mark.long
def test_a_prompt_survives_a_save_and_a_visit_to_sandbox(kind, tmp_path):
    scene = PROMPTS[kind]()
    assert scene.kind == kind.partition(":")[0]
    before = asked(scene.game)
    scene.game.save(tmp_path / "game.dread")
    loaded = dreadtable.load(tmp_path / "game.dread")
    assert asked(loaded) == before
    assert asked(scene.mode("sandbox").mode("enforce").game) == before
    for game in (scene.game, loaded):
        game.answer(before["prompt"]["options"][0]["id"])
    assert asked(loaded) == asked(scene.game)


def test_an_armed_card_and_a_pass_survive_a_save(tmp_path):
    scene = Scene(hand="chill", stop="mythos-window").do(
        "arm", "card:mythos-chill", "who:3", "when:start", "until:keeper"
    )
    scene.game.save(tmp_path / "game.dread")
    loaded = Table(dreadtable.load(tmp_path / "game.dread"), "mythos-window trauma-window")
    assert (loaded.do(move("B"), "end").horror(BOB), loaded.turn) == (1, (1, BOB))


@pytest.mark.parametrize(("restart", "spent", "dice"), [(False, (1, 1), []), (True, (0, 0), [PASS])])
def test_leaving_sandbox_continues_the_turn_or_restarts_it_from_the_table(restart, spent, dice):
    scene = Scene("", "zombie:A", rooms={"A": "axe"}).do("explore", dice=[FAIL]).go("B")
    assert scene.mode("sandbox").kind is None
    scene.put("figure-ann", "A").mode("enforce", restart=restart).settle()
    assert (scene.turn, scene.spent, scene.items(), scene.damage()) == ((1, ANN), spent, {"axe"}, 2)
    assert scene.go("G", dice=dice).where() == "G"


def test_restarting_a_later_turn_gives_nobody_else_a_second_one():
    scene = Scene(at="A A").do("end", move("B")).mode("sandbox").mode("advise", restart=True).settle()
    assert (scene.turn, scene.spent, scene.do("end").kind) == ((1, BOB), (0, 0), "keeper-actions")


def test_restarting_in_the_keepers_turn_brings_no_second_threat():
    scene = Scene().keepers_turn().act("scheme").mode("sandbox").mode("enforce", restart=True).settle()
    assert (scene.kind, scene.mark("round"), scene.threat) == ("keeper-actions", 1, 1)


@pytest.mark.parametrize("kind", ["test", "evade", "enter", "puzzle", "puzzle:drawn", "drop", "cast", "trauma-window"])
def test_a_turn_restarts_cleanly_from_the_middle_of_a_step(kind):
    scene = PROMPTS[kind]()
    scene.stop = set()
    scene.mode("sandbox").mode("enforce", restart=True).settle()
    assert (scene.turn, scene.spent, scene.view()["problems"]) == ((1, ANN), (0, 0), [])
    if kind == "puzzle:drawn":
        assert "drawn" not in scene.do("explore", "replace:0").mat


def test_a_test_continued_after_sandbox_uses_the_table_as_it_now_is():
    scene = Scene("weights", stop="test").do(use("weights")).mode("sandbox").put("stun#1", "tokens:2").mode("enforce")
    assert scene.do("roll", dice=[4]).damage() == 1


def test_a_fight_continues_without_a_monster_taken_away():
    scene = Scene("", "zombie:A", tops="punch", stop="test").do(attack("zombie#1"))
    scene.mode("sandbox").put("zombie#1", "pool").mode("enforce")
    scene.stop = set()
    assert (scene.dice([PASS]).settle().turn, scene.damage("zombie#1")) == ((1, ANN), 0)


def test_hand_edits_call_for_no_tests_and_are_refused_in_enforce():
    scene = Scene(mode="advise").put("zombie#1", "B")
    assert (scene.kind, scene.horror()) == ("turn", 0)
    with pytest.raises(dreadtable.Refused):
        scene.mode("enforce").put("zombie#1", "C")


def test_undo_takes_back_a_choice_with_all_that_followed():
    scene = Scene(rooms={"A": "axe"}, stop="mythos-window").do("until:keeper", "explore").undo()
    assert (scene.room("A"), scene.items(), scene.spent) == ("axe", set(), (0, 0))
