"""Carrying out a card's effects: whom each falls on, and who picks its target. The verbs are in `effects`."""

from collections.abc import Sequence

from msgspec import Struct, json
from msgspec.structs import replace

from dreadtable.gamekit.effects import Interpreter
from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.games.coma_ward.rules import card_conditions, marks, players
from dreadtable.games.coma_ward.rules.checks import check_odds
from dreadtable.games.coma_ward.rules.movement import sight
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, literal


class Cause(Struct, frozen=True, omit_defaults=True):
    """Where an effect comes from, and whom it falls on."""

    source: str  # the card's name
    you: int
    chooser: int = 0  # who played it, when it falls on another
    serial: int = 0  # shared by all the effects of one card, so that a Clue can end them together
    card: str = ""  # shown enlarged while it asks anything
    gentle: bool = False  # it cannot kill

    def __str__(self) -> str:
        return f" ({literal(self.source)})" if self.source else ""


def resolve(play: Play, effects: Sequence[Effect], cause: Cause) -> list[Step]:
    """The steps that resolve a card's effects, in the order in which they are printed."""
    if effects and not cause.serial:
        marks.LAST_SERIAL.add(play, 1)
        cause = replace(cause, serial=marks.LAST_SERIAL.get(play))
    return [StartEffect(effect, cause) for effect in effects]


def _is_ended_by_clue(play: Play, cause: Cause) -> bool:
    """Drawing a Clue immediately ends the Effect that drew it (Clues)."""
    return cause.serial != 0 and cause.serial in marks.EFFECTS_ENDED_BY_CLUE.get(play)


def _players_named(play: Play, who: str, you: int) -> list[int]:
    everyone = players.in_order(play, you)
    if who in ("chosen", "all"):
        return everyone
    if you not in everyone:
        return []
    match who:
        case "you":
            return [you]
        case "here":
            return [you, *players.others(play, you)]
        case "in-sight":
            return sight.in_sight(play, you)
        case "left":
            return everyone[1:2]
    return players.others(play, you)


def _named(play: Play, effect: Effect, cause: Cause) -> list[Cause]:
    seats = (
        who for who in _players_named(play, effect.who, cause.you) if card_conditions.meets(play, who, effect.when)
    )
    return [replace(cause, you=who, chooser=cause.you) for who in seats]


CARDS = Interpreter[Effect, Cause](
    named=_named,
    is_picked=lambda effect: effect.who in ("near", "chosen"),
    pick_subject=lambda effect, cause: StartEffect(effect, cause),
    apply=lambda effect, cause: ApplyEffect(effect, cause),
    pick_target=lambda effect, cause: ChooseTarget(effect, cause),
)
NO_EFFECT = "No effect"  # the note on an option that would change nothing
CARD_PLAYER = "card's player"  # as a verb's `picked_by`. Otherwise the player that it falls on picks the target


def without_effect(option: Option) -> Option:
    """An action that would change nothing is still allowed. It loses its card and button, and takes a second click."""
    return replace(option, odds=NO_EFFECT, card="", button=False, needs_confirming=True)


def _prompt(play: Play, seat: int, cause: Cause, effect: Effect, task: str, options: Sequence[Option]) -> Prompt:
    said = "" if effect.do == "choose" else rules_text.sentence(replace(effect, passed=(), failed=(), when=()))
    focus = cause.card if cause.card in play.pieces else ""
    return Prompt(seat, f"{bold(cause.source)}: {said} *{task}*", tuple(options), focus=focus)


def _facts(effect: Effect, cause: Cause) -> Facts:
    """A card is face up, or has been read aloud, before it asks anything."""
    return {"effect": json.encode(effect).decode(), "subject": cause.you}


class StartEffect(Decision, frozen=True, tag="coma.do"):
    """One Effect of a card begins. If it falls on a player of your choice, you choose them (our cards)."""

    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return not _is_ended_by_clue(play, self.cause)

    def ask(self, play: Play) -> Prompt:
        """Anyone whom the card allows may be picked, even to no effect. If none would be affected, nothing is asked."""
        affected = CARDS.subjects(play, self.effect, self.cause) if CARDS.is_picked(self.effect) else []
        if not affected:
            return Prompt(1, "", ())
        options = [players.pointing_at(play, str(each.you), each.you) for each in affected]
        spared = (each for each in _named(play, self.effect, self.cause) if each not in affected)
        options += (players.pointing_at(play, str(each.you), each.you, NO_EFFECT) for each in spared)
        return _prompt(play, self.cause.you, self.cause, self.effect, "Who?", options)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return check_odds.of_effects(play, int(option), [replace(self.effect, who="you")])

    def facts(self, play: Play) -> Facts:
        return _facts(self.effect, self.cause)

    def choose(self, play: Play, option: str) -> Steps:
        cause = replace(self.cause, you=int(option), chooser=self.cause.you)
        if CARDS.verb(play, self.effect).is_useful(play, self.effect, cause):
            return [ApplyEffect(self.effect, cause)]
        play.say(f"Nothing happens to {play.name(cause.you)}{cause}.")
        return ()

    def run(self, play: Play) -> Steps:
        return CARDS.apply_to_all(play, self.effect, self.cause)


class ApplyEffect(Step, frozen=True, tag="coma.apply"):
    """One Effect happens to one player, unless they have died or a Clue has ended it (our cards; Clues)."""

    chore = "cards"
    effect: Effect
    cause: Cause

    def instruction(self, play: Play) -> tuple[int, str]:
        return self.cause.you, f"{bold(self.cause.source)}: {rules_text.sentence(replace(self.effect, who='you'))}"

    def applies(self, play: Play) -> bool:
        you = self.cause.you
        return you in players.living(play) and players.health(play, you) > 0 and not _is_ended_by_clue(play, self.cause)

    def run(self, play: Play) -> Steps:
        return CARDS.carry_out(play, self.effect, self.cause)


class ChooseTarget(Decision, frozen=True, tag="coma.pick"):
    """A player picks what an Effect acts on: an Item, a space, or one of the card's options (our cards)."""

    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.cause.you in players.living(play)

    def ask(self, play: Play) -> Prompt:
        verb, cause = CARDS.targeted(play, self.effect), self.cause
        seat = (cause.chooser or cause.you) if verb.picked_by == CARD_PLAYER else cause.you
        prompt = _prompt(play, seat, cause, self.effect, verb.task, verb.targets(play, self.effect, cause))
        return replace(prompt, kind=f"coma.{self.effect.do}")

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return CARDS.targeted(play, self.effect).odds(play, self.effect, self.cause, option)

    def facts(self, play: Play) -> Facts:
        return _facts(self.effect, self.cause)

    def choose(self, play: Play, option: str) -> Steps:
        return CARDS.targeted(play, self.effect).hit(play, self.effect, self.cause, option)
