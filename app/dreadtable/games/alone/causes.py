"""Turns a card's effects into steps: which verb carries each out, and who chooses its target."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.games.alone import evil, odds, wording
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import HERO, Effect, content
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps, tag_of
from dreadtable.table.words import bold, literal

AUTO = Option("auto", "Let the referee choose", keys=("space",), odds="Space")


class Cause(Struct, frozen=True, omit_defaults=True):
    source: str = ""  # the card's name
    card: str = ""  # to show meanwhile
    deed: int = 0  # which of this Turn's Actions it belongs to, from 1
    aim: str = ""  # the option named when the Action was declared
    excused: bool = False  # that option was forbidden, and done anyway
    evil: bool = False  # Evil deals its damage, and so may send it to a Companion
    auto: bool = False  # the referee chooses for Evil

    def __str__(self) -> str:
        return f" ({literal(self.source)})" if self.source else ""


Carry = Callable[[Play, Effect, Cause], Steps]
Useful = Callable[[Play, Effect], object]
Targets = Callable[[Play, Effect], list[Option]]
Hit = Callable[[Play, Effect, Cause, str], Steps]
Reckon = Callable[[Play, Effect, str], Odds | None]


class Verb(NamedTuple):
    carry_out: Carry
    useful: Useful


class Aimed(NamedTuple):
    task: str
    targets: Targets  # for Evil, the best first
    hit: Hit
    barred: Targets
    repeats: bool  # once for each of the effect's amount
    decline: str
    reckon: Reckon


VERBS: dict[str, Verb] = {}
AIMED: dict[str, Aimed] = {}


def verb(name: str, useful: Useful = lambda *_: True) -> Callable[[Carry], Carry]:
    def register(function: Carry) -> Carry:
        VERBS[name] = Verb(function, useful)
        return function

    return register


def aimed(
    name: str,
    task: str,
    targets: Targets,
    barred: Targets = lambda *_: [],
    repeats: bool = False,
    decline: str = "",
    evils: bool = False,
    reckon: Reckon = lambda *_: None,
) -> Callable[[Hit], Hit]:
    """A verb with a target, which the Hero picks or, if it is one of `evils`, the Leader."""

    def register(function: Hit) -> Hit:
        AIMED[name] = Aimed(task, targets, function, barred, repeats, decline, reckon)
        verb(name, targets)(lambda _, effect, cause: [Scheme(cause, effect) if evils else Pick(effect, cause)])
        return function

    return register


def doing(effects: Sequence[Effect], cause: Cause) -> list[Step]:
    return [Do(effect, cause) for effect in effects]


def is_useful(play: Play, effects: Sequence[Effect]) -> bool:
    return any(VERBS[effect.do].useful(play, effect) for effect in effects)


def _focus(play: Play, cause: Cause) -> str:
    return cause.card if cause.card in play.pieces else ""


class Do(Step, frozen=True, tag="alone.do"):
    chore = "cards"
    effect: Effect
    cause: Cause

    def instruction(self, play: Play) -> tuple[int, str]:
        seat = evil.leader(play) if self.cause.evil else HERO
        return seat, f"{bold(self.cause.source)}: {wording.sentence(content(play), self.effect)}"

    def run(self, play: Play) -> Steps:
        return VERBS[self.effect.do].carry_out(play, self.effect, self.cause)


class Pick(Decision, frozen=True, tag="alone.pick"):
    automatic = True
    effect: Effect
    cause: Cause
    stop: str = ""  # the label of a way to do no more

    def ask(self, play: Play) -> Prompt:
        kind = AIMED[self.effect.do]
        options = [] if self.cause.aim else kind.targets(play, self.effect)
        if options and (label := self.stop or kind.decline):
            options.append(Option("done", label, keys=("return",)))
        text = f"{bold(self.cause.source)}: " * bool(self.cause.source) + kind.task
        return Prompt(HERO, text, tuple(options), focus=_focus(play, self.cause), kind=f"alone.{self.effect.do}")

    def forbid(self, play: Play) -> list[Option]:
        return AIMED[self.effect.do].barred(play, self.effect)

    def option_note(self, play: Play, option: str) -> str:
        return odds.in_brief(self.option_odds(play, option, HERO)) if option.startswith("fight:") else ""

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return None if option == "done" else AIMED[self.effect.do].reckon(play, self.effect, option)

    def facts(self, play: Play) -> Facts:
        return {"amount": self.effect.amount}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        kind, effect = AIMED[self.effect.do], self.effect
        again = [replace(self, effect=replace(effect, amount=effect.amount - 1))] * (kind.repeats and effect.amount > 1)
        return [*kind.hit(play, effect, replace(self.cause, aim="", excused=False), option), *again]

    def run(self, play: Play) -> Steps:
        kind, aim = AIMED[self.effect.do], self.cause.aim
        excused = kind.barred(play, self.effect) if self.cause.excused else []
        if any(option.id == aim for option in (*kind.targets(play, self.effect), *excused)):
            return self.choose(play, aim)
        if aim:
            tell(play, "That is no longer possible, and the Action is lost.", "fall")
        return ()


class Plot(Decision, frozen=True):
    """One of Evil's hidden choices. All look alike from outside, even one with nothing to choose."""

    cause: Cause

    def task(self, play: Play) -> str:
        raise NotImplementedError

    def options(self, play: Play) -> list[Option]:
        raise NotImplementedError

    def carry_out(self, play: Play, option: str) -> Steps:
        raise NotImplementedError

    def best(self, play: Play, options: list[Option]) -> Option:
        return options[0]

    def facts(self, play: Play) -> Facts:
        return {"plot": tag_of(type(self)).removeprefix("alone.")}

    def ask(self, play: Play) -> Prompt:
        if self.cause.auto:
            return Prompt(evil.leader(play), "", ())
        source, options = bold(self.cause.source), self.options(play)
        return Prompt(
            evil.leader(play),
            f"{source}: {self.task(play) if options else 'there is nothing to choose, but the Hero is not told.'}",
            (*options, AUTO if options else replace(AUTO, label="Go on")),
            "private",
            _focus(play, self.cause),
            kind="alone.plot",
            passes=(AUTO,),
            public=f"{source}: Evil chooses in secret.",
        )

    def choose(self, play: Play, option: str) -> Steps:
        if option == AUTO.id:
            return [replace(self, cause=replace(self.cause, auto=True))]
        return self.carry_out(play, option)

    def run(self, play: Play) -> Steps:
        options = self.options(play)
        return self.carry_out(play, self.best(play, options).id) if options else ()


class Scheme(Plot, frozen=True, tag="alone.scheme"):
    effect: Effect

    def task(self, play: Play) -> str:
        kind = AIMED[self.effect.do]
        return kind.task + f" *{self.effect.amount}* to go." * (kind.repeats and self.effect.amount > 1)

    def options(self, play: Play) -> list[Option]:
        kind = AIMED[self.effect.do]
        targets = kind.targets(play, self.effect)
        return [*targets, *[Option("done", kind.decline)] * bool(targets and kind.decline)]

    def forbid(self, play: Play) -> list[Option]:
        return AIMED[self.effect.do].barred(play, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        hidden = seat not in evil.seats(play) or option in ("done", AUTO.id)
        return None if hidden else AIMED[self.effect.do].reckon(play, self.effect, option)

    def facts(self, play: Play) -> Facts:
        return {"plot": self.effect.do, "what": self.effect.what, "amount": self.effect.amount, "aim": self.cause.aim}

    def carry_out(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        kind, effect = AIMED[self.effect.do], self.effect
        again = [replace(self, effect=replace(effect, amount=effect.amount - 1))] * (kind.repeats and effect.amount > 1)
        return [*kind.hit(play, effect, self.cause, option), *again]
