"""Each sentence of envelope 8's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from tests.games.coma_ward.phenomena.shared import assert_is_secret
from tests.games.coma_ward.ward import Ward

pytestmark = pytest.mark.rule("phenomenon.win")


class TestBarrierNursing:
    def parted(self, seats=3):
        ward = Ward(8, seats)
        for who in ward.order:
            ward.put(f"b-h{who}", who)
        return ward, *ward.having("carrier"), *ward.having("patient")

    def touch(self, ward, cards):
        """The first of the two ends a turn beside the other, and goes back."""
        who, other = cards
        ward.wait(who).put(ward.at(other), who).do("end")
        for _ in cards:
            assert (ward.kind, ward.match.prompt.secrecy) == ("touch", "masked")
            ward.do(cards[ward.seat])
        return ward if ward.outcome else ward.put(f"b-h{who}", who)

    def test_one_player_is_secretly_the_carrier(self):
        ward = Ward(8, 4)

        assert (len(ward.having("carrier")), len(ward.having("patient"))) == (1, 3)
        assert_is_secret(ward, *ward.having("carrier"))

    def test_reagents_lie_in_the_glowing_rooms(self):
        ward = Ward(8, 3)

        assert len(ward.where("reagent")) == ward["reagents"] >= ward["doses"]
        assert ward.glowing() == {*ward.where("reagent"), *ward.where("still")}

    def test_any_medicine_is_brewed_at_the_still_in_company(self):
        ward = self.parted()[0]
        who, other, _ = ward.order
        (still,) = ward.where("still")
        assert not ward.give(who, "item-sweet-tea").put(still, who, other).first_offer("main:brew")
        assert not ward.give(who, "item-ether").put("2-h1", other).first_offer("main:brew")
        assert not ward.put("2-h1", who).first_offer("main:brew")

        ward.put(still, who, other).do("main:brew")

        assert (ward.play.number("doses"), ward.items(who)) == (1, ["item-sweet-tea"])

    def test_only_you_and_the_next_in_your_company_pass_cards(self):
        ward = Ward(8, 4)
        who, away, following, _ = ward.order
        ward.put("2-h1", away).do("end")

        assert [ward.seat, ward.do("bare-hand").seat] == [who, following]
        assert ward.do("bare-hand").do("end").kind == "turn"

    def test_only_a_kiss_from_the_infected_infects(self):
        ward, carrier, one, other, _ = self.parted(4)

        assert "are clean" in self.touch(ward, {one: "kiss", other: "kiss"}).secret(other)
        assert "are clean" in self.touch(ward, {carrier: "bare-hand", one: "bare-hand"}).secret(one)
        assert "are infected" in self.touch(ward, {carrier: "kiss", one: "bare-hand"}).secret(one)
        assert "are infected" in self.touch(ward, {other: "bare-hand", one: "kiss"}).secret(other)

    def test_a_glove_works_once(self):
        ward, carrier, one, _ = self.parted()

        assert "are clean" in self.touch(ward, {carrier: "kiss", one: "glove"}).secret(one)
        assert "are infected" in self.touch(ward, {carrier: "kiss", one: "glove"}).secret(one)

    def test_both_learn_how_they_are_before_anyone_acts(self):
        ward = self.parted()[0]
        who, other, _ = ward.order
        ward.put(ward.at(other), who).do("end").do("kiss")

        ward.game.answer("kiss")

        assert (ward.kind, set(ward.game._match.together())) == ("look", {who, other})

    def test_only_the_clean_win_by_the_cure(self):
        ward, carrier, sick, clean = self.parted()
        self.touch(ward, {carrier: "kiss", sick: "bare-hand"}).put(*ward.where("still"), *ward.order)

        for _ in range(ward["doses"]):
            ward.until(lambda: ward.kind == "turn").give(ward.seat, ward.pieces("reagent")[0]).do("main:brew")

        assert ward.outcome == ("cured", {clean})

    def test_the_carrier_wins_alone_if_nobody_living_is_clean(self):
        ward, carrier, sick, clean = self.parted()
        self.touch(ward, {carrier: "kiss", sick: "bare-hand"})

        assert ward.set(clean, health=0).outcome == ("spread", {carrier})

    def test_all_the_infected_win_on_time(self):
        ward, carrier, sick, _ = self.parted()
        self.touch(ward, {carrier: "kiss", sick: "bare-hand"})

        assert ward.ends_with_round(ward["rounds"]) == ("lingering", {carrier, sick})
