"""The conditions that a card's `when` may name. docs/coma-ward-packs.md lists them."""

from collections.abc import Callable, Iterable

from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.content import MOST_HEALTH, content
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, SPACES
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.movement import sight
from dreadtable.referee.play import Play

HURT, CALM, SCARED, LADEN, RAN = 3, 3, 7, 3, 4


_CONDITIONS: dict[str, Callable[[Play, int], object]] = {
    "company": players.others,
    "seen": sight.in_sight,
    "in-room": lambda play, who: hospital.is_room(play, players.space(play, who)),
    "in-hallway": lambda play, who: floor_plan.printed(content(play), players.space(play, who)) == "hallway",
    "basement": lambda play, who: SPACES[players.space(play, who)].floor == 0,
    "top-floor": lambda play, who: SPACES[players.space(play, who)].floor == len(FLOORS) - 1,
    "hurt": lambda play, who: players.health(play, who) <= HURT,
    "unhurt": lambda play, who: players.health(play, who) == MOST_HEALTH,
    "calm": lambda play, who: players.terror(play, who) <= CALM,
    "scared": lambda play, who: players.terror(play, who) >= SCARED,
    "armed": lambda play, who: players.items(play, who, "weapon"),
    "empty-handed": lambda play, who: not players.items(play, who),
    "laden": lambda play, who: len(players.items(play, who)) >= LADEN,
    "still": lambda play, who: not players.did(play, who, "step"),
    "ran": lambda play, who: players.did(play, who, "step") >= RAN,
    "passed": lambda play, who: players.did(play, who, "passed"),
    "failed": lambda play, who: players.did(play, who, "failed"),
}
_OPPOSITES = {"alone": "company", "unseen": "seen", "unarmed": "armed"}


def _holds(play: Play, who: int, name: str) -> bool:
    if name in _OPPOSITES:
        return not _CONDITIONS[_OPPOSITES[name]](play, who)
    return bool(_CONDITIONS[name](play, who))


def meets(play: Play, who: int, conditions: Iterable[str]) -> bool:
    return all(_holds(play, who, name) for name in conditions)
