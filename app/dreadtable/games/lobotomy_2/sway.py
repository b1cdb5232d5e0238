"""What a character may do about a roll: abilities before it, and re-rolls, symbols and meds after."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import blows, characters, costs, dice, monsters, perks, reckoning, tokens, wording
from dreadtable.games.lobotomy_2.dice import Part, Pool
from dreadtable.games.lobotomy_2.forecasts import Change
from dreadtable.games.lobotomy_2.moments import happens
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.perks import Clash, Lasting
from dreadtable.games.lobotomy_2.powers import Power, powers
from dreadtable.games.lobotomy_2.throws import Attack, scaled
from dreadtable.games.lobotomy_2.vocabulary import COLOURS_FOR, Ability, Bonus, Perk, Roll
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import counted, literal


def with_effects(ability: Ability, bonus: Bonus | None) -> Bonus:
    return replace(bonus or Bonus(), effects=(*(bonus.effects if bonus else ()), *ability.effects))


def prepared(ability: Ability, x: int) -> Bonus:
    """What a Weapon Attack or Defence ability adds to its roll."""
    return scaled(with_effects(ability, ability.defence if ability.type == "defence" else ability.attack), x or 1)


def amounts(play: Play, who: int, power: Power) -> range:
    """What X may be; just 0 for an ability without one."""
    held = tokens.count(play, characters.figure(play, who), "insanity")
    return range(1, max(1, held) + 1) if power.ability.x else range(1)


class Prepare(Decision, frozen=True, tag="lobotomy.prepare"):
    """One Weapon Attack ability, or any number of Defence abilities, paid for before the dice are rolled."""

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
            bar = costs.unready(play, self.who, power)
            if not bar and not perks.holds(play, power.ability.when, name, Clash(self.foe, self.unarmed)):
                bar = costs.Bar(f"That works only {wording.conditions(power.ability.when)}.", f"ability.{wanted}")
            for x in amounts(play, self.who, power):
                label, price = f"{literal(power.source)}{f', X = {x}' if x else ''}", wording.price(power.ability, x)
                why, rule = bar or ("", "")
                card, move = power.face, Gesture(power.card)
                yield Option(f"use:{power.id}:{x}", label, move, card=card, odds=price, why_not=why, rule=rule)

    def ask(self, play: Play) -> Prompt:
        options = [option for option in self._options(play) if not option.why_not]
        foe = monsters.called(play, self.foe)
        text = (
            f"Attacking {foe}. *Add an ability*, or just roll."
            if self.attacking
            else f"{foe} attacks you. *Use a Defence ability*, or just roll."
        )
        roll = [Option("roll", "{dice_multiple} Roll", keys=("return",))] if options else []
        return characters.asking(play, self.who, text, [*options, *roll])

    def forbid(self, play: Play) -> list[Option]:
        return [option for option in self._options(play) if option.why_not]

    def _named(self, play: Play, option: str) -> tuple[Power | None, int]:
        name, _, x = option.removeprefix("use:").rpartition(":")
        return (costs.power_named(play, self.who, name), int(x)) if name else (None, 0)

    def _ready(self, play: Play, power: Power, x: int) -> None:
        bonus = prepared(power.ability, x)
        perk = Perk(attack=bonus) if self.attacking else Perk(defence=bonus)
        perks.begin(play, Lasting(characters.figure(play, self.who), power.source, perk, "roll"))

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if self.attack is None or not self.attack.stands(play):
            return None
        power, x = self._named(play, option)
        if power:
            play = costs.having_paid(play, self.who, power, x)
            self._ready(play, power, x)
        return reckoning.attack(play, self.attack, "" if self.attacking else characters.figure(play, self.who))

    def facts(self, play: Play) -> Facts:
        return {"attack": msgspec.json.encode(self.attack).decode()} if self.attack else {}

    def choose(self, play: Play, option: str) -> Steps:
        power, x = self._named(play, option)
        if power is None:
            return ()
        self._ready(play, power, x)
        again = [] if self.attacking else [replace(self, taken=(*self.taken, power.id))]
        return [*costs.activate(play, self.who, power, x), *again]


def foresee(play: Play, who: int, option: str, picked: Sequence[str] = ()) -> Change | None:
    """What one of the options below would do to the roll."""
    kind, _, what = option.partition(":")
    if kind == "med":
        return Change(med=what)
    if kind == "spend":
        name, _, die = what.rpartition(":")
        power = costs.power_named(play, who, name)
        if power is None:
            return None
        part = Part(power.source, with_effects(power.ability, getattr(power.ability, power.ability.roll)))
        return Change(spent=(die, dice.SYMBOLS[power.ability.symbol]), parts=(part,))
    again = set(picked) ^ {what} if kind == "toggle" else set(picked)
    return Change(again=frozenset(again)) if again and kind != "accept" else None


class Sway(Decision, frozen=True, tag="lobotomy.sway"):
    """Not asked when more successes would change nothing, unless the players want it after every roll."""

    who: int
    roll: Roll
    locker: str = ""  # that is being searched
    short: int = 0  # the successes that would finish the goal being worked at

    def _pools(self, play: Play) -> list[Pool]:
        name = characters.figure(play, self.who)
        return [pool for pool in dice.pools(play) if pool.owner == name and pool.roll == self.roll]

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who) and bool(self._pools(play))

    def _stake(self, play: Play) -> tuple[str, bool]:
        """How the roll stands, and whether it could be better."""
        name, pool = characters.figure(play, self.who), self._pools(play)[0]
        if self.roll == "test":
            got = dice.successes(play, pool)
            of = f" of the {pool.needs} needed" if pool.needs else ""
            return f"*{counted(got, 'success', 'successes')}*{of}.", not pool.needs or got < pool.needs
        struck = [blow for _, _, blow in blows.blows(play)]
        if self.roll == "defence":
            wounds = sum(blow.wounds for blow in struck if blow.target == name)
            rolled = not any("ethereal" in blow.keywords for blow in struck if blow.target == name)
            fatal = ": *that kills you*" if wounds >= perks.remaining(play, name) else ""
            return f"You would take *{counted(wounds, 'wound')}*{fatal}.", rolled and wounds > 0
        foes = [blow for blow in struck if not characters.number_of(play, blow.target) and not blow.dodged]
        spared = [blow for blow in foes if blow.wounds < perks.remaining(play, blow.target)]
        if not spared:
            return "That is enough." if foes else "It is dodged.", False
        blow, left = spared[0], perks.remaining(play, spared[0].target)
        return f"{monsters.called(play, blow.target)} would take *{blow.wounds}* of its {left} Health.", True

    def _rerolls(self, play: Play) -> int:
        if f"{self.who}" in play.words("swayed"):
            return 0
        pool = self._pools(play)[0]
        stunned = self.roll == "attack" and any(tokens.count(play, foe, "stun") for foe in self._monsters(play))
        return dice.MOST_DICE if stunned else sum(part.bonus.rerolls for part in pool.parts)

    def _monsters(self, play: Play) -> list[str]:
        return [foe for pool in self._pools(play) for foe in pool.figures if monsters.is_monster(play, foe)]

    def _dice(self, play: Play) -> list[str]:
        return [die.id for pool in self._pools(play) for die in dice.dice_of(play, pool)]

    def _picked(self, play: Play) -> list[str]:
        return [die for die in self._dice(play) if dice.PICKED in play.pieces[die].tags]

    def _meds(self, play: Play) -> dict[str, str]:
        return {med.component[4:]: med.id for med in characters.pouch(play, self.who, "med")}

    def _med(self, colour: str, med: str, why_not: str = "") -> Option:
        label, rule = f"Take a {colour} med", "meds.colours" * bool(why_not)
        row = "dice:attack" if self.roll == "attack" else "dice:defence"
        drag = (Gesture(med, row),)
        return Option(
            f"med:{colour}", label, Gesture(med), odds=f"+1 {colour} die", why_not=why_not, rule=rule, also=drag
        )

    def _spendings(self, play: Play) -> Iterator[Option]:
        name, pool = characters.figure(play, self.who), self._pools(play)[0]
        clash = Clash(next((p.owner for p in dice.pools(play) if p.roll != self.roll), ""))
        for power in powers(play, name):
            ability = power.ability
            fits = (
                ability.type == "symbol" and ability.roll == pool.roll and perks.holds(play, ability.when, name, clash)
            )
            if fits and not costs.unready(play, self.who, power):
                gives = wording.bonus_text(content(play), with_effects(ability, getattr(ability, pool.roll)), pool.roll)
                for die in self._dice(play):
                    if dice.SYMBOLS[ability.symbol] in dice.showing(play, play.pieces[die]):
                        label = f"Spend its {ability.symbol} on {literal(power.source)}"
                        yield Option(f"spend:{power.id}:{die}", label, Gesture(die), odds=gives)

    def ask(self, play: Play) -> Prompt:
        meds = {colour: med for colour, med in self._meds(play).items() if colour in COLOURS_FOR[self.roll]}
        most, picked, spendings = self._rerolls(play), self._picked(play), list(self._spendings(play))
        stake, open_ = self._stake(play) if meds or most or spendings else ("", False)
        open_ |= play.option("meds") == "always"
        uses = dict.fromkeys(option.label[0].lower() + option.label[1:] for option in spendings)
        options, hints = [] if picked else spendings, [f"click a lit die to {each}" for each in uses]
        if most and (open_ or picked):
            free = [die for die in self._dice(play) if die in picked or len(picked) < most]
            options += [
                Option(f"toggle:{die}", "Keep" if die in picked else "Pick to re-roll", Gesture(die), toggle=True)
                for die in free
            ]
            options += [Option("reroll", f"Re-roll {counted(len(picked), 'die', 'dice')}")] * bool(picked)
            some = "any dice" if most == dice.MOST_DICE else "a die" if most == 1 else f"up to {most} dice"
            hints.insert(0, f"click {some} to re-roll")
        if meds and open_ and not picked:
            options += [self._med(colour, med) for colour, med in meds.items()]
            hints.append("click a med for another die")
        if options:
            options.append(Option("accept", "Accept the roll", keys=("return",)))
        text = f"{stake} *{wording.capital(', or '.join(hints))}.*"
        row = self._pools(play)[0].row
        held = (med for med in characters.pouch(play, self.who, "med") if med.id in meds.values() and open_)
        prompt = characters.asking(play, self.who, text, options)
        return replace(prompt, chosen=tuple(picked), lent=tuple((med.id, row) for med in held))

    def forbid(self, play: Play) -> list[Option]:
        fit = COLOURS_FOR[self.roll]
        why = f"Only {fit[0]} and {fit[1]} meds help with {'an' if self.roll == 'attack' else 'a'} {self.roll}."
        return [self._med(colour, med, why) for colour, med in self._meds(play).items() if colour not in fit]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        """For a die, as if it were clicked and the re-roll then made."""
        change = foresee(play, self.who, option, self._picked(play))
        if change is None:
            return None
        return reckoning.swayed(play, self._pools(play), change, self.locker, self.short)

    def facts(self, play: Play) -> Facts:
        return {"roll": self.roll, "rerolls": self._rerolls(play), "locker": self.locker, "short": self.short}

    def choose(self, play: Play, option: str) -> Steps:
        kind, _, what = option.partition(":")
        picked = self._picked(play)
        if kind == "toggle":
            play.tag(what, dice.PICKED, what not in picked)
            return [self]
        for die in picked:
            play.tag(die, dice.PICKED, False)
        if kind == "accept":
            return ()
        play.mark("swayed", (*play.words("swayed"), f"{self.who}"))  # re-rolls come once, and first
        if kind == "reroll":
            for die in picked:
                play.roll(die)
            play.say(f"{play.role_name(self.who)} re-rolls {counted(len(picked), 'die', 'dice')}.", "roll", picked)
            return [self]
        if kind == "med":
            tokens.put_away(play, self._meds(play)[what])
            added = [dice.add_die(play, pool, what, "Med") for pool in self._pools(play)]
            play.say(f"{play.role_name(self.who)} takes a {{pill}} {what} med, and rolls its die.", "roll", added)
            return [*happens(play, "med", characters.figure(play, self.who)), self]
        return self._spend(play, *what.rsplit(":", 1))

    def _spend(self, play: Play, name: str, die: str) -> Steps:
        power = costs.power_named(play, self.who, name)
        assert power
        ability, own = power.ability, self._pools(play)
        play.tag(die, f"spent:{dice.SYMBOLS[ability.symbol]}")
        part = Part(power.source, with_effects(ability, getattr(ability, ability.roll)))
        dice.keep(
            play, [replace(pool, parts=(*pool.parts, part)) if pool in own else pool for pool in dice.pools(play)]
        )
        return [*costs.activate(play, self.who, power), self]
