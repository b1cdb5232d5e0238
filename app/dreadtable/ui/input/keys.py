"""The table's keys, each known by its usual key. A binding maps that to the key that stands in for it."""

import re
from collections.abc import Mapping

import pygame as pg
from pygame import Event

from dreadtable.table.words import literal
from dreadtable.ui.input.keyboard_layout import current_layout

ACTIONS = {
    "j": "Hint",
    "f1": "Rules",
    "k": "The curtain",
    "space": "The whole board",
    "v": "Turn the view",
    "w": "Pan up",
    "a": "Pan left",
    "s": "Pan down",
    "d": "Pan right",
    "+": "Zoom in, or count up",
    "-": "Zoom out, or count down",
    "m": "Ping",
    "i": "Open the box",
    "f": "Flip",
    "q": "Turn left",
    "e": "Turn right",
    "l": "Lock",
    "page up": "Raise",
    "page down": "Lower",
    "delete": "Put in the box",
    "g": "Pile up",
    "r": "Roll or shuffle",
    "t": "Roll in the tray",
    "c": "Cut",
    "u": "Put under",
    "x": "Spread",
    "b": "Gather back",
    "/": "Search a pile",
    "p": "Peek",
    "h": "Show a hand",
}
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
FIXED = {"", "escape", "return", "tab", "f2", "f3", "f4", "f11", "?", *ARROWS, *"0123456789"}
ALIASES = {"enter": "return", "backspace": "delete", "=": "+"}
UNBOUND = ("key:", "ctrl")  # how the name of a key that is no action's begins


def key_name(event: Event) -> str:
    name = pg.key.name(event.key) or pg.key.name(event.key, use_compat=False).lower()
    name = name[1:-1] if len(name) == 3 and name[0] == "[" else name  # the keypad
    return ALIASES.get(name, name)


def is_modifier(name: str) -> bool:
    return name.split(" ")[-1] in ("shift", "ctrl", "alt", "meta")


def are_sound(bound: Mapping[str, str]) -> bool:
    used = {bound.get(action, action) for action in ACTIONS}
    return len(used) == len(ACTIONS) and not used & FIXED and bound.keys() <= ACTIONS.keys()


def _on_this_layout(bound: Mapping[str, str]) -> dict[str, str]:
    """A binding may name its key by the letter that it types in another alphabet."""
    return {action: current_layout().name_for_typed(name) for action, name in bound.items()}


def meaning(bound: Mapping[str, str], name: str) -> str:
    """The usual key that this one stands for. A key whose action has moved means nothing."""
    bound = _on_this_layout(bound)
    return next((action for action, key in bound.items() if key == name), "" if name in bound else name)


def rebound(bound: Mapping[str, str], action: str, name: str) -> dict[str, str]:
    """Whatever had that key gets this action's in exchange."""
    keys = {each: each for each in ACTIONS} | _on_this_layout(bound)
    keys |= {other: keys[action] for other, key in keys.items() if key == name} | {action: name}
    return {each: key for each, key in keys.items() if key != each}


def cap(bound: Mapping[str, str], action: str) -> str:
    """What is printed on the key for an action, or on keys that are never rebound, as in ctrl+z and key:t."""
    if action.startswith(UNBOUND):
        return literal("+".join(map(current_layout().cap, action.removeprefix("key:").split("+"))))
    return literal(current_layout().cap(_on_this_layout(bound).get(action, action)))


def named(bound: Mapping[str, str], markup: str) -> str:
    """In our own text, <j> is whichever key gives a hint, and <key:j> is the J key itself."""

    def replaced(found: re.Match[str]) -> str:
        return cap(bound, found[1]) if found[1] in ACTIONS or found[1].startswith(UNBOUND) else found[0]

    return re.sub(r"<([^<>]+)>", replaced, markup)
