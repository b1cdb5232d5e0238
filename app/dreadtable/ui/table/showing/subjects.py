"""What an event is about, as far as the viewer can see."""

import re
from collections.abc import Iterator, Sequence

from dreadtable.protocol.events import Event
from dreadtable.table.layout import BOARD
from dreadtable.table.words import plain
from dreadtable.ui.table.pieces.seen import SeenPieces
from dreadtable.ui.table.showing.arrangement import Arrangement


def changed_on_board(old: SeenPieces, new: SeenPieces) -> list[str]:
    """Figures that have moved, or else whatever else has come or changed."""
    before = {piece.key: piece for piece in old.view.pieces}
    changed = [each for each in new.view.pieces if before.get(each.key) != each and new.place_of(each.id) == BOARD]
    figures = {figure.id for figure in new.figures}
    touched = [each.place if each.place in figures else each.id for each in changed]  # A wound is its figure's.
    return [name for name in touched if name in figures] or touched


def of_event(old: SeenPieces, new: SeenPieces, about: Sequence[str]) -> list[str]:
    told = [name for name in about if name in new.by_id and new.place_of(name) == BOARD]
    return list(dict.fromkeys([*changed_on_board(old, new), *told]))


def is_named(name: str, text: str) -> bool:
    name = name.removeprefix("The ")
    return len(name) > 1 and name in text and bool(re.search(rf"(?<!\w){re.escape(name)}s?(?!\w)", text))


def figures_named(seen: SeenPieces, event: Event) -> list[str]:
    """Where there are several of a kind, the words cannot say which."""
    text, found = plain(event.text), []
    titles = [seen.printed(figure).face.title for figure in seen.figures]
    for figure, title in zip(seen.figures, titles, strict=True):
        if titles.count(title) == 1 and is_named(title, text):
            found.append(figure.id)
    return found


def named_in(table: Arrangement, event: Event) -> Iterator[str]:
    """The pieces and spaces that a line of the log names."""
    text, names = plain(event.text), table.hud.now.names
    for role in table.view.roles:
        if is_named(role.name, text) or is_named(names.character(role), text):
            yield from filter(None, [table.seen.figure_of(role)])
    known = (each for each in table.placed if each.piece.component and not each.printed.face.plan)
    named = [each for each in known if is_named(each.printed.face.title, text)]
    named += [each for each in table.placed if each.is_figure and is_named(each.piece.id.title(), text)]  # the Killer
    out = {each.printed.id for each in named if each.on_board}
    yield from (
        each.piece.id for each in reversed(named) if each.on_board or (each.shown and each.printed.id not in out)
    )
    yield from (name for name in table.spaces.board_map.spaces if is_named(table.spaces.area(name).name, text))
    if event.cue == "roll":
        yield from (name for name in table.zones if table.kit.places[name].arrangement == "dice")
