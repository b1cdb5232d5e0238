"""Each sentence of envelope 4's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward.pack.content import FIRST_TERROR, MOST_HEALTH
from tests.games.coma_ward.phenomena.shared import LOST, apart
from tests.games.coma_ward.ward import START, Ward

pytestmark = pytest.mark.rule("phenomenon.win")


class TestNightRounds:
    def braced(self, short_by=0):
        ward = Ward(4)
        for _ in range(ward["braces"] - short_by):
            ward.take("brace", START)
        return ward.put(START, *ward.pieces("matron")).put("2-h2", *ward.order)

    def test_she_cannot_be_hurt(self):
        ward = Ward(4)
        ward.put(START, *ward.pieces("matron"))

        assert not ward.first_offer(f"attack:{ward.pieces('matron')[0]}")

    def test_locks_do_not_stop_her_attack(self):
        ward = Ward(4)
        near, far = ward.order
        ward.put("b-h6", far).put("2-h2", *ward.pieces("matron")).supply("lock", START).attacked(1)

        assert (ward.where("matron"), ward.seat, ward.rolled) == ([START], near, ward["dice"])
        assert ward.do("dodge").health(near) == MOST_HEALTH - ward["damage"]

    def test_unseen_she_has_all_her_moves(self):
        ward = Ward(4)
        one, other = ward.order
        ward.put("b-elevator", *ward.pieces("matron")).put("3-n3", one).put("3-h6", other).end_round()

        assert apart(ward, "b-elevator", *ward.where("matron")) == ward["moves"]

    def test_a_watched_step_costs_her_more(self):
        ward = Ward(4)
        ward.put("2-elevator", *ward.pieces("matron")).put("2-stairs", 1).put("3-stairs", 2).end_round()

        assert apart(ward, "2-elevator", *ward.where("matron")) == ward["moves"] // ward["watched"]

    def test_she_passes_a_crowd_for_someone_alone(self):
        ward = Ward(4, 3)
        ward.put("2-h1", *ward.pieces("matron")).put("2-h2", 1, 2).put(START, 3).attacked()

        assert (ward.where("matron"), ward.seat) == ([START], 3)

    def test_with_nobody_alone_she_stays_and_all_gain_terror(self):
        ward = Ward(4)
        ward.put("2-h2", *ward.pieces("matron")).end_round()

        assert ward.where("matron") == ["2-h2"]
        assert [ward.terror(who) for who in ward.order] == [FIRST_TERROR + 1] * 2

    def test_a_room_cannot_be_braced_around_her(self):
        ward = Ward(4)

        assert not ward.put(START, *ward.pieces("matron")).first_offer("main:brace")

    def test_a_room_is_braced_with_strength(self):
        ward = Ward(4)
        one, other = ward.order

        assert not ward.check(one, "main:brace", "Strength", ward["effort"], False).where("brace")
        assert ward.check(other, "main:brace", "Strength", ward["effort"]).where("brace") == [START]
        assert not ward.put("2-h1", ward.seat).first_offer("main:brace")

    def test_she_is_shut_in_with_dexterity(self):
        ward = self.braced()
        one, other = ward.order

        assert not ward.check(one, "main:slam", "Dexterity", ward["slam"], False).outcome
        assert ward.check(other, "main:slam", "Dexterity", ward["slam"]).outcome == ("caught", {1, 2})

    def test_she_must_be_alone_in_a_braced_room_and_you_just_outside(self):
        assert not self.braced(short_by=1).first_offer("main:slam")
        ward = self.braced()
        one, other = ward.order

        assert not ward.put(START, other).first_offer("main:slam")
        assert not ward.put("2-h1", one, other).first_offer("main:slam")
        assert ward.put("2-h3", one).first_offer("main:slam")

    def test_time_runs_out(self):
        ward = Ward(4)

        assert ward.ends_with_round(ward["rounds"]) == ("lights-out", LOST)
