"""Dreadtable: a digital tabletop for horror board games. Only the names here are for programs to use."""

from dreadtable.api import Game, load, start
from dreadtable.errors import DreadtableError, Refused, RuleFailed

__all__ = ["DreadtableError", "Game", "Refused", "RuleFailed", "load", "start"]
