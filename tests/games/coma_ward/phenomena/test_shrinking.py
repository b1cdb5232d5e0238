"""Each sentence of envelope 12's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.content import MOST_HEALTH
from dreadtable.games.coma_ward.rules import hospital
from tests.games.coma_ward.phenomena.shared import (
    apart,
    assert_figures_can_be_killed,
)
from tests.games.coma_ward.ward import Ward, short

pytestmark = pytest.mark.rule("phenomenon.win")


class TestEfficiencySavings:
    def sheltered(self, seats=2):
        ward = Ward(12, seats)
        heart = short(floor_plan.hall(ward.play.number("heart"), "h3"))
        return ward.put(heart, *ward.order), heart

    def test_the_last_alive_wins(self):
        ward = Ward(12, 3)

        assert not ward.set(1, health=0).outcome
        assert ward.set(3, health=0).outcome == ("survivor", {2})

    def test_marked_spaces_close_for_good_and_more_are_marked(self):
        ward, closed = self.sheltered()[0], set()

        for _ in range(2):
            marked = set(ward.where("notice"))
            assert len(marked) == ward["spaces"] and not marked & closed
            closed |= marked
            assert set(ward.end_round().where("void")) == closed
        assert not closed & set(map(short, hospital.routes(ward.play, ward.space(1), slots=True)))

    def test_anyone_caught_is_hurt_and_pushed_inwards(self):
        ward, heart = self.sheltered()
        doomed = next(space for space in ward.where("notice") if space[2] == "h")
        before = apart(ward, heart, doomed)

        ward.put(doomed, 1).end_round()

        assert (ward.health(1), ward.health(2)) == (MOST_HEALTH - ward["fall"], MOST_HEALTH)
        assert ward.at(1) not in ward.where("void") and apart(ward, heart, ward.at(1)) < before

    def test_the_last_space_catches_everyone_and_the_last_to_die_share(self):
        ward, _ = self.sheltered()
        ward.until(lambda: len(ward.where("void")) == len(floor_plan.SPACES) - 1)
        assert (ward.health(1), ward.health(2)) == (MOST_HEALTH, MOST_HEALTH)

        assert {ward.end_round().health(1), ward.health(2)} == {MOST_HEALTH - ward["fall"]}
        assert ward.until(lambda: False).outcome == ("together", {1, 2})

    def test_the_eliminated_rise_and_go_for_the_nearest(self):
        ward, heart = self.sheltered(3)
        floor = heart[0]
        ward.put(f"{floor}-stairs", 1).put(f"{floor}-h{ward['moves'] + 1}", 2).put(f"{floor}-h6", 3).set(1, health=0)
        assert ward.where("shadow") == [f"{floor}-stairs"]

        assert ward.end_round().where("shadow") == [f"{floor}-h{ward['moves']}"]
        assert (ward.attacked(1).seat, ward.rolled) == (2, ward["dice"])
        assert ward.do("dodge").health(2) == MOST_HEALTH - ward["damage"]

    def test_a_figure_has_defence_and_health(self):
        assert_figures_can_be_killed(self.sheltered(3)[0].set(3, health=0), 1)
