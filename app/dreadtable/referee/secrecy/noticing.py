"""Who can tell that an action happened, and whose secrets it showed."""

from collections.abc import Sequence

from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.attempts import Attempt, Result
from dreadtable.referee.play import Play
from dreadtable.referee.rules import Rules
from dreadtable.referee.secrecy import disclosure
from dreadtable.referee.secrecy.view import as_others_see, seat_seen_as, seen_marks
from dreadtable.table.sight import Sight
from dreadtable.table.words import listed


def is_silent(rules: Rules, sight: Sight, was: Prompt | None, attempt: Attempt, result: Result) -> bool:
    """Whether the public view is just as it was before the action. `was` is the prompt from then."""
    now, before, after = result.prompt, result.play.before, result.state.table
    if attempt.seat < 1 or any(not beat.event.seat for beat in result.play.beats):
        return False
    if was and now and was.secrecy == now.secrecy == "private":
        same_prompt = as_others_see(was) == as_others_see(now)
    else:
        same_prompt = was == now and not attempt.answers
    return (
        same_prompt
        and seen_marks(rules, before, False) == seen_marks(rules, after, False)
        and sight.rows(before, 0) == sight.rows(after, 0)
    )


def discloses(rules: Rules, was: Prompt | None, attempt: Attempt, result: Result) -> bool:
    """Whether it rolled a die, revealed a piece or opened a page of a story."""
    page = result.prompt and result.prompt.reading
    if page and not (was and was.reading == page):
        return True
    return disclosure.discloses(result.play, result.table, rules.revealing_marks, attempt.by_hand)


def exposed_names(rules: Rules, before: Play, result: Result, seat: int, team: Sequence[int]) -> str:
    """The players whose secrets the action would show to someone with that seat's view; empty if none."""
    after, kit = result.play, result.play.kit
    was, now = (seat_seen_as(play, seat, team, bool(kit.veiled and rules.outcome(play))) for play in (before, after))
    seats = disclosure.exposed(kit, after.seats, after.before, was, result.table, now)
    return listed([after.name(each) for each in seats]) if seats else ""
