"""The free actions and the main actions: which are on offer, and how each begins."""

from dreadtable.games.coma_ward.pack.content import SEARCH
from dreadtable.games.coma_ward.rules import entities, marks, neuroses, option_ids, players
from dreadtable.games.coma_ward.rules.checks import pools
from dreadtable.games.coma_ward.rules.combat import declaring
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.envelopes.mechanism import PhenomenonStep
from dreadtable.games.coma_ward.rules.forbidden_options import forbidden
from dreadtable.games.coma_ward.rules.items import dropping, food_and_medicine, trading
from dreadtable.games.coma_ward.rules.items.dropping import DropItems
from dreadtable.games.coma_ward.rules.items.trading import TakeDose, Trade
from dreadtable.games.coma_ward.rules.movement import elevator, locks, moving
from dreadtable.games.coma_ward.rules.option_ids import (
    ForceDoor,
    FreeAction,
    MainAction,
    MoveTo,
    OfferDose,
    TradeWith,
    UseItem,
)
from dreadtable.games.coma_ward.rules.searching import rummaging
from dreadtable.games.coma_ward.rules.turn.after_actions import Review
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import counted


def _free_actions(play: Play, who: int) -> list[Option]:
    """Besides Moving: use Items, the Neurosis, trade, and drop Items (What You Can Do on Your Turn)."""
    drop = Option("drop", "Drop Items", aside=True)
    if not players.items(play, who):
        drop = forbidden(drop, "You have nothing.", rule="item.drop")
    return [*food_and_medicine.use_options(play, who), *neuroses.options(play, who), *trading.options(play, who), drop]


def _main_actions(play: Play, who: int) -> list[Option]:
    """Besides revealing a Room: Rummage, pick up Items, and Attack or Steal (What You Can Do on Your Turn)."""
    about = "Your main action, after which you cannot move. Pass for an Item; fail, and you hallucinate."
    rummage = Option("rummage", "Rummage", odds=pools.label(play, who, "focus", SEARCH), about=about)
    why_not, rule = rummaging.why_not_rummage(play, who)
    if why_not:
        rummage = forbidden(rummage, why_not, rule)
    pile = dropping.pile(play, players.space(play, who))
    pick_up = Option("pick-up", "Pick up", Gesture(pile[-1] if pile else ""), True, odds=counted(len(pile), "Item"))
    if not pile:
        pick_up = forbidden(pick_up, "Nothing lies here.", rule="item.pick-up")
    return [rummage, pick_up, *locks.force_options(play, who), *declaring.options(play, who)]


def _too_late(play: Play, option: Option) -> Option:
    """There is one main action, and free actions are taken before it (What You Can Do on Your Turn)."""
    if option_ids.is_main_action(option.id):
        return forbidden(option, "There is one main action a turn.", rule="turn.main")
    if play.option("after") == "no":
        return forbidden(option, "Free actions come before the main action.", rule="turn.free-first")
    return option


def options(play: Play, who: int) -> list[Option]:
    """Every action but walking. A forbidden one has its `why_not`."""
    found = [*_free_actions(play, who), *_main_actions(play, who), *mechanism.current(play).options(play, who)]
    if marks.MAIN_ACTION_TAKEN.get(play):
        found = [_too_late(play, option) for option in found]
    return [*found, *elevator.options(play, who)]


def take(play: Play, who: int, option: str, picks_weapons: bool = False) -> list[Step]:
    """One whole action, after which the table is checked and Entities may act."""
    if option_ids.is_main_action(option):
        marks.MAIN_ACTION_TAKEN.set(play)
        if play.option("after") == "no":
            moving.end_move(play)
    return [*_begin(play, who, option, picks_weapons), Review(), *entities.offer(play, who)]


def _begin(play: Play, who: int, option: str, picks_weapons: bool) -> Steps:
    if move := MoveTo.match(option):
        return moving.walk(play, who, move.space)
    if use := UseItem.match(option):
        return food_and_medicine.consume(play, use.card, who, who)
    if trade := TradeWith.match(option):
        return [Trade(who, trade.seat)]
    if dose := OfferDose.match(option):
        return [TakeDose(who, dose.seat, dose.card)]
    if option_ids.is_attack(option):
        return declaring.declare(play, who, option, picks_weapons)
    if added := MainAction.match(option) or FreeAction.match(option):
        return [PhenomenonStep(added.name, who, added.target)]
    match option:
        case "elevator":
            return elevator.call(play, who)
        case "drop":
            return [DropItems(who)]
        case "neurosis":
            return neuroses.use_ability(play, who)
        case "rummage":
            return rummaging.rummage(play, who)
        case "flip":
            neuroses.flip(play, who)
        case "pick-up":
            dropping.pick_up(play, who)
        case _:
            locks.force(play, who, ForceDoor.parse(option).space)
    return ()
