"""The code pages that a CSV may be in. A short file is valid in several, so the user is shown our guess."""

import codecs
import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from dreadtable.errors import DreadtableError

GUESSED = {
    "cp1252": "Western (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp874": "Thai (CP874)",
    "cp932": "Japanese (CP932)",
    "gb18030": "Simplified Chinese (GB18030)",
    "big5hkscs": "Traditional Chinese (Big5HKSCS)",
    "cp949": "Korean (CP949)",
}
# Never guessed, as ordinary Western files would too often be taken for them.
OFFERED = GUESSED | {
    "mac-roman": "Old Mac (Mac-Roman)",
    "cp850": "DOS (CP850)",
    "iso8859-2": "Central European (ISO-8859-2)",
    "koi8-r": "Cyrillic (KOI8-R)",
}
MOST_WORDS = 8


class Reading(NamedTuple):
    """How a file reads in one encoding."""

    encoding: str
    words: list[str]  # some of its non-ASCII words, starting with those that other readings spell differently

    @property
    def title(self) -> str:
        return OFFERED.get(self.encoding, self.encoding)


def codec_name(written: str) -> str:
    """Python's standard name for an encoding that a user typed. Raises an error if there is none."""
    try:
        "a".encode(written)  # which refuses a codec that is not for text
        return codecs.lookup(written).name
    except (LookupError, ValueError) as error:
        raise DreadtableError(
            f"There is no encoding '{written}'. Give one such as windows-1252, windows-1250 or cp932."
        ) from error


def readings(data: bytes, first: str) -> list[Reading]:
    """How the file reads in `first`, and in each offered encoding that can decode it and gives different words."""
    found: dict[tuple[str, ...], str] = {}
    for encoding in dict.fromkeys([first, *OFFERED]):
        with suppress(UnicodeError):
            words = dict.fromkeys(re.split(r'[ \t\r\n,;"]+', data.decode(encoding)))
            found.setdefault(tuple(word for word in words if not word.isascii()), encoding)
    # Several read "Café" alike, so it would not help anyone to choose.
    shared = Counter(word for words in found for word in words)
    return [
        Reading(encoding, [word[:30] for word in sorted(words, key=shared.__getitem__)[:MOST_WORDS]])
        for words, encoding in found.items()
    ]
