"""Plays what the host sends, an event at a time."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from functools import partial

from msgspec.structs import replace

from dreadtable.art import theme
from dreadtable.protocol.mirror import News, Played
from dreadtable.protocol.view import View, without_odds
from dreadtable.ui.settings import PACES
from dreadtable.ui.table.hud import screen_prompts
from dreadtable.ui.table.hud.situation import MOVING_ON
from dreadtable.ui.table.hud.timed import LANDING_MS
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing import staging
from dreadtable.ui.table.showing.display import Display

NEVER = 10**15
RECALL_MS = {"moment": 4000, "click": NEVER}


class Playback:
    def __init__(self, display: Display) -> None:
        self.display, self.app, self.mirror, self.story = display, display.app, display.mirror, display.story
        self.beats: deque[Played] = deque()
        self.beat_ends = 0
        self._unfinished: Callable[[], None] | None = None
        self._status = self.mirror.status  # that the table on screen was made for

    def _as_set(self, view: View) -> View:
        return view if self.app.settings.odds else without_odds(view)

    def current(self) -> View:
        view, status = self._as_set(self.mirror.view), self.mirror.status
        return replace(
            view, prompt=view.prompt and screen_prompts.as_shown(view, view.prompt, status, self.display.apart)
        )

    def _catch_up_log(self) -> None:
        untold = sum(1 for frame, _ in self.beats if frame.event.text and not frame.recall)
        self.story.log, self._status = self.mirror.log[: max(0, len(self.mirror.log) - untold)], self.mirror.status

    def _show(self, view: View, rolled: Collection[str] = (), held: Sequence[Placed] = ()) -> None:
        self._catch_up_log()
        self.display.show(view, rolled, held)

    def _show_soon(self, view: View, show: Callable[[], None]) -> None:
        """Lays out the panels, and leaves `show` for the next frame if this one's time is then up."""
        self._catch_up_log()
        self._unfinished = show
        if view.seat == self.display.view.seat:
            self.display.lay_out_ahead(view)
        if self.app.has_time or view.seat != self.display.view.seat:
            self.finish()

    @property
    def is_unfinished(self) -> bool:
        """The story has then moved on, but the table on screen has not."""
        return self._unfinished is not None

    def finish(self) -> None:
        if show := self._unfinished:
            self._unfinished = None
            show()

    def _stop_telling(self) -> None:
        self.beats.clear()
        self.story.saying, self.story.about, self.story.recalling, self.story.staged = None, (), False, None
        prompt = self.mirror.view.prompt
        if (
            prompt
            and prompt.options
            and any(option.gesture and option.gesture.target for option in prompt.options)
            and not prompt.moment
        ):
            self.story.contest = None

    def settle(self, held: Sequence[Placed] = ()) -> None:
        """Goes straight to the table as it now is. Pieces glide there, but nobody has to wait for them."""
        self.finish()
        self._settle(list(self.beats), held, roll=False)

    def _settle(self, passed_over: Sequence[Played], held: Sequence[Placed], roll: bool) -> None:
        for played in passed_over:
            self._note(played)
        self._stop_telling()
        self._show(self.current(), [die for frame, _ in passed_over for die in frame.rolled if roll], held)

    def _note(self, played: Played) -> None:
        staging.follow(self.story, played.frame, self.app.now, PACES[self.app.settings.pace] or 1)
        if played.frame.rolled or played.frame.event.cue in MOVING_ON:
            self.story.dice_matter = bool(played.frame.rolled)

    def take(self, news: News, held: Sequence[Placed] = ()) -> None:
        """Shows an update, an event at a time if it has any to tell."""
        self.finish()
        update, frames, display = news.update, news.frames, self.display
        staged = PACES[self.app.settings.pace] and any(f.event.text and not f.by_hand for f, _ in frames)
        if display.viewer != display.view.seat:
            self._stop_telling()
            self.story.dice_matter, self.story.contest = False, None
            self._show(frames[0].seen.whole() if staged else self.current())
        if staged and not display.is_screened:
            self.beats += frames
            if held or not self.story.saying:
                self._next_beat(held)
        elif self.story.saying and not frames and not held:
            pass  # What is left to tell still holds, and ends on the new view.
        elif frames or update.change or update.designs or update.log or update.new_log or held:
            if frames:
                self.app.sounds.play(frames[-1].frame.event.cue)
            self._settle([*self.beats, *frames], held, roll=True)
        elif screen_prompts.looks(self.mirror.status) != screen_prompts.looks(self._status):
            self._show(self.current())

    def go_on(self) -> None:
        """A click or a key during an event: the others are back, or the rest is skipped."""
        if self.story.recalling and self.beats:
            self._next_beat()
        else:
            self.skip()

    def skip(self) -> None:
        self.settle()
        self.display.finish_moving()

    def update(self) -> bool:
        """Returns whether it has more to tell, unasked."""
        if self.is_unfinished:
            if self.app.has_time:
                self.finish()
            return True
        if self.story.saying and self.app.now >= self.beat_ends:
            if self.beats:
                self._next_beat()
            else:
                self._stop_telling()
                view = self.current()
                self._show_soon(view, partial(self.display.show, view))
        return self.is_unfinished or (self.story.saying is not None and self.beat_ends < NEVER)

    def _next_beat(self, held: Sequence[Placed] = ()) -> None:
        played, story = self.beats.popleft(), self.story
        beat, view = played.frame, self._as_set(played.seen.whole())
        if not (self.beats or beat.recall) and self.mirror.status.may_hold and (prompt := self.current().prompt):
            view = replace(
                view, prompt=replace(prompt, options=(screen_prompts.HOLD,), forbidden=())
            )  # The countdown is on.
        keeps_words = not (beat.event.text or (beat.moment and beat.moment.title))
        story.saying, story.recalling = story.saying if keeps_words and story.saying else beat.event, bool(beat.recall)
        story.about = beat.about if beat.event.text or not beat.rolled else story.about
        self._note(played)
        self._show_soon(view, partial(self._play, played, view, held))
        if held:
            self.finish()

    def _play(self, played: Played, view: View, held: Sequence[Placed]) -> None:
        beat, now, pace = played.frame, self.app.now, PACES[self.app.settings.pace]
        self.display.show(view, beat.rolled, held)
        self.app.sounds.play(beat.event.cue, beat.moment.kind if beat.moment else "")
        motion, staged = self.display.motion, self.story.staged
        if staged and (self.display.hud.now.is_staging or staged.moment.kind == "aim"):
            hold = staging.hold(staged.moment)
            motion.hasten(now, pace * min(1, min(hold, LANDING_MS) / max(1, motion.ends - now)))
            self.beat_ends = now + round(hold * pace)
            return
        motion.hasten(now, pace)
        hold = 0 if beat.by_hand else round(theme.cue(beat.event.cue).hold * pace)
        self.beat_ends = max(now, motion.ends) + RECALL_MS.get(beat.recall, hold)
