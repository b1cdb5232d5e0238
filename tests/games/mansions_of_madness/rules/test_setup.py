"""Setting up, and the order of a round."""

import pytest

import dreadtable
from tests.games.mansions_of_madness.scene import (
    ANN,
    BOB,
    CAT,
    DAN,
    GAME,
    KEEPER,
    PACK,
    Scene,
    Table,
    move,
    start,
    use,
    varies,
)

rule = pytest.mark.rule


def set_up(answers="aa", ann="11", **setup):
    table = Table(start(**setup)).settle().do(*answers)
    return table.do("ann", *ann, "bob", 1, 1)


@rule("setup.choose")
def test_the_story_is_the_one_agreed():
    game = dreadtable.start(GAME, 2, scenario="other", seed=1, pack=PACK)
    assert game.view()["marks"]["story"] == "other"
    assert start("plain").view()["marks"]["story"] == "plain"


@rule("setup.choose")
@pytest.mark.parametrize(("choice", "stories"), [("chosen", {"plain"}), ("random", {"plain", "other"})])
def test_the_story_can_be_left_to_chance(choice, stories):
    assert {start(story=choice, seed=seed).view()["marks"]["story"] for seed in range(6)} == stories


@rule("setup.choose")
@pytest.mark.parametrize("choice", ["first", "random"])
def test_the_keeper_can_be_left_to_chance(choice):
    keepers = set()
    for seed in range(6):
        seats = start(seats=["Wren", "Otto", "Pia"], seed=seed, keeper=choice).view()["seats"]
        assert seats[0]["role"] == "keeper"
        keepers.add(seats[0]["name"])
    assert (keepers == {"Wren"}) == (choice == "first")


@pytest.mark.parametrize("seats", [1, 6])
def test_it_takes_two_to_five_players(seats):
    with pytest.raises(dreadtable.DreadtableError):
        start(seats=seats)


@rule("setup.events")
def test_the_events_are_stacked_face_down_from_one_to_five():
    table = set_up()
    assert [(event["component"], event["up"]) for event in table.pieces("events")] == [(None, False)] * 5
    table.mode("sandbox")
    for event in table.pieces("events"):
        table.edit("flip", piece=event["id"], up=True)
    assert table.names("events") == [f"event-plain-{stage}" for stage in (5, 4, 3, 2, 1)]


@rule("setup.map")
def test_the_map_is_the_storys():
    table = set_up()
    assert set(table.names("board")) == {"tile-hall", "tile-back", "tile-garden", "tile-attic"}
    assert [table.standing(name) for name in ("seal", "ladder", "altar", "vent")] == [["7,4"], ["Q", "Z"], ["Y"], []]
    assert (table.where(ANN), table.where(BOB), table.read[0]) == ("A", "A", "The plain introduction.")
    other = set_up("a", scenario="other")
    assert (other.names("board"), other.where(ANN), other.standing("seal")) == (["tile-hall"], "B", [])


@rule("setup.investigator")
@pytest.mark.parametrize(("body", "mind", "items", "spells"), [(1, 2, ["keepsake"], 0), (2, 1, [], 1)])
def test_an_investigator_keeps_one_trait_of_each_pair_and_its_gear(body, mind, items, spells):
    table = set_up(ann=(body, mind))
    assert set(table.names("traits:2")) == {f"trait-ann-body-{body}", f"trait-ann-mind-{mind}"}
    assert (table.names("items:2"), len(table.pieces("spells:2")), table.skill()) == (items, spells, 3)
    assert ("cast:ward" in table.options) == bool(spells)


@rule("setup.investigator")
def test_two_players_cannot_be_the_same_investigator():
    table = Table(start()).settle().do("a", "a", "ann", 1, 1)
    assert table.refuses("ann") and len(table.options) == 7


@rule("setup.investigator")
def test_a_traits_ability_works_once_a_game():
    scene = Scene().do("use:trait-ann-mind-1")
    assert scene.skill() == 4
    assert scene.next_round().refuses("use:trait-ann-mind-1")


@rule("setup.keeper")
@pytest.mark.parametrize(("answers", "objective"), [("ab", "tally"), ("ba", "flight"), ("cb", "hunt")])
def test_the_first_answer_fixes_the_objective(answers, objective):
    table = set_up(answers)
    assert table.names("objective") == [f"objective-plain-{objective}"]
    assert set(table.names("answers")) == {f"choice-1{answers[0]}", f"choice-2{answers[1]}"}


@rule("setup.keeper")
def test_the_keeper_has_only_the_storys_actions():
    table = set_up("a", scenario="other").keepers_turn()
    assert set(table.names("actions")) == table.offered("act:") == {"brood", "doom", "summon"}
    assert table.refuses("act:scheme")


