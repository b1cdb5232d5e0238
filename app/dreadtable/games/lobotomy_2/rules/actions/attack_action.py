"""The Attack Action: a character's weapons and bare fists, their dice and their range, and choosing the monster."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import Bonus, Cost
from dreadtable.games.lobotomy_2.rules import characters, monsters, staging
from dreadtable.games.lobotomy_2.rules.board.range_and_sight import out_of_reach
from dreadtable.games.lobotomy_2.rules.cards import costs, modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, caused
from dreadtable.games.lobotomy_2.rules.cards.costs import Refusal
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import powers
from dreadtable.games.lobotomy_2.rules.combat.attacks import DeclareAttack
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.option_ids import AttackWith, KeyAttribute
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.rolls.before_roll import AbilitiesBeforeRoll
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack, attack_parts
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.maps.board_map import map_of, space_of
from dreadtable.table.words import bold, literal

UNARMED = "unarmed"
ACTION = Cost(ap=1)
BACK = Option("back", "Back", keys=("delete",), toggle=True)


class Weapon(NamedTuple):
    """A weapon in the loadout, or bare fists, as it would be rolled."""

    id: str
    name: str
    face: str
    parts: tuple[Part, ...]
    range: tuple[int, int]


def key_dice(play: Play, name: str, key: str, chosen: str = "") -> Part:
    """An attack rolls one green die for each point of the weapon's Key Attribute (Weapon Cards)."""
    attribute = modifiers.key_of(play, name, key, chosen)
    return Part(attribute.title(), Bonus(green=modifiers.attribute(play, name, attribute)))


def weapons(play: Play, who: int, *places: str, key: str = "") -> list[Weapon]:
    """The weapons in the loadout, each with its attack bonuses and upgrades, and the Basic Attack: bare fists, which
    roll Strength (Attack Action). With `places`, just the weapons that lie there.
    """
    name, found = characters.figure(play, who), []
    longer = sum(perk.attack.reach for _, perk in modifiers.perks(play, name, "attack") if perk.attack)
    for piece, item in characters.items(play, who, *places or ("loadout",)):
        if item.key:
            bought = modifiers.upgrades(play, name, piece.id, item, "attack", key)
            rows = [Part("Upgrade", row.attack) for row in bought if row.attack]
            parts = (key_dice(play, name, item.key, key), Part(item.name, item.attack or Bonus()), *rows)
            most = item.range[1] + sum(part.bonus.reach for part in parts) + longer
            found.append(Weapon(piece.id, item.name, piece.component, parts, (item.range[0], most)))
    return (
        found
        if places
        else [*found, Weapon(UNARMED, "Bare hands", UNARMED, (key_dice(play, name, "strength"),), (0, longer))]
    )


def fists_are_no_better(play: Play, who: int, usable: list[Weapon]) -> bool:
    """Whether every weapon to hand rolls as many dice, and nothing that the character has favours bare hands."""
    *armed, fists = (len(dice.planned(arm.parts, "attack")) for arm in usable)
    favoured = any("unarmed" in power.ability.when for power in powers(play, characters.figure(play, who), "when"))
    return min(armed, default=0) >= fists and not favoured


def attack_with(who_name: str, arm: Weapon, target: str) -> Attack:
    return Attack(Cause(arm.name, who_name, target), arm.parts, unarmed=arm.id == UNARMED)


def pool_note(play: Play, who: int, arm: Weapon, target: str = "") -> str:
    parts = attack_parts(play, attack_with(characters.figure(play, who), arm, target)) if target else arm.parts
    return rules_text.dice_note([colour for colour, _ in dice.planned(parts, "attack")])


def attack_options(
    play: Play, who: int, usable: list[Weapon], legal: bool, refusal: Refusal | None = None
) -> Iterator[Option]:
    here, foes = characters.space(play, who), [(name, space_of(play, name)) for name in monsters.on_map(play)]
    ranges = map_of(play).ranges(here)
    for arm in usable:
        for name, space in (foe for foe in foes if not legal or ranges.get(foe[1], 99) <= arm.range[1]):
            why, rule = out_of_reach(play, here, space, arm.range) or refusal or ("", "")
            if bool(why) != legal:
                drag = () if arm.id == UNARMED else (Gesture(arm.id, name),)
                label = f"Attack with {literal(arm.name)}"
                yield Option(AttackWith(arm.id, name).id, label, Gesture(name), why_not=why, rule=rule, also=drag)


