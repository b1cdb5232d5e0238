"""The markup of prompts, cards and the log: *bold*, {icon}, and a backslash to escape either."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

_MARKUP = re.compile(r"\\(.)|\{(\w+)\}|(\*)|([^\\{*]+|.)", re.DOTALL)


class Run(NamedTuple):
    style: Literal["text", "bold", "icon"]
    text: str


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
    text, after_icon = "", False
    for run in runs(markup):
        if run.style != "icon":
            text += run.text.removeprefix(" ") if after_icon else run.text
        after_icon = run.style == "icon"
    return text


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(parts: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def in_lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def summary(sentences: Sequence[str]) -> str:
    """One line for many deeds: of each kind, the first and how many more."""
    kinds: dict[str, list[str]] = {}
    for sentence in sentences:
        kinds.setdefault(sentence.split()[0], []).append(sentence)
    return " ".join(like[0] + (f" Likewise {len(like) - 1} more." if like[1:] else "") for like in kinds.values())
