"""Every verb that a pack's `do` may name. docs/alone-packs.md says what each takes."""

from dreadtable.gamekit.effects import TargetedVerb, Verb
from dreadtable.games.alone.effects import on_creatures, on_dice, on_evil, on_hero, on_items, on_sectors
from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules.actions import exploring, fighting, interacting, moving, scavenging
from dreadtable.games.alone.rules.cause import Cause

VERBS: dict[str, Verb[Effect, Cause] | TargetedVerb[Effect, Cause]] = {
    # Evil's
    "spawn": Verb(on_creatures.spawn, on_creatures.can_spawn),
    "prowl": Verb(on_creatures.move, on_creatures.any_away_from_hero),
    "teleport": on_creatures.TELEPORT,
    "attack": Verb(on_creatures.attack_now, on_creatures.any_with_hero),
    "mend": on_creatures.MEND,
    "danger": Verb(on_sectors.place_danger, on_sectors.has_room_for_danger),
    "condition": on_sectors.PLACE_CONDITION,
    "darken": on_sectors.DARKEN,
    "seal": on_sectors.BLOCK_DOOR,
    "unseal": on_sectors.UNBLOCK_DOOR,
    "forget": on_sectors.REMOVE_SECTOR,
    "shove": on_hero.SHOVE,
    "lie": Verb(on_evil.allow_lies),
    "spoil": Verb(on_items.spoil),
    "draw": Verb(on_evil.draw_reactions),
    "drain": on_items.DRAIN,
    "worsen": Verb(on_hero.change_damage, on_hero.is_damage_due),
    "setback": on_hero.UNDO_INTERACT,
    # The Hero's
    "move": moving.MOVE,
    "explore": exploring.EXPLORE,
    "fight": fighting.FIGHT,
    "locate": Verb(on_hero.locate),
    "scavenge": scavenging.SCAVENGE,
    "interact": interacting.INTERACT,
    "action": Verb(on_hero.extra_action),
    "light": Verb(on_sectors.light, on_sectors.may_light),
    "scan": Verb(on_sectors.scan),
    "clear": Verb(on_sectors.discard_danger, on_sectors.has_danger),
    "wound": fighting.WOUND,
    "repel": on_creatures.REPEL,
    "heal": on_hero.HEAL,
    "prevent": Verb(on_hero.change_damage, on_hero.is_damage_due),
    "items": Verb(on_items.draw_items),
    "recharge": on_items.RECHARGE,
    "xp": Verb(on_hero.gain_xp, on_hero.can_gain_xp),
    "round": Verb(on_hero.gain_rounds),
    "companion": Verb(on_items.gain_companion, on_items.any_survivor),
    "discard": Verb(on_evil.discard_reactions, on_evil.holds_cards),
    # Either's
    "damage": Verb(on_hero.deal_damage),
    "adrenaline": Verb(on_hero.change_adrenaline, on_hero.can_change_adrenaline),
    "dice": Verb(on_dice.add_dice),
    "reroll": Verb(on_dice.reroll, on_dice.affected),
    "cancel": Verb(on_dice.cancel, on_dice.affected),
}
