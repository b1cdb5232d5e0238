"""Two open teams claim Rooms, and oust each other."""

from collections.abc import Iterator
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.gamekit.ties import tied_for_most
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, floor_of
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.envelopes import added_actions, envelope
from dreadtable.games.coma_ward.rules.envelopes.added_actions import check_action
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism
from dreadtable.games.coma_ward.rules.option_ids import MainAction
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted, in_lines

TEAMS = ("day", "night")


def team_of(play: Play, who: int) -> str:
    return next((team for team in TEAMS if who in marks.TEAM_MEMBERS[team].get(play)), TEAMS[0])


def rival_of(team: str) -> str:
    return "night" if team == "day" else "day"


def _members(play: Play, *teams: str) -> list[int]:
    return [who for team in teams for who in marks.TEAM_MEMBERS[team].get(play)]


def held(play: Play, team: str, floor: int = -1) -> int:
    return sum(floor in (-1, floor_of(space)) for space in placed(play, team).values())


def _floors(play: Play, team: str) -> int:
    rival, least = rival_of(team), number(play, "least")
    return sum(held(play, team, n) > max(least - 1, held(play, rival, n)) for n in range(len(FLOORS)))


def needed_in(play: Play, who: int, room: str) -> int:
    """Each rival standing in the Room makes it harder."""
    team = team_of(play, who)
    taken = room in placed(play, rival_of(team)).values()
    guards = sum(team_of(play, other) != team for other in players.on(play, room))
    return number(play, "oust" if taken else "claim") + guards


class Shifts(Mechanism):
    """Change of Shift: a team wins by holding enough Floors as a round ends, or most Rooms when time is up (our
    Envelope 5).
    """

    numbers = ("rounds", "claim", "oust", "head_start", "least", "floors")
    endings = ("day", "night", "handover")
    parts: ClassVar = dict.fromkeys(TEAMS, "token")
    side: ClassVar = {"day": "day", "night": "night", "handover": "everyone"}
    fewest = 4

    def set_up(self, play: Play) -> Steps:
        seats = players.in_order(play)
        for index, who in enumerate([*seats, *(each for each in play.seats if each not in seats)]):
            marks.TEAM_MEMBERS[TEAMS[index % 2]].add(play, who)
        for space in envelope.spread_out(play, number(play, "head_start") if len(seats) % 2 else 0):
            envelope.place(play, "night", space)
        return ()

    def check(self, play: Play, who: int, deed: str) -> tuple[str, int]:
        return "focus", needed_in(play, who, players.space(play, who))

    def options(self, play: Play, who: int) -> Iterator[Option]:
        here = players.space(play, who)
        if hospital.is_room(play, here) and here not in placed(play, team_of(play, who)).values():
            yield check_action(play, who, MainAction.of("claim"), "Claim this Room")

    def on_claim(self, play: Play, who: int, _: str) -> None:
        """A Focus Check claims a Room, and a harder one takes it from the other team (our Envelope 5)."""
        here, team = players.space(play, who), team_of(play, who)
        if added_actions.passes(play, who, "claim", "Claiming the Room"):
            for token in [piece for each in TEAMS for piece, space in placed(play, each).items() if space == here]:
                stock.put_back(play, token)
            envelope.place(play, team, here)
            play.say(f"{hospital.called(play, here)} belongs to the *{team.title()} Shift*.", "token")

    def round_end(self, play: Play) -> Steps:
        for team in TEAMS:
            if _floors(play, team) >= number(play, "floors"):
                end(play, team, _members(play, team))
        return ()

    def time_up(self, play: Play) -> None:
        ahead = tied_for_most(TEAMS, lambda team: held(play, team))
        end(play, ahead[0] if len(ahead) == 1 else "handover", _members(play, *ahead))

    def status(self, play: Play) -> str:
        return in_lines(
            *(
                f"*{team.title()}* ({', '.join(map(play.name, _members(play, team)))}): "
                f"{counted(held(play, team), 'Room')}, "
                f"*{_floors(play, team)} of {number(play, 'floors')}* Floors."
                for team in TEAMS
            )
        )
