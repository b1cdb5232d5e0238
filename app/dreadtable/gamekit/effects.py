"""The interpreter of card effects, for every game.

An effect is a line of a card's data: a verb (`do`), whom it falls on, and how much. Its cause says which card it came
from and who is concerned. Each game has its own `Effect`, `Cause` and verbs, and its own steps, whose tags are saved.
Every effect goes the same way:

1. `start` finds its subjects or, if a player picks one, asks.
2. `carry_out` runs its verb on each subject or, if the verb needs a target, asks for one.
3. A verb that branches (a test, a roll, a choice) starts the effects of the branch that is taken.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


class HasVerb(Protocol):
    @property
    def do(self) -> str: ...


Effect = TypeVar("Effect", bound=HasVerb)
Cause = TypeVar("Cause")
Branch = TypeVar("Branch")


@dataclass(frozen=True)
class Verb(Generic[Effect, Cause]):
    carry_out: Callable[[Play, Effect, Cause], Steps]
    # Truthy if it would do anything. A subject for which it would not is passed over.
    is_useful: Callable[[Play, Effect, Cause], object] = lambda play, effect, cause: True


@dataclass(frozen=True)
class TargetedVerb(Generic[Effect, Cause]):
    """A verb for which a player first picks a target: a space, a card, a door."""

    task: str  # what the prompt asks for
    targets: Callable[[Play, Effect, Cause], list[Option]]
    hit: Callable[[Play, Effect, Cause, str], Steps]  # carries it out on the option that was picked
    barred: Callable[[Play, Effect, Cause], list[Option]] = lambda play, effect, cause: []  # each with `why_not`
    odds: Callable[[Play, Effect, Cause, str], Odds | None] = lambda play, effect, cause, option: None
    picked_by: str = ""  # for a game in which more than one side picks targets, its word for which does
    repeats: bool = False  # once for each of the effect's amount
    decline: str = ""  # the label of a way to pick nothing

    def is_useful(self, play: Play, effect: Effect, cause: Cause) -> object:
        return self.targets(play, effect, cause)


def _never_asked(effect: HasVerb, cause: object) -> Step:
    raise LookupError(f"The verb '{effect.do}' needs a question that this game has no step for")


@dataclass(frozen=True, kw_only=True)
class Interpreter(Generic[Effect, Cause]):
    """A game declares one, naming the steps that stand for each stage. The verbs come from its `Game`."""

    apply: Callable[[Effect, Cause], Step]  # the step that calls `carry_out`
    # The cause once for everyone or everything that the effect names.
    named: Callable[[Play, Effect, Cause], Iterable[Cause]] = lambda play, effect, cause: [cause]
    # Whether it falls on only one of those, whom a player picks.
    is_picked: Callable[[Effect], bool] = lambda effect: False
    pick_subject: Callable[[Effect, Cause], Step] = _never_asked
    pick_target: Callable[[Effect, Cause], Step] = _never_asked

    def verb(self, play: Play, effect: Effect) -> Verb[Effect, Cause] | TargetedVerb[Effect, Cause]:
        verb: Verb[Effect, Cause] | TargetedVerb[Effect, Cause] = play.verbs[effect.do]
        return verb

    def targeted(self, play: Play, effect: Effect) -> TargetedVerb[Effect, Cause]:
        verb = self.verb(play, effect)
        assert isinstance(verb, TargetedVerb)
        return verb

    def subjects(self, play: Play, effect: Effect, cause: Cause) -> list[Cause]:
        """The cause once for each subject that the effect would do something to."""
        verb = self.verb(play, effect)
        return [each for each in self.named(play, effect, cause) if verb.is_useful(play, effect, each)]

    def is_useful(self, play: Play, effects: Iterable[Effect], cause: Cause) -> bool:
        return any(self.subjects(play, effect, cause) for effect in effects)

    def start(self, play: Play, effect: Effect, cause: Cause) -> Steps:
        if self.is_picked(effect):
            return [self.pick_subject(effect, cause)]
        return self.apply_to_all(play, effect, cause)

    def apply_to_all(self, play: Play, effect: Effect, cause: Cause) -> Steps:
        return [self.apply(effect, each) for each in self.subjects(play, effect, cause)]

    def carry_out(self, play: Play, effect: Effect, cause: Cause) -> Steps:
        verb = self.verb(play, effect)
        if isinstance(verb, TargetedVerb):
            return [self.pick_target(effect, cause)]
        return verb.carry_out(play, effect, cause)


def numbered(branches: Sequence[Branch]) -> dict[str, Branch]:
    """A card's branches by their option ids, which count from 1."""
    return {str(number): branch for number, branch in enumerate(branches, 1)}
