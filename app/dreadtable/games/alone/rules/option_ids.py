"""The option ids that carry a value. docs/api-alone.md lists them by prompt.

A `figure` is a Creature on the Labyrinth, and a `creature` is one on the Map. A `way` is a direction, or the Stairs.
"""

from dreadtable.gamekit.option_ids import OptionId

LOCATE, SCAVENGE, SCAVENGE_ROOM = "locate", "scavenge", "scavenge:room"
EXPLORE_HERE, KEEP_GOING = "explore:here", "keep-going"
USE_POWER, USE_COMPANION = "use:power", "use:companion"


# The Hero's
class Move(OptionId, frozen=True, tag="move"):
    way: str


class Unblock(OptionId, frozen=True, tag="unblock"):
    way: str


class Block(OptionId, frozen=True, tag="block"):
    way: str


class Explore(OptionId, frozen=True, tag="explore"):
    way: str


class DiscardDanger(OptionId, frozen=True, tag="clear"):
    token: str


class Fight(OptionId, frozen=True, tag="fight"):
    figure: str


class Repel(OptionId, frozen=True, tag="repel"):
    figure: str
    way: str


class Repair(OptionId, frozen=True, tag="repair"):
    way: str


class MissionTask(OptionId, frozen=True, tag="task"):
    card: str


class Recover(OptionId, frozen=True, tag="recover"):
    track: str


class Heal(OptionId, frozen=True, tag="heal"):
    track: str


class UseCard(OptionId, frozen=True, tag="use"):
    """Matches `UseItem`, `USE_POWER` and `USE_COMPANION` alike."""

    what: str


class UseItem(OptionId, frozen=True, tag="use"):
    card: str
    use: int  # its place among the Item's uses, from 1


class DiscardItem(OptionId, frozen=True, tag="discard"):
    card: str


class Upgrade(OptionId, frozen=True, tag="upgrade"):
    card: str


class TakeChargeFrom(OptionId, frozen=True, tag="from"):
    card: str


class Recharge(OptionId, frozen=True, tag="recharge"):
    card: str


class Rescue(OptionId, frozen=True, tag="rescue"):
    card: str


_ACTION_OF: dict[type[OptionId], str] = {
    Move: "move",
    Unblock: "move",
    Explore: "explore",
    Fight: "fight",
    Repair: "interact",
    MissionTask: "interact",
}


def action_of(option: str) -> str:
    """The Action that an option declares without a card, or "" if it declares none."""
    if option == LOCATE:
        return "locate"
    if option in (SCAVENGE, SCAVENGE_ROOM):
        return "scavenge"
    return next((action for kind, action in _ACTION_OF.items() if kind.match(option)), "")


# Evil's, in a Reaction window
class PlayCard(OptionId, frozen=True, tag="play"):
    card: str


class PlayFaceDown(OptionId, frozen=True, tag="spend"):
    card: str


class Arm(OptionId, frozen=True, tag="arm"):
    card: str


class Page(OptionId, frozen=True, tag="page"):
    name: str


class PassUntil(OptionId, frozen=True, tag="until"):
    moment: str


class AskAt(OptionId, frozen=True, tag="ask"):
    moments: str


class LocateTie(OptionId, frozen=True, tag="tie"):
    level: str  # "same" or "other"


class Draw(OptionId, frozen=True, tag="draw"):
    deck: int
    seat: int


# Evil's, in a hidden choice
class At(OptionId, frozen=True, tag="at"):
    sector: str


class CreatureType(OptionId, frozen=True, tag="type"):
    kind: str


class Go(OptionId, frozen=True, tag="go"):
    creature: str
    sector: str


class CreatureUnblocks(OptionId, frozen=True, tag="unblock"):
    creature: str
    way: str


class Teleport(OptionId, frozen=True, tag="jump"):
    creature: str
    sector: str


class Mend(OptionId, frozen=True, tag="mend"):
    creature: str


class Door(OptionId, frozen=True, tag="door"):
    sector: str
    way: str


class Shove(OptionId, frozen=True, tag="shove"):
    way: str


class Drain(OptionId, frozen=True, tag="drain"):
    card: str


class UndoInteract(OptionId, frozen=True, tag="undo"):
    card: str
    room: str


class NoiseFrom(OptionId, frozen=True, tag="noise"):
    bearing: str


class Say(OptionId, frozen=True, tag="say"):
    answer: str  # to a Locate: such as "7:other", or "none"


class FlipSheet(OptionId, frozen=True, tag="flip"):
    level: int


class TurnSheet(OptionId, frozen=True, tag="turn"):
    level: int
