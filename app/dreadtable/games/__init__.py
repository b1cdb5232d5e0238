"""One package a game, found by its folder under `content`: halls-of-horror is `games.halls_of_horror`."""

from functools import cache
from importlib import import_module
from pathlib import Path

from dreadtable.errors import DreadtableError
from dreadtable.folders import bundled
from dreadtable.packs.reading import MANIFEST, Pack
from dreadtable.referee.rules import Rules
from dreadtable.table.words import listed


def game_ids() -> list[str]:
    return sorted(manifest.parent.name for manifest in bundled("content").glob(f"*/{MANIFEST}"))


@cache
def rules_of(game: str) -> Rules:
    if game not in game_ids():
        raise DreadtableError(f"There is no game '{game}'. Choose {listed(game_ids(), 'or')}.")
    rules: Rules = import_module(f"{__name__}.{game.replace('-', '_')}.rules").RULES
    return rules


def read_pack(folder: Path, prove: bool = True) -> tuple[Rules, object]:
    pack = Pack(folder)
    rules = rules_of(pack.game(game_ids()))
    return rules, pack.content(rules.schema, [rules.faults, rules.unsound] if prove else [rules.faults])


@cache
def _own_content(game: str) -> object:
    return read_pack(bundled("content") / rules_of(game).id, prove=False)[1]


def content_of(game: str, pack: Path | None = None) -> object:
    if pack is None:
        return _own_content(game)
    rules, content = read_pack(pack)
    if rules is not rules_of(game):
        raise DreadtableError(f"{pack}: this pack is for {rules.title}, not {rules_of(game).title}.")
    return content
