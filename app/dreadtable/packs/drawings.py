"""Checks vector art, so that a bad stroke is reported with its line and never reaches the screen."""

import re
from collections.abc import Iterator

from dreadtable.table.components import Drawing

_NUMBER = r" -?(?:\d+\.?\d*|\.\d+)"
_SHAPE = rf"(?:o(?:{_NUMBER}){{4}}|r(?:{_NUMBER}){{5}}|[Mm][-MmLlHhVvQqTtCcSsAaZz\d., ]+)"
_STROKE = re.compile(rf"#[0-9a-fA-F]{{6}}(?:[0-9a-fA-F]{{2}})?(?:/(?:\d+\.?\d*|\.\d+))? {_SHAPE}")


def drawing_faults(drawing: Drawing) -> Iterator[str]:
    if not all(8 <= side <= 400 for side in drawing.size) or not 8 <= drawing.bust[2] <= 400:
        yield "A drawing's size should be from 8 to 400 each way."
    for stroke in re.split(r"[|\n]", drawing.strokes.strip()):
        if not _STROKE.fullmatch(stroke.strip()):
            yield f"The stroke '{stroke[:40]}' should be a colour, then a path, 'o' and 4 numbers, or 'r' and 5."
