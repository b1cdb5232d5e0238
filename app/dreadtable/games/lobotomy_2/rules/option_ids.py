"""The option ids that carry values. docs/api-lobotomy-2.md lists them by prompt."""

from dreadtable.gamekit.option_ids import OptionId


class Move(OptionId, frozen=True, tag="move"):
    space: str


class OpenDoor(OptionId, frozen=True, tag="open"):
    door: str


class AttackWith(OptionId, frozen=True, tag="attack"):
    weapon: str
    monster: str


class AimWeapon(OptionId, frozen=True, tag="aim"):
    weapon: str


class UsePower(OptionId, frozen=True, tag="use"):
    power: str  # as `Power.id` gives it


class Target(OptionId, frozen=True, tag="target"):
    name: str  # a figure or a space


class SpendX(OptionId, frozen=True, tag="x"):
    amount: int


class Untap(OptionId, frozen=True, tag="untap"):
    card: str


class UseBeforeRoll(OptionId, frozen=True, tag="use"):
    card: str
    number: int  # the ability's place on the card
    x: int

    @property
    def power(self) -> str:
        return f"{self.card}:{self.number}"


class SpendSymbol(OptionId, frozen=True, tag="spend"):
    card: str
    number: int  # the ability's place on the card
    die: str

    @property
    def power(self) -> str:
        return f"{self.card}:{self.number}"


class TakeMed(OptionId, frozen=True, tag="med"):
    colour: str


class SearchLocker(OptionId, frozen=True, tag="search"):
    key: int  # the locker's, since its id would say what it holds


class BuyWare(OptionId, frozen=True, tag="buy"):
    ware: str


class GoalAction(OptionId, frozen=True, tag="goal"):
    card: str
    key: int  # the token's, since its id would say what is under a "?"


class TradeWith(OptionId, frozen=True, tag="trade"):
    character: int


class UpgradeRow(OptionId, frozen=True, tag="upgrade"):
    card: str
    row: int  # from 1


class GainDisorder(OptionId, frozen=True, tag="disorder"):
    deck: str


class UpgradeAttribute(OptionId, frozen=True, tag="attribute"):
    attribute: str


class StartAt(OptionId, frozen=True, tag="start"):
    space: str


class KeyAttribute(OptionId, frozen=True, tag="key"):
    attribute: str


class PierceDie(OptionId, frozen=True, tag="pierce"):
    die: str
