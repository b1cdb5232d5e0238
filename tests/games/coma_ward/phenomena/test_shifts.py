"""Each sentence of envelope 5's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from tests.games.coma_ward.ward import ENTRANCE, START, Ward

pytestmark = pytest.mark.rule("phenomenon.win")


class TestChangeOfShift:
    def holding(self, ward, team, floors, count):
        for floor in floors:
            for room in ward.rooms(floor)[:count]:
                ward.take(team, room)
        return ward

    def test_teams_sit_alternately_and_only_a_smaller_night_has_a_start(self):
        even, odd = Ward(5, 4), Ward(5, 5)

        assert [list(map(int, odd.play.words(team))) for team in ("day", "night")] == [odd.order[::2], odd.order[1::2]]
        assert (len(set(odd.where("night"))), odd.where("day"), even.where("night")) == (odd["head_start"], [], [])

    def test_a_room_is_claimed_and_then_taken(self):
        ward = Ward(5, 4)
        day, night, second_day, second_night = ward.order

        assert not ward.check(day, "main:claim", "Focus", ward["claim"], False, "b-n2").where("day")
        assert ward.check(night, "main:claim", "Focus", ward["claim"], at=ENTRANCE).where("night") == [ENTRANCE]
        ward.put("1-h1", night).check(second_day, "main:claim", "Focus", ward["oust"], at=ENTRANCE)

        assert (ward.where("day"), ward.where("night")) == ([ENTRANCE], [])
        assert not ward.put("2-h1", second_night).first_offer("main:claim")

    def test_each_rival_there_makes_it_harder(self):
        ward = Ward(5, 4)

        assert ward.check(ward.order[0], "main:claim", "Focus", ward["claim"] + 2).where("day") == [START]

    def test_enough_floors_win_as_the_round_ends(self):
        ward = Ward(5, 4)
        floors = "b123"[: ward["floors"]]
        self.holding(ward, "day", floors[1:], ward["least"])

        assert not self.holding(ward, "day", floors[0], ward["least"] - 1).end_round().outcome
        assert not ward.take("day", ward.rooms("b")[-1]).wait(ward.order[-1]).outcome
        assert ward.do("end").outcome == ("day", set(ward.order[::2]))

    def test_a_floor_needs_more_rooms_than_the_other_team_has(self):
        ward = Ward(5, 4)
        floors = sorted("b123", key=lambda floor: -len(ward.rooms(floor)))[: ward["floors"]]
        self.holding(ward, "day", floors, ward["least"])
        for room in ward.rooms(floors[0])[ward["least"] :][: ward["least"]]:
            ward.take("night", room)

        assert not ward.end_round().outcome
        assert ward.remove(ward.pieces("night")[0]).end_round().outcome == ("day", set(ward.order[::2]))

    def test_more_rooms_win_on_time(self):
        ward = Ward(5, 4).take("night", START)

        assert ward.ends_with_round(ward["rounds"]) == ("night", set(ward.order[1::2]))
