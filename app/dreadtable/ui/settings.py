"""What the user has chosen for every game, in settings.json."""

from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from dreadtable.folders import home
from dreadtable.protocol.commands import USUAL_COUNTDOWN_MS
from dreadtable.ui.input import keys

SCALES = (100, 125, 150, 175, 200)
PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.4, "instant": 0.0}  # how long the referee takes to show its doings
COUNTDOWNS = {1500: "1.5 s", 2000: "2 s", 3000: "3 s", 5000: "5 s", 0: "Ask every time"}


class Settings(msgspec.Struct):
    text_size: int = 100  # the interface's scale, in percent
    full_screen: bool = False
    monitor: int = 0
    reduced_motion: bool = False
    effects: int = 80  # volumes, in percent
    ambience: int = 40
    keys: dict[str, str] = {}  # by the key that each replaces
    pace: str = "normal"
    odds: bool = True
    camera_follows: bool = True
    countdown_ms: int = USUAL_COUNTDOWN_MS
    packs_off: list[str] = []  # installed packs that new games leave out, by folder
    folder: str = ""  # where a file was last chosen


def _path() -> Path:
    return home() / "settings.json"


def read_settings() -> Settings:
    try:
        settings = msgspec.json.decode(_path().read_bytes(), type=Settings)
    except OSError:
        return Settings()
    except (msgspec.DecodeError, ValueError, RecursionError):
        with suppress(OSError):  # Set aside, so that the next change does not overwrite it.
            names = (_path().with_suffix(f".broken-{n}.json" if n > 1 else ".broken.json") for n in count(1))
            _path().replace(next(name for name in names if not name.exists()))
        return Settings()
    return replace(
        settings,
        text_size=max(SCALES[0], min(SCALES[-1], settings.text_size)),
        pace=settings.pace if settings.pace in PACES else "normal",
        countdown_ms=settings.countdown_ms if settings.countdown_ms in COUNTDOWNS else USUAL_COUNTDOWN_MS,
        monitor=max(0, settings.monitor),
        effects=max(0, min(100, settings.effects)),
        ambience=max(0, min(100, settings.ambience)),
        keys=settings.keys if keys.are_sound(settings.keys) else {},
    )


def write_settings(settings: Settings) -> None:
    with suppress(OSError):  # They still hold until the window closes.
        _path().parent.mkdir(parents=True, exist_ok=True)
        _path().with_suffix(".partial").write_bytes(msgspec.json.encode(settings))
        _path().with_suffix(".partial").replace(_path())
