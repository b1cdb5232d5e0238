"""An owner's pictures on the pieces, and how a file's name finds its piece."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from dreadtable.table.components import Component

PICTURE = "picture"
Picture = Annotated[str, Meta(title=PICTURE, description="the name of a picture in the pack")]
UNPICTURED = ("die", "marker", "counter", "note")  # they show a value
SIDES = ("back", "reverse", "front", "face")
_SIDE = re.compile(rf"(.+?)-({'|'.join(SIDES)})")


class Skin(Struct, frozen=True, omit_defaults=True):
    face: Picture = ""
    back: Picture = ""


class Fit(NamedTuple):
    designs: tuple[str, ...]
    back: bool


def slug(name: str) -> str:
    """Lower case with hyphens, and without accents or apostrophes."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return re.sub(r"[\W_]+", "-", re.sub("['\u2019]", "", bare)).strip("-")


def takes_picture(design: Component) -> bool:
    return design.face.style not in UNPICTURED


class Names:
    """What each design may be called, from the surest name to the loosest."""

    def __init__(self, designs: Iterable[Component], whole_ids: bool = False) -> None:
        """In a pack, the last words of an id will do. With `whole_ids`, a stray `door.png` is not Behind the Door."""
        self.designs = {each.id: each for each in designs if takes_picture(each)}
        self._tiers: list[dict[str, list[str]]] = [{}, {}, {}, {}]
        for name, each in self.designs.items():
            backs = [each.kind, each.back.title] if each.secret and each.back else []
            endings = [
                ending
                for ending in _endings(slug(name))
                if not whole_ids or not _cuts_title(slug(name), ending, slug(each.face.title))
            ]
            for tier, names in zip(self._tiers, ([name], _titles(each), endings, backs), strict=True):
                for called in dict.fromkeys(map(slug, names)):
                    tier.setdefault(called, []).append(name)

    def match(self, written: str) -> Fit | str:
        """For a path without its suffix. Otherwise it says why there is none."""
        if written in self.designs:
            return Fit((written,), False)
        if (name := written.removesuffix("-back")) in self.designs and self.designs[name].back:
            return Fit((name,), True)
        for name, back in _readings(written):
            for number, tier in enumerate(self._tiers if back else self._tiers[:-1]):
                found = [each for each in tier.get(name, ()) if self.designs[each].back or not back]
                if number == 2 and len({self.designs[each].face.title for each in found}) > 1:
                    return f"it could be {' or '.join(found[:3])}"
                if found:
                    return Fit(self._alike(found), back)
        if slug(written.rpartition("/")[2]) in SIDES:
            return "it does not say whose side it is: put the deck's or the piece's name first"
        return "no piece has that name"

    def _alike(self, found: Sequence[str]) -> tuple[str, ...]:
        """A character's figure and card share a name. The card takes the picture."""
        flat = [each for each in found if self.designs[each].face.style != "figure"]
        return tuple(flat or found)


def _titles(design: Component) -> list[str]:
    return [design.face.title, design.face.title.removeprefix("The ")]


def _endings(name: str) -> list[str]:
    endings = (name[hyphen.end() :] for hyphen in re.finditer("-", name))
    return [each for each in endings if not each.isdigit() and each not in SIDES]


def _cuts_title(name: str, ending: str, title: str) -> bool:
    """Whether the word before the ending is part of the piece's own name, and not the prefix for its kind."""
    before = name.removesuffix(f"-{ending}").split("-")
    return len(before) > 1 and before[-1] in title.split("-")


def _readings(written: str) -> Iterator[tuple[str, bool]]:
    *folders, name = map(slug, written.split("/"))
    needs_alias = re.sub(r"^[0-9]+-", "", name)
    for each in dict.fromkeys([*(f"{folder}-{name}" for folder in folders[-1:]), name, needs_alias]):
        in_backs = bool(folders) and folders[-1] in ("back", "backs")
        yield each, in_backs
        if sided := _SIDE.fullmatch(each):
            yield sided[1], sided[2] in ("back", "reverse")


def with_picture(skins: Mapping[str, Skin], designs: Mapping[str, Component], match: Fit, key: str) -> dict[str, Skin]:
    """The changes. All of a deck share one back, or it would tell the cards apart."""
    names = list(match.designs)
    if match.back:
        decks = {designs[name].kind for name in names if designs[name].secret}
        names += [name for name, each in designs.items() if each.secret and each.kind in decks]
    return {name: replace(skins.get(name, Skin()), **{"back" if match.back else "face": key}) for name in names}


def with_pictures(designs: Iterable[Component], skins: Mapping[str, Skin]) -> list[Component]:
    return [_with_picture_on(each, skins[each.id]) if each.id in skins else each for each in designs]


def _with_picture_on(design: Component, skin: Skin) -> Component:
    face, back = replace(design.face, picture=skin.face or design.face.picture), design.back
    if back:
        same = not design.secret and (back.style, back.title) == (face.style, face.title)  # fallen, lit or maddened
        back = replace(back, picture=skin.back or (skin.face if same else "") or back.picture)
    return replace(design, face=face, back=back)
