import struct
import zipfile
import zlib
from pathlib import Path

import pytest

from dreadtable import DreadtableError
from dreadtable.games import read_pack
from dreadtable.packs import limits
from tests.boxes import HALLS, everything_in, pack, picture, run, write, zipped

GAME = f"game: {HALLS}\n"


def refusal(path):
    with pytest.raises(DreadtableError) as error:
        read_pack(path)
    return str(error.value)


def claiming(width, height):
    """A small PNG whose header says that it is vast."""
    data = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_the_manual_states_each_limit():
    text = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8").partition("## Limits")[2]
    sizes = (limits.TEXT_BYTES, limits.FILE_BYTES, limits.UNPACKED_BYTES)
    counts = (limits.FILES, limits.DEEPEST, limits.ALIASES, limits.VALUES, limits.PIECES, limits.PIXELS // limits.MB)
    assert all(f" {each}" in text for each in (*map(limits.megabytes, sizes), *(f"{n:,} " for n in counts)))


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({"big.yaml": b"#" * (limits.TEXT_BYTES + 1)}, "file size"),
        ({"a.yaml": "about: " + "[" * 41 + "]" * 41}, "nesting"),
        ({"a.yaml": "x: &a 1\ny: [" + "*a," * (limits.ALIASES + 1) + "]"}, "YAML aliases"),
        (
            {"a.yaml": "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))},
            "YAML aliases",
        ),
        ({"faces/knife.png": claiming(40_000, 40_000)}, "image pixels"),
        ({"faces/knife.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="90000" height="90000"/>'}, "image pixels"),
        (
            {"a.yaml": "ceremony: [" + "".join(f"{{id: c{n}, name: C, count: 99}}," for n in range(210)) + "]"},
            "piece count",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_past_a_limit_the_refusal_names_it(tmp_path, files, named):
    assert named in refusal(pack(tmp_path, "", **files))


def test_a_zip_is_refused_by_what_it_says_it_holds(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name in ("pack.yaml", "a", "b", "c"):
            archive.writestr(name, GAME)
        for entry in archive.infolist()[1:]:
            entry.file_size = 2_000_000_000
    assert "unpacked size" in refusal(tmp_path / "a.zip")


@pytest.mark.parametrize("name", ["../evil.png", "/evil.png", "a/../../evil.png", "..\\evil.png", "C:\\evil.png"])
def test_a_path_that_leaves_the_pack_is_refused(tmp_path, name):
    write(tmp_path, {"evil.png": picture()})
    assert "leaves the pack" in refusal(zipped(tmp_path / "a.zip", {"pack.yaml": GAME, name: picture()}))
    assert "leaves the pack" in refusal(pack(tmp_path / "b", f"faces: {{knife: '{name}'}}"))


def test_a_link_that_leaves_the_pack_is_refused(tmp_path):
    folder = pack(tmp_path / "a", "", **{"faces/vest.png": picture()})
    (folder / "faces" / "knife.png").symlink_to(write(tmp_path, {"secret.png": picture()}) / "secret.png")
    if not (folder / "faces" / "knife.png").is_symlink():
        pytest.skip("This system makes no links.")
    assert "leaves the pack" in refusal(folder)


def test_a_failed_import_leaves_nothing_behind(tmp_path, capsys):
    given = pack(tmp_path / "given", "", **{"faces/knife.png": picture(), "faces/vest.png": picture()[:60]})
    before = everything_in(tmp_path)
    assert run("import", given, "--out", tmp_path / "new" / "pack") == 2
    assert "vest.png:1: this picture is damaged" in capsys.readouterr().err
    assert everything_in(tmp_path) == before


def test_an_import_never_overwrites(tmp_path):
    out = write(tmp_path / "out", {"mine.txt": "precious"})
    assert run("import", write(tmp_path / "in", {"a.png": picture()}), "--out", out) == 2
    assert everything_in(out) == ["mine.txt"]
