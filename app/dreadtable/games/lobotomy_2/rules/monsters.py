"""The monsters on the map, and what their cards say."""

from dreadtable.games.lobotomy_2.pack.content import Form, Monster, content
from dreadtable.games.lobotomy_2.rules.characters import number_of
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.layout import BOARD
from dreadtable.table.maps.board_map import parts_of, space_of, space_title
from dreadtable.table.words import bold

STALKING = "stalking"  # the Huntmaster on his route: on the map, but not yet in the fight


def kind_of(play: Play, name: str) -> Monster:
    return content(play).monster_types[play.pieces[name].component]


def is_monster(play: Play, name: str) -> bool:
    piece = play.pieces.get(name)
    known = piece is not None and piece.component in content(play).monster_types and STALKING not in piece.tags
    return known and bool(space_of(play, name))


def form(play: Play, name: str) -> Form:
    """The side of the Monster Card that is up: normal or Empowered (The Hunt Track and Monster Empowerment)."""
    monster = kind_of(play, name)
    card = play.pieces.get(f"card-{monster.id}")
    return monster.empowered if monster.empowered and card and not card.up else monster.normal


@remembered
def _on(play: Play, tile: str) -> list[str]:
    known, pieces = content(play).monster_types, play.pieces
    return [n for n in play.places.get(tile, ()) if pieces[n].component in known and STALKING not in pieces[n].tags]


@remembered
def on_map(play: Play, *ranks: str) -> list[str]:
    found = (name for tile in play.places.get(BOARD, ()) for name in _on(play, tile) if space_of(play, name))
    return sorted(name for name in found if not ranks or kind_of(play, name).rank in ranks)


@remembered
def monsters_in(play: Play, where: str) -> list[str]:
    return sorted(name for name in _on(play, parts_of(where)[0]) if space_of(play, name) == where)


def is_present(play: Play, name: str) -> bool:
    """Whether a figure can be acted on: a living character, or a monster on the map."""
    if number_of(play, name):
        return name in play.pieces and play.pieces[name].up and bool(space_of(play, name))
    return is_monster(play, name)


def title(play: Play, name: str) -> str:
    return play.component(name).face.title if name in play.pieces else "someone"


def called(play: Play, name: str) -> str:
    return bold(title(play, name))


def where(play: Play, space: str) -> str:
    return f"the {bold(space_title(play, space))}"
