"""The thirteen mechanisms, one a module. Reading them spoils the game."""

from dreadtable.games.coma_ward.phenomena import (
    band,
    contagion,
    flood,
    impostor,
    inquiry,
    kin,
    loop,
    matron,
    puppeteer,
    shifts,
    shrinking,
    vigil,
    waking,
)

__all__ = [
    "band", "contagion", "flood", "impostor", "inquiry", "kin", "loop", "matron", "puppeteer", "shifts", "shrinking",
    "vigil", "waking",
]  # fmt: skip
