"""Spending Resolve in combat (5.2.3.1), and the powers that do."""

from dreadtable.games.halls_of_horror import fight_odds, fighters, odds
from dreadtable.games.halls_of_horror.content import content
from dreadtable.games.halls_of_horror.fighters import KILLER
from dreadtable.games.halls_of_horror.participants import can_spend_resolve, has_power, held, spend_resolve
from dreadtable.protocol.odds import Odds, percent
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import foreseen
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted


class OfferRerolls(Step, frozen=True, tag="halls.offer-rerolls"):
    """Fewest successes first, then initiative, until everyone has accepted the dice as they lie."""

    content: tuple[int, ...] = ()

    def run(self, play: Play) -> Steps:
        waiting = [seat for seat in fighters.fighters(play) if seat != KILLER and seat not in self.content]
        return [Reroll(min(waiting, key=lambda seat: fighters.score(play, seat)), self.content)] if waiting else ()


class Reroll(Decision, frozen=True, tag="halls.reroll"):
    seat: int
    content: tuple[int, ...] = ()
    kept: tuple[str, ...] = ()  # failed dice left out of a re-roll of several

    def _rerolls_many(self, play: Play) -> bool:
        return str(self.seat) not in play.words("rerolled") or has_power(play, self.seat, "calm")

    def _picked(self, play: Play) -> list[str]:
        failed = [die for die in fighters.failures(play, self.seat) if die not in self.kept]
        return failed if self._rerolls_many(play) else fighters.failures(play, self.seat)[:1]

    def _spends(self, play: Play, token: str) -> list[Option]:
        seat, picked, options = self.seat, self._picked(play), []
        cost = f"for {foreseen(play, 'resolve', seat, 1)} {{{content(play).things['resolve'].icon}}}"
        if picked:
            label = f"Re-roll {counted(len(picked), 'die', 'dice')} {cost}"
            options.append(Option("reroll", label, Gesture(token, fighters.tray(seat)) if token else None, True))
        for die in fighters.failures(play, seat):
            if self._rerolls_many(play):
                options.append(Option(f"toggle:{die}", "Keep or re-roll this die", Gesture(die), toggle=True))
            else:
                options.append(Option(f"reroll:{die}", f"Re-roll this die {cost}", Gesture(die)))
        if has_power(play, seat, "acrobatic") and fighters.stance(play, seat) == "escape":
            options.append(Option("acrobatic", f"Acrobatic {cost}"))
        if has_power(play, seat, "quarterback"):
            for foe in fighters.fighters(play):
                if foe != seat and (dice := fighters.successes(play, foe)):
                    label = f"Tackle {play.name(foe) if foe else 'the Killer'} {cost}"
                    options.append(Option(f"quarterback:{foe}", label, Gesture(dice[0]), True))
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
        text = f"{standing}, {mine} to {best}{', and he wins ties' * killer_level}. *Accept, or spend Resolve.*"
        if any(option.toggle for option in spends):
            text += " Click a ringed die to keep it."
        options = (Option("accept", "Accept the dice", keys=("return",)), *spends)
        return Prompt(self.seat, text, options, chosen=tuple(self._picked(play)) if self._rerolls_many(play) else ())

    def forbid(self, play: Play) -> list[Option]:
        why = "Resolve re-rolls only failed dice."
        return [
            Option(f"reroll:{die}", "Re-roll a success", Gesture(die), why_not=why, rule="combat.reroll")
            for die in fighters.successes(play, self.seat)
        ]

    def option_note(self, play: Play, option: str) -> str:
        if option == "reroll":
            improves = odds.at_least_one(len(self._picked(play)), fighters.needed(play, self.seat))
            return f"{percent(improves)} to improve"
        if option == "acrobatic":
            count = sum(die.value > 1 for die in play.inside(fighters.tray(self.seat)))
            return f"Makes it {counted(count, 'success', 'successes')}"
        if option.startswith("quarterback:"):
            keeps = odds.at_least_one(1, fighters.needed(play, int(option.partition(":")[2])))
            return f"{percent(1 - keeps)} to cost a success"
        return ""

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option.startswith("toggle:"):
            return None
        chances = fight_odds.after_rolling(play, self.seat, option, 1 if ":" in option else len(self._picked(play)))
        how = fight_odds.stances(play, self.seat, fighters.stance(play, self.seat), True)
        left = 0 if option == "accept" else fight_odds.rerolls(play, self.seat) - 1
        return fight_odds.told(play, self.seat, how, chances, left, False)

    def run(self, play: Play) -> Steps:
        return [OfferRerolls((*self.content, self.seat))]

    def choose(self, play: Play, option: str) -> Steps:
        what, _, which = option.partition(":")
        seat, name = self.seat, play.name(self.seat)
        if what == "accept":
            return self.run(play)
        if what == "toggle":
            kept = tuple(die for die in self.kept if die != which) if which in self.kept else (*self.kept, which)
            return [Reroll(seat, self.content, kept)]
        cost = spend_resolve(play, seat)
        if what == "acrobatic":
            play.mark(f"stance:{seat}", "acrobatic")
            play.say(f"{name} vaults for {cost}: now {fighters.score(play, seat)}.", "token")
        elif what == "quarterback":
            foe = int(which)
            die = fighters.successes(play, foe)[0]
            play.roll(die)
            play.say(
                f"{name} tackles for {cost}. {fighters.name(play, foe)} has {fighters.score(play, foe)}.", "roll", [die]
            )
        else:
            dice = [which] if which else self._picked(play)
            for die in dice:
                play.roll(die)
            play.mark("rerolled", tuple(sorted({*play.words("rerolled"), str(seat)})))
            play.say(f"{name} re-rolls for {cost}: now {fighters.score(play, seat)}.", "roll", dice)
        return [Reroll(seat)]

    def skipped(self, play: Play) -> Steps:
        return self.run(play)
