"""Plays the cues' sounds and a game's ambience, or nothing at all when there is no sound device."""

from contextlib import suppress

import pygame as pg

from dreadtable.art import theme
from dreadtable.folders import bundled
from dreadtable.ui.settings import Settings

FADE_MS = 2000
PULSES = (30, 55, 80)  # the tension at which each begins
BUFFER = 2048  # samples. A smaller one would keep waking the processor at a still table


class Sounds:
    def __init__(self, settings: Settings, muted: bool = False) -> None:
        self.settings = settings
        self.sounds: dict[str, pg.mixer.Sound] = {}
        self.ambience: pg.mixer.Sound | None = None
        self.pulse = 0  # which of the heartbeats is under it, from 1
        with suppress(pg.error, NotImplementedError):
            if not muted:
                pg.mixer.init(buffer=BUFFER)
                pg.mixer.set_reserved(2)  # for the ambience and its pulse, which a flurry of effects must not crowd out
                self.sounds = {path.stem: pg.mixer.Sound(path) for path in (bundled("assets") / "sounds").glob("*.wav")}

    def play(self, cue: str, moment: str = "") -> None:
        """A moment's own sound, if it has one, takes the place of the cue's."""
        if sound := self.sounds.get((moment and theme.THEME.moments[moment].sound) or theme.cue(cue).sound):
            sound.set_volume(self.settings.effects / 100)
            sound.play()

    def hush(self) -> None:
        """Stops the effects, and leaves the ambience."""
        for channel in range(2, pg.mixer.get_num_channels() if self.sounds else 0):
            pg.mixer.Channel(channel).stop()

    def surround(self, game: str) -> None:
        """With no game, or one that has no ambience, silence."""
        if not pg.mixer.get_init():
            return
        if self.ambience:
            self.ambience.stop()
        path = bundled("assets") / "ambience" / f"{game}.wav"
        self.ambience = pg.mixer.Sound(path) if self.sounds and path.exists() else None
        self.tighten(0)
        self.adjust()

    def tighten(self, tension: int) -> None:
        """As the game's clock runs down, a heartbeat comes in under the ambience, and quickens."""
        pulse = sum(tension >= least for least in PULSES) if self.ambience else 0
        if pulse != self.pulse:
            self.pulse = pulse
            if pulse:
                pg.mixer.Channel(1).play(self.sounds[f"pulse-{pulse}"], -1, fade_ms=FADE_MS)
                self.adjust()
            else:
                pg.mixer.Channel(1).stop()

    def adjust(self) -> None:
        if self.pulse:
            self.sounds[f"pulse-{self.pulse}"].set_volume(self.settings.ambience / 100)
        if self.ambience:
            self.ambience.set_volume(self.settings.ambience / 100)
            if not self.settings.ambience:
                self.ambience.stop()
            elif not self.ambience.get_num_channels():
                pg.mixer.Channel(0).play(self.ambience, -1, fade_ms=FADE_MS)
