"""Lobotomy 2: Manhunt, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import (
    SEATS,
    TITLE,
    checks,
    chores,
    commentary,
    components,
    endings,
    layout,
    rounds,
    seating,
    setup,
    soundness,
)
from dreadtable.games.lobotomy_2.content import Content
from dreadtable.games.lobotomy_2.minds.inmate import Inmate
from dreadtable.games.lobotomy_2.turn import BeginTurn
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


class Lobotomy(Rules):
    id = "lobotomy-2"
    title = TITLE
    blurb = "Break out of the asylum together, before the Huntmaster runs you down."
    seats = SEATS
    tag_prefix = "lobotomy"
    schema = Content
    chore_classes = chores.CLASSES
    amounts = chores.AMOUNTS
    own_side = "Monsters"

    def faults(self, content: Content) -> Iterable[tuple[Path, str]]:
        return checks.faults(content)

    def unsound(self, content: Content) -> Iterable[tuple[Path, str]]:
        return soundness.faults(content)

    def scenarios(self, content: Content) -> Sequence[Scenario]:
        intro, *others = (Scenario(each.id, each.name, each.blurb) for each in content.scenarios.values())
        about = f"All {len(content.campaign)} scenarios in one save. What you do in one carries into the next."
        return [intro, Scenario(endings.CAMPAIGN, "The whole campaign", about), *others]

    def role_count(self, seats: int, options: Mapping[str, str]) -> int:
        return seating.character_count(seats, options)

    def settings(self, content: Content) -> Sequence[Setting]:
        return seating.settings(content)

    def seat(
        self, content: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance
    ) -> tuple[Seat, ...]:
        return seating.seat_players(content, names, options, chance)

    def cast(self, content: Content, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
        return seating.cast(content, seats, options, chance)

    def side(self, seat: int) -> str:
        return "characters"

    def mind(self, seat: int) -> type[Mind]:
        return Inmate

    def components(self, content: Content) -> Sequence[Component]:
        return components.components(content)

    def complete(self, content: Content) -> Content:
        figures = with_stand_ins(content.figures, content.cast, next(iter(content.cast), ""))
        return replace(content, figures=with_stand_ins(figures, content.bestiary, next(iter(content.bestiary), "")))

    def written(self, content: Content) -> Mapping[str, Any]:
        return {**content.cards, **content.events, **content.hardships, **content.boss_cards}

    def layout(self, content: Content, setup: Setup) -> Layout:
        return layout.layout(content, setup)

    def likeness(self, content: Content, role: str) -> Face | None:
        return components.portrait(content, content.cast[role]) if role in content.cast else None

    def cards(self, content: Content) -> Iterable[str]:
        return [*(name for name, card in content.cards.items() if card.abilities), *content.events, *content.boss_cards]

    def set_up(self, play: Play) -> Steps:
        setup.set_up(play)
        return ()

    def resume(self, play: Play) -> Steps:
        phase, active = play.word("phase"), play.number("active")
        if play.word("interlude"):
            return [endings.Onward()]
        if not play.number("round"):
            return [*setup.opening(play), rounds.NewRound()]
        if phase in rounds.PHASES:
            return [endings.Review(), rounds.MonsterPhase(phase)]
        return [endings.Review(), *([BeginTurn(active), endings.Review()] if active else []), rounds.NextTurn()]

    def chores(self, play: Play) -> Sequence[Chore]:
        return chores.chores(play)

    def problems(self, play: Play) -> Sequence[Problem]:
        return commentary.problems(play)

    def comment(self, play: Play) -> Commentary:
        return commentary.comment(play)

    def outcome(self, play: Play) -> Outcome | None:
        return endings.outcome(play)


RULES = Lobotomy()
