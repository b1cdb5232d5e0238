"""The players' own changes to a pool, an allowance, a cost or damage. They lie on the table, as a mark."""

import msgspec

from dreadtable.protocol.adjustments import ANYONE, Adjustment
from dreadtable.referee.play import Play

MARK = "adjustments"


def adjustments(play: Play) -> list[Adjustment]:
    stored = (msgspec.json.decode(text, type=Adjustment) for text in play.words(MARK))
    return [a for a in stored if not a.card or (a.card in play.pieces and play.pieces[a.card].place == a.place)]


def keep(play: Play, kept: list[Adjustment]) -> None:
    play.mark(MARK, tuple(msgspec.json.encode(each).decode() for each in kept))


def _matching(play: Play, amount: str, seat: int) -> list[Adjustment]:
    return [each for each in adjustments(play) if each.amount == amount and each.seat in (ANYONE, seat)]


def preview_adjusted(play: Play, amount: str, seat: int, base: int) -> int:
    """What `adjusted` would give, with nothing used up."""
    return max(0, base + sum(each.change for each in _matching(play, amount, seat))) if MARK in play.marks else base


def adjusted(play: Play, amount: str, seat: int, base: int) -> int:
    play.consult(amount, seat, base)
    return used_up(play, amount, seat, base)


def used_up(play: Play, amount: str, seat: int, base: int) -> int:
    """As `adjusted`, where manual cards have already been consulted."""
    value = preview_adjusted(play, amount, seat, base)
    if MARK in play.marks and (used := _matching(play, amount, seat)):
        keep(play, [each for each in adjustments(play) if each.card or each not in used])
        play.say(f"Adjusted from {base} to *{value}*: {', '.join(map(str, used))}.")
    return value
