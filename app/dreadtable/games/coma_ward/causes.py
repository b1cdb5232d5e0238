"""Turns a card's effects into steps: who each falls on, and which verb carries it out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct, json
from msgspec.structs import replace

from dreadtable.games.coma_ward import odds, players, wording
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, literal


class Cause(Struct, frozen=True, omit_defaults=True):
    source: str  # the card's name
    you: int
    chooser: int = 0  # who played it, when it falls on another
    serial: int = 0  # shared by all the effects of one card, which a Clue cuts short
    card: str = ""  # to show meanwhile
    gentle: bool = False  # it cannot kill

    def __str__(self) -> str:
        return f" ({literal(self.source)})" if self.source else ""


Carry = Callable[[Play, Effect, Cause], Steps]
Useful = Callable[[Play, Effect, Cause], object]
Targets = Callable[[Play, Effect, Cause], list[Option]]
Hit = Callable[[Play, Effect, Cause, str], Steps]


class Verb(NamedTuple):
    carry_out: Carry
    useful: Useful


class Aimed(NamedTuple):
    task: str
    targets: Targets
    hit: Hit
    theirs: bool  # the player that it falls on chooses, not the one who played it


VERBS: dict[str, Verb] = {}
AIMED: dict[str, Aimed] = {}


def verb(name: str, useful: Useful = lambda *_: True) -> Callable[[Carry], Carry]:
    def register(function: Carry) -> Carry:
        VERBS[name] = Verb(function, useful)
        return function

    return register


def aimed(name: str, task: str, targets: Targets, theirs: bool = True) -> Callable[[Hit], Hit]:
    def register(function: Hit) -> Hit:
        AIMED[name] = Aimed(task, targets, function, theirs)
        verb(name, targets)(lambda _, effect, cause: [Pick(effect, cause)])
        return function

    return register


def doing(play: Play, effects: Sequence[Effect], cause: Cause) -> list[Step]:
    if effects and not cause.serial:
        play.mark("serial", play.number("serial") + 1)
        cause = replace(cause, serial=play.number("serial"))
    return [Do(effect, cause) for effect in effects]


def _is_cut(play: Play, cause: Cause) -> bool:
    return bool(cause.serial) and str(cause.serial) in play.words("cut")


def subjects(play: Play, effect: Effect, cause: Cause) -> list[Cause]:
    """The cause once for each player that the effect would do something to."""
    you, everyone = cause.you, players.in_order(play, cause.you)
    if effect.who in ("chosen", "all"):
        found = everyone
    elif you not in everyone:
        found = []
    else:
        found = {
            "you": lambda: [you],
            "here": lambda: [you, *players.others(play, you)],
            "in-sight": lambda: players.in_sight(play, you),
            "left": lambda: everyone[1:2],
        }.get(effect.who, lambda: players.others(play, you))()
    causes = (replace(cause, you=who, chooser=you) for who in found if players.meets(play, who, effect.when))
    return [each for each in causes if VERBS[effect.do].useful(play, effect, each)]


def is_useful(play: Play, effects: Sequence[Effect], cause: Cause) -> bool:
    return any(subjects(play, effect, cause) for effect in effects)


def is_worthwhile(play: Play, effects: Sequence[Effect], cause: Cause) -> bool:
    """Whether more would happen than paying its price."""
    prices = [e for e in effects if e.who == "you" and (e.do, e.amount > 0) in (("terror", True), ("health", False))]
    return is_useful(play, [effect for effect in effects if effect not in prices] or effects, cause)


def _asking(play: Play, seat: int, cause: Cause, effect: Effect, task: str, options: Sequence[Option]) -> Prompt:
    said = "" if effect.do == "choose" else wording.sentence(replace(effect, passed=(), failed=(), when=()))
    return Prompt(
        seat, f"{bold(cause.source)}: {said} *{task}*", tuple(options), focus=cause.card * (cause.card in play.pieces)
    )


def _facts(effect: Effect, cause: Cause) -> Facts:
    """A card is face up, or has been read aloud, before it asks anything."""
    return {"effect": json.encode(effect).decode(), "subject": cause.you}


class Do(Decision, frozen=True, tag="coma.do"):
    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return not _is_cut(play, self.cause)

    def ask(self, play: Play) -> Prompt:
        found = subjects(play, self.effect, self.cause) if self.effect.who in ("near", "chosen") else []
        options = [players.pointing_at(play, str(each.you), each.you) for each in found]
        return _asking(play, self.cause.you, self.cause, self.effect, "Who?", options) if options else Prompt(1, "", ())

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return odds.of_effects(play, int(option), [replace(self.effect, who="you")])

    def facts(self, play: Play) -> Facts:
        return _facts(self.effect, self.cause)

    def choose(self, play: Play, option: str) -> Steps:
        return [Apply(self.effect, replace(self.cause, you=int(option), chooser=self.cause.you))]

    def run(self, play: Play) -> Steps:
        return [Apply(self.effect, each) for each in subjects(play, self.effect, self.cause)]


class Apply(Step, frozen=True, tag="coma.apply"):
    chore = "cards"
    effect: Effect
    cause: Cause

    def instruction(self, play: Play) -> tuple[int, str]:
        return self.cause.you, f"{bold(self.cause.source)}: {wording.sentence(replace(self.effect, who='you'))}"

    def applies(self, play: Play) -> bool:
        you = self.cause.you
        return you in players.living(play) and players.health(play, you) > 0 and not _is_cut(play, self.cause)

    def run(self, play: Play) -> Steps:
        return VERBS[self.effect.do].carry_out(play, self.effect, self.cause)


class Pick(Decision, frozen=True, tag="coma.pick"):
    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.cause.you in players.living(play)

    def ask(self, play: Play) -> Prompt:
        kind, cause = AIMED[self.effect.do], self.cause
        seat = cause.you if kind.theirs else cause.chooser or cause.you
        prompt = _asking(play, seat, cause, self.effect, kind.task, kind.targets(play, self.effect, cause))
        return replace(prompt, kind=f"coma.{self.effect.do}")

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        branch = self.effect.options[int(option) - 1].effects if self.effect.do == "choose" else ()
        return odds.of_effects(play, self.cause.you, branch)

    def facts(self, play: Play) -> Facts:
        return _facts(self.effect, self.cause)

    def choose(self, play: Play, option: str) -> Steps:
        return AIMED[self.effect.do].hit(play, self.effect, self.cause, option)


def _branches(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    """A branch that would do nothing is no way out of the others."""
    every = list(enumerate(effect.options, 1))
    real = [(n, each) for n, each in every if not each.effects or is_useful(play, each.effects, cause)]
    return [
        Option(str(n), literal(each.text) or wording.text(each.effects) or "Nothing", about=wording.text(each.effects))
        for n, each in real or every
    ]


@aimed("choose", "Choose one.", _branches)
def _choose(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    return doing(play, effect.options[int(option) - 1].effects, cause)
