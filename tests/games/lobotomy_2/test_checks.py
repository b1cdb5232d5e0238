"""A faulty scenario or card is refused with its file, line and cause."""

import re
import shutil

import pytest

from dreadtable import cli
from dreadtable.folders import bundled

FAULTS = [
    # Soundness
    ("intro.yaml", "{tile: ward, x: 1, y: 0, hidden: yes}", "{tile: ward, x: 0, y: 0, hidden: yes}", "overlaps"),
    ("intro.yaml", "      doors: [", "      walls: [cells.A/cells.F]\n      doors: [", "not connected"),
    ("intro.yaml", "cells.G/ward.D", "cells.A/ward.D", "no gap between cells.A/ward.D"),
    ("intro.yaml", "start: [cells.A", "start: [ward.A", "not on the table at the start"),
    ("intro.yaml", "        - {do: place, what: keys}\n", "", "goal cannot be reached"),
    ("intro.yaml", "        - {do: tile, what: dayroom}\n", "", "goal cannot be reached"),
    ("intro.yaml", "        - {do: teach, what: searching}\n", "", "goal cannot be reached"),
    ("intro.yaml", "at: [cells.J, cells.C]", "at: [cells.J]", "goal cannot be reached"),
    ("intro.yaml", "[{do: victory}]", "[{do: defeat}]", "leads to a victory"),
    ("intro.yaml", "{do: card, what: ec6}", "{do: victory}", "puts 'ec6' into play"),
    ("tiles.yaml", "light: '#8890b0', spawn: orange", "light: '#8890b0'", "no orange spawn point"),
    # Names that lead nowhere
    ("intro.yaml", "what: orderly, at: [ward.B]", "what: ordely, at: [ward.B]", "Did you mean 'orderly'"),
    ("intro.yaml", "at: [ward.B]", "at: [ward.Z]", "no space on the tile ward called 'Z'"),
    ("intro.yaml", "{do: chapter, what: G}", "{do: chapter, what: Q}", "no chapter 'Q'"),
    ("intro.yaml", "{do: victory}", "{do: victory, given: luck}", "no remembered outcome 'luck'"),
    ("hunt.yaml", "{do: wound, who: loners}", "{do: victory}", "Only a scenario"),
    ("hunt.yaml", "{do: wound, who: loners}", "{do: spawn, at: [ward.B]}", "Only a scenario can name a space"),
    # Cards that would promise what they do not do
    ("basics.yaml", "attack: {red: 1}", "attack: {blue: 1}", "has no blue dice"),
    ("basics.yaml", "{keywords: [stun]}", "{keywords: [dodge]}", "'dodge' does nothing"),
    ("basics.yaml", "{keywords: [stun]}", "{keywords: [aoe]}", "cannot give AoE"),
    ("basics.yaml", "attack: {red: 1}", "skilled: yes, attack: {red: 1}", "needs a weapon with a 'threshold'"),
    ("characters.yaml", "{name: Express,", "{name: Express, cooldown: 2,", "costs nothing"),
    ("characters.yaml", "{name: Express,", "{name: Express, range: [0, 2],", "has a target and a range"),
    ("hunt.yaml", "icon: brain,", "icon: brain, abilities: [{softens: yes}],", "has only 'effects'"),
    ("monsters.yaml", "faces: [5, 6]", "faces: [5]", "cover 1 to 6"),
    ("tiles.yaml", "|A|B|C C|D|E|", "|A B|C C|D|E|", "Row 2, column 3"),
]


@pytest.mark.parametrize(("file", "old", "new", "cause"), FAULTS, ids=[fault[3] for fault in FAULTS])
@pytest.mark.long
def test_a_fault_is_reported(tmp_path, capsys, file, old, new, cause):
    ours = bundled("content") / "lobotomy-2"
    pack = shutil.copytree(ours, tmp_path / "pack", ignore=lambda _, names: set(names) - {"pack.yaml", file})
    text = (pack / file).read_text(encoding="utf-8")
    assert old in text
    (pack / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    assert cli.main(["check", str(pack)]) == 2
    (line, *_) = [line for line in capsys.readouterr().err.splitlines() if cause in line]
    path, number = re.match(r"(.*?):(\d+):", line).groups()
    assert path.endswith(("intro.yaml", "campaign.yaml") if "spawn point" in cause else file)
    if FAULTS.index((file, old, new, cause)) > 10:
        assert abs(int(number) - text[: text.index(old)].count("\n") - 1) <= 8
