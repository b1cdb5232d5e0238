"""Each sentence of envelope 10's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward.pack.content import FIRST_TERROR, MOST_HEALTH
from dreadtable.games.coma_ward.rules import hospital, players
from tests.games.coma_ward.phenomena.shared import LOST
from tests.games.coma_ward.ward import START, Ward

pytestmark = pytest.mark.rule("phenomenon.win")


class TestQuarterPastThree:
    def order(self, ward):
        return [f"switch-{card.component[-1]}" for card in ward.play.inside("sealed")]

    def throw(self, ward, place, passing=True):
        space = ward.where(self.order(ward)[place])[0]
        return ward.check(ward.seat, "main:throw", "Strength", ward["effort"], passing, space)

    def holding(self, ward):
        return [not ward.play.pieces[ward.pieces(name)[0]].up for name in self.order(ward)]

    def test_four_switches_in_their_hidden_order_win(self):
        ward = Ward(10, 4)
        assert sorted(ward.where(name)[0][0] for name in self.order(ward)) == sorted("b123")
        assert not any(ward.shows(1, card.id) for card in ward.play.inside("sealed"))

        for place in range(4):
            assert sum(self.holding(ward)) == place and not ward.outcome
            self.throw(ward, place)

        assert ward.outcome == ("broken", {1, 2, 3, 4})

    def test_a_failed_check_throws_nothing(self):
        assert not any(self.holding(self.throw(Ward(10), 0, False)))

    def test_a_wrong_switch_springs_them_all_back(self):
        ward = Ward(10)

        self.throw(self.throw(ward, 0), 2)

        assert not any(self.holding(ward))
        assert [ward.terror(who) for who in ward.order] == [FIRST_TERROR, FIRST_TERROR + 1]

    def test_the_clock_goes_back(self):
        ward = Ward(10, 3)
        who, dead, _ = ward.order
        self.throw(ward, 0).set(who, health=2, terror=8).give(who, "item-broom").put("3-h4", "item-ether")
        ward.set(dead, health=0).end_round(ward["length"] - 1)
        assert any(self.holding(ward)) and not ward.at(dead)

        ward.end_round()

        assert {(ward.at(each), ward.health(each), ward.terror(each)) for each in ward.order} == {
            (START, MOST_HEALTH, FIRST_TERROR)
        }
        assert not any(self.holding(ward)) and not ward.items(who)
        assert hospital.space_of(ward.play, "item-ether") == "space-3-h4"
        assert ward.shows(None, ward.play.places["sealed"][0])

    def test_it_goes_back_even_if_all_are_eliminated(self):
        ward = Ward(10).set(1, health=0).set(2, health=0)

        assert (ward.outcome, ward.round, players.living(ward.play)) == (None, ward["length"] + 1, [1, 2])

    def test_time_runs_out(self):
        ward = Ward(10)

        assert ward.ends_with_round(ward["rounds"]) == ("forever", LOST)
