"""Which objects of a Tabletop Simulator save lie in a hand or a hidden zone."""

import math

from dreadtable.workshop.tts_inventory import HAND, PRIVATE_ZONES, Node, Thing, list_at, noun_for

HIDING_OFF = 2


def private_contents(objects: list[Node], hands: Thing) -> dict[Node, list[Node]]:
    """By zone, for those that hide something. Where zones overlap, the first has the object."""
    hands_hide = hands.get("Enable") is not False and hands.get("Hiding") != HIDING_OFF
    zones = [each for each in objects if each.kind in PRIVATE_ZONES and (hands_hide or each.kind != HAND)]
    found: dict[Node, list[Node]] = {}
    for node in objects:
        if noun_for(node.kind) != "zone" and (zone := next((each for each in zones if _hides(each, node)), None)):
            found.setdefault(zone, []).append(node)
    return found


def _hides(zone: Node, node: Node) -> bool:
    if zone.kind == HAND and (node.is_locked or node.thing.get("Hands") is False):
        return False  # It lies on the table, under the hand.
    wanted = list_at(zone.thing, "Tags")
    return _covers(zone, node) and (not wanted or any(tag in wanted for tag in list_at(node.thing, "Tags")))


def _covers(zone: Node, node: Node) -> bool:
    """Seen from above. A zone is a box whose scale is its size."""
    x, z = (node.transform(key) - zone.transform(key) for key in ("posX", "posZ"))
    angle = math.radians(zone.transform("rotY"))
    across, along = x * math.cos(angle) - z * math.sin(angle), x * math.sin(angle) + z * math.cos(angle)
    return abs(across) < abs(zone.transform("scaleX")) / 2 and abs(along) < abs(zone.transform("scaleZ")) / 2
