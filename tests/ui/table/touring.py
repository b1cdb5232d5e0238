"""Takes a screen through a game without drawing it, to look at how each moment is laid out."""

from random import Random

from dreadtable import matches
from dreadtable.games import rules_of
from dreadtable.referee import computer
from dreadtable.ui import launch
from dreadtable.ui.app import App
from dreadtable.ui.menus.main_menu import lay

NAMES = ("Otto", "Sam", "Priya", "Lena", "Joe", "Kit")
ORDINARY_TURNS = ("halls.choose-card", "lobotomy.turn", "mansions.turn", "alone.act", "coma.turn")


def full_table(game, names=NAMES, seed=1, **arguments):
    names = [*names, "Konstantinos Papadakis"][: rules_of(game).seat_range[1]]
    return matches.start(game, names, seed=seed, **arguments)


class Tour:
    def __init__(self, match, size=(1920, 1080), scale=100):
        self.match, self.time = match, 0
        self.app = App(launch.open_window(size), lambda: self.time)
        self.app.settings.countdown_ms, self.app.settings.text_size = 0, scale
        self.hosted = lay(self.app, match)
        self.scene, self.display = self.hosted.scene, self.hosted.scene.display
        self.catch_up()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.scene.close()
        self.app.window.destroy()

    @property
    def table(self):
        return self.display.table

    def catch_up(self, behind_curtain=True):
        self.hosted.host.look_again()
        self.scene.host.listen()
        status = self.display.status
        if behind_curtain and status.hand_to and self.display.viewer != status.hand_to:
            self.scene.commands.look_as(status.hand_to)
        self.scene.playback.skip()

    def answer(self, rng=None):
        """As the computer would or, with `rng`, at random. The screen is not told."""
        prompt = self.match.prompt
        self.match.answer(
            rng.choice(prompt.options).id if rng else computer.think(self.match, prompt.seat, "smart").choice.option
        )

    def answer_on_screen(self):
        """As the computer would, so that the screen tells what follows."""
        if not self.table.view.prompt.options or self.display.status.briefing:
            self.catch_up()
        offered = self.table.view.prompt.options  # Several seats may be choosing at once.
        if self.display.status.briefing:
            self.scene.commands.answer(offered[-1])
        elif offered:
            choice = computer.think(self.match, self.match.prompt.seat, "smart").choice.option
            self.scene.commands.answer(next((each for each in offered if each.id == choice), offered[0]))

    def next_event(self):
        if self.display.story.recalling:
            self.scene.playback.go_on()
        else:
            self.time = self.app.now = self.scene.playback.beat_ends
            self.scene.playback.update()

    def kinds_of_prompt(self, seen, most_answers, seed=0):
        """Stops at each kind that is not yet in `seen`."""
        rng = Random(seed)
        for _ in range(most_answers):
            kind = self.match.prompt.kind if self.match.prompt else "the end"
            if kind not in seen:
                seen.add(kind)
                self.catch_up()
                yield kind
            if self.match.prompt is None:
                return
            self.answer(rng)

    def ordinary_turns(self, most):
        while most and self.match.prompt:
            if self.match.prompt.kind in ORDINARY_TURNS:
                most -= 1
                self.catch_up(behind_curtain=False)
                # The screen may be showing someone their new cards instead, or the fight that a forced card began.
                if not (self.display.status.briefing or self.table.hud.now.is_staging):
                    yield self.table
            self.answer()
