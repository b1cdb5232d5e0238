"""The shape of the code, beyond what import-linter holds. docs/contributing.md gives the reasons."""

import re
from collections import Counter
from pathlib import Path

import grimp
import networkx
import pytest

from dreadtable.games import game_ids, package_of, rules_of

ROOT = Path(__file__).parents[1]
MOST_FILES = 22
FOLDERS = {"pack", "rules", "effects", "display", "bots"}


def test_no_modules_import_each_other_even_inside_functions():
    imports = grimp.build_graph("dreadtable", cache_dir=None)
    graph = networkx.DiGraph(
        (one, other) for one in imports.modules for other in imports.find_modules_directly_imported_by(one)
    )

    assert [sorted(cycle) for cycle in networkx.strongly_connected_components(graph) if len(cycle) > 1] == []


def test_no_folder_is_a_heap():
    files = (path.relative_to(ROOT) for top in ("app", "tests", "build") for path in (ROOT / top).rglob("[!_]*.py"))
    sizes = Counter(path.parent for path in files)
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES} == {}


@pytest.mark.parametrize("game", game_ids())
def test_every_game_has_the_same_layout(game):
    folder = ROOT / "app" / package_of(game).replace(".", "/")
    assert {path.stem for path in folder.glob("[!_]*")} == {"game", *FOLDERS}


@pytest.mark.parametrize("game", game_ids())
def test_every_step_says_its_rule_and_names_the_section(game):
    unsaid = [
        step.__name__ for step in rules_of(game).step_types if not re.search(r"\w.*\(.+\)", step.__doc__ or "", re.S)
    ]
    assert unsaid == []


@pytest.mark.parametrize("game", game_ids())
def test_marks_are_read_and_written_through_their_accessors(game):
    folder, raw = ROOT / "app" / package_of(game).replace(".", "/"), re.compile(r"play\.(mark|note|number|words?)\(")
    assert [path.name for path in folder.rglob("*.py") if raw.search(path.read_text(encoding="utf-8"))] == []
