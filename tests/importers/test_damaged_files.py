"""However a file is damaged, it is brought in whole or refused by name, with nothing left behind."""

import io
import json
import os
import random
import re
import shutil
import zipfile

import pytest

from dreadtable import DreadtableError, matches
from dreadtable.games import read_pack
from dreadtable.importers.importing import run_import
from dreadtable.importers.request import ImportRequest
from tests import boxes
from tests.boxes import picture
from tests.importers.spreadsheet_files import as_csv, as_ods, as_xls, as_xlsx
from tests.importers.test_spreadsheets import ROWS
from tests.packs.test_overlays import blocks
from tests.packs.test_pictures import SQUARE, SVG

TRIES = int(os.environ.get("MUTATIONS", "15"))  # set it higher for a long run
ODD = [
    "",
    "-1",
    "1e999",
    "99999999999999999999",
    "null",
    "[]",
    "{}",
    "true",
    "'",
    '"',
    "\\",
    "../x",
    "&a",
    "*a",
    "é",
    "\n",
]
ODD_JSON = [None, [], {}, -1, 1e308, "", "x", True, [[]], {"1": {}}, "\ud800", 10**30]
SANDBOX_PACK = "".join(blocks("sandbox-packs.md", "yaml")).encode()


def bytewise(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 3, 10])):
        at = rng.randrange(len(data) or 1)
        inserted = rng.randbytes(rng.choice([0, 1, 1, 4]))
        longest_cut = 10**6 if rng.random() < 0.2 else 0
        data[at : at + rng.choice([0, 1, 1, 8, longest_cut])] = inserted
    return bytes(data)


def wordwise(data, rng):
    if rng.random() < 0.3:
        return bytewise(data, rng)
    parts = re.split(r"([\w.-]+)", data.decode())
    for _ in range(rng.choice([1, 1, 3])):
        parts[rng.randrange(1, len(parts), 2)] = rng.choice([*ODD, *rng.sample(parts[1::2], 5)])
    return "".join(parts).encode()


def valuewise(data, rng):
    if rng.random() < 0.15:
        return bytewise(data, rng)
    save = json.loads(data)
    holders = [save]
    for holder in holders:
        holders += [
            e for e in (holder.values() if isinstance(holder, dict) else holder) if e and isinstance(e, dict | list)
        ]
    for holder in rng.sample(holders, 3):
        holder[rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))] = rng.choice(ODD_JSON)
    return json.dumps(save).encode()


def inside(files, name, mutate):
    """Mutates one file of a zip, which is itself sound."""

    def rezipped(_, rng):
        out = io.BytesIO()
        data = files[name] if isinstance(files[name], bytes) else files[name].encode()
        boxes.zipped(out, files | {name: mutate(data, rng)})
        return out.getvalue()

    return rezipped


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


KINDS = {
    "sandbox/pack.yaml": (SANDBOX_PACK, wordwise),
    "layers/pack.yaml": (blocks("packs.md", "yaml")[0].encode(), wordwise),
    "pack.zip": (
        boxes.zipped(io.BytesIO(), {"pack.yaml": SANDBOX_PACK, "faces/coin.png": picture()}).getvalue(),
        bytewise,
    ),
    "cards.csv": (as_csv(ROWS), wordwise),
    "cards.xlsx": (as_xlsx(ROWS), bytewise),
    "cells.xlsx": (b"", inside(unzipped(as_xlsx(ROWS)), "xl/worksheets/sheet2.xml", wordwise)),
    "cards.xls": (as_xls(ROWS), bytewise),
    "cells.ods": (b"", inside(unzipped(as_ods(ROWS)), "content.xml", wordwise)),
    "save.json": (None, valuewise),
    "module.vmod": (b"", inside(boxes.vassal_files(), "buildFile.xml", wordwise)),
    "zipped.vmod": (boxes.zipped(io.BytesIO(), boxes.vassal_files()).getvalue(), bytewise),
    "card.svg": (SVG.format(SQUARE).encode(), wordwise),
    **{f"card.{kind}": (picture(kind=kind.upper()), bytewise) for kind in ("png", "jpeg", "gif", "webp")},
}


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.long
def test_a_mutated_file_is_brought_in_or_refused_by_name(tmp_path, name):
    (data, mutate), work = KINDS[name], tmp_path / "work"
    data = boxes.tts_save(work).read_bytes() if data is None else data
    for seed in range(TRIES):
        path = boxes.write(work, {name: mutate(data, random.Random(seed))}) / name
        before = boxes.everything_in(work)
        try:
            is_spreadsheet = name.endswith(("csv", "xlsx", "xls", "ods"))
            request = ImportRequest(path, boxes.HALLS, "ceremony") if is_spreadsheet else ImportRequest(path)
            run_import(request, work / "out")
        except DreadtableError as error:
            assert str(work / name.partition("/")[0]) in str(error), seed
            assert boxes.everything_in(work) == before, seed
            continue
        rules, content = read_pack(work / "out")
        assert matches.start(rules.id, 2, content=content).view().seats, seed
        shutil.rmtree(work / "out")
