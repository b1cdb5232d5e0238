"""The agenda's entries. Their tags and field names are part of the save format."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Annotated, ClassVar, get_type_hints

from msgspec import Struct

from dreadtable.protocol.moments import Moment
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX

Ref = Annotated[str, "a piece that the step cannot do without"]
Steps = Sequence["Step"]


class Step(Struct, frozen=True, tag_field="step", omit_defaults=True):
    """One thing that the referee still has to do. Its fields hold ids and numbers, and are saved with the game."""

    chore: ClassVar[str] = ""  # the class of chore that it belongs to, which players may take back
    on_request: ClassVar[bool] = False  # only a chore that is asked for in Sandbox leads to it

    def instruction(self, play: Play) -> tuple[int, str]:
        """For a chore: the seat that should do it by hand, and what they should do."""
        raise NotImplementedError

    def skipped(self, play: Play) -> Steps:
        """What must still follow when the players carry the step out by hand."""
        return ()

    def applies(self, play: Play) -> bool:
        """False once a card or a hand has changed the table so that the step makes no sense."""
        return True

    def run(self, play: Play) -> Steps:
        """Operate on the table, and return what happens next, first things first."""
        raise NotImplementedError


class Decision(Step, frozen=True):
    """A step that asks a seat a question."""

    automatic: ClassVar[bool] = False  # whether a lone option is taken without asking

    @property
    def is_together(self) -> bool:
        """Whether a run of these is put to all their seats at once. No answer may change the others' prompts."""
        return False

    def ask(self, play: Play) -> Prompt:
        """The question, with the legal options. If there are none, `run` is called instead."""
        raise NotImplementedError

    def choose(self, play: Play, option: str) -> Steps:
        """Carry out an option: a legal one, or a forbidden one done anyway."""
        raise NotImplementedError

    def run(self, play: Play) -> Steps:
        """What happens when no option is left."""
        return ()

    def forbid(self, play: Play) -> Sequence[Option]:
        """What a player might try but may not, each with `why_not`. Worked out only for people."""
        return ()

    def option_note(self, play: Play, option: str) -> str:
        """A few words to print on the option."""
        return ""

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        """The chances of the roll or draw that the option leads to, from what `seat` knows. 0 is everyone."""
        return None

    def staged(self, play: Play) -> Moment | None:
        """The roll that this choice is part of, so that it is made on the dice."""
        return None

    def facts(self, play: Play) -> Facts:
        """For a computer seat: what the prompt and the log have told the seat in words, as data. Nothing more."""
        return {}


def tag_of(step: type[Step]) -> str:
    return str(step.__struct_config__.tag)


def steps_in(package: str) -> tuple[type[Step], ...]:
    """The steps that a package's modules define. One with no tag is only a base for others."""
    modules = [import_module(found.name) for found in walk_packages(import_module(package).__path__, f"{package}.")]
    return tuple(
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Step)
        if value.__module__ == module.__name__ and "." in tag_of(value)
    )


@cache
def _refs(step: type[Step]) -> tuple[str, ...]:
    return tuple(name for name, hint in get_type_hints(step, include_extras=True).items() if hint == Ref)


def is_stale(step: Step, play: Play) -> bool:
    """Whether a step should be dropped: a piece that it needs has gone, or it no longer applies."""
    for field in _refs(type(step)):
        piece = play.pieces.get(getattr(step, field))
        if piece is None or piece.place == BOX:
            return True
    return not step.applies(play)
