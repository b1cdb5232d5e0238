"""The verbs that change Sectors: their Danger, Conditions, lights and Doors, and whether they are Revealed."""

from msgspec.structs import replace

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.alone.pack.content import Effect, content
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth, lights
from dreadtable.games.alone.rules.board.danger import DiscardDanger, PlaceDanger, danger_places
from dreadtable.games.alone.rules.board.descriptions import report_change
from dreadtable.games.alone.rules.board.doors import set_door
from dreadtable.games.alone.rules.board.effect_targets import evils_reach, heros_reach
from dreadtable.games.alone.rules.board.gestures import sector_option
from dreadtable.games.alone.rules.board.hidden_map import design_of, map_of, put
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import bold, counted


def _picked_from(play: Play, at: str | None) -> list[str]:
    """Only a card that names the Hero's Sector reaches it."""
    return [sector for sector in evils_reach(play, at or "any") if sector != map_of(play).hero or at == "hero"]


def has_room_for_danger(play: Play, effect: Effect, cause: Cause) -> bool:
    return any(not each.why_not for each in danger_places(play, effect.at or "any"))


def place_danger(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [PlaceDanger(replace(cause, auto=cause.auto or effect.at == "hero"), effect.amount, effect.at or "any")]


def has_danger(play: Play, effect: Effect, cause: Cause) -> bool:
    return any(labyrinth.copies(play, "danger", sector) for sector in heros_reach(play, effect.at))


def discard_danger(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [DiscardDanger(tuple(heros_reach(play, effect.at)), effect.amount)]


def _without_condition(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    held, design = map_of(play).contents, f"condition-{effect.what}"
    return [
        sector_option(play, each) for each in _picked_from(play, effect.at) if design not in map(design_of, held[each])
    ]


def _place_condition(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    design, sector = f"condition-{effect.what}", ids.At.parse(option).sector
    condition = content(play).condition_cards[design]
    put(play, design, sector)
    if condition.unlit:
        play.flip(map_of(play).tiles[sector].id, True)
    report_change(play, sector, bold(condition.name))
    return ()


PLACE_CONDITION = TargetedVerb[Effect, Cause](
    "*pick a glowing Sector* for the Condition.", _without_condition, _place_condition, repeats=True
)


def may_light(play: Play, effect: Effect, cause: Cause) -> bool:
    """An Unrevealed Sector always counts, so that the answer gives nothing away."""
    the_map, known = map_of(play), labyrinth.revealed(play)
    sectors = heros_reach(play, effect.at)
    return any(each not in known or (not the_map.is_lit(each) and lights.can_be_lit(play, each)) for each in sectors)


def light(play: Play, effect: Effect, cause: Cause) -> Steps:
    """Item cards and Mission Rewards can switch on the lights (Light Effects)."""
    lights.switch_on(play, heros_reach(play, effect.at))
    tell(play, f"{{lightbulb_on}} There is light{cause}.", "reveal")
    return ()


def _lighted(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    return [sector_option(play, sector) for sector in _picked_from(play, effect.at) if map_of(play).is_lit(sector)]


def _darken(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    """Only a Reaction can switch off the lights in the Hero's Sector (Creatures and Light)."""
    lights.switch_off(play, ids.At.parse(option).sector)
    return ()


DARKEN = TargetedVerb[Effect, Cause]("*click a Sector* to switch its lights off.", _lighted, _darken, repeats=True)


def _doors(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    the_map, found = map_of(play), dict[str, Option]()
    for sector in evils_reach(play, effect.at or "any"):
        for way in the_map.links[sector]:
            if (door := the_map.doors.get((sector, way))) and door.up == (effect.do == "seal"):
                option = Option(ids.Door(sector, way).id, f"The Door {way} of {sector}", Gesture(door.id))
                found.setdefault(door.id, option)
    return list(found.values())


def _change_door(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    door = ids.Door.parse(option)
    set_door(play, door.sector, door.way, effect.do == "unseal")
    return ()


BLOCK_DOOR = TargetedVerb[Effect, Cause](
    "*click a Door* to Block it.", _doors, _change_door, repeats=True, decline="Block no more"
)
UNBLOCK_DOOR = TargetedVerb[Effect, Cause](
    "*click a Door* to Unblock it.", _doors, _change_door, repeats=True, decline="Unblock no more"
)


def scan(play: Play, effect: Effect, cause: Cause) -> Steps:
    """Sectors linked through a Blocked Door are not adjacent for card effects (Using and Blocking Doors)."""
    known, steps = labyrinth.revealed(play), map_of(play).steps(blocks=True, stairs=False)
    found = [sector for sector, away in steps.items() if away <= effect.amount and sector not in known]
    labyrinth.draw(play, found)
    tell(play, f"{counted(len(found), 'Sector is', 'Sectors are')} Revealed{cause}.", "reveal")
    return ()


def _revealed(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    return [sector_option(play, sector) for sector in _picked_from(play, "any") if sector in labyrinth.revealed(play)]


def _remove_sector(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    labyrinth.forget(play, [ids.At.parse(option).sector], "A Sector slips from memory.")
    return ()


REMOVE_SECTOR = TargetedVerb[Effect, Cause](
    "*click a Revealed Sector* to remove it.", _revealed, _remove_sector, repeats=True
)
