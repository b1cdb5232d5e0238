"""Each sentence of envelope 9's rules, against what the referee does. The numbers are the shipped pack's."""

import pytest

from dreadtable.games.coma_ward.pack.content import FIRST_TERROR, MOST_HEALTH, MOST_TERROR
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.envelopes import roles
from tests.games.coma_ward.phenomena.shared import assert_is_secret
from tests.games.coma_ward.ward import ENTRANCE, START, Ward, short

pytestmark = pytest.mark.rule("phenomenon.win")


class TestFallingDream:
    def bed(self, ward, who):
        return short(hospital.printed_rooms(ward.play)[int(roles.role(ward.play, who)[4:]) - 1])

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
        assert not ward.put("2-h1", other).first_offer("main:stare")

    def having_looked(self):
        """Both have looked at the start, and it is the first player's turn again."""
        ward = Ward(9)
        who, other = ward.order
        return ward.act(who, "main:stare").act(other, "main:stare").wait(who), who, other

    def test_each_player_looks_once_in_each_room(self):
        ward, who, _ = self.having_looked()

        assert ward.where("looked") == [START] * 2 and not ward.first_offer("main:stare")
        assert [
            len(ward.play.copies(mark, players.character_token(ward.play, who))) for mark in ward.pieces("looked")
        ] == [1, 0]
        assert ward.first_offer("rummage") and ward.put(ENTRANCE, who).first_offer("main:stare")

    @pytest.mark.parametrize("hits", [1, 0], ids=["forced", "dodged"])
    def test_being_sedated_clears_only_their_marks(self, hits):
        ward, who, other = self.having_looked()

        ward.do(f"inject:{other}", hits).do("dodge")
        if hits:
            ward.do("use")

        assert bool(ward.wait(other).first_offer("main:stare")) == bool(hits)
        assert not ward.wait(who).first_offer("main:stare")

    def test_their_own_sedative_clears_their_marks(self):
        ward, _, _ = self.having_looked()

        assert ward.do("use:").first_offer("main:stare") and ward.where("looked") == [START]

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

        ward.set(other, terror=MOST_TERROR).do(f"inject:{other}", 1).do("dodge").do("use")

        assert ward.terror(other) == MOST_TERROR + ward.card.items[0].effects[0].amount
        assert len(ward.items(who)) == ward["sedatives"] - 1

    def test_the_living_player_with_most_terror_wins_on_time(self):
        ward = Ward(9, 3, terror={1: 9, 2: 8}).set(1, health=0)

        assert ward.ends_with_round(ward["rounds"]) == ("nearest", {2})
