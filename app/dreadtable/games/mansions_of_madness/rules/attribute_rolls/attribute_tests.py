"""Attribute tests and skill points. A test leaves its result on the table, for the step after it to take."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect, Effects
from dreadtable.games.mansions_of_madness.rules import marks, odds, staging
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import modifiers
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.modifiers import KEEPER_SKILL, PendingTest, needs
from dreadtable.games.mansions_of_madness.rules.card_effects import as_facts, resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.protocol.moments import Moment
from dreadtable.protocol.odds import PARTS, Odds, percent
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, literal

DIE, TRAY = "d10", staging.TRAY


def take_result(play: Play) -> str:
    """Takes the last test's result off the table: "passed", "failed", or "" if the test was not made."""
    found = marks.TEST_RESULT.get(play)
    marks.TEST_RESULT.clear(play)
    return found


def interrupt_route(play: Play) -> None:
    """Something has happened, so a walk of several spaces stops here."""
    marks.INTERRUPTIONS.add(play, 1)


def roll(play: Play) -> tuple[str, int]:
    dice = play.copies(TRAY, DIE)
    die = dice[-1] if dice else DIE if DIE in play.pieces else play.add(DIE)
    play.move(die, TRAY)
    return die, play.roll(die)


def _facts(cause: Cause, attribute: str, passed: Effects, failed: Effects) -> dict[str, int | str | tuple[str, ...]]:
    return as_facts(cause, Effect("test", passed=passed, failed=failed)) | {"attribute": attribute}


def _sums(terms: list[tuple[str, int]]) -> str:
    changes = "".join(f", {amount:+} for {literal(source)}" for source, amount in terms[1:])
    return f"{terms[0][0]} {terms[0][1]}{changes}"


class AttributeTest(Decision, frozen=True, tag="mansions.test"):
    """Before an attribute test is rolled, the investigator may spend one skill point to add their Luck (Attribute
    Tests, Skill Points). They see both outcomes first (Secrecy).
    """

    automatic = True
    attribute: str
    modifier: int
    cause: Cause
    kind: str = ""  # horror or evade
    stakes: str = ""
    passed: Effects = ()  # this and the next: the stakes as data, which a later step carries out
    failed: Effects = ()

    def applies(self, play: Play) -> bool:
        return self.cause.you in investigators.present(play)

    @property
    def pending(self) -> PendingTest:
        return PendingTest(
            self.cause.you, self.attribute, self.modifier, self.cause.source, self.kind, self.cause.combat
        )

    def _option(self, play: Play, skill: bool) -> Option:
        target = self.pending.target(play, skill)
        odds = f"{target} or less{PARTS}{percent(target / 10)}"
        if skill:
            left = investigators.count(play, self.cause.you, "skill")
            return Option("skill", f"{{lightbulb_on}} Spend a skill point ({left} left)", odds=odds)
        return Option("roll", "Roll", Gesture(DIE), True, keys=("return",), odds=odds)

    def facts(self, play: Play) -> Facts:
        targets = {option: self.pending.target(play, option == "skill") for option in ("roll", "skill")}
        return _facts(self.cause, self.attribute, self.passed, self.failed) | targets

    def option_odds(self, play: Play, option: str, seat: int) -> Odds:
        arm, stakes = investigators.weapon_of(play, self.cause.weapon), (self.passed, self.failed)
        return odds.of_test(play, self.pending, option == "skill", stakes, self.cause.it, arm, seat)

    def _no_skill(self, play: Play) -> str:
        if self.attribute == "luck":
            return "A skill point cannot add Luck to Luck."
        if source := investigators.forbidden_by(play, self.cause.you, "skill"):
            return f"{bold(source)} forbids spending skill points."
        return "" if investigators.count(play, self.cause.you, "skill") else "You have no skill point left."

    def ask(self, play: Play) -> Prompt:
        options = [self._option(play, False), *([] if self._no_skill(play) else [self._option(play, True)])]
        source = literal(self.cause.source)
        what = f"{self.kind.title()} test ({source}):" if self.kind else f"{source}: test"
        text = f"{what} {effect_text.attribute(self.attribute, self.modifier)}. {self.stakes}"
        return Prompt(
            self.cause.you, text, tuple(options), focus=self.cause.card if self.cause.card in play.pieces else ""
        )

    def forbid(self, play: Play) -> list[Option]:
        why = self._no_skill(play)
        return [replace(self._option(play, True), why_not=why, rule="test.skill")] if why else []

    def staged(self, play: Play) -> Moment | None:
        return staging.test(play, self.cause, self.kind, _sums(self.pending.terms(play)), self.pending.target(play))

    def choose(self, play: Play, option: str) -> Steps:
        who, terms = self.cause.you, self.pending.terms(play)
        if option == "skill":
            stock.give(play, "skill", f"tokens:{who}", -1)
            terms.append(("a skill point", investigators.attribute(play, who, "luck")))
        total = sum(amount for _, amount in terms)
        target = total + adjusted(play, "test", who, max(0, total)) - max(0, total)
        return [
            Roll(self.attribute, target, _sums(terms), self.cause, self.kind, passed=self.passed, failed=self.failed)
        ]


