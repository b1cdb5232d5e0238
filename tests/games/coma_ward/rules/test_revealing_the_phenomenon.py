"""Revealing the Phenomenon."""

import pytest

from tests.games.coma_ward.scene import PASS, SHIPPED, START, brink, phenomenon, start


def opened(clues, **how):
    table = brink(None, **{"seats": 4, "clues": clues[:2], "draws": f"clue-{clues[2]}"} | how)
    return table.do("rummage", *PASS).mark("phenomenon")


@pytest.mark.rule("phenomenon.trigger")
def test_the_third_clue_cuts_the_turn_short_and_the_finder_narrates():
    table = brink(seats=3, at=",b-h1", items=",shroud", room="first").do("end")
    table.dice(PASS)
    table.answer("move:b-n1")
    while "intro-3-sealed" not in repr(table.prompt):
        table.answer("go-on")
    assert table.asked == ("read", 2)
    assert (table.read().mark("phase"), table.mark("finder"), table.terror(2)) == ("phenomenon", 2, 3)


@pytest.mark.rule("phenomenon.trigger")
def test_two_clues_are_not_enough():
    assert brink(clues=(1,)).do("rummage", *PASS).mark("phase") == "prologue"


@pytest.mark.rule("phenomenon.chart")
@pytest.mark.parametrize(
    ("clues", "envelope"), [((1, 2, 3), 2), ((2, 1, 3), 1), ((3, 2, 1), 11), ((13, 12, 11), 6), ((4, 9, 7), 5)]
)
def test_the_clues_and_their_order_pick_the_envelope(clues, envelope):
    assert opened(clues) == f"envelope-{envelope}"


@pytest.mark.rule("phenomenon.chart")
def test_the_chart_passes_over_an_envelope_that_needs_more_players():
    assert opened((4, 9, 7), seats=3) == "envelope-6"


@pytest.mark.rule("phenomenon.chart")
@pytest.mark.parametrize(("option", "envelope"), [("avoid", 4), ("allow", 2)])
def test_envelopes_seen_before_are_avoided_unless_allowed(option, envelope):
    assert opened((1, 2, 3), opened=("envelope-2", "envelope-3"), seen=option) == f"envelope-{envelope}"


@pytest.mark.rule("phenomenon.chart")
def test_the_chart_holds_once_every_envelope_has_been_seen():
    assert opened((1, 2, 3), opened=[f"envelope-{number}" for number in range(1, 14)]) == "envelope-2"


@pytest.mark.rule("phenomenon.setup")
def test_the_introduction_comes_before_the_set_up():
    table = brink(6, terror="3,5")
    table.dice(PASS)
    table.answer("rummage")
    while "intro-6-sealed" not in repr(table.prompt):
        table.answer("go-on")
    assert table.where("envelope-6-anchor|shadow") == []
    assert table.read().where("envelope-6-anchor") == ["2-n2", "3-s2", "b-n2"]
    assert len(table.where("shadow")) == 1


@pytest.mark.rule("phenomenon.setup")
def test_the_hospital_and_the_patients_carry_over():
    table = phenomenon(at=",1-n1", items=",tea", health=",2", terror=",8", lay="room-bare@1-n1 item-axe@1-h1")
    assert (table.at(2), table.items(2), table.health(2), table.terror(2)) == ("1-n1", ["tea"], 2, 8)
    assert (table.where("bare"), table.where("axe"), len(table.where("envelope-3-band"))) == (["1-n1"], ["1-h1"], 1)


@pytest.mark.rule("phenomenon.first-turn")
def test_the_finders_right_starts_and_play_still_passes_left():
    table, turns = brink(seats=4).do("end end rummage", *PASS), []
    for _ in range(5):
        turns.append((table.mark("round"), table.asked[1]))
        table.do("end")
    assert turns == [(1, 2), (1, 3), (1, 4), (1, 1), (2, 2)]


@pytest.mark.rule("phenomenon.first-turn")
@pytest.mark.parametrize(("dead", "first", "state"), [("out", 3, (None, 0, 7)), ("wake", 1, (START, 3, 3))])
def test_the_dead_are_passed_over_or_by_house_rule_wake(dead, first, state):
    table = brink(seats=3, at="b-h1", items="mould", health=1, terror=7, dead=dead).do("use:mould rummage", *PASS)
    assert (table.mark("active"), (table.at(), table.health(), table.terror())) == (first, state)


def test_the_dead_wake_for_a_named_envelope_that_needs_them():
    table = brink(2, seats=3, items="mould", health=1).do("use:mould rummage", *PASS)
    assert (table.mark("phenomenon"), table.at(), table.health()) == ("envelope-2", START, 3)


def test_a_later_clue_is_set_aside_and_redrawn():
    table = phenomenon().arrange(item="clue-8 tea").do("rummage", *PASS)
    assert (table.items(2), table.count("clues"), table.mark("phenomenon")) == (["tea"], 3, "envelope-3")


@pytest.mark.parametrize(
    ("scenario", "prologue", "phase"),
    [
        ("any", "usual", "prologue"),
        ("any", "skipped", "phenomenon"),
        ("envelope-3", "usual", "phenomenon"),
        ("envelope-3", "played", "prologue"),
    ],
)
def test_the_prologue_is_played_or_skipped(scenario, prologue, phase):
    table = start(3, scenario, prologue=prologue, quirks="off").read()
    assert (table.mark("phase"), table.count("clues")) == (phase, 3 if phase == "phenomenon" else 0)


@pytest.mark.rule("phenomenon.setup")
def test_the_box_has_thirteen_envelopes():
    for number in range(1, 14):
        assert (
            start(4, f"envelope-{number}", pack=SHIPPED, quirks="off").read().mark("phenomenon") == f"envelope-{number}"
        )


@pytest.mark.rule("phenomenon.win")
def test_one_envelope_has_a_lone_winner():
    table = phenomenon().mode("sandbox").put("envelope-3-band", "items:2").arrange()
    assert table.do("end end").ending is None
    assert table.do("end").ending == ("envelope-3/discharged", [2])


@pytest.mark.rule("phenomenon.win")
def test_another_is_won_together():
    table = phenomenon(13, at=",b-h6")
    while not table.ending:
        for _, shadow in table.located("shadow"):
            table.mode("sandbox").edit("move", piece=shadow["id"], to="supply:shadow").arrange()
        table.do("end")
    assert table.ending == ("envelope-13/morning", [1, 2])


@pytest.mark.rule("phenomenon.win")
def test_another_is_won_by_dying():
    table = phenomenon(9)
    (bed,) = table.contents("secrets:2", 2)
    room = ("b-n2", "b-s3", "1-n3", "1-s3", "2-n2", "2-s3", "3-n3", "3-s2")[int(bed[-1]) - 1]
    table.arrange(at=f",{room}", items=",chilli", health=",2", terror=",10").do("use:chilli")
    assert table.ending == ("envelope-9/awake", [2])