def key_options(play: Play, who: int, usable: list[Weapon], key: str) -> list[Option]:
    """For a weapon whose Key Attribute is Any: each attribute that would roll a different number of dice."""
    printed = content(play).items
    if not any(printed[weapon.face].key == "any" for weapon in usable if weapon.id != UNARMED):
        return []
    name = characters.figure(play, who)
    scores = {each: modifiers.attribute(play, name, each) for each in modifiers.COMBAT_ATTRIBUTES}
    now = scores[modifiers.key_of(play, name, "any", key)]
    return [
        Option(KeyAttribute(each).id, f"Use {each.title()}", toggle=True, odds=f"{score} {{green_die}}")
        for each, score in scores.items()
        if score != now
    ]


def chosen(play: Play, who: int, option: str, key: str = "") -> tuple[Weapon, str]:
    attack = AttackWith.parse(option)
    return next(
        arm for arm in (*weapons(play, who, key=key), *weapons(play, who, "pack", key=key)) if arm.id == attack.weapon
    ), attack.monster


def attack_note(play: Play, who: int, option: str, key: str = "") -> str:
    return pool_note(play, who, *chosen(play, who, option, key)) if AttackWith.match(option) else ""


def attack_odds(play: Play, who: int, option: str, key: str = "") -> Odds | None:
    if not AttackWith.match(option):
        return None
    return shown_odds.attack(play, attack_with(characters.figure(play, who), *chosen(play, who, option, key)))


def make_attack(play: Play, who: int, option: str, cost: Cost = ACTION, counter: bool = False, key: str = "") -> Steps:
    """An Attack Action costs 1 Action Point, and attacks one monster with one weapon (Attack Action)."""
    (arm, target), name = chosen(play, who, option, key), characters.figure(play, who)
    if cost.ap:
        costs.pay(play, who, cost, arm.name)
    attack = replace(
        attack_with(name, arm, target), cause=caused(play, arm.name, name, target, arm.face), counter=counter
    )
    dice.clear_tray(play)
    verb = "strikes back at" if counter else "attacks"
    told = f"{play.role_name(who)} {verb} {monsters.called(play, target)} with {bold(arm.name)}."
    play.say(told, "card", moment=staging.aim(play, name, target))
    return [AbilitiesBeforeRoll(who, target, True, attack.unarmed, attack=attack), DeclareAttack(attack)]


class ChooseMonster(Decision, frozen=True, tag="lobotomy.aim"):
    """With the weapon picked, the character selects a monster in its Range and Line of Sight (Attack Action)."""

    who: int
    weapon: str
    key: str = ""  # the attribute chosen for a weapon that takes any

    def _arms(self, play: Play) -> list[Weapon]:
        return [arm for arm in (*weapons(play, self.who), *weapons(play, self.who, "pack")) if arm.id == self.weapon]

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who) and bool(self._arms(play))

    def ask(self, play: Play) -> Prompt:
        usable = self._arms(play)
        options = [*attack_options(play, self.who, usable, True), *key_options(play, self.who, usable, self.key), BACK]
        text = f"{bold(usable[0].name)}: *click a lit monster,* {rules_text.reach(usable[0].range)}."
        return replace(characters.asking(play, self.who, text, options), chosen=(self.weapon,))

    def forbid(self, play: Play) -> list[Option]:
        return list(attack_options(play, self.who, self._arms(play), False))

    def option_note(self, play: Play, option: str) -> str:
        return attack_note(play, self.who, option, self.key)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return attack_odds(play, self.who, option, self.key)

    def choose(self, play: Play, option: str) -> Steps:
        if key := KeyAttribute.match(option):
            return [replace(self, key=key.attribute)]
        return () if option == BACK.id else make_attack(play, self.who, option, key=self.key)


class FreeAttack(Decision, frozen=True, tag="lobotomy.free-attack"):
    """A character may make a weapon attack that a card gives, or a Counterattack on `foe`, for no Action Point
    (Counterattack).
    """

    who: int
    source: str
    foe: str = ""
    key: str = ""  # the attribute chosen for a weapon that takes any

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who)

    def ask(self, play: Play) -> Prompt:
        usable = weapons(play, self.who)
        options = list(attack_options(play, self.who, usable, True))
        if self.foe:
            faces = {AttackWith(arm.id, self.foe).id: arm.face for arm in usable}
            options = [replace(option, card=faces[option.id]) for option in options if option.id in faces]
        what = "Pick a weapon" if self.foe else "Click a lit monster"
        if options:
            options += [*key_options(play, self.who, usable, self.key), Option("decline", "Do not attack")]
        return characters.asking(play, self.who, f"{bold(self.source)}: attack for free. *{what}.*", options)

    def option_note(self, play: Play, option: str) -> str:
        return attack_note(play, self.who, option, self.key)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return attack_odds(play, self.who, option, self.key)

    def choose(self, play: Play, option: str) -> Steps:
        if key := KeyAttribute.match(option):
            return [replace(self, key=key.attribute)]
        return () if option == "decline" else make_attack(play, self.who, option, Cost(), bool(self.foe), self.key)
