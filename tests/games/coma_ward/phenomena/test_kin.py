"""Each sentence of envelope 11's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward.rules.envelopes import mechanism
from tests.games.coma_ward.phenomena.shared import LOST, assert_is_secret
from tests.games.coma_ward.ward import ENTRANCE, Ward

pytestmark = pytest.mark.rule("phenomenon.win")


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
        assert "traded with each other" in mechanism.current(ward.play).status(ward.play)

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
