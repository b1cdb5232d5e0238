"""JSON Schemas of packs, for text editors. `python build/make_schemas.py` writes them to docs/schemas."""

from typing import Any

from dreadtable.games import rules_of
from dreadtable.packs.converter import TRUTH
from dreadtable.packs.reading import Manifest
from dreadtable.packs.shapes import Shape, shape_of

Schema = dict[str, Any]
# A pack's values are read by the field that they fill, so whatever YAML makes of a text is still text.
_TYPES = {"text": ["string", "number", "boolean"], "picture": "string", "whole": "integer", "number": "number"}
_LIMITS = {"ge": "minimum", "le": "maximum", "pattern": "pattern", "min_length": "minLength", "max_length": "maxLength"}


def _schema(shape: Shape, records: dict[type, Schema]) -> Schema:
    found: Schema
    if shape.kind == "record":
        if shape.type not in records:
            records[shape.type] = {}  # A placeholder, since a record may contain itself.
            records[shape.type] = _record(shape, records)
        found = {"$ref": f"#/definitions/{_name(shape.type, records)}"}
    elif shape.kind == "list" and shape.length:
        items = [_schema(each, records) for each in shape.items]
        found = {"type": "array", "items": items, "minItems": shape.length, "maxItems": shape.length}
    elif shape.kind == "list":
        found = {"type": "array", "items": _schema(shape.items[0], records)}
    elif shape.kind == "map":
        found = {"type": "object", "additionalProperties": _schema(shape.items[0], records)}
    elif shape.kind == "choice":
        found = {"enum": [*shape.choices, *(int(each) for each in shape.choices if each.isdigit())]}
    else:
        found = {"enum": [True, False, *TRUTH]} if shape.kind == "truth" else {"type": _TYPES[shape.kind]}
    if shape.limits:
        found |= {word: value for own, word in _LIMITS.items() if (value := getattr(shape.limits, own)) is not None}
        found["description"] = shape.limits.description
    return {"anyOf": [found, {"type": "null"}]} if shape.optional else found


def _name(record: type, records: dict[type, Schema]) -> str:
    alike = [each for each in records if each.__name__ == record.__name__]
    return record.__name__ + str(alike.index(record) or "")


def _record(shape: Shape, records: dict[type, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": {name: _schema(field.shape, records) for name, field in shape.fields.items()},
        "required": [name for name, field in shape.fields.items() if field.required],
        "additionalProperties": False,
    }


def schema_of(game: str) -> Schema:
    """The schema of any one file of a game's packs. No section is required, since another file may have it."""
    rules, records = rules_of(game), dict[type, Schema]()
    sections = _record(shape_of(rules.schema), records)["properties"]
    own = {name: each for name, each in sections.items() if name != "game"}
    verbs = {
        "add": {"type": "object", "properties": own, "description": "Entries to add, by path."},
        "replace": {"type": "object", "properties": own, "description": "New values, by path."},
        "change": {"type": "object", "additionalProperties": {"type": "object"}, "description": "Fields, by path."},
        "remove": {"type": "array", "items": {"type": "string"}, "description": "Paths."},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A Dreadtable pack: {rules.title}",
        "type": "object",
        "properties": _record(shape_of(Manifest), records)["properties"] | {"game": {"const": game}} | own | verbs,
        "additionalProperties": False,
        "definitions": {_name(record, records): each for record, each in records.items()},
    }
