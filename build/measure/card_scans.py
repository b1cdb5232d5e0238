"""The benchmark's packs of card scans: importing them, cancelling, and opening them again."""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from PIL import Image

from dreadtable.games import SANDBOX, content_of
from dreadtable.importers.importing import run_import
from dreadtable.importers.request import ImportRequest
from dreadtable.packs.progress import Cancelled

CARDS, SCAN = 500, (750, 1050)  # a poker card at 300 dpi


def make_scans(folder: Path, count: int) -> Path:
    """Each is different, with a scanner's grain, so that none compresses or decodes too easily."""
    folder.mkdir()
    grain = Image.merge("RGB", [Image.effect_noise(SCAN, 40)] * 3)
    for n in range(count):
        art = Image.frombytes("RGB", (9, 12), Random(f"{folder.name} {n}").randbytes(324)).resize(SCAN)
        Image.blend(art, grain, 0.2).save(folder / f"card {n}.jpg", quality=90)
    return folder


def _imported(scans: Path, out: Path) -> float:
    began = time.perf_counter()
    run_import(ImportRequest(scans), out)
    return time.perf_counter() - began


def _opened(pack: Path) -> float:
    began = time.perf_counter()
    content_of(SANDBOX, pack)
    return time.perf_counter() - began


def _cancelled(scans: Path, out: Path) -> float:
    asked = []

    def halfway(_: str, done: int, total: int) -> None:
        if done * 2 >= total:
            asked.append(time.perf_counter())
            raise Cancelled

    with suppress(Cancelled):
        run_import(ImportRequest(scans), out, progress=halfway)
    return time.perf_counter() - asked[0]


def measures(work: Path) -> Iterator[tuple[str, float, float]]:
    """It leaves the large pack at `work / "pack"`."""
    many = make_scans(work / "many", CARDS)
    _imported(make_scans(work / "warm", 2), work / "warmed")
    yield "Cancelling an import of 500 scans (s)", _cancelled(many, work / "cancelled"), 1
    before = [_imported(make_scans(work / f"few-{n}", CARDS // 10), work / f"small-{n}") for n in range(3)]
    large = _imported(many, work / "pack")
    after = [_imported(make_scans(work / f"few-{n}", CARDS // 10), work / f"small-{n}") for n in range(3, 6)]
    small = statistics.median(before + after)
    yield "Importing 500 scans (s)", large, 60
    yield "The same, as a multiple of 50", large / small, 12
    home = os.environ["DREADTABLE_HOME"]
    with tempfile.TemporaryDirectory() as elsewhere:  # as on a friend's computer
        os.environ["DREADTABLE_HOME"] = elsewhere
        first, second = _opened(work / "pack"), _opened(work / "pack")
    os.environ["DREADTABLE_HOME"] = home
    yield "Opening them again, as a share of the first time", second / first, 0.2
