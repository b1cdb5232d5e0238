"""Lobotomy 2: Manhunt: its declaration, which names where each part is."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.gamekit.game import Game, Scenario
from dreadtable.games.lobotomy_2 import SEATS, TITLE
from dreadtable.games.lobotomy_2.bots.character import CharacterBot
from dreadtable.games.lobotomy_2.display import commentary, layout
from dreadtable.games.lobotomy_2.effects.verbs import VERBS
from dreadtable.games.lobotomy_2.pack import components, soundness, validation
from dreadtable.games.lobotomy_2.pack.content import Content
from dreadtable.games.lobotomy_2.rules import chores, problems, resuming, settings, setup
from dreadtable.games.lobotomy_2.rules.story import endings
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.table.components import Face


def _scenarios(content: Content) -> Sequence[Scenario]:
    intro, *others = (Scenario(each.id, each.name, each.blurb) for each in content.scenarios.values())
    about = f"All {len(content.campaign)} scenarios in one save. What you do in one carries into the next."
    return [intro, Scenario(endings.CAMPAIGN, "The whole campaign", about), *others]


def _with_stand_ins(content: Content) -> Content:
    figures = with_stand_ins(content.figures, content.cast, next(iter(content.cast), ""))
    return replace(
        content, figures=with_stand_ins(figures, content.monster_types, next(iter(content.monster_types), ""))
    )


def _manual_entries(content: Content) -> Mapping[str, Any]:
    return {**content.cards, **content.events, **content.difficulty_cards, **content.boss_cards}


def _role_face(content: Content, role: str) -> Face | None:
    return components.portrait(content, content.cast[role]) if role in content.cast else None


def _cards_to_reach(content: Content) -> Iterable[str]:
    return [*(name for name, card in content.cards.items() if card.abilities), *content.events, *content.boss_cards]


GAME = Game(
    id="lobotomy-2",
    package=__package__,
    title=TITLE,
    blurb="Break out of the asylum together, before the Huntmaster runs you down.",
    seat_range=SEATS,
    schema=Content,
    faults=validation.faults,
    unplayable=soundness.faults,
    with_stand_ins=_with_stand_ins,
    components=components.components,
    manual_entries=_manual_entries,
    cards_to_reach=_cards_to_reach,
    scenarios=_scenarios,
    settings=settings.settings,
    seat_players=settings.seat_players,
    role_count=settings.character_count,
    cast=settings.cast,
    role_face=_role_face,
    set_up=setup.set_up,
    resume=resuming.resume,
    outcome=endings.outcome,
    problems=problems.problems,
    verbs=VERBS,
    chores=chores.chores,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    layout=layout.layout,
    commentary=commentary.comment,
    own_side="Monsters",
    bot=lambda seat: CharacterBot,
    side=lambda seat: "characters",
)
