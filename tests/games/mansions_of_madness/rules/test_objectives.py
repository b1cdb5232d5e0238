"""Objectives, escaping and the end of the game."""

import pytest

from tests.games.mansions_of_madness.scene import ANN, BOB, FAIL, KEEPER, Scene, use

rule = pytest.mark.rule
KEEPER_WINS, TEAM_WINS, ALL_LOSE = ("objective", "keeper"), ("objective", "investigators"), ("time", "nobody")


def known(scene):
    """Whether the investigators can read the objective."""
    return any(piece["kind"] == "objective" and piece["component"] for piece in scene.game.view(ANN)["pieces"])


def fleeing(has="", lay="", at="M M", **more):
    """The objective, revealed, is for all to leave by the kitchen."""
    return Scene(f"lens {has}", lay, at=at, answers="ba", **more).do(use("lens"))


def messenger(holder):
    """The objective, revealed, is for one to leave by the hall with the clue."""
    scene = Scene("lens", scenario="other", answers="b", mode="advise")
    return scene.put("clue-other-1a", f"items:{holder}", up=True).do(use("lens"))


@rule("objective.reveal")
@pytest.mark.parametrize(("clue", "revealed"), [("2a", False), ("1a", True)])
def test_only_clue_one_reveals_the_objective_and_for_good(clue, revealed):
    scene = Scene(rooms={"A": clue}).do("explore")
    assert known(scene) == revealed
    assert known(scene.next_round().do("drop", f"clue-plain-{clue}", "done")) == revealed


@rule("objective.reveal")
@pytest.mark.parametrize(("event", "time", "revealed"), [(3, 5, False), (4, 0, True)])
def test_the_fourth_event_reveals_it(event, time, revealed):
    scene = Scene(event=event, time=time).next_round()
    assert (len(scene.pieces("past-events")), known(scene)) == (event, revealed)


@rule("objective.reveal")
def test_its_own_trigger_reveals_it():
    scene = Scene().keepers_turn().act("omen")
    assert not known(scene)
    assert known(scene.next_round().keepers_turn().act("omen"))


@rule("objective.reveal")
def test_a_rite_waits_for_the_reveal():
    scene = Scene("lens", at="M")
    assert scene.refuses("use:rite-1") and scene.do(use("lens"), "use:rite-1").ending == TEAM_WINS


@rule("end.objective")
def test_the_keeper_wins_at_once_with_the_objective_still_secret():
    scene = Scene(threat=4).keepers_turn().act("doom").act("doom")
    assert not scene.ending and not known(scene)
    assert (scene.act("doom").ending, scene.view()["outcome"]["winners"]) == (KEEPER_WINS, [KEEPER])
    assert known(scene) and "Doom wins." in scene.view()["outcome"]["text"]


@rule("end.objective")
def test_so_can_the_investigators():
    scene = Scene("bell").do(use("bell"))
    assert (scene.ending, scene.view()["outcome"]["winners"], scene.view()["prompt"]) == (TEAM_WINS, [ANN, BOB], None)


def test_when_both_goals_are_met_at_once_the_side_whose_turn_it_is_wins():
    assert Scene("lens", scenario="other", answers="a").do(use("lens"), "use:rite-1").ending == TEAM_WINS
    assert Scene(scenario="other", answers="a").keepers_turn().act("doom").ending == KEEPER_WINS


@rule("end.wipe")
def test_the_keeper_wins_when_the_last_investigator_is_eliminated():
    scene = Scene("lens poison plague").do(use("lens"), use("poison"), BOB)
    assert not scene.ending
    assert (scene.do(use("plague")).ending, scene.view()["outcome"]["winners"]) == (("wipe", "keeper"), [KEEPER])


@rule("end.wipe")
def test_everyone_dead_before_the_reveal_is_no_win():
    scene = Scene("plague").do(use("plague"))
    assert (scene.ending, scene.kind) == (None, "choose-investigator")


