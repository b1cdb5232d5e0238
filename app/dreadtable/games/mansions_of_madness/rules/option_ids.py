"""The option ids that carry a value. docs/api-mansions-of-madness.md lists them by prompt."""

from dreadtable.gamekit.option_ids import OptionId

# Hiding, coming out and escaping take a Move while there is one. These ids pay with the Action instead.
WITH_THE_ACTION = {"hide:action": "hide", "unhide:action": "unhide", "escape:action": "escape"}


class MoveTo(OptionId, frozen=True, tag="move"):
    space: str


class AttackWith(OptionId, frozen=True, tag="attack"):
    weapon: str  # a card, or "unarmed"
    monster: str


class UseCard(OptionId, frozen=True, tag="use"):
    card: str  # or "rite-1" and so on, for the objective's


class CastOption(OptionId, frozen=True, tag="cast"):
    spell: str


class BarDoor(OptionId, frozen=True, tag="bar"):
    door: str  # as TILE/SPOT


class UnbarDoor(OptionId, frozen=True, tag="unbar"):
    barrier: str


class Give(OptionId, frozen=True, tag="give"):
    card: str
    who: int


class UseAction(OptionId, frozen=True, tag="act"):
    action: str


class PlayOnInsane(OptionId, frozen=True, tag="afflict"):
    card: str
    who: int


class AttackVictim(OptionId, frozen=True, tag="attack"):
    monster: str
    who: int


class SpecialAttack(OptionId, frozen=True, tag="special"):
    monster: str
    who: int


class PlayCard(OptionId, frozen=True, tag="play"):
    card: str


class PassUntil(OptionId, frozen=True, tag="until"):
    moment: str  # "turn", "harm", "keeper" or "seat:N"


class ArmWhich(OptionId, frozen=True, tag="card"):
    card: str


class ArmAgainst(OptionId, frozen=True, tag="who"):
    who: int  # 0 is anyone


class ArmWhen(OptionId, frozen=True, tag="when"):
    moment: str


class SwapPieces(OptionId, frozen=True, tag="swap"):
    one: int
    other: int


class RotatePiece(OptionId, frozen=True, tag="turn"):
    spot: str  # a slot's number, or "tile"
    way: str  # "cw" or "ccw"


class ReplacePiece(OptionId, frozen=True, tag="replace"):
    slot: int


class MoveFirst(OptionId, frozen=True, tag="first"):
    monster: str
