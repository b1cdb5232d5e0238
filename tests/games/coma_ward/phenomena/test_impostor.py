"""Each sentence of envelope 2's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from tests.games.coma_ward.phenomena.shared import assert_is_secret
from tests.games.coma_ward.ward import Ward

pytestmark = pytest.mark.rule("phenomenon.win")


class TestControlGroup:
    def run_test(self, ward, liars=()):
        ward.put(*ward.where("bench"), *ward.order).do("main:test")
        while ward.kind == "sample":
            assert ward.match.prompt.secrecy == "masked"
            ward.do("false" if ward.seat in liars else "true")
        return ward

    def vote(self, ward, accused, ayes):
        """The caller is one of the ayes."""
        ward.do(f"main:vote:{accused}")
        while ward.kind == "vote":
            ayes -= 1
            ward.do("yes" if ayes > 0 else "no")
        return ward

    def test_one_player_is_secretly_the_impostor(self):
        ward = Ward(2, 4)

        assert (len(ward.having("impostor")), len(ward.having("patient"))) == (1, 3)
        assert_is_secret(ward, *ward.having("impostor"))

    def test_a_test_needs_its_crew_in_the_glowing_room(self):
        ward = Ward(2, 6)
        crew = ward.order[: ward["crew"]]
        assert not ward.put("2-h1", *ward.order).first_offer("main:test")

        assert not ward.put(*ward.glowing(), *crew[:-1]).first_offer("main:test")
        ward.put(*ward.glowing(), crew[-1]).do("main:test")

        for who in crew:
            assert (ward.kind, ward.seat) == ("sample", who)
            ward.do("true")
        assert (ward.kind, ward.seat) == ("turn", ward.order[1])

    def test_the_bench_moves_to_another_floor(self):
        ward = Ward(2, 3)
        (before,) = ward.glowing()

        (after,) = self.run_test(ward).glowing()

        assert before[0] != after[0] and ward.where("bench") == [after]

    def test_clean_tests_win_and_a_patient_cannot_spoil_one(self):
        ward = Ward(2, 4)

        for _ in range(ward["tests"]):
            assert not ward.outcome
            self.run_test(ward, ward.having("patient"))

        assert ward.outcome == ("cleared", set(ward.having("patient")))

    def test_one_false_sample_spoils_a_test(self):
        ward = Ward(2, 4)

        for _ in range(ward["tests"]):
            assert not ward.outcome
            self.run_test(ward, ward.having("impostor"))

        assert ward.outcome == ("spoiled", set(ward.having("impostor")))

    @pytest.mark.parametrize(("ayes", "result"), [(2, "spoiled"), (3, "clean")])
    def test_more_than_half_bar_a_player_and_each_may_call_one_vote(self, ayes, result):
        ward = Ward(2, 4)
        (impostor,) = ward.having("impostor")

        self.vote(ward.wait(ward.having("patient")[0]), impostor, ayes)

        assert bool(ward.wait(ward.having("patient")[1]).first_offer("main:vote")) == (result == "spoiled")
        assert not ward.wait(ward.having("patient")[0]).first_offer("main:vote")
        assert bool(ward.wait(impostor).first_offer("main:test")) == (result == "spoiled")
        assert f"The test is *{result}*" in self.run_test(ward.wait(ward.having("patient")[0]), [impostor]).log()

    def test_the_impostor_wins_on_time(self):
        ward = Ward(2, 3)

        assert ward.ends_with_round(ward["rounds"]) == ("expired", set(ward.having("impostor")))
