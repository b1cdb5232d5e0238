"""Each sentence of each envelope's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward import envelope, hospital, players
from dreadtable.games.coma_ward.pack.content import FIRST_TERROR, MOST_HEALTH, MOST_TERROR
from tests.games.coma_ward.ward import ENTRANCE, PACK, START, Ward, short

pytestmark = pytest.mark.rule("phenomenon.win")
PACE, STRENGTH = PACK.mat.dexterity[-1], PACK.mat.strength[-1]
LOST = set()


def apart(ward, one, other):
    return len(hospital.routes(ward.play, f"space-{one}", slots=True, locks=False)[f"space-{other}"])


def assert_on_foot(ward, who, *companions):
    """A Portal lies beside the Elevator, and neither is on offer."""
    ward.wait(who).put("2-elevator", who, *companions).supply("portal", "2-elevator").supply("portal", "b-h3")
    with ward.by_hand():
        for portal, space in hospital.lying(ward.play, "portal").items():
            ward.game.edit("flip", piece=portal, up=space == "space-2-elevator")
    assert not ward.offers("elevator") and not ward.offers("move:space-b-h3")
    other = next(each for each in ward.order if each != who)
    ward.wait(other).put("2-elevator", other)
    assert ward.offers("elevator") and ward.offers("move:space-b-h3")


def assert_figures_can_be_killed(ward, who):
    figure = ward.pieces("shadow")[0]
    ward.wait(who).put("2-h1", who, figure).do(f"attack:{figure}", ward["defence"])
    assert not envelope.tokens(ward.play, figure)
    for _ in range(ward["health"]):
        assert figure in ward.pieces("shadow")
        ward.wait(who).put("2-h1", who, figure).do(f"attack:{figure}", ward["defence"] + 1)
    assert f"{ward.play.kit.components['shadow'].face.title}* is *gone*" in ward.log()


def assert_is_secret(ward, who):
    card = envelope.role_card(ward.play, who).id
    assert [seat for seat in (None, *ward.play.seats) if ward.shows(seat, card)] == [who]


@pytest.mark.parametrize("number", range(1, len(PACK.phenomena) + 1))
def test_the_rules_page_has_this_tables_numbers(number):
    ward = Ward(number, 5)
    text = ward.card.rules
    for name in sorted(ward.card.numbers, key=len, reverse=True):
        text = text.replace(f"${name}", str(ward[name]))

    ward.game.answer("rules")

    assert ward.match.prompt.reading[1] == text and "$" not in text


def test_numbers_follow_the_living_not_the_seats():
    ward = Ward(6, 6, dead=(1, 2, 3))

    assert len(ward.pieces("shadow")) == ward["figures"] != Ward(6, 6)["figures"]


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
        assert not ward.offers("main:coax")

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

        assert not ward.put("2-h1", *ward.pieces("ally")).offers("main:coax")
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
        assert not ward.put("2-h1", *ward.order).offers("main:test")

        assert not ward.put(*ward.glowing(), *crew[:-1]).offers("main:test")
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

        assert bool(ward.wait(ward.having("patient")[1]).offers("main:vote")) == (result == "spoiled")
        assert not ward.wait(ward.having("patient")[0]).offers("main:vote")
        assert bool(ward.wait(impostor).offers("main:test")) == (result == "spoiled")
        assert f"The test is *{result}*" in self.run_test(ward.wait(ward.having("patient")[0]), [impostor]).log()

    def test_the_impostor_wins_on_time(self):
        ward = Ward(2, 3)

        assert ward.ends_with_round(ward["rounds"]) == ("expired", set(ward.having("impostor")))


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


class TestNightRounds:
    def braced(self, short_by=0):
        ward = Ward(4)
        for _ in range(ward["braces"] - short_by):
            ward.take("brace", START)
        return ward.put(START, *ward.pieces("matron")).put("2-h2", *ward.order)

    def test_she_cannot_be_hurt(self):
        ward = Ward(4)
        ward.put(START, *ward.pieces("matron"))

        assert not ward.offers(f"attack:{ward.pieces('matron')[0]}")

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

        assert not ward.put(START, *ward.pieces("matron")).offers("main:brace")

    def test_a_room_is_braced_with_strength(self):
        ward = Ward(4)
        one, other = ward.order

        assert not ward.check(one, "main:brace", "Strength", ward["effort"], False).where("brace")
        assert ward.check(other, "main:brace", "Strength", ward["effort"]).where("brace") == [START]
        assert not ward.put("2-h1", ward.seat).offers("main:brace")

    def test_she_is_shut_in_with_dexterity(self):
        ward = self.braced()
        one, other = ward.order

        assert not ward.check(one, "main:slam", "Dexterity", ward["slam"], False).outcome
        assert ward.check(other, "main:slam", "Dexterity", ward["slam"]).outcome == ("caught", {1, 2})

    def test_she_must_be_alone_in_a_braced_room_and_you_just_outside(self):
        assert not self.braced(short_by=1).offers("main:slam")
        ward = self.braced()
        one, other = ward.order

        assert not ward.put(START, other).offers("main:slam")
        assert not ward.put("2-h1", one, other).offers("main:slam")
        assert ward.put("2-h3", one).offers("main:slam")

    def test_time_runs_out(self):
        ward = Ward(4)

        assert ward.ends_with_round(ward["rounds"]) == ("lights-out", LOST)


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
        assert not ward.put("2-h1", second_night).offers("main:claim")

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


class TestSomebodysNightmare:
    def dreaming(self, seats=2):
        """Seat 2 is the Dreamer."""
        return Ward(6, seats, terror={2: FIRST_TERROR + 1})

    @pytest.mark.parametrize("who", [1, 2, 3])
    def test_the_most_afraid_moves_each_figure(self, who):
        ward = Ward(6, 3, terror={who: FIRST_TERROR + 1})
        ward.until(lambda: ward.kind == "command")

        for _ in range(ward["figures"]):
            assert (ward.kind, ward.seat) == ("command", who)
            ward.do("stay")
        assert (ward.round, ward.kind) == (2, "turn")

    def test_a_figure_moves_so_far_and_attacks(self):
        ward = self.dreaming()
        there, beyond = (f"2-h{ward['moves'] + more}" for more in (0, 1))
        ward.put("2-stairs", *ward.pieces("shadow")[:1]).put(there, 1).until(lambda: ward.kind == "command")
        assert not ward.offers(f"space-{beyond}")

        ward.do(f"space-{there}", 1)

        assert (ward.kind, ward.seat, ward.rolled) == ("respond", 1, ward["dice"])
        assert ward.do("dodge").health(1) == MOST_HEALTH - ward["damage"]

    def test_a_figure_has_defence_and_health(self):
        assert_figures_can_be_killed(self.dreaming(), 1)

    def test_one_figure_rises_a_round_while_there_are_too_few(self):
        ward = self.dreaming(3)
        ward.remove(*ward.pieces("shadow"))

        for rounds in range(1, ward["figures"] + 2):
            assert len(ward.end_round().where("shadow")) == min(rounds, ward["figures"])
        assert set(ward.where("shadow")) <= set(ward.where("anchor"))

    def test_smashing_rolls_strength_and_weapons(self):
        ward = self.dreaming(3)
        ward.wait(1).give(1, "item-broom").act(1, "main:smash", ward.where("anchor")[0], 1)

        assert ward.rolled == STRENGTH + PACK.gear["item-broom"].dice
        assert not ward.wait(2).put(ward.where("anchor")[0], 2).offers("main:smash")

    def test_cracks_add_up_and_three_broken_keepsakes_win(self):
        ward = self.dreaming().give(1, "item-broom")

        for left in (3, 2, 1):
            space = ward.where("anchor")[0]
            assert len(ward.act(1, "main:smash", space, ward["toughness"] - 1).where("anchor")) == left
            assert len(ward.act(1, "main:smash", space, 1).where("anchor")) == left - 1

        assert ward.outcome == ("woken", {1})

    def test_the_dreamer_wins_on_time(self):
        ward = self.dreaming()

        assert ward.ends_with_round(ward["rounds"]) == ("dreaming", {2})

    def test_the_dreamer_wins_when_the_others_are_all_eliminated(self):
        ward = self.dreaming(3)

        assert not ward.set(1, health=0).outcome
        assert ward.set(3, health=0).outcome == ("silence", {2})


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
        assert not ward.put(ENTRANCE, ward.seat).offers("main:search")
        assert not ward.put("1-h1", ward.seat).offers("main:search")

    def test_failing_costs_terror(self):
        ward = Ward(7)
        who = ward.order[0]

        ward.check(who, "main:search", "Focus", ward["search"], False)

        assert (ward.terror(who), self.evidence(ward, f"secrets:{who}")) == (FIRST_TERROR + 1, [])
        assert ward.offers("main:search")

    def test_another_player_can_lay_out_all_the_evidence_there_for_free(self):
        ward, who = self.found()
        cards = self.evidence(ward, f"secrets:{who}")
        assert not ward.offers("free:compare")

        ward.put(ENTRANCE, ward.seat).do("free:compare")

        assert all(ward.shows(None, card) for card in cards)
        assert (ward.seat, ward.play.number("acted")) == (ward.order[1], 0)

    def test_alone_it_takes_a_nurses_station(self):
        ward, who = self.found()

        assert not ward.wait(who).offers("free:compare") and not ward.offers("main:report")
        assert ward.put("3-n3", who).offers("free:compare") and ward.offers("main:report")

    def test_more_than_half_must_sign(self):
        ward = Ward(7, 4)

        assert not self.report(ward, 2).outcome
        assert self.report(ward, 3).outcome == ("solved", {1, 2, 3, 4})

    def test_there_is_one_guess(self):
        assert self.report(Ward(7), 2, right=False).outcome == ("mistaken", LOST)

    def test_time_runs_out(self):
        ward = Ward(7)

        assert ward.ends_with_round(ward["rounds"]) == ("closed", LOST)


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
        assert not ward.give(who, "item-sweet-tea").put(still, who, other).offers("main:brew")
        assert not ward.give(who, "item-ether").put("2-h1", other).offers("main:brew")
        assert not ward.put("2-h1", who).offers("main:brew")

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


class TestFallingDream:
    def bed(self, ward, who):
        return short(hospital.printed_rooms(ward.play)[int(envelope.role(ward.play, who)[4:]) - 1])

    def test_each_has_a_secret_room_of_their_own(self):
        ward = Ward(9, 6)
        who = ward.order[0]

        assert len({self.bed(ward, each) for each in ward.order}) == 6
        assert hospital.called(ward.play, f"space-{self.bed(ward, who)}") in ward.secret(who)
        assert_is_secret(ward, who)

    @pytest.mark.parametrize("there", [True, False])
    def test_dying_of_terror_wins_only_there(self, there):
        ward = Ward(9)
        who, other = ward.order

        ward.set(who, health=1, terror=MOST_TERROR).act(who, "main:stare", self.bed(ward, who if there else other))

        assert not ward.at(who) and ward.outcome == (("awake", {who}) if there else None)

    def test_any_other_death_loses(self):
        ward = Ward(9)
        killer, who = ward.order
        ward.remove(*ward.items(who)).set(who, health=1, terror=MOST_TERROR).put(self.bed(ward, who), who, killer)

        ward.do(f"attack:{who}", 1).do("dodge")

        assert ward.ends_with_round(ward["rounds"]) == ("nearest", {killer})

    @pytest.mark.parametrize(("room", "more"), [(START, 0), (ENTRANCE, 1)], ids=["seen", "unseen"])
    def test_looking_under_the_bed(self, room, more):
        ward = Ward(9)
        who, other = ward.order

        ward.act(who, "main:stare", room, ward["stare"] + 1)

        assert ward.terror(who) == FIRST_TERROR + 1 + ward["stare"] + more
        assert not ward.put("2-h1", other).offers("main:stare")

    def having_looked(self):
        """Both have looked at the start, and it is the first player's turn again."""
        ward = Ward(9)
        who, other = ward.order
        return ward.act(who, "main:stare").act(other, "main:stare").wait(who), who, other

    def test_each_player_looks_once_in_each_room(self):
        ward, who, _ = self.having_looked()

        assert ward.where("looked") == [START] * 2 and not ward.offers("main:stare")
        assert [len(ward.play.copies(mark, players.pill(ward.play, who))) for mark in ward.pieces("looked")] == [1, 0]
        assert ward.offers("rummage") and ward.put(ENTRANCE, who).offers("main:stare")

    @pytest.mark.parametrize("hits", [1, 0], ids=["forced", "dodged"])
    def test_being_sedated_clears_only_their_marks(self, hits):
        ward, who, other = self.having_looked()

        ward.do(f"inject:{other}", hits).do("dodge")

        assert bool(ward.wait(other).offers("main:stare")) == bool(hits)
        assert not ward.wait(who).offers("main:stare")

    def test_their_own_sedative_clears_their_marks(self):
        ward, _, _ = self.having_looked()

        assert ward.do("use:").offers("main:stare") and ward.where("looked") == [START]

    def test_with_no_sedative_they_can_lie_down_and_still_wake(self):
        ward = Ward(9)
        who = ward.order[0]
        ward.remove(*ward.items(who)).set(who, terror=MOST_TERROR).act(who, "main:stare", self.bed(ward, who))

        ward.act(who, "main:doze")

        assert ward.terror(who) == MOST_TERROR + ward.card.items[0].effects[0].amount
        assert ward.set(who, health=1, terror=MOST_TERROR).act(who, "main:stare").outcome == ("awake", {who})

    def test_terror_past_ten_costs_health(self):
        ward = Ward(9)
        who = ward.order[0]

        ward.set(who, terror=MOST_TERROR - 1).do("main:stare", 1)

        assert (ward.terror(who), ward.health(who)) == (MOST_TERROR, MOST_HEALTH - 1)

    def test_a_sedative_is_forced_on_a_rival(self):
        ward = Ward(9)
        who, other = ward.order
        assert [len(ward.items(each)) for each in ward.order] == [ward["sedatives"]] * 2

        ward.set(other, terror=MOST_TERROR).do(f"inject:{other}", 1).do("dodge")

        assert ward.terror(other) == MOST_TERROR + ward.card.items[0].effects[0].amount
        assert len(ward.items(who)) == ward["sedatives"] - 1

    def test_the_living_player_with_most_terror_wins_on_time(self):
        ward = Ward(9, 3, terror={1: 9, 2: 8}).set(1, health=0)

        assert ward.ends_with_round(ward["rounds"]) == ("nearest", {2})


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


