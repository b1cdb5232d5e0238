"""The rolls of a fight: the Attack Check, then a Dodge or a Counter-Attack."""

from itertools import combinations

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.dice import successes_in_words
from dreadtable.games.coma_ward.rules import neuroses, option_ids, players
from dreadtable.games.coma_ward.rules.checks import pools, rolling
from dreadtable.games.coma_ward.rules.checks.rolling import DEFENCE
from dreadtable.games.coma_ward.rules.combat import combat_odds, fighters
from dreadtable.games.coma_ward.rules.combat.fighters import DODGE, Fight
from dreadtable.games.coma_ward.rules.combat.results import CompareSuccesses
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.protocol.moments import Moment
from dreadtable.protocol.odds import PARTS, Odds, percent
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import listed, literal


class Wield(Decision, frozen=True, tag="coma.wield"):
    """An Attack Check rolls Strength plus the Attack bonus of the Weapons that the player chooses to wield (Attacking
    or Stealing Items). With `countering` it is the Defender's (Counter-Attack Check).
    """

    automatic = True
    fight: Fight
    countering: bool = False

    @property
    def who(self) -> int:
        return self.fight.defender if self.countering else self.fight.attacker

    def applies(self, play: Play) -> bool:
        return fighters.is_on(play, self.fight)

    def _option(self, play: Play, name: str) -> Option:
        extra, damage = fighters.grip(play, self.who, name)
        label = listed([literal(play.component(card).face.title) for card in option_ids.weapons_in(name)])
        return Option(
            name, label or "Unarmed", odds=f"{pools.pool(play, self.who, 'strength', extra)} dice, {damage} damage"
        )

    def ask(self, play: Play) -> Prompt:
        """Unless they have asked to pick, a player with one plainly strongest choice wields it with no question."""
        if not self.who:
            return Prompt(1, "", ())
        names = list(fighters.best_grips(play, self.who))
        picks = self.fight.defender_picks if self.countering else self.fight.attacker_picks
        if picks or len(names) > 1:
            every = fighters.grips(play, self.who)
            names += sorted((name for name in every if name not in names), key=every.__getitem__, reverse=True)
        return Prompt(self.who, "*What do you wield?*", tuple(self._option(play, name) for name in names))

    def forbid(self, play: Play) -> list[Option]:
        weapons = players.items(play, self.who, "weapon")
        why = "Two hands hold one Two-Handed Weapon, or two One-Handed."
        sets = (each for n in (2, 3) for each in combinations(weapons, n) if sum(weapons[c].hands for c in each) > 2)
        return [
            replace(self._option(play, option_ids.weapons_id(each)), why_not=why, rule="combat.hands") for each in sets
        ]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds:
        if self.countering:
            return combat_odds.of_defence(play, self.fight, "counter", True, fighters.grip(play, self.who, option))
        return combat_odds.of_attack(play, self.fight, fighters.grip(play, self.who, option))

    def facts(self, play: Play) -> Facts:
        return self.fight.facts()

    def _rolled(self, damage: int) -> Steps:
        fight = replace(self.fight, damage=damage)
        return [RollDefence(fight) if fight.response or not fight.defender else ChooseDefence(fight)]

    def choose(self, play: Play, option: str) -> Steps:
        extra, damage = fighters.grip(play, self.who, option)
        play.reached.update(play.pieces[card].component for card in option_ids.weapons_in(option))
        setting = fighters.staged_fight(play, self.fight, "throw")
        if not self.countering:
            rolling.roll(play, self.who, "strength", "Attack", extra, setting=setting)
            return self._rolled(damage)
        rolling.roll(play, self.who, "strength", "Counter-Attack", extra, DEFENCE, setting)
        return [CompareSuccesses(self.fight, damage)]

    def run(self, play: Play) -> Steps:
        """An Enemy has nothing to choose, and rolls the dice that its envelope gives it."""
        count, name = adjusted(play, "dice", 0, envelope.number(play, "dice")), stock.called(play, self.fight.figure)
        rolling.throw(play, count, name, setting=fighters.staged_fight(play, self.fight, "throw"))
        return self._rolled(envelope.number(play, "damage"))


class ChooseDefence(Decision, frozen=True, tag="coma.respond"):
    """The Defender chooses a Dodge or a Counter-Attack (Attacking or Stealing Items)."""

    fight: Fight

    def applies(self, play: Play) -> bool:
        return fighters.is_on(play, self.fight)

    def ask(self, play: Play) -> Prompt:
        who, seen = self.fight.defender, play.option("defence") == "seen"
        sizes = {
            "dodge": pools.pool(play, who, "dexterity", DODGE),
            "counter": pools.pool(play, who, "strength", fighters.best_dice(play, who)),
        }

        def option(name: str, label: str, about: str) -> Option:
            note = f"{sizes[name]} dice"
            if seen and rolling.successes(play) > 0:
                note += f"{PARTS}{percent(pools.chance(sizes[name], rolling.successes(play)))} to hold"
            return Option(name, label, odds=note, about=about)

        text = f"The attack has *{successes_in_words(rolling.successes(play))}*. " if seen else ""
        options = [
            option("dodge", "Dodge", "Win to step away."),
            option("counter", "Counter-Attack", "Win to hurt them."),
        ]
        if players.items(play, who, "weapon"):
            about = "Counter-Attack with fewer Weapons, or with none."
            options.append(Option("weapons", "Pick Weapons", odds="Counter-Attack", about=about))
        if players.side(play, who).stat != "focus":
            options += (replace(each, button=True) for each in neuroses.adrenaline_options(play, who))
        return Prompt(who, f"{text}*How do you defend?* A tie harms nobody.", tuple(options))

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option not in ("dodge", "counter"):
            return None
        return combat_odds.of_defence(play, self.fight, option, play.option("defence") == "seen")

    def facts(self, play: Play) -> Facts:
        return self.fight.facts()

    def staged(self, play: Play) -> Moment | None:
        setting = fighters.staged_fight(play, self.fight, "throw")
        return setting and rolling.on_stage(play, setting) if play.option("defence") == "seen" else None

    def choose(self, play: Play, option: str) -> Steps:
        if option == "adrenaline":
            neuroses.toggle_adrenaline(play, self.fight.defender)
            return [self]
        picks = option == "weapons"
        fight = replace(self.fight, response="counter" if picks else option, defender_picks=picks)
        return [RollDefence(fight) if play.option("defence") == "seen" else Wield(fight)]


class RollDefence(Step, frozen=True, tag="coma.defend"):
    """The Defender rolls: Dexterity plus two dice to Dodge (Dodge Check), or an Attack Check (Counter-Attack Check)."""

    fight: Fight

    def applies(self, play: Play) -> bool:
        return fighters.is_on(play, self.fight)

    def run(self, play: Play) -> Steps:
        if self.fight.response == "counter":
            return [Wield(self.fight, True)]
        if self.fight.response:
            setting = fighters.staged_fight(play, self.fight, "throw")
            rolling.roll(play, self.fight.defender, "dexterity", "Dodge", DODGE, DEFENCE, setting)
        return [CompareSuccesses(self.fight)]
