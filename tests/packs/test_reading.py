import shutil

import pytest

from dreadtable import DreadtableError
from dreadtable.folders import bundled
from dreadtable.games import read_pack
from tests.playing import GAME


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(bundled("content") / GAME, tmp_path / "my pack")


def rewrite(path, old, new):
    """Returns the number of the line that changed."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("rooms.yaml", "draw: 5", "draw: five", "'draw' should be a whole number, not 'five'"),
        ("rooms.yaml", "draw: 5", "draw: -5", "'draw' should be from 0 to 99"),
        ("rooms.yaml", "draw: 5", "drw: 5", "Did you mean 'draw'?"),
        ("rooms.yaml", "draw: 5", "name: Twice", "'name' is given twice"),
        ("rooms.yaml", "gives: knife", "gives: knive", "Did you mean 'knife'?"),
        ("rooms.yaml", "number: 2", "number: 1", "The number '1' is used twice"),
        ("rooms.yaml", "rug 106", "rag 106", "There is no prop 'rag'"),
        ("rooms.yaml", "colour: '#8f8578'", "colour: #8f8578", "'colour' should be a colour in quotes"),
        ("rooms.yaml", "      draw: 5", "\tdraw: 5", "not tabs"),
        ("ceremony.yaml", "{do: gift}", "{do: gain}", "'gain' needs 'what'"),
        ("ceremony.yaml", "[{do: gift}]", "gift", "'effects' should be a list"),
        ("ceremony.yaml", "id: goad", "id: footsteps", "The id 'footsteps' is used twice"),
        ("ceremony.yaml", "The Goad", "!!python/object/apply:os.getcwd ''", "do not use YAML tags"),
        ("ceremony.yaml", "The Goad", "[" * 300 + "]" * 300, "nests too deeply"),
        ("ceremony.yaml", "The Goad", "The \x07 Goad", "control character"),
        ("pack.yaml", "game: halls-of-horror", "game: chess", "'game' should be one of"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(pack, file, old, new, cause):
    line = rewrite(pack / file, old, new)
    with pytest.raises(DreadtableError) as error:
        read_pack(pack)
    assert any(f"{pack / file}:{line}: " in fault and cause in fault for fault in str(error.value).splitlines())


def test_every_fault_is_listed(pack):
    rewrite(pack / "rooms.yaml", "draw: 5", "draw: x")
    rewrite(pack / "ceremony.yaml", "symbols: 3", "symbols: y")
    with pytest.raises(DreadtableError) as error:
        read_pack(pack)
    assert len(str(error.value).splitlines()) == 2


def test_a_stroke_that_is_not_a_shape_is_a_fault(pack):
    rewrite(pack / "props.yaml", "#4e4a48 r -30", '#4e4a48 M0 0"/><image href="x')
    with pytest.raises(DreadtableError, match=r"props.yaml:\d+: The stroke"):
        read_pack(pack)


def test_a_list_that_contains_itself_is_a_fault(pack):
    rewrite(pack / "ceremony.yaml", "effects: [{do: gift}]", "effects: &loop [{do: choose, options: *loop}]")
    with pytest.raises(DreadtableError, match="nests too deeply"):
        read_pack(pack)


@pytest.mark.parametrize("name", ["no", "010", "1:30", "null", "2026-01-01"])
def test_text_stays_text(pack, name):
    rewrite(pack / "ceremony.yaml", "The Goad", name)
    assert read_pack(pack)[1].cards["mc-goad"].name == name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them_read_the_same(pack, encoding):
    expected = read_pack(pack)[1]
    for path in pack.iterdir():
        path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert read_pack(pack)[1] == expected


def test_what_is_not_a_pack_says_so(tmp_path):
    with pytest.raises(DreadtableError, match=r"has no pack\.yaml"):
        read_pack(tmp_path)
    with pytest.raises(DreadtableError, match="not found"):
        read_pack(tmp_path / "missing")
