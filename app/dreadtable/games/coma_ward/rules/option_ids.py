"""The option ids that carry a value. docs/api-coma-ward.md lists them by prompt."""

from collections.abc import Iterable
from typing import Self

from dreadtable.gamekit.option_ids import OptionId


class MoveTo(OptionId, frozen=True, tag="move"):
    space: str


class UseItem(OptionId, frozen=True, tag="use"):
    card: str


class DropItem(OptionId, frozen=True, tag="drop"):
    card: str


class TradeWith(OptionId, frozen=True, tag="trade"):
    seat: int


class OfferDose(OptionId, frozen=True, tag="dose"):
    seat: int
    card: str


class Attack(OptionId, frozen=True, tag="attack"):
    target: str  # a seat's number, or the figure of an Enemy or an Ally


class StealFrom(OptionId, frozen=True, tag="steal"):
    seat: int


class ForceMedicine(OptionId, frozen=True, tag="inject"):
    seat: int
    card: str


class ForceDoor(OptionId, frozen=True, tag="force"):
    space: str


class EnvelopeAction(OptionId, frozen=True):
    """An action that a Phenomenon adds. It has a name, and may have a target."""

    words: str

    @classmethod
    def of(cls, name: str, target: str = "") -> Self:
        return cls(f"{name}:{target}" if target else name)

    @property
    def name(self) -> str:
        return self.words.partition(":")[0]

    @property
    def target(self) -> str:
        return self.words.partition(":")[2]


class MainAction(EnvelopeAction, frozen=True, tag="main"):
    pass


class FreeAction(EnvelopeAction, frozen=True, tag="free"):
    pass


def is_attack(option: str) -> bool:
    """Of any kind: all three roll an Attack Check."""
    return any(kind.match(option) for kind in (Attack, StealFrom, ForceMedicine))


def is_main_action(option: str) -> bool:
    """Apart from a Move, which becomes one only if it ends by revealing a Room."""
    if option in ("rummage", "pick-up") or is_attack(option):
        return True
    return bool(ForceDoor.match(option) or MainAction.match(option))


def weapons_id(cards: Iterable[str]) -> str:
    return "+".join(cards) or "unarmed"


def weapons_in(option: str) -> list[str]:
    return [] if option == "unarmed" else option.split("+")
