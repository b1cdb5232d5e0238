"""What a character may do once the dice are rolled: re-roll, spend a symbol, or take meds."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from dreadtable.gamekit.choosing import Toggle, toggled
from dreadtable.gamekit.dice import dice_in_words, roll, successes_in_words
from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import COLOURS_FOR, Roll
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import costs, modifiers
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import powers
from dreadtable.games.lobotomy_2.rules.cards.modifiers import RollContext
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens, is_watched
from dreadtable.games.lobotomy_2.rules.combat import attack_results
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.odds.roll_odds import Change
from dreadtable.games.lobotomy_2.rules.option_ids import PierceDie, SpendSymbol, TakeMed
from dreadtable.games.lobotomy_2.rules.rolls import dice, rerolls, staged_dice
from dreadtable.games.lobotomy_2.rules.rolls.before_roll import with_effects
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part, Pool
from dreadtable.protocol.moments import Moment
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import counted, literal

PLAIN = (False, False)
DIE_NAMES = {
    PLAIN: "plain",
    (True, False): "lightning",
    (False, True): "insanity",
    (True, True): "lightning and insanity",
}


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
    """After seeing a roll, a character may re-roll dice, spend symbols, and use meds for extra dice of their colour, in
    any order (Meds; Special Effects and Keywords).

    It is asked whenever there is a re-roll or a symbol to spend. Meds alone bring it up only if another die could
    matter, unless the players want it after every roll.
    """

    who: int
    roll: Roll
    locker: str = ""  # that is being searched
    short: int = 0  # the successes that would finish the goal being worked at
    graded: bool = False  # a test whose result depends on the number of successes, even once it is passed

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
            fatal = ": *that kills you*" if wounds >= modifiers.remaining(play, name) else ""
            return f"You would take *{counted(wounds, 'wound')}*{fatal}.", rolled and wounds > 0
        foes = [blow for blow in struck if not characters.number_of(play, blow.target) and not blow.dodged]
        spared = [blow for blow in foes if blow.wounds < modifiers.remaining(play, blow.target)]
        if not spared:
            return "That is enough." if foes else "It is dodged.", False
        blow, left = spared[0], modifiers.remaining(play, spared[0].target)
        return f"{monsters.called(play, blow.target)} would take *{blow.wounds}* of its {left} Health.", True

    def _rerolls(self, play: Play) -> int:
        return rerolls.available(play, self.who, self._pools(play))

    def _wants_more_than_successes(self, play: Play) -> bool:
        """Whether a med could do some good on a roll that needs no more successes."""
        if play.option("meds") == "always" or marks.ALWAYS_OFFER_MEDS.of(self.who).get(play) or self.graded:
            return True
        name, pool = characters.figure(play, self.who), self._pools(play)[0]
        bolts = [] if dice.symbols(play, pool, "L") else [part.bonus.bolt for part in pool.parts if part.bonus.bolt]
        dodged = self.roll == "attack" and any(result.dodged for _, _, result in attack_results.results(play))
        wanted = (
            {"counterattack", "deflect", "lifesteal", "pierce"} if dodged else {"counterattack", "deflect", "lifesteal"}
        )
        if any(bolt.effects or wanted.intersection(bolt.keywords) for bolt in bolts):
            return True
        spenders = (power for power in powers(play, name, "effects") if power.ability.type == "symbol")
        if any(power.ability.roll == self.roll and not costs.unready(play, self.who, power) for power in spenders):
            return True
        return is_watched(play, "med", self.who)

    def _pierce_choices(self, play: Play) -> tuple[list[Option], bool]:
        """The other dice that a defender could give up to Pierce, and whether each of the tied dice would be missed."""
        if self.roll != "defence":
            return [], False
        name, pool = characters.figure(play, self.who), self._pools(play)[0]
        tied = attack_results.pierceable(play, pool)
        kinds = {attack_results.other_symbols(play, die): die.id for die in tied}
        if len(kinds) < 2:
            return [], False
        if not any(each.target == name and "pierce" in each.keywords for _, _, each in attack_results.results(play)):
            return [], False
        going = attack_results.other_symbols(play, play.pieces[attack_results.pierced_die(play, pool)])
        options = [
            Option(PierceDie(die).id, f"Lose the {DIE_NAMES[kind]} die to Pierce", toggle=True)
            for kind, die in kinds.items()
            if kind != going
        ]
        return options, PLAIN not in kinds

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
                and modifiers.holds(play, ability.when, name, context)
            )
            if fits and not costs.unready(play, self.who, power):
                gives = rules_text.bonus_text(
                    content(play), with_effects(ability, getattr(ability, pool.roll)), pool.roll
                )
                for die in self._dice(play):
                    if dice.SYMBOLS[ability.symbol] in dice.showing(play, play.pieces[die]):
                        label = f"Spend its {ability.symbol} on {literal(power.source)}"
                        yield Option(SpendSymbol(power.card, power.number, die).id, label, Gesture(die), odds=gives)

    def _reroll_options(self, play: Play, most: int, picked: list[str]) -> list[Option]:
        free = [die for die in self._dice(play) if die in picked or len(picked) < most]
        options = [
            Option(Toggle(die).id, "Keep" if die in picked else "Pick to re-roll", Gesture(die), toggle=True)
            for die in free
        ]
        return [*options, Option("reroll", f"Re-roll {dice_in_words(len(picked))}")] if picked else options

    def ask(self, play: Play) -> Prompt:
        meds = {colour: med for colour, med in self._meds(play).items() if colour in COLOURS_FOR[self.roll]}
        most, picked, spendings = self._rerolls(play), self._picked(play), list(self._spendings(play))
        piercings, costly = self._pierce_choices(play)
        rerolling = self._reroll_options(play, most, picked) if most else []
        if not (meds or rerolling or spendings or costly):
            return characters.asking(play, self.who, "", [])
        stake, could_be_better = self._stake(play)
        if not (rerolling or spendings or costly or could_be_better or self._wants_more_than_successes(play)):
            return characters.asking(play, self.who, "", [])
        uses = dict.fromkeys(option.label[0].lower() + option.label[1:] for option in spendings)
        hints = [f"click a lit die to {each}" for each in uses]
        if rerolling:
            some = "any dice" if most == dice.MOST_DICE else "a die" if most == 1 else f"up to {most} dice"
            hints.insert(0, f"click {some} to re-roll")
        if meds and not picked:
            hints.append("click a med for another die")
        if costly:
            hints.append("choose which die Pierce takes")
        taking = [self._med(colour, med) for colour, med in meds.items()]
        options = rerolling if picked else [*spendings, *rerolling, *taking, *piercings]
        text = f"{stake} *{rules_text.capital(', or '.join(hints))}.*"
        prompt = characters.asking(
            play, self.who, text, [*options, Option("accept", "Accept the roll", keys=("return",))]
        )
        row = self._pools(play)[0].row
        return replace(prompt, chosen=tuple(picked), shown_elsewhere=tuple((med, row) for med in meds.values()))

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

    def staged(self, play: Play) -> Moment | None:
        return staged_dice.tray(play)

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
        if given_up := PierceDie.match(option):
            for die in self._dice(play):
                play.tag(die, dice.GIVEN_UP, die == given_up.die)
            return [self]
        if option == "reroll":
            rerolls.spend(play, self.who, self._pools(play), len(picked))
            told, again = f"{play.role_name(self.who)} re-rolls {dice_in_words(len(picked))}.", roll(play, picked)
            play.say(told, "roll", again, moment=staged_dice.tray(play))
            return [self]
        if med := TakeMed.match(option):
            tokens.put_away(play, self._meds(play)[med.colour])
            added = [dice.add_die(play, pool, med.colour, "Med") for pool in self._pools(play)]
            told = f"{play.role_name(self.who)} takes a {{pill}} {med.colour} med, and rolls its die."
            play.say(told, "roll", added, moment=staged_dice.tray(play))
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
