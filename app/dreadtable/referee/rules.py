"""What a game gives the referee and the screen."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.protocol.view import Commentary, Outcome, Problem, Seat
from dreadtable.referee.chores import Chore
from dreadtable.referee.manual import Turn, caption
from dreadtable.referee.minds import Mind
from dreadtable.referee.play import Play, Setup
from dreadtable.referee.steps import Steps
from dreadtable.table.chance import Chance
from dreadtable.table.components import Component, Face
from dreadtable.table.layout import Layout
from dreadtable.table.setups import SetUp
from dreadtable.table.skins import dressed
from dreadtable.table.words import in_lines

Path = tuple[str | int, ...]


class Setting(Struct, frozen=True):
    """One of the set-up options. One that each role has is stored as `key.N`."""

    key: str
    label: str
    help: str
    choices: tuple[tuple[str, str], ...]  # value and label; the first is the default
    group: Literal["seat", "game", "house"] = "game"
    unique: bool = False  # no two seats share a value other than "random"; seat N defaults to the Nth


def house_rule(key: str, label: str, about: str, *choices: tuple[str, str]) -> Setting:
    return Setting(key, label, about, choices, "house")


class Scenario(Struct, frozen=True):
    id: str
    title: str
    blurb: str = ""
    fewest: int = 0  # seats, if it needs more than the game does


class LineUp(Struct, frozen=True):
    label: str
    players: str  # as `--bot` takes them
    about: str
    seats: int = 0  # that it is played with, if it matters


EVERYONE = LineUp("Only people", "person", "Every seat is played by someone at the table.")


class Rules(ABC):
    id: str
    title: str
    blurb: str
    seats: tuple[int, int]
    tag_prefix: str
    schema: type[Any]
    chore_classes: Mapping[str, str]  # what players may take back from the referee, with a label each
    amounts: Mapping[str, str]  # what they may adjust
    own_side: str  # what the referee plays, as seat 0
    refereed = True  # or it is always played in Sandbox
    villain = ""  # the side that the computer plays at three strengths
    screened_marks: Collection[str] = ()  # those that only the screened side sees
    sealed_marks: Collection[str] = ()  # those that nobody sees
    findings: Collection[str] = ()  # the marks that tell of something hidden, where no piece is turned over
    secret_roles = False  # whether a hint could give away what a seat is after
    line_ups: Sequence[LineUp] = (EVERYONE, LineUp("Just me", "1=person,smart", "The computer takes every other seat."))

    def name(self, content: Any) -> str:
        return self.title

    @abstractmethod
    def faults(self, content: Any) -> Iterable[tuple[Path, str]]:
        """What is wrong with a pack beyond its shape, each with the keys that lead to it."""

    def complete(self, content: Any) -> Any:
        """With stand-ins for the drawings that an owner cannot be expected to make."""
        return content

    def unsound(self, content: Any) -> Iterable[tuple[Path, str]]:
        """What would make a faultless pack unplayable. It is slow, so our own are proved by tests, not on loading."""
        return ()

    @abstractmethod
    def scenarios(self, content: Any) -> Sequence[Scenario]:
        """The first is the default."""

    def role_count(self, seats: int, options: Mapping[str, str]) -> int:
        """How many roles the seats share. `options` need not have been checked."""
        return seats

    def cast(self, content: Any, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
        """The roles, in a game where a seat may play several. `chance` repeats the draws that `seat` had."""
        return ()

    @abstractmethod
    def settings(self, content: Any) -> Sequence[Setting]: ...

    @abstractmethod
    def seat(self, content: Any, names: Sequence[str], options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
        """Give each seat its role. A blank name takes the role's."""

    def seat_role(self, number: int, options: Mapping[str, str]) -> str:
        """The role that a seat has before anyone has chosen anything."""
        return ""

    def side(self, seat: int) -> str:
        """As `--bot` names it."""
        return "players"

    @abstractmethod
    def mind(self, seat: int) -> type[Mind]:
        """How the computer plays that seat."""

    def seated(self, play: Play) -> tuple[Seat, ...]:
        """The seats as they now are, in a game where their roles change."""
        return play.setup.seats

    @abstractmethod
    def components(self, content: Any) -> Sequence[Component]: ...

    def written(self, content: Any) -> Mapping[str, Any]:
        """The pack's entries that may be manual, by component."""
        return {}

    def pieces(self, content: Any) -> Sequence[Component]:
        """The components, with an owner's manual text and pictures."""
        if not content.packs and not content.skins:
            return self.components(content)
        manuals = {name: entry.manual for name, entry in self.written(content).items() if entry.manual}

        def with_text(each: Component) -> Component:
            text = in_lines(each.face.text, caption(manuals[each.id], dict(self.amounts)))
            return replace(each, face=replace(each.face, text=text), manual=manuals[each.id])

        designs = (with_text(each) if each.id in manuals else each for each in self.components(content))
        return dressed(designs, content.skins)

    def kept(self, content: Any, name: str) -> SetUp | None:
        """One of the packs' set-ups, if all that it needs is there."""
        return next((each for each in content.setups if each.id == name and {*each.needs} <= {*content.packs}), None)

    def starts(self, content: Any) -> list[Scenario]:
        """The scenarios, and then the set-ups."""
        kept = (each for each in content.setups if self.kept(content, each.id))
        return [*self.scenarios(content), *(Scenario(each.id, each.name, "A table that was saved.") for each in kept)]

    def round(self, play: Play) -> int:
        return play.number("round")

    def turn(self, play: Play) -> Turn:
        return self.round(play), play.number("active"), play.number("active")

    def holders(self, layout: Layout) -> Mapping[str, int]:
        return {panel.id: panel.seat for panel in layout.panels}

    @abstractmethod
    def layout(self, content: Any, setup: Setup) -> Layout: ...

    @abstractmethod
    def likeness(self, content: Any, role: str) -> Face | None:
        """A role's portrait, for the set-up and result screens."""

    def portrait(self, content: Any, role: str) -> Face | None:
        """The likeness, with an owner's picture."""
        face = self.likeness(content, role)
        for each in self.components(content) if face and content.skins else ():
            if face and each.id in content.skins and (each.face.style, each.face.title) == (face.style, face.title):
                return replace(face, picture=content.skins[each.id].face)
        return face

    def help(self, content: Any) -> Sequence[tuple[str, str]]:
        """How to play, as headings with a paragraph each."""
        return [(topic.heading, topic.text) for topic in content.help]

    @abstractmethod
    def cards(self, content: Any) -> Iterable[str]:
        """The components that a long simulation should see run."""

    @abstractmethod
    def set_up(self, play: Play) -> Steps: ...

    @abstractmethod
    def resume(self, play: Play) -> Steps:
        """Start the current turn again from the table as it lies. Never empty."""

    def spoilers(self, play: Play) -> Sequence[str]:
        """The sealed things that this game has opened, for later games to avoid."""
        return ()

    def reconcile(self, play: Play) -> None:
        """After hands have been at a table with two boards, make them agree."""
        return

    @abstractmethod
    def chores(self, play: Play) -> Sequence[Chore]:
        """What the referee offers to do in Sandbox, besides setting up."""

    @abstractmethod
    def problems(self, play: Play) -> Sequence[Problem]: ...

    @abstractmethod
    def comment(self, play: Play) -> Commentary: ...

    @abstractmethod
    def outcome(self, play: Play) -> Outcome | None: ...
