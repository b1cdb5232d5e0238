"""Which Sectors an effect's `at` stands for."""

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
    """The Hero's Sector, and those in sight or adjacent. The far end of Stairs is adjacent (Using Stairs)."""
    the_map = map_of(play)
    if at == "sight":
        return labyrinth.line_of_sight(play)
    return [the_map.hero, *the_map.adjacent().values()] if at == "adjacent" else [the_map.hero]
