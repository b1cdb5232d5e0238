"""Halls of Horror, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dreadtable.games.halls_of_horror import (
    SEATS,
    TITLE,
    checks,
    chores,
    commentary,
    components,
    endings,
    layout,
    rewards,
    setup,
)
from dreadtable.games.halls_of_horror.content import Content
from dreadtable.games.halls_of_horror.minds.participant import Participant
from dreadtable.games.halls_of_horror.turn import BeginTurn
from dreadtable.protocol.view import Commentary, Outcome, Problem, Seat
from dreadtable.referee.chores import Chore
from dreadtable.referee.manual import Turn
from dreadtable.referee.minds import Mind
from dreadtable.referee.play import Play, Setup
from dreadtable.referee.rules import Path, Rules, Scenario, Setting
from dreadtable.referee.steps import Steps
from dreadtable.table.chance import Chance
from dreadtable.table.components import Component, Face
from dreadtable.table.layout import Layout


class HallsOfHorror(Rules):
    id = "halls-of-horror"
    title = TITLE
    blurb = "Find two Keys and an Exit before the others do. The Killer hunts you all, and the dead take his side."
    seats = SEATS
    tag_prefix = "halls"
    schema = Content
    chore_classes = chores.CLASSES
    amounts = chores.AMOUNTS
    own_side = "Killer"

    def faults(self, content: Content) -> Iterable[tuple[Path, str]]:
        return checks.faults(content)

    def scenarios(self, content: Content) -> Sequence[Scenario]:
        return [Scenario("standard", "Standard")]

    def settings(self, content: Content) -> Sequence[Setting]:
        return setup.settings(content)

    def seat(
        self, content: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance
    ) -> tuple[Seat, ...]:
        return setup.seat_players(content, names, options, chance)

    def mind(self, seat: int) -> type[Mind]:
        return Participant

    def components(self, content: Content) -> Sequence[Component]:
        return components.components(content)

    def written(self, content: Content) -> Mapping[str, Any]:
        return content.cards | {name: front for name, (front, _) in content.room_faces.items()}

    def round(self, play: Play) -> int:
        return play.number("turn")

    def turn(self, play: Play) -> Turn:
        return self.round(play), self.round(play), 0

    def layout(self, content: Content, setup: Setup) -> Layout:
        return layout.layout(content, setup)

    def likeness(self, content: Content, role: str) -> Face | None:
        return components.likeness(content.cast[role]) if role in content.cast else None

    def cards(self, content: Content) -> Iterable[str]:
        return [*content.cards, *content.gift_faces]

    def set_up(self, play: Play) -> Steps:
        setup.set_up(play)
        return [setup.PlaceKiller(), BeginTurn()]

    def resume(self, play: Play) -> Steps:
        rewards.clear_drawn(play)
        return [setup.PlaceKiller(), endings.Casualties(), endings.GetOut(), BeginTurn()]

    def chores(self, play: Play) -> Sequence[Chore]:
        return chores.chores(play)

    def problems(self, play: Play) -> Sequence[Problem]:
        return commentary.problems(play)

    def comment(self, play: Play) -> Commentary:
        return commentary.comment(play)

    def outcome(self, play: Play) -> Outcome | None:
        return endings.outcome(play)


RULES = HallsOfHorror()
