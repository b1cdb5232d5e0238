"""The odds on each thing that an investigator may do in their turn."""

from dreadtable.games.mansions_of_madness import (
    abilities,
    bars,
    exploring,
    frights,
    investigators,
    moving,
    reckoning,
    spells,
    turn_options,
)
from dreadtable.protocol.odds import Odds
from dreadtable.referee.play import Play


def reckon(play: Play, who: int, option: str, seat: int) -> Odds | None:
    deed, _, rest = option.partition(":")
    if deed == "attack":
        card, monster = rest.split(":")
        return reckoning.of_strike(play, who, investigators.weapon_of(play, card), monster, seat)
    if deed in ("end", "journal", "recall", "challenge"):
        return None
    evading = reckoning.of_tests(play, [("Evade", frights.evasions(play, who))])
    if deed == "move":
        # A walk stops at its first roll.
        path = turn_options.routes(play, who).get(rest, ())
        return reckoning.joined(evading, moving.reckon_walk(play, who, path[:1] if evading else path, stops=True))
    if deed == "cast":
        spell = spells.known(play, who)[spells.card_of(play, who, rest)]
        return reckoning.joined(None if spell.attack else evading, spells.reckon(play, who, spell, seat))
    if deed == "use":
        power = abilities.powers(play, who)[rest]
        used = reckoning.of_effects(play, power.ability.effects, who, power.name, seat)
        return reckoning.joined(None if power.ability.free else evading, used)
    pile = exploring.searchable(play, investigators.space(play, who)) if deed == "explore" else []
    obstacle = next((card for card in reversed(pile) if play.component(card).kind == "obstacle"), "")
    return reckoning.joined(evading, reckoning.of_tests(play, [("Get past", bars.checks(play, who, obstacle))]))
