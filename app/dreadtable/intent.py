"""What a command line is after, told without parsing it, so that it is known even when nothing else can load."""

import os
from collections.abc import Sequence

WINDOWLESS = ("games", "simulate", "show", "screenshot", "check", "import", "export")


def names_file(words: Sequence[str]) -> bool:
    """Whether the first word is a path, as "Open with" gives, and not a command or a mistyped one."""
    if not words or words[0] in ("play", *WINDOWLESS) or words[0].startswith("-"):
        return False
    return os.path.lexists(words[0]) or any(mark in words[0] for mark in (".", "/", os.sep))


def wants_window(words: Sequence[str]) -> bool:
    return not words or words[0] == "play" or names_file(words)
