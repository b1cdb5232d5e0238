"""Holds the manual to the product. Its YAML and Python examples are run beside what they show."""

import re
import shlex
from pathlib import Path

import pygame as pg
import pytest

from dreadtable import cli
from dreadtable.ui.app import App

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def commands(page):
    blocks = re.findall(r"```sh\n(.*?)```", text_of(page), re.DOTALL)
    return [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]


@pytest.mark.parametrize("page", ["README.md", "docs/commands.md"])
@pytest.mark.long
def test_its_commands_run(page, tmp_path, monkeypatch):
    opened, loop = [], App.run

    def one_frame(app):
        pg.event.post(pg.Event(pg.QUIT))
        opened.append(app.scene)
        loop(app)

    monkeypatch.setattr(App, "run", one_frame)
    monkeypatch.setattr(pg, "quit", lambda: None)  # Later tests share its fonts.
    monkeypatch.chdir(tmp_path)
    ours = {"200": "1"}
    lines = [line[line.index("dreadtable") + 1 :] for line in commands(page) if "dreadtable" in line]
    assert [cli.main([ours.get(word, word) for word in line]) for line in lines] == [0] * max(1, len(lines))
    assert len(opened) == sum(line[:1] in ([], ["play"]) for line in lines)


def test_every_command_and_flag_is_in_the_manual_and_no_other():
    top, manual = cli.parser(), text_of("docs/commands.md")
    parsers = top._subparsers._group_actions[0].choices
    flags = {flag for each in (top, *parsers.values()) for flag in each._option_string_actions} - {"-h", "--help"}
    assert set(re.findall(r"--[a-z][a-z-]*", manual)) == flags
    assert set(re.findall(r"^\| `dreadtable ([a-z]+)", manual, re.MULTILINE)) == set(parsers)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_its_links_and_scripts_exist(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(linked), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
    for script, rest in re.findall(r"\b(build/[\w/]+\.py)([^`\n]*)", text_of(page)):
        assert all(f'"{flag}"' in text_of(script) for flag in re.findall(r"--[a-z]+", rest))
        assert (ROOT / script).exists()
