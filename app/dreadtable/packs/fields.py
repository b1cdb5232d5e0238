"""Value types that every game's pack uses. The description finishes the sentence "... should be"."""

from typing import Annotated

from msgspec import Meta, Struct

from dreadtable.table.components import Face, Manual

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*$", description="lower-case letters, digits and hyphens")]
Name = Annotated[str, Meta(min_length=1, max_length=60, description="1 to 60 characters long")]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$", description="a colour in quotes, like '#8f1a1c'")]
Icon = Annotated[str, Meta(pattern=r"^\w+$", description="an icon's name, like key_variant")]
Count = Annotated[int, Meta(ge=1, le=99, description="from 1 to 99")]
Amount = Annotated[int, Meta(ge=0, le=99, description="from 0 to 99")]
Change = Annotated[int, Meta(ge=-99, le=99, description="from -99 to 99")]
DieFace = Annotated[int, Meta(ge=1, le=6, description="from 1 to 6")]


class Topic(Struct, frozen=True):
    """A part of How to play."""

    heading: Name
    text: str


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The fields that every game's cards have."""

    id: Id
    name: Name
    icon: Icon = "help"
    flavour: str = ""
    manual: Manual | None = None

    def face(self, text: str, colour: str, caption: str) -> Face:
        return Face("card", self.name, text, self.flavour, caption, colour, self.icon)
