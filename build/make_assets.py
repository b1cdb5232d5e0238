"""Draws the application icon and synthesises the sounds in assets/. Run it after changing either."""

import math
import os
import struct
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random

import pygame as pg

from dreadtable.art.brush import Brush
from dreadtable.art.pixels import light

ASSETS = Path(__file__).resolve().parents[1] / "assets"
RATE, LOOP_RATE, LOOP = 22050, 8000, 20  # an ambience is all low sounds, and lasts this many seconds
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


def glide(pitch: float, to: float, seconds: float, level: float, start: float = 0) -> Voice:
    """It swells, and dies away, while its pitch slides."""

    def voice(t: float) -> float:
        age = t - start
        if not 0 <= age <= seconds:
            return 0
        phase = pitch * age + (to - pitch) * age * age / (2 * seconds)
        return level * math.sin(math.tau * phase) * math.sin(math.pi * age / seconds)

    return voice


def horn(pitch: float, seconds: float, level: float, start: float) -> list[Voice]:
    return [glide(pitch * n, pitch * n * 1.01, seconds, level / n, start) for n in range(1, 6)]


def heartbeat(seconds: float, level: float) -> tuple[float, list[Voice]]:
    """One beat, to be looped."""
    return seconds, [tone(54, 18, level), tone(108, 30, level / 3), tone(46, 18, level * 0.75, 0.24)]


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
    "tile": (
        0.4,
        [hiss(0.85, 16, 0.3), tone(124, 30, 0.36, 0.12), tone(233, 48, 0.14, 0.12), hiss(0.6, 90, 0.3, 0.12)],
    ),
    "knell": (2.0, [tone(98 * ratio, 1.6 + ratio, 0.17 / ratio, at) for at in (0, 0.5) for ratio in (1, 2.4, 3, 5.4)]),
    "chime": (0.7, [tone(659, 8, 0.07), tone(988, 7, 0.06, 0.11)]),
    "victory": (2.6, [tone(pitch, 1.8, 0.1, n * 0.17) for n, pitch in enumerate((147, 220, 294, 370, 440, 587))]),
    "defeat": (3.0, [tone(pitch, 1.5, 0.13, n * 0.3) for n, pitch in enumerate((294, 277, 208, 147, 73.4, 77.8))]),
    "sighting": (1.8, [glide(n, n * 1.06, 1.6, 0.07) for n in (440, 466, 622)] + [tone(55, 3, 0.3)]),
    "ambush": (1.2, [hiss(0.2, 9, 0.5), tone(60, 7, 0.45), *(tone(n, 4, 0.1) for n in (1245, 1319, 1760))]),
    "boss": (2.6, [*horn(49, 2.4, 0.2, 0), *horn(52, 2.4, 0.12, 0), tone(44, 6, 0.4), tone(44, 6, 0.4, 0.7)]),
    "curse": (1.8, [glide(330, 160, 1.7, 0.1), glide(349, 150, 1.7, 0.1), hiss(0.6, 3, 0.12), tone(82, 3, 0.2)]),
    "hunt": (1.5, [*horn(147, 0.4, 0.14, 0), *horn(220, 1.05, 0.14, 0.38)]),
    "clue": (1.8, [tone(pitch, 3, 0.08, n * 0.14) for n, pitch in enumerate((587, 698, 880, 1109))]),
    "hallucination": (1.8, [glide(200 + n * 90, 620 - n * 110, 1.7, 0.06) for n in range(4)]),
    "envelope": (
        2.4,
        [*(hiss(0.2, 26, 0.25, n * 0.06) for n in range(7)), *(tone(n, 2, 0.14, 0.6) for n in (65, 98, 139))],
    ),
    "spoiled": (1.8, [glide(932, 932, 0.9, 0.07), glide(220, 90, 1.1, 0.18, 0.6), hiss(0.3, 5, 0.2, 0.6)]),
    "betrayal": (
        1.8,
        [glide(2600, 3400, 0.25, 0.08), hiss(0.1, 14, 0.2), *(tone(n, 2.5, 0.14, 0.3) for n in (117, 165, 247))],
    ),
    "death": (
        2.8,
        [tone(54, 16, 0.4), tone(50, 16, 0.3, 0.5), *(tone(73 * n, 0.8 + n, 0.2 / n, 1) for n in (1, 2.4, 3, 5.4))],
    ),
    "pulse-1": heartbeat(1.5, 0.1),
    "pulse-2": heartbeat(1.05, 0.16),
    "pulse-3": heartbeat(0.7, 0.22),
}


def drone(pitch: float, level: float, swells: int) -> Voice:
    """Whole numbers of waves and swells fit the loop, so that it has no seam."""
    waves = round(pitch * LOOP) / LOOP
    return lambda t: level * math.sin(math.tau * waves * t) * (0.7 + 0.3 * math.sin(math.tau * swells * t / LOOP))


def wind(smooth: float, level: float, gusts: int) -> Voice:
    air = hiss(smooth, 0, level)
    return lambda t: air(t) * (0.6 - 0.4 * math.cos(math.tau * gusts * t / LOOP))


def ticking(pitches: tuple[float, ...], decay: float, level: float, count: int) -> Voice:
    gap, ticks = LOOP / count, [tone(pitch, decay, level) for pitch in pitches]
    return lambda t: ticks[int(t / gap) % len(ticks)](t % gap)


AMBIENCE: dict[str, list[Voice]] = {
    # A hall, with a heartbeat in the walls.
    "halls-of-horror": [drone(55, 0.05, 2), drone(58.3, 0.035, 3), wind(0.97, 0.2, 1), ticking((62, 52), 13, 0.07, 16)],
    # Mains hum, and a tap that drips.
    "lobotomy-2": [
        drone(50, 0.04, 1),
        drone(100, 0.022, 7),
        wind(0.95, 0.1, 2),
        ticking((1180, 1420, 990), 45, 0.02, 6),
    ],
    # Wind in the chimney, and a long-case clock.
    "mansions-of-madness": [wind(0.93, 0.24, 2), drone(65.4, 0.025, 1), ticking((1500, 1250), 120, 0.025, 20)],
    # Engines far below, and the radar.
    "alone": [drone(41, 0.06, 1), drone(82.5, 0.03, 4), wind(0.985, 0.4, 3), ticking((880,), 3, 0.012, 3)],
    # A ventilator, and a monitor in another room.
    "coma-ward": [wind(0.8, 0.05, 4), drone(60, 0.03, 1), drone(120, 0.012, 2), ticking((932,), 16, 0.012, 10)],
}


def write_sound(path: Path, seconds: float, voices: list[Voice], rate: int = RATE) -> None:
    count, (rise, fall) = int(seconds * rate), (20, 600) if rate == RATE else (1, 1)
    # The ramps at either end stop the speaker from clicking. A loop has no ends.
    samples = (sum(voice(n / rate) for voice in voices) * min(1, n / rise, (count - n) / fall) for n in range(count))
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(max(-1, min(1, sample)) * 32767)) for sample in samples))


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pg.display.init()
    pg.display.set_mode((1, 1))
    pg.image.save(icon(), ASSETS / "icon.png")
    for name, (seconds, voices) in SOUNDS.items():
        write_sound(ASSETS / "sounds" / f"{name}.wav", seconds, voices)
    for name, voices in AMBIENCE.items():
        write_sound(ASSETS / "ambience" / f"{name}.wav", LOOP, voices, LOOP_RATE)
