"""Spending Resolve in combat (5.2.3.1), and the powers that do."""

from msgspec import field

from dreadtable.gamekit.choosing import Toggle, toggled
from dreadtable.gamekit.dice import dice_in_words, roll, successes_in_words
from dreadtable.gamekit.odds import at_least_one
from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.games.halls_of_horror.rules import marks
from dreadtable.games.halls_of_horror.rules.combat import combat_odds, fighters, staged_fight
from dreadtable.games.halls_of_horror.rules.combat.fighters import KILLER
from dreadtable.games.halls_of_horror.rules.option_ids import Quarterback, RerollDie
from dreadtable.games.halls_of_horror.rules.participants import can_spend_resolve, has_power, held, spend_resolve
from dreadtable.protocol.moments import Moment
from dreadtable.protocol.odds import Odds, percent
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps


class OfferRerolls(Step, frozen=True, tag="halls.offer-rerolls"):
    """Whoever has fewer successes decides first, then by initiative, until all accept the dice (5.2.3.1)."""

    accepted: tuple[int, ...] = field(default=(), name="content")  # the seats that have accepted the dice

    def run(self, play: Play) -> Steps:
        waiting = [seat for seat in fighters.fighters(play) if seat != KILLER and seat not in self.accepted]
        return [Reroll(min(waiting, key=lambda seat: fighters.score(play, seat)), self.accepted)] if waiting else ()


class Reroll(Decision, frozen=True, tag="halls.reroll"):
    """The first Resolve re-rolls any number of failed dice, and each later one a single die (5.2.3.1).

    Quarterback (10.1), Calm Under Pressure (10.2) and Acrobatic (10.4) are used here too.
    """

    seat: int
    accepted: tuple[int, ...] = field(default=(), name="content")
    kept: tuple[str, ...] = ()  # failed dice left out of a re-roll of several

    def _rerolls_many(self, play: Play) -> bool:
        return self.seat not in marks.HAVE_REROLLED.get(play) or has_power(play, self.seat, "calm")

    def _picked(self, play: Play) -> list[str]:
        failed = [die for die in fighters.failures(play, self.seat) if die not in self.kept]
        return failed if self._rerolls_many(play) else fighters.failures(play, self.seat)[:1]

    def _spends(self, play: Play, token: str) -> list[Option]:
        seat, picked, options = self.seat, self._picked(play), []
        cost = f"for {preview_adjusted(play, 'resolve', seat, 1)} {{{content(play).things['resolve'].icon}}}"
        if picked:
            label = f"Re-roll {dice_in_words(len(picked))} {cost}"
            options.append(Option("reroll", label, Gesture(token, fighters.tray(seat)) if token else None, True))
        for die in fighters.failures(play, seat):
            if self._rerolls_many(play):
                options.append(Option(Toggle(die).id, "Keep or re-roll this die", Gesture(die), toggle=True))
            else:
                options.append(Option(RerollDie(die).id, f"Re-roll this die {cost}", Gesture(die)))
        if has_power(play, seat, "acrobatic") and fighters.stance(play, seat) == "escape":
            options.append(Option("acrobatic", f"Acrobatic {cost}"))
        if has_power(play, seat, "quarterback"):
            for foe in fighters.fighters(play):
                if foe != seat and (dice := fighters.successes(play, foe)):
                    label = f"Tackle {play.name(foe) if foe else 'the Killer'} {cost}"
                    options.append(Option(Quarterback(foe).id, label, Gesture(dice[0]), True))
        return options

    def ask(self, play: Play) -> Prompt:
        tokens = held(play, self.seat, "resolve")
        spends = self._spends(play, "".join(tokens[-1:])) if can_spend_resolve(play, self.seat) else []
        if not spends:
            return Prompt(self.seat, "", ())
        mine = fighters.score(play, self.seat)
        best = max((fighters.score(play, foe) for foe in fighters.fighters(play) if foe != self.seat), default=0)
        killer_level = KILLER in fighters.fighters(play) and fighters.score(play, KILLER) == mine == best
        standing = "You lead" if mine > best else "You trail" if mine < best else "You are level"
        ties = ", and he wins ties" if killer_level else ""
        text = f"{standing}, {mine} to {best}{ties}. *Accept, or spend Resolve.*"
        if any(option.toggle for option in spends):
            text += " Click a ringed die to keep it."
        options = (Option("accept", "Accept the dice", keys=("return",)), *spends)
        return Prompt(self.seat, text, options, chosen=tuple(self._picked(play)) if self._rerolls_many(play) else ())

    def forbid(self, play: Play) -> list[Option]:
        why = "Resolve re-rolls only failed dice."
        return [
            Option(RerollDie(die).id, "Re-roll a success", Gesture(die), why_not=why, rule="combat.reroll")
            for die in fighters.successes(play, self.seat)
        ]

    def option_note(self, play: Play, option: str) -> str:
        if option == "reroll":
            improves = at_least_one(len(self._picked(play)), fighters.needed(play, self.seat))
            return f"{percent(improves)} to improve"
        if option == "acrobatic":
            count = sum(die.value > 1 for die in play.inside(fighters.tray(self.seat)))
            return f"Makes it {successes_in_words(count)}"
        if tackle := Quarterback.match(option):
            keeps = at_least_one(1, fighters.needed(play, tackle.fighter))
            return f"{percent(1 - keeps)} to cost a success"
        return ""

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if Toggle.match(option):
            return None
        picked = 1 if RerollDie.match(option) else len(self._picked(play))
        chances = combat_odds.after_rolling(play, self.seat, option, picked)
        how = combat_odds.stances(play, self.seat, fighters.stance(play, self.seat), True)
        left = 0 if option == "accept" else combat_odds.rerolls(play, self.seat) - 1
        return combat_odds.explained(play, self.seat, how, chances, left, False)

    def staged(self, play: Play) -> Moment | None:
        return staged_fight.fight(play, "throw")

    def run(self, play: Play) -> Steps:
        return [OfferRerolls((*self.accepted, self.seat))]

    def choose(self, play: Play, option: str) -> Steps:
        seat, name = self.seat, play.name(self.seat)
        if option == "accept":
            return self.run(play)
        if toggle := Toggle.match(option):
            return [Reroll(seat, self.accepted, toggled(self.kept, toggle.piece))]
        cost = spend_resolve(play, seat)
        if option == "acrobatic":
            marks.STANCE.of(seat).set(play, "acrobatic")
            play.say(
                f"{name} vaults for {cost}: now {fighters.score(play, seat)}.",
                "token",
                moment=staged_fight.fight(play, "note"),
            )
        elif tackle := Quarterback.match(option):
            foe = tackle.fighter
            dice = roll(play, fighters.successes(play, foe)[:1])
            told = f"{name} tackles for {cost}. {fighters.name(play, foe)} has {fighters.score(play, foe)}."
            play.say(told, "roll", dice, moment=staged_fight.fight(play, "throw"))
        else:
            single = RerollDie.match(option)
            dice = roll(play, [single.die] if single else self._picked(play))
            marks.HAVE_REROLLED.set(play, sorted({*marks.HAVE_REROLLED.get(play), seat}))
            play.say(
                f"{name} re-rolls for {cost}: now {fighters.score(play, seat)}.",
                "roll",
                dice,
                moment=staged_fight.fight(play, "throw"),
            )
        return [Reroll(seat)]

    def skipped(self, play: Play) -> Steps:
        return self.run(play)
