"""Halls of Horror, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dreadtable.gamekit.game import Game, Scenario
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
from dreadtable.games.halls_of_horror.bots.participant import Participant
from dreadtable.games.halls_of_horror.content import Content
from dreadtable.games.halls_of_horror.turn import BeginTurn
from dreadtable.referee.bots import Bot
from dreadtable.referee.manual import Turn
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.components import Face


def _scenarios(content: Content) -> Sequence[Scenario]:
    return [Scenario("standard", "Standard")]


def _bot(seat: int) -> type[Bot]:
    return Participant


def _manual_entries(content: Content) -> Mapping[str, Any]:
    return content.cards | {name: front for name, (front, _) in content.room_faces.items()}


def _round(play: Play) -> int:
    return play.number("turn")


def _turn(play: Play) -> Turn:
    return _round(play), _round(play), 0


def _role_face(content: Content, role: str) -> Face | None:
    return components.likeness(content.cast[role]) if role in content.cast else None


def _cards_to_reach(content: Content) -> Iterable[str]:
    return [*content.cards, *content.gift_faces]


def _set_up(play: Play) -> Steps:
    setup.set_up(play)
    return [setup.PlaceKiller(), BeginTurn()]


def _resume(play: Play) -> Steps:
    rewards.clear_drawn(play)
    return [setup.PlaceKiller(), endings.Casualties(), endings.GetOut(), BeginTurn()]


GAME = Game(
    id="halls-of-horror",
    title=TITLE,
    blurb="Find two Keys and an Exit before the others do. The Killer hunts you all, and the dead take his side.",
    seat_range=SEATS,
    package=__package__,
    schema=Content,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    own_side="Killer",
    faults=checks.faults,
    scenarios=_scenarios,
    settings=setup.settings,
    seat_players=setup.seat_players,
    bot=_bot,
    components=components.components,
    manual_entries=_manual_entries,
    round=_round,
    turn=_turn,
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
