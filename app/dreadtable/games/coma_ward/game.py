"""Coma Ward: its declaration, which names where each part is."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from dreadtable.gamekit.game import Game, Scenario
from dreadtable.games.coma_ward import SEATS, TITLE
from dreadtable.games.coma_ward.bots.by_phase import AnyPhaseBot
from dreadtable.games.coma_ward.display import commentary, layout
from dreadtable.games.coma_ward.effects.verbs import VERBS
from dreadtable.games.coma_ward.pack import components, validation
from dreadtable.games.coma_ward.pack.content import Content
from dreadtable.games.coma_ward.rules import chores, marks, problems, settings, setup
from dreadtable.games.coma_ward.rules.envelopes import opening, outcome
from dreadtable.games.coma_ward.rules.phenomena.all_phenomena import MECHANISMS
from dreadtable.packs.caching import for_latest_pack
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.referee.play import Play
from dreadtable.table.components import Face


def _scenarios(content: Content) -> Sequence[Scenario]:
    about = "This envelope, whatever the Clues."
    sealed = (Scenario(each.id, f"No. {n}", about, each.fewest) for n, each in enumerate(content.phenomena, 1))
    return [Scenario(opening.ANY, "Any", "The Clues that you find decide which envelope is opened."), *sealed]


def _with_stand_ins(content: Content) -> Content:
    rooms = [each.id for each in content.room_cards.values()]
    return replace(content, tiles=with_stand_ins(content.tiles, rooms, "".join(rooms[:1])))


def _manual_entries(content: Content) -> Mapping[str, Any]:
    scenes = {name: scene for name, (scene, _) in content.hallucination_cards.items()}
    return {**content.room_cards, **content.item_cards, **scenes, **content.quirk_cards, **content.entity_cards}


def _role_face(content: Content, role: str) -> Face | None:
    neurosis = content.neurosis_strips.get(f"neurosis-{role}")
    return components.portrait(content, neurosis) if neurosis else None


def _cards_to_reach(content: Content) -> Iterable[str]:
    used = (name for name, item in content.item_cards.items() if item.type in ("weapon", "clue") or item.effects)
    decks = (
        content.room_cards,
        content.hallucination_cards,
        content.neurosis_strips,
        content.quirk_cards,
        content.entity_cards,
        content.envelopes,
    )
    return [*used, *(name for deck in decks for name in deck)]


def _spoilers_opened(play: Play) -> Sequence[str]:
    return [marks.PHENOMENON.get(play)] if marks.PHENOMENON.get(play) else []


GAME = Game(
    id="coma-ward",
    package=__package__,
    title=TITLE,
    blurb="Search an empty hospital for three Clues, and find out what kind of game you are in.",
    seat_range=SEATS,
    schema=Content,
    faults=partial(validation.faults, MECHANISMS),
    with_stand_ins=_with_stand_ins,
    components=for_latest_pack(partial(components.components, MECHANISMS)),
    manual_entries=_manual_entries,
    cards_to_reach=_cards_to_reach,
    scenarios=_scenarios,
    settings=settings.settings,
    seat_players=settings.seat_players,
    role_face=_role_face,
    set_up=setup.set_up,
    resume=opening.resume,
    outcome=outcome.outcome,
    problems=problems.problems,
    round=marks.ROUND.get,
    verbs=VERBS,
    hooks=MECHANISMS,
    chores=chores.chores,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    layout=layout.layout,
    commentary=commentary.comment,
    own_side="Enemies",
    sealed_marks=(marks.VOTES.name,),
    revealing_marks=(marks.TEST_RESULTS.name, marks.YES_VOTES.name),
    secret_roles=True,
    spoilers_opened=_spoilers_opened,
    bot=lambda seat: AnyPhaseBot,
)
