"""Each sentence of envelope 6's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward.pack.content import FIRST_TERROR, MOST_HEALTH
from tests.games.coma_ward.phenomena.shared import STRENGTH, assert_figures_can_be_killed
from tests.games.coma_ward.ward import PACK, Ward

pytestmark = pytest.mark.rule("phenomenon.win")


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
        assert not ward.first_offer(f"space-{beyond}")

        ward.do(f"space-{there}", 1)

        assert (ward.kind, ward.seat, ward.rolled) == ("respond", 1, ward["dice"])
        assert ward.do("dodge").health(1) == MOST_HEALTH - ward["damage"]

    def test_the_dreamer_picks_whom_a_figure_attacks(self):
        ward = self.dreaming(3)
        ward.put("2-h1", ward.pieces("shadow")[0], 1, 3).until(lambda: ward.kind == "command").do("stay")

        assert (ward.kind, ward.seat, set(ward.options)) == ("victim", 2, {"1", "3"})
        assert (ward.do("1").kind, ward.seat) == ("respond", 1)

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

        assert ward.rolled == STRENGTH + PACK.item_cards["item-broom"].dice
        assert not ward.wait(2).put(ward.where("anchor")[0], 2).first_offer("main:smash")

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
