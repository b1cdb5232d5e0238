"""Every verb that a pack's `do` may name. docs/lobotomy-2-packs.md says what each takes."""

from collections.abc import Callable

from dreadtable.gamekit.effects import Verb
from dreadtable.games.lobotomy_2.effects import (
    attacking,
    boosts,
    branching,
    movement,
    on_board,
    on_characters,
    on_figures,
    on_monsters,
    on_story,
)
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, monsters
from dreadtable.games.lobotomy_2.rules.cards.card_effects import Aimed
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, is_wholesale
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps

CarryOut = Callable[[Play, Effect, Cause, str], Steps]  # the last argument is the effect's subject


def _is_figure(play: Play, effect: Effect, aimed: Aimed) -> bool:
    return is_wholesale(effect) or monsters.is_present(play, aimed.subject)


def _is_character(play: Play, effect: Effect, aimed: Aimed) -> bool:
    return bool(characters.number_of(play, aimed.subject)) and monsters.is_present(play, aimed.subject)


def _verb(
    carry_out: CarryOut, needs: Callable[[Play, Effect, Aimed], bool] = lambda play, effect, aimed: True
) -> Verb[Effect, Aimed]:
    """`needs` says what its subject must be: any figure on the map, or a living character."""
    return Verb(lambda play, effect, aimed: carry_out(play, effect, aimed.cause, aimed.subject), needs)


VERBS = {
    "wound": _verb(on_figures.deal_wounds, _is_figure),
    "heal": _verb(on_figures.heal, _is_figure),
    "kill": _verb(on_figures.kill, _is_figure),
    "inflict": _verb(on_figures.inflict, _is_figure),
    "cure": _verb(on_figures.cure, _is_figure),
    "boost": _verb(boosts.boost, _is_figure),
    "attack": _verb(attacking.attack, _is_figure),
    "strike": _verb(attacking.strike, _is_figure),
    "move": _verb(movement.move, _is_figure),
    "blink": _verb(movement.move, _is_figure),
    "push": _verb(movement.push, _is_figure),
    "put": _verb(movement.relocate, _is_figure),
    "gain": _verb(on_characters.gain, _is_character),
    "lose": _verb(on_characters.lose, _is_character),
    "cool": _verb(on_characters.cool, _is_character),
    "delay": _verb(on_characters.delay, _is_character),
    "test": _verb(branching.test, _is_character),
    "choose": _verb(branching.choose),
    "open": _verb(on_board.open_doors),
    "breach": _verb(on_board.breach_wall),
    "wall": _verb(on_board.build_wall),
    "tile": _verb(on_board.lay_tile),
    "place": _verb(on_board.place_tokens),
    "remove": _verb(on_board.remove_tokens),
    "spawn": _verb(on_monsters.spawn),
    "empower": _verb(on_monsters.empower),
    "hunt": _verb(on_monsters.move_huntmaster),
    "chapter": _verb(on_story.read_chapter),
    "card": _verb(on_story.play_card),
    "discard": _verb(on_story.discard_card),
    "teach": _verb(on_story.teach),
    "remember": _verb(on_story.remember),
    "final": _verb(on_story.make_death_final),
    "battle": _verb(on_story.begin_final_battle),
    "victory": _verb(on_story.end_scenario),
    "defeat": _verb(on_story.end_scenario),
}
