"""Moving, locks, searching, cards and spells."""

import pytest

from tests.games.mansions_of_madness.scene import ANN, BOB, FAIL, PASS, Scene, Table, attack, move, start, use

rule = pytest.mark.rule


def one_step(at, lay="", **position):
    """Where a single step leads: being stunned leaves one Move, and the Action is spent first."""
    return Scene("stun tonic damage", lay, at=at, **position).do(use("tonic")).spaces


@rule("move.adjacent")
@pytest.mark.parametrize(
    ("at", "spaces"),
    [("A", "BGH"), ("G", "ABHM"), ("I", "CJ"), ("L", "FRU"), ("N", "MO"), ("S", "RTUVW"), ("Y", "X")],
    ids=["diagonal", "door between tiles", "wall", "diagonal between tiles", "wall between tiles", "rooms", "corner"],
)
def test_a_move_crosses_one_line_or_door_and_no_wall(at, spaces):
    assert one_step(at) == set(spaces)


@rule("move.adjacent")
def test_a_door_costs_nothing_extra():
    scene = Scene(at="C").go("I")
    assert (scene.where(), scene.spent) == ("I", (1, 0))


@rule("move.sealed")
def test_no_figure_crosses_a_sealed_door():
    scene = Scene("", "zombie:P", at="J", rooms={"O": ""}, actions="command push")
    assert scene.refuses(move("P")) and move("D") in scene.options
    assert scene.keepers_turn().act("push").spaces == {"D", "I"}
    assert scene.do("stay").act("command").spaces == {"O", "N"}


@rule("move.sealed")
def test_the_same_door_unsealed_is_open():
    scene = Scene(at="J", rooms={"O": ""}, mode="advise").put("seal#12", "supply:seal")
    assert scene.go("P").where() == "P"


@rule("move.run")
def test_running_is_one_more_space_for_the_action():
    scene = Scene().go("BC")
    assert scene.spaces == {"B", "D", "I"}
    assert (scene.go("D").where(), scene.spent, scene.spaces) == ("D", (2, 1), set())
    assert scene.refuses("explore")


@rule("move.run")
def test_a_run_meets_monsters_and_locks_like_any_move():
    scene = Scene("", "zombie:E", at="C").go("DE").go("K", dice=[FAIL, FAIL])
    assert (scene.where(), scene.damage(), scene.spent, scene.room("K")) == ("E", 2, (2, 1), "JAMMED axe nothing")


@rule("lock.reveal")
@pytest.mark.parametrize(("outside", "inside"), ["CI", "DJ"])
def test_a_lock_is_turned_up_at_any_door_before_moving(outside, inside):
    scene = Scene(at=outside, rooms={"I": "jammed axe"}, stop="test")
    assert scene.room("I") == "jammed axe"
    scene.go(inside)
    assert (scene.kind, scene.where(), scene.room("I")) == ("test", outside, "JAMMED axe")


@rule("lock.reveal", "lock.fail")
def test_a_lock_that_holds_wastes_the_move_and_stays_face_up_until_met():
    scene = Scene(at="E").go("K", dice=[6])
    assert (scene.where(), scene.spent, scene.room("K")) == ("E", (1, 0), "JAMMED axe nothing")
    scene.go("K", dice=[5])
    assert (scene.where(), scene.spent, scene.room("K")) == ("K", (2, 0), "axe nothing")
    assert scene.names("discard:lock") == ["jammed"]


@rule("lock.fail")
@pytest.mark.parametrize("has", [{}, {ANN: "iron-key"}, {BOB: "brass-key"}], ids=["none", "wrong", "a friend's"])
def test_a_lock_needs_its_own_key_in_the_movers_hands(has):
    scene = Scene(has, at="N N").go("O")
    assert (scene.where(), scene.spent, scene.room("O")) == ("N", (1, 0), "BRASS rubble 1a")


@rule("lock.fail")
@pytest.mark.parametrize(("lock", "kept"), [("brass", set()), ("iron", {"iron-key"})])
def test_a_key_is_spent_only_if_the_lock_says_so(lock, kept):
    scene = Scene(f"{lock}-key", at="C", rooms={"I": f"{lock} axe"}).go("I")
    assert (scene.where(), scene.items(), scene.room("I"), scene.spent) == ("I", kept, "axe", (1, 0))


@rule("lock.reveal")
def test_a_lock_bars_neither_leaving_nor_moving_within():
    scene = Scene(at="O").go("PO").go("N")
    assert (scene.where(), scene.room("O")) == ("N", "brass rubble 1a")


@rule("example.turn")
@pytest.mark.parametrize(("roll", "space", "items"), [(5, "K", {"axe"}), (6, "E", set())])
def test_a_turn_through_a_jammed_door(roll, space, items):
    scene = Scene(at="D").go("EK", dice=[roll]).do("explore")
    assert (scene.where(), scene.items(), scene.names("discard:exploration")) == (space, items, ["nothing"])


