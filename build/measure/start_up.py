"""Times the built executable to its menu and to each game's table, beside a bare pygame window packaged the same way.

It watches the X display for anything bright where the panels go, so run it under Xvfb, after build/make.py.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import PyInstaller.__main__
from PIL import ImageGrab

from dreadtable.art.theme import BRASS
from dreadtable.games import game_ids

BUILT = Path(__file__).parents[2] / "dist" / "dreadtable"
MENU, TABLE = (100, 400, 700, 900), (100, 60, 1820, 260)  # where to look, on a 1920x1080 screen
RUNS, PATIENCE, BRIGHT = 5, 30, 60
ONE_PERSON = ("--bot", "2=person,smart")  # so that no game opens on a curtain
BARE = f"""
import sqlite3, msgspec, pygame, yaml
pygame.display.init()
window = pygame.Window("Bare", (1728, 972))
while all(event.type != pygame.QUIT for event in pygame.event.get()):
    window.get_surface().fill("{BRASS}")
    window.flip()
    pygame.time.wait(50)
"""


def _is_showing(box: tuple[int, int, int, int]) -> bool:
    return sum(ImageGrab.grab(box).convert("L").histogram()[BRIGHT:]) > 200


def seconds(command: list[str], box: tuple[int, int, int, int]) -> float:
    times = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            began = time.perf_counter()
            child = subprocess.Popen(command, env=os.environ | {"DREADTABLE_HOME": home}, stdout=subprocess.DEVNULL)
            while not _is_showing(box) and time.perf_counter() - began < PATIENCE:
                time.sleep(0.02)
            times.append(time.perf_counter() - began)
            child.terminate()
            child.wait()
        while _is_showing(box):
            time.sleep(0.05)
    return statistics.median(times)


def main() -> int:
    with tempfile.TemporaryDirectory() as work:
        (script := Path(work) / "bare.py").write_text(BARE)
        paths = [part for flag in ("--distpath", "--workpath", "--specpath") for part in (flag, f"{work}/{flag[2:]}")]
        unused = [part for name in ("tkinter", "numpy", "PIL", "setuptools") for part in ("--exclude-module", name)]
        PyInstaller.__main__.run([str(script), "--onefile", "--log-level", "ERROR", *paths, *unused])
        bare = seconds([f"{work}/distpath/bare"], MENU)
    menu = seconds([str(BUILT)], MENU)
    results = [("The menu", menu)] + [
        (f"Then {game}", seconds([str(BUILT), "play", game, *ONE_PERSON], TABLE) - menu) for game in game_ids()
    ]
    print(f"A bare window takes {bare:.2f} s.")
    for name, taken in results:
        verdict = "   MISSED" if taken > 3 * bare else ""
        print(f"{name:28}{taken:6.2f} s {taken / bare:6.1f} times that, at most 3{verdict}")
    return any(taken > 3 * bare for _, taken in results)


if __name__ == "__main__":
    sys.exit(main())
