"""What "the players decide" goes to a person, and one seat cannot give up another's choices."""

import pytest

from dreadtable.referee.computer import Computer
from tests.games.lobotomy_2.scene import Scene, Table, green, start

rule = pytest.mark.rule
PERSON = 3


def with_one_person(table):
    table.game._match.set_players(["smart", "smart", "person"])
    return table


def waits_for_the_person(table):
    return table.prompt["seat"] == PERSON and not Computer(table.game._match).is_due


@rule("monster.path", "monster.target", "monster.attack")
@pytest.mark.parametrize(
    ("monsters", "at", "kind"),
    [
        ("trooper:O", "L", "pursue"),
        ("biter:A", "A A", "mark"),
        ("biter:A brute:A", "A", "next-monster"),
        ("tyrant:A elder:A", "A", "next-monster"),
    ],
)
def test_the_monsters_ties_and_order_go_to_a_person(monsters, at, kind):
    scene = with_one_person(Scene("", monsters, at=at)).finish_round()
    assert scene.kind == kind and waits_for_the_person(scene)


def test_a_card_s_tie_goes_to_a_person_but_a_choice_on_one_s_own_card_does_not():
    scene = with_one_person(Scene("equipment-levers")).pull("pick-on")
    assert scene.kind == "single-out" and waits_for_the_person(scene)
    assert scene.answer("figure-bob").pull("fork").asked == ("choose", 1)


@rule("story.chapters")
def test_a_chapter_that_a_computer_sets_off_is_shown_to_a_person_who_picks_its_branches():
    scene = with_one_person(Scene(scenario="forked")).go("B")
    assert "Two ways." in scene.prompt["reading"] and scene.options == {"1", "2"} and waits_for_the_person(scene)
    assert scene.answer(2).kind == "choose" and waits_for_the_person(scene)


@rule("setup.first")
def test_a_person_picks_the_first_character():
    table = with_one_person(Table(start())).answer("weapon-club", "weapon-sling", "weapon-scroll")
    assert table.kind == "choose-first" and waits_for_the_person(table)


@rule("mode.campaign")
def test_a_person_decides_whether_the_campaign_goes_on():
    scene = with_one_person(Table(start("intro")).begin()).go("B").answer("go-on").go("C")
    assert scene.kind == "onward" and waits_for_the_person(scene)


@rule("spawn.place")
def test_leaving_one_s_own_spawn_tie_to_the_referee_settles_nobody_else_s_choice():
    scene = Scene("", "biter:C", at="C C", scenario="busy", spawns="dummy-purple dummy-purple event-2").finish_round()
    assert scene.asked == ("arrive", 1)
    assert scene.answer("referee").asked == ("arrive", 2)
    assert scene.answer("referee").kind == "mark"


@rule("spawn.place")
def test_leaving_the_monsters_ties_to_the_referee_keeps_each_drawer_s_own():
    scene = Scene("", "trooper:O", at="L C", scenario="busy", spawns="event-2 dummy-purple event-3").finish_round()
    assert scene.kind == "pursue" and scene.answer("referee").asked == ("arrive", 2)


@rule("spawn.place")
def test_a_card_that_names_a_colour_leaves_a_tie_to_its_player():
    scene = Scene("equipment-levers", at="C").pull("purple")
    assert (scene.kind, scene.spaces) == ("arrive", {"A", "E"})


@rule("monster.attack")
def test_every_waiting_monster_is_offered_when_the_order_is_asked():
    scene = Scene("", "biter:A brute:A burner:Z").finish_round()
    assert scene.options == {"biter#1", "brute", "burner", "referee"}


@rule("monster.attack")
def test_like_monsters_are_ordered_when_their_wounds_differ_and_the_target_strikes_back():
    hurt = {"biter#2": "wound*2"}
    assert Scene("equipment-buckler", "biter:A*2", on=hurt).finish_round().kind == "next-monster"
    assert Scene("", "biter:A*2", on=hurt).finish_round(green("- -")).turn == (2, 2)


@rule("monster.attack")
def test_attacks_on_different_characters_are_ordered_if_one_may_move_or_the_players_wish():
    assert Scene("equipment-feathers", "biter:A biter:B", at="A B").finish_round().kind == "next-monster"
    assert Scene("", "biter:A biter:B", at="A B", ties="always").finish_round().kind == "next-monster"
    assert Scene("", "biter:A biter:B", at="A B").finish_round(green("- -")).turn == (2, 2)