def test_a_step_goes_evade_lock_fire_move_horror_window():
    scene = Scene("", "cultist:E maniac:K fire:K", at="E", stop="test mythos-window")
    scene.do("pass").go("K")
    for attribute, space in [("Dexterity", "E"), ("Strength", "E"), ("Willpower", "E"), ("Willpower", "K")]:
        assert attribute in scene.prompt["text"] and scene.where() == space
        scene.do("roll", dice=[PASS])
    assert scene.kind == "mythos-window"


def test_a_route_is_given_up_after_a_test():
    scene = Scene("", "cultist:V", at="E").do(move("S"), dice=[PASS])
    assert (scene.where() in "RU", scene.spent) == (True, (2, 0))


@rule("action.card")
def test_a_cards_action_takes_the_action_and_no_move():
    scene = Scene({ANN: "tonic brandy damage*3 horror", BOB: "tome"})
    assert scene.refuses(use("tome"))
    scene.do(use("tonic"))
    assert (scene.damage(), scene.spent) == (1, (0, 1))
    assert scene.refuses(use("brandy")) and scene.refuses(use("tonic"))


def test_a_free_ability_needs_no_evading_and_works_once_a_turn():
    scene = Scene("razor", "zombie:A").do(use("razor"))
    assert (scene.damage(), scene.spent) == (1, (0, 0)) and scene.refuses(use("razor"))
    assert use("razor") in scene.next_round().options


@rule("action.drop")
@pytest.mark.parametrize(("first", "second"), [("axe", "dog"), ("dog", "axe")])
def test_dropped_cards_lie_face_up_on_the_rooms_in_the_order_chosen(first, second):
    scene = Scene("axe dog club", rooms={"A": "rubble charm"}, at="C")
    scene.do("drop", f"item-{first}", f"item-{second}", "done")
    assert scene.room("A") == f"{second.upper()} {first.upper()} rubble charm"
    assert (scene.items(), scene.spent) == ({"club"}, (0, 1))


@rule("action.drop")
def test_clues_can_be_dropped_but_not_spells_or_traumas():
    scene = Scene("2a bolt-1 limp").do("drop")
    assert scene.options - {"done"} == {"clue-plain-2a", "item-keepsake#8"}


@rule("action.drop")
def test_cards_dropped_on_an_obstacle_are_picked_up_before_it_is_met():
    scene = Scene("axe", at="A F", rooms={"A": "rubble charm"}).do("drop", "item-axe", "done", "end")
    scene.do("explore", dice=[FAIL])
    assert (scene.items(BOB), scene.room("A")) == ({"axe"}, "RUBBLE charm")


@rule("action.drop", "lock.reveal")
def test_cards_dropped_inside_a_locked_room_leave_it_locked():
    scene = Scene("axe", at="O N").do("drop", "item-axe", "done", "end")
    assert (scene.go("O").where(BOB), scene.items(BOB)) == ("N", set())


@rule("explore.reveal")
@pytest.mark.parametrize("at", "AL")
def test_a_room_is_explored_from_any_of_its_spaces_and_no_other_room_with_it(at):
    scene = Scene(at=at, rooms={"A": "axe club"}).do("explore")
    assert (scene.names("items:2")[1:], scene.spent, scene.room("I")) == (["axe", "club"], (0, 1), "2a brass-key")


@rule("explore.reveal")
def test_cards_are_turned_one_at_a_time_from_the_top():
    scene = Scene(rooms={"A": "axe rubble club"}, stop="test").do("explore")
    assert (scene.items(), scene.room("A")) == ({"axe"}, "RUBBLE club")


@rule("explore.take")
def test_every_find_is_taken_however_many_and_blanks_are_discarded():
    held = "axe club pistol rifle charm lantern gloves tome tonic brandy"
    scene = Scene(held, rooms={"A": "chains nothing iron-key nothing"}).do("explore")
    assert scene.items() == {*held.split(), "chains", "iron-key"} and scene.kind == "turn"
    assert (scene.room("A"), scene.names("discard:exploration")) == ("", ["nothing", "nothing"])
    assert all(piece["up"] for piece in scene.pieces("items:2"))


@rule("obstacle.block")
def test_an_obstacle_shields_the_cards_below_until_it_is_met():
    scene = Scene(at="A A", rooms={"A": "rubble axe"}).do("explore", dice=[6])
    assert (scene.room("A"), scene.items(), scene.spent) == ("RUBBLE axe", set(), (0, 1))
    scene.do("end", "explore", dice=[5])
    assert (scene.room("A"), scene.items(BOB), scene.names("discard:obstacle")) == ("", {"axe"}, ["rubble"])


@rule("obstacle.block")
def test_an_obstacle_leaves_only_if_it_says_so():
    assert Scene(rooms={"A": "shelf axe"}).do("explore", dice=[PASS]).room("A").startswith("SHELF")


@rule("obstacle.block")
def test_an_obstacle_does_not_bar_entry():
    scene = Scene(at="C", rooms={"I": "rubble axe"}).go("I")
    assert (scene.where(), scene.room("I")) == ("I", "rubble axe")


