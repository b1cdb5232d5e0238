"""The markup of prompts, cards and the log: *bold*, {icon}, and a backslash to escape either."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

_MARKUP = re.compile(r"\\(.)|\{(\w+)\}|(\*)|([^\\{*]+|.)", re.DOTALL)
_BIDI_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"  # They reorder the words that follow.
_NONCHARACTERS = "\ufffe\uffff"


class Run(NamedTuple):
    style: Literal["text", "bold", "icon"]
    text: str


def is_text_character(c: str) -> bool:
    """Whether it may stand in a line of someone's own words.

    `str.isprintable` refuses too much: the joiners that Persian and emoji need, no-break and ideographic spaces, and
    any character that is newer than Python's tables.
    """
    return unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp") and c not in _BIDI_OVERRIDES + _NONCHARACTERS


def one_line(text: str) -> str:
    """Tabs and line breaks become spaces, and anything else that is not text is left out."""
    return "".join(c if is_text_character(c) else " " for c in text if is_text_character(c) or c.isspace())


@lru_cache(maxsize=1024)
def literal(text: str) -> str:
    """Someone's own words, made safe to set among markup."""
    return re.sub(r"([\\*{])", r"\\\1", text)


def bold(text: str) -> str:
    return f"*{literal(text)}*"


def runs(markup: str) -> Iterator[Run]:
    strong = False
    for escaped, icon, star, text in _MARKUP.findall(markup):
        if star:
            strong = not strong
        elif icon:
            yield Run("icon", icon)
        else:
            yield Run("bold" if strong else "text", escaped or text)


def plain(markup: str) -> str:
    """The words of some markup, without the markup."""
    text, after_icon = "", False
    for run in runs(markup):
        if run.style != "icon":
            text += run.text.removeprefix(" ") if after_icon else run.text
        after_icon = run.style == "icon"
    return text


def counted(count: int, one: str, many: str = "") -> str:
    """ "1 die", "2 dice". `many` defaults to `one` with an s."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(parts: Sequence[str], joint: str = "and") -> str:
    """ "A, B and C"."""
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def in_lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def summary(sentences: Sequence[str]) -> str:
    """One log line for many edits: the first of each kind, and how many more there were."""
    kinds: dict[str, list[str]] = {}
    for sentence in sentences:
        kinds.setdefault(sentence.split()[0], []).append(sentence)
    return " ".join(like[0] + (f" Likewise {len(like) - 1} more." if like[1:] else "") for like in kinds.values())
