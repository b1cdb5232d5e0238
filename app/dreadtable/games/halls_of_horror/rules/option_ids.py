"""The option ids that carry a value. docs/api.md lists them by prompt."""

from dreadtable.gamekit.option_ids import OptionId


class OpenGift(OptionId, frozen=True, tag="gift"):
    key: int  # the token's, since its id would say what it holds


class SearchBody(OptionId, frozen=True, tag="body"):
    seat: int


class DropCard(OptionId, frozen=True, tag="drop"):
    card: str


class RerollDie(OptionId, frozen=True, tag="reroll"):
    die: str


class Quarterback(OptionId, frozen=True, tag="quarterback"):
    fighter: int


class WalkKiller(OptionId, frozen=True, tag="move"):
    cell: str  # as `House.label` gives it
