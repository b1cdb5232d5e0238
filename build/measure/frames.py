"""Measures frames on each game's busiest table, at two sizes. Needs a display; docs/performance.md says how."""

import argparse
import math
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import cycle
from random import Random

import pygame as pg
from benchmark import floor, horde, hospital_table, slowest, timed
from pygame import Event, Vector2

from dreadtable import matches
from dreadtable.games import game_ids
from dreadtable.referee.match import Match
from dreadtable.table.common_pieces import TRAY
from dreadtable.table.edits import Move, Roll
from dreadtable.ui import launch
from dreadtable.ui.app import App
from dreadtable.ui.hosting.hosted import HostedGame
from dreadtable.ui.menus.main_menu import lay
from dreadtable.ui.table.pieces.camera import Shot
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.table.showing.following import GLIDE_MS
from dreadtable.ui.table.showing.framing import Framing

SIZES = {"1080": (1920, 1080), "2160": (3840, 2160)}
LIMITS = {"dragging": 3, "panning": 6, "zooming": 6, "gliding": 6, "dice": 6}
WHOLE_GAME_LIMIT, SEEDS, FRAME_MS = 20, 6, 16


class Stage:
    """Its clock moves a frame at a time, so that an animation has as many frames on any computer."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.now = 0
        self.app = App(launch.open_window(size), lambda: self.now, muted=True)
        self.floors = [floor(self.app.window)]
        self.app.use_threads()
        self.app.settings.countdown_ms = 0  # or the table would move on while it is measured

    def in_floors(self, times: list[float]) -> list[float]:
        """By the floor just before and just after them, since a shared computer's speed drifts."""
        self.floors.append(floor(self.app.window))
        return [each / statistics.mean(self.floors[-2:]) for each in times]

    def show(self, match: Match) -> HostedGame:
        hosted = lay(self.app, match)
        self.rest()
        while self.app.scene is not hosted.scene:  # a curtain
            self.app.pop()
            self.rest()
        return hosted

    def frames(self, events: Iterable[list[Event]]) -> list[float]:
        """In milliseconds. A turn of the loop that draws nothing is no frame."""
        found = []
        for each in events:
            self.now, drawn = self.now + FRAME_MS, self.app.frames
            spent = timed(partial(self.app.step, each))
            if self.app.frames > drawn:
                found.append(spent)
            time.sleep(
                max(0.001, (FRAME_MS - spent) / 1000) if self.app.sprites.is_drawing else 0.001
            )  # The real loop rests between frames, and the other threads work then.
        return found

    def rest(self) -> None:
        while True:
            self.now += 100
            if not (self.app.step([]) or self.app.sprites.is_drawing):
                return
            time.sleep(0.005)


def busiest(game: str) -> Match:
    """Of a few random games with the most seats, the moment with the most on the board. Two games have a fuller one."""
    if game in ("lobotomy-2", "coma-ward"):
        return horde(0) if game == "lobotomy-2" else hospital_table()
    best: tuple[int, Match, int] | None = None
    for seed in range(SEEDS):
        match, rng = matches.start(game, seed=seed, mode="advise"), Random(seed)
        while match.prompt:
            places, seen = match.state.table.places, match.sight.pieces(match.state.table, 0)
            busy = sum(piece.up for piece in seen if piece.place == "board" or piece.place not in match.kit.places)
            if (
                match.prompt.secrecy == "open"
                and not match.prompt.reading
                and "board" in places
                and (not best or busy > best[0])
            ):
                best = busy, match, match.journal.cursor
            match.answer(rng.choice(match.prompt.options).id)
    assert best
    return matches.branch(best[1], best[2])


def _held(stage: Stage, scene: TableScene, start: Vector2, button: int, reach: float) -> list[float]:
    board, frames = scene.display.table.clear_area, []
    inside = stage.app.surface.get_rect().scale_by(0.9)  # At the edge a drag would pan, which is measured apart.
    for _ in range(3):
        turns = (n / 90 * math.tau for n in range(1, 91))
        path = (start + Vector2(math.sin(turn) * board.w, math.sin(turn * 2) * board.h) * reach for turn in turns)
        stage.app.step([Event(pg.MOUSEBUTTONDOWN, pos=start, button=button)])
        frames += stage.frames([Event(pg.MOUSEMOTION, pos=pg.Rect(at, (0, 0)).clamp(inside).topleft)] for at in path)
        stage.app.step([Event(pg.WINDOWFOCUSLOST)])
        stage.rest()
    return frames


