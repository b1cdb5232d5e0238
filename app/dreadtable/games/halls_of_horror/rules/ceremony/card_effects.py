"""Carrying out a Ceremony card's text (5.3). The verbs are in `effects`."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple, get_args

import msgspec

from dreadtable.gamekit.effects import Interpreter, TargetedVerb
from dreadtable.gamekit.ties import tied_for_most
from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import WEAPONS, Effect, PlayerVerb, content
from dreadtable.games.halls_of_horror.rules import killer
from dreadtable.games.halls_of_horror.rules.participants import (
    figure,
    held,
    hp,
    is_alive,
    items,
    living,
    living_in,
    room_of,
)
from dreadtable.games.halls_of_horror.rules.rooms import House
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

Measure = Callable[[Play, int], int]


EVERYONE_WHO: dict[str, Measure] = {
    "all": lambda play, seat: True,
    "alone": lambda play, seat: len(living_in(play, room_of(play, seat))) == 1,
    "together": lambda play, seat: len(living_in(play, room_of(play, seat))) > 1,
    "near-killer": lambda play, seat: (
        room_of(play, seat) in (killer.room(play), *House(play).beside(killer.room(play)))
    ),
    "armed": lambda play, seat: any(held(play, seat, weapon) for weapon in WEAPONS),
    "panicked": lambda play, seat: bool(held(play, seat, "panic")),
}


THE_ONE_WITH: dict[str, Measure] = {
    "chosen": lambda play, seat: 0,
    "most-keys": lambda play, seat: len(held(play, seat, "key")),
    "most-hp": hp,
    "least-hp": lambda play, seat: -hp(play, seat),
    "most-resolve": lambda play, seat: len(held(play, seat, "resolve")),
    "fewest-items": lambda play, seat: -len(items(play, seat)),
}


class Cause(NamedTuple):
    host: int  # the seat that played the card, and makes its choices
    seat: int = 0  # the Participant that the effect falls on


def _named(play: Play, effect: Effect, cause: Cause) -> list[Cause]:
    if effect.who in EVERYONE_WHO:
        seats = [seat for seat in living(play) if EVERYONE_WHO[effect.who](play, seat)]
    else:
        seats = tied_for_most(living(play), lambda seat: THE_ONE_WITH[effect.who](play, seat))
    if effect.who == "most-keys":
        seats = [seat for seat in seats if held(play, seat, "key")]
    return [Cause(cause.host, seat) for seat in seats]


CARDS = Interpreter[Effect, Cause](
    named=_named,
    is_picked=lambda effect: effect.who in THE_ONE_WITH,
    pick_subject=lambda effect, cause: ChooseParticipant(cause.host, effect),
    apply=lambda effect, cause: ApplyEffect(cause.host, cause.seat, effect),
    pick_target=lambda effect, cause: ChooseRoom(cause.host, effect.do),
)


class CarryOut(Step, frozen=True, tag="halls.carry-out"):
    """Whoever played a Ceremony card resolves its text instruction, one effect at a time (5.3)."""

    host: int
    effect: Effect
    chore: ClassVar[str] = "cards"

    def instruction(self, play: Play) -> tuple[int, str]:
        return self.host, rules_text.effect_text(content(play), self.effect)

    def run(self, play: Play) -> Steps:
        if self.effect.do in get_args(PlayerVerb):
            return [FindParticipants(self.host, self.effect)]
        steps, verb = CARDS.carry_out(play, self.effect, Cause(self.host)), CARDS.verb(play, self.effect)
        return list(steps) * self.effect.amount if isinstance(verb, TargetedVerb) and verb.repeats else steps


class FindParticipants(Step, frozen=True, tag="halls.afflict"):
    """A card's effect falls on the living Participants that it names, in initiative order (5.3)."""

    host: int
    effect: Effect

    def run(self, play: Play) -> Steps:
        if not CARDS.subjects(play, self.effect, Cause(self.host)):
            play.say("The card applies to nobody.")
            return ()
        return CARDS.start(play, self.effect, Cause(self.host))


class ChooseParticipant(Decision, frozen=True, tag="halls.choose-victim"):
    """Whoever played the card picks the Participant, when it offers a free choice or there is a tie (5.3)."""

    host: int
    effect: Effect
    automatic: ClassVar[bool] = True

    def _seats(self, play: Play) -> list[int]:
        return [each.seat for each in CARDS.subjects(play, self.effect, Cause(self.host))]

    def _option(self, play: Play, seat: int, why_not: str = "") -> Option:
        gesture = Gesture(figure(play, seat))
        return Option(str(seat), play.name(seat), gesture, button=not why_not, why_not=why_not, rule="mc.order")

    def ask(self, play: Play) -> Prompt:
        options = tuple(self._option(play, seat) for seat in self._seats(play))
        tie = "" if self.effect.who == "chosen" else "A tie. "
        return Prompt(self.host, f"{tie}*Choose who* {rules_text.predicate(content(play), self.effect)}.", options)

    def forbid(self, play: Play) -> list[Option]:
        named = self._seats(play)
        return [self._option(play, seat, "The card does not name them.") for seat in living(play) if seat not in named]

    def facts(self, play: Play) -> Facts:
        return {"effect": msgspec.json.encode(self.effect).decode()}

    def choose(self, play: Play, option: str) -> Steps:
        return [ApplyEffect(self.host, int(option), self.effect)]


class ApplyEffect(Step, frozen=True, tag="halls.befall"):
    """One effect of a Ceremony card happens to one Participant (5.3)."""

    host: int
    seat: int
    effect: Effect

    def applies(self, play: Play) -> bool:
        return is_alive(play, self.seat)

    def run(self, play: Play) -> Steps:
        return CARDS.carry_out(play, self.effect, Cause(self.host, self.seat))


class ChooseRoom(Decision, frozen=True, tag="halls.change-room"):
    """Whoever played the card picks the Room for a Gift, or for another effect on a Room (5.3, 5.3.1)."""

    host: int
    verb: str

    @property
    def _effect(self) -> Effect:
        return msgspec.convert({"do": self.verb}, Effect)

    def ask(self, play: Play) -> Prompt:
        verb = CARDS.targeted(play, self._effect)
        return Prompt(self.host, verb.task, tuple(verb.targets(play, self._effect, Cause(self.host))))

    def forbid(self, play: Play) -> list[Option]:
        return CARDS.targeted(play, self._effect).barred(play, self._effect, Cause(self.host))

    def facts(self, play: Play) -> Facts:
        return {"verb": self.verb}

    def run(self, play: Play) -> Steps:
        stuck = killer.why_not_move(play) if self.verb == "killer-place" else ""
        spent = "No Gift is left." if self.verb == "gift" and "supply:gift" not in play.places else ""
        play.say(stuck or spent or "No Room fits the card.")
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        return CARDS.targeted(play, self._effect).hit(play, self._effect, Cause(self.host), option)
