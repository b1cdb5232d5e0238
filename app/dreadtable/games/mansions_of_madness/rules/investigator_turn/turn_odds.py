"""The odds on each thing that an investigator may do in their turn."""

from dreadtable.games.mansions_of_madness.rules import odds
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import evade_tests
from dreadtable.games.mansions_of_madness.rules.cards import spells
from dreadtable.games.mansions_of_madness.rules.investigator_turn import (
    card_abilities,
    exploring,
    locks_and_obstacles,
    movement,
    turn_options,
)
from dreadtable.games.mansions_of_madness.rules.option_ids import AttackWith, CastOption, MoveTo, UseCard
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.protocol.odds import Odds
from dreadtable.referee.play import Play


def of_option(play: Play, who: int, option: str, seat: int) -> Odds | None:
    if attack := AttackWith.match(option):
        return odds.of_investigator_attack(
            play, who, investigators.weapon_of(play, attack.weapon), attack.monster, seat
        )
    if option in ("end", "journal", "recall", "challenge", "run"):
        return None
    evading = odds.of_tests(play, [("Evade", evade_tests.pending(play, who))])
    if move := MoveTo.match(option):
        # A walk stops at its first roll.
        path = turn_options.routes(play, who).get(move.space, ())
        return odds.joined(evading, movement.route_odds(play, who, path[:1] if evading else path, stops=True))
    if cast := CastOption.match(option):
        spell = spells.held(play, who, cast.spell)
        return odds.joined(None if spell.attack else evading, spells.casting_odds(play, who, spell, seat))
    if use := UseCard.match(option):
        usable = card_abilities.abilities_of(play, who)[use.card]
        unhindered = usable.ability.free or card_abilities.is_weapon_attack(play, usable)
        used = odds.of_effects(play, usable.ability.effects, who, usable.name, seat)
        return odds.joined(None if unhindered else evading, used)
    pile = exploring.explorable(play, investigators.space(play, who)) if option == "explore" else []
    obstacle = next((card for card in reversed(pile) if play.component(card).kind == "obstacle"), "")
    return odds.joined(evading, odds.of_tests(play, [("Get past", locks_and_obstacles.tests(play, who, obstacle))]))
