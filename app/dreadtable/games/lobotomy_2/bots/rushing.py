"""The baseline: straight for the goal, through whatever is in the way. It uses no card, med or locker by choice."""

from collections.abc import Mapping

from dreadtable.games.lobotomy_2 import moving
from dreadtable.games.lobotomy_2.bots import gear, jobs, turns
from dreadtable.games.lobotomy_2.bots.planning import Planner
from dreadtable.protocol.prompts import Option
from dreadtable.referee.bots import Choice

PLAIN = {"lobotomy.prepare": "roll", "lobotomy.sway": "accept"}
FOR_DEED = {"search": ("search:",), "door": ("open:",), "upgrade": ("workshop", "loot"), "loot": ("loot",)}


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
    wanted = [start for deed, starts in FOR_DEED.items() if jobs.deed_worth(play, deed) for start in starts]
    for start in ("goal:", *wanted, *["loot"] * bool(poor)):
        if option := next((option for option in options if option.startswith(start)), ""):
            return Choice(option, "It counts for the goal.")
    ways = moving.ways(play, planner.who, moving.budget(play, planner.who))
    spaces = [space for space in ways if f"move:{space}" in options]
    space = min(spaces, key=lambda space: (planner.gap(space), ways[space].cost), default=planner.here)
    if spaces and (planner.gap(space) < gap or jobs.deed_worth(play, "enter")):
        return Choice(f"move:{space}", "It is the shortest way to the goal.")
    swings = [option for option in options if option.startswith("attack:")]
    sought = [option for option in swings if option.rpartition(":")[2] in (planner.hold or jobs.quarry(play))]
    if option := max(sought or swings, key=lambda option: planner.swing(option).worth({}), default=""):
        return Choice(option, planner.why_swing(option))
    return Choice("end", "Nothing more can be done for the goal this turn.")
