"""Plays the cues' sounds, or nothing at all when there is no sound device."""

import pygame as pg

from dreadtable.folders import bundled
from dreadtable.ui import theme


class Sounds:
    def __init__(self, muted: bool = False) -> None:
        self.sounds: dict[str, pg.mixer.Sound] = {}
        if muted:
            return
        try:
            pg.mixer.init()
            self.sounds = {path.stem: pg.mixer.Sound(path) for path in (bundled("assets") / "sounds").glob("*.wav")}
        except (pg.error, NotImplementedError):
            pass

    def play(self, cue: str) -> None:
        if sound := self.sounds.get(theme.cue(cue).sound):
            sound.play()
