"""What each side brings to a fight: Weapons, Clothing and Health."""

from itertools import combinations

from msgspec import Struct

from dreadtable.gamekit.staging import staged
from dreadtable.games.coma_ward.rules import hospital, option_ids, players, staging
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.protocol.moments import Figure, Kind, Moment
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.words import literal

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
    attacker_picks: bool = False  # they have asked to pick their Weapons, even if one choice is plainly strongest
    defender_picks: bool = False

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
    """A player may wield one Two-Handed Weapon, up to two One-Handed Weapons, or none (Weapons). By option id."""
    weapons = players.items(play, who, "weapon")
    sets = (each for count in (0, 1, 2) for each in combinations(weapons, count))
    options = (option_ids.weapons_id(each) for each in sets if sum(weapons[card].hands for card in each) <= 2)
    return {option: grip(play, who, option) for option in options}


@remembered
def best_grips(play: Play, who: int) -> dict[str, Grip]:
    """Those that no other equals in both dice and damage, and beats in one. Of two that are alike, only one."""
    distinct = {each: option for option, each in grips(play, who).items()}
    return {
        option: (dice, damage)
        for (dice, damage), option in distinct.items()
        if not any(other != (dice, damage) and other[0] >= dice and other[1] >= damage for other in distinct)
    }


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


def staged_figure(play: Play, piece: str) -> Figure:
    most = full_health(play, piece)
    return staging.other(play, piece, most - envelope.tokens(play, piece), most)


@staged
def staged_fight(play: Play, fight: Fight, kind: Kind) -> Moment:
    attacker, defender = (
        staging.patient(play, who) if who else staged_figure(play, fight.figure)
        for who in (fight.attacker, fight.defender)
    )
    title = f"{attacker.name} {'tries to Steal from' if fight.aim == 'steal' else 'attacks'} {defender.name}"
    needed = (
        "Most successes wins"
        if fight.defender
        else f"Successes must beat its Defence of *{envelope.number(play, 'defence')}*"
    )
    return Moment(kind, literal(title), (attacker, defender), needed=needed)