@rule("end.time")
@pytest.mark.parametrize(
    ("scenario", "answers", "ending", "winners"),
    [("plain", "aa", ALL_LOSE, []), ("plain", "ba", KEEPER_WINS, [1]), ("other", "c", TEAM_WINS, [2, 3])],
)
def test_the_fifth_event_ends_the_game(scenario, answers, ending, winners):
    scene = Scene(scenario=scenario, answers=answers, event=5).keepers_turn()
    assert not scene.ending
    assert (scene.next_round().ending, scene.view()["outcome"]["winners"]) == (ending, winners)


@rule("end.time")
def test_a_goal_met_by_the_fifth_event_comes_before_everyone_losing():
    assert Scene(scenario="other", answers="b", event=5).next_round().ending == KEEPER_WINS


@rule("escape.allowed")
def test_escape_needs_a_revealed_objective_that_calls_for_it():
    assert "escape" in fleeing().options
    assert Scene(at="M", answers="ba").refuses("escape")
    assert Scene("lens", at="M").do(use("lens")).refuses("escape")


@rule("escape.allowed")
@pytest.mark.parametrize("at", ["A", "N"], ids=["another room's outer door", "an inner door"])
def test_escape_is_by_an_outer_door_of_the_room_named(at):
    assert fleeing(at=at).refuses("escape")


@rule("escape.allowed", "move.sealed")
def test_nobody_escapes_by_a_sealed_door():
    scene = fleeing(mode="advise").put("seal#1", "tile-back", spot="0,1")
    assert scene.refuses("escape")


def test_escaping_takes_a_step_and_evading():
    assert fleeing(at="A").go("BGM").refuses("escape")
    assert fleeing(at="A").go("GM").do("escape").where() == "escaped"
    scene = fleeing("damage*8", "zombie:M").do("escape", dice=[FAIL])
    assert scene.where() != "escaped" and scene.mark("eliminated")


@rule("escape.done")
def test_someone_who_has_escaped_is_off_the_map_and_takes_no_more_turns():
    scene = fleeing().do("escape")
    assert (scene.where(), scene.turn) == ("escaped", (1, BOB))
    assert scene.next_round().turn == (2, BOB) and scene.do("end").kind == "keeper-actions"


@rule("escape.all")
def test_all_must_escape_unless_the_objective_asks_for_fewer():
    scene = fleeing().do("escape")
    assert (scene.ending, scene.do("escape").ending) == (None, TEAM_WINS)
    assert messenger(ANN).do("escape").ending == TEAM_WINS


@rule("escape.all")
def test_a_replacement_escapes_in_place_of_someone_killed_earlier():
    scene = Scene("lens poison", at="M", answers="ba").do(use("poison"), BOB, use("lens"), "escape")
    assert not scene.ending
    assert scene.do("cat", 1, 1).next_round().go("GM").do("escape").ending == TEAM_WINS


@rule("escape.allowed", "barrier.block")
def test_nobody_escapes_through_a_barred_outer_door():
    scene = fleeing("", "barrier:M").do("bar:tile-back/0,1")
    assert scene.refusal("escape") == "escape.allowed"
    assert "escape" in scene.next_round().do("unbar:barrier#1").options


@rule("escape.all")
def test_a_player_eliminated_before_the_finale_never_has_to_escape():
    scene = Scene("plague", seats=5, answers="ba", all_escape="everyone", mode="advise").do(use("plague"))
    for name in ("eve", "fay", "gus", "hal"):
        scene.until("choose-investigator").do(name, 1, 1)
    scene.until("turn").put("item-poison", "items:3", up=True).put("item-lens", "items:3", up=True)
    for name in ("eve", "fay", "gus"):
        scene.put(f"figure-{name}", "M")
    assert scene.do(use("poison"), ANN, use("lens"), "escape", "escape", "escape").ending == TEAM_WINS


def test_the_objective_is_read_out_with_its_sums_done():
    scene = Scene("lens", answers="ca", seats=4, stop="read").do(use("lens"))
    assert "with 6 extra health." in scene.prompt["reading"][1]


@rule("escape.all")
def test_an_escape_that_needs_a_card_counts_only_with_it():
    assert messenger(BOB).do("escape").ending is None
