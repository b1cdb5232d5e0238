"""Enters all that a Tabletop Simulator save holds in the ledger, before any of it is converted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dreadtable.importers.cleaning_values import as_words, number
from dreadtable.importers.reporting.ledger import Claim, Item, Ledger
from dreadtable.packs import limits
from dreadtable.workshop.ids_and_names import printable

JsonObject = dict[str, Any]

MOST_DEPTH = 12  # objects inside objects
HAND = "HandTrigger"
PRIVATE_ZONES = {HAND: "hand", "FogOfWarTrigger": "hidden zone"}
# The fields that say what an object is and where it lies. They get no lines of their own in the report.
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
# Every save has these settings. They are reported only if one of their switches is on.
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


def map_at(data: JsonObject, key: str) -> JsonObject:
    """The JSON object under that key, or an empty one if it is missing or of another type."""
    return found if isinstance(found := data.get(key), dict) else {}


def list_at(data: JsonObject, key: str) -> list[Any]:
    """The list under that key, or an empty one if it is missing or of another type."""
    return found if isinstance(found := data.get(key), list) else []


def untagged(text: object) -> str:
    """The text without its tags for colour and style, such as `[b]`."""
    return re.sub(r"\[(/?([0-9a-fA-F]{6,8}|[biusc]|sub|sup)|-)\]", "", text) if isinstance(text, str) else ""


def noun_for(kind: str) -> str:
    """What the report counts an object as, given its `Name`. The importer also uses this as its category."""
    if kind.endswith("Trigger"):
        return "zone"
    if kind.startswith("Deck"):
        return "deck"
    if kind.endswith("Bag"):
        return "endless bag" if "Infinite" in kind else "bag"
    if kind.lower().endswith("stack"):
        return "stack"
    return "die|dice" if kind.startswith("Die_") else NOUNS.get(kind, "other object")


def _has_content(value: Any) -> bool:
    if isinstance(value, dict):
        return any(value.values())
    return bool(value.strip() if isinstance(value, str) else value)


def _title(key: str) -> str:
    return TITLES.get(key) or as_words(key) or "Unnamed setting"


@dataclass(eq=False)
class SaveObject:
    """An object of the save, with the ledger's items for it and for its fields."""

    data: JsonObject
    kind: str
    item: Item
    fields: dict[str, Item] = field(default_factory=dict)
    contained: "list[SaveObject]" = field(default_factory=list)
    attached: "list[SaveObject]" = field(default_factory=list)
    states: "dict[str, SaveObject]" = field(default_factory=dict)
    _taken: set[str] = field(default_factory=set)

    @property
    def is_locked(self) -> bool:
        return self.data.get("Locked") is True

    def transform(self, key: str, otherwise: float = 0) -> float:
        """One number of its position, rotation or scale."""
        return number(map_at(self.data, "Transform").get(key), otherwise)

    def take(self, key: str) -> Any:
        """Reads a field, and notes that it goes into what the object becomes."""
        self._taken.add(key)
        return self.data.get(key)

    def take_map(self, key: str) -> JsonObject:
        return self.take(key) if isinstance(self.data.get(key), dict) else {}

    def take_list(self, key: str) -> list[Any]:
        return self.take(key) if isinstance(self.data.get(key), list) else []

    def take_text(self, key: str) -> str:
        return untagged(self.take(key)) if isinstance(self.data.get(key), str) else ""

    def fields_became(self, claim: Claim) -> None:
        """Records the claim for every field that has been taken."""
        for key in self._taken & self.fields.keys():
            self.fields[key].became(claim)


