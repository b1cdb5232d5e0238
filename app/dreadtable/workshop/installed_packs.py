"""The packs in the data folder: listing, creating, removing and replacing them.

A broken pack is listed with its error, and does not affect the others.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.folders import home
from dreadtable.games import game_ids, rules_for, rules_of
from dreadtable.packs.faults import BrokenPack
from dreadtable.packs.gallery import remove_abandoned_pictures
from dreadtable.packs.reading import open_pack
from dreadtable.packs.scratch_folders import remove_abandoned
from dreadtable.workshop import ids_and_names
from dreadtable.workshop.atomic_writes import write_error
from dreadtable.workshop.checked_saving import editing_pack
from dreadtable.workshop.ids_and_names import printable
from dreadtable.workshop.renaming_packs import rename_pack

REMOVED = ".removed"
_STAMP = "%Y%m%d-%H%M%S-%f"


@dataclass(frozen=True)
class InstalledPack:
    """One line of the list of packs. `trouble` says why it cannot be read, if it cannot."""

    path: Path
    name: str
    game: str = ""
    about: str = ""
    trouble: str = ""


class Removed(NamedTuple):
    """A pack that was removed, and can be restored."""

    pack: InstalledPack
    place: Path  # where it was
    when: datetime


def folder() -> Path:
    return home() / "packs"


def describe(path: Path) -> InstalledPack:
    """Reads just enough of a pack to list it. It never raises."""
    try:
        with open_pack(path, whole=False) as pack:
            return InstalledPack(path, pack.name, rules_for(pack).id, pack.manifest.about)
    except Exception as error:  # Whatever is wrong with one, the application must start.
        return InstalledPack(path, printable(path.name), trouble=str(error) or type(error).__name__)


def installed() -> list[InstalledPack]:
    """Every pack, in the order that they are laid over a game: by name, with the personal packs last."""
    try:
        paths = [path for path in folder().iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    found = [describe(path) for path in paths if path.is_dir() or path.suffix.lower() == ".zip"]
    return sorted(found, key=lambda each: (each.path == personal_pack_path(each.game), each.name.casefold(), each.path))


def personal_pack_path(game: str) -> Path:
    """The folder of the pack that takes what users drop on one of our games, such as My Halls of Horror."""
    return folder() / f"my-{game}"


def personal_pack(game: str) -> InstalledPack:
    """A game's personal pack, which may not exist on disk yet."""
    found = describe(personal_pack_path(game))
    if found.game == game:
        return found
    return InstalledPack(personal_pack_path(game), free_name(game, f"My {rules_of(game).title}"), game)


def free_name(game: str, name: str, apart_from: Path | None = None) -> str:
    """`name`, numbered if another of the game's packs has it. Saves and set-ups refer to a pack by its name."""
    taken = {each.name for each in installed() if each.game == game and each.path != apart_from}
    names = (name if n == 1 else f"{name[:54]} ({n})" for n in range(1, len(taken) + 2))
    return next(each for each in names if each not in taken)


def create(game: str, name: str) -> InstalledPack:
    """Installs a new, empty pack."""
    place = free_path(name)
    with editing_pack(place, game, free_name(game, printable(name) or "My pack")):
        pass
    return describe(place)


def free_path(name: str) -> Path:
    """An unused folder for a new pack of that name."""
    taken = {path.name.lower() for path in (*folder().glob("*"), *map(personal_pack_path, game_ids()))}
    return folder() / ids_and_names.free_id(name, taken)


def _move(path: Path, to: Path) -> Path:
    try:
        to.parent.mkdir(exist_ok=True)
        return path.replace(to)
    except OSError as error:
        raise write_error(to, error) from error


def remove(path: Path) -> None:
    """Moves a pack aside, so that it can be restored. Its pictures stay in the gallery, for saved games."""
    _move(path, folder() / REMOVED / f"{path.stem}-{datetime.now():{_STAMP}}{path.suffix}")


def removed() -> list[Removed]:
    """The packs that can be restored, the latest first."""
    found = []
    for path in (folder() / REMOVED).glob("*"):
        if named := re.fullmatch(r"(.*)-([0-9]{8}-[0-9]{6}-[0-9]{6})(\.[^.]*)?", path.name):
            pack, place = describe(path), folder() / f"{named[1]}{named[3] or ''}"
            if pack.name in (path.name[:60], path.stem[:60]):  # It has no name but its folder's.
                pack = InstalledPack(
                    path, place.stem if path.is_file() else place.name, pack.game, pack.about, pack.trouble
                )
            with suppress(ValueError):
                found.append(Removed(pack, place, datetime.strptime(named[2], _STAMP)))
    return sorted(found, key=lambda each: each.when, reverse=True)


def put_back(old: Removed) -> InstalledPack:
    """Moves a removed pack back. If another has taken its path or its name since, it gets a free one."""
    pack, place = old.pack, old.place
    name = free_name(pack.game, pack.name)
    place = _move(pack.path, free_path(pack.name).with_suffix(place.suffix) if place.exists() else place)
    if place.is_dir() and not pack.trouble:
        with suppress(BrokenPack):  # A pack with faults keeps its name. The editor can mend it and rename it.
            rename_pack(place, name)
    return describe(place)


def supersede(old: InstalledPack, new: InstalledPack) -> InstalledPack:
    """Removes the old pack, and gives the new one its name."""
    remove(old.path)
    rename_pack(new.path, old.name)
    return describe(new.path if old.path.suffix else _move(new.path, old.path))


def clean_up_killed_imports() -> None:
    """Clears away the temporary folders and pictures that a killed import left."""
    for path in folder().glob(".partial-*-old"):  # Version 0.1.0 kept a pack here for a moment while changing it.
        with suppress(DreadtableError):
            _move(path, folder() / REMOVED / f"recovered-{datetime.now():{_STAMP}}")
    remove_abandoned(folder())
    remove_abandoned_pictures()
