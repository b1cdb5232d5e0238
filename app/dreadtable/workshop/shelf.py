"""The packs that are installed. A broken one is listed with its trouble, and harms nothing else."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from dreadtable import sittings
from dreadtable.errors import DreadtableError
from dreadtable.folders import home
from dreadtable.games import SANDBOX, game_ids, rules_for, rules_of
from dreadtable.packs import trees
from dreadtable.packs.gallery import hanging
from dreadtable.packs.progress import Progress, unheard
from dreadtable.packs.reading import open_pack
from dreadtable.referee.sitting import Sitting
from dreadtable.referee.view import public_marks
from dreadtable.table.setups import SetUp, places_of
from dreadtable.table.skins import Match, slug, with_picture
from dreadtable.workshop import decks, sheets
from dreadtable.workshop.accounts import Account
from dreadtable.workshop.crates import unwritten
from dreadtable.workshop.foreign import tidied
from dreadtable.workshop.importing import Order, bring_in, kind_of, working_on

REMOVED = ".removed"


@dataclass(frozen=True)
class Shelved:
    path: Path
    name: str
    game: str = ""
    about: str = ""
    trouble: str = ""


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
    return found if found.game == game else Shelved(own_pack(game), f"My {rules_of(game).title}", game)


def create(game: str, name: str) -> Shelved:
    place = new_place(name)
    with working_on(place, game, name):
        pass
    return _describe(place)


def new_place(name: str) -> Path:
    taken = {path.name.lower() for path in (*folder().glob("*"), *map(own_pack, game_ids()))}
    return folder() / sheets.free_id(name, taken)


def remove(path: Path) -> None:
    """It is only moved aside, and its pictures stay in the gallery for the saves that show them."""
    kept = folder() / REMOVED / f"{path.stem}-{datetime.now():%Y%m%d-%H%M%S-%f}{path.suffix}"
    try:
        kept.parent.mkdir(exist_ok=True)
        path.replace(kept)
    except OSError as error:
        raise unwritten(kept, error) from error


def install(order: Order, progress: Progress = unheard) -> tuple[Shelved, Account]:
    """As a new pack. One of the same name and game gives way to a newer copy of itself."""
    given = _describe(order.path) if kind_of(order.path) == "pack" else None
    older = [each for each in installed() if given and (each.name, each.game) == (given.name, given.game)]
    place = new_place(given.name if given else order.name or order.path.stem)
    account = bring_in(order, place, progress=progress)
    for each in older[:1]:
        remove(each.path)
        place = place.replace(each.path) if not each.path.suffix else place
        account.notes.append(f"It takes the place of the older {each.name}.")
    if given and _describe(place).name != given.name:  # It is known by its folder's name, so that has to be kept.
        named = folder() / given.name.strip(". ")
        if named.exists() and named.samefile(place):  # Windows and macOS see no difference in letter case.
            place = place.replace(new_place(f"{given.name} renamed"))
        place = place if named.exists() else place.replace(named)
    return _describe(place), account


def unpacked(pack: Shelved, progress: Progress = unheard) -> Shelved:
    """A zip that was put on the shelf by hand becomes a folder, so that it can be edited."""
    return pack if pack.path.is_dir() else install(Order(pack.path), progress)[0]


def home_of(sitting: Sitting) -> Shelved:
    """The pack that keeps what is made at a table."""
    if sitting.rules.id != SANDBOX:
        return own_for(sitting.rules.id)
    name = sitting.rules.name(sitting.content)
    for each in installed():
        if (each.game, each.name) == (SANDBOX, name) and each.path.is_dir():
            return each
    raise DreadtableError(f"{name} is not installed, so there is no pack to keep this in. Drop it on the menu first.")


def keep_set_up(sitting: Sitting, name: str) -> Shelved:
    pack, setup, marks = home_of(sitting), sitting.setup, public_marks(sitting.state.table)
    with working_on(pack.path, pack.game, pack.name, amend=True) as book:
        old = book.get(("setups",), [])
        taken = {
            *(each.id for each in sitting.rules.starts(sitting.content)),
            *(trees.at(each, ("id",)) for each in old),
        }
        places = places_of(sitting.state.table)
        kept = SetUp(sheets.free_id(name, taken), tidied(name) or "My table", places)
        if any(place.startswith("hand:") for place in places) or sitting.rules.refereed:
            kept = replace(kept, seats=len(setup.seats))
        if sitting.rules.refereed:
            kept = replace(
                kept,
                needs=tuple(each for each in sittings.box_of(sitting).packs if each != pack.name),
                scenario=setup.scenario,
                options=dict(setup.options),
                lots=str(setup.lots),
                empty=setup.empty,
                numbers={key: value for key, value in marks.items() if isinstance(value, int)},
                words={key: value for key, value in marks.items() if isinstance(value, str)},
                lists={key: value for key, value in marks.items() if isinstance(value, tuple)},
            )
        book.put(("setups",), [*old, trees.plain_tree(msgspec.to_builtins(kept))])
        decks.settle(book, None, {}, unheard)
    return pack


def give_picture(sitting: Sitting, match: Match, label: Path, data: bytes) -> str:
    """In this game at once, and in later ones through a pack. Returns why it is in no pack, if so."""
    with hanging() as gallery:
        key, trouble = gallery.add(label, data), ""
    box, designs = sittings.box_of(sitting), {each.id: each for each in sitting.kit.own}
    sittings.reskin(sitting, box.skins | with_picture(box.skins, designs, match, key))
    try:
        pack = home_of(sitting)
        with working_on(pack.path, pack.game, pack.name, amend=True) as book:
            for design in match.designs:
                called = design + "-back" * match.back
                book.give_face(called, book.keep_picture(slug(called), data))
            book.save()
    except DreadtableError as error:
        trouble = str(error)
    return trouble
