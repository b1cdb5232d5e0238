"""Prompt ids. Each seat counts only the prompts that it can tell apart, and the public counts its own."""

from collections.abc import Sequence

from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.secrecy.view import as_others_see, sees_options

SEATS = 100  # An id ends in its seat, so that one seat's id is never another's.


def id_for(counts: Sequence[int], seat: int) -> int:
    seat = max(0, seat)
    return counts[seat] * SEATS + seat


def counted(
    counts: Sequence[int], was: Prompt | None, now: Prompt | None, team: Sequence[int], used_up: bool, silent: bool
) -> tuple[int, ...]:
    """`silent` is an action that only those privy to the prompt could notice."""

    def face(prompt: Prompt | None, seat: int) -> Prompt | None:
        return prompt if prompt is None or sees_options(prompt, seat, team) else as_others_see(prompt)

    def is_new(seat: int) -> bool:
        if used_up and (not silent or (was and sees_options(was, seat, team))):
            return True
        return face(was, seat) != face(now, seat)

    return tuple(count + is_new(seat) for seat, count in enumerate(counts))
