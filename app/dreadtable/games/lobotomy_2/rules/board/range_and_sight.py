"""Whether a target is within Range and Line of Sight."""

from dreadtable.games.lobotomy_2.rules.cards.costs import Refusal
from dreadtable.referee.play import Play
from dreadtable.table.maps.board_map import map_of
from dreadtable.table.words import counted


def out_of_reach(play: Play, start: str, space: str, reach: tuple[int, int], unseen: bool = False) -> Refusal | None:
    """A target must be within the Range, counted across shared edges, and in Line of Sight (Range, Line of Sight)."""
    plan = map_of(play)
    steps = plan.ranges(start).get(space, 99)
    if steps > reach[1]:
        within = f"reaches {counted(reach[1], 'space')}" if reach[1] else "works only in your own space"
        return Refusal(f"Out of range: this {within}.", "keyword.range")
    if steps < reach[0] and (steps or play.option("minimum-range") == "binds"):
        return Refusal(f"Too close: this needs a range of at least {reach[0]}.", "keyword.range")
    return None if unseen or plan.sees(start, space) else Refusal("There is no line of sight to it.", "sight.required")
