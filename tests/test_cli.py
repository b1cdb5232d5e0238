import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pygame as pg
import pytest

from dreadtable import cli
from dreadtable.folders import bundled
from tests.playing import GAME, new_game


def run(capsys, *arguments):
    code = cli.main([str(argument) for argument in arguments])
    return code, *capsys.readouterr()


def test_games_lists_ids_seats_and_components(capsys):
    (game,) = [game for game in json.loads(run(capsys, "games", "--json")[1]) if game["id"] == GAME]
    assert (game["id"], game["seats"], game["components"]["room"]) == (GAME, [2, 4], 54)


def test_simulate_reports_and_keeps_saves_that_show_can_read(capsys, tmp_path):
    code, out, _ = run(
        capsys, "simulate", GAME, "--games", 2, "--seats", 2, "--jobs", 1, "--save-dir", tmp_path / "s", "--json"
    )
    report = json.loads(out)
    assert list(report) == ["games", "finished", "errors", "decisions", "wins", "endings", "unreached", "seconds"]
    assert (code, report["finished"]) == (0, 2)
    endings = [
        json.loads(run(capsys, "show", save, "--json")[1])["outcome"]["ending"] for save in (tmp_path / "s").iterdir()
    ]
    assert set(endings) == set(report["endings"])


def test_show_gives_a_hand_only_to_its_seat(capsys, tmp_path):
    new_game(seats=["Wren", "Otto"]).save(tmp_path / "game")
    for seat, known in ((), 0), (("--seat", "1"), 0), (("--seat", "2"), 7), (("--seat", "otto"), 7):
        out = run(capsys, "show", tmp_path / "game", "--json", *seat)[1]
        assert sum(p["place"] == "hand:2" and bool(p["component"]) for p in json.loads(out)["pieces"]) == known
        assert "seed" not in out


def test_screenshot_draws_the_table_at_the_size_asked(capsys, tmp_path):
    assert run(capsys, "screenshot", GAME, "--out", tmp_path / "t.png", "--size", "1400x900", "--seed", 1)[0] == 0
    picture = pg.image.load(tmp_path / "t.png")
    assert picture.size == (1400, 900)
    assert len({tuple(picture.get_at((x, x * 9 // 14))) for x in range(1400)}) > 300


def test_check_passes_our_own_pack(capsys):
    assert run(capsys, "check", bundled("content") / GAME)[0] == 0


@pytest.mark.parametrize(
    "line",
    [
        "dance",
        "play chess",
        f"play {GAME} --seats 9",
        f"play {GAME} --mode strict",
        f"simulate {GAME} --games 0",
        f"simulate {GAME} --meddle nan",
        f"simulate {GAME} --option rooms",
        f"simulate {GAME} --option rooms=z",
        f"simulate {GAME} --scenario two",
        f"simulate {GAME} --pack missing",
        f"screenshot {GAME} --out missing/t.png",
        f"screenshot {GAME} --out t.png --size 10x10",
        "show missing",
        "show .",
        "check missing",
    ],
)
def test_bad_input_exits_2_with_one_message(capsys, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, out, err = run(capsys, *line.split())
    assert (code, out, len(err.splitlines())) == (2, "", 1)


def test_an_unexpected_error_goes_to_a_report_and_not_to_the_person(capsys, monkeypatch, home):
    monkeypatch.setattr(cli, "game_ids", lambda: 1 / 0)
    code, _, err = run(capsys, "games")
    (report,) = (home / "reports").iterdir()
    assert (code, "Traceback" in err, str(report) in err) == (1, False, True)
    assert "ZeroDivisionError" in report.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_with_no_display_it_says_so():
    bare = {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    }
    done = subprocess.run([sys.executable, "-m", "dreadtable"], env=bare, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "no display" in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_the_manuals_example_plays_to_the_end(capsys):
    manual = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    random.seed(1)
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert "win" in capsys.readouterr().out
