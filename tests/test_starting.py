"""Opening a file in place of a command, and failing before there is a window."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame as pg
import pytest

from dreadtable import cli, intent
from dreadtable.folders import bundled
from dreadtable.ui import launch
from dreadtable.ui.system import alerts
from dreadtable.ui.system.library_path import restore_library_path
from tests.playing import GAME, new_game

linux = pytest.mark.skipif(sys.platform != "linux", reason="It stands in for Linux's programs.")
ENTRY = Path(cli.__file__).with_name("__main__.py")


@pytest.fixture
def played(monkeypatch, tmp_path):
    tables = []
    monkeypatch.setattr(launch, "run", lambda match, path: tables.append((match, path)) or 0)
    monkeypatch.chdir(tmp_path)
    return tables


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    """A desktop with no terminal."""
    shown = []
    monkeypatch.setattr(pg.display, "message_box", lambda title, text, *_, **__: shown.append(text))
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.setenv("DISPLAY", "unused")
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.chdir(tmp_path)
    return shown


@pytest.mark.parametrize("name", ["a game.dread", "plain"])
def test_a_save_opens_where_it_is(played, tmp_path, name):
    new_game(seats=["Wren", "Otto"]).save(tmp_path / name)
    assert cli.main([name]) == 0
    ((match, path),) = played
    assert (match.setup.seats[0].name, path.samefile(tmp_path / name)) == ("Wren", True)


@pytest.mark.parametrize("name", ["alone", "alone/pack.yaml", "box.zip"])
def test_a_pack_starts_its_game_even_in_a_folder_named_for_another(played, name):
    shutil.make_archive("box", "zip", shutil.copytree(bundled("content") / GAME, "alone"))
    assert cli.main([name, "--seats", "3"]) == 0
    ((match, path),) = played
    assert (match.rules.id, len(match.setup.seats), path) == (GAME, 3, None)


@pytest.mark.parametrize(
    ("name", "words"),
    [("letter.txt", "neither a Dreadtable save nor a pack"), ("torn.dread", "damaged"), ("gone.dread", "be opened")],
)
def test_a_bad_file_gets_a_box_and_a_report(boxes, home, capsys, name, words):
    Path("letter.txt").write_text("Dear Sir")
    Path("torn.dread").write_text("Dear Sir")
    assert cli.main([name]) == 2
    (box,), (report,) = boxes, (home / "reports").iterdir()
    assert all(words in text for text in (" ".join(box.split()), report.read_text(), capsys.readouterr().err))
    assert str(report) in box


@pytest.mark.parametrize("line", ["simulat alone", "alone", "--verison"])
def test_a_mistyped_command_gets_the_usage_error_and_no_box(boxes, capsys, line):
    assert (cli.main(line.split()), boxes) == (2, [])
    assert "See 'dreadtable --help'" in capsys.readouterr().err


def test_no_command_that_needs_no_window_gets_a_box(boxes, monkeypatch):
    assert set(cli.parser()._subparsers._group_actions[0].choices) == {"play", *intent.WINDOWLESS}
    for command in intent.WINDOWLESS:
        Path(command).mkdir()  # A command is not taken for a file of its name.
        assert cli.main([command, "--none-such"]) == 2
    monkeypatch.setattr(cli, "game_ids", lambda: 1 / 0)
    assert (cli.main(["games"]), boxes) == (1, [])
    assert (cli.main(["play", GAME]), len(boxes)) == (1, 1)


@linux
def test_there_is_no_box_without_a_screen_or_at_a_terminal(boxes, monkeypatch):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with monkeypatch.context() as patch:
        patch.delenv("DISPLAY")
        assert (cli.main(["gone.dread"]), boxes) == (2, [])
    with monkeypatch.context() as patch:
        patch.setenv("SDL_VIDEODRIVER", "dummy")
        assert (cli.main(["gone.dread"]), boxes) == (2, [])
    with os.fdopen(os.openpty()[1], "w") as terminal:
        monkeypatch.setattr(sys, "__stderr__", terminal)
        monkeypatch.setenv("TERM", "xterm")
        assert (cli.main(["gone.dread"]), boxes) == (2, [])


def test_a_long_list_of_faults_is_cut_to_fit_the_box(boxes):
    alerts.tell(cli.DreadtableError("\n".join(["a fault " * 30] * 99)), windowed=True)
    *lines, details = boxes[0].splitlines()
    assert (len(lines) < 20, max(map(len, lines)) <= alerts.LETTERS, "reports" in details) == (True, True, True)


def started_with(folder, modules, *words):
    """Runs the application's entry with some modules replaced, and a zenity that writes down what it is to show."""
    for name, source in modules.items():
        (folder / f"{name}.py").write_text(source)
    (folder / "zenity").write_text(f'#!/bin/sh\necho "$@" >"{folder}/box"\n')
    (folder / "zenity").chmod(0o755)
    desktop = os.environ | {"PYTHONPATH": str(folder), "PATH": str(folder), "DISPLAY": "unused", "SDL_VIDEODRIVER": ""}
    done = subprocess.run([sys.executable, "-P", ENTRY, *words], env=desktop, capture_output=True, timeout=60)
    return done.returncode, (folder / "box").read_text() if (folder / "box").exists() else None


@linux
@pytest.mark.parametrize("broken", [("pygame",), ("pygame", "msgspec")])
def test_an_import_error_gets_a_box_and_a_report(tmp_path, home, broken):
    code, box = started_with(tmp_path, dict.fromkeys(broken, "raise ImportError('libghost.so is missing')"))
    (report,) = (home / "reports").iterdir()
    assert (code, str(report) in box, "libghost.so" in report.read_text()) == (1, True, True)


@linux
def test_an_import_error_gets_no_box_from_a_command(tmp_path):
    assert started_with(tmp_path, {"msgspec": "raise ImportError"}, "games") == (1, None)


@linux
@pytest.mark.parametrize(("death", "trace"), [("os.abort()", "open_window"), ("os._exit(1)", "no trace")])
def test_a_driver_that_ends_the_process_gets_a_box_and_a_report(tmp_path, home, death, trace):
    driver = f"import os, pygame as pg\npg.display.init = lambda: {death}\npg.display.message_box = None"
    code, box = started_with(tmp_path, {"sitecustomize": driver})
    (report,) = (home / "reports").iterdir()
    assert (code != 0, str(report) in box, trace in report.read_text()) == (True, True, True)


@linux
@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_other_programs_get_the_users_own_library_path(monkeypatch, original):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    restore_library_path()
    assert os.environ.get("LD_LIBRARY_PATH") == original


def test_an_ordinary_start_clears_what_a_killed_import_left_and_does_not_load_chardet(home):
    (litter := home / "packs" / ".partial-0123abcd").mkdir(parents=True)
    script = f"""
import sys
from dreadtable import cli
from dreadtable.ui.app import App
App.run = lambda app: app.step([])
print(cli.main(["play", "{GAME}"]), "chardet" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (done.stdout.split()[-2:], litter.exists()) == (["0", "False"], False)
