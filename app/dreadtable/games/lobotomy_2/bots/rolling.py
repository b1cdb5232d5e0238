"""Abilities before a roll, and re-rolls, symbols and meds after it."""

from collections.abc import Iterable

from msgspec.structs import replace

from dreadtable.gamekit.choosing import Toggle
from dreadtable.gamekit.odds import Spread, at_least
from dreadtable.games.lobotomy_2.bots import fighting, gear, jobs
from dreadtable.games.lobotomy_2.bots.ability_worth import MED, Judge, price_of
from dreadtable.games.lobotomy_2.bots.measures import likely_loss, time_left
from dreadtable.games.lobotomy_2.bots.planning import SUCCESSES_AN_ACTION, Planner
from dreadtable.games.lobotomy_2.pack.content import WARES, Locker, content
from dreadtable.games.lobotomy_2.pack.vocabulary import Bonus
from dreadtable.games.lobotomy_2.rules import characters, monsters
from dreadtable.games.lobotomy_2.rules.cards import costs, modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.odds import dice_odds, roll_odds
from dreadtable.games.lobotomy_2.rules.odds.roll_odds import AS_IT_IS, Change
from dreadtable.games.lobotomy_2.rules.option_ids import SpendSymbol, TakeMed, UseBeforeRoll
from dreadtable.games.lobotomy_2.rules.rolls import dice, dice_pools
from dreadtable.games.lobotomy_2.rules.rolls.after_roll import foresee
from dreadtable.games.lobotomy_2.rules.rolls.before_roll import prepared
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part, Pool
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack
from dreadtable.referee.bots import Choice, Facts
from dreadtable.referee.play import Play
from dreadtable.table.words import bold

REPLIES = {"deflect": 0.4, "counterattack": 1.0}


def prepare(planner: Planner, attack: Attack, uses: Iterable[UseBeforeRoll]) -> Choice:
    play, name, attacking = planner.play, planner.name, attack.cause.actor == planner.name
    foe = attack.cause.target if attacking else attack.cause.actor

    def worth(part: Part) -> float:
        if attacking:
            return fighting.blow(play, replace(attack, parts=(*attack.parts, part))).worth(planner.stakes())
        offence, defence = dice_pools.pools_of(play, attack, [name])
        guarded = replace(defence, parts=(*defence.parts, part))
        answered = attack.personal and any(
            foe in planner.in_reach(planner.here, weapon.range) for weapon in planner.weapons
        )
        gained = [keyword for keyword in part.bonus.keywords if keyword not in dice.standing_keywords(defence.parts)]
        replies = sum(REPLIES.get(keyword, 0) for keyword in gained) if answered else 0
        return replies - likely_loss(play, name, roll_odds.wounds(play, [offence, guarded], name))

    lasting = 0.6  # What follows an attack is lost if its only target falls.
    if attacking and {deed.foe for deed in planner.attacks(planner.here, planner.here)} <= {foe}:
        lasting *= 1 - fighting.blow(play, attack).dents[0].kill
    plain, best = worth(Part("", Bonus())), (0.0, "roll", "")
    for use in uses:
        if power := costs.power_named(play, planner.who, use.power):
            bonus = prepared(power.ability, use.x)
            after = lasting * Judge(planner).effects(bonus.effects, Cause(power.source, name, foe))
            gain = worth(Part(power.source, bonus)) - plain + after - price_of(play, planner.who, power, use.x)
            best = max(best, (gain, use.id, power.source))
    if best[1] == "roll":
        return Choice("roll", "No ability would add enough to this roll to be worth its price.")
    against = f"against {monsters.called(play, foe)}" if foe in play.pieces else "against this"
    return Choice(
        best[1], f"{bold(best[2])} is worth its price {against}{'' if attacking else ', to spare you wounds'}."
    )


def ware_worth(play: Play, who: int, ware: str) -> float:
    if ware == "med":
        return MED
    armed = sum(bool(item.key) for _, item in characters.items(play, who)) - 1
    fresh = 1.2 / (1 + 0.6 * max(0, armed)) if ware == "weapon" else 0.9
    return fresh * (0.7 + 1.5 * time_left(play)) * (1 if gear.has_room(play, who, "items") else 0.3)


def basket(play: Play, who: int, prices: dict[str, int], successes: int) -> tuple[float, tuple[str, ...]]:
    """The best that so many successes buy."""
    baskets: list[tuple[str, ...]] = [()]
    for ware in prices:
        baskets += [(*each, ware) for each in baskets]
    afforded = (each for each in baskets if sum(map(prices.__getitem__, each)) <= successes)
    return max((sum(ware_worth(play, who, ware) for ware in each), each) for each in afforded)


