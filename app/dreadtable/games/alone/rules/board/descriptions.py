"""Sectors and Creatures in words, for the log."""

from dreadtable.games.alone.pack.compass import PITCH, STAIRS, level_of
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import creature, map_of
from dreadtable.games.alone.rules.board.labyrinth import tell, tell_evil
from dreadtable.referee.play import Play
from dreadtable.table.words import bold, counted, listed


def creature_name(play: Play, piece: str) -> str:
    return bold(creature(play, piece).name)


def heading(way: str) -> str:
    return "by the Stairs" if way == STAIRS else way


def sector_title(play: Play, sector: str) -> str:
    return play.component(map_of(play).tiles[sector].id).face.title


def where(play: Play, sector: str) -> str:
    """A Revealed Sector, as the Hero would put it."""
    here = map_of(play).hero
    if level_of(sector) != level_of(here):
        return "beyond the Stairs"
    east, south = (length // PITCH for length in labyrinth.point_of(here, sector))
    offsets = {"north": -south, "south": south, "west": -east, "east": east}
    return " and ".join(f"{steps} {way}" for way, steps in offsets.items() if steps > 0) or "here"


def describe_for_evil(play: Play, sector: str) -> str:
    """For Evil's eyes."""
    the_map = map_of(play)
    steps = f", {counted(the_map.away(sector), 'step')} away" if the_map.hero else ""
    return f"{bold(sector_title(play, sector))} on Level {level_of(sector)}{steps}"


def describe_sector(play: Play, sector: str) -> str:
    """Its name, with the Elements in it apart from Doors and the Hero."""
    the_map, title = map_of(play), bold(sector_title(play, sector))
    names = sorted(play.component(each.id).showing(each.up).title for each in the_map.contents[sector] if not each.spot)
    names = [name for name in names if name != play.component(the_map.here("hero")[0].id).face.title]
    return f"{title} ({listed(list(map(bold, names)))})" if names else title


def report_change(play: Play, sector: str, text: str, cue: str = "token") -> None:
    """The Hero sees what happens in every Revealed Sector, even out of Line of Sight (Revealed and Unrevealed)."""
    if sector in labyrinth.revealed(play):
        tell(play, f"{text} {where(play, sector)}.", cue, fades=True)
    else:
        tell_evil(play, f"{text}: {describe_for_evil(play, sector)}.")