@rule("obstacle.key")
@pytest.mark.parametrize(
    ("has", "opens"), [({ANN: "brass-key"}, True), ({ANN: "iron-key"}, False), ({BOB: "brass-key"}, False)]
)
def test_a_key_opens_the_card_that_it_fits_for_its_holder(has, opens):
    scene = Scene(has, at="A A", rooms={"A": "chest axe"}).do("explore")
    assert (scene.room("A"), "axe" in scene.items()) == ("" if opens else "CHEST axe", opens)


@rule("card.types")
def test_a_card_of_two_types_is_both():
    scene = Scene("heavy-book tome", "zombie:A", tops="cut bash", stop="trade", at="A A")
    assert scene.refuses(attack("zombie#1", "tome"))
    assert scene.do(attack("zombie#1", "heavy-book")).stun("zombie#1") == 1
    assert "give:item-heavy-book:3" in scene.until("trade").options


@rule("card.types")
@pytest.mark.parametrize(("held", "legal"), [("heavy-book", True), ("tome", False), ("axe", False)])
def test_a_card_of_two_types_meets_a_requirement_for_each(held, legal):
    scene = Scene(held, hand="scholar", stop="mythos-window")
    assert ("play:mythos-scholar" in scene.options) == legal


@rule("clue.chain")
@pytest.mark.parametrize(
    ("answers", "prologue", "at"), [("aa", "Try the study.", "I"), ("bb", "Try the kitchen.", "N")]
)
def test_the_clues_lead_room_by_room_to_clue_one(answers, prologue, at):
    assert Table(start()).settle().do(*answers, "ann", 1, 1, "bob", 1, 1).read[-1] == prologue
    scene = Scene(at=at, answers=answers).do("explore")
    assert (scene.read[-1], scene.items(), scene.mark("revealed")) == ("Try the cellar.", {"2a", "brass-key"}, None)
    scene.next_round().mode("advise").put("figure-ann", "N").go("O").do("explore", dice=[PASS])
    assert "The last clue." in scene.read and scene.mark("revealed")


@rule("clue.chain")
def test_a_clue_takes_effect_once_however_often_it_is_found():
    scene = Scene(at="A A", rooms={"A": "1a"}).do("explore")
    assert scene.threat == 1
    scene.next_round().do("drop", "clue-plain-1a", "done", "end", "explore")
    assert (scene.items(BOB), scene.threat) == ({"1a"}, 3)


@rule("spell.gain")
@pytest.mark.parametrize(("top", "wounds"), [("bolt-1", 2), ("bolt-2", 4)])
def test_a_tome_gives_the_top_card_of_the_spells_deck_unseen(top, wounds):
    scene = Scene("tome", "zombie:B", tops=top)
    assert scene.refuses("cast:bolt")
    (spell,) = scene.do(use("tome")).pieces("spells:2")
    assert not spell["up"] and len(scene.pieces("deck:spell-bolt")) == 2
    assert scene.next_round().do("cast:bolt", dice=[PASS]).damage("zombie#1") == wounds


@rule("spell.cast")
@pytest.mark.parametrize(("roll", "wounds", "horror"), [(7, 2, 0), (8, 0, 1)])
def test_casting_tests_then_applies_the_back_and_exchanges_the_card(roll, wounds, horror):
    scene = Scene("bolt-1", "zombie:B", tops="bolt-2 bolt-3").do("cast:bolt", dice=[roll])
    assert (scene.damage("zombie#1"), scene.horror(), scene.spent) == (wounds, horror, (0, 1))
    scene.mode("sandbox")
    held = scene.pieces("spells:2") + scene.pieces("deck:spell-bolt")[::-1]
    assert not any(piece["up"] for piece in held)
    for piece in held:
        scene.edit("flip", piece=piece["id"], up=True)
    assert (scene.names("spells:2"), scene.names("deck:spell-bolt")) == (["bolt-2"], ["bolt-1", "bolt-3"])


@rule("spell.self")
@pytest.mark.parametrize(("target", "damage"), [(ANN, (1, 2)), (BOB, (2, 1))])
def test_a_caster_may_choose_herself_or_another_in_her_room(target, damage):
    scene = Scene({ANN: "ward-1 damage*2", BOB: "damage*2", 4: "damage"}, at="A F I", seats=4).do("cast:ward")
    assert scene.options == {"2", "3"}
    scene.do(target, dice=[PASS])
    assert (scene.damage(ANN), scene.damage(BOB)) == damage


@rule("lock.fail")
def test_a_lock_that_turned_someone_back_stays_shut_to_them_for_that_turn():
    scene = Scene(at="N", rooms={"M": "brass-key"}).go("O").do("explore").go("O")
    assert (scene.where(), scene.items()) == ("N", {"brass-key"})
    assert scene.next_round().go("O").where() == "O"


@rule("action.drop")
def test_a_lock_stays_on_top_of_what_is_dropped_in_its_room():
    assert Scene("axe", at="O").do("drop", "item-axe", "done").room("O") == "brass AXE rubble 1a"


@rule("spell.gain")
def test_a_spell_is_not_learnt_twice():
    assert Scene("tome bolt-1").refuses(use("tome"))
