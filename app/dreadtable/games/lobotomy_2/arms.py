"""A character's weapons and fists: their dice, their reach, and choosing a target."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import characters, costs, dice, monsters, perks, reckoning, wording
from dreadtable.games.lobotomy_2.attacks import Declare
from dreadtable.games.lobotomy_2.causes import Cause, caused
from dreadtable.games.lobotomy_2.costs import Bar
from dreadtable.games.lobotomy_2.dice import Part
from dreadtable.games.lobotomy_2.powers import powers
from dreadtable.games.lobotomy_2.sway import Prepare
from dreadtable.games.lobotomy_2.throws import Attack, attack_parts
from dreadtable.games.lobotomy_2.vocabulary import Bonus, Cost
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.maps.site import site, space_of
from dreadtable.table.words import bold, counted, literal

UNARMED = "unarmed"
ACTION = Cost(ap=1)
BACK = Option("back", "Back", keys=("delete",), toggle=True)


class Arm(NamedTuple):
    id: str
    name: str
    face: str
    parts: tuple[Part, ...]
    range: tuple[int, int]


def key_dice(play: Play, name: str, key: str) -> Part:
    attribute = perks.key_of(play, name, key)
    return Part(attribute.title(), Bonus(green=perks.attribute(play, name, attribute)))


def arms(play: Play, who: int, *places: str) -> list[Arm]:
    name, found = characters.figure(play, who), []
    longer = sum(perk.attack.reach for _, perk in perks.perks(play, name, "attack") if perk.attack)
    for piece, item in characters.items(play, who, *places or ("loadout",)):
        if item.key:
            bought = perks.upgrades(play, name, piece.id, item, "attack")
            rows = [Part("Upgrade", row.attack) for row in bought if row.attack]
            parts = (key_dice(play, name, item.key), Part(item.name, item.attack or Bonus()), *rows)
            most = item.range[1] + sum(part.bonus.reach for part in parts) + longer
            found.append(Arm(piece.id, item.name, piece.component, parts, (item.range[0], most)))
    return (
        found
        if places
        else [*found, Arm(UNARMED, "Bare hands", UNARMED, (key_dice(play, name, "strength"),), (0, longer))]
    )


def fists_are_feeble(play: Play, who: int, usable: list[Arm]) -> bool:
    """Whether every weapon to hand rolls as many dice, and nothing that the character has favours bare hands."""
    *weapons, fists = (len(dice.planned(arm.parts, "attack")) for arm in usable)
    favoured = any("unarmed" in power.ability.when for power in powers(play, characters.figure(play, who), "when"))
    return min(weapons, default=0) >= fists and not favoured


def out_of_reach(play: Play, start: str, space: str, reach: tuple[int, int], unseen: bool = False) -> Bar | None:
    plan = site(play)
    steps = plan.ranges(start).get(space, 99)
    if steps > reach[1]:
        within = f"reaches {counted(reach[1], 'space')}" if reach[1] else "works only in your own space"
        return Bar(f"Out of range: this {within}.", "keyword.range")
    if steps < reach[0] and (steps or play.option("minimum-range") == "binds"):
        return Bar(f"Too close: this needs a range of at least {reach[0]}.", "keyword.range")
    return None if unseen or plan.sees(start, space) else Bar("There is no line of sight to it.", "sight.required")


def attack_with(who_name: str, arm: Arm, target: str) -> Attack:
    return Attack(Cause(arm.name, who_name, target), arm.parts, unarmed=arm.id == UNARMED)


def pool_note(play: Play, who: int, arm: Arm, target: str = "") -> str:
    parts = attack_parts(play, attack_with(characters.figure(play, who), arm, target)) if target else arm.parts
    return wording.dice_note([colour for colour, _ in dice.planned(parts, "attack")])


def attack_options(play: Play, who: int, usable: list[Arm], legal: bool, bar: Bar | None = None) -> Iterator[Option]:
    here, foes = characters.space(play, who), [(name, space_of(play, name)) for name in monsters.on_map(play)]
    ranges = site(play).ranges(here)
    for arm in usable:
        for name, space in (foe for foe in foes if not legal or ranges.get(foe[1], 99) <= arm.range[1]):
            why, rule = out_of_reach(play, here, space, arm.range) or bar or ("", "")
            if bool(why) != legal:
                drag = () if arm.id == UNARMED else (Gesture(arm.id, name),)
                label = f"Attack with {literal(arm.name)}"
                yield Option(f"attack:{arm.id}:{name}", label, Gesture(name), why_not=why, rule=rule, also=drag)


def chosen(play: Play, who: int, option: str) -> tuple[Arm, str]:
    _, weapon, target = option.split(":")
    return next(arm for arm in (*arms(play, who), *arms(play, who, "pack")) if arm.id == weapon), target


def attack_odds(play: Play, who: int, option: str) -> str:
    return pool_note(play, who, *chosen(play, who, option)) if option.startswith("attack:") else ""


def reckon_attack(play: Play, who: int, option: str) -> Odds | None:
    if not option.startswith("attack:"):
        return None
    return reckoning.attack(play, attack_with(characters.figure(play, who), *chosen(play, who, option)))


def swing(play: Play, who: int, option: str, cost: Cost = ACTION, counter: bool = False) -> Steps:
    (arm, target), name = chosen(play, who, option), characters.figure(play, who)
    if cost.ap:
        costs.pay(play, who, cost, arm.name)
    attack = replace(
        attack_with(name, arm, target), cause=caused(play, arm.name, name, target, arm.face), counter=counter
    )
    dice.clear_tray(play)
    verb = "strikes back at" if counter else "attacks"
    play.say(f"{play.role_name(who)} {verb} {monsters.called(play, target)}: {bold(arm.name)}.", "card")
    return [Prepare(who, target, True, attack.unarmed, attack=attack), Declare(attack)]


class Aim(Decision, frozen=True, tag="lobotomy.aim"):
    who: int
    weapon: str

    def _arms(self, play: Play) -> list[Arm]:
        return [arm for arm in (*arms(play, self.who), *arms(play, self.who, "pack")) if arm.id == self.weapon]

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who) and bool(self._arms(play))

    def ask(self, play: Play) -> Prompt:
        usable = self._arms(play)
        options = [*attack_options(play, self.who, usable, True), BACK]
        text = f"{bold(usable[0].name)}, {wording.reach(usable[0].range)}. *Click a lit monster.*"
        return replace(characters.asking(play, self.who, text, options), chosen=(self.weapon,))

    def forbid(self, play: Play) -> list[Option]:
        return list(attack_options(play, self.who, self._arms(play), False))

    def option_note(self, play: Play, option: str) -> str:
        return attack_odds(play, self.who, option)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return reckon_attack(play, self.who, option)

    def choose(self, play: Play, option: str) -> Steps:
        return () if option == BACK.id else swing(play, self.who, option)


class FreeAttack(Decision, frozen=True, tag="lobotomy.free-attack"):
    """A weapon attack that a card gives, or a Counterattack on `foe`."""

    who: int
    source: str
    foe: str = ""

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who)

    def ask(self, play: Play) -> Prompt:
        usable = arms(play, self.who)
        options = list(attack_options(play, self.who, usable, True))
        if self.foe:
            faces = {arm.id: arm.face for arm in usable}
            options = [replace(o, card=faces[o.id.split(":")[1]]) for o in options if o.id.endswith(f":{self.foe}")]
        what = "Pick a weapon" if self.foe else "Click a lit monster"
        declined = [Option("decline", "Do not attack")] if options else []
        return characters.asking(play, self.who, f"{bold(self.source)}: attack for free. *{what}.*", options + declined)

    def option_note(self, play: Play, option: str) -> str:
        return attack_odds(play, self.who, option)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return reckon_attack(play, self.who, option)

    def choose(self, play: Play, option: str) -> Steps:
        return () if option == "decline" else swing(play, self.who, option, Cost(), bool(self.foe))
