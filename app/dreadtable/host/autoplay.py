"""All that happens without a person: computer seats, answers that are no choice, and clocks that run out."""

from functools import partial

from dreadtable.errors import Refused
from dreadtable.host import curtain
from dreadtable.host.asking import is_thinking
from dreadtable.host.state import HostState
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.secrecy.view import sees_options


def is_idle(prompt: Prompt) -> bool:
    """A private prompt with nothing to play or choose, which opens only so that a pause tells nothing."""
    playable = any(option.card or option.gesture for option in prompt.options)
    return bool(prompt.passes) and (len(prompt.options) == 1 or (bool(prompt.usual) and not playable))


def is_stalled(state: HostState) -> bool:
    """Whether play waits, because moving on would lose what can be redone."""
    return state.match.can_redo() and not state.plays_on


def is_in_sight(state: HostState) -> bool:
    """Whether the players can see the table, with no menu or question over it."""
    screen = state.screen
    return not (screen and (screen.paused or screen.briefing)) and not (state.dice or state.undo)


def has_watched(state: HostState, finished: bool) -> bool:
    """Whether the shared screen has shown all that it was sent, or has had long enough to."""
    screen = state.screen
    if screen is None:
        return True
    reached = screen.finished if finished else screen.reached
    return reached >= screen.sent.shown_in or state.clock() >= screen.sent.shown_by


def is_counting(state: HostState) -> bool:
    return state.is_window and not state.is_held


def _answer(state: HostState, option: str) -> bool:
    return state.change(partial(state.match.answer, option, joined=True))


def _has_told(state: HostState, since: int = 0) -> bool:
    return any(beat.event.text and not beat.event.seat for _, beat in state.beats[since:])


def _is_worth_showing(state: HostState) -> bool:
    prompt = state.match.prompt
    page = prompt is not None and bool(prompt.reading) and prompt.secrecy != "private"
    return bool(state.changed_by) and (page or any(not beat.event.seat for _, beat in state.beats))


def _cast_ballot(state: HostState) -> None:
    """Computer seats, and seats with no choice, answer in their places among the rest."""
    ballot, match = state.ballot, state.match
    while ballot.casting and not state.dice:
        prompt = match.prompt
        try:
            if prompt and prompt.seat in ballot.casting and match.decision().is_together:
                given = state.change(partial(ballot.cast, prompt.seat))
            elif prompt and state.computer.is_due:
                given = state.change(state.computer.step)
            else:
                given = prompt is not None and prompt.forced and _answer(state, prompt.options[0].id)
        except Refused:  # Hands have changed what that seat may choose, so it is asked again.
            given = False
        if not (given or state.dice):
            ballot.casting = {}


def _skips_to_another(state: HostState, prompt: Prompt) -> bool:
    """Whether to pass this window during a Hold, because it has nothing to play and another follows at once."""
    watched = all(sees_options(prompt, c.viewer, state.team) for c in state.clients if prompt.seat in state.seats_of(c))
    if not (state.held and prompt.usual and is_idle(prompt) and watched):
        return False
    result = state.match.preview(prompt.usual)
    return bool(result and result.prompt and result.prompt.usual and not result.play.beats)


def _step(state: HostState, computer: bool) -> bool:
    """Returns whether it moved."""
    match, prompt = state.match, state.match.prompt
    if prompt is None or match.failed or state.dice or is_stalled(state):
        return False
    if is_thinking(state):
        # People keep up with the computer, but for the rest of a choice that they made together with it.
        shown = has_watched(state, True) and not _is_worth_showing(state)
        ready = is_in_sight(state) and (shown or (match.decision().is_together and bool(state.changed_by)))
        return computer and ready and state.change(state.computer.step)
    if prompt.forced:
        return _answer(state, prompt.usual or prompt.options[0].id)
    if is_counting(state):
        return False
    if state.computer.is_due:
        return state.change(state.computer.step)
    unwatched = {*match.people} <= {*state.team} and match.mode != "sandbox" and not state.computer.has_failed
    return ((unwatched and is_idle(prompt)) or _skips_to_another(state, prompt)) and _answer(state, prompt.passes[0].id)


def let_countdown_expire(state: HostState, passed_ahead: bool = False) -> None:
    """The countdown has run out. Takes the usual answer here, and in each later window until a public event.

    Passing ahead gives up only the chances to play a card, so an open question then gets a countdown of its own.
    """
    since, moved = len(state.beats), True
    state.held = False
    while moved and state.is_window and not _has_told(state, since):
        assert state.match.prompt
        if passed_ahead and state.match.prompt.secrecy == "open":
            return
        usual = state.match.prompt.usual
        moved = state.change(state.computer.step) if state.computer.is_due else _answer(state, usual)


def _run_out(state: HostState) -> None:
    now, prompt = state.clock(), state.match.prompt
    if prompt and state.countdown.is_up(now) and has_watched(state, True):
        let_countdown_expire(state)
    elif prompt and prompt.clock and state.time_limit.is_up(now):
        state.change(partial(state.match.answer, prompt.clock.option))


def set_clocks(state: HostState) -> None:
    """They stand still while the table is out of sight, and the countdown then starts again in full."""
    now, prompt, in_sight = state.clock(), state.match.prompt, is_in_sight(state)
    fresh = state.screen is not None and (_is_worth_showing(state) or state.screen.recalled is not None)
    if is_counting(state) and not curtain.needs_briefing(state):
        name, timer = str(state.match.prompt_id(0)), state.countdown.timer
        begun = (timer and timer.id == name and timer.running) or (has_watched(state, False) and not fresh)
        state.countdown.set(name, state.countdown_ms, in_sight and begun, now, resumes=False)
    else:
        state.countdown.timer = None
    if prompt and prompt.clock and not is_thinking(state) and not state.match.failed:
        running = in_sight and has_watched(state, True) and not fresh
        state.time_limit.set(prompt.clock.id, prompt.clock.seconds * 1000, running, now, resumes=True)
    elif timer := state.time_limit.timer:
        state.time_limit.set(timer.id, 0, False, now, resumes=True)


def advance(state: HostState, computer: bool) -> None:
    """Plays on until there is something to show, or a person or a clock to wait for."""
    if not state.changed_by:
        set_clocks(state)
        _run_out(state)
    _cast_ballot(state)
    while _step(state, computer):
        pass
