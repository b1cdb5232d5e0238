"""Who is In Sight, and isolation (Glossary of Terms: In Sight)."""

from dreadtable.games.coma_ward.pack.floor_plan import SPACES
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.referee.play import Play


def sees(play: Play, one: str, other: str) -> bool:
    """In Sight means a straight line on the same Floor that crosses no solid wall (Glossary of Terms: In Sight).

    On our board the hallway sees itself. A Room sees the spaces at its door and the Room opposite, unless it is locked.
    """
    a, b = SPACES[one], SPACES[other]
    if one == other or a.floor != b.floor or not (a.row or b.row):
        return a.floor == b.floor
    if hospital.is_locked(play, one) or hospital.is_locked(play, other):
        return False
    return a.column == b.column if a.row and b.row else other in hospital.touching(one, True)


def in_sight(play: Play, who: int, where: str = "") -> list[int]:
    """The other living players who are In Sight of this one, or would be from `where`."""
    where = where or players.space(play, who)
    return [each for each in players.in_order(play) if each != who and sees(play, where, players.space(play, each))]


def is_isolated(play: Play, who: int, space: str = "") -> bool:
    """Isolation: in the Prologue, a player who is not In Sight of another at the end of their turn gains one Terror
    (Glossary of Terms: In Sight).
    """
    return marks.PHASE.get(play) == "prologue" and not in_sight(play, who, space)
