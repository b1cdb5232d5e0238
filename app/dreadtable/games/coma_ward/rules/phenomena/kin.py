"""Secret pairs find each other by trading, and leave together with their keepsakes."""

from collections.abc import Iterable
from typing import ClassVar

from dreadtable.games.coma_ward.pack.floor_plan import ENTRANCE
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles
from dreadtable.games.coma_ward.rules.envelopes.envelope import placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism
from dreadtable.games.coma_ward.rules.secrets import ReadSecrets
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import in_lines

FAMILIES = ("locket", "photograph", "ring")
ORPHAN = "orphan"


def door(play: Play) -> str:
    return hospital.printed_rooms(play, ENTRANCE)[0]


def keepsakes(play: Play, who: int, family: str) -> int:
    return len(play.copies(f"items:{who}", envelope.design(play, f"half-{family}")))


def meeting(one: int, other: int) -> str:
    return f"{min(one, other)} {max(one, other)}"


def _orphans(play: Play) -> list[int]:
    return [who for who in roles.with_role(play, ORPHAN) if who in players.living(play)]


class Kin(Mechanism):
    """Into the Care Of: a secret pair wins at the Entrance with both halves of its keepsake, and a player with no kin
    by surviving (our Envelope 11).
    """

    numbers = ("rounds",)
    endings = ("reunited", "unclaimed")
    parts: ClassVar = dict.fromkeys((*FAMILIES, ORPHAN), "role")
    items = tuple(f"half-{family}" for family in FAMILIES)
    side: ClassVar = {"reunited": "pair", "unclaimed": "one"}
    fewest = 4

    def set_up(self, play: Play) -> Steps:
        seats = players.in_order(play)
        families = FAMILIES[: len(seats) // 2] * 2
        roles.deal_roles(play, [*families, ORPHAN] if len(seats) % 2 else families, seats)
        rooms = [space for space in envelope.spread_out(play, len(families) + 1) if space != door(play)]
        for family, space in zip(families, rooms, strict=False):
            envelope.place(play, f"half-{family}", space)
        return ()

    def traded(self, play: Play, who: int, other: int) -> Steps:
        """Any trade shows both players, in secret, whether they are kin (our Envelope 11)."""
        if (met := meeting(who, other)) in marks.PAIRS_MET.get(play):
            return ()
        marks.PAIRS_MET.add(play, met)
        for one, seen in ((who, other), (other, who)):
            if (card := roles.role_card(play, one)) and roles.role(play, one) == roles.role(play, seen):
                play.change(card.id, value=seen)  # What they have learnt lies where only they can see it.
        play.say(f"{play.name(who)} and {play.name(other)} look at each other properly.", "dread")
        return [ReadSecrets(who), ReadSecrets(other)]

    def secret(self, play: Play, who: int) -> str:
        pairs = ([int(seat) for seat in line.split()] for line in marks.PAIRS_MET.get(play))
        others = (sum(pair) - who for pair in pairs if who in pair)
        own = roles.role(play, who)
        return in_lines(
            *(f"{play.name(n)} is {'*your kin*' if roles.role(play, n) == own else 'a stranger'}." for n in others)
        )

    def review(self, play: Play) -> None:
        winners = []
        for family in FAMILIES:
            pair = [who for who in roles.with_role(play, family) if players.space(play, who) == door(play)]
            known = len(pair) == 2 and meeting(*pair) in marks.PAIRS_MET.get(play)
            if known and sum(keepsakes(play, who, family) for who in pair) >= 2:
                winners += pair
        if winners:
            end(play, "reunited", [*winners, *_orphans(play)])

    def time_up(self, play: Play) -> None:
        end(play, "unclaimed", _orphans(play))

    def status(self, play: Play) -> str:
        return in_lines(
            "Trade to learn who is your kin. A pair can leave only once its two have *traded with each other*.",
            f"Be together in {hospital.called(play, door(play))}, with *both halves* of your keepsake.",
        )

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return [door(play), *(space for name in self.items for space in placed(play, name).values())]
