"""Coma Ward, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.gamekit.game import Game, Scenario
from dreadtable.games.coma_ward import (
    SEATS,
    TITLE,
    bots,
    checks,
    chores,
    commentary,
    components,
    layout,
    opening,
    phenomena,
    seating,
    setup,
)
from dreadtable.games.coma_ward.pack.content import Content
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.referee.bots import Bot
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.components import Face

__all__ = ["GAME", "phenomena"]  # which nothing else imports, but which registers the mechanisms


def _scenarios(content: Content) -> Sequence[Scenario]:
    about = "This envelope, whatever the Clues."
    sealed = (Scenario(each.id, f"No. {n}", about, each.fewest) for n, each in enumerate(content.phenomena, 1))
    return [Scenario(opening.ANY, "Any", "The Clues that you find decide which envelope is opened."), *sealed]


def _bot(seat: int) -> type[Bot]:
    return bots.AnyPatient


def _with_stand_ins(content: Content) -> Content:
    rooms = [each.id for each in content.wards.values()]
    return replace(content, tiles=with_stand_ins(content.tiles, rooms, "".join(rooms[:1])))


def _manual_entries(content: Content) -> Mapping[str, Any]:
    visions = {name: scene for name, (scene, _) in content.visions.items()}
    return {**content.wards, **content.gear, **visions, **content.tics, **content.ghosts}


def _role_face(content: Content, role: str) -> Face | None:
    neurosis = content.strips.get(f"neurosis-{role}")
    return components.portrait(content, neurosis) if neurosis else None


def _cards_to_reach(content: Content) -> Iterable[str]:
    used = (name for name, item in content.gear.items() if item.type in ("weapon", "clue") or item.effects)
    decks = (content.wards, content.visions, content.strips, content.tics, content.ghosts, content.envelopes)
    return [*used, *(name for deck in decks for name in deck)]


def _set_up(play: Play) -> Steps:
    setup.set_up(play)
    return ()


def _spoilers_opened(play: Play) -> Sequence[str]:
    return [play.word("phenomenon")] * bool(play.word("phenomenon"))


GAME = Game(
    id="coma-ward",
    title=TITLE,
    blurb="Search an empty hospital for three Clues, and find out what kind of game you are in.",
    seat_range=SEATS,
    package=__package__,
    schema=Content,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    secret_roles=True,
    sealed_marks=("votes",),
    revealing_marks=("results", "ayes"),
    own_side="Enemies",
    faults=checks.faults,
    scenarios=_scenarios,
    settings=seating.settings,
    seat_players=seating.seats,
    bot=_bot,
    components=components.components,
    with_stand_ins=_with_stand_ins,
    manual_entries=_manual_entries,
    layout=layout.layout,
    role_face=_role_face,
    cards_to_reach=_cards_to_reach,
    set_up=_set_up,
    resume=opening.resume,
    spoilers_opened=_spoilers_opened,
    chores=chores.chores,
    problems=commentary.problems,
    commentary=commentary.comment,
    outcome=commentary.outcome,
)
