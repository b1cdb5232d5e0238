"""Finds the piece that a page of the editor is about, and draws it as it will look."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.art.faces import cards
from dreadtable.art.pieces import Look
from dreadtable.art.sprites import Sprites
from dreadtable.games import SANDBOX
from dreadtable.packs import trees
from dreadtable.packs.faults import Keys
from dreadtable.table.components import Component
from dreadtable.table.skins import takes_picture
from dreadtable.ui.toolkit.containers import Column
from dreadtable.ui.toolkit.pictures import Picture, icon
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget
from dreadtable.workshop.pack_draft import PackDraft

SIZE, MOST_DIE_FACES, DIE_COLUMNS = (420, 560), 12, 3


def _has_id(design: Component, entry_id: object) -> bool:
    """A design's id is its entry's, with a prefix."""
    return isinstance(entry_id, str) and f"-{design.id}".endswith(f"-{entry_id}")


def design_at(draft: PackDraft, keys: Keys, designs: Sequence[Component]) -> Component | None:
    """By the name or else the id of the innermost entry that has a piece."""
    for entry in (draft.get(keys[:depth]) for depth in range(len(keys), 0, -1)):
        entry_id, name = (trees.at(entry, (key,)) for key in ("id", "name"))
        by_name = [each for each in designs if name and isinstance(name, str) and each.face.title.endswith(name)]
        by_id = [each for each in designs if _has_id(each, entry_id)]
        found = [each for each in by_name if each in by_id] or by_name or (by_id if len(keys) < 3 or not name else [])
        if found:
            return min(
                found, key=lambda each: (each.face.style == "figure", (each.kind == "tile") != (keys[0] == "tiles"))
            )
    return next((each for each in designs if keys[1:] and _has_id(each, keys[1])), None)


def picture_keys(draft: PackDraft, keys: Keys, design: Component | None) -> list[Keys]:
    """Where the pictures of its face and of its back are kept, for as many as it can have."""
    if draft.rules.id == SANDBOX:
        return [(*keys[:2], side) for side in ("face", "back") if keys[1:] and keys[0] == "pieces"]
    if design is None or not takes_picture(design):
        return []
    return [("faces", design.id + side) for side in (("", "-back") if design.back else ("",))]


def preview(sprites: Sprites, design: Component | None) -> Widget:
    if design is None:
        words = Text("Open a card or a piece to see it here.", "aside", align="centre")
        return Column(icon("cards_outline", 80, "faint"), words, align="centre", justify="centre", grow=1)
    return Picture(SIZE, partial(_draw, sprites, design), flexible=True, grow=1)


def _draw(sprites: Sprites, design: Component, target: Surface, b: Brush, rect: Rect) -> None:
    if design.face.style == "die":
        _draw_die(sprites, design, target, rect)
    elif design.face.plan or design.face.style in ("board", "flat"):
        k = min(rect.w / design.size[0], rect.h / design.size[1]) * 0.95  # leaving room for its shadow
        sprites.get(Look(design.face, design.size), k).draw(target, Vector2(rect.center))
    else:
        k = min(rect.w / cards.ENLARGED[0], rect.h / cards.ENLARGED[1])
        sprites.get(Look(design.face, design.size, "enlarged"), k).draw(target, Vector2(rect.center))


def _draw_die(sprites: Sprites, design: Component, target: Surface, rect: Rect) -> None:
    faces = max(1, min(MOST_DIE_FACES, (design.values or (1, 6))[1]))
    grid = Vector2(DIE_COLUMNS, -(-faces // DIE_COLUMNS))
    pitch = min(rect.w / grid.x, rect.h / grid.y)
    first = Vector2(rect.center) - (grid - Vector2(1)) * pitch / 2
    for index in range(faces):
        look, (row, column) = (
            Look(design.showing(True, index + 1), design.size, value=index + 1),
            divmod(index, DIE_COLUMNS),
        )
        sprites.get(look, pitch * 0.7 / max(design.size)).draw(target, first + Vector2(column, row) * pitch)
