"""Enters all that a Tabletop Simulator save holds in the ledger, before any of it is converted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dreadtable.packs import limits
from dreadtable.workshop.foreign import number, spaced, tidied
from dreadtable.workshop.ledger import Holding, Item, Ledger

Thing = dict[str, Any]

MOST_DEPTH = 12  # objects inside objects
HAND = "HandTrigger"
PRIVATE_ZONES = {HAND: "hand", "FogOfWarTrigger": "hidden zone"}
# What an object is and where it lies. These share its own line in the report.
IDENTITY = {
    "Name", "Nickname", "Transform", "ColorDiffuse", "Locked",
    "FogColor", "FogHidePointers", "FogReverseHiding", "FogSeethrough",
}  # fmt: skip
CHILDREN = {"ContainedObjects": list, "ChildObjects": list, "States": dict}
# Physics, sound, lighting, handling and filing, which mean nothing on a flat table.
IGNORED_FIELDS = {
    "GUID", "Grid", "Snap", "Autoraise", "Sticky", "Tooltip", "GridProjection", "HideWhenFaceDown", "Hands",
    "IgnoreFoW", "MeasureMovement", "DragSelectable", "LayoutGroupSortIndex", "AltLookAngle", "AltSound", "Layer",
    "MaterialIndex", "MeshIndex", "PhysicsMaterial", "Rigidbody",
}  # fmt: skip
IGNORED_KEYS = {
    "SaveName", "GameMode", "GameType", "GameComplexity", "PlayingTime", "PlayerCounts", "Tags", "Date", "EpochTime",
    "VersionNumber", "Gravity", "PlayArea", "Table", "Sky", "Lighting",
}  # fmt: skip
# Every save has these. They carry something only if one of their switches is on.
SWITCHES = {
    "Grid": ("Lines", "Snapping", "Offset", "BothSnapping"),
    "Turns": ("Enable",),
}
COUNTED = {"SnapPoints": "snap point", "Decals": "decal", "VectorLines": "drawn line"}
TITLES = {
    "TableURL": "Table picture", "SkyURL": "Background picture", "Turns": "Turn order",
    "LuaScript": "Script", "LuaScriptState": "Script's data", "XmlUI": "Scripted interface",
    "CustomUIAssets": "Interface pictures", "CustomMesh": "3D model", "CustomAssetbundle": "3D model",
    "AttachedSnapPoints": "Snap points", "AttachedDecals": "Decals", "AttachedVectorLines": "Drawn lines",
    "DecalPallet": "Decal palette", "CameraStates": "Saved views", "CustomPDF": "File", "Bag": "Drawing order",
}  # fmt: skip
NOUNS = {
    "Card": "card", "CardCustom": "card", "Custom_Tile": "tile", "FogOfWar": "zone", "LayoutZone": "zone",
    "Custom_Token": "token", "Custom_Board": "board", "Figurine_Custom": "figure", "Counter": "counter",
    "Notecard": "note", "3DText": "note", "Custom_Dice": "die|dice", "Custom_PDF": "PDF",
}  # fmt: skip


def map_at(thing: Thing, key: str) -> Thing:
    return found if isinstance(found := thing.get(key), dict) else {}


def list_at(thing: Thing, key: str) -> list[Any]:
    return found if isinstance(found := thing.get(key), list) else []


def untagged(text: object) -> str:
    """Without the tags for colour and style."""
    return re.sub(r"\[(/?([0-9a-fA-F]{6,8}|[biusc]|sub|sup)|-)\]", "", text) if isinstance(text, str) else ""


def noun_for(kind: str) -> str:
    if kind.endswith("Trigger"):
        return "zone"
    if kind.startswith("Deck"):
        return "deck"
    if kind.endswith("Bag"):
        return "endless bag" if "Infinite" in kind else "bag"
    if kind.lower().endswith("stack"):
        return "stack"
    return "die|dice" if kind.startswith("Die_") else NOUNS.get(kind, "other object")


def _carries(value: Any) -> bool:
    if isinstance(value, dict):
        return any(value.values())
    return bool(value.strip() if isinstance(value, str) else value)


def _title(key: str) -> str:
    return TITLES.get(key) or spaced(key) or "Unnamed setting"


@dataclass(eq=False)
class Node:
    """An object of the save, with the ledger's items for it and for its fields."""

    thing: Thing
    kind: str
    item: Item
    fields: dict[str, Item] = field(default_factory=dict)
    contained: "list[Node]" = field(default_factory=list)
    attached: "list[Node]" = field(default_factory=list)
    states: "dict[str, Node]" = field(default_factory=dict)
    _taken: set[str] = field(default_factory=set)

    @property
    def is_locked(self) -> bool:
        return self.thing.get("Locked") is True

    def transform(self, key: str, otherwise: float = 0) -> float:
        """One number of its position, rotation or scale."""
        return number(map_at(self.thing, "Transform").get(key), otherwise)

    def take(self, key: str) -> Any:
        """A field that goes into what the object becomes."""
        self._taken.add(key)
        return self.thing.get(key)

    def take_map(self, key: str) -> Thing:
        return self.take(key) if isinstance(self.thing.get(key), dict) else {}

    def take_list(self, key: str) -> list[Any]:
        return self.take(key) if isinstance(self.thing.get(key), list) else []

    def take_text(self, key: str) -> str:
        return untagged(self.take(key)) if isinstance(self.thing.get(key), str) else ""

    def fields_became(self, holding: Holding) -> None:
        for key in self._taken & self.fields.keys():
            self.fields[key].became(holding)


