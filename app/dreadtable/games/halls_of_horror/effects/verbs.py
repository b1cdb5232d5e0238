"""Every verb that a pack's `do` may name. docs/halls-of-horror-packs.md says what each takes."""

from dreadtable.gamekit.effects import TargetedVerb, Verb
from dreadtable.games.halls_of_horror.effects import choices, on_killer, on_participants, on_rooms
from dreadtable.games.halls_of_horror.pack.content import Effect
from dreadtable.games.halls_of_horror.rules.ceremony.card_effects import Cause

VERBS: dict[str, Verb[Effect, Cause] | TargetedVerb[Effect, Cause]] = {
    "damage": Verb(on_participants.take_damage),
    "heal": Verb(on_participants.regain_hp),
    "gain": Verb(on_participants.gain_thing),
    "lose": Verb(on_participants.lose_thing),
    "pay": Verb(on_participants.pay),
    "move": Verb(on_participants.move),
    "gift": on_rooms.GIFT,
    "lock": Verb(on_rooms.lock),
    "reveal": on_rooms.REVEAL,
    "exhaust": on_rooms.EXHAUST,
    "restock": on_rooms.RESTOCK,
    "killer-place": on_rooms.PLACE_KILLER,
    "killer-hp": Verb(on_killer.change_hp),
    "rage": Verb(on_killer.change_rage),
    "stun": Verb(on_killer.stun),
    "activate": Verb(on_killer.activate),
    "killer-move": Verb(on_killer.move),
    "choose": Verb(choices.choose),
}