class Inventory:
    """A save's objects, pictures and settings, each with its item in the ledger."""

    def __init__(self, ledger: Ledger, path: Path, save: JsonObject) -> None:
        self._ledger, self._path = ledger, path
        self.all_objects: list[SaveObject] = []  # at any depth
        self.pictures: dict[str, Item] = {}  # by address
        self.tabs: list[tuple[JsonObject, Item]] = []
        self.keys: dict[str, list[Item]] = {}
        self.objects = [self._object(each, None, 0) for each in save["ObjectStates"]]
        for key, value in save.items():
            if key != "ObjectStates" and key not in IGNORED_KEYS and _has_content(value):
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
                if _has_content(tab.get("body")):
                    label = f"Notebook page {printable(untagged(tab.get('title')))}".strip()
                    self.tabs.append((tab, self._ledger.add("notebook page", label)))
        elif key in COUNTED and isinstance(value, list):
            self.keys[key] = [self._ledger.add(COUNTED[key], COUNTED[key].capitalize()) for _ in value]
        else:
            self.keys[key] = [self._ledger.add("table setting", _title(key))]

    def _picture(self, url: Any) -> None:
        if isinstance(url, str) and url.strip() and url not in self.pictures:
            self.pictures[url] = self._ledger.add("picture", printable(url, 200))

    def _object(self, value: Any, within: Item | None, depth: int, noun: str = "") -> SaveObject:
        if depth > MOST_DEPTH:
            raise limits.TooLarge(self._path, "nesting", f"{MOST_DEPTH} objects deep")
        limits.check_pieces(self._path, len(self.all_objects) + 1)
        data: JsonObject = value if isinstance(value, dict) else {}
        kind = data["Name"] if isinstance(data.get("Name"), str) else ""
        label, is_deck = printable(untagged(data.get("Nickname"))) or _unnamed(data, kind), noun_for(kind) == "deck"
        obj = SaveObject(data, kind, self._ledger.add(noun or noun_for(kind), label, within))
        self.all_objects.append(obj)
        for key, each in data.items():
            is_children = key in CHILDREN and isinstance(each, CHILDREN[key])
            if not is_children and key not in IDENTITY and key not in IGNORED_FIELDS and _has_content(each):
                obj.fields[key] = self._ledger.add("object detail", f"{_title(key)} of {label}", obj.item)
        for url in _addresses(data):
            self._picture(url)
        template = "piece in an endless bag|pieces in endless bags" if noun_for(kind) == "endless bag" else ""
        contents = _cards(data) if is_deck else list_at(data, "ContainedObjects")
        obj.contained = [self._object(each, obj.item, depth + 1, template) for each in contents]
        obj.attached = [self._object(each, obj.item, depth + 1) for each in list_at(data, "ChildObjects")]
        for key, each in map_at(data, "States").items():
            obj.states[key] = self._object(each, obj.item, depth + 1, "further state")
        return obj


def _unnamed(data: JsonObject, kind: str) -> str:
    if noun_for(kind) == "card" and isinstance(data.get("CardID"), int):
        return printable(f"Card {data['CardID']}")
    if kind in PRIVATE_ZONES:
        seat = printable(data.get("FogColor"), 20)
        return f"{seat}'s {PRIVATE_ZONES[kind]}" if seat else PRIVATE_ZONES[kind].capitalize()
    return as_words(kind) or "Unnamed object"


def _cards(deck: JsonObject) -> list[Any]:
    """A deck's cards. Its `DeckIDs` are more reliable than each card's own id, and an old save has nothing else."""
    cards, ids = list_at(deck, "ContainedObjects"), list_at(deck, "DeckIDs")
    if not cards:
        return [{"Name": "Card", "CardID": each} for each in ids]
    if len(cards) != len(ids):
        return cards
    return [card | {"CardID": n} if isinstance(card, dict) else card for card, n in zip(cards, ids, strict=True)]


def _addresses(data: JsonObject) -> Iterator[Any]:
    yield from map(map_at(data, "CustomImage").get, ("ImageURL", "ImageSecondaryURL"))
    for sheet in map_at(data, "CustomDeck").values():
        if isinstance(sheet, dict):
            yield from map(sheet.get, ("FaceURL", "BackURL"))