class Inventory:
    def __init__(self, ledger: Ledger, path: Path, save: Thing) -> None:
        self._ledger, self._path = ledger, path
        self.nodes: list[Node] = []  # at any depth
        self.pictures: dict[str, Item] = {}  # by address
        self.tabs: list[tuple[Thing, Item]] = []
        self.keys: dict[str, list[Item]] = {}
        self.objects = [self._object(each, None, 0) for each in save["ObjectStates"]]
        for key, value in save.items():
            if key != "ObjectStates" and key not in IGNORED_KEYS and _carries(value):
                self._key(key, value)

    def _key(self, key: str, value: Any) -> None:
        if key in SWITCHES and isinstance(value, dict) and not any(map(value.get, SWITCHES[key])):
            return
        if key == "TableURL":
            self._picture(value)
        if key == "Hands" and isinstance(value, dict):  # Older saves keep their hand zones here, not among the objects.
            for hand in (each if isinstance(each, dict) else {} for each in list_at(value, "HandTransforms")):
                zone = {"Name": HAND, "FogColor": hand.get("Color"), "Transform": hand.get("Transform")}
                self.objects.append(self._object(zone, None, 0))
        elif key == "TabStates" and isinstance(value, dict):
            for tab in (each if isinstance(each, dict) else {"body": each} for each in value.values()):
                if _carries(tab.get("body")):
                    label = f"Notebook page {tidied(untagged(tab.get('title')))}".strip()
                    self.tabs.append((tab, self._ledger.read("notebook page", label)))
        elif key in COUNTED and isinstance(value, list):
            self.keys[key] = [self._ledger.read(COUNTED[key], COUNTED[key].capitalize()) for _ in value]
        else:
            self.keys[key] = [self._ledger.read("table setting", _title(key))]

    def _picture(self, url: Any) -> None:
        if isinstance(url, str) and url.strip() and url not in self.pictures:
            self.pictures[url] = self._ledger.read("picture", tidied(url, 200))

    def _object(self, value: Any, within: Item | None, depth: int, noun: str = "") -> Node:
        if depth > MOST_DEPTH:
            raise limits.TooLarge(self._path, "nesting", f"{MOST_DEPTH} objects deep")
        limits.check_pieces(self._path, len(self.nodes) + 1)
        thing: Thing = value if isinstance(value, dict) else {}
        kind = thing["Name"] if isinstance(thing.get("Name"), str) else ""
        label, is_deck = tidied(untagged(thing.get("Nickname"))) or _unnamed(thing, kind), noun_for(kind) == "deck"
        node = Node(thing, kind, self._ledger.read(noun or noun_for(kind), label, within))
        self.nodes.append(node)
        for key, each in thing.items():
            is_children = key in CHILDREN and isinstance(each, CHILDREN[key])
            if not is_children and key not in IDENTITY and key not in IGNORED_FIELDS and _carries(each):
                node.fields[key] = self._ledger.read("object detail", f"{_title(key)} of {label}", node.item)
        for url in _addresses(thing):
            self._picture(url)
        template = "piece in an endless bag|pieces in endless bags" if noun_for(kind) == "endless bag" else ""
        contents = _cards(thing) if is_deck else list_at(thing, "ContainedObjects")
        node.contained = [self._object(each, node.item, depth + 1, template) for each in contents]
        node.attached = [self._object(each, node.item, depth + 1) for each in list_at(thing, "ChildObjects")]
        for key, each in map_at(thing, "States").items():
            node.states[key] = self._object(each, node.item, depth + 1, "further state")
        return node


def _unnamed(thing: Thing, kind: str) -> str:
    if noun_for(kind) == "card" and isinstance(thing.get("CardID"), int):
        return tidied(f"Card {thing['CardID']}")
    if kind in PRIVATE_ZONES:
        seat = tidied(thing.get("FogColor"), 20)
        return f"{seat}'s {PRIVATE_ZONES[kind]}" if seat else PRIVATE_ZONES[kind].capitalize()
    return spaced(kind) or "Unnamed object"


def _cards(deck: Thing) -> list[Any]:
    """The deck's list of ids is surer than each card's own, and an old save has nothing else."""
    cards, ids = list_at(deck, "ContainedObjects"), list_at(deck, "DeckIDs")
    if not cards:
        return [{"Name": "Card", "CardID": each} for each in ids]
    if len(cards) != len(ids):
        return cards
    return [card | {"CardID": n} if isinstance(card, dict) else card for card, n in zip(cards, ids, strict=True)]


def _addresses(thing: Thing) -> Iterator[Any]:
    yield from map(map_at(thing, "CustomImage").get, ("ImageURL", "ImageSecondaryURL"))
    for sheet in map_at(thing, "CustomDeck").values():
        if isinstance(sheet, dict):
            yield from map(sheet.get, ("FaceURL", "BackURL"))
