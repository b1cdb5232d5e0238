"""Joins the events of one roll or fight into a single scene, and says how long each is shown."""

from msgspec.structs import replace

from dreadtable.art import theme
from dreadtable.protocol.moments import Figure, Moment
from dreadtable.protocol.updates import Frame, Status
from dreadtable.protocol.view import View
from dreadtable.ui.table.hud.situation import Staged, Story

ASIDES = ("", "token", "marker", "blow")  # the cues of lines that are told within a fight, without ending it
AT_REST = -(10**6)  # when a scene began that has nothing left to animate


def _figures(contest: Moment, moment: Moment) -> tuple[Figure, ...]:
    """Only the latest blow is shown landing."""
    fresh = {figure.key: figure for figure in moment.figures}
    calm = (each if each.fate == "falls" else replace(each, harm="", fate="") for each in contest.figures)
    return (*(fresh.pop(each.key, each) for each in calm), *fresh.values())


def _joined(contest: Moment, moment: Moment) -> Moment:
    has_verdict = bool(moment.verdict or moment.throws)
    return replace(
        contest,
        kind=moment.kind,
        figures=_figures(contest, moment),
        throws=moment.throws or contest.throws,
        verdict=moment.verdict if has_verdict else contest.verdict,
        is_good=moment.is_good if has_verdict else contest.is_good,
    )


def _continues(contest: Moment, moment: Moment) -> bool:
    return not moment.title and {each.key for each in moment.figures} <= {each.key for each in contest.figures}


def follow(story: Story, frame: Frame, now: int, pace: float) -> None:
    """Sets what is staged for an event, and remembers the roll or fight that later ones may go on with."""
    moment, contest, was = frame.moment, story.contest, story.staged
    if moment and moment.throws and not (moment.title or moment.figures):
        contest = (
            contest or story.interrupted
        )  # A die is added or rolled again, after a line about the card that did it.
    was_open = was is not None and was.has_panel and not was.moment.is_major
    if moment is None and was_open and frame.event.cue in ASIDES:
        moment = Moment("note")
    if moment is None:
        story.interrupted = contest or story.interrupted
        story.staged, story.contest = None, None if frame.event.text else contest
        return
    is_on_board = moment.kind == "aim"
    if contest and not is_on_board and _continues(contest, moment):
        moment = story.contest = _joined(contest, moment)
    elif moment.kind == "blow":
        is_on_board = True
    elif not moment.is_major:
        story.contest = moment
    before = {each.key: each for each in contest.figures} if contest else {}
    story.staged = Staged(moment, not is_on_board, now, pace, before, is_opening=not was_open or moment.is_major)


def at_rest(story: Story, view: View, status: Status) -> Staged | None:
    """The roll that a choice is made on, or else the last one for as long as a countdown runs on it."""
    moment, contest = view.prompt and view.prompt.moment, story.contest
    if moment:
        return Staged(replace(moment, figures=moment.figures or (contest.figures if contest else ())), True, AT_REST)
    return Staged(contest, True, AT_REST) if contest and contest.throws and status.may_hold else None


def hold(moment: Moment) -> int:
    """In milliseconds at the normal pace. It depends only on the kind, so its length tells nothing."""
    return theme.THEME.moments[moment.kind].hold
