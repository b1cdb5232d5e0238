"""The computer's choices, for tests that give the answers themselves. Its memory is kept here, beside each game."""

from collections import defaultdict
from weakref import WeakKeyDictionary

from dreadtable.games.alone.pack.content import HERO
from dreadtable.referee import computer

PASSES = ("pass", "back", "done", "auto", "hero")
_MEMORIES = WeakKeyDictionary()


def choose(game, evil="smart"):
    """The id of an option of the current prompt. An `idle` Evil passes."""
    match = game._match
    seat, options = match.prompt.seat, [option.id for option in match.prompt.options]
    if seat != HERO and evil == "idle":
        return next((option for option in PASSES if option in options), options[0])
    if options[0].startswith("spend:"):
        return options[0]  # The Leader may have no card of their own.
    known = computer.bot_view(match, seat, "smart" if seat == HERO else evil)
    known.memory = _MEMORIES.setdefault(match, defaultdict(dict))[seat]
    return match.rules.bot(seat)(known).choose().option