@rule("setup.seed")
@pytest.mark.parametrize(
    ("answers", "study", "kitchen", "last"),
    [("aa", "2a brass-key", "nothing", "1a"), ("cb", "nothing", "2a brass-key", "1c")],
)
def test_the_rooms_are_seeded_face_down_from_the_answers_with_locks_on_top(answers, study, kitchen, last):
    table = set_up(answers)
    assert {letter: table.room(letter) for letter in "AIKMOQRTZ"} == {
        "A": "nothing", "I": study, "K": "jammed axe nothing", "M": kitchen, "O": f"brass rubble {last}",
        "Q": "iron charm", "R": "iron-key", "T": "club", "Z": "nothing",
    }  # fmt: skip


@rule("setup.mythos")
def test_the_mythos_deck_has_only_the_storys_icons():
    scene = Scene(scenario="other", answers="a", actions="scheme").keepers_turn().act("scheme")
    assert scene.hand("mythos") == {"dirge", "knell", "shroud"} and not scene.pieces("deck:mythos")


@rule("setup.mythos")
def test_opening_hands_and_threat_are_the_storys_and_otherwise_none():
    def opening(table):
        return len(table.hand("mythos")), len(table.hand("trauma")), table.threat, len(table.pieces("deck:mythos"))

    assert opening(set_up()) == (0, 0, 0, 8)
    assert opening(set_up("a", scenario="other")) == (2, 1, 4, 1)


@rule("setup.mythos")
def test_the_mythos_deck_is_shuffled():
    assert varies(lambda seed: set_up("a", scenario="other", seed=seed).hand("mythos"))


@rule("setup.blind")
def test_the_keeper_answers_before_anyone_is_chosen_and_the_choosers_learn_nothing_of_it():
    def when_choosing(answers):
        table = Table(start()).settle()
        for answer in answers:
            assert (table.kind, table.pieces("sheet:2")) == ("question", [])
            table.do(answer)
        assert table.kind == "choose-investigator"
        return table.game.view(ANN)

    assert when_choosing("aa") == when_choosing("cb")


@rule("setup.misseed")
def test_challenging_a_room_seeded_rightly_changes_nothing():
    scene = Scene(at="I")
    assert scene.refuses("challenge") and scene.do("explore", "challenge").items() == {"2a", "brass-key"}
    assert scene.next_round().threat == 2


@rule("setup.misseed")
def test_a_misseeded_room_gives_up_its_cards_and_costs_the_keeper_one_turn():
    scene = Scene("stun", at="I I", rooms={"I": "nothing", "Z": "2a brass-key"}).do("explore")
    assert scene.items() == set()
    assert scene.do("challenge").items() == {"2a", "brass-key"}
    scene.next_round()
    assert (scene.threat, scene.pieces("time"), "keeper-actions" in scene.seen) == (0, [], False)
    assert "trade" in scene.seen and scene.stun() == 0
    assert scene.next_round().threat == 2


@rule("round.order")
def test_investigators_take_one_whole_turn_each_in_any_order_and_then_the_keeper():
    scene = Scene(seats=5, stop="next-turn")
    assert scene.do("end").options == {"3", "4", "5", "all"}
    assert scene.do(DAN).turn == (1, DAN)
    assert scene.do("end").options == {"3", "4"} and scene.refuses(str(ANN))
    assert scene.do(BOB, "end").turn == (1, CAT)
    assert (scene.do("end").kind, scene.prompt["seat"]) == ("keeper-actions", KEEPER)
    scene.next_round()
    assert [option["id"] for option in scene.prompt["options"]] == ["2", "3", "4", "5", "all"]
    assert scene.do(CAT).turn == (2, CAT)


@rule("turn.steps", "example.split-turn")
@pytest.mark.parametrize("place", [0, 1, 2], ids=["first", "between", "last"])
def test_a_turn_is_two_moves_and_an_action_in_any_order(place):
    steps = [move("B"), move("C")]
    steps.insert(place, "explore")
    scene = Scene("tonic damage").do(*steps)
    assert (scene.where(), scene.room("A"), scene.spent, scene.turn) == ("C", "", (2, 1), (1, ANN))
    assert scene.refuses(move("D")) and scene.refuses(use("tonic"))


@rule("turn.steps")
def test_moves_cannot_buy_a_second_action_and_unused_steps_are_not_kept():
    scene = Scene("tonic damage").do("explore")
    assert scene.refuses(use("tonic")) and scene.refuses("drop")
    scene.next_round()
    assert move("D") in scene.options and scene.refuses(move("E"))


@rule("setup.misseed")
def test_monsters_do_not_burn_in_a_turn_that_the_keeper_loses():
    scene = Scene("", "fire:R zombie:R", at="I", rooms={"I": "nothing", "Z": "2a brass-key"})
    assert scene.do("explore", "challenge").next_round().damage("zombie#1") == 0
