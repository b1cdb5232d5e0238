"""Plays the cues' sounds and a game's ambience, or nothing at all when there is no sound device."""

from contextlib import suppress

import pygame as pg

from dreadtable.art import theme
from dreadtable.folders import bundled
from dreadtable.ui.settings import Settings

FADE_MS = 2000
BUFFER = 2048  # samples. A smaller one would keep waking the processor at a still table


class Sounds:
    def __init__(self, settings: Settings, muted: bool = False) -> None:
        self.settings = settings
        self.sounds: dict[str, pg.mixer.Sound] = {}
        self.ambience: pg.mixer.Sound | None = None
        with suppress(pg.error, NotImplementedError):
            if not muted:
                pg.mixer.init(buffer=BUFFER)
                pg.mixer.set_reserved(1)  # for the ambience, which a flurry of effects must not crowd out
                self.sounds = {path.stem: pg.mixer.Sound(path) for path in (bundled("assets") / "sounds").glob("*.wav")}

    def play(self, cue: str) -> None:
        if sound := self.sounds.get(theme.cue(cue).sound):
            sound.set_volume(self.settings.effects / 100)
            sound.play()

    def hush(self) -> None:
        """Stops the effects, and leaves the ambience."""
        for sound in self.sounds.values():
            sound.stop()

    def surround(self, game: str) -> None:
        """With no game, or one that has no ambience, silence."""
        if not pg.mixer.get_init():
            return
        if self.ambience:
            self.ambience.stop()
        path = bundled("assets") / "ambience" / f"{game}.wav"
        self.ambience = pg.mixer.Sound(path) if self.sounds and path.exists() else None
        self.adjust()

    def adjust(self) -> None:
        if self.ambience:
            self.ambience.set_volume(self.settings.ambience / 100)
            if not self.settings.ambience:
                self.ambience.stop()
            elif not self.ambience.get_num_channels():
                pg.mixer.Channel(0).play(self.ambience, -1, fade_ms=FADE_MS)