class Roll(Step, frozen=True, tag="mansions.roll"):
    """The test passes if the ten-sided die is equal to or less than the modified attribute (Attribute Tests)."""

    attribute: str
    target: int
    sums: str
    cause: Cause
    kind: str = ""
    again: bool = False  # the keeper has forced this roll, so it stands
    passed: Effects = ()
    failed: Effects = ()

    def run(self, play: Play) -> Steps:
        die, face = roll(play)
        passed, who = face <= needs(self.target), self.cause.you
        interrupt_route(play)
        marks.TEST_RESULT.set(play, "passed" if passed else "failed")
        name, most = investigators.called(play, who), needs(self.target)
        marks.LAST_ROLL.set(
            play, (str(face), f"{name}: *{'pass' if passed else 'fail'}*, needing {most} or less", self.sums)
        )
        what = f"{effect_text.a(self.kind)} test" if self.kind else f"{self.attribute.title()}"
        verb = "passes" if passed else "fails"
        told = f"{name} *{verb}* {what}{self.cause} with a roll of {face}, needing {most} or less."
        moment = staging.test(play, self.cause, self.kind, self.sums, most, passed)
        play.say(told, "roll", [die], about=[self.cause.card], moment=moment)
        return () if self.again else [Reroll(self, passed, by_keeper=not modifiers.rerolls(play, who, self.attribute))]


class Reroll(Decision, frozen=True, tag="mansions.reroll"):
    """A trait may let its investigator reroll a failure, once per game (Trait Cards). Then the keeper may spend a skill
    point to have any test in combat rerolled, and that second roll stands (Monster Skill Points).
    """

    first: Roll
    passed: bool
    by_keeper: bool = False  # though it failed: no trait is being used on it

    @property
    def _is_keepers(self) -> bool:
        return self.passed or self.by_keeper

    def _traits(self, play: Play) -> list[str]:
        return modifiers.rerolls(play, self.first.cause.you, self.first.attribute)

    def applies(self, play: Play) -> bool:
        return modifiers.keeper_rerolls(play, self.first.cause.combat) if self._is_keepers else bool(self._traits(play))

    def facts(self, play: Play) -> Facts:
        first = self.first
        roll = {"roll": needs(first.target), "passed": self.passed}
        return _facts(first.cause, first.attribute, first.passed, first.failed) | roll

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        target = needs(self.first.target)
        return (
            Odds((("Pass", target / 10),), (f"{self.first.sums}: {target} or less.",)) if option == "reroll" else None
        )

    def ask(self, play: Play) -> Prompt:
        accept = Option("accept", "Let it stand", keys=("space" if self._is_keepers else "return",))
        if self._is_keepers:
            reroll = Option("reroll", "{lightbulb_on} Force a reroll", odds="1 skill point")
            text = f"They {'passed' if self.passed else 'failed'}. *Make them roll again?*"
            return Prompt(KEEPER, text, (accept, reroll), usual=accept.id)
        trait = self._traits(play)[0]
        once = f"Once a game{PARTS}{percent(needs(self.first.target) / 10)}"
        reroll = Option("reroll", "Roll again", Gesture(trait), True, odds=once)
        text = f"You failed. *Use* {stock.called(play, trait)}?"
        return Prompt(self.first.cause.you, text, (accept, reroll), focus=trait)

    def staged(self, play: Play) -> Moment | None:
        first = self.first
        return staging.test(play, first.cause, first.kind, first.sums, needs(first.target), self.passed)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "accept":
            return () if self._is_keepers else [replace(self, by_keeper=True)]
        if self._is_keepers:
            stock.give(play, "skill", KEEPER_SKILL, -1)
            play.say("The keeper spends a skill point to force a reroll.", "token")
            return [replace(self.first, again=True)]
        trait = self._traits(play)[0]
        play.flip(trait, False)
        play.ran(play.pieces[trait].component)
        play.say(f"{investigators.called(play, self.first.cause.you)} uses {stock.called(play, trait)}.", "card")
        return [self.first]


class ResolveTestResult(Step, frozen=True, tag="mansions.consequence"):
    """The pass or fail effect is resolved. If the card lists none, nothing happens (Attribute Tests)."""

    cause: Cause
    passed: Effects = ()
    failed: Effects = ()

    def run(self, play: Play) -> Steps:
        return resolving({"passed": self.passed, "failed": self.failed, "": ()}[take_result(play)], self.cause)


def steps_of_test(play: Play, effect: Effect, cause: Cause, kind: str = "") -> Steps:
    """The steps of an attribute test that a card calls for."""
    stakes = effect_text.outcomes(content(play), effect.passed, effect.failed, fighting=bool(cause.weapon))
    test = AttributeTest(effect.attribute or "luck", effect.modifier, cause, kind, stakes, effect.passed, effect.failed)
    return [test, ResolveTestResult(cause, effect.passed, effect.failed)]
