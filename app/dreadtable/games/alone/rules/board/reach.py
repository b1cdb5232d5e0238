"""Which Sectors an effect's `at` stands for."""

from dreadtable.games.alone.pack.compass import STAIRS
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.referee.play import Play


def evils_reach(play: Play, at: str) -> list[str]:
    """Nearest the Hero first."""
    the_map = map_of(play)
    if at in ("hero", "adjacent"):
        return [the_map.hero] if at == "hero" else list(the_map.adjacent().values())
    return [
        s for s in sorted(the_map.tiles, key=the_map.away) if at != "unrevealed" or s not in labyrinth.revealed(play)
    ]


def heros_reach(play: Play, at: str | None) -> list[str]:
    """The Hero's Sector, and those next to it or in sight. Neither climbs Stairs."""
    the_map = map_of(play)
    if at == "sight":
        return labyrinth.line_of_sight(play)
    return [the_map.hero, *(to for way, to in the_map.adjacent().items() if at == "adjacent" and way != STAIRS)]
