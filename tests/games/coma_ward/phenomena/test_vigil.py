"""Each sentence of envelope 13's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward.pack.content import MOST_HEALTH
from dreadtable.games.coma_ward.rules import hospital
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles
from tests.games.coma_ward.phenomena.shared import LOST, PACE, apart, assert_figures_can_be_killed, assert_is_secret
from tests.games.coma_ward.ward import START, Ward, short

pytestmark = pytest.mark.rule("phenomenon.win")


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
        assert not any(roles.role_card(Ward(13).play, who) for who in (1, 2))
        assert_is_secret(ward, *ward.having("false-watcher"))
        assert self.last_round(ward).end_round().outcome == ("morning", set(ward.having("watcher")))

    def test_anyone_alone_with_the_sleeper_can_attack_them(self):
        ward = Ward(13)
        who, other = ward.order
        assert not ward.first_offer("attack:envelope-13-sleeper")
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

        ward.wait(ward.order[-1]).do("end", ward["batter"] if broken else ward["batter"] - 1)

        assert ward.where("barricade") == ([] if broken else [START])
        assert "2-h2" in ward.where("shadow") and not self.wounds(ward)
