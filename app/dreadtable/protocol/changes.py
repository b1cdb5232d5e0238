"""The difference between two views. Equal pairs of views give equal differences, so its form tells nothing."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from dreadtable.protocol.commentary import Commentary, Health, Light, Sheet
from dreadtable.protocol.prompts import Prompt
from dreadtable.protocol.view import Seen, View
from dreadtable.table.sight import Rows, SeenPiece
from dreadtable.table.state import Mark

T = TypeVar("T")
NOTHING = Seen(View("", "", 0, (), (), {}, Commentary({}), None, (), None), {})


class ViewChange(Struct, frozen=True, omit_defaults=True):
    """In a mapping, None or an empty place removes the key."""

    pieces: tuple[SeenPiece, ...] = ()
    places: dict[str, tuple[str, ...]] = {}
    marks: dict[str, Mark | None] = {}
    captions: dict[str, str | None] = {}
    details: dict[str, str | None] = {}
    sheets: dict[str, Sheet | None] = {}
    health: dict[str, Health | None] = {}
    prey: dict[str, tuple[str, ...] | None] = {}
    light: dict[str, Light | None] = {}
    commentary: Commentary | None = None  # without the mappings above
    prompt: Prompt | UnsetType | None = UNSET
    rest: View | None = None  # with only the fields that are not above


def _differing(old: Mapping[str, T], new: Mapping[str, T]) -> dict[str, T | None]:
    if old == new:
        return {}
    return {key: value for key, value in new.items() if old.get(key) != value} | dict.fromkeys(old.keys() - new.keys())


def _patched(old: Mapping[str, T], changes: Mapping[str, T | None]) -> Mapping[str, T]:
    return {key: value for key, value in {**old, **changes}.items() if value is not None} if changes else old


def _brief(view: View) -> Commentary:
    return replace(view.commentary, captions={}, details={}, sheets={}, health={}, prey={}, light={})


def _rest(view: View) -> View:
    return replace(view, marks={}, commentary=NOTHING.view.commentary, prompt=None)


def _moved(old: Rows, new: Rows) -> tuple[list[SeenPiece], dict[str, tuple[str, ...]]]:
    pieces: list[SeenPiece] = []
    places: dict[str, tuple[str, ...]] = dict.fromkeys(old.keys() - new.keys(), ())
    for place in sorted(place for place, row in new.items() if old.get(place) is not row):
        was = {piece.id: piece for piece in old.get(place, ())}
        pieces += (piece for piece in new[place] if was.get(piece.id) != piece)
        if (ids := tuple(piece.id for piece in new[place])) != tuple(was):
            places[place] = ids
    return pieces, places


def between(before: Seen, after: Seen) -> ViewChange | None:
    old, new = before.view, after.view
    pieces, places = _moved(before.rows, after.rows) if before.rows is not after.rows else ([], {})
    change = ViewChange(
        tuple(pieces),
        places,
        _differing(old.marks, new.marks),
        _differing(old.commentary.captions, new.commentary.captions),
        _differing(old.commentary.details, new.commentary.details),
        _differing(old.commentary.sheets, new.commentary.sheets),
        _differing(old.commentary.health, new.commentary.health),
        _differing(old.commentary.prey, new.commentary.prey),
        _differing(old.commentary.light, new.commentary.light),
        _brief(new) if _brief(old) != _brief(new) else None,
        new.prompt if old.prompt != new.prompt else UNSET,
        _rest(new) if _rest(old) != _rest(new) else None,
    )
    return None if change == ViewChange() else change


def applied(before: Seen, change: ViewChange | None) -> Seen:
    if change is None:
        return before
    old, rows, fresh = before.view, before.rows.copy(), {piece.id: piece for piece in change.pieces}
    for place in {*change.places, *(piece.place for piece in change.pieces)}:
        was = {piece.id: piece for piece in rows.pop(place, ())}
        if ids := change.places.get(place, tuple(was)):
            rows[place] = tuple(fresh.get(name) or was[name] for name in ids)
    commentary = replace(
        change.commentary or old.commentary,
        captions=_patched(old.commentary.captions, change.captions),
        details=_patched(old.commentary.details, change.details),
        sheets=_patched(old.commentary.sheets, change.sheets),
        health=_patched(old.commentary.health, change.health),
        prey=_patched(old.commentary.prey, change.prey),
        light=_patched(old.commentary.light, change.light),
    )
    prompt = old.prompt if change.prompt is UNSET else change.prompt
    marks = _patched(old.marks, change.marks)
    return Seen(replace(change.rest or old, marks=marks, commentary=commentary, prompt=prompt), rows)
