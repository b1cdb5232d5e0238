"""Attribute tests. A test leaves its verdict on the table, for the step after it to take."""

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import investigators, wording
from dreadtable.games.mansions_of_madness.causes import Cause, doing, verb
from dreadtable.games.mansions_of_madness.content import KEEPER, Mind, content
from dreadtable.games.mansions_of_madness.vocabulary import Effect, Effects
from dreadtable.referee import stock
from dreadtable.referee.adjustments import adjusted, foreseen
from dreadtable.referee.play import Play
from dreadtable.referee.prompts import Gesture, Option, Prompt
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, literal

DIE, TRAY, KEEPER_SKILL = "d10", "dice:test", "tokens:1"
PENALTY = -2  # for stun, and for darkness


def verdict(play: Play) -> str:
    """Passed, failed, or "" if the test was not made."""
    found = play.word("verdict")
    play.mark("verdict", "")
    return found


def stir(play: Play) -> None:
    """Something has happened, so a walk of several spaces stops here."""
    play.mark("stirs", play.number("stirs") + 1)


def roll(play: Play) -> tuple[str, int]:
    dice = play.copies(TRAY, DIE)
    die = dice[-1] if dice else DIE if DIE in play.pieces else play.add(DIE)
    play.move(die, TRAY)
    return die, play.roll(die)


def chance(target: int) -> str:
    return f"{max(1, min(9, target)) * 10}%"


class Test(Decision, frozen=True, tag="mansions.test"):
    __test__ = False  # pytest would collect it
    automatic = True
    attribute: str
    modifier: int
    cause: Cause
    kind: str = ""  # horror or evade
    stakes: str = ""

    def applies(self, play: Play) -> bool:
        return self.cause.you in investigators.present(play)

    def terms(self, play: Play) -> list[tuple[str, int]]:
        who = self.cause.you
        terms = [(self.cause.source, self.modifier), *investigators.changes(play, who, self.attribute)]
        for field in filter(None, (self.kind, "combat" * self.cause.combat)):
            terms += investigators.changes(play, who, field)
        terms += [("stunned", PENALTY)] * bool(investigators.count(play, who, "stun"))
        terms += [("darkness", PENALTY)] * (self.cause.combat and investigators.in_the_dark(play, who))
        return [(self.attribute.title(), investigators.base(play, who, self.attribute)), *(t for t in terms if t[1])]

    def _target(self, play: Play, skill: bool) -> int:
        luck = investigators.attribute(play, self.cause.you, "luck") * skill
        return sum(amount for _, amount in self.terms(play)) + luck

    def _option(self, play: Play, skill: bool) -> Option:
        target = foreseen(play, "test", self.cause.you, self._target(play, skill))
        odds = f"{max(1, min(9, target))} or less: {chance(target)}"
        if skill:
            left = investigators.count(play, self.cause.you, "skill")
            return Option("skill", f"{{lightbulb_on}} Spend a skill point ({left} left)", odds=odds)
        return Option("roll", "Roll", Gesture(DIE), True, keys=("return",), odds=odds)

    def _no_skill(self, play: Play) -> str:
        if self.attribute == "luck":
            return "A skill point cannot add Luck to Luck."
        if source := investigators.barred_by(play, self.cause.you, "skill"):
            return f"{bold(source)} forbids spending skill points."
        return "" if investigators.count(play, self.cause.you, "skill") else "You have no skill point left."

    def ask(self, play: Play) -> Prompt:
        options = [self._option(play, False), *([] if self._no_skill(play) else [self._option(play, True)])]
        source = literal(self.cause.source)
        what = f"{self.kind.title()} test ({source}):" if self.kind else f"{source}: test"
        text = f"{what} {wording.attribute(self.attribute, self.modifier)}. {self.stakes}"
        return Prompt(self.cause.you, text, tuple(options), focus=self.cause.card * (self.cause.card in play.pieces))

    def forbid(self, play: Play) -> list[Option]:
        why = self._no_skill(play)
        return [replace(self._option(play, True), why_not=why, rule="test.skill")] if why else []

    def choose(self, play: Play, option: str) -> Steps:
        who, terms = self.cause.you, self.terms(play)
        if option == "skill":
            stock.give(play, "skill", f"tokens:{who}", -1)
            terms.append(("a skill point", investigators.attribute(play, who, "luck")))
        total = sum(amount for _, amount in terms)
        target = total + adjusted(play, "test", who, max(0, total)) - max(0, total)
        sums = "".join(f", {amount:+} {literal(source)}" for source, amount in terms[1:])
        return [Roll(self.attribute, target, f"{terms[0][0]} {terms[0][1]}{sums}", self.cause, self.kind)]


