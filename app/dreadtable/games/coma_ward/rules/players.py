"""The players' mats and Standees: where they are, their statistics, and what they carry."""

from collections.abc import Iterable

from dreadtable.games.coma_ward.pack.content import Item, Side, Tier, content
from dreadtable.games.coma_ward.rules import hospital, marks
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.words import literal


def figure(play: Play, who: int) -> str:
    """The player's Standee."""
    return f"patient-{play.setup.seats[who - 1].role}"


def character_token(play: Play, who: int) -> str:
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
    """Every seat, from this one. The player to the left is the next seat."""
    return [(who - 1 + step) % len(play.seats) + 1 for step in range(len(play.seats))]


@remembered
def in_order(play: Play, who: int = 0) -> list[int]:
    """The living in turn order, from this seat or else from the first player."""
    return [each for each in leftward(play, who or marks.FIRST_PLAYER.get(play) or 1) if each in living(play)]


@remembered
def on(play: Play, where: str) -> list[int]:
    """The players on a space."""
    return [who for who in in_order(play) if space(play, who) == where]


def others(play: Play, who: int) -> list[int]:
    """The other players on this one's space."""
    return [each for each in on(play, space(play, who)) if each != who]


@remembered
def slider(play: Play, who: int, track: str) -> str:
    return next(iter(play.copies(f"{track}:{who}", f"{track}-slider")), "")


def health(play: Play, who: int) -> int:
    return play.pieces[slider(play, who, "health")].value


def terror(play: Play, who: int) -> int:
    return play.pieces[slider(play, who, "terror")].value


@remembered
def neurosis_strip(play: Play, who: int) -> str:
    return next((each.id for each in play.of_kind(f"neurosis:{who}", "neurosis")), "")


@remembered
def side(play: Play, who: int) -> Side:
    """The side of the Neurosis that is showing."""
    piece = play.pieces[neurosis_strip(play, who)]
    neurosis = content(play).neurosis_strips[piece.component]
    return neurosis.front if piece.up else neurosis.hidden


def tier_at(shown: Side, terror_: int) -> Tier:
    """Higher Terror activates more advanced forms of the Neurosis ability (Your Character Statistics: Terror)."""
    return [each for each in shown.tiers if each.terror <= terror_][-1]


def tier(play: Play, who: int) -> Tier:
    return tier_at(side(play, who), terror(play, who))


def stat_at(play: Play, name: str, health_: int, terror_: int) -> int:
    """Health determines Strength and Dexterity, and Terror determines Focus (Your Character Statistics)."""
    mat = content(play).mat
    if name == "focus":
        return mat.focus[terror_]
    return (mat.strength if name == "strength" else mat.dexterity)[max(1, health_) - 1]


def stat(play: Play, who: int, name: str) -> int:
    return stat_at(play, name, health(play, who), terror(play, who))


@remembered
def items(play: Play, who: int, type_: str = "") -> dict[str, Item]:
    cards = {
        each.id: content(play).item_cards[each.component] for each in play.of_kind(f"items:{who}", "item") if each.up
    }
    return {card: item for card, item in cards.items() if type_ in ("", item.type) and item.type != "clue"}


def counts_against_limit(item: Item) -> bool:
    """Weapons, Food and Medicine count against the Carried Item Limit. Clothing does not, unless its card says so
    (Weapons; Clothing).
    """
    return item.counts or item.type not in ("clothing", "special")


def items_over_limit(play: Play, who: int, carried: Iterable[Item] | None = None) -> int:
    """How far `carried`, or what they carry now, exceeds the Carried Item Limit. The limit is the player's Health, and
    Clothing may increase it (Item Cards; Clothing).
    """
    held = list(items(play, who).values() if carried is None else carried)
    base = health(play, who) if play.option("limit") == "health" else stat(play, who, "strength")
    return sum(map(counts_against_limit, held)) - base - sum(item.carry for item in held)


def own_moves(play: Play, who: int) -> int:
    """Dexterity determines the maximum Moves per turn (Your Character Statistics: Dexterity)."""
    return stat(play, who, "dexterity") if play.option("moves") == "dexterity" else health(play, who)


def allowance(play: Play, who: int) -> int:
    return preview_adjusted(play, "moves", who, own_moves(play, who))


def did(play: Play, who: int, deed: str) -> int:
    """How often, this turn."""
    return marks.DEEDS.get(play).count(f"{who}:{deed}")


def note_deed(play: Play, who: int, deed: str) -> None:
    """Notes a deed until the turn ends, for Quirks, conditions and once-a-turn limits."""
    marks.DEEDS.add(play, f"{who}:{deed}")
