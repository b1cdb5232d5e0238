"""Mansions of Madness, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import (
    SEATS,
    TITLE,
    checks,
    chores,
    commentary,
    components,
    layout,
    objectives,
    prowling,
    rounds,
    seating,
    setup,
    soundness,
)
from dreadtable.games.mansions_of_madness.content import KEEPER, Content
from dreadtable.games.mansions_of_madness.minds.investigator import Investigator
from dreadtable.games.mansions_of_madness.minds.keeper import Keeper
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.protocol.view import Commentary, Outcome, Problem, Seat
from dreadtable.referee.chores import Chore
from dreadtable.referee.minds import Mind
from dreadtable.referee.play import Play, Setup
from dreadtable.referee.rules import EVERYONE, LineUp, Path, Rules, Scenario, Setting
from dreadtable.referee.steps import Steps
from dreadtable.table.chance import Chance
from dreadtable.table.components import Component, Face
from dreadtable.table.layout import Layout

__all__ = ["RULES", "prowling"]  # which nothing else imports, but which has the verbs that move monsters

_ROLES = {
    "keeper": ("Keeper", "keeper", "Knows the truth, and plays the house against everyone else.", components.RED),
    "investigator": ("Investigator", "stranger", "Chooses one of the investigators at the table.", components.EMERALD),
}


class Mansions(Rules):
    id = "mansions-of-madness"
    title = TITLE
    blurb = "Follow the clues through a house that one of you is turning against the rest."
    seats = SEATS
    tag_prefix = "mansions"
    schema = Content
    chore_classes = chores.CLASSES
    amounts = chores.AMOUNTS
    villain = "keeper"
    line_ups = (
        LineUp("Computer keeper", "keeper=smart", "You all investigate together, and nobody needs a curtain."),
        LineUp("Just me", "2=person,smart", "You are one investigator. The computer is the others, and the keeper."),
        LineUp("I am the keeper", "investigators=smart", "The computer sends its investigators into your house."),
        EVERYONE,
    )
    screened_marks = ("passing",)
    own_side = "Monsters"

    def faults(self, content: Content) -> Iterable[tuple[Path, str]]:
        return checks.faults(content)

    def unsound(self, content: Content) -> Iterable[tuple[Path, str]]:
        return soundness.faults(content)

    def scenarios(self, content: Content) -> Sequence[Scenario]:
        return [Scenario(each.id, each.name, each.blurb) for each in content.stories]

    def settings(self, content: Content) -> Sequence[Setting]:
        return seating.SETTINGS

    def seat(
        self, content: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance
    ) -> tuple[Seat, ...]:
        return seating.seats(names, options, chance)

    def seat_role(self, number: int, options: Mapping[str, str]) -> str:
        return "keeper" if number == KEEPER else "investigator"

    def seated(self, play: Play) -> tuple[Seat, ...]:
        return seating.seated(play)

    def side(self, seat: int) -> str:
        return "keeper" if seat == KEEPER else "investigators"

    def mind(self, seat: int) -> type[Mind]:
        return Keeper if seat == KEEPER else Investigator

    def components(self, content: Content) -> Sequence[Component]:
        return components.components(content)

    def complete(self, content: Content) -> Content:
        figures = with_stand_ins(content.figures, (each.id for each in content.investigators), "stranger")
        return replace(content, figures=with_stand_ins(figures, content.bestiary, next(iter(content.bestiary), "")))

    def written(self, content: Content) -> Mapping[str, Any]:
        spells = {name: spell for name, (spell, _) in content.castings.items()}
        keepers = {**content.omens, **content.traumas, **content.actions, **content.events, **content.objectives}
        return {**content.items, **content.bars, **content.fights, **spells, **keepers}

    def holders(self, layout: Layout) -> Mapping[str, int]:
        return {**super().holders(layout), "keeper": KEEPER}

    def layout(self, content: Content, setup: Setup) -> Layout:
        return layout.layout(content, setup)

    def likeness(self, content: Content, role: str) -> Face | None:
        if card := content.cast.get(f"character-{role}"):
            return components.portrait(content, card)
        if role not in _ROLES:
            return None
        title, drawing, about, colour = _ROLES[role]
        return Face("portrait", title, about, about, colour=colour, drawing=content.figures[drawing])

    def cards(self, content: Content) -> Iterable[str]:
        decks = (content.bars, content.backs, content.castings, content.omens, content.traumas, content.fights)
        return [name for deck in (*decks, content.actions, content.events, content.objectives) for name in deck]

    def set_up(self, play: Play) -> Steps:
        setup.set_up(play)
        return ()

    def resume(self, play: Play) -> Steps:
        return rounds.resume(play) if play.number("round") else [*setup.opening(play), rounds.NewRound()]

    def chores(self, play: Play) -> Sequence[Chore]:
        return chores.chores(play)

    def problems(self, play: Play) -> Sequence[Problem]:
        return commentary.problems(play)

    def comment(self, play: Play) -> Commentary:
        return commentary.comment(play)

    def outcome(self, play: Play) -> Outcome | None:
        return objectives.outcome(play)


RULES = Mansions()
