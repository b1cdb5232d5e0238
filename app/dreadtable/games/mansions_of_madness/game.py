"""Mansions of Madness: its declaration, which names where each part is."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.gamekit.game import EVERYONE, Game, LineUp, Scenario
from dreadtable.games.mansions_of_madness import SEATS, TITLE
from dreadtable.games.mansions_of_madness.bots.investigator import InvestigatorBot
from dreadtable.games.mansions_of_madness.bots.keeper import KeeperBot
from dreadtable.games.mansions_of_madness.display import commentary, layout
from dreadtable.games.mansions_of_madness.effects.verbs import VERBS
from dreadtable.games.mansions_of_madness.pack import components, soundness, validation
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Content
from dreadtable.games.mansions_of_madness.rules import chores, marks, problems, rounds, settings
from dreadtable.games.mansions_of_madness.rules.after_each_effect import Review
from dreadtable.games.mansions_of_madness.rules.hooks import Hooks
from dreadtable.games.mansions_of_madness.rules.setup import story_setup
from dreadtable.games.mansions_of_madness.rules.story import objectives
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.referee.rules import seat_panels
from dreadtable.table.components import Face

_ROLES = {
    "keeper": ("Keeper", "keeper", "Knows the truth, and plays the house against everyone else.", components.RED),
    "investigator": ("Investigator", "stranger", "Chooses one of the investigators at the table.", components.EMERALD),
}


def _scenarios(content: Content) -> Sequence[Scenario]:
    return [Scenario(each.id, each.name, each.blurb) for each in content.stories]


def _with_stand_ins(content: Content) -> Content:
    figures = with_stand_ins(content.figures, (each.id for each in content.investigators), "stranger")
    return replace(
        content, figures=with_stand_ins(figures, content.monster_types, next(iter(content.monster_types), ""))
    )


def _manual_entries(content: Content) -> Mapping[str, Any]:
    spells = {name: spell for name, (spell, _) in content.spell_backs.items()}
    keepers = {**content.mythos_cards, **content.traumas, **content.actions, **content.events, **content.objectives}
    return {**content.items, **content.locks_and_obstacles, **content.combat_cards, **spells, **keepers}


def _role_face(content: Content, role: str) -> Face | None:
    if card := content.cast.get(f"character-{role}"):
        return components.portrait(content, card)
    if role not in _ROLES:
        return None
    title, drawing, about, colour = _ROLES[role]
    return Face("portrait", title, about, about, colour=colour, drawing=content.figures[drawing])


def _cards_to_reach(content: Content) -> Iterable[str]:
    decks = (
        content.locks_and_obstacles,
        content.backs,
        content.spell_backs,
        content.mythos_cards,
        content.traumas,
        content.combat_cards,
    )
    return [name for deck in (*decks, content.actions, content.events, content.objectives) for name in deck]


GAME = Game(
    id="mansions-of-madness",
    package=__package__,
    title=TITLE,
    blurb="Follow the clues through a house that one of you is turning against the rest.",
    seat_range=SEATS,
    schema=Content,
    faults=validation.faults,
    unplayable=soundness.faults,
    with_stand_ins=_with_stand_ins,
    components=components.components,
    manual_entries=_manual_entries,
    cards_to_reach=_cards_to_reach,
    scenarios=_scenarios,
    settings=lambda content: settings.SETTINGS,
    line_ups=(
        LineUp("Computer keeper", "keeper=smart", "You all investigate together, and nobody needs a curtain."),
        LineUp("Just me", "2=person,smart", "You are one investigator. The computer is the others, and the keeper."),
        LineUp("I am the keeper", "investigators=smart", "The computer sends its investigators into your house."),
        EVERYONE,
    ),
    seat_players=settings.seat_players,
    seat_role=settings.seat_role,
    role_face=_role_face,
    set_up=story_setup.set_up,
    resume=rounds.resume,
    outcome=objectives.outcome,
    problems=problems.problems,
    round=marks.ROUND.get,
    verbs=VERBS,
    hooks=Hooks(review=Review()),
    chores=chores.chores,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    holders=lambda layout: {**seat_panels(layout), "keeper": KEEPER},
    layout=layout.layout,
    commentary=commentary.comment,
    seated=settings.seated,
    own_side="Monsters",
    screened_marks=(marks.PASSING_UNTIL.name, marks.ARMING_ORDER.name),
    bot=lambda seat: KeeperBot if seat == KEEPER else InvestigatorBot,
    side=lambda seat: "keeper" if seat == KEEPER else "investigators",
    villain="keeper",
)
