"""An attack or a test before it is rolled: whom it catches, and the pools that will be thrown."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.vocabulary import COLOURS, Bonus
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters
from dreadtable.games.lobotomy_2.rules.cards import inventory, modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.cards.modifiers import RollContext
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part, Pool
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps.board_map import space_of

EARLY = ("fire", "frost")  # these land before the roll


class Attack(Struct, frozen=True, omit_defaults=True):
    cause: Cause  # its actor attacks its target
    parts: tuple[Part, ...]
    personal: bool = True  # a mine or a falling beam has none of its owner's bonuses, and cannot be answered
    unarmed: bool = False
    counter: bool = False
    gang: bool = False

    def stands(self, play: Play) -> bool:
        return not self.personal or monsters.is_present(play, self.cause.actor)


def attack_parts(play: Play, attack: Attack) -> tuple[Part, ...]:
    """All of a weapon's and its holder's bonuses add up (Attack Action). Fire and Frost land before the attack, so a
    bonus against a burning or frosted foe counts for the attack that brings them (Special Effects and Keywords).
    """
    if not attack.personal:
        return attack.parts
    target = attack.cause.target

    def with_bonuses(brings: tuple[str, ...]) -> tuple[Part, ...]:
        added = modifiers.perks(play, attack.cause.actor, "attack", RollContext(target, attack.unarmed, brings=brings))
        return (*attack.parts, *(Part(source, perk.attack) for source, perk in added if perk.attack))

    parts = with_bonuses(())
    early = [what for what in EARLY if any(what in part.bonus.keywords for part in parts)]
    if not early or play.option("conditions") != "always" or target not in play.pieces:
        return parts
    return with_bonuses(tuple(what for what in early if not modifiers.is_immune(play, target, what)))


@remembered
def defence_parts(play: Play, name: str, foe: str) -> tuple[Part, ...]:
    """A monster defends with the dice on its card, and a character with the armour in their loadout and any other
    bonuses (Basic and Elite Monster Attack Phase).
    """
    who = characters.number_of(play, name)
    worn = [monsters.title(play, card) for card in inventory.equipped(play, who, "armour")] if who else []
    own = [] if who else [Part(monsters.title(play, name), monsters.form(play, name).defence, True)]
    added = modifiers.perks(play, name, "defence", RollContext(foe))
    if who in marks.UNARMOURED.get(play):
        added = [(source, perk) for source, perk in added if source not in worn]
    return (*own, *(Part(source, perk.defence, source in worn) for source, perk in added if perk.defence))


def caught_by(play: Play, attack: Attack) -> list[str]:
    """An Area of Effect (AoE) attack hits every enemy in the target's space, and a character's hits the other
    characters there too (Area of Effect).
    """
    actor, target = attack.cause.actor, attack.cause.target
    if "aoe" not in dice.standing_keywords(attack_parts(play, attack)):
        return [target]
    where = space_of(play, target)
    others = [characters.figure(play, who) for who in characters.living_in(play, where)]
    if characters.number_of(play, actor) or not characters.number_of(play, target):
        others += monsters.monsters_in(play, where)
    caught = (name for name in others if name not in (actor, target) and not modifiers.is_immune(play, name, "aoe"))
    return [target, *caught]


def pools_of(play: Play, attack: Attack, targets: Sequence[str]) -> list[Pool]:
    """One attack roll for those who turn red dice to green, and one for the rest. Each character and each type of
    monster makes its own defence roll, but none against an Ethereal attack (Area of Effect).
    """
    actor, parts = attack.cause.actor, attack_parts(play, attack)
    label = monsters.title(play, actor) if attack.personal else attack.cause.source
    red = any(colour == "red" for colour, _ in dice.planned(parts, "attack"))
    soft = [name for name in targets if red and any(modifiers.perks(play, name, "softens"))]
    gang = marks.ATTACKED.get(play) if attack.gang else ()
    rows = {"dice:attack": [name for name in targets if name not in soft], "dice:softened": soft}
    pools = [Pool("attack", actor, row, parts, tuple(names), label, gang=gang) for row, names in rows.items() if names]
    kinds: dict[str, list[str]] = {}
    for name in targets:
        kinds.setdefault(play.pieces[name].component, []).append(name)
    for alike in kinds.values():
        own = defence_parts(play, alike[0], actor if attack.personal else "")
        if "ethereal" in dice.standing_keywords(parts) and not modifiers.is_immune(play, alike[0], "ethereal"):
            own = tuple(Part(p.source, Bonus(keywords=p.bonus.keywords, effects=p.bonus.effects)) for p in own)
        pools.append(Pool("defence", alike[0], "dice:defence", own, tuple(alike), monsters.title(play, alike[0])))
    return pools


def scaled(bonus: Bonus | None, x: int) -> Bonus:
    fields = (*COLOURS, "successes", "rerolls")
    effects = tuple(replace(effect, amount=effect.amount * x) for effect in bonus.effects) if bonus else ()
    return replace(bonus, effects=effects, **{name: getattr(bonus, name) * x for name in fields}) if bonus else Bonus()


def test_parts(play: Play, name: str, attribute: str, searching: bool = False) -> tuple[Part, ...]:
    """A test rolls a blue die for each point of the attribute (Dice, Rolls and Tests)."""
    fields = ("test", "search") if searching else ("test",)
    added = (
        Part(source, getattr(perk, field)) for field in fields for source, perk in modifiers.perks(play, name, field)
    )
    return (Part(attribute.title(), Bonus(blue=modifiers.attribute(play, name, attribute))), *added)
