"""Measures frames, idling, decisions and memory against the floor. Needs a display; docs/performance.md says how."""

import math
import os
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from threading import Thread
from typing import cast

import bot_speed
import card_scans
import host_updates
import pygame as pg
from pygame import Event, Vector2

from dreadtable import matches
from dreadtable.games import SANDBOX, content_of, rules_of
from dreadtable.games.coma_ward.pack.floor_plan import SPACES
from dreadtable.games.coma_ward.rules import hospital
from dreadtable.games.lobotomy_2.pack.content import Content
from dreadtable.games.lobotomy_2.rules.board import doors_and_walls
from dreadtable.games.lobotomy_2.rules.story.current_scenario import layout_of
from dreadtable.referee.attempts import Attempt
from dreadtable.referee.match import Match
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.simulate.games import Plan, play_out
from dreadtable.table.chance import Chance
from dreadtable.table.edits import Flip, Move, Take
from dreadtable.table.maps.board_map import map_of, put
from dreadtable.ui import launch
from dreadtable.ui.app import WAKEFUL_MS, App
from dreadtable.ui.menus.main_menu import MenuScene, lay
from dreadtable.ui.table.scene import TableScene

GAME, SIZE = "halls-of-horror", (1920, 1080)
HUNT, HORDES, HOUSE = "lobotomy-2", 10, "mansions-of-madness"
DRAGS, FRAMES_A_DRAG, GAMES, IDLE_SECONDS = 10, 90, 100, 5
Measure = tuple[str, float, float]  # a name, what was found, and the limit


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def slowest(frames: list[float]) -> float:
    return statistics.quantiles(frames, n=20, method="inclusive")[-1]


def floor(window: pg.Window) -> float:
    screen = window.get_surface()
    opaque = screen.copy()

    def frame() -> None:
        screen.blit(opaque)
        window.flip()

    return statistics.median(timed(frame) for _ in range(300))


def late_game() -> Match:
    """The first random game in which, from turn 20, with most Rooms explored, the Killer has six Rooms to go to."""
    for seed in range(1000):
        match, choices = matches.start(GAME, seed=seed), Chance.stream(seed, "bot")
        while prompt := match.prompt:
            play = match.play()
            walks = sum(option.gesture is not None and option.gesture.piece == "killer" for option in prompt.options)
            if play.number("turn") >= 20 and walks >= 6 and sum(room.up for room in play.inside("board")) >= 15:
                return match
            match.answer(choices.choice(prompt.options).id)
    raise SystemExit("No game lasted long enough to measure.")


def rest(app: App) -> None:
    """Until the camera has stopped and all the art has come."""
    while app.step(pg.event.get()):
        pg.time.wait(16)


def drag_frames(app: App, scene: TableScene, figure: str) -> list[float]:
    """Each frame from picking a figure up: the event, finding the legal places, drawing and the flip."""
    frames, board = [], scene.display.table.clear_area
    for _ in range(DRAGS):
        rest(app)
        start = Vector2(scene.display.table.by_id[figure].rect.center)
        app.step([Event(pg.MOUSEBUTTONDOWN, pos=start, button=1)])
        for frame in range(FRAMES_A_DRAG):
            turn = frame / FRAMES_A_DRAG * math.tau
            at = Vector2(board.center) + Vector2(math.sin(turn) * 0.45 * board.w, math.sin(turn * 2) * 0.45 * board.h)
            pg.event.post(Event(pg.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(1, 0, 0)))
            frames.append(timed(lambda: app.step(pg.event.get())))
            pg.time.wait(8)
        assert scene.display.lifted, f"{figure} was not picked up."
        app.step([Event(pg.MOUSEMOTION, pos=start, rel=(0, 0)), Event(pg.MOUSEBUTTONUP, pos=start, button=1)])
    rest(app)
    return frames