def prices_of(locker: Locker) -> dict[str, int]:
    return {ware: price for ware in WARES if (price := getattr(locker, ware))}


class RollModifier:
    def __init__(self, planner: Planner, facts: Facts, options: list[str]) -> None:
        self.planner, self.play, self.facts, self.options = planner, planner.play, facts, options
        self.roll = str(facts["roll"])
        self.own: list[Pool] = [p for p in dice.pools(self.play) if p.owner == planner.name and p.roll == self.roll]

    def _test_worth(self, spread: Spread) -> float:
        play, needs, short = self.play, self.own[0].needs, int(str(self.facts["short"]))
        locker = play.pieces.get(str(self.facts["locker"]))
        if locker and locker.component in content(play).locker_faces:
            prices = prices_of(content(play).locker_faces[locker.component])
            return sum(p * basket(play, self.planner.who, prices, n)[0] for n, p in enumerate(spread) if p)
        keen = max((jobs.drive(play, card) for card, _ in jobs.aims(play)), default=1)
        if needs:
            return keen * at_least(spread, needs)
        scored = sum(chance * min(n, short or 3) for n, chance in enumerate(spread))
        return keen * (scored / SUCCESSES_AN_ACTION + (at_least(spread, short) if short else 0))

    def worth(self, change: Change) -> float:
        play = self.play
        if self.roll == "test":
            return self._test_worth(dice_odds.successes(roll_odds.in_tray(play, self.own[0], change)))
        total, stuns = 0.0, any("stun" in part.bonus.keywords for part in (*self.own[0].parts, *change.parts))
        for name in (name for pool in self.own for name in pool.figures if monsters.is_present(play, name)):
            spread = roll_odds.wounds_after(play, self.own, change, name)
            if characters.number_of(play, name):
                total -= likely_loss(play, name, spread)
            else:
                total += fighting.Blow((fighting.dent(play, name, spread, stuns),)).worth(self.planner.stakes())
        return total

    def _misses(self) -> set[str]:
        """The strong dice first, as the odds suppose."""
        play, charged = self.play, roll_odds.in_tray(self.play, self.own[0]).charged
        rolled = (die for pool in self.own for die in dice.dice_of(play, pool))
        duds = [die for die in rolled if dice_odds.is_dud(dice.showing(play, die), self.roll, charged)]
        duds.sort(key=lambda die: die.component[4:] not in roll_odds.STRONG)
        return {die.id for die in duds[: int(str(self.facts["rerolls"]))]}

    def _spending(self, now: float) -> tuple[float, Choice]:
        play, who, best = self.play, self.planner.who, (0.0, Choice("accept", self._why_accept()))
        for option in (option for option in self.options if TakeMed.match(option) or SpendSymbol.match(option)):
            change = foresee(play, who, option)
            if change is None:
                continue
            spend = SpendSymbol.match(option)
            power = costs.power_named(play, who, spend.power) if spend else None
            if power:
                after = Judge(self.planner).effects(power.ability.effects, Cause(power.source, self.planner.name))
                price, why = price_of(play, who, power) - 0.6 * after, f"{bold(power.source)} makes that symbol count."
            else:
                hoard = len(characters.pouch(play, who, "med"))
                price = MED * (0.35 + 0.65 * time_left(play)) / (0.8 + 0.2 * hoard) - jobs.deed_worth(play, "med")
                aim = {
                    "attack": "bring it down",
                    "defence": "spare you wounds that matter",
                    "test": "make the difference",
                }
                why = f"One more die may well {aim[self.roll]}."
            gain = self.worth(change) - now - price
            best = (gain, Choice(option, why)) if gain > best[0] else best
        return best

    def _why_accept(self) -> str:
        if self.roll == "defence" and modifiers.remaining(self.play, self.planner.name) > 4:
            return "You can bear this, so keep what you have for a worse blow."
        return "Nothing that you could spend would change enough."

    def choose(self, picked: set[str]) -> Choice:
        now = self.worth(AS_IT_IS)
        gain, spending = self._spending(now)
        if not Toggle.among(self.options):
            return spending
        misses = self._misses()
        hoped = self.worth(Change(again=frozenset(misses))) - now if misses else 0
        if hoped < 1e-6 or (not picked and SpendSymbol.match(spending.option) and gain > hoped):
            return spending
        for die in (*sorted(picked - misses), *sorted(misses - picked)):
            return Choice(
                Toggle(die).id, "That die is worth keeping." if die in picked else "That die gave you nothing."
            )
        return Choice("reroll", "Those dice can only do better.")