class Roll(Step, frozen=True, tag="mansions.roll"):
    attribute: str
    target: int
    sums: str
    cause: Cause
    kind: str = ""
    again: bool = False

    def run(self, play: Play) -> Steps:
        die, face = roll(play)
        passed, who = face == 1 or face <= min(9, self.target), self.cause.you
        stir(play)
        play.mark("verdict", "passed" if passed else "failed")
        name, needs = investigators.called(play, who), max(1, min(9, self.target))
        play.mark(
            "rolled", (str(face), f"{name}: *{'pass' if passed else 'fail'}*, needing {needs} or less", self.sums)
        )
        what = f"{wording.a(self.kind)} test" if self.kind else f"{self.attribute.title()}"
        told = f"{name} *{'passes' if passed else 'fails'}* {what}{self.cause}: {face} against {self.target}."
        play.say(told, "roll", [die], about=[self.cause.card])
        return () if self.again else [Reroll(self, passed)]


class Reroll(Decision, frozen=True, tag="mansions.reroll"):
    """The keeper's, of a pass in combat, or an investigator's once-a-game one, of a failure."""

    first: Roll
    passed: bool

    def _traits(self, play: Play) -> list[str]:
        cards = (card for card in play.of_kind(f"traits:{self.first.cause.you}", "trait") if card.up)
        traits = ((card.id, content(play).traits[card.component]) for card in cards)
        return [card for card, t in traits if isinstance(t, Mind) and self.first.attribute in t.ability.rerolls]

    def applies(self, play: Play) -> bool:
        if self.passed:
            return self.first.cause.combat and bool(play.copies(KEEPER_SKILL, "skill"))
        return bool(self._traits(play))

    def ask(self, play: Play) -> Prompt:
        accept = Option("accept", "Let it stand", keys=("space" if self.passed else "return",))
        if self.passed:
            reroll = Option("reroll", "{lightbulb_on} Force a reroll", odds="1 skill point")
            return Prompt(KEEPER, "They passed. *Make them roll again?*", (accept, reroll))
        trait = self._traits(play)[0]
        reroll = Option("reroll", "Roll again", Gesture(trait), True, odds=f"Once a game: {chance(self.first.target)}")
        return Prompt(
            self.first.cause.you, f"You failed. *Use* {stock.called(play, trait)}?", (accept, reroll), focus=trait
        )

    def choose(self, play: Play, option: str) -> Steps:
        if option == "accept":
            return ()
        if self.passed:
            stock.give(play, "skill", KEEPER_SKILL, -1)
            play.say("The keeper spends a skill point to force a reroll.", "token")
        else:
            trait = self._traits(play)[0]
            play.flip(trait, False)
            play.reached.add(play.pieces[trait].component)
            play.say(f"{investigators.called(play, self.first.cause.you)} uses {stock.called(play, trait)}.", "card")
        return [replace(self.first, again=True)]


class Consequence(Step, frozen=True, tag="mansions.consequence"):
    cause: Cause
    passed: Effects = ()
    failed: Effects = ()

    def run(self, play: Play) -> Steps:
        return doing({"passed": self.passed, "failed": self.failed, "": ()}[verdict(play)], self.cause)


def testing(play: Play, effect: Effect, cause: Cause, kind: str = "") -> Steps:
    stakes = wording.outcomes(content(play), effect.passed, effect.failed, fighting=bool(cause.weapon))
    test = Test(effect.attribute or "luck", effect.modifier, cause, kind, stakes)
    return [test, Consequence(cause, effect.passed, effect.failed)]


verb("test")(testing)
