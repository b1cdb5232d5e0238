"""How a Phenomenon's rules hook into the turn."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, cast

from msgspec.structs import replace

from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.envelopes import envelope, epilogue
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

TOGETHER = ("sample", "touch", "vote", "sign")  # the questions that players answer at the same time


class Mechanism:
    """A Phenomenon's rules, as hooks into the turn. This base does nothing, and stands for the Prologue.

    The option `main:x:y` or `free:x:y` runs `on_x(play, who, "y")`, as does the step `PhenomenonStep("x", who, "y")`.
    The decision `PhenomenonQuestion("x", who, "y")` is put by `ask_x` and answered by `answer_x`.
    """

    numbers: ClassVar[tuple[str, ...]] = ()
    endings: ClassVar[tuple[str, ...]] = ("all-dead",)
    parts: ClassVar[dict[str, str]] = {}  # each part's kind of piece
    items: ClassVar[tuple[str, ...]] = ()
    checks: ClassVar[dict[str, tuple[str, str]]] = {}  # a main action's statistic, and the name of its number
    fewest: ClassVar[int] = 1
    entities: ClassVar[bool] = True
    traitor: ClassVar[str] = ""  # the Role that the Epilogue unmasks
    side: ClassVar[dict[str, str]] = {}  # the side that wins by each ending, if any does

    def set_up(self, play: Play) -> Steps:
        return ()

    def options(self, play: Play, who: int) -> Iterable[Option]:
        """The actions that it adds. A forbidden one has its `why_not`."""
        return ()

    def check(self, play: Play, who: int, deed: str) -> tuple[str, int] | None:
        """The statistic and the successes that a main action takes, if it is a Check."""
        stat, needed = self.checks.get(deed, ("", ""))
        return (stat, envelope.number(play, needed)) if stat else None

    def action_odds(self, play: Play, who: int, deed: str, what: str) -> Odds | None:
        """For a main action that rolls, but is not a Check."""
        return None

    def moves(self, play: Play, who: int, allowance: int) -> int:
        return allowance

    def why_on_foot(self, play: Play, who: int) -> str:
        """Why they cannot take the Elevator or a Portal."""
        return ""

    def why_not_attack(self, play: Play, who: int, figure: str) -> str:
        """Why they cannot attack this Enemy or Ally, though it is on their space."""
        return ""

    def entered(self, play: Play, who: int, space: str) -> Steps:
        """A player has Entered a space (Glossary of Terms: Enter)."""
        return ()

    def consumed(self, play: Play, who: int, card: str) -> None:
        return

    def traded(self, play: Play, who: int, other: int) -> Steps:
        return ()

    def turn_end(self, play: Play, who: int) -> Steps:
        return ()

    def round_end(self, play: Play) -> Steps:
        return ()

    def died(self, play: Play, who: int, space: str) -> Steps:
        """Whatever the Phenomenon triggers when a player dies (If a Player Dies)."""
        return ()

    def review(self, play: Play) -> None:
        """After every action: end the game if it is decided."""
        return

    def time_up(self, play: Play) -> None:
        epilogue.end(play, self.endings[-1], ())

    def all_dead(self, play: Play) -> None:
        self.time_up(play)

    def status(self, play: Play) -> str:
        """For the panel that tracks the goal."""
        return ""

    def secret(self, play: Play, who: int) -> str:
        """What only this player knows, besides the text of their cards."""
        return ""

    def dimmed(self, play: Play) -> Iterable[str]:
        """The spaces to darken."""
        return hospital.lying(play, "void").values()

    def goal_spaces(self, play: Play) -> Iterable[str]:
        """The spaces to make glow, as the goal lies there."""
        return ()


_PROLOGUE = Mechanism()


def mechanisms(play: Play) -> Mapping[str, Mechanism]:
    """The table in `phenomena`. It comes as the game's `hooks`, because the Phenomena themselves import the rules."""
    return cast(Mapping[str, Mechanism], play.hooks)


def current(play: Play) -> Mechanism:
    found = envelope.opened(play)
    return mechanisms(play)[found.mechanism] if found and marks.PHASE.get(play) == "phenomenon" else _PROLOGUE


def _hook(play: Play, name: str) -> Callable[..., object]:
    return cast(Callable[..., object], getattr(current(play), name, lambda *_: None))


class PhenomenonStep(Step, frozen=True, tag="coma.then"):
    """A rule of the open Phenomenon is carried out, by its `on_` method of that name (our Envelopes)."""

    name: str
    who: int = 0
    what: str = ""

    def applies(self, play: Play) -> bool:
        return not self.who or self.who in players.living(play)

    def run(self, play: Play) -> Steps:
        return cast(Steps, _hook(play, f"on_{self.name}")(play, self.who, self.what) or ())


class PhenomenonQuestion(Decision, frozen=True, tag="coma.ask"):
    """The open Phenomenon puts a question to a player, by its `ask_` method of that name (our Envelopes)."""

    name: str
    who: int
    what: str = ""  # a computer seat is shown it, so it must hold no secret

    @property
    def is_together(self) -> bool:
        return self.name in TOGETHER

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def ask(self, play: Play) -> Prompt:
        prompt = cast(Prompt | None, _hook(play, f"ask_{self.name}")(play, self.who, self.what))
        return replace(prompt, kind=f"coma.{self.name}") if prompt else Prompt(self.who, "", ())

    def facts(self, play: Play) -> Facts:
        return {"what": self.what}

    def choose(self, play: Play, option: str) -> Steps:
        return cast(Steps, _hook(play, f"answer_{self.name}")(play, self.who, self.what, option) or ())
