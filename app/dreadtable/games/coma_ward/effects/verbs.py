"""Every verb that a pack's `do` may name. docs/coma-ward-packs.md says what each takes."""

from dreadtable.gamekit.effects import TargetedVerb, Verb
from dreadtable.games.coma_ward.effects import branches, on_items, on_movement, on_players, on_rooms
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.games.coma_ward.rules.card_effects import Cause

VERBS: dict[str, Verb[Effect, Cause] | TargetedVerb[Effect, Cause]] = {
    "health": Verb(on_players.change_health, on_players.would_change_health),
    "terror": Verb(on_players.change_terror, on_players.would_change_terror),
    "dice": Verb(on_players.change_dice),
    "peek": Verb(on_players.reveal_quirk, on_players.has_hidden_quirk),
    "bet": Verb(on_players.bet, on_players.is_new_bet),
    "check": Verb(branches.check),
    "roll": Verb(branches.roll),
    "choose": branches.CHOOSE,
    "draw": Verb(on_items.draw),
    "salvage": Verb(on_items.salvage),
    "discard": on_items.DISCARD,
    "drop": on_items.DROP,
    "take": on_items.TAKE,
    "moves": Verb(on_movement.give_moves, on_movement.can_still_move),
    "step": on_movement.STEP,
    "place": on_movement.PLACE,
    "portal": on_movement.PORTAL,
    "swap": Verb(on_rooms.swap),
    "unmark": Verb(on_rooms.unmark, on_rooms.has_rummaged),
    "lock": Verb(on_rooms.lock, on_rooms.can_lock),
    "unlock": on_rooms.UNLOCK,
}
