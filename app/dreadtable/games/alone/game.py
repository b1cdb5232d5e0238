"""Alone, as the referee and the screen know it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.gamekit.game import EVERYONE, Game, LineUp, Scenario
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
from dreadtable.games.alone.bots.evil import Evil
from dreadtable.games.alone.bots.hero import Hero
from dreadtable.games.alone.pack.content import HERO, Content
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.protocol.view import Seat
from dreadtable.referee.bots import Bot
from dreadtable.referee.manual import Turn
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.chance import Chance
from dreadtable.table.components import Face
from dreadtable.table.layout import Layout

__all__ = ["GAME", "boons", "fighting", "scavenging"]  # which nothing else imports, but which have verbs


def _scenarios(content: Content) -> Sequence[Scenario]:
    finals = (Scenario(each.id, each.name, each.flavour) for each in content.final_missions)
    return [Scenario(setup.ANY_FINAL, "Any Final Mission", "All three Missions are drawn at random."), *finals]


def _cast(content: Content, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
    seating.check(options)
    return ()


def _seat_role(number: int, options: Mapping[str, str]) -> str:
    return options["character"] if number == HERO else "evil"


def _side(seat: int) -> str:
    return "hero" if seat == HERO else "evil"


def _bot(seat: int) -> type[Bot]:
    return Hero if seat == HERO else Evil


def _with_stand_ins(content: Content) -> Content:
    figures = content.figures
    for names in ([each.id for each in content.characters], [each.id for each in content.creatures]):
        figures = with_stand_ins(figures, names, "".join(names[:1]))
    return replace(content, figures=figures)


def _manual_entries(content: Content) -> Mapping[str, Any]:
    return {**content.gear, **content.hazards, **content.reactions, **content.missions}


def _turn(play: Play) -> Turn:
    return play.number("round"), len(hero.turn_tokens(play, False)), HERO


def _holders(layout: Layout) -> Mapping[str, int]:
    return {"hero": HERO, "gear": HERO}


def _role_face(content: Content, role: str) -> Face | None:
    if card := content.cast.get(f"character-{role}"):
        return components.portrait(content, card)
    about = "Sees the whole Map, and answers the Hero's every Action with cards."
    evil = Face("portrait", "Evil", about, about, colour=components.RED, drawing=content.figures["evil"])
    return evil if role == "evil" else None


def _cards_to_reach(content: Content) -> Iterable[str]:
    decks = (content.gear, content.reactions, content.missions, content.companions)
    return [name for deck in decks for name in deck]


def _resume(play: Play) -> Steps:
    return rounds.resume(play) if play.number("round") else building.stages(play, False)


GAME = Game(
    id="alone",
    title=TITLE,
    blurb="One Hero gropes through a labyrinth that only Evil can see.",
    seat_range=SEATS,
    package=__package__,
    schema=Content,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    screened_marks=("passing", "ends-only"),
    revealing_marks=("radar",),
    own_side="Creatures",
    villain="evil",
    line_ups=(
        LineUp("Computer Evil", "evil=smart", "You are the Hero, and nobody needs a curtain.", 2),
        LineUp("Computer Hero", "hero=smart", "You are Evil, with the whole Map in front of you.", 2),
        EVERYONE,
    ),
    faults=checks.faults,
    unplayable=soundness.faults,
    scenarios=_scenarios,
    settings=seating.settings,
    cast=_cast,
    seat_players=seating.seats,
    seat_role=_seat_role,
    side=_side,
    bot=_bot,
    components=components.components,
    with_stand_ins=_with_stand_ins,
    manual_entries=_manual_entries,
    turn=_turn,
    holders=_holders,
    layout=layout.layout,
    role_face=_role_face,
    cards_to_reach=_cards_to_reach,
    set_up=setup.set_up,
    resume=_resume,
    reconcile=corrections.reconcile,
    chores=chores.chores,
    problems=commentary.problems,
    commentary=commentary.comment,
    outcome=missions.outcome,
)
