"""The patients: their mats, what they carry, and whom they can see."""

from collections.abc import Callable, Iterable

from dreadtable.games.coma_ward import hospital
from dreadtable.games.coma_ward.hospital import FLOORS, SPACES
from dreadtable.games.coma_ward.pack.content import MOST_HEALTH, Item, Side, Tier, content
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.adjustments import foreseen
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.words import literal

HURT, CALM, SCARED, LADEN, RAN = 3, 3, 7, 3, 4


def figure(play: Play, who: int) -> str:
    return f"patient-{play.setup.seats[who - 1].role}"


def pill(play: Play, who: int) -> str:
    return f"pill-{play.setup.seats[who - 1].role}"


def pointing_at(play: Play, option: str, who: int, odds: str = "") -> Option:
    return Option(option, literal(play.setup.seats[who - 1].name), Gesture(figure(play, who)), True, odds=odds)


@remembered
def space(play: Play, who: int) -> str:
    return hospital.space_of(play, figure(play, who))


@remembered
def living(play: Play) -> list[int]:
    return [who for who in play.seats if space(play, who)]


def leftward(play: Play, who: int) -> list[int]:
    """Every seat, from this one."""
    return [(who - 1 + step) % len(play.seats) + 1 for step in range(len(play.seats))]


@remembered
def in_order(play: Play, who: int = 0) -> list[int]:
    return [each for each in leftward(play, who or play.number("first") or 1) if each in living(play)]


@remembered
def on(play: Play, where: str) -> list[int]:
    return [who for who in in_order(play) if space(play, who) == where]


def others(play: Play, who: int) -> list[int]:
    return [each for each in on(play, space(play, who)) if each != who]


def in_sight(play: Play, who: int, where: str = "") -> list[int]:
    where = where or space(play, who)
    return [each for each in in_order(play) if each != who and hospital.sees(play, where, space(play, each))]


@remembered
def slider(play: Play, who: int, track: str) -> str:
    return next(iter(play.copies(f"{track}:{who}", f"{track}-slider")), "")


def health(play: Play, who: int) -> int:
    return play.pieces[slider(play, who, "health")].value


def terror(play: Play, who: int) -> int:
    return play.pieces[slider(play, who, "terror")].value


@remembered
def strip(play: Play, who: int) -> str:
    return next((each.id for each in play.of_kind(f"neurosis:{who}", "neurosis")), "")


@remembered
def side(play: Play, who: int) -> Side:
    piece = play.pieces[strip(play, who)]
    neurosis = content(play).strips[piece.component]
    return neurosis.front if piece.up else neurosis.hidden


def tier_at(shown: Side, terror_: int) -> Tier:
    return [each for each in shown.tiers if each.terror <= terror_][-1]


def tier(play: Play, who: int) -> Tier:
    return tier_at(side(play, who), terror(play, who))


def stat_at(play: Play, name: str, health_: int, terror_: int) -> int:
    mat = content(play).mat
    if name == "focus":
        return mat.focus[terror_]
    return (mat.strength if name == "strength" else mat.dexterity)[max(1, health_) - 1]


def stat(play: Play, who: int, name: str) -> int:
    return stat_at(play, name, health(play, who), terror(play, who))


@remembered
def items(play: Play, who: int, type_: str = "") -> dict[str, Item]:
    cards = {each.id: content(play).gear[each.component] for each in play.of_kind(f"items:{who}", "item") if each.up}
    return {card: item for card, item in cards.items() if type_ in ("", item.type) and item.type != "clue"}


def is_burden(item: Item) -> bool:
    return item.counts or item.type not in ("clothing", "special")


def excess(play: Play, who: int, carried: Iterable[Item] | None = None) -> int:
    """How many Items over the limit, with these or those that they carry."""
    held = list(items(play, who).values() if carried is None else carried)
    base = health(play, who) if play.option("limit") == "health" else stat(play, who, "strength")
    return sum(map(is_burden, held)) - base - sum(item.carry for item in held)


def own_moves(play: Play, who: int) -> int:
    return stat(play, who, "dexterity") if play.option("moves") == "dexterity" else health(play, who)


def allowance(play: Play, who: int) -> int:
    return foreseen(play, "moves", who, own_moves(play, who))


def did(play: Play, who: int, deed: str) -> int:
    """How often, this turn."""
    return play.words("deeds").count(f"{who}:{deed}")


def note(play: Play, who: int, deed: str) -> None:
    play.note("deeds", f"{who}:{deed}")


_CONDITIONS: dict[str, Callable[[Play, int], object]] = {
    "company": others,
    "seen": in_sight,
    "in-room": lambda play, who: hospital.is_room(play, space(play, who)),
    "in-hallway": lambda play, who: hospital.printed(content(play), space(play, who)) == "hallway",
    "basement": lambda play, who: SPACES[space(play, who)].floor == 0,
    "top-floor": lambda play, who: SPACES[space(play, who)].floor == len(FLOORS) - 1,
    "hurt": lambda play, who: health(play, who) <= HURT,
    "unhurt": lambda play, who: health(play, who) == MOST_HEALTH,
    "calm": lambda play, who: terror(play, who) <= CALM,
    "scared": lambda play, who: terror(play, who) >= SCARED,
    "armed": lambda play, who: items(play, who, "weapon"),
    "empty-handed": lambda play, who: not items(play, who),
    "laden": lambda play, who: len(items(play, who)) >= LADEN,
    "still": lambda play, who: not did(play, who, "step"),
    "ran": lambda play, who: did(play, who, "step") >= RAN,
    "passed": lambda play, who: did(play, who, "passed"),
    "failed": lambda play, who: did(play, who, "failed"),
}
_OPPOSITES = {"alone": "company", "unseen": "seen", "unarmed": "armed"}


def meets(play: Play, who: int, conditions: Iterable[str]) -> bool:
    return all(bool(_CONDITIONS[_OPPOSITES.get(name, name)](play, who)) != (name in _OPPOSITES) for name in conditions)
