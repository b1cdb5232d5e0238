"""Alone, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.games.alone import (
    SEATS,
    TITLE,
    boons,
    building,
    checks,
    chores,
    commentary,
    components,
    corrections,
    fighting,
    hero,
    layout,
    missions,
    rounds,
    scavenging,
    seating,
    setup,
    soundness,
)
from dreadtable.games.alone.content import HERO, Content
from dreadtable.games.alone.minds.evil import Evil
from dreadtable.games.alone.minds.hero import Hero
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.protocol.view import Commentary, Outcome, Problem, Seat
from dreadtable.referee.chores import Chore
from dreadtable.referee.manual import Turn
from dreadtable.referee.minds import Mind
from dreadtable.referee.play import Play, Setup
from dreadtable.referee.rules import EVERYONE, LineUp, Path, Rules, Scenario, Setting
from dreadtable.referee.steps import Steps
from dreadtable.table.chance import Chance
from dreadtable.table.components import Component, Face
from dreadtable.table.layout import Layout

__all__ = ["RULES", "boons", "fighting", "scavenging"]  # which nothing else imports, but which have verbs


class Alone(Rules):
    id = "alone"
    title = TITLE
    blurb = "One Hero gropes through a labyrinth that only Evil can see."
    seats = SEATS
    tag_prefix = "alone"
    schema = Content
    chore_classes = chores.CLASSES
    amounts = chores.AMOUNTS
    screened_marks = ("passing", "ends-only")
    findings = ("radar",)
    own_side = "Creatures"
    villain = "evil"
    line_ups = (
        LineUp("Computer Evil", "evil=smart", "You are the Hero, and nobody needs a curtain.", 2),
        LineUp("Computer Hero", "hero=smart", "You are Evil, with the whole Map in front of you.", 2),
        EVERYONE,
    )

    def faults(self, content: Content) -> Iterable[tuple[Path, str]]:
        return checks.faults(content)

    def unsound(self, content: Content) -> Iterable[tuple[Path, str]]:
        return soundness.faults(content)

    def scenarios(self, content: Content) -> Sequence[Scenario]:
        finals = (Scenario(each.id, each.name, each.flavour) for each in content.final_missions)
        return [Scenario(setup.ANY_FINAL, "Any Final Mission", "All three Missions are drawn at random."), *finals]

    def settings(self, content: Content) -> Sequence[Setting]:
        return seating.settings(content)

    def cast(self, content: Content, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
        seating.check(options)
        return ()

    def seat(
        self, content: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance
    ) -> tuple[Seat, ...]:
        return seating.seats(content, names, options, chance)

    def seat_role(self, number: int, options: Mapping[str, str]) -> str:
        return options["character"] if number == HERO else "evil"

    def side(self, seat: int) -> str:
        return "hero" if seat == HERO else "evil"

    def mind(self, seat: int) -> type[Mind]:
        return Hero if seat == HERO else Evil

    def components(self, content: Content) -> Sequence[Component]:
        return components.components(content)

    def complete(self, content: Content) -> Content:
        figures = content.figures
        for names in ([each.id for each in content.characters], [each.id for each in content.creatures]):
            figures = with_stand_ins(figures, names, "".join(names[:1]))
        return replace(content, figures=figures)

    def written(self, content: Content) -> Mapping[str, Any]:
        return {**content.gear, **content.hazards, **content.reactions, **content.missions}

    def turn(self, play: Play) -> Turn:
        return play.number("round"), len(hero.turn_tokens(play, False)), HERO

    def holders(self, layout: Layout) -> Mapping[str, int]:
        return {"hero": HERO, "gear": HERO}

    def layout(self, content: Content, setup: Setup) -> Layout:
        return layout.layout(content, setup)

    def likeness(self, content: Content, role: str) -> Face | None:
        if card := content.cast.get(f"character-{role}"):
            return components.portrait(content, card)
        about = "Sees the whole Map, and answers the Hero's every Action with cards."
        evil = Face("portrait", "Evil", about, about, colour=components.RED, drawing=content.figures["evil"])
        return evil if role == "evil" else None

    def cards(self, content: Content) -> Iterable[str]:
        decks = (content.gear, content.reactions, content.missions, content.companions)
        return [name for deck in decks for name in deck]

    def set_up(self, play: Play) -> Steps:
        return setup.set_up(play)

    def resume(self, play: Play) -> Steps:
        return rounds.resume(play) if play.number("round") else building.stages(play, False)

    def reconcile(self, play: Play) -> None:
        corrections.reconcile(play)

    def chores(self, play: Play) -> Sequence[Chore]:
        return chores.chores(play)

    def problems(self, play: Play) -> Sequence[Problem]:
        return commentary.problems(play)

    def comment(self, play: Play) -> Commentary:
        return commentary.comment(play)

    def outcome(self, play: Play) -> Outcome | None:
        return missions.outcome(play)


RULES = Alone()
