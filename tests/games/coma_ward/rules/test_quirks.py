"""Quirk Cards."""

import pytest

from tests.games.coma_ward.scene import PASS, brink, scene


def paying():
    """Seat 2 has found the third Clue, and the Quirks of seats 1 and 3 each pay with a choice."""
    table = brink(seats=3, quirk="rider,climber,trader").mode("sandbox")
    for seat in (1, 3):
        table.edit("draw", place="supply:counter", to=f"tokens:{seat}")
    return table.arrange().do("end rummage", *PASS)


@pytest.mark.rule("quirk.counter")
def test_each_deed_earns_its_quirk_a_counter():
    table = scene("2-stairs,2-stairs", quirk="climber,rider").do("move:b-stairs move:1-stairs end move:1-stairs end")
    assert (table.counters(1), table.counters(2)) == (3, 0)


@pytest.mark.rule("quirk.counter")
@pytest.mark.parametrize(("at", "counters"), [("2-h2", 2), ("2-n2", 0)])
def test_a_condition_earns_one_for_each_own_turn(at, counters):
    assert scene(at, quirk="lurker,rider").do("end end end end").counters() == counters


@pytest.mark.rule("quirk.person")
def test_only_a_quirk_about_the_person_is_self_reported():
    table = scene(quirk="hummer,climber").answer("look").answer("count").read().do("end")
    assert table.counters() == 1
    assert table.answer("look").options == {"go-on"}


@pytest.mark.rule("quirk.payoff")
@pytest.mark.parametrize(("counters", "terror"), [(0, 3), (1, 4), (2, 4), (3, 7)])
def test_quirks_pay_by_their_counters_and_leave(counters, terror):
    table = brink(quirk="rider,climber").mode("sandbox")
    for _ in range(counters):
        table.edit("draw", place="supply:counter", to="tokens:2")
    table.arrange().do("rummage", *PASS)
    assert (table.terror(2), table.counters(2), table.mark("phase")) == (terror, 0, "phenomenon")
    assert not [piece for piece in table.view()["pieces"] if piece["kind"] == "quirk"]


@pytest.mark.rule("quirk.payoff")
def test_quirks_are_paid_leftward_from_the_finder_before_the_envelope():
    table = paying()
    assert (table.asked, table.mark("phase")) == (("place", 3), "quirks")
    assert "-sealed" not in table.text()
    assert table.do("1-s3").asked == ("place", 1)


@pytest.mark.rule("quirk.payoff", "secret.quirk")
def test_every_quirk_is_shown_before_any_is_paid():
    assert paying().contents("secrets:1") == ["rider"]


@pytest.mark.rule("quirk.payoff")
def test_a_deed_of_the_last_turn_counts_and_no_payoff_kills():
    table = brink(items="tea", quirk="doomed,rider").do("drop drop:tea")
    if table.kind == "drop-items":
        table.do("done")
    assert table.do("rummage", *PASS).health() == 1


@pytest.mark.rule("quirk.person")
@pytest.mark.parametrize(("answers", "terror"), [("go-on", 3), ("count go-on", 2)])
def test_a_quirk_about_the_person_can_be_counted_after_another_finds_the_third_clue(answers, terror):
    table = brink(quirk="climber,hummer").do("rummage", *PASS)
    assert table.asked == ("count-quirk", 2)
    assert (table.do(answers).terror(2), table.mark("phase")) == (terror, "phenomenon")


@pytest.mark.rule("quirk.payoff", "stat.terror-overflow")
def test_no_payoff_frightens_to_death():
    table = brink(quirk="rider,climber", health="5,1", terror="3,10").mode("sandbox")
    table.edit("draw", place="supply:counter", to="tokens:2").arrange().do("rummage", *PASS)
    assert table.health(2) == 1


@pytest.mark.rule("quirk.counter")
def test_trading_counts_once_a_turn_for_either_trader():
    trades = "trade:2 toggle:knife offer yes trade:2 toggle:pipe offer yes end"
    assert scene(items="knife pipe", quirk="rider,trader").do(trades).counters(2) == 1
