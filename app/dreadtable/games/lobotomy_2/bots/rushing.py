"""The baseline: straight for the goal, through whatever is in the way. It uses no card, med or locker by choice."""

from collections.abc import Mapping

from dreadtable.games.lobotomy_2.bots import gear, jobs, turns
from dreadtable.games.lobotomy_2.bots.planning import Planner
from dreadtable.games.lobotomy_2.rules.actions import moving
from dreadtable.games.lobotomy_2.rules.option_ids import AttackWith, GoalAction, Move, OpenDoor, SearchLocker
from dreadtable.protocol.prompts import Option
from dreadtable.referee.bots import Choice

PLAIN = {"lobotomy.prepare": "roll", "lobotomy.sway": "accept"}


def choose(planner: Planner, kind: str, options: Mapping[str, Option]) -> Choice | None:
    """Nothing, for a prompt that it answers as anyone would."""
    if kind == "lobotomy.turn":
        return turns.pick_up(planner.play, options) or _turn(planner, options)
    if "referee" in options:
        return Choice("referee", "The goal does not depend on it.")
    return Choice(PLAIN[kind], "The dice will do as they are.") if kind in PLAIN else None


def _turn(planner: Planner, options: Mapping[str, Option]) -> Choice:
    play, gap = planner.play, planner.gap(planner.here)
    poor = gear.junk_owed(play) and gear.junk_worth(play, planner.who) > 1.2
    for_deed = {
        "search": [each.id for each in SearchLocker.among(options)],
        "door": [each.id for each in OpenDoor.among(options)],
        "upgrade": ["workshop", "loot"],
        "loot": ["loot"],
    }
    wanted = [each.id for each in GoalAction.among(options)]
    wanted += (option for deed, useful in for_deed.items() if jobs.deed_worth(play, deed) for option in useful)
    if poor:
        wanted.append("loot")
    for option in wanted:
        if option in options:
            return Choice(option, "It counts for the goal.")
    ways = moving.ways(play, planner.who, moving.budget(play, planner.who))
    spaces = [space for space in ways if Move(space).id in options]
    space = min(spaces, key=lambda space: (planner.gap(space), ways[space].cost), default=planner.here)
    if spaces and (planner.gap(space) < gap or jobs.deed_worth(play, "enter")):
        return Choice(Move(space).id, "It is the shortest way to the goal.")
    swings = AttackWith.among(options)
    sought = [swing for swing in swings if swing.monster in (planner.hold or jobs.wanted_monsters(play))]
    if best := max(sought or swings, key=lambda swing: planner.swing(swing.id).worth({}), default=None):
        return Choice(best.id, planner.why_swing(best.id))
    return Choice("end", "Nothing more can be done for the goal this turn.")
