"""A game's set-up options, and how those that someone gave become the full, checked set."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from dreadtable.errors import DreadtableError
from dreadtable.table.words import listed


class Setting(Struct, frozen=True):
    """One of the set-up options. One that each role has is stored as `key.N`."""

    key: str
    label: str
    help: str
    choices: tuple[tuple[str, str], ...]  # value and label; the first is the default
    group: Literal["seat", "game", "house"] = "game"
    unique: bool = False  # no two seats share a value other than "random"; seat N defaults to the Nth


def house_rule(key: str, label: str, about: str, *choices: tuple[str, str]) -> Setting:
    return Setting(key, label, about, choices, "house")


def settle(settings: Sequence[Setting], seats: int, given: Mapping[str, str]) -> dict[str, str]:
    known = {setting.key: setting for setting in settings}
    known |= {f"{s.key}.{seat}": s for s in settings if s.group == "seat" for seat in range(1, seats + 1)}
    for key, value in given.items():
        if key not in known:
            raise DreadtableError(f"There is no option '{key}'. The options are {listed(sorted(known))}.")
        values = [choice for choice, _ in known[key].choices]
        if value not in values:
            raise DreadtableError(f"The option '{key}' cannot be '{value}'. It takes {listed(values, 'or')}.")
    options: dict[str, str] = {}
    for setting in settings:
        if setting.group == "seat":
            options |= _each_seat(setting, seats, given)
        else:
            options[setting.key] = given.get(setting.key, setting.choices[0][0])
    return options


def _each_seat(setting: Setting, seats: int, given: Mapping[str, str]) -> dict[str, str]:
    keys = [f"{setting.key}.{seat}" for seat in range(1, seats + 1)]
    asked = [given.get(key, given.get(setting.key)) for key in keys]
    if not setting.unique:
        return {key: value or setting.choices[0][0] for key, value in zip(keys, asked, strict=True)}
    for value, label in setting.choices:
        if value != "random" and asked.count(value) > 1:
            raise DreadtableError(f"Only one seat can have {label}.")
    free = (value for value, _ in setting.choices if value not in asked)
    return {key: value or next(free, "random") for key, value in zip(keys, asked, strict=True)}
