"""A game's declaration. Each game fills one in, as `GAME` in its `game.py`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.packs.faults import Keys
from dreadtable.protocol.view import Seat
from dreadtable.referee.match import Match
from dreadtable.referee.rules import Rules
from dreadtable.referee.settings import Setting
from dreadtable.table.chance import Chance
from dreadtable.table.components import Face

Options = Mapping[str, str]


class Scenario(Struct, frozen=True):
    id: str
    title: str
    blurb: str = ""
    fewest: int = 0  # seats, if it needs more than the game does


class LineUp(Struct, frozen=True):
    """A ready-made choice of which seats the computer takes."""

    label: str
    players: str  # as `--bot` takes them
    about: str
    seats: int = 0  # that it is played with, if it matters


STANDARD = Scenario("standard", "Standard")
EVERYONE = LineUp("Only people", "person", "Every seat is played by someone at the table.")
JUST_ME = LineUp("Just me", "1=person,smart", "The computer takes every other seat.")


@dataclass(kw_only=True, eq=False)
class Game(Rules):
    """The rules of a match, with all that the menus and the pack reader need before one starts."""

    title: str
    blurb: str
    seat_range: tuple[int, int]  # the fewest and the most

    # Its packs
    schema: type[Any]
    # What is wrong with a pack beyond its shape, each with the keys that lead to it.
    faults: Callable[[Any], Iterable[tuple[Keys, str]]] = lambda content: ()
    # What would make a faultless pack unplayable. It is slow, so our own are proved by tests, not on loading.
    unplayable: Callable[[Any], Iterable[tuple[Keys, str]]] = lambda content: ()
    # Adds stand-ins for the drawings that an owner cannot be expected to make.
    with_stand_ins: Callable[[Any], Any] = lambda content: content
    # The components that a long simulation should see run.
    cards_to_reach: Callable[[Any], Iterable[str]] = lambda content: ()

    # Starting a match
    scenarios: Callable[[Any], Sequence[Scenario]] = lambda content: (STANDARD,)  # the first is the default
    settings: Callable[[Any], Sequence[Setting]] = lambda content: ()
    line_ups: Sequence[LineUp] = (EVERYONE, JUST_ME)
    # Gives each name a seat and a role. A blank name takes the role's.
    seat_players: Callable[[Any, Sequence[str], Options, Chance], tuple[Seat, ...]]
    # Where a seat may play several roles: how many so many seats share, and which. The options may be unchecked.
    role_count: Callable[[int, Options], int] = lambda seats, options: seats
    cast: Callable[[Any, int, Options, Chance], tuple[Seat, ...]] = lambda content, seats, options, chance: ()
    # The role that a seat has before anyone has chosen anything.
    seat_role: Callable[[int, Options], str] = lambda seat, options: ""
    # A role's face, for the set-up and result screens.
    role_face: Callable[[Any, str], Face | None] = lambda content, role: None

    def name_of(self, content: Any) -> str:
        """A sandbox game goes by its pack's name."""
        return self.title if self.refereed else next(iter(content.packs), self.title)

    def starts(self, content: Any) -> list[Scenario]:
        """The scenarios and the saved set-ups. With no referee, a set-up is the better start, so comes first."""
        usable = (each for each in content.setups if self.saved_set_up(content, each.id))
        set_ups = [Scenario(each.id, each.name, "A table that was saved.") for each in usable]
        return [*self.scenarios(content), *set_ups] if self.refereed else [*set_ups, *self.scenarios(content)]

    def portrait(self, content: Any, role: str) -> Face | None:
        """The role's face, with an owner's picture if there is one."""
        face = self.role_face(content, role)
        if face and content.skins:
            for each in self.components(content):
                if each.id in content.skins and (each.face.style, each.face.title) == (face.style, face.title):
                    return replace(face, picture=content.skins[each.id].face)
        return face

    def help(self, content: Any) -> Sequence[tuple[str, str]]:
        """How to play, as headings with a paragraph each."""
        topics = [(topic.heading, topic.text) for topic in content.help]
        if topics or self.refereed:
            return topics
        return [
            ("No referee", "This game is its owner's pieces. You move everything by hand: *Controls* lists the keys.")
        ]


def game_of(match: Match) -> Game:
    assert isinstance(match.rules, Game)
    return match.rules
