"""One package a game, found by its folder under `content`: halls-of-horror is `games.halls_of_horror`."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from dreadtable.assembly import Assembly
from dreadtable.errors import DreadtableError
from dreadtable.folders import bundled
from dreadtable.gamekit.game import Game
from dreadtable.packs.editing import Editing
from dreadtable.packs.gallery import adding_pictures
from dreadtable.packs.progress import Progress, ignore_progress
from dreadtable.packs.reading import MANIFEST, Pack, open_pack, read
from dreadtable.packs.sources import Folder
from dreadtable.table.words import listed

SANDBOX = "sandbox"  # the game of a pack that brings all its own pieces, and has no referee


def game_ids() -> list[str]:
    return sorted(manifest.parent.name for manifest in bundled("content").glob(f"*/{MANIFEST}"))


def package_of(game: str) -> str:
    if game not in (*game_ids(), SANDBOX):
        raise DreadtableError(f"There is no game '{game}'. Choose {listed(game_ids(), 'or')}.")
    return f"{__name__}.{game.replace('-', '_')}"


class Label(NamedTuple):
    id: str
    title: str
    seats: tuple[int, int]


def labels() -> list[Label]:
    """Enough for the menu, without the second that importing every game's rules takes."""
    packages = ((game, import_module(package_of(game))) for game in game_ids())
    return [Label(game, package.TITLE, package.SEATS) for game, package in packages]


@cache
def rules_of(game: str) -> Game:
    rules: Game = import_module(f"{package_of(game)}.game").GAME
    return rules


def editing_of(game: str) -> Editing:
    module = f"{package_of(game)}.pack.editing"
    editing: Editing = import_module(module).EDITING if find_spec(module) else Editing()
    return editing


def rules_for(pack: Pack) -> Game:
    return rules_of(pack.game([*game_ids(), SANDBOX]))


def own_packs(rules: Game) -> list[Pack]:
    found = [read(Folder(bundled("content") / rules.id))] if rules.refereed else []
    for pack in found:
        pack.is_ours = True
    return found


@contextmanager
def assembling(rules: Game, packs: Sequence[Pack], progress: Progress = ignore_progress) -> Iterator[Assembly]:
    """The packs' pictures are kept only if nothing goes wrong inside."""
    with ExitStack() as stack:
        for pack in packs:
            if rules_for(pack) is not rules:
                raise DreadtableError(
                    f"{pack.source.path}: this pack is for {rules_for(pack).title}, not {rules.title}."
                )
        yield Assembly(rules, [*own_packs(rules), *packs], stack.enter_context(adding_pictures()), progress)


def read_pack(path: Path, prove: bool = True, notes: list[str] | None = None) -> tuple[Game, Any]:
    with open_pack(path) as pack, assembling(rules_for(pack), [pack]) as assembly:
        content = assembly.read(prove)
    (notes if notes is not None else []).extend(assembly.notes)
    return assembly.rules, content


@cache
def _own_content(game: str) -> object:
    if not rules_of(game).refereed:
        raise DreadtableError("A sandbox game needs its pack.")
    with assembling(rules_of(game), []) as assembly:
        return assembly.read(prove=False)


def content_of(game: str, *paths: Path | None, progress: Progress = ignore_progress) -> Any:
    """With each pack laid over those before it."""
    if not any(paths):
        return _own_content(game)
    with ExitStack() as stack:
        packs = [stack.enter_context(open_pack(path)) for path in paths if path]
        return stack.enter_context(assembling(rules_of(game), packs, progress)).read(prove=True)
