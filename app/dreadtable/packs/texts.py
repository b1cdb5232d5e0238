"""Text as people's programs really save it."""

import codecs
import re

from dreadtable.packs.faults import BrokenPack, Fault

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_UTF8_LETTER = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]")


def _encodings(data: bytes) -> tuple[str, ...]:
    if marked := next((name for mark, name in _MARKS.items() if data.startswith(mark)), None):
        return (marked,)
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) / 8:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    # A file that is partly UTF-8 would be garbled by reading it as anything else.
    return ("utf-8",) if _UTF8_LETTER.search(data) else ("utf-8", "cp1252")


def decoded(name: object, data: bytes) -> str:
    line = 1
    for encoding in _encodings(data):
        try:
            return re.sub(r"\r+\n|\r", "\n", data.decode(encoding)).lstrip("\ufeff").rstrip("\x1a")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
    raise BrokenPack([Fault(str(name), line, "This is not UTF-8, UTF-16 or Windows-1252 text. Save it as UTF-8.")])