def _glides(stage: Stage, scene: TableScene) -> list[float]:
    """From figure to figure across the board, and every third time out to the whole of it."""
    display, frames = scene.display, []
    display.refit()
    near = display.camera.level
    figures = [placed for placed in display.table.board.placed if placed.is_figure and placed.shown]
    for index, figure in zip(range(9), cycle(figures[:: max(1, len(figures) // 4)])):
        stage.rest()
        shot = Shot(near, Vector2(figure.extent.center)) if index % 3 else Framing(display.table).whole_board()
        display.camera.glide_to(shot, stage.now, GLIDE_MS)
        display.repaint()
        frames += stage.frames([] for _ in range(GLIDE_MS // FRAME_MS + 12))
    return frames


def gestures(stage: Stage, hosted: HostedGame) -> Iterator[tuple[str, list[float]]]:
    scene = hosted.scene
    table, middle, match = scene.display.table, Vector2(scene.display.table.clear_area.center), hosted.match
    movable = {
        move.piece
        for option in (match.prompt.options if match.prompt else ())
        for move in option.gestures
        if move.target
    }
    figure = max(
        (p for p in table.board.placed if p.is_figure and p.shown and table.is_in_sight(p.rect)),
        key=lambda p: (p.piece.id in movable, p.at.y),
    )
    yield "dragging", _held(stage, scene, Vector2(figure.rect.center), 1, 0.4)
    yield "panning", _held(stage, scene, middle, 2, 0.15)
    stage.app.step([Event(pg.MOUSEMOTION, pos=middle)])
    yield "zooming", stage.frames([Event(pg.MOUSEWHEEL, x=0, y=1 if n % 10 < 5 else -1)] for n in range(200))
    stage.app.step([Event(pg.MOUSEMOTION, pos=(0, 0))])
    yield "gliding", _glides(stage, scene)
    scene.display.refit()
    stage.rest()
    dice = tuple(name for name in match.state.table.pieces if match.play().component(name).face.style == "die")[:6]
    scene.commands.edit([Move(die, TRAY) for die in dice])
    stage.rest()
    rolls = []
    for _ in range(6):
        scene.commands.edit([Roll(dice)])
        while scene.display.motion.tweens or scene.mirror.is_waiting:
            rolls += stage.frames([[]])
        stage.rest()
    yield "dice", rolls


def baseline(stage: Stage, scene: TableScene) -> float:
    """Plain pygame: a background, then every piece scaled from a picture of twice its size, each frame."""
    screen, sprites = stage.app.surface, stage.app.sprites
    shown = [placed for placed in scene.display.table.placed if placed.shown]
    masters = {look: sprites.get(look, k * 2).surface for look, k in {p.look: p.k for p in shown}.items()}
    background = screen.copy()

    def frame() -> None:
        screen.blit(background)
        for placed in shown:
            screen.blit(pg.transform.smoothscale_by(masters[placed.look], 0.5), placed.rect)
        stage.app.window.flip()

    return statistics.median(stage.in_floors([timed(frame) for _ in range(15)]))


def whole_game(stage: Stage, game: str) -> list[float]:
    """Every frame of a game between computer seats, at the fast pace."""
    match = matches.start(game, seed=1)
    match.set_players(["smart"] * len(match.setup.seats))
    matches.autosave(match)
    stage.app.settings.pace = "fast"
    scene = lay(stage.app, match).scene
    stage.app.step([])
    frames: list[float] = []
    while stage.app.scene is scene:
        frames += stage.frames([[]])
    return stage.in_floors(frames)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=game_ids())
    parser.add_argument("--size", choices=SIZES)
    parser.add_argument("--whole", action="store_true", help="play whole games instead, at 1920x1080")
    arguments, missed = parser.parse_args(), False
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    for size in [SIZES[arguments.size or "1080"]] if arguments.size or arguments.whole else SIZES.values():
        stage = Stage(size)
        print(f"At {size[0]}x{size[1]}, the median and 95th percentile, in floors:")
        for game in [arguments.game] if arguments.game else game_ids():
            if arguments.whole:
                frames = whole_game(stage, game)
                worst = statistics.quantiles(frames, n=1000, method="inclusive")[-1]
                missed |= worst > WHOLE_GAME_LIMIT
                usual = f"{statistics.median(frames):.1f}, {slowest(frames):.1f}"
                print(f"| {game} | {len(frames)} frames | {usual} | 99.9th: {worst:.0f} |", flush=True)
                continue
            hosted = stage.show(busiest(game))
            found = {name: stage.in_floors(times) for name, times in gestures(stage, hosted)}
            missed |= any(slowest(frames) > LIMITS[name] for name, frames in found.items())
            cells = (f"{name} {statistics.median(frames):.1f}, {slowest(frames):.1f}" for name, frames in found.items())
            print(f"| {game} | {' | '.join(cells)} | baseline {baseline(stage, hosted.scene):.0f} |", flush=True)
        print(
            f"The floor was {statistics.median(stage.floors):.2f} ms ({min(stage.floors):.2f}-{max(stage.floors):.2f})."
        )
        stage.app.clear()
        stage.app.window.destroy()
    return missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DREADTABLE_HOME"] = home
        sys.exit(main())
