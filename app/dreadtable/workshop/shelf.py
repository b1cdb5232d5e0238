"""The packs that are installed. A broken one is listed with its trouble, and harms nothing else."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from dreadtable import matches
from dreadtable.errors import DreadtableError
from dreadtable.folders import home
from dreadtable.gamekit.game import game_of
from dreadtable.games import SANDBOX, game_ids, rules_for, rules_of
from dreadtable.packs import trees
from dreadtable.packs.faults import BrokenPack
from dreadtable.packs.gallery import hanging, sweep_gallery
from dreadtable.packs.progress import Progress, unheard
from dreadtable.packs.reading import open_pack
from dreadtable.packs.scratch import sweep
from dreadtable.referee.match import Match
from dreadtable.referee.secrecy.view import seen_marks
from dreadtable.table.setups import SetUp, places_of
from dreadtable.table.skins import Fit, slug, with_picture
from dreadtable.workshop import sheets
from dreadtable.workshop.crates import unwritten
from dreadtable.workshop.finishing import save_if_sound, working_on
from dreadtable.workshop.foreign import tidied
from dreadtable.workshop.import_report import ImportReport
from dreadtable.workshop.importing import bring_in, kind_of
from dreadtable.workshop.naming import rename_pack
from dreadtable.workshop.orders import Order

REMOVED = ".removed"
_STAMP = "%Y%m%d-%H%M%S-%f"


@dataclass(frozen=True)
class Shelved:
    path: Path
    name: str
    game: str = ""
    about: str = ""
    trouble: str = ""


class Removed(NamedTuple):
    pack: Shelved
    place: Path  # where it was
    when: datetime


class Installed(NamedTuple):
    pack: Shelved
    report: ImportReport
    namesake: Shelved | None = None  # a pack that had its name already


def folder() -> Path:
    return home() / "packs"


def _describe(path: Path) -> Shelved:
    try:
        with open_pack(path, whole=False) as pack:
            return Shelved(path, pack.name, rules_for(pack).id, pack.manifest.about)
    except Exception as error:  # Whatever is wrong with one, the application must start.
        return Shelved(path, tidied(path.name), trouble=str(error) or type(error).__name__)


def installed() -> list[Shelved]:
    """In the order that they are laid on a game: by name, with the players' own last."""
    try:
        paths = [path for path in folder().iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    found = [_describe(path) for path in paths if path.is_dir() or path.suffix.lower() == ".zip"]
    return sorted(found, key=lambda each: (each.path == own_pack(each.game), each.name.casefold(), each.path))


def own_pack(game: str) -> Path:
    """Where what is dropped on one of our games goes."""
    return folder() / f"my-{game}"


def own_for(game: str) -> Shelved:
    """It need not have been made yet."""
    found = _describe(own_pack(game))
    if found.game == game:
        return found
    return Shelved(own_pack(game), _free_name(game, f"My {rules_of(game).title}"), game)


def _free_name(game: str, name: str, apart_from: Path | None = None) -> str:
    """Saves and set-ups know a pack by its name, so no two of one game share it."""
    taken = {each.name for each in installed() if each.game == game and each.path != apart_from}
    names = (name if n == 1 else f"{name[:54]} ({n})" for n in range(1, len(taken) + 2))
    return next(each for each in names if each not in taken)


def create(game: str, name: str) -> Shelved:
    place = new_place(name)
    with working_on(place, game, _free_name(game, tidied(name) or "My pack")):
        pass
    return _describe(place)


def new_place(name: str) -> Path:
    taken = {path.name.lower() for path in (*folder().glob("*"), *map(own_pack, game_ids()))}
    return folder() / sheets.free_id(name, taken)


def _move(path: Path, to: Path) -> Path:
    try:
        to.parent.mkdir(exist_ok=True)
        return path.replace(to)
    except OSError as error:
        raise unwritten(to, error) from error


def remove(path: Path) -> None:
    """It is only moved aside, and its pictures stay in the gallery for the saves that show them."""
    _move(path, folder() / REMOVED / f"{path.stem}-{datetime.now():{_STAMP}}{path.suffix}")


def removed() -> list[Removed]:
    """The latest first."""
    found = []
    for path in (folder() / REMOVED).glob("*"):
        if named := re.fullmatch(r"(.*)-([0-9]{8}-[0-9]{6}-[0-9]{6})(\.[^.]*)?", path.name):
            pack, place = _describe(path), folder() / f"{named[1]}{named[3] or ''}"
            if pack.name in (path.name[:60], path.stem[:60]):  # It has no name but its folder's.
                pack = Shelved(path, place.stem if path.is_file() else place.name, pack.game, pack.about, pack.trouble)
            with suppress(ValueError):
                found.append(Removed(pack, place, datetime.strptime(named[2], _STAMP)))
    return sorted(found, key=lambda each: each.when, reverse=True)


def restore(old: Removed) -> Shelved:
    """Beside whatever has taken its place or its name since."""
    pack, place = old.pack, old.place
    name = _free_name(pack.game, pack.name)
    if pack.path.is_file() and not pack.trouble and (place.exists() or name != pack.name):
        made = install(Order(pack.path), name=pack.name).pack  # A zip cannot be renamed where it lies.
        pack.path.unlink()
        return made
    place = _move(pack.path, new_place(pack.name).with_suffix(place.suffix) if place.exists() else place)
    if place.is_dir() and not pack.trouble:
        with suppress(BrokenPack):  # The editor can mend it, and rename it.
            rename_pack(place, name)
    return _describe(place)


def install(order: Order, progress: Progress = unheard, name: str = "") -> Installed:
    """As a new pack, which never takes the place of another."""
    name = name or (_describe(order.path).name if kind_of(order.path) == "pack" else "")
    place = new_place(name or order.name or order.path.stem)
    report = bring_in(order, place, progress=progress)
    made = _describe(place)
    name = name or made.name
    namesake = next((e for e in installed() if (e.game, e.name) == (made.game, name) and e.path != place), None)
    rename_pack(place, _free_name(made.game, name, apart_from=place))
    made = _describe(place)
    if namesake:
        report.notes.append(f"You already have a pack called {name}. Both are kept, and this one is {made.name}.")
    return Installed(made, report, namesake)


def supersede(old: Shelved, new: Shelved) -> Shelved:
    """The old one is removed, and the new one takes its name."""
    remove(old.path)
    rename_pack(new.path, old.name)
    return _describe(new.path if old.path.suffix else _move(new.path, old.path))


def unpacked(pack: Shelved, progress: Progress = unheard) -> Shelved:
    """A zip that was put on the shelf by hand becomes a folder, so that it can be edited."""
    return pack if pack.path.is_dir() else supersede(pack, install(Order(pack.path), progress).pack)


def tidy_up() -> None:
    """After an import that was killed."""
    for path in folder().glob(".partial-*-old"):  # Version 0.1.0 kept a pack here for a moment while changing it.
        with suppress(DreadtableError):
            _move(path, folder() / REMOVED / f"recovered-{datetime.now():{_STAMP}}")
    sweep(folder())
    sweep_gallery()


def home_of(match: Match) -> Shelved:
    """The pack that keeps what is made at a table."""
    if match.rules.id != SANDBOX:
        return own_for(match.rules.id)
    name = game_of(match).name_of(match.content)
    for each in installed():
        if (each.game, each.name) == (SANDBOX, name) and each.path.is_dir():
            return each
    raise DreadtableError(f"{name} is not installed, so there is no pack to keep this in. Drop it on the menu first.")


def keep_set_up(match: Match, name: str) -> Shelved:
    pack, setup, marks = home_of(match), match.setup, seen_marks(match.rules, match.state.table, True)
    with working_on(pack.path, pack.game, pack.name, amend=True) as book:
        old = book.get(("setups",), [])
        taken = {
            *(each.id for each in game_of(match).starts(match.content)),
            *(trees.at(each, ("id",)) for each in old),
        }
        places = places_of(match.state.table)
        kept = SetUp(sheets.free_id(name, taken), tidied(name) or "My table", places)
        if any(place.startswith("hand:") for place in places) or match.rules.refereed:
            kept = replace(kept, seats=len(setup.seats))
        if match.rules.refereed:
            kept = replace(
                kept,
                needs=tuple(each for each in matches.box_of(match).packs if each != pack.name),
                scenario=setup.scenario,
                options=dict(setup.options),
                lots=str(setup.lots),
                empty=setup.empty,
                numbers={key: value for key, value in marks.items() if isinstance(value, int)},
                words={key: value for key, value in marks.items() if isinstance(value, str)},
                lists={key: value for key, value in marks.items() if isinstance(value, tuple)},
            )
        book.put(("setups",), [*old, trees.plain_tree(msgspec.to_builtins(kept))])
        save_if_sound(book)
    return pack


def give_picture(match: Match, fit: Fit, label: Path, data: bytes) -> str:
    """In this game at once, and in later ones through a pack. Returns why it is in no pack, if so."""
    with hanging() as gallery:
        key, trouble = gallery.add(label, data), ""
    box, designs = matches.box_of(match), {each.id: each for each in match.kit.own}
    matches.reskin(match, box.skins | with_picture(box.skins, designs, fit, key))
    try:
        pack = home_of(match)
        with working_on(pack.path, pack.game, pack.name, amend=True) as book:
            for design in fit.designs:
                called = f"{design}-back" if fit.back else design
                book.give_face(called, book.keep_picture(slug(called), data))
            book.save()
    except DreadtableError as error:
        trouble = str(error)
    return trouble
