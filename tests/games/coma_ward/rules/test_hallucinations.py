"""Hallucination Cards."""

import pytest

from tests.games.coma_ward.scene import FAIL, scene


@pytest.mark.rule("hallucination.narrator")
def test_the_next_seat_narrates_the_scene_and_titles():
    table = scene(seats=3, sees="doors-1").do("end end rummage", *FAIL)
    assert table.asked == ("hallucination", 3)
    assert all(words in repr(table.prompt) for words in ("scene-doors", "title-left", "title-right"))
    assert table.answer("2").asked == ("read", 1)
    assert "result-right-a" in repr(table.prompt)


@pytest.mark.rule("hallucination.choice", "hallucination.versions")
@pytest.mark.parametrize(
    ("card", "choice", "after"), [(1, "1", (5, 5)), (1, "2", (4, 3)), (2, "1", (5, 1)), (2, "2", (3, 3))]
)
def test_the_result_depends_on_the_choice_and_the_version(card, choice, after):
    table = scene(sees=f"doors-{card}").do(f"rummage {choice}", *FAIL)
    assert (table.health(), table.terror()) == after
    assert (table.health(2), table.terror(2)) == (5, 3)


@pytest.mark.rule("hallucination.choice")
def test_a_card_may_leave_no_choice():
    table = scene().do("rummage", *FAIL)
    assert table.options == {"1"}
    assert table.do("1").terror() == 4


@pytest.mark.rule("hallucination.narrator")
def test_an_eliminated_player_still_narrates():
    table = scene(seats=3, items=",mould", health=",1").do("end use:mould end rummage", *FAIL)
    assert table.answer("1").asked == ("read", 2)
