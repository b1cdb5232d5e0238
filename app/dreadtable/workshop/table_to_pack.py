"""Stores in a pack what players make during a game: set-ups, and pictures dropped on pieces."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from dreadtable import matches
from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import game_of
from dreadtable.games import SANDBOX
from dreadtable.packs import trees
from dreadtable.packs.gallery import adding_pictures
from dreadtable.referee.match import Match
from dreadtable.referee.secrecy.view import seen_marks
from dreadtable.table.setups import SetUp, places_of
from dreadtable.table.skins import Fit, slug, with_picture
from dreadtable.workshop import ids_and_names
from dreadtable.workshop.checked_saving import check_and_save, editing_pack
from dreadtable.workshop.ids_and_names import printable
from dreadtable.workshop.installed_packs import InstalledPack, installed, personal_pack


def pack_for(match: Match) -> InstalledPack:
    """The pack to store things in: the game's personal pack, or a sandbox game's own."""
    if match.rules.id != SANDBOX:
        return personal_pack(match.rules.id)
    name = game_of(match).name_of(match.content)
    for each in installed():
        if (each.game, each.name) == (SANDBOX, name) and each.path.is_dir():
            return each
    raise DreadtableError(f"{name} is not installed, so there is no pack to keep this in. Drop it on the menu first.")


def save_set_up(match: Match, name: str) -> InstalledPack:
    """Saves the table as it lies as a set-up, and returns the pack that it went into."""
    pack, setup, marks = pack_for(match), match.setup, seen_marks(match.rules, match.state.table, True)
    with editing_pack(pack.path, pack.game, pack.name, amend=True) as draft:
        old = draft.get(("setups",), [])
        taken = {
            *(each.id for each in game_of(match).starts(match.content)),
            *(trees.at(each, ("id",)) for each in old),
        }
        places = places_of(match.state.table)
        set_up = SetUp(ids_and_names.free_id(name, taken), printable(name) or "My table", places)
        if any(place.startswith("hand:") for place in places) or match.rules.refereed:
            set_up = replace(set_up, seats=len(setup.seats))
        if match.rules.refereed:
            set_up = replace(
                set_up,
                needs=tuple(each for each in matches.box_of(match).packs if each != pack.name),
                scenario=setup.scenario,
                options=dict(setup.options),
                lots=str(setup.seating_seed),
                empty=setup.empty,
                numbers={key: value for key, value in marks.items() if isinstance(value, int)},
                words={key: value for key, value in marks.items() if isinstance(value, str)},
                lists={key: value for key, value in marks.items() if isinstance(value, tuple)},
            )
        draft.put(("setups",), [*old, trees.plain_tree(msgspec.to_builtins(set_up))])
        check_and_save(draft)
    return pack


def set_picture(match: Match, fit: Fit, label: Path, data: bytes) -> str:
    """Shows a picture on some pieces in this game, and stores it in a pack for later games.

    Returns why it could not be stored, or "".
    """
    with adding_pictures() as gallery:
        key, trouble = gallery.add(label, data), ""
    box, designs = matches.box_of(match), {each.id: each for each in match.kit.own}
    matches.reskin(match, box.skins | with_picture(box.skins, designs, fit, key))
    try:
        pack = pack_for(match)
        with editing_pack(pack.path, pack.game, pack.name, amend=True) as draft:
            for design in fit.designs:
                called = f"{design}-back" if fit.back else design
                draft.set_face(called, draft.add_picture(slug(called), data))
            draft.save()
    except DreadtableError as error:
        trouble = str(error)
    return trouble
