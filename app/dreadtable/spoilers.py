"""Which sealed things each player has seen, in seen.json, so that a later game can avoid them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from dreadtable.folders import home
from dreadtable.gamekit.game import game_of
from dreadtable.referee.match import Match
from dreadtable.table.chance import Chance

Record = dict[str, dict[str, list[str]]]  # by game, then by name. Players who give none share the name ""


def _path() -> Path:
    return home() / "seen.json"


def _read() -> Record:
    try:
        return msgspec.json.decode(_path().read_bytes(), type=Record)
    except OSError:
        return {}
    except (msgspec.DecodeError, ValueError, RecursionError):
        with suppress(OSError):  # Set aside, so that the next envelope does not overwrite it.
            _path().replace(_path().with_suffix(".broken.json"))
        return {}


def _key(name: str) -> str:
    return " ".join(name.split()).casefold()


def seen(game: str, names: Iterable[str]) -> list[str]:
    """By any of these players."""
    record = _read().get(game, {})
    return sorted({each for name in names for each in record.get(_key(name), ())})


def remember(match: Match) -> None:
    if not (opened := match.rules.spoilers_opened(match.play())):
        return
    setup, record = match.setup, _read()
    unnamed = game_of(match).seat_players(match.content, [""] * len(setup.seats), setup.options, Chance(0))
    known, before = record.setdefault(setup.game, {}), msgspec.json.encode(record)
    for seat, default in zip(setup.seats, unnamed, strict=True):
        name = "" if seat.name == default.name else _key(seat.name)
        known[name] = sorted({*known.get(name, ()), *opened})
    if (after := msgspec.json.encode(record)) != before:
        with suppress(OSError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            _path().with_suffix(".new").write_bytes(after)
            _path().with_suffix(".new").replace(_path())
