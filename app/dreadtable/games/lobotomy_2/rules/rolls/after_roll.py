"""What a character may do once the dice are rolled: re-roll, spend a symbol, or take meds."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from dreadtable.gamekit.choosing import Toggle, toggled
from dreadtable.gamekit.dice import dice_in_words, roll, successes_in_words
from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import COLOURS_FOR, Roll
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import costs, perks
from dreadtable.games.lobotomy_2.rules.cards.perks import RollContext
from dreadtable.games.lobotomy_2.rules.cards.powers import powers
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.combat import attack_results
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.odds.roll_odds import Change
from dreadtable.games.lobotomy_2.rules.option_ids import SpendSymbol, TakeMed
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.rolls.before_roll import with_effects
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part, Pool
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import counted, literal


def foresee(play: Play, who: int, option: str, picked: Sequence[str] = ()) -> Change | None:
    """What one of the options below would do to the roll."""
    if med := TakeMed.match(option):
        return Change(med=med.colour)
    if spend := SpendSymbol.match(option):
        power = costs.power_named(play, who, spend.power)
        if power is None:
            return None
        part = Part(power.source, with_effects(power.ability, getattr(power.ability, power.ability.roll)))
        return Change(spent=(spend.die, dice.SYMBOLS[power.ability.symbol]), parts=(part,))
    toggle = Toggle.match(option)
    again = toggled(tuple(picked), toggle.piece) if toggle else picked
    return Change(again=frozenset(again)) if again and option != "accept" else None


class ModifyRoll(Decision, frozen=True, tag="lobotomy.sway"):
    """After seeing a roll, a character may re-roll dice, spend symbols, and use meds for extra dice of their colour
    (Meds; Special Effects and Keywords).
    """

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
            return f"*{successes_in_words(got)}*{of}.", not pool.needs or got < pool.needs
        struck = [blow for _, _, blow in attack_results.results(play)]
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
        if self.who in marks.HAVE_REROLLED.get(play):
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
        label, rule = f"Take a {colour} med", "meds.colours" if why_not else ""
        row = "dice:attack" if self.roll == "attack" else "dice:defence"
        drag = (Gesture(med, row),)
        return Option(
            TakeMed(colour).id, label, Gesture(med), odds=f"+1 {colour} die", why_not=why_not, rule=rule, also=drag
        )

    def _spendings(self, play: Play) -> Iterator[Option]:
        name, pool = characters.figure(play, self.who), self._pools(play)[0]
        context = RollContext(next((p.owner for p in dice.pools(play) if p.roll != self.roll), ""))
        for power in powers(play, name):
            ability = power.ability
            fits = (
                ability.type == "symbol"
                and ability.roll == pool.roll
                and perks.holds(play, ability.when, name, context)
            )
            if fits and not costs.unready(play, self.who, power):
                gives = rules_text.bonus_text(
                    content(play), with_effects(ability, getattr(ability, pool.roll)), pool.roll
                )
                for die in self._dice(play):
                    if dice.SYMBOLS[ability.symbol] in dice.showing(play, play.pieces[die]):
                        label = f"Spend its {ability.symbol} on {literal(power.source)}"
                        yield Option(SpendSymbol(power.card, power.number, die).id, label, Gesture(die), odds=gives)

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
                Option(Toggle(die).id, "Keep" if die in picked else "Pick to re-roll", Gesture(die), toggle=True)
                for die in free
            ]
            if picked:
                options.append(Option("reroll", f"Re-roll {dice_in_words(len(picked))}"))
            some = "any dice" if most == dice.MOST_DICE else "a die" if most == 1 else f"up to {most} dice"
            hints.insert(0, f"click {some} to re-roll")
        if meds and open_ and not picked:
            options += [self._med(colour, med) for colour, med in meds.items()]
            hints.append("click a med for another die")
        if options:
            options.append(Option("accept", "Accept the roll", keys=("return",)))
        text = f"{stake} *{rules_text.capital(', or '.join(hints))}.*"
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
        return shown_odds.after_change(play, self._pools(play), change, self.locker, self.short)

    def facts(self, play: Play) -> Facts:
        return {"roll": self.roll, "rerolls": self._rerolls(play), "locker": self.locker, "short": self.short}

    def choose(self, play: Play, option: str) -> Steps:
        picked = self._picked(play)
        if toggle := Toggle.match(option):
            play.tag(toggle.piece, dice.PICKED, toggle.piece not in picked)
            return [self]
        for die in picked:
            play.tag(die, dice.PICKED, False)
        if option == "accept":
            return ()
        marks.HAVE_REROLLED.add(play, self.who)  # re-rolls come once, and first
        if option == "reroll":
            play.say(f"{play.role_name(self.who)} re-rolls {dice_in_words(len(picked))}.", "roll", roll(play, picked))
            return [self]
        if med := TakeMed.match(option):
            tokens.put_away(play, self._meds(play)[med.colour])
            added = [dice.add_die(play, pool, med.colour, "Med") for pool in self._pools(play)]
            play.say(f"{play.role_name(self.who)} takes a {{pill}} {med.colour} med, and rolls its die.", "roll", added)
            return [*happens(play, "med", characters.figure(play, self.who)), self]
        spend = SpendSymbol.parse(option)
        return self._spend(play, spend.power, spend.die)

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
