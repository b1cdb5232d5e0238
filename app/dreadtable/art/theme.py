"""Colours, type, boxes, timings and sounds, from assets/theme.yaml."""

import msgspec
import yaml

from dreadtable.folders import bundled


class Cue(msgspec.Struct, frozen=True):
    hold: int
    sound: str = ""
    colour: str = ""  # of a big moment


class TextStyle(msgspec.Struct, frozen=True):
    size: int
    face: str = "text"
    colour: str = "bone"


class BoxStyle(msgspec.Struct, frozen=True):
    fill: str
    border: str = "#00000000"
    radius: float = 12
    pen: float = 1.5
    ink: str = "bone"  # of a button's label
    note: str = "ash"  # and of the line under it
    shaded: bool = False  # darker towards the bottom, so that it looks raised


class Theme(msgspec.Struct, frozen=True):
    text: dict[str, TextStyle]
    boxes: dict[str, BoxStyle]
    colours: dict[str, str]
    icon_colours: dict[str, str]
    icons: dict[str, str]
    motion: dict[str, int]
    cues: dict[str, Cue]
    moments: dict[str, Cue]


THEME = msgspec.convert(yaml.safe_load((bundled("assets") / "theme.yaml").read_bytes()), Theme)
MOTION = THEME.motion
BONE, ASH, INK, PAPER, PANEL, BRASS, BLOOD, EMBER, LEGAL = (
    THEME.colours[name] for name in ("bone", "ash", "ink", "paper", "panel", "brass", "blood", "ember", "legal")
)
FAINT, RULING, ENEMY = THEME.colours["faint"], THEME.colours["ruling"], THEME.colours["enemy"]


def colour(name: str) -> str:
    """A theme colour's name, or a colour itself."""
    return THEME.colours.get(name, name)


def cue(name: str) -> Cue:
    return THEME.cues.get(name, THEME.cues[""])
