"""What each key of the user's keyboard types, and what is printed on it.

SDL names a key by what it types with no modifier, and tells the rest only through text input, which is off at the
table. So the few symbols that need Shift are listed here, for each family of layouts.
"""

import sys
from collections.abc import Mapping
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

import pygame as pg

LETTER_KEYS = dict(enumerate(ascii_lowercase, pg.KSCAN_A))  # by scancode, as on a US keyboard
DIGIT_KEYS = dict(enumerate("1234567890", pg.KSCAN_1))
SYMBOL_KEYS = {pg.KSCAN_MINUS: "-", pg.KSCAN_EQUALS: "=", pg.KSCAN_SLASH: "/"}
US = LETTER_KEYS | DIGIT_KEYS | SYMBOL_KEYS
SCANCODES, LAST_LATIN, LAST_CHARACTER = 512, "\u024f", 0x1800


class Family(NamedTuple):
    recognised_by: Mapping[int, str]  # what some of its keys type
    shifted: Mapping[int, str]
    number_row: str = ""  # what it types, where the digits need Shift
    legends: Mapping[str, str] = {}  # of the keys that have a word on them


_AZERTY = {pg.KSCAN_M: "?", pg.KSCAN_PERIOD: "/"}
_CONTINENTAL = {pg.KSCAN_7: "/", pg.KSCAN_MINUS: "?"}
_CZECH = {pg.KSCAN_LEFTBRACKET: "/", pg.KSCAN_COMMA: "?"}
_GERMAN_LEGENDS = {"ctrl": "Strg", "delete": "Entf", "page up": "Bild ↑", "page down": "Bild ↓"}
FAMILIES = {  # The first that fits is used.
    "Belgian": Family({pg.KSCAN_M: ",", pg.KSCAN_EQUALS: "-"}, _AZERTY, "&é\"'(§è!çà"),
    "French": Family({pg.KSCAN_M: ",", pg.KSCAN_PERIOD: ":"}, _AZERTY, "&é\"'(-è_çà", {"delete": "Suppr"}),
    "Czech": Family({pg.KSCAN_SEMICOLON: "ů"}, _CZECH, "+ěščřžýáíé"),
    "Slovak": Family({pg.KSCAN_SEMICOLON: "ô"}, _CZECH, "+ľščťžýáíé"),
    "Hungarian": Family({pg.KSCAN_LEFTBRACKET: "ő"}, {pg.KSCAN_3: "+", pg.KSCAN_6: "/", pg.KSCAN_COMMA: "?"}),
    "Turkish": Family({pg.KSCAN_LEFTBRACKET: "ğ"}, _CONTINENTAL | {pg.KSCAN_4: "+"}),
    "German": Family({pg.KSCAN_MINUS: "ß"}, _CONTINENTAL, legends=_GERMAN_LEGENDS),
    "Swiss": Family({pg.KSCAN_MINUS: "'", pg.KSCAN_Y: "z", pg.KSCAN_GRAVE: "§"}, _CONTINENTAL | {pg.KSCAN_1: "+"}),
    "Spanish, Italian, Nordic and the like": Family({pg.KSCAN_SLASH: "-"}, _CONTINENTAL),
    "Canadian French": Family({pg.KSCAN_SLASH: "é"}, {pg.KSCAN_3: "/", pg.KSCAN_6: "?"}),
    "Japanese": Family({pg.KSCAN_LEFTBRACKET: "@"}, {pg.KSCAN_SEMICOLON: "+"}),
    "Russian": Family({pg.KSCAN_A: "ф"}, {pg.KSCAN_7: "?", pg.KSCAN_BACKSLASH: "/"}),
    "US and the like": Family({}, {}),
}


class KeyboardLayout:
    def __init__(self, typed: Mapping[int, str]) -> None:
        """`typed` is what each scancode types with no modifier."""
        self.family = next(each for each in FAMILIES.values() if each.recognised_by.items() <= typed.items())
        self.typed = dict(typed) | dict(zip(DIGIT_KEYS, self.family.number_row or DIGIT_KEYS.values(), strict=True))
        self.is_latin = typed.get(pg.KSCAN_A, "a") <= LAST_LATIN
        # A key that the layout lacks is stood in for by the one in its place on a US keyboard.
        self.names = self.typed if self.is_latin else self.typed | LETTER_KEYS
        reachable = {*self.names.values(), *(self.family.shifted.values() if self.is_latin else ())}
        for scancode, symbol in SYMBOL_KEYS.items():
            lacking = reachable.isdisjoint(("=", "+") if symbol == "=" else (symbol,))
            if lacking and self.names.get(scancode) not in (*US.values(), "+"):
                self.names = self.names | {scancode: symbol}

    def name(self, scancode: int, modifiers: int) -> str | None:
        """The character that a press stands for: empty if that is unknown, or None for a key such as Enter."""
        plain, shift = self.names.get(scancode), bool(modifiers & pg.KMOD_SHIFT)
        if plain is None:
            return None
        if is_altgr(modifiers):
            return ""
        if scancode in DIGIT_KEYS and self.family.number_row:
            locked = sys.platform == "win32" and bool(modifiers & pg.KMOD_CAPS)  # There it shifts the number row too.
            return DIGIT_KEYS[scancode] if shift != locked else plain
        if not shift:
            return plain
        if scancode in self.family.shifted:
            return self.family.shifted[scancode]
        if scancode in DIGIT_KEYS:
            return ""
        return "?" if plain == "/" else plain

    def name_for_typed(self, character: str) -> str:
        """The name of the key that types it: Russian т is on the key called n."""
        if character in self.names.values():
            return character
        return next((self.names[scancode] for scancode, typed in self.typed.items() if typed == character), character)

    def cap(self, name: str) -> str:
        """What is printed on the key. Keyboards for other alphabets have the US legends beside their own."""
        if sys.platform == "darwin" and name == "ctrl":
            return "Cmd"
        if len(name) != 1:
            return name.title() if sys.platform == "darwin" else self.family.legends.get(name, name.title())
        own = next((self.typed.get(scancode, name) for scancode, each in self.names.items() if each == name), name)
        if self.is_latin:
            return _capital(own)
        return f"{name.upper()}/{_capital(own)}" if name.isalpha() and own.isalpha() and own != name else _capital(name)


def _capital(letter: str) -> str:
    """The keys ß and ς have none of their own."""
    return letter.upper() if letter.upper().lower() == letter else letter


def is_altgr(modifiers: int) -> bool:
    """It arrives as the right Alt, as Mode, or on Windows as Ctrl with Alt."""
    return bool(modifiers & (pg.KMOD_RALT | pg.KMOD_MODE) or (modifiers & pg.KMOD_CTRL and modifiers & pg.KMOD_ALT))


def _read_keymap() -> dict[int, str]:
    """Indexing a ScancodeWrapper by a keycode looks its scancode up, which is pygame's only way into SDL's keymap."""
    scancodes = pg.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    found = {int(scancodes[code]): chr(code) for code in range(ord("!"), LAST_CHARACTER) if code != pg.K_DELETE}
    return {scancode: character for scancode, character in found.items() if scancode != pg.KSCAN_UNKNOWN}


@cache
def current_layout() -> KeyboardLayout:
    """Its cache is cleared when the user switches layout."""
    return KeyboardLayout(_read_keymap())
