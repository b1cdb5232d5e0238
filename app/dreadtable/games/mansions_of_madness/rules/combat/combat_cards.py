"""Which half of a Combat card fits an attack."""

from collections.abc import Callable

from dreadtable.games.mansions_of_madness.pack.content import CombatCard, Weapon

UNARMED = "unarmed"


def fits_weapon(weapon: Weapon | None) -> Callable[[CombatCard], bool]:
    """Cards are drawn from the Combat deck until one's top half matches the weapon type. Melee Weapon covers sharp and
    blunt, and bare hands need No Weapon (Investigator Attacks, Combat Keywords).
    """
    kinds = [weapon.kind if weapon else UNARMED]
    if weapon and weapon.kind != "ranged":
        kinds.append("melee")
    return lambda card: card.weapon in kinds


def fits_monster_attack(against: str) -> Callable[[CombatCard], bool]:
    """Whether its bottom half is the one wanted: Monster Attack, Monster vs. Hiding or Monster vs. Barrier (Monster
    Attacks).
    """
    return lambda card: card.against == against
