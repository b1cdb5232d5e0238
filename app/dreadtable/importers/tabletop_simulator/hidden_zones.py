"""Which objects of a Tabletop Simulator save lie in a hand or a hidden zone."""

import math

from dreadtable.importers.tabletop_simulator.inventory import (
    HAND,
    PRIVATE_ZONES,
    JsonObject,
    SaveObject,
    list_at,
    noun_for,
)

HIDING_OFF = 2


def private_contents(objects: list[SaveObject], hands: JsonObject) -> dict[SaveObject, list[SaveObject]]:
    """The objects that each zone hides. Empty zones are omitted, and where zones overlap the first has the object."""
    hands_hide = hands.get("Enable") is not False and hands.get("Hiding") != HIDING_OFF
    zones = [each for each in objects if each.kind in PRIVATE_ZONES and (hands_hide or each.kind != HAND)]
    found: dict[SaveObject, list[SaveObject]] = {}
    for obj in objects:
        if noun_for(obj.kind) != "zone" and (zone := next((each for each in zones if _hides(each, obj)), None)):
            found.setdefault(zone, []).append(obj)
    return found


def _hides(zone: SaveObject, obj: SaveObject) -> bool:
    if zone.kind == HAND and (obj.is_locked or obj.data.get("Hands") is False):
        return False  # It lies on the table, under the hand.
    wanted = list_at(zone.data, "Tags")
    return _covers(zone, obj) and (not wanted or any(tag in wanted for tag in list_at(obj.data, "Tags")))


def _covers(zone: SaveObject, obj: SaveObject) -> bool:
    """Whether an object is inside a zone, seen from above. A zone is a box whose scale is its size."""
    x, z = (obj.transform(key) - zone.transform(key) for key in ("posX", "posZ"))
    angle = math.radians(zone.transform("rotY"))
    across, along = x * math.cos(angle) - z * math.sin(angle), x * math.sin(angle) + z * math.cos(angle)
    return abs(across) < abs(zone.transform("scaleX")) / 2 and abs(along) < abs(zone.transform("scaleZ")) / 2
