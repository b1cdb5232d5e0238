"""Picks the lesson to show now. It reads only the seat's view and log, so it cannot reveal a secret."""

import re
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from dreadtable.guides.guide import Lesson, matches_any
from dreadtable.protocol.events import Event
from dreadtable.protocol.view import View
from dreadtable.table.layout import BOARD
from dreadtable.table.words import plain

RECENT = 30  # how many of the latest log lines a lesson's `said` is sought in


def _on_board(view: View) -> set[str]:
    """The kinds and designs of the pieces on the board, including those that rest on another piece."""
    places = {piece.id: piece.place for piece in view.pieces}
    return {
        name
        for piece in view.pieces
        if BOARD in (piece.place, places.get(piece.place))
        for name in (piece.kind, piece.component or "")
    }


def is_due(lesson: Lesson, view: View, log: Sequence[Event]) -> bool:
    """Whether all the lesson's conditions hold."""
    prompt = view.prompt
    options = [option.id for option in (*prompt.options, *prompt.passes)] if prompt else []
    return (
        (not lesson.prompt or (prompt is not None and bool(options) and matches_any(prompt.kind, lesson.prompt)))
        and (not lesson.option or any(matches_any(option, lesson.option) for option in options))
        and (not lesson.said or any(re.search(lesson.said, plain(event.text)) for event in log[-RECENT:]))
        and (not lesson.seen or any(matches_any(name, lesson.seen) for name in _on_board(view)))
    )


def due(lessons: Iterable[Lesson], taught: Collection[str], view: View, log: Sequence[Event]) -> Lesson | None:
    """The first lesson that is due and has not been taught."""
    return next((each for each in lessons if each.id not in taught and is_due(each, view, log)), None)


class Progress(Struct):
    """Which lessons have been taught. It is stored in a guided game's save."""

    guide: str = ""
    taught: list[str] = []
