"""Checks the types of the arguments that a program gives the API."""

import os
import reprlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from dreadtable.errors import DreadtableError


def _wrong(name: str, wanted: str, value: object) -> DreadtableError:
    return DreadtableError(f"The argument '{name}' must be {wanted}, not {reprlib.repr(value)}.")


def _is_whole_number(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def check_text(name: str, value: object, optional: bool = False) -> None:
    if not (isinstance(value, str) or (optional and value is None)):
        raise _wrong(name, "a string", value)


def check_optional_number(name: str, value: object) -> None:
    if not (value is None or _is_whole_number(value)):
        raise _wrong(name, "a whole number", value)


def check_flag(name: str, value: object) -> None:
    if not isinstance(value, bool):
        raise _wrong(name, "True or False", value)


def check_seats(value: object) -> None:
    are_names = isinstance(value, Sequence) and all(isinstance(name, str) for name in value)
    if isinstance(value, str | bytes) or not (value is None or _is_whole_number(value) or are_names):
        raise _wrong("seats", "a whole number or a list of names", value)


def check_options(value: object) -> None:
    are_strings = isinstance(value, Mapping) and all(isinstance(each, str) for pair in value.items() for each in pair)
    if not (value is None or are_strings):
        raise _wrong("options", "a mapping of strings to strings", value)


def checked_path(name: str, value: object) -> Path:
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str) or "\0" in text:
        raise _wrong(name, "a path", value)
    return Path(text)
