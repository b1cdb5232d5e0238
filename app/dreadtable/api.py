"""What programs may rely on. docs/api.md describes it; everything else in the package is internal."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

import msgspec

from dreadtable import matches
from dreadtable.arguments import check_flag, check_optional_number, check_options, check_seats, check_text, checked_path
from dreadtable.errors import DreadtableError, Refused
from dreadtable.games import content_of
from dreadtable.protocol.view import without_markup
from dreadtable.referee.match import Match
from dreadtable.table.edits import AnyEdit
from dreadtable.table.words import plain

LOG_LINES = 100


class Game:
    """A game in progress. Get one from `start` or `load`."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """All that a seat may know or, with no seat, that everyone may, as plain data of the caller's own."""
        check_optional_number("seat", seat)
        seats = len(self._match.setup.seats)
        if seat is not None and seat not in range(1, seats + 1):
            raise DreadtableError(f"There is no seat {seat}. The seats are 1 to {seats}.")
        view: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(without_markup(self._match.view(seat or 0))))
        view["log"] = [plain(event.text) for event in self._match.log(seat or 0, LOG_LINES)]
        return view

    def answer(self, option: str, *, prompt: int | None = None, anyway: bool = False) -> None:
        check_text("option", option)
        check_optional_number("prompt", prompt)
        check_flag("anyway", anyway)
        self._match.answer(option, prompt, anyway)

    def edit(self, do: str, **fields: object) -> None:
        try:
            edit = msgspec.convert({"do": do, **fields}, AnyEdit)
        except msgspec.ValidationError as error:
            raise Refused(f"That is not a hand edit: {error}.") from error
        self._match.edit([edit])

    def done_by_hand(self) -> None:
        self._match.done_by_hand()

    def supply_dice(self, *results: int) -> None:
        dice = (each for each in self._match.kit.own if each.face.style == "die")
        sides = max((each.values[1] for each in dice if each.values), default=6)
        if not all(type(result) is int and 1 <= result <= sides for result in results):
            raise Refused(f"A die's result is a whole number from 1 to {sides}.")
        self._match.dice.extend(results)

    def set_mode(self, mode: str, *, restart: bool = False) -> None:
        check_text("mode", mode)
        check_flag("restart", restart)
        self._match.set_mode(mode, restart)

    def undo(self) -> None:
        self._match.undo()

    def redo(self) -> None:
        self._match.redo()

    def save(self, path: str | PathLike[str]) -> None:
        matches.store_of(self._match).write(checked_path("path", path))


def start(
    game: str,
    seats: int | Sequence[str] | None = None,
    *,
    scenario: str | None = None,
    options: Mapping[str, str] | None = None,
    seed: int | None = None,
    mode: str = "enforce",
    pack: str | PathLike[str] | None = None,
    empty: bool = False,
) -> Game:
    check_text("game", game)
    check_seats(seats)
    check_text("scenario", scenario, optional=True)
    check_options(options)
    check_optional_number("seed", seed)
    check_text("mode", mode)
    check_flag("empty", empty)
    content = content_of(game, None if pack in (None, "") else checked_path("pack", pack))
    return Game(matches.start(game, seats, scenario, options, seed, mode, content, empty))


def load(path: str | PathLike[str]) -> Game:
    return Game(matches.load(checked_path("path", path)))
