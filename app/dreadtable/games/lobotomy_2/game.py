"""Lobotomy 2: Manhunt, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.gamekit.game import Game, Scenario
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
from dreadtable.games.lobotomy_2.bots.inmate import Inmate
from dreadtable.games.lobotomy_2.pack.content import Content
from dreadtable.games.lobotomy_2.turn import BeginTurn
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.referee.bots import Bot
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.components import Face


def _scenarios(content: Content) -> Sequence[Scenario]:
    intro, *others = (Scenario(each.id, each.name, each.blurb) for each in content.scenarios.values())
    about = f"All {len(content.campaign)} scenarios in one save. What you do in one carries into the next."
    return [intro, Scenario(endings.CAMPAIGN, "The whole campaign", about), *others]


def _side(seat: int) -> str:
    return "characters"


def _bot(seat: int) -> type[Bot]:
    return Inmate


def _with_stand_ins(content: Content) -> Content:
    figures = with_stand_ins(content.figures, content.cast, next(iter(content.cast), ""))
    return replace(content, figures=with_stand_ins(figures, content.bestiary, next(iter(content.bestiary), "")))


def _manual_entries(content: Content) -> Mapping[str, Any]:
    return {**content.cards, **content.events, **content.hardships, **content.boss_cards}


def _role_face(content: Content, role: str) -> Face | None:
    return components.portrait(content, content.cast[role]) if role in content.cast else None


def _cards_to_reach(content: Content) -> Iterable[str]:
    return [*(name for name, card in content.cards.items() if card.abilities), *content.events, *content.boss_cards]


def _set_up(play: Play) -> Steps:
    setup.set_up(play)
    return ()


def _resume(play: Play) -> Steps:
    phase, active = play.word("phase"), play.number("active")
    if play.word("interlude"):
        return [endings.Onward()]
    if not play.number("round"):
        return [*setup.opening(play), rounds.NewRound()]
    if phase in rounds.PHASES:
        return [endings.Review(), rounds.MonsterPhase(phase)]
    return [endings.Review(), *([BeginTurn(active), endings.Review()] if active else []), rounds.NextTurn()]


GAME = Game(
    id="lobotomy-2",
    title=TITLE,
    blurb="Break out of the asylum together, before the Huntmaster runs you down.",
    seat_range=SEATS,
    package=__package__,
    schema=Content,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    own_side="Monsters",
    faults=checks.faults,
    unplayable=soundness.faults,
    scenarios=_scenarios,
    role_count=seating.character_count,
    settings=seating.settings,
    seat_players=seating.seat_players,
    cast=seating.cast,
    side=_side,
    bot=_bot,
    components=components.components,
    with_stand_ins=_with_stand_ins,
    manual_entries=_manual_entries,
    layout=layout.layout,
    role_face=_role_face,
    cards_to_reach=_cards_to_reach,
    set_up=_set_up,
    resume=_resume,
    chores=chores.chores,
    problems=commentary.problems,
    commentary=commentary.comment,
    outcome=endings.outcome,
)
