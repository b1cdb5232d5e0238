"""The example in docs/adding-a-game.md, installed in a copy of the project as that page says."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.test_manual import ROOT, commands, text_of

PAGE, EXAMPLE = "docs/adding-a-game.md", ROOT / "docs" / "example"
SOURCES = [path.read_text(encoding="utf-8") for path in EXAMPLE.rglob("*.py")]
SECRET_AND_SAVE = """
import dreadtable
game = dreadtable.start("last-candle", 2, seed=1)
def hand(seat):
    return [piece["component"] for piece in game.view(seat)["pieces"] if piece["place"] == "hand:1"]
assert None not in hand(1) and hand(2) == [None] * 3 and not game.view(2)["prompt"]["options"]
game.answer(game.view(1)["prompt"]["options"][0]["id"])
game.save("game.dread")
assert dreadtable.load("game.dread").view(2) == game.view(2)
"""


def test_it_is_short_and_the_page_quotes_it_truly():
    assert sum(len(source.splitlines()) for source in SOURCES) < 400
    for quoted in re.findall(r"```python\n(.*?)```", text_of(PAGE), re.DOTALL):
        assert any(quoted in source for source in SOURCES)


@pytest.mark.long
def test_it_can_be_checked_played_drawn_and_saved(tmp_path):
    for folder in ("app", "assets", "content"):
        shutil.copytree(ROOT / folder, tmp_path / folder)

    def python(*words):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "app")}
        done = subprocess.run([sys.executable, *words], cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    for line in commands(PAGE):
        if line[0] == "cp":
            shutil.copytree(ROOT / line[2], tmp_path / line[3] / (ROOT / line[2]).name)
        elif "simulate" in line:
            report = json.loads(python("-m", *line[2:], "--jobs", "1"))
            assert (report["finished"], report["errors"], report["unreached"], report.get("handed_over", 0)) == (
                20,
                0,
                [],
                0,
            )
        else:
            python("-m", *line[2:])
    assert (tmp_path / "last-candle.png").stat().st_size > 10_000
    python("-c", SECRET_AND_SAVE)
