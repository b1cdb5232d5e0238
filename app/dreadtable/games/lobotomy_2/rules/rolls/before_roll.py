"""The abilities that are paid for before a roll."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.vocabulary import Ability, Bonus, Perk
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import costs, modifiers
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import Power, powers
from dreadtable.games.lobotomy_2.rules.cards.inventory import equipped
from dreadtable.games.lobotomy_2.rules.cards.modifiers import Lasting, RollContext
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.option_ids import UseBeforeRoll
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack, scaled
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import literal


def with_effects(ability: Ability, bonus: Bonus | None) -> Bonus:
    return replace(bonus or Bonus(), effects=(*(bonus.effects if bonus else ()), *ability.effects))


def prepared(ability: Ability, x: int) -> Bonus:
    """What a Weapon Attack or Defence ability adds to its roll."""
    return scaled(with_effects(ability, ability.defence if ability.type == "defence" else ability.attack), x or 1)


def amounts(play: Play, who: int, power: Power) -> range:
    """What X may be; just 0 for an ability without one."""
    held = tokens.count(play, characters.figure(play, who), "insanity")
    return range(1, max(1, held) + 1) if power.ability.x else range(1)


def _is_repeatable(power: Power) -> bool:
    """An Innate Ability may be repeated for as long as it can be paid for (Character Cards). A keyword counts only once
    a roll, so this is for those that give dice or successes.
    """
    ability, bonus = power.ability, power.ability.defence
    adds = bonus is not None and bool(bonus.blue or bonus.brown or bonus.successes)
    return adds and power.face.startswith("innate") and ability.cost.insanity > 0


class AbilitiesBeforeRoll(Decision, frozen=True, tag="lobotomy.prepare"):
    """One Weapon Attack ability, or any number of Defense abilities, may be paid for before the dice are rolled
    (Disorder Card Abilities).
    """

    who: int
    foe: str
    attacking: bool
    unarmed: bool = False
    taken: tuple[str, ...] = ()
    attack: Attack | None = None  # the one about to be rolled

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who)

    def _options(self, play: Play) -> Iterator[Option]:
        name, wanted = characters.figure(play, self.who), "weapon-attack" if self.attacking else "defence"
        for power in powers(play, name, cooling=True):
            if power.ability.type != wanted or power.id in self.taken:
                continue
            refusal = costs.unready(play, self.who, power)
            if not refusal and not modifiers.holds(play, power.ability.when, name, RollContext(self.foe, self.unarmed)):
                refusal = costs.Refusal(
                    f"That works only {rules_text.conditions(power.ability.when)}.", f"ability.{wanted}"
                )
            for x in amounts(play, self.who, power):
                label, price = f"{literal(power.source)}{f', X = {x}' if x else ''}", rules_text.price(power.ability, x)
                why, rule = refusal or ("", "")
                card, move = power.face, Gesture(power.card)
                use = UseBeforeRoll(power.card, power.number, x).id
                yield Option(use, label, move, card=card, odds=price, why_not=why, rule=rule)

    def ask(self, play: Play) -> Prompt:
        options = [option for option in self._options(play) if not option.why_not]
        foe = monsters.called(play, self.foe)
        text = (
            f"Attacking {foe}. *Add an ability*, or just roll."
            if self.attacking
            else f"{foe} attacks you. *Use a Defence ability*, or just roll."
        )
        if options or self.who in marks.UNARMOURED.get(play):
            options += [*self._armour_options(play), Option("roll", "{dice_multiple} Roll", keys=("return",))]
        return characters.asking(play, self.who, text, options)

    def _armour_options(self, play: Play) -> list[Option]:
        """A character may use their armour to defend, and so may go without (Basic and Elite Monster Attack Phase)."""
        if self.attacking or not equipped(play, self.who, "armour"):
            return []
        label = "Use your armour" if self.who in marks.UNARMOURED.get(play) else "Go without armour"
        return [Option("bare", label, toggle=True)]

    def _toggle_armour(self, play: Play) -> None:
        marks.UNARMOURED.set(play, sorted({*marks.UNARMOURED.get(play)} ^ {self.who}))

    def forbid(self, play: Play) -> list[Option]:
        return [option for option in self._options(play) if option.why_not]

    def _named(self, play: Play, option: str) -> tuple[Power | None, int]:
        use = UseBeforeRoll.match(option)
        return (costs.power_named(play, self.who, use.power), use.x) if use else (None, 0)

    def _ready(self, play: Play, power: Power, x: int) -> None:
        bonus = prepared(power.ability, x)
        perk = Perk(attack=bonus) if self.attacking else Perk(defence=bonus)
        modifiers.begin(play, Lasting(characters.figure(play, self.who), power.source, perk, "roll"))

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if self.attack is None or not self.attack.stands(play):
            return None
        power, x = self._named(play, option)
        if option == "bare":
            play = play.scratch()
            self._toggle_armour(play)
        elif power:
            play = costs.having_paid(play, self.who, power, x)
            self._ready(play, power, x)
        return shown_odds.attack(play, self.attack, "" if self.attacking else characters.figure(play, self.who))

    def facts(self, play: Play) -> Facts:
        return {"attack": msgspec.json.encode(self.attack).decode()} if self.attack else {}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "bare":
            self._toggle_armour(play)
            return [self]
        power, x = self._named(play, option)
        if power is None:
            return ()
        self._ready(play, power, x)
        taken = self.taken if _is_repeatable(power) else (*self.taken, power.id)
        again = [] if self.attacking else [replace(self, taken=taken)]
        return [*costs.activate(play, self.who, power, x), *again]
