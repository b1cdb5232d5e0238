"""The chances of what an option leads to, and the setting that hides them."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.protocol.prompts import Option, Prompt

PARTS = " · "  # between the parts of a note, so that a chance can be left out and a price kept


class Odds(Struct, frozen=True):
    chances: tuple[tuple[str, float], ...]  # what may happen, and how likely it is
    reasons: tuple[str, ...] = ()  # the dice, modifiers and re-rolls that were counted

    def __str__(self) -> str:
        return "\n".join([PARTS.join(f"{what} *{percent(chance)}*" for what, chance in self.chances), *self.reasons])


def percent(chance: float) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    return f"{min(99, max(1, round(chance * 100)))}%" if 1e-9 < chance < 1 - 1e-9 else f"{round(chance * 100)}%"


def without_chances(note: str) -> str:
    return PARTS.join(part for part in note.split(PARTS) if "%" not in part)


def notes_without_chances(notes: Mapping[str, str]) -> dict[str, str]:
    return {key: without_chances(note) for key, note in notes.items()}


def prompt_without_chances(prompt: Prompt) -> Prompt:
    def bare(options: tuple[Option, ...]) -> tuple[Option, ...]:
        return tuple(replace(option, odds=without_chances(option.odds)) for option in options)

    return replace(prompt, options=bare(prompt.options), forbidden=bare(prompt.forbidden))
