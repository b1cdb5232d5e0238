"""Detects the encoding of a user's file, and decodes it."""

import re
from collections.abc import Sequence

from dreadtable.packs.faults import BrokenPack, Fault

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def encoding_of(data: bytes, code_pages: Sequence[str] = ("cp1252",)) -> str:
    """One of `UNICODE`, or the likeliest of `code_pages`."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=[*UNICODE, *code_pages], compat_names=False)
    return found["encoding"] or "utf-8"  # It names none for control characters, which our readers report by line.


def decoded(name: object, data: bytes, encoding: str = "") -> str:
    """The text, with Unix line ends and no byte-order mark. With no `encoding`, it is detected."""
    try:
        text = data.decode(encoding or encoding_of(data))
    except UnicodeDecodeError as error:
        cause = f"This is not {encoding or 'UTF-8, UTF-16 or Windows-1252'} text. Save it as UTF-8."
        raise BrokenPack([Fault(str(name), data.count(b"\n", 0, error.start) + 1, cause)]) from error
    return re.sub(r"\r+\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")
