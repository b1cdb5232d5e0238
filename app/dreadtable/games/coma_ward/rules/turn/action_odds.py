"""The odds that are shown for each action of a turn."""

from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.content import SEARCH, Effects
from dreadtable.games.coma_ward.rules import hospital, option_ids, players
from dreadtable.games.coma_ward.rules.checks import check_odds
from dreadtable.games.coma_ward.rules.combat import combat_odds, declaring
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.movement import locks, moving
from dreadtable.games.coma_ward.rules.option_ids import ForceDoor, MainAction, MoveTo, OfferDose, UseItem
from dreadtable.games.coma_ward.rules.searching import room_effects
from dreadtable.games.coma_ward.rules.turn import actions
from dreadtable.protocol.odds import Odds
from dreadtable.referee.play import Play


def _check_of(play: Play, who: int, option: str) -> tuple[str, int] | None:
    """The statistic and the successes needed, if the action is a Check."""
    if added := MainAction.match(option):
        return mechanism.current(play).check(play, who, added.name)
    if ForceDoor.match(option):
        return "strength", locks.FORCE
    return ("focus", SEARCH) if option == "rummage" else None


def _of_free_action(play: Play, who: int, effects: Effects) -> Odds | None:
    """Of its own roll, or else of the Checks on offer once it has been used."""
    offered = (_check_of(play, who, each.id) for each in actions.options(play, who) if not each.why_not)
    return check_odds.of_effects(play, who, effects) or check_odds.of_preparing(
        play, who, effects, filter(None, offered)
    )


def of_action(play: Play, who: int, option: str) -> Odds | None:
    if check := _check_of(play, who, option):
        return check_odds.of_check(play, who, *check)
    if move := MoveTo.match(option):
        if hospital.is_empty(play, move.space):
            return check_odds.of_reveal(play, who)
        return check_odds.of_effects(play, who, room_effects.on_stopping(play, who, move.space))
    if option_ids.is_attack(option):
        return combat_odds.of_attack(play, declaring.fight_of(who, option))
    if use := UseItem.match(option):
        return _of_free_action(play, who, players.items(play, who)[use.card].effects)
    if dose := OfferDose.match(option):
        return check_odds.of_effects(play, dose.seat, players.items(play, who)[dose.card].effects)
    if added := MainAction.match(option):
        return mechanism.current(play).action_odds(play, who, added.name, added.target)
    here = players.space(play, who)
    match option:
        case "elevator":
            return check_odds.of_elevator(play, floor_plan.floor_of(here), moving.moves_left(play, who))
        case "neurosis":
            return _of_free_action(play, who, players.tier(play, who).ability)
        case "end" if room := hospital.room(play, here):
            return check_odds.of_effects(play, who, room.turn_end)
    return None
