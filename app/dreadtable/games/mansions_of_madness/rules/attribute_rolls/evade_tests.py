"""Evade tests."""

from collections.abc import Iterable

from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import marks, odds
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests, horror_tests
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.modifiers import PendingTest
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps


def to_evade(play: Play, who: int) -> list[str]:
    """The monsters in their space that they have not tried to evade this turn (Evade Tests)."""
    return horror_tests.not_yet_tested(
        play, monsters.in_space(play, investigators.space(play, who)), who, marks.EVADE_TESTED
    )


def pending(play: Play, who: int, names: Iterable[str] | None = None) -> list[PendingTest]:
    kinds = (monsters.kind_of(play, name) for name in (to_evade(play, who) if names is None else names))
    return [PendingTest(who, "dexterity", kind.awareness, kind.name, "evade") for kind in kinds]


class EvadeMonsters(Decision, frozen=True, tag="mansions.evade"):
    """Before moving, or any action but an attack, an investigator must try to evade each monster in their space, in an
    order of their choice (Evade Tests).
    """

    automatic = True
    who: int

    def ask(self, play: Play) -> Prompt:
        return horror_tests.order_prompt(
            play, self.who, to_evade(play, self.who), "*Which monster do you evade first?*"
        )

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return odds.of_tests(play, [("Evade", pending(play, self.who, None if option == "all" else [option]))])

    def choose(self, play: Play, option: str) -> Steps:
        if option == "all":
            return [EvadeTest(self.who, name) for name in to_evade(play, self.who)]
        return [EvadeTest(self.who, option), self]


class EvadeTest(Step, frozen=True, tag="mansions.evade-test"):
    """An investigator tests Dexterity, modified by the monster's awareness. One attempt covers that monster for the
    turn (Evade Tests).
    """

    who: int
    monster: str

    def applies(self, play: Play) -> bool:
        return self.monster in to_evade(play, self.who)

    def run(self, play: Play) -> Steps:
        marks.EVADE_TESTED.record(play, self.who, self.monster)
        cause = Cause(monsters.title(play, self.monster), self.who, self.monster, card=self.monster)
        stakes = "*Fail:* It may damage you. You may still go ahead."
        awareness = monsters.kind_of(play, self.monster).awareness
        return [
            attribute_tests.AttributeTest("dexterity", awareness, cause, "evade", stakes, failed=(Effect("maul"),)),
            AfterEvadeTest(cause),
        ]


class AfterEvadeTest(Step, frozen=True, tag="mansions.caught"):
    """A passed evade test has no effect, and a failed one gives the keeper a choice (Evade Tests)."""

    cause: Cause

    def run(self, play: Play) -> Steps:
        if attribute_tests.take_result(play) != "failed":
            return ()
        investigators.note_setback(play, self.cause.you)
        return [DamageAfterFailedEvade(self.cause)]


class DamageAfterFailedEvade(Decision, frozen=True, tag="mansions.pounce"):
    """After a failed evade test, the keeper may have the monster deal its damage value (Evade Tests)."""

    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.cause.it in monsters.on_map(play) and self.cause.you in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        options = Option("damage", "It damages them", keys=("space",), odds="Space"), Option("spare", "Let them go")
        text = (
            f"{investigators.called(play, self.cause.you)} has failed to evade {monsters.called(play, self.cause.it)}."
        )
        return Prompt(KEEPER, text, options, focus=self.cause.it, usual="damage")

    def choose(self, play: Play, option: str) -> Steps:
        return resolving([Effect("maul")], self.cause) if option == "damage" else ()
