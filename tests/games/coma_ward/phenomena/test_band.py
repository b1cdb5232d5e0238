"""Each sentence of envelope 3's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from tests.games.coma_ward.phenomena.shared import PACE, assert_on_foot
from tests.games.coma_ward.ward import Ward

pytestmark = pytest.mark.rule("phenomenon.win")


class TestFitForDischarge:
    def holding(self, seats=2):
        ward = Ward(3, seats)
        return ward.act(ward.order[0], "pick-up", *ward.glowing()), *ward.order

    def stamps(self, ward):
        return [len(ward.play.copies(f"tokens:{who}", "counter")) for who in ward.order]

    def test_the_band_is_picked_up_or_stolen_and_stamps_its_holder(self):
        ward, holder, thief = self.holding()
        assert self.stamps(ward) == [1, 0]

        ward.act(thief, f"steal:{holder}", ward.at(holder), 1).do("dodge")

        assert ward.items(thief) and self.stamps(ward) == [1, 1]
        assert self.stamps(ward.end_round()) == [1, 2]

    def test_the_band_slows_its_holder(self):
        ward, holder, _ = self.holding()

        assert (ward.reach, ward.wait(holder).reach) == (PACE, PACE - ward["drag"])

    def test_its_holder_goes_on_foot(self):
        assert_on_foot(*self.holding()[:2])

    def test_the_first_to_enough_stamps_wins(self):
        ward, holder, _ = self.holding()

        assert ward.ends_with_round(ward["stamps"]) == ("discharged", {holder})

    def test_the_living_player_with_most_wins_on_time(self):
        ward, dead, second, _ = self.holding(3)
        (band,) = ward.items(dead)
        ward.end_round().do("end").set(dead, health=0).give(second, band).do("end").put("b-h1", band)
        assert self.stamps(ward) == [2, 1, 0]

        assert ward.ends_with_round(ward["rounds"]) == ("closest", {second})
