"""The verbs that hurt, heal, move or reward the Hero."""

from dreadtable.gamekit import stock
from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.alone.pack.content import ABILITIES, TRACKS, Effect, content
from dreadtable.games.alone.pack.rules_text import TRACK_NAMES
from dreadtable.games.alone.rules import hero, missions
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.actions.declaring import PerformAction
from dreadtable.games.alone.rules.actions.locating import DeclareLocateTargets
from dreadtable.games.alone.rules.actions.moving import EnterSector
from dreadtable.games.alone.rules.board.descriptions import heading
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat.creature_attacks import attack_of_opportunity
from dreadtable.games.alone.rules.combat.damage import DamageDue
from dreadtable.games.alone.rules.combat.experience import GainExperience
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import bold, counted, literal


def deal_damage(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [DamageDue(effect.what, effect.amount, cause)]


def is_damage_due(play: Play, effect: Effect, cause: Cause) -> bool:
    return hero.due(play) > 0


def change_damage(play: Play, effect: Effect, cause: Cause) -> Steps:
    hero.change_due(play, effect.amount if effect.do == "worsen" else -effect.amount)
    tell(play, f"The damage is now *{hero.due(play)}*{cause}.", "token")
    return ()


def _tracks_below_cap(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    room = {track: hero.cap(play) - hero.health(play, track) for track in TRACKS if effect.what in (track, "either")}
    return [
        Option(ids.Heal(track).id, TRACK_NAMES[track], odds=f"+{min(effect.amount, most)}")
        for track, most in room.items()
        if most > 0
    ]


def _heal(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    hero.heal(play, ids.Heal.parse(option).track, effect.amount)
    return ()


HEAL = TargetedVerb[Effect, Cause]("*Which do you recover?*", _tracks_below_cap, _heal)


def can_change_adrenaline(play: Play, effect: Effect, cause: Cause) -> bool:
    return effect.amount > 0 or hero.adrenaline(play) > 0


def change_adrenaline(play: Play, effect: Effect, cause: Cause) -> Steps:
    if moved := stock.give(play, "adrenaline", "adrenaline", effect.amount):
        tell(play, f"{hero.name(play)} {'gains' if effect.amount > 0 else 'loses'} *{moved} Adrenaline*.", "token")
    return ()


def gain_rounds(play: Play, effect: Effect, cause: Cause) -> Steps:
    """An additional Round moves the Round marker to the right, which raises the Healing Cap (Rounds)."""
    if gained := hero.shift(play, "round", effect.amount):
        tell(play, f"{hero.name(play)} gains *{counted(gained, 'Round')}*, and heals up to {hero.cap(play)}.", "marker")
    return ()


def can_gain_xp(play: Play, effect: Effect, cause: Cause) -> bool:
    return not all(hero.has_ability(play, ability) for ability in ABILITIES)


def gain_xp(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [GainExperience(effect.amount)]


def extra_action(play: Play, effect: Effect, cause: Cause) -> Steps:
    """An extra Action from an Item triggers its own Allowed Reactions (Items)."""
    return [PerformAction("extra", effect.what)] * effect.amount


def locate(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [DeclareLocateTargets(effect.amount)]


def _ways_to_shove(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    """Those that lead to a Creature come first, and then those that lead to Danger."""
    the_map = map_of(play)
    ways, figure = the_map.adjacent(), the_map.here("hero")[0].id
    ranked = sorted(ways, key=lambda way: [not the_map.here(role, ways[way]) for role in ("creature", "danger")])
    return [
        Option(ids.Shove(way).id, heading(way).capitalize(), Gesture(figure, the_map.tiles[ways[way]].id))
        for way in ranked
    ]


def _shove(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    """It is leaving the Sector all the same, so any Creatures there attack (Attacks of Opportunity)."""
    return [*attack_of_opportunity(play), EnterSector(map_of(play).hero, ids.Shove.parse(option).way, forced=True)]


SHOVE = TargetedVerb[Effect, Cause](
    "*drag the Hero* a step.", _ways_to_shove, _shove, repeats=True, decline="Leave the Hero there"
)


def _interacts_done(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    rooms = content(play).rooms
    return [
        Option(ids.UndoInteract(card, room).id, f"{literal(mission.name)}: {literal(rooms[room])}")
        for card, mission in reversed(missions.open_ones(play).items())
        for room, done in reversed(missions.progress(play, card).items())
        if done and room != missions.BOSS
    ]


def _undo_interact(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    undone = ids.UndoInteract.parse(option)
    tokens = [token for token in play.copies(undone.card, "progress") if play.pieces[token].text in (undone.room, "")]
    stock.put_back(play, tokens[-1])
    missions.mark_rooms(play)
    tell(play, f"An Interact for {bold(missions.dealt(play)[undone.card].name)} is undone.", "fall")
    return ()


UNDO_INTERACT = TargetedVerb[Effect, Cause](
    "*which Interact is undone?*", _interacts_done, _undo_interact, repeats=True
)