class TestNextOfKin:
    def gift(self, ward, who, other):
        return ward.wait(who).give(who, "item-broom").do(f"trade:{other}").do("toggle:item-broom").do("offer").do("yes")

    @pytest.mark.parametrize("seats", [4, 5, 6])
    def test_secret_pairs_and_their_halves(self, seats):
        ward = Ward(11, seats)
        families = [name for name in ("locket", "photograph", "ring") if ward.having(name)]

        assert [len(ward.having(name)) for name in (*families, "orphan")] == [2] * (seats // 2) + [seats % 2]
        for name in families:
            assert len(ward.where(f"half-{name}")) == 2 and set(ward.where(f"half-{name}")) <= ward.glowing()
        assert_is_secret(ward, 1)

    @pytest.mark.parametrize(("family", "told"), [("locket", "*your kin*"), ("photograph", "a stranger")])
    def test_even_a_gift_tells_both_in_secret(self, family, told):
        ward = Ward(11, 4)
        who, other = ward.having("locket")[0], ward.having(family)[1]
        assert told not in ward.secret(who)

        ward.give(who, "item-broom").do(f"trade:{other}").do("toggle").do("offer").do("yes")

        assert f"{ward.play.name(other)} is {told}" in ward.secret(who)
        assert f"{ward.play.name(who)} is {told}" in ward.secret(other)
        assert told not in ward.log()

    def test_a_pair_wins_together_at_the_entrance_with_both_halves(self):
        ward = Ward(11, 5)
        (one, other), (half, rest) = ward.having("locket"), ward.pieces("half-locket")
        stranger = ward.having("photograph")[0]
        self.gift(ward, one, other)

        assert not ward.give(one, half).give(stranger, rest).put(ENTRANCE, one, other, stranger).outcome
        assert not ward.put("1-h4", other).give(other, rest).outcome
        assert ward.put(ENTRANCE, other).outcome == ("reunited", {one, other, *ward.having("orphan")})

    def test_a_pair_leaves_only_once_its_two_have_traded(self):
        ward = Ward(11, 4)
        (one, other), stranger = ward.having("locket"), ward.having("photograph")[0]
        assert "traded with each other" in envelope.current(ward.play).status(ward.play)

        assert not ward.give(one, *ward.pieces("half-locket")).put(ENTRANCE, *ward.order).outcome
        assert not self.gift(ward, one, stranger).outcome
        assert self.gift(ward, one, other).outcome == ("reunited", {one, other})

    def test_halves_can_be_stolen_and_dropped(self):
        ward = Ward(11, 4)
        (thief, victim, *_), half = ward.order, ward.pieces("half-locket")[0]

        assert ward.give(victim, half).do(f"steal:{victim}", 1).do("dodge").items(thief) == [half]
        assert "2-h1" in ward.wait(thief).do("move:space-2-h1").do("drop").do(f"drop:{half}").where("half-locket")

    @pytest.mark.parametrize("alive", [True, False])
    def test_on_time_only_the_one_with_no_kin_can_win(self, alive):
        ward = Ward(11, 5)
        (orphan,) = ward.having("orphan")

        ward.set(orphan, health=int(alive))

        assert ward.ends_with_round(ward["rounds"]) == ("unclaimed", {orphan} if alive else LOST)


class TestEfficiencySavings:
    def sheltered(self, seats=2):
        ward = Ward(12, seats)
        heart = short(hospital.hall(ward.play.number("heart"), "h3"))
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
        ward.until(lambda: len(ward.where("void")) == len(hospital.SPACES) - 1)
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


class TestSittingUp:
    def besieged(self, at, players_at="b-h6"):
        ward = Ward(13)
        return ward.put(players_at, *ward.order).supply("shadow", at)

    def wounds(self, ward):
        return envelope.tokens(ward.play, *ward.pieces("sleeper"))

    def last_round(self, ward):
        """Each wave is taken off as it comes."""
        while ward.round < ward["rounds"]:
            ward.end_round().remove(*ward.pieces("shadow"))
        return ward

    def test_everyone_wins_if_the_sleeper_lasts(self):
        assert self.last_round(Ward(13)).end_round().outcome == ("morning", {1, 2})

    def test_there_may_be_a_traitor_but_only_among_three(self):
        wards = [Ward(13, 3, seed) for seed in range(8)]
        ward = next(each for each in wards if each.having("false-watcher"))

        assert {len(each.having("false-watcher")) for each in wards} == {0, 1}
        assert not any(envelope.role_card(Ward(13).play, who) for who in (1, 2))
        assert_is_secret(ward, *ward.having("false-watcher"))
        assert self.last_round(ward).end_round().outcome == ("morning", set(ward.having("watcher")))

    def test_anyone_alone_with_the_sleeper_can_attack_them(self):
        ward = Ward(13)
        who, other = ward.order
        assert not ward.offers("attack:envelope-13-sleeper")
        ward.put("2-h2", other)

        for _ in range(ward["ally_health"]):
            assert not ward.outcome
            ward.remove(*ward.pieces("shadow")).act(who, "attack:envelope-13-sleeper", hits=ward["defence"] + 1)

        assert ward.outcome == ("taken", LOST)

    def test_figures_go_towards_the_sleeper_and_more_come(self):
        ward = self.besieged("3-h6")
        (figure,) = ward.pieces("shadow")

        ward.end_round()

        now = short(hospital.space_of(ward.play, figure))
        assert apart(ward, "3-h6", START) - apart(ward, now, START) == ward["moves"]
        assert len(ward.pieces("shadow")) == 1 + ward["wave"]

    def test_a_figure_stops_to_attack_a_player_in_its_way(self):
        ward = self.besieged("2-stairs").put("2-h1", 1).attacked(1)

        assert (ward.seat, ward.rolled) == (1, ward["dice"]) and "2-h1" in ward.where("shadow")
        assert ward.do("dodge").health(1) == MOST_HEALTH - ward["damage"]

    @pytest.mark.parametrize(("figures", "watchers", "blows"), [(1, 0, 1), (1, 1, 0), (2, 1, 2), (2, 2, 0)])
    def test_figures_harm_the_sleeper_if_they_outnumber_the_players(self, figures, watchers, blows):
        ward = self.besieged("2-h2")
        ward.put(START, *ward.order[:watchers])
        for _ in range(figures - 1):
            ward.supply("shadow", "2-h2")

        assert self.wounds(ward.end_round()) == blows * ward["damage"]

    def test_a_figure_has_defence_and_health(self):
        assert_figures_can_be_killed(self.besieged("2-h1", START), 1)

    def test_a_barricade_is_built_passed_and_torn_down(self):
        ward = Ward(13)
        who, other = ward.order

        assert not ward.check(who, "main:barricade", "Strength", ward["effort"], False).where("barricade")
        assert ward.check(other, "main:barricade", "Strength", ward["effort"], at="2-h1").where("barricade") == ["2-h1"]
        assert ward.wait(who).reach == PACE and ward.do("move:space-2-stairs").at(who) == "2-stairs"
        assert not ward.act(other, "main:clear").where("barricade")

    @pytest.mark.parametrize("broken", [True, False])
    def test_a_figure_must_break_a_barricade(self, broken):
        ward = self.besieged("2-h2").take("barricade", START)

        ward.wait(ward.order[-1]).do("end", ward["batter"] - (not broken))

        assert ward.where("barricade") == [START] * (not broken)
        assert "2-h2" in ward.where("shadow") and not self.wounds(ward)