def house_frames(app: App) -> list[float]:
    """Dragging an investigator with every step left, late in a random game of the story with the most spaces."""
    stories = [each.id for each in rules_of(HOUSE).scenarios(content_of(HOUSE))]
    largest = max(stories, key=lambda story: len(map_of(matches.start(HOUSE, 5, story).play()).spaces))
    for seed in range(1000):
        match, choices = matches.start(HOUSE, 5, largest, seed=seed), Chance.stream(seed, "bot")
        while prompt := match.prompt:
            moves = [each.gesture for each in prompt.options if each.gesture and len(each.gesture.path) == 3]
            if prompt.kind == "mansions.turn" and len(moves) >= 3 and match.play().number("round") >= 8:
                scene = lay(app, match).scene
                app.step([])
                return drag_frames(app, scene, moves[0].piece)
            match.answer(choices.choice(prompt.options).id)
    raise SystemExit("No game lasted long enough to measure.")


def two_window_frames(app: App) -> list[float]:
    """Dragging the Hero through a wide Labyrinth, with Evil's window open on the whole Map."""
    for seed in range(1000):
        match, choices = matches.start("alone", seed=seed), Chance.stream(seed, "bot")
        while prompt := match.prompt:
            moves = [each.gesture for each in prompt.options if each.gesture and each.gesture.target]
            if prompt.kind == "alone.act" and moves and len(match.play().of_kind("board", "tile")) >= 10:
                scene = lay(app, match).scene
                scene.owner.toggle_second_window()
                app.step([Event(pg.KEYDOWN, key=pg.K_y, mod=0)])
                frames = drag_frames(app, scene, moves[0].piece)
                app.close_second()
                return frames
            match.answer(choices.choice(prompt.options).id)
    raise SystemExit("No game lasted long enough to measure.")


def hospital_table() -> Match:
    """Six seats, and every Room revealed."""
    match = matches.start("coma-ward", 6, options={"quirks": "off"}, seed=0, mode="advise")
    play = match.play()
    slots = (space for space in SPACES if hospital.is_empty(play, space))
    for space, tile in zip(slots, play.places["deck:room"], strict=False):
        match.edit([Move(tile, space, spot="room"), Flip(tile, True)])
    return match


def hospital_frames(app: App) -> list[float]:
    """Dragging a patient with every Move left."""
    match = hospital_table()
    scene = lay(app, match).scene
    app.step([])
    return drag_frames(app, scene, f"patient-{match.setup.seats[0].role}")


