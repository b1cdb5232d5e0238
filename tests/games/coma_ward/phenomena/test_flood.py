"""Each sentence of envelope 1's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward.pack.content import MOST_HEALTH
from tests.games.coma_ward.phenomena.shared import LOST, assert_on_foot
from tests.games.coma_ward.ward import Ward

pytestmark = pytest.mark.rule("phenomenon.win")


class TestHighWater:
    def leading(self, seats=2):
        ward = Ward(1, seats)
        who, ally = ward.order[0], ward.pieces("ally")[0]
        ward.put("2-h1", who, ally).check(who, "main:coax", "Focus", ward["coaxing"])
        return ward.wait(who), who, ally

    def test_enough_residents_in_the_glowing_room_win(self):
        ward = Ward(1, 4)
        (refuge,), allies = ward.glowing(), ward.pieces("ally")
        assert refuge.startswith("3-") and len(allies) == 3

        assert not ward.put(refuge, *allies[: ward["needed"] - 1]).outcome
        assert ward.put(refuge, allies[-1]).outcome == ("saved", {1, 2, 3, 4})

    def test_a_failed_check_takes_no_hand(self):
        ward = Ward(1)
        who, ally = ward.order[0], ward.pieces("ally")[0]
        assert not ward.first_offer("main:coax")

        ward.put("2-h1", who, ally).check(who, "main:coax", "Focus", ward["coaxing"], False)

        assert "2-h1" in ward.wait(who).do("move:space-2-h2").where("ally")

    def test_a_failed_check_gives_the_next_one_more_die(self):
        ward = Ward(1)
        who, ally = ward.order[0], ward.pieces("ally")[0]
        plain = ward.put("2-h1", who, ally).check(who, "main:coax", "Focus", ward["coaxing"], False).rolled

        assert ward.check(who, "main:coax", "Focus", ward["coaxing"]).rolled == plain + 1
        assert not ward.play.copies(f"tokens:{who}", "boon")

    @pytest.mark.parametrize("seats", [2, 6])
    def test_nobody_drowns_before_a_third_turn(self, seats):
        ward = Ward(1, seats).end_round(2)

        assert not ward.where("water") and len(ward.pieces("ally")) == 3

    def test_a_resident_follows_at_a_slow_pace(self):
        ward, _, _ = self.leading()

        assert ward.reach == ward["pace"]
        assert "3-stairs" in ward.do("move:space-3-stairs").where("ally")

    def test_a_leader_goes_on_foot(self):
        assert_on_foot(*self.leading())

    def test_one_is_led_at_a_time(self):
        ward, _, _ = self.leading()

        assert not ward.put("2-h1", *ward.pieces("ally")).first_offer("main:coax")
        assert ward.do("move:space-2-h2").where("ally").count("2-h2") == 1

    def test_the_water_rises_from_the_lowest_floor_to_the_last(self):
        ward = Ward(1)
        ward.put("3-h1", *ward.order, *ward.pieces("ally"))

        for tides in (1, 2, 3):
            due = ward["first"] + (tides - 1) * ward["tide"]
            if ward.round < due:
                ward.end_round(due - 1)
            assert len({space[0] for space in ward.where("water")}) == tides - 1
            assert {space[0] for space in ward.end_round().where("water")} == set("b12"[:tides])
        assert ward.ends_with_round(ward["first"] + 3 * ward["tide"]) == ("drowned", LOST)

    def test_ending_a_turn_in_the_water_costs_health(self):
        ward = Ward(1)
        wet, dry = ward.order
        ward.put("3-h1", *ward.pieces("ally")).end_round(ward["first"])

        ward.put("b-h1", wet).put("1-h1", dry).end_round()

        assert (ward.health(wet), ward.health(dry)) == (MOST_HEALTH - 1, MOST_HEALTH)

    def test_only_a_resident_with_no_hand_to_hold_is_lost(self):
        ward, who, led = self.leading()
        _, left, dry = sorted(ward.pieces("ally"), key=lambda ally: ally != led)

        ward.put("b-h1", who, led, left).put("3-h1", dry).end_round(ward["first"])

        assert set(ward.pieces("ally")) == {led, dry}

    def test_too_few_left_is_a_loss(self):
        ward = Ward(1)

        assert not ward.remove(*ward.pieces("ally")[ward["needed"] :]).outcome
        assert ward.remove(ward.pieces("ally")[0]).outcome == ("drowned", LOST)
