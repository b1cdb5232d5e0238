"""The shape of a pack. The reader, the editor and the spreadsheet importer all work from these types."""

from typing import Literal, cast

from msgspec import Struct

from dreadtable.packs.box import Box
from dreadtable.packs.fields import Card, Count, Topic
from dreadtable.referee.play import Play


class Effect(Struct, frozen=True):
    do: Literal["climb", "dash", "fall"]
    who: Literal["you", "highest"] = "you"
    amount: Count = 1


class ActionCard(Card, frozen=True, kw_only=True):
    effects: tuple[Effect, ...] = ()
    count: Count = 1


class Content(Box, frozen=True):
    game: str
    cards: tuple[ActionCard, ...]
    help: tuple[Topic, ...]


def effects_of(play: Play, card: str) -> tuple[Effect, ...]:
    design = play.pieces[card].component
    return next(each.effects for each in cast(Content, play.content).cards if each.id == design)
