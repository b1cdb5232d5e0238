"""Carrying out a card's effects. The verbs are in `effects`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from dreadtable.gamekit.effects import Interpreter
from dreadtable.gamekit.ties import tied_for_least
from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import THE_ONE_WITH, Effect
from dreadtable.games.lobotomy_2.rules import characters, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, origin, story_so_far, subjects
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.games.lobotomy_2.rules.rolls import dice, staged_dice
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.board_map import map_of
from dreadtable.table.words import bold, literal


def doing(effects: Sequence[Effect], cause: Cause) -> list[Step]:
    return [StartEffect(effect, cause) for effect in effects]


def _measure(play: Play, who: str, cause: Cause) -> Callable[[int], int]:
    ranges = map_of(play).ranges(origin(play, cause))
    measures: dict[str, Callable[[int], int]] = {
        "weakest": lambda n: modifiers.remaining(play, characters.figure(play, n)),
        "nearest": lambda n: ranges.get(characters.space(play, n), 99),
        "most-insanity": lambda n: -tokens.count(play, characters.figure(play, n), "insanity"),
        "most-junk": lambda n: -len(characters.pouch(play, n, "junk")),
    }
    return measures[who]


def _ranked(play: Play, who: str, cause: Cause) -> list[str]:
    """The characters who are foremost by some measure. The players break a tie."""
    return [characters.figure(play, n) for n in tied_for_least(characters.living(play), _measure(play, who, cause))]


class Aimed(NamedTuple):
    """A cause, with the figure or space that its effect falls on."""

    cause: Cause
    subject: str = ""


def _named(play: Play, effect: Effect, aimed: Aimed) -> list[Aimed]:
    cause = aimed.cause
    found = _ranked(play, effect.who, cause) if effect.who in THE_ONE_WITH else subjects(play, effect, cause)
    return [Aimed(cause, subject) for subject in found]


CARDS = Interpreter[Effect, Aimed](
    named=_named,
    is_picked=lambda effect: effect.who in THE_ONE_WITH,
    pick_subject=lambda effect, aimed: ChooseSubject(effect, aimed.cause),
    apply=lambda effect, aimed: ApplyEffect(effect, aimed.cause, aimed.subject),
)


class StartEffect(Step, frozen=True, tag="lobotomy.do"):
    """One effect of a card begins, if its conditions hold. An amount may be rolled: a d6, or a d3, which is a d6 halved
    and rounded up (Dice, Rolls and Tests; Ability Action).
    """

    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        effect, cause, story = self.effect, self.cause, story_so_far(play)
        told = (not effect.given or effect.given in story) and effect.unless not in story
        context = modifiers.RollContext(cause.target, wounds=cause.wounds, kill=cause.kill)
        return told and (
            not effect.when or (cause.actor in play.pieces and modifiers.holds(play, effect.when, cause.actor, context))
        )

    def run(self, play: Play) -> Steps:
        effect, cause = replace(self.effect, amount=self.effect.amount * self.cause.x), self.cause
        if effect.die:
            face = dice.roll_d6(play)
            effect = replace(effect, die=None, amount=effect.amount * ((face + 1) // 2 if effect.die == "d3" else face))
            halved = f", halved to *{(face + 1) // 2}*" if self.effect.die == "d3" else ""
            moment = staged_dice.one_die(play, bold(cause.source), "")
            play.say(f"The die shows *{face}*{halved}{cause}.", "roll", [dice.D6], moment=moment)
        return CARDS.start(play, effect, Aimed(cause))


class ChooseSubject(Decision, frozen=True, tag="lobotomy.single-out"):
    """When a card names the character with the most or least of something, the players break a tie (our cards, after
    the Basic and Elite Monster Attack Phase).
    """

    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        tied = _ranked(play, self.effect.who, self.cause)
        pointless = self.effect.do == "lose" and self.effect.who == f"most-{self.effect.what}" and tied
        if pointless and not _measure(play, self.effect.who, self.cause)(characters.number_of(play, tied[0])):
            tied = []  # Nobody has any.
        options = [Option(name, literal(monsters.title(play, name)), Gesture(name), button=True) for name in tied]
        text = f"{bold(self.cause.source)}: {rules_text.sentence(content(play), self.effect)} *It is a tie. Pick who.*"
        return characters.asking_all(play, text, options)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return shown_odds.effect_on(play, self.effect, self.cause, option)

    def facts(self, play: Play) -> Facts:
        return {"effect": msgspec.json.encode(self.effect).decode()}

    def choose(self, play: Play, option: str) -> Steps:
        return [ApplyEffect(self.effect, self.cause, option)]


class ApplyEffect(Step, frozen=True, tag="lobotomy.apply"):
    """One effect of a card happens to one figure, or to the table (Ability Action, Rules Precedence)."""

    chore = "cards"
    effect: Effect
    cause: Cause
    subject: str

    def instruction(self, play: Play) -> tuple[int, str]:
        text = rules_text.sentence(content(play), self.effect)
        named = f" Now: {monsters.called(play, self.subject)}." if self.subject != self.cause.actor else ""
        return characters.leading_seat(play), f"{bold(self.cause.source)}: {text}{named}"

    def applies(self, play: Play) -> bool:
        return bool(CARDS.verb(play, self.effect).is_useful(play, self.effect, Aimed(self.cause, self.subject)))

    def run(self, play: Play) -> Steps:
        return CARDS.carry_out(play, self.effect, Aimed(self.cause, self.subject))
