"""Coma Ward, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.games.coma_ward import (
    SEATS,
    TITLE,
    checks,
    chores,
    commentary,
    components,
    layout,
    minds,
    opening,
    phenomena,
    seating,
    setup,
)
from dreadtable.games.coma_ward.content import Content
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.protocol.view import Commentary, Outcome, Problem, Seat
from dreadtable.referee.chores import Chore
from dreadtable.referee.minds import Mind
from dreadtable.referee.play import Play, Setup
from dreadtable.referee.rules import Path, Rules, Scenario, Setting
from dreadtable.referee.steps import Steps
from dreadtable.table.chance import Chance
from dreadtable.table.components import Component, Face
from dreadtable.table.layout import Layout

__all__ = ["RULES", "phenomena"]  # which nothing else imports, but which registers the mechanisms


class ComaWard(Rules):
    id = "coma-ward"
    title = TITLE
    blurb = "Search an empty hospital for three Clues, and find out what kind of game you are in."
    seats = SEATS
    tag_prefix = "coma"
    schema = Content
    chore_classes = chores.CLASSES
    amounts = chores.AMOUNTS
    secret_roles = True
    sealed_marks = ("votes",)
    findings = ("results", "ayes")
    own_side = "Enemies"

    def faults(self, content: Content) -> Iterable[tuple[Path, str]]:
        return checks.faults(content)

    def scenarios(self, content: Content) -> Sequence[Scenario]:
        about = "This envelope, whatever the Clues."
        sealed = (Scenario(each.id, f"No. {n}", about, each.fewest) for n, each in enumerate(content.phenomena, 1))
        return [Scenario(opening.ANY, "Any", "The Clues that you find decide which envelope is opened."), *sealed]

    def settings(self, content: Content) -> Sequence[Setting]:
        return seating.settings(content)

    def seat(
        self, content: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance
    ) -> tuple[Seat, ...]:
        return seating.seats(content, names, options, chance)

    def mind(self, seat: int) -> type[Mind]:
        return minds.AnyPatient

    def components(self, content: Content) -> Sequence[Component]:
        return components.components(content)

    def complete(self, content: Content) -> Content:
        rooms = [each.id for each in content.wards.values()]
        return replace(content, tiles=with_stand_ins(content.tiles, rooms, "".join(rooms[:1])))

    def written(self, content: Content) -> Mapping[str, Any]:
        visions = {name: scene for name, (scene, _) in content.visions.items()}
        return {**content.wards, **content.gear, **visions, **content.tics, **content.ghosts}

    def layout(self, content: Content, setup: Setup) -> Layout:
        return layout.layout(content, setup)

    def likeness(self, content: Content, role: str) -> Face | None:
        neurosis = content.strips.get(f"neurosis-{role}")
        return components.portrait(content, neurosis) if neurosis else None

    def cards(self, content: Content) -> Iterable[str]:
        used = (name for name, item in content.gear.items() if item.type in ("weapon", "clue") or item.effects)
        decks = (content.wards, content.visions, content.strips, content.tics, content.ghosts, content.envelopes)
        return [*used, *(name for deck in decks for name in deck)]

    def set_up(self, play: Play) -> Steps:
        setup.set_up(play)
        return ()

    def resume(self, play: Play) -> Steps:
        return opening.resume(play)

    def spoilers(self, play: Play) -> Sequence[str]:
        return [play.word("phenomenon")] * bool(play.word("phenomenon"))

    def chores(self, play: Play) -> Sequence[Chore]:
        return chores.chores(play)

    def problems(self, play: Play) -> Sequence[Problem]:
        return commentary.problems(play)

    def comment(self, play: Play) -> Commentary:
        return commentary.comment(play)

    def outcome(self, play: Play) -> Outcome | None:
        return commentary.outcome(play)


RULES = ComaWard()
