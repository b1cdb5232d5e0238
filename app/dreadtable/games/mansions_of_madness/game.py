"""Mansions of Madness, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.gamekit.game import EVERYONE, Game, LineUp, Scenario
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
from dreadtable.games.mansions_of_madness.bots.investigator import Investigator
from dreadtable.games.mansions_of_madness.bots.keeper import Keeper
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Content
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.protocol.view import Seat
from dreadtable.referee.bots import Bot
from dreadtable.referee.play import Play
from dreadtable.referee.rules import seat_panels
from dreadtable.referee.settings import Setting
from dreadtable.referee.steps import Steps
from dreadtable.table.chance import Chance
from dreadtable.table.components import Face
from dreadtable.table.layout import Layout

__all__ = ["GAME", "prowling"]  # which nothing else imports, but which has the verbs that move monsters

_ROLES = {
    "keeper": ("Keeper", "keeper", "Knows the truth, and plays the house against everyone else.", components.RED),
    "investigator": ("Investigator", "stranger", "Chooses one of the investigators at the table.", components.EMERALD),
}


def _scenarios(content: Content) -> Sequence[Scenario]:
    return [Scenario(each.id, each.name, each.blurb) for each in content.stories]


def _settings(content: Content) -> Sequence[Setting]:
    return seating.SETTINGS


def _seat_players(
    content: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance
) -> tuple[Seat, ...]:
    return seating.seats(names, options, chance)


def _seat_role(number: int, options: Mapping[str, str]) -> str:
    return "keeper" if number == KEEPER else "investigator"


def _side(seat: int) -> str:
    return "keeper" if seat == KEEPER else "investigators"


def _bot(seat: int) -> type[Bot]:
    return Keeper if seat == KEEPER else Investigator


def _with_stand_ins(content: Content) -> Content:
    figures = with_stand_ins(content.figures, (each.id for each in content.investigators), "stranger")
    return replace(content, figures=with_stand_ins(figures, content.bestiary, next(iter(content.bestiary), "")))


def _manual_entries(content: Content) -> Mapping[str, Any]:
    spells = {name: spell for name, (spell, _) in content.castings.items()}
    keepers = {**content.omens, **content.traumas, **content.actions, **content.events, **content.objectives}
    return {**content.items, **content.bars, **content.fights, **spells, **keepers}


def _holders(layout: Layout) -> Mapping[str, int]:
    return {**seat_panels(layout), "keeper": KEEPER}


def _role_face(content: Content, role: str) -> Face | None:
    if card := content.cast.get(f"character-{role}"):
        return components.portrait(content, card)
    if role not in _ROLES:
        return None
    title, drawing, about, colour = _ROLES[role]
    return Face("portrait", title, about, about, colour=colour, drawing=content.figures[drawing])


def _cards_to_reach(content: Content) -> Iterable[str]:
    decks = (content.bars, content.backs, content.castings, content.omens, content.traumas, content.fights)
    return [name for deck in (*decks, content.actions, content.events, content.objectives) for name in deck]


def _set_up(play: Play) -> Steps:
    setup.set_up(play)
    return ()


def _resume(play: Play) -> Steps:
    return rounds.resume(play) if play.number("round") else [*setup.opening(play), rounds.NewRound()]


GAME = Game(
    id="mansions-of-madness",
    title=TITLE,
    blurb="Follow the clues through a house that one of you is turning against the rest.",
    seat_range=SEATS,
    package=__package__,
    schema=Content,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    villain="keeper",
    line_ups=(
        LineUp("Computer keeper", "keeper=smart", "You all investigate together, and nobody needs a curtain."),
        LineUp("Just me", "2=person,smart", "You are one investigator. The computer is the others, and the keeper."),
        LineUp("I am the keeper", "investigators=smart", "The computer sends its investigators into your house."),
        EVERYONE,
    ),
    screened_marks=("passing",),
    own_side="Monsters",
    faults=checks.faults,
    unplayable=soundness.faults,
    scenarios=_scenarios,
    settings=_settings,
    seat_players=_seat_players,
    seat_role=_seat_role,
    seated=seating.seated,
    side=_side,
    bot=_bot,
    components=components.components,
    with_stand_ins=_with_stand_ins,
    manual_entries=_manual_entries,
    holders=_holders,
    layout=layout.layout,
    role_face=_role_face,
    cards_to_reach=_cards_to_reach,
    set_up=_set_up,
    resume=_resume,
    chores=chores.chores,
    problems=commentary.problems,
    commentary=commentary.comment,
    outcome=objectives.outcome,
)
