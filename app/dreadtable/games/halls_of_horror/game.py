"""Halls of Horror: its declaration, which names where each part is."""

from collections.abc import Iterable, Mapping
from typing import Any

from dreadtable.gamekit.game import Game
from dreadtable.games.halls_of_horror import SEATS, TITLE
from dreadtable.games.halls_of_horror.bots.participant import ParticipantBot
from dreadtable.games.halls_of_horror.display import commentary, layout
from dreadtable.games.halls_of_horror.effects.verbs import VERBS
from dreadtable.games.halls_of_horror.pack import components, validation
from dreadtable.games.halls_of_horror.pack.content import Content
from dreadtable.games.halls_of_horror.rules import chores, death_and_endings, marks, problems, settings, setup, turn
from dreadtable.table.components import Face


def _manual_entries(content: Content) -> Mapping[str, Any]:
    return content.cards | {name: front for name, (front, _) in content.room_faces.items()}


def _role_face(content: Content, role: str) -> Face | None:
    return components.likeness(content.cast[role]) if role in content.cast else None


def _cards_to_reach(content: Content) -> Iterable[str]:
    return [*content.cards, *content.gift_faces]


GAME = Game(
    id="halls-of-horror",
    package=__package__,
    title=TITLE,
    blurb="Find two Keys and an Exit before the others do. The Killer hunts you all, and the dead take his side.",
    seat_range=SEATS,
    schema=Content,
    faults=validation.faults,
    components=components.components,
    manual_entries=_manual_entries,
    cards_to_reach=_cards_to_reach,
    settings=settings.settings,
    seat_players=settings.seat_players,
    role_face=_role_face,
    set_up=setup.set_up,
    resume=turn.resume,
    outcome=death_and_endings.outcome,
    problems=problems.problems,
    round=marks.TURN.get,
    turn=lambda play: (marks.TURN.get(play), marks.TURN.get(play), 0),
    verbs=VERBS,
    chores=chores.chores,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    layout=layout.layout,
    commentary=commentary.comment,
    own_side="Killer",
    bot=lambda seat: ParticipantBot,
)
