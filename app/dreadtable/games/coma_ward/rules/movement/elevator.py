"""The Elevator (Movement)."""

from msgspec.structs import replace

from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.content import content
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, floor_of
from dreadtable.games.coma_ward.rules import hospital, marks, players, staging
from dreadtable.games.coma_ward.rules.checks import check_odds, rolling
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.movement import moving
from dreadtable.games.coma_ward.rules.movement.moving import Arrive, Enter
from dreadtable.games.coma_ward.rules.option_ids import MoveTo
from dreadtable.protocol.odds import percent
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import literal


def options(play: Play, who: int) -> list[Option]:
    """The option to call it, for a player who stands there. If it is forbidden, it has its `why_not`."""
    floor = floor_of(players.space(play, who))
    if players.space(play, who) != floor_plan.hall(floor, "elevator"):
        return []
    option = Option("elevator", "Call the Elevator", odds=f"{percent(check_odds.elevator_works(play, floor))} it works")
    why_not = mechanism.current(play).why_on_foot(play, who)
    if not why_not and not moving.moves_left(play, who):
        why_not = "You have no Move left."
    return [replace(option, why_not=why_not, rule="move.elevator") if why_not else option]


def call(play: Play, who: int) -> Steps:
    """The Elevator takes a single Move, and a die says which Floors it can go to (Movement)."""
    marks.MOVES_SPENT.add(play, 1)
    for deed in ("step", "elevator"):
        players.note_deed(play, who, deed)
    value = rolling.d6(play, who, "The Elevator")
    result = content(play).floors[floor_of(players.space(play, who))].elevator[value - 1]
    told = {"stuck": "is stuck", "next": "will go one Floor", "any": "will go to any Floor"}[result]
    moment = staging.verdict(play, "Stuck" if result == "stuck" else "It moves", result != "stuck")
    play.say(f"{play.name(who)} rolls *{value}*: the Elevator {told}.", "lock", moment=moment)
    if result == "stuck":
        return ()
    return [ChooseFloor(who, 1 if result == "next" else len(FLOORS))]


class ChooseFloor(Decision, frozen=True, tag="coma.ride"):
    """The player in the Elevator picks one of the Floors that the die allows, or stays (Movement)."""

    who: int
    reach: int  # in Floors

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def ask(self, play: Play) -> Prompt:
        here, options = floor_of(players.space(play, self.who)), []
        for floor, each in enumerate(content(play).floors):
            if 0 < abs(floor - here) <= self.reach and not hospital.is_gone(
                play, to := floor_plan.hall(floor, "elevator")
            ):
                option = moving.drag_option(play, players.figure(play, self.who), MoveTo(to).id, (to,))
                options.append(replace(option, label=literal(each.name), button=True))
        return Prompt(self.who, "*Which Floor?*", (*options, Option("stay", "Stay here")))

    def choose(self, play: Play, option: str) -> Steps:
        if option == "stay":
            return ()
        to = MoveTo.parse(option).space
        return [Enter(self.who, players.space(play, self.who), to), Arrive(self.who, to)]