def scan_frames(app: App, pack: Path) -> list[float]:
    """Dragging one of 500 scanned cards that all lie face up, after reading fifty of them enlarged."""
    match = matches.start(SANDBOX, 2, content=content_of(SANDBOX, pack), empty=True)
    match.edit([Take(card.id, n % 32 * 90, n // 32 * 122) for n, card in enumerate(match.kit.own)])
    scene = lay(app, match).scene
    cards = scene.display.table.board.placed
    for card in cards[::10]:
        app.step([Event(pg.MOUSEMOTION, pos=card.at), Event(pg.KEYDOWN, key=pg.K_LALT, mod=pg.KMOD_LALT)])
        rest(app)
    app.step([Event(pg.KEYUP, key=pg.K_LALT, mod=0)])
    return drag_frames(app, scene, cards[250].piece.id)


def peak_memory() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def crowded_frames(app: App) -> dict[str, list[float]]:
    """With 2,000 loose tokens, cards and dice, all in view."""
    match = matches.start(GAME, seed=0, empty=True)
    designs = ("key", "knife", "resolve", "plain-d6", "bullet", "plain-ace-spades", "shell", "vest")
    match.edit([Take(designs[n * 3 % len(designs)], n % 50 * 70, n // 50 * 64) for n in range(2000)])
    scene = lay(app, match).scene
    board, pieces = scene.display.table.clear_area, scene.display.table.board.placed

    def frames(events: Iterable[Event]) -> list[float]:
        times = []
        for event in events:
            times.append(timed(partial(app.step, [event])))
            pg.time.wait(8)
        return times

    def drags(button: int) -> list[float]:
        times = []
        for _ in range(4):
            rest(app)
            start = pieces[1025].at
            app.step([Event(pg.MOUSEBUTTONDOWN, pos=start, button=button)])
            path = (start + Vector2(200, 0).rotate(n * 4) - Vector2(200, 0) for n in range(1, 91))
            times += frames(Event(pg.MOUSEMOTION, pos=at) for at in path)
            app.step([Event(pg.WINDOWFOCUSLOST)])
        return times

    results = {"dragging one": drags(1), "panning": drags(2)}
    scene.pointer.selection = {piece.piece.key for piece in pieces[5::20]}
    results["dragging 100"] = drags(1)
    results["lifting 100"] = [max(results["dragging 100"][n : n + 6]) for n in range(0, 360, 90)]
    scene.pointer.selection = set()
    rest(app)
    app.step([Event(pg.MOUSEMOTION, pos=Vector2(board.topleft) + Vector2(2, 2))])  # off any die, which would count
    results["zooming"] = frames(Event(pg.MOUSEWHEEL, x=0, y=1 if n % 24 < 12 else -1) for n in range(360))
    return results


def horde(seed: int) -> Match:
    """The largest map, every tile laid, with five characters and every monster, as the last turn of a round ends."""
    pack = cast(Content, content_of(HUNT))
    maps = ((scenario.id, each) for scenario in pack.scenarios.values() for each in scenario.maps)
    name, largest = max(maps, key=lambda pair: len(pair[1].tiles))
    options = {"ties": "referee", "difficulty": "normal"}
    starts = (matches.start(HUNT, 5, name, options, each, "advise") for each in count(seed * 100))
    match = next(each for each in starts if layout_of(each.play()) == largest)
    while match.prompt and (match.prompt.kind != "lobotomy.turn" or len(match.play().words("gone")) < 4):
        match.answer(match.prompt.options[-1 if match.prompt.kind == "lobotomy.turn" else 0].id)

    def crowd(play: Play, _: list[Step]) -> Steps:
        for laid in (laid for laid in largest.tiles if f"tile-{laid.tile}" not in play.places["board"]):
            doors_and_walls.lay(play, laid)
        spaces = sorted(map_of(play).spaces)
        for name, piece in list(play.pieces.items()):
            if piece.component in pack.monster_types or (name.startswith("figure-") and piece.place != "box"):
                put(play, name, play.chance.choice(spaces))
        return ()

    match.commit(Attempt(crowd, by_hand=True))
    return match


def monster_phase(match: Match, answer: Callable[[str], object]) -> float:
    """All that the referee works out from the last End turn to the next turn, with the players' answers between."""
    spent = timed(partial(answer, "end"))
    while match.prompt and match.play().word("phase") != "turns":
        spent += timed(partial(answer, match.prompt.options[-1].id))
    return spent


def horde_frames(app: App) -> list[float]:
    """Every frame of such a phase, shown at the fast pace."""
    match, frames = horde(0), []
    scene = lay(app, match).scene
    app.settings.pace = "fast"

    def answer(option: str) -> None:
        rest(app)
        assert match.prompt
        frames.append(timed(partial(scene.commands.answer, next(o for o in match.prompt.options if o.id == option))))
        while scene.display.story.saying or scene.mirror.is_waiting:
            frames.append(timed(partial(app.step, [])))
            pg.time.wait(8)

    monster_phase(match, answer)
    return frames


def horde_seconds(window: pg.Window) -> float:
    """How long such a phase is on screen at the normal pace, if every question is answered at once."""
    match, now = horde(0), [0]
    app = App(window, lambda: now[0])
    app.settings.pace = "normal"
    scene = lay(app, match).scene

    def answer(option: str) -> None:
        assert match.prompt
        scene.commands.answer(next(each for each in match.prompt.options if each.id == option))
        while scene.display.story.saying:
            now[0] = app.now = scene.playback.beat_ends
            scene.playback.update()

    monster_phase(match, answer)
    scene.close()
    return now[0] / 1000


def idle(app: App) -> tuple[int, float]:
    """Frames drawn, and the share of a core used, by the real loop at a still table."""
    samples = []

    def watch() -> None:
        for seconds in (WAKEFUL_MS / 1000 + 1, IDLE_SECONDS):  # It polls more often for a while after any input.
            time.sleep(seconds)
            samples.append((app.frames, time.process_time()))
        app.quit()

    Thread(target=watch).start()
    app.run()
    return samples[1][0] - samples[0][0], (samples[1][1] - samples[0][1]) / IDLE_SECONDS


def _first_table(app: App) -> list[float]:
    match = late_game()
    matches.autosave(match)
    scene = lay(app, match).scene
    app.step(pg.event.get())
    return drag_frames(app, scene, "killer")


def _decision_time() -> float:
    plan, decisions = Plan(GAME, content_of(GAME)), list[int]()
    return timed(lambda: decisions.extend(play_out(plan, seed).decisions for seed in range(GAMES))) / sum(decisions)


def _at_the_table(app: App, unit: Callable[[], float]) -> Iterator[Measure]:
    yield "Dragging, 95th-percentile frame (floors)", slowest(_first_table(app)) / unit(), 5
    drawn, core = idle(app)
    yield "Still table, frames drawn", drawn, 0
    yield "Still table, share of a core (%)", core * 100, 1
    yield "Dragging in the largest house (floors)", slowest(house_frames(app)) / unit(), 5
    yield "The same in Alone, with two windows (floors)", slowest(two_window_frames(app)) / unit(), 5
    yield "The same in a full hospital (floors)", slowest(hospital_frames(app)) / unit(), 5
    crowded, then = crowded_frames(app), unit()
    yield from ((f"2,000 pieces, {name} (floors)", slowest(times) / then, 12) for name, times in crowded.items())
    narrated, then = horde_frames(app), unit()
    yield "Monster phase, 95th-percentile frame (floors)", slowest(narrated) / then, 21
    yield "Monster phase, slowest frame (floors)", max(narrated) / then, 100
    yield "Peak memory (MB)", peak_memory(), 350
    phases, then = [monster_phase(each, each.answer) for each in map(horde, range(HORDES))], unit()
    yield "Monster phase, median (floors)", statistics.median(phases) / then, 100
    yield "Monster phase, slowest (floors)", max(phases) / then, 100


def _measures(app: App, unit: Callable[[], float]) -> Iterator[Measure]:
    """The scans come last, since the disk stays busy with them, and a command waits for the disk."""
    yield from _at_the_table(app, unit)
    app.only(MenuScene(app))
    yield "A decision without a window, mean (floors)", _decision_time() / unit(), 1
    yield from bot_speed.measures(unit())
    yield from host_updates.measures(unit())
    with tempfile.TemporaryDirectory() as work:
        yield from card_scans.measures(Path(work))
        yield "Dragging among 500 scans (floors)", slowest(scan_frames(app, Path(work) / "pack")) / unit(), 5
    yield "Peak memory with them (MB)", peak_memory(), 600
    yield "Monster phase, on screen at the normal pace (s)", horde_seconds(app.window), 217.7  # as at fe91853


def main() -> int:
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # or Xvfb's software OpenGL hides everything else
    app = App(launch.open_window(SIZE))
    floors, missed = [floor(app.window)], False
    app.use_threads()

    def unit() -> float:
        """The median floor of the run so far, since a shared computer's speed drifts."""
        floors.append(floor(app.window))
        return statistics.median(floors)

    for name, value, limit in _measures(app, unit):
        print(f"{name:58}{value:8.2f}   at most {limit}{'' if value <= limit else '   MISSED'}", flush=True)
        missed |= value > limit
    print(f"The floor was {statistics.median(floors):.2f} ms ({min(floors):.2f}-{max(floors):.2f}).")
    return missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DREADTABLE_HOME"] = home
        sys.exit(main())
