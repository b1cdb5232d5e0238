"""The names of icons: how people write them, and which ones exist."""

import re
from difflib import get_close_matches
from functools import cache

import yaml

from dreadtable.folders import bundled
from dreadtable.packs.walking import walk

PORTRAITS = ("killer",)  # The game draws that figure in place of an icon.


def normalised(written: str) -> str:
    """`Key Variant` and the icons' website's `mdi-key-variant` are both `key_variant`."""
    return re.sub(r"[\s:-]+", "_", written.strip().lower()).removeprefix("mdi_")


@cache
def _known() -> frozenset[str]:
    from fonticon_mdi7 import MDI7

    ours = yaml.safe_load((bundled("assets") / "theme.yaml").read_bytes())["icons"]
    return frozenset({*ours, *PORTRAITS, *(name for name in vars(MDI7) if not name.startswith("_"))})


def unknown_icon_notes(content: object) -> list[str]:
    """A warning for each icon that does not exist. The piece can still be played, so it is not a fault."""
    used = {getattr(part, "icon", "") or "" for _, part in walk(content)}
    notes = []
    for name in sorted(used - _known() - {""}):
        advice = "".join(f" Did you mean '{close}'?" for close in get_close_matches(name[:80], _known(), 1))
        notes.append(f"There is no icon '{name[:80]}', so a question mark is shown.{advice}")
    return notes
