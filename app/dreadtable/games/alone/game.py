"""Alone: its declaration, which names where each part is."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from dreadtable.gamekit.game import EVERYONE, Game, LineUp, Scenario
from dreadtable.games.alone import SEATS, TITLE
from dreadtable.games.alone.bots.evil_bot import EvilBot
from dreadtable.games.alone.bots.hero_bot import HeroBot
from dreadtable.games.alone.display import commentary, layout
from dreadtable.games.alone.effects.verbs import VERBS
from dreadtable.games.alone.pack import components, soundness, validation
from dreadtable.games.alone.pack.content import HERO, Content
from dreadtable.games.alone.rules import chores, end_of_round, endings, hero, marks, problems, settings
from dreadtable.games.alone.rules.board import hand_edits
from dreadtable.games.alone.rules.setup import building_the_map, starting_table
from dreadtable.packs.drawings import with_stand_ins
from dreadtable.protocol.view import Seat
from dreadtable.referee.bots import Bot
from dreadtable.referee.manual import Turn
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.chance import Chance
from dreadtable.table.components import Face
from dreadtable.table.layout import Layout


def _scenarios(content: Content) -> Sequence[Scenario]:
    finals = (Scenario(each.id, each.name, each.flavour) for each in content.final_missions)
    return [Scenario(starting_table.ANY_FINAL, "Any Final Mission", "All three Missions are drawn at random."), *finals]


def _cast(content: Content, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
    settings.check(options)
    return ()


def _seat_role(number: int, options: Mapping[str, str]) -> str:
    return options["character"] if number == HERO else "evil"


def _side(seat: int) -> str:
    return "hero" if seat == HERO else "evil"


def _bot(seat: int) -> type[Bot]:
    return HeroBot if seat == HERO else EvilBot


def _with_stand_ins(content: Content) -> Content:
    figures = content.figures
    for names in ([each.id for each in content.characters], [each.id for each in content.creatures]):
        figures = with_stand_ins(figures, names, "".join(names[:1]))
    return replace(content, figures=figures)


def _manual_entries(content: Content) -> Mapping[str, Any]:
    return {**content.item_cards, **content.condition_cards, **content.reactions, **content.missions}


def _turn(play: Play) -> Turn:
    return marks.ROUND.get(play), len(hero.turn_tokens(play, False)), HERO


def _holders(layout: Layout) -> Mapping[str, int]:
    return {"hero": HERO, "gear": HERO}


def _role_face(content: Content, role: str) -> Face | None:
    if card := content.cast.get(f"character-{role}"):
        return components.portrait(content, card)
    about = "Sees the whole Map, and answers the Hero's every Action with cards."
    evil = Face("portrait", "Evil", about, about, colour=components.RED, drawing=content.figures["evil"])
    return evil if role == "evil" else None


def _cards_to_reach(content: Content) -> Iterable[str]:
    decks = (content.item_cards, content.reactions, content.missions, content.companions)
    return [name for deck in decks for name in deck]


def _resume(play: Play) -> Steps:
    return end_of_round.resume(play) if marks.ROUND.get(play) else building_the_map.stages(play, False)


GAME = Game(
    id="alone",
    package=__package__,
    title=TITLE,
    blurb="One Hero gropes through a labyrinth that only Evil can see.",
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
    line_ups=(
        LineUp("Computer Evil", "evil=smart", "You are the Hero, and nobody needs a curtain.", 2),
        LineUp("Computer Hero", "hero=smart", "You are Evil, with the whole Map in front of you.", 2),
        EVERYONE,
    ),
    seat_players=settings.seat_players,
    cast=_cast,
    seat_role=_seat_role,
    role_face=_role_face,
    set_up=starting_table.set_up,
    resume=_resume,
    outcome=endings.outcome,
    problems=problems.problems,
    reconcile=hand_edits.reconcile,
    round=marks.ROUND.get,
    turn=_turn,
    verbs=VERBS,
    chores=chores.chores,
    chore_classes=chores.CLASSES,
    amounts=chores.AMOUNTS,
    holders=_holders,
    layout=layout.layout,
    commentary=commentary.comment,
    own_side="Creatures",
    screened_marks=tuple(mark.name for mark in marks.SCREENED),
    revealing_marks=(marks.RADAR.name,),
    bot=_bot,
    side=_side,
    villain="evil",
)
