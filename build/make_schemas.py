"""Writes docs/schemas, one JSON Schema for each game's packs. A test fails when they are out of date."""

import json
from pathlib import Path

from dreadtable.games import SANDBOX, game_ids
from dreadtable.workshop.json_schemas import schema_of

FOLDER = Path(__file__).parent.parent / "docs" / "schemas"

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game in (*game_ids(), SANDBOX):
        schema = schema_of(game)
        # One line for each definition and each section keeps the files short, and their changes readable.
        parts = [
            f"{json.dumps(key)}: "
            + (
                "{\n" + ",\n".join(f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in value.items()) + "\n}"
                if isinstance(value, dict)
                else json.dumps(value)
            )
            for key, value in schema.items()
        ]
        (FOLDER / f"{game}.json").write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")
