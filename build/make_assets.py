"""Draws the application icon and synthesises the sounds in assets/. Run it after changing either."""

import math
import os
import struct
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random

import pygame as pg

from dreadtable.ui.art.brush import Brush
from dreadtable.ui.art.pixels import light

ASSETS = Path(__file__).resolve().parents[1] / "assets"
RATE = 22050
Voice = Callable[[float], float]
EMBLEM = (
    "#e9dfc6/3.2 M41 40Q26 34 25 14M31 33l-15-4-3-9M26 23l8-9M59 40Q74 34 75 14M69 33l15-4 3-9M74 23l-8-9"
    "|#d9b26a M42 58a15 15 0 1 1 16 0l7 29H35z|#140a0a M45.5 54a10 10 0 1 1 9 0l5 29h-19z|#ff3b22 o 50 45 3.4 3.4"
)


def icon() -> pg.Surface:
    b = Brush(5.12)
    tile = light(b.framed((100, 100), "#7a181a", "#d9b26a", 5), "#ffffff", "#504048")
    b.lay(tile, b.bevel(b.vector((100, 100), EMBLEM), 0.5), (50, 50), 1)
    return tile


def tone(pitch: float, decay: float, level: float, start: float = 0) -> Voice:
    return lambda t: (
        level * math.sin(math.tau * pitch * (t - start)) * math.exp(-decay * (t - start)) if t >= start else 0
    )


def hiss(smooth: float, decay: float, level: float, start: float = 0) -> Voice:
    rng, last = Random(f"{smooth}{start}"), [0.0]

    def voice(t: float) -> float:
        last[0] += (rng.uniform(-1, 1) - last[0]) * (1 - smooth)
        return level * last[0] * math.exp(-decay * (t - start)) if t >= start else 0

    return voice


KNOCKS = ((0, 1.0), (0.09, 0.7), (0.16, 0.8), (0.27, 0.5), (0.34, 0.45), (0.45, 0.25), (0.5, 0.15))
SOUNDS: dict[str, tuple[float, list[Voice]]] = {
    "card": (0.15, [hiss(0.5, 38, 0.35), tone(180, 60, 0.1, 0.05)]),
    "shuffle": (0.5, [hiss(0.4, 70, 0.22, n * 0.04) for n in range(10)]),
    "token": (0.15, [tone(880, 55, 0.16), tone(1390, 70, 0.1), hiss(0.3, 180, 0.2)]),
    "step": (0.2, [tone(150, 34, 0.3), hiss(0.8, 70, 0.4)]),
    "thud": (0.35, [tone(68, 14, 0.5), tone(104, 22, 0.2), hiss(0.92, 34, 0.7)]),
    "blow": (0.35, [tone(90, 16, 0.45), hiss(0.7, 26, 0.55)]),
    "lock": (0.45, [tone(620, 40, 0.14), hiss(0.3, 90, 0.25), tone(110, 20, 0.4, 0.13), tone(940, 30, 0.1, 0.13)]),
    "dice": (
        0.65,
        [
            v
            for at, level in KNOCKS
            for v in (tone(760 + at * 700, 90, level * 0.2, at), hiss(0.4, 150, level * 0.3, at))
        ],
    ),
    "bell": (1.6, [tone(196 * ratio, 3 + ratio, 0.16 / ratio) for ratio in (1, 1.19, 2, 2.74, 4.07)]),
    "dread": (1.3, [tone(pitch, 4, 0.16) for pitch in (73.4, 77.8, 110, 155.6)]),
}


def write_sound(path: Path, seconds: float, voices: list[Voice]) -> None:
    count = int(seconds * RATE)
    # The ramps at either end stop the speaker from clicking.
    samples = (sum(voice(n / RATE) for voice in voices) * min(1, n / 20, (count - n) / 600) for n in range(count))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(max(-1, min(1, sample)) * 32767)) for sample in samples))


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pg.display.init()
    pg.display.set_mode((1, 1))
    pg.image.save(icon(), ASSETS / "icon.png")
    (ASSETS / "sounds").mkdir(exist_ok=True)
    for name, (seconds, voices) in SOUNDS.items():
        write_sound(ASSETS / "sounds" / f"{name}.wav", seconds, voices)
