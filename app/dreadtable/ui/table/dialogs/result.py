"""How the game ended: the verdict, its epilogue, and its story in figures."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from dreadtable.art.brush import Brush
from dreadtable.art.faces import scenes
from dreadtable.art.pieces import Look
from dreadtable.guides import tallies
from dreadtable.guides.guide import guide_of, look_up
from dreadtable.protocol.events import Event
from dreadtable.protocol.view import Outcome, Seat, View
from dreadtable.table.layout import Layout
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.toolkit.buttons import Action, Button
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

PICTURE, WORDS_WIDTH, PORTRAIT, NAME_WIDTH = (620, 340), 700, (150, 176), 200
MOST_FIGURES = 6


def is_a_win(outcome: Outcome, view: View, layout: Layout) -> bool:
    """For the side that the story is told from, or for anyone at all where people have no hidden enemy."""
    heroes = {seat.number for seat in view.seats} - {*layout.screened}
    return bool({*outcome.winners} & (heroes if layout.screened else heroes - {*view.computers} or heroes))


class ResultScene(Dialog):
    width = 1400

    def __init__(self, commands: Commands, outcome: Outcome, log: Sequence[Event], replay: Action) -> None:
        super().__init__(commands.app, "")
        self.commands, self.mirror, self.outcome, self.replay = commands, commands.mirror, outcome, replay
        guide = guide_of(self.mirror.welcome.game)
        self.epilogue = look_up(outcome.ending, guide.epilogues) or ""
        self.figures = [(tally, count) for tally, count in tallies.counted(guide.tallies, log) if count][:MOST_FIGURES]

    def _paint_banner(self, target: Surface, b: Brush, rect: Rect) -> None:
        name = "won" if is_a_win(self.outcome, self.mirror.view, self.mirror.layout) else "lost"
        look = b, (round(rect.w / b.k), round(rect.h / b.k)), self.mirror.welcome.game, name
        if banner := self.app.sprites.picture(look, partial(scenes.page_picture, *look)):
            target.blit(banner, rect)

    def _role(self, role: Seat) -> Widget:
        has_won, face = (role.player or role.number) in self.outcome.winners, self.mirror.portraits.get(role.role)

        def paint(target: Surface, b: Brush, rect: Rect) -> None:
            assert face
            self.app.sprites.soon(Look(face, PORTRAIT, dim=not has_won), b.k).draw(target, rect.center)

        column = Column(
            Picture(PORTRAIT, paint) if face else None,
            Text(self.commands.display.hud.now.names.of(role), "name", "bone" if has_won else "ash", "centre"),
            Text("{crown} Wins" if has_won else "Loses", "tag", "brass" if has_won else "ash", "centre"),
            gap=4,
            align="centre",
            justify="end",
        )
        return Sized(Box(column, "panel", 10, "brass") if has_won else Box(column, padding=10), NAME_WIDTH)

    def content(self) -> Widget:
        words = Column(
            Text(self.outcome.title, "banner", "brass"),
            Text(self.outcome.text, "prompt"),
            Text(self.epilogue, "aside", "bone") if self.epilogue else None,
        )
        figures = (
            Box(
                Column(
                    Text(f"{{{tally.icon}}} {count}", "large", align="centre"),
                    Text(tally.label, "label", align="centre"),
                    gap=0,
                ),
                "well",
            )
            for tally, count in self.figures
        )
        return Column(
            Row(Sized(words, widest=WORDS_WIDTH, grow=1), Picture(PICTURE, self._paint_banner, flexible=True), gap=24),
            Row(*map(self._role, self.mirror.view.roles), justify="centre", align="stretch", wrap=True),
            Row(*(Sized(each, least=180) for each in figures), justify="centre", align="stretch", wrap=True),
            gap=16,
        )

    def footer(self) -> Sequence[Button]:
        replay = "{play} Replay " + ("on the true map" if self.mirror.layout.replays else "the game")
        return [
            Button(replay, partial(self.leave, self.replay), "primary"),
            Button("Main menu", self.commands.owner.to_menu),
            Button("Look at the table", self.leave),
        ]
