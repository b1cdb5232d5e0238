"""Checks vector art, so that a bad stroke is reported with its line and never reaches the screen."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from dreadtable.packs.faults import suggest
from dreadtable.table.components import Drawing, Prop

_NUMBER = r" -?(?:\d+\.?\d*|\.\d+)"
_SHAPE = rf"(?:o(?:{_NUMBER}){{4}}|r(?:{_NUMBER}){{5}}|[Mm][-MmLlHhVvQqTtCcSsAaZz\d., ]+)"
_STROKE = re.compile(rf"#[0-9a-fA-F]{{6}}(?:[0-9a-fA-F]{{2}})?(?:/(?:\d+\.?\d*|\.\d+))? {_SHAPE}")


def drawing_faults(drawing: Drawing) -> Iterator[str]:
    if not all(8 <= side <= 400 for side in drawing.size) or not 8 <= drawing.bust[2] <= 400:
        yield "A drawing's size should be from 8 to 400 each way."
    for stroke in re.split(r"[|\n]", drawing.strokes.strip()):
        if not _STROKE.fullmatch(stroke.strip()):
            yield f"The stroke '{stroke[:40]}' should be a colour, then a path, 'o' and 4 numbers, or 'r' and 5."


def prop_faults(written: str, known: Collection[str]) -> Iterator[str]:
    """Checks a list of props, written as "name x y angle, ..."."""
    for prop in filter(str.strip, written.split(",")):
        if not re.fullmatch(r"\s*\S+(\s+-?[0-9]{1,3}){3}\s*", prop):
            yield f"'{prop.strip()}' should be a prop's name, then x, y and an angle."
        elif (name := prop.split()[0]) not in known:
            yield f"There is no prop '{name}'. {suggest(name, known)}"


def placed_props(written: str, known: Mapping[str, Drawing]) -> tuple[Prop, ...]:
    """Parses a list of props, written as "name x y angle, ..."."""
    props = (prop.split() for prop in written.split(",") if prop.strip())
    return tuple(Prop(known[name], int(x), int(y), int(angle)) for name, x, y, angle in props)


def with_stand_ins(drawings: Mapping[str, Drawing], names: Iterable[str], spare: str) -> dict[str, Drawing]:
    """The drawings, plus one for each of `names` that has none: that of `spare`, or else the first."""
    borrowed = drawings.get(spare) or next(iter(drawings.values()), None)
    return dict(drawings) | {name: borrowed for name in names if name not in drawings and borrowed}
