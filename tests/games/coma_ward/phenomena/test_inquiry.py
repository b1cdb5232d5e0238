"""Each sentence of envelope 7's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward.pack.content import FIRST_TERROR
from tests.games.coma_ward.phenomena.shared import LOST
from tests.games.coma_ward.ward import ENTRANCE, Ward

pytestmark = pytest.mark.rule("phenomenon.win")


class TestIncidentReport:
    def evidence(self, ward, place):
        return [card.id for card in ward.play.of_kind(place, "evidence")]

    def found(self):
        ward = Ward(7)
        who = ward.order[0]
        return ward.check(who, "main:search", "Focus", ward["search"], at=ENTRANCE), who

    def report(self, ward, ayes, right=True):
        truth = [card.component for card in ward.play.inside("sealed")]
        ward.do("main:report")
        for question in ("place", "thing", "hour"):
            options = [each.id for each in ward.match.prompt.options if question in each.id]
            ward.do(next(each for each in options if (each in truth) == (right or question != "hour")))
        while ward.kind == "sign":
            ayes -= 1
            ward.do("yes" if ayes > 0 else "no")
        return ward

    def test_each_piece_of_evidence_rules_out_one_wrong_answer(self):
        ward = Ward(7)
        truth, rest = ([card.component for card in ward.play.inside(place)] for place in ("sealed", "envelope"))

        assert sorted(name.split("-")[2] for name in truth) == ["hour", "place", "thing"]
        assert sorted(truth + rest) == sorted(f"envelope-7-{each.id}" for each in ward.card.parts[1:])
        assert not any(ward.shows(1, card) for card in self.evidence(ward, "sealed"))

    def test_a_room_gives_evidence_once_and_in_secret(self):
        ward, who = self.found()
        cards = self.evidence(ward, f"secrets:{who}")

        assert len(cards) == ward["finds"]
        assert [seat for seat in (None, 1, 2) if ward.shows(seat, cards[0])] == [who]
        assert not ward.put(ENTRANCE, ward.seat).first_offer("main:search")
        assert not ward.put("1-h1", ward.seat).first_offer("main:search")

    def test_failing_costs_terror(self):
        ward = Ward(7)
        who = ward.order[0]

        ward.check(who, "main:search", "Focus", ward["search"], False)

        assert (ward.terror(who), self.evidence(ward, f"secrets:{who}")) == (FIRST_TERROR + 1, [])
        assert ward.first_offer("main:search")

    def test_another_player_can_lay_out_all_the_evidence_there_for_free(self):
        ward, who = self.found()
        cards = self.evidence(ward, f"secrets:{who}")
        assert not ward.first_offer("free:compare")

        ward.put(ENTRANCE, ward.seat).do("free:compare")

        assert all(ward.shows(None, card) for card in cards)
        assert (ward.seat, ward.play.number("acted")) == (ward.order[1], 0)

    def test_alone_it_takes_a_nurses_station(self):
        ward, who = self.found()

        assert not ward.wait(who).first_offer("free:compare") and not ward.first_offer("main:report")
        assert ward.put("3-n3", who).first_offer("free:compare") and ward.first_offer("main:report")

    def test_more_than_half_must_sign(self):
        ward = Ward(7, 4)

        assert not self.report(ward, 2).outcome
        assert self.report(ward, 3).outcome == ("solved", {1, 2, 3, 4})

    def test_there_is_one_guess(self):
        assert self.report(Ward(7), 2, right=False).outcome == ("mistaken", LOST)

    def test_time_runs_out(self):
        ward = Ward(7)

        assert ward.ends_with_round(ward["rounds"]) == ("closed", LOST)
