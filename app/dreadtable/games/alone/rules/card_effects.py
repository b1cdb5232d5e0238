"""Carrying out a card's effects, and who picks each one's target. The verbs are in `effects`."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from dreadtable.gamekit.effects import Interpreter, TargetedVerb
from dreadtable.games.alone.pack import rules_text
from dreadtable.games.alone.pack.content import HERO, Effect, EvilVerb, content
from dreadtable.games.alone.rules import evil
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.danger import DiscardDanger
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat import odds
from dreadtable.games.alone.rules.hidden_choices import AUTO, HiddenChoice
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold

CARDS = Interpreter[Effect, Cause](
    apply=lambda effect, cause: ApplyEffect(effect, cause),
    pick_target=lambda effect, cause: (
        EvilPicksTarget(cause, effect) if effect.do in get_args(EvilVerb) else HeroPicksTarget(effect, cause)
    ),
)
NO_CAUSE = Cause()  # which targets are legal never depends on the card


def steps_for(effects: Sequence[Effect], cause: Cause) -> list[Step]:
    return [ApplyEffect(effect, cause) for effect in effects]


def is_useful(play: Play, effects: Sequence[Effect]) -> bool:
    return CARDS.is_useful(play, effects, NO_CAUSE)


def is_targeted(play: Play, effect: Effect) -> bool:
    return isinstance(CARDS.verb(play, effect), TargetedVerb)


def legal_targets(play: Play, effect: Effect) -> list[Option]:
    """For one of Evil's verbs, the best comes first."""
    return CARDS.targeted(play, effect).targets(play, effect, NO_CAUSE)


def barred_targets(play: Play, effect: Effect) -> list[Option]:
    return CARDS.targeted(play, effect).barred(play, effect, NO_CAUSE)


def _has_more(play: Play, effect: Effect) -> bool:
    return CARDS.targeted(play, effect).repeats and effect.amount > 1


def _one_less(effect: Effect) -> Effect:
    return replace(effect, amount=effect.amount - 1)


class ApplyEffect(Step, frozen=True, tag="alone.do"):
    """One effect of an Item, Companion, Mission or Reaction card is carried out (Items; Allowed Reactions)."""

    chore = "cards"
    effect: Effect
    cause: Cause

    def instruction(self, play: Play) -> tuple[int, str]:
        seat = evil.leader(play) if self.cause.evil else HERO
        return seat, f"{bold(self.cause.source)}: {rules_text.sentence(content(play), self.effect)}"

    def run(self, play: Play) -> Steps:
        return CARDS.carry_out(play, self.effect, self.cause)


class HeroPicksTarget(Decision, frozen=True, tag="alone.pick"):
    """The Hero picks an effect's direction or Target, unless it was declared with the Action. If a Reaction has made
    the declared one impossible, the Action is lost (Performing Actions).
    """

    automatic = True
    effect: Effect
    cause: Cause
    stop: str = ""  # the label of a way to do no more

    def ask(self, play: Play) -> Prompt:
        verb = CARDS.targeted(play, self.effect)
        options = [] if self.cause.aim else legal_targets(play, self.effect)
        if options and (label := self.stop or verb.decline):
            options.append(Option("done", label, keys=("return",)))
        text = f"{bold(self.cause.source)}: {verb.task}" if self.cause.source else verb.task
        return Prompt(HERO, text, tuple(options), focus=self.cause.focus(play), kind=f"alone.{self.effect.do}")

    def forbid(self, play: Play) -> list[Option]:
        return barred_targets(play, self.effect)

    def option_note(self, play: Play, option: str) -> str:
        return odds.in_brief(self.option_odds(play, option, HERO)) if ids.Fight.match(option) else ""

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option == "done":
            return None
        return CARDS.targeted(play, self.effect).odds(play, self.effect, self.cause, option)

    def facts(self, play: Play) -> Facts:
        return {"amount": self.effect.amount}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        cause = replace(self.cause, aim="", excused=False)
        steps = CARDS.targeted(play, self.effect).hit(play, self.effect, cause, option)
        return [*steps, replace(self, effect=_one_less(self.effect))] if _has_more(play, self.effect) else steps

    def run(self, play: Play) -> Steps:
        aim = self.cause.aim
        excused = barred_targets(play, self.effect) if self.cause.excused else []
        if any(option.id == aim for option in (*legal_targets(play, self.effect), *excused)):
            return self.choose(play, aim)
        if aim and self.effect.do == "explore":  # A Blocked Door stops the exploration, but not the discard.
            tell(play, "That way is shut, and nothing is Revealed.", "fall")
            return [DiscardDanger((map_of(play).hero,))]
        if aim:
            tell(play, "That is no longer possible, and the Action is lost.", "fall")
        return ()


class EvilPicksTarget(HiddenChoice, frozen=True, tag="alone.scheme"):
    """Evil picks the target of one of its effects, behind the screen (our Reaction cards)."""

    effect: Effect

    def task(self, play: Play) -> str:
        task = CARDS.targeted(play, self.effect).task
        return f"{task} *{self.effect.amount}* to go." if _has_more(play, self.effect) else task

    def options(self, play: Play) -> list[Option]:
        options, decline = legal_targets(play, self.effect), CARDS.targeted(play, self.effect).decline
        return [*options, Option("done", decline)] if options and decline else options

    def forbid(self, play: Play) -> list[Option]:
        return barred_targets(play, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if seat not in evil.seats(play) or option in ("done", AUTO.id):
            return None
        return CARDS.targeted(play, self.effect).odds(play, self.effect, self.cause, option)

    def facts(self, play: Play) -> Facts:
        return {"plot": self.effect.do, "what": self.effect.what, "amount": self.effect.amount, "aim": self.cause.aim}

    def carry_out(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        steps = CARDS.targeted(play, self.effect).hit(play, self.effect, self.cause, option)
        return [*steps, replace(self, effect=_one_less(self.effect))] if _has_more(play, self.effect) else steps
