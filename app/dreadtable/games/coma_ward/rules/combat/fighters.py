"""What each side brings to a fight: Weapons, Clothing and Health."""

from itertools import combinations

from msgspec import Struct

from dreadtable.games.coma_ward.rules import hospital, option_ids, players
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered

DODGE = 2  # the dice that a Dodge Check adds to Dexterity
UNARMED = 1  # the Damage Rating of an Unarmed Attack
Grip = tuple[int, int]  # dice, and a Damage Rating


class Fight(Struct, frozen=True, omit_defaults=True):
    """One side may be a `figure` that is no player, and then its seat is 0."""

    attacker: int
    defender: int
    figure: str = ""
    aim: str = "attack"  # or `steal`, or a Medicine card
    damage: int = 0  # the attacker's rating, once they have rolled
    response: str = ""

    def facts(self) -> Facts:
        return {name: getattr(self, name) for name in self.__struct_fields__}


def grip(play: Play, who: int, option: str) -> Grip:
    """An Attack without a Weapon is an Unarmed Attack, with a Damage Rating of 1 (Weapons).

    We rule that two Weapons add their Damage Ratings.
    """
    wielded = option_ids.weapons_in(option)
    weapons = [item for card, item in players.items(play, who, "weapon").items() if card in wielded]
    return sum(item.dice for item in weapons), sum(item.damage for item in weapons) if weapons else UNARMED


@remembered
def grips(play: Play, who: int) -> dict[str, Grip]:
    """A player wields one Two-Handed Weapon, or up to two One-Handed Weapons (Weapons)."""
    weapons = players.items(play, who, "weapon")
    sets = (each for n in (1, 2) for each in combinations(weapons, n) if sum(weapons[card].hands for card in each) <= 2)
    found = {
        (sum(weapons[card].dice for card in each), sum(weapons[card].damage for card in each)): option_ids.weapons_id(
            each
        )
        for each in sets
    } or {(0, UNARMED): "unarmed"}
    return {name: a for a, name in found.items() if not any(b != a and b[0] >= a[0] and b[1] >= a[1] for b in found)}


def best_dice(play: Play, who: int) -> int:
    return max(grips(play, who).values())[0]


def full_health(play: Play, figure: str) -> int:
    """A figure without any cannot be hurt."""
    return envelope.number(play, "health" if play.component(figure).kind == "enemy" else "ally_health")


def damage_taken(play: Play, who: int, rating: int, margin: int) -> int:
    """Clothing can reduce the damage from an Attack (Clothing), though we rule never to less than 1.

    Seat 0 is an Enemy or an Ally. By a house rule, the damage is the Differential and not the Damage Rating.
    """
    damage = rating if play.option("damage") == "rating" else margin
    armour = sum(item.armour for item in players.items(play, who, "clothing").values()) if who else 0
    return max(min(1, damage), damage - armour)


def is_on(play: Play, fight: Fight) -> bool:
    """Whether both sides are still there to fight."""
    seats = (who for who in (fight.attacker, fight.defender) if who)
    figure_there = not fight.figure or bool(hospital.space_of(play, fight.figure))
    return figure_there and all(who in players.living(play) for who in seats)
