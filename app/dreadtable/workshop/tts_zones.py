"""Which objects of a Tabletop Simulator save lie in a hand or a hidden zone."""

import math
from collections.abc import Iterable

from dreadtable.workshop.tts_inventory import HAND, PRIVATE_ZONES, Node, noun_for


def private_contents(objects: list[Node]) -> dict[Node, list[Node]]:
    """By zone, for those that hide something. Where zones overlap, the first has the object."""
    zones = [each for each in objects if each.kind in PRIVATE_ZONES]
    found: dict[Node, list[Node]] = {}
    for node in objects:
        if noun_for(node.kind) != "zone" and (zone := _first_hiding(zones, node)):
            found.setdefault(zone, []).append(node)
    return found


def _first_hiding(zones: Iterable[Node], node: Node) -> Node | None:
    for zone in zones:
        if zone.kind == HAND and node.is_locked:  # A hand does not pick up what is fixed to the table.
            continue
        if _covers(zone, node):
            return zone
    return None


def _covers(zone: Node, node: Node) -> bool:
    """Seen from above. A zone is a box whose scale is its size."""
    x, z = (node.transform(key) - zone.transform(key) for key in ("posX", "posZ"))
    angle = math.radians(zone.transform("rotY"))
    across, along = x * math.cos(angle) - z * math.sin(angle), x * math.sin(angle) + z * math.cos(angle)
    return abs(across) < abs(zone.transform("scaleX")) / 2 and abs(along) < abs(zone.transform("scaleZ")) / 2
