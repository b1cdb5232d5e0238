"""The base class of every game's content: the set-ups, and the users' packs and pictures that went into it."""

from typing import ClassVar

from msgspec import Struct

from dreadtable.table.setups import SetUp
from dreadtable.table.skins import Skin


class Box(Struct, frozen=True, kw_only=True, omit_defaults=True):
    derived: ClassVar[tuple[str, ...]] = ("packs", "skins")  # worked out on reading, and never written in a pack

    setups: tuple[SetUp, ...] = ()
    packs: tuple[str, ...] = ()  # the names of the owner's packs that went into it
    skins: dict[str, Skin] = {}  # by component
