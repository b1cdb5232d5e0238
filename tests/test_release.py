"""The pins, the notices, and the checks that a build must pass."""

import re
import tomllib
from pathlib import Path

import licences
import PIL
import pytest
import resvg_py
from check_bundle import Binary, gaps, library_faults
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from release_notes import notes

from dreadtable.version import VERSION

ROOT = Path(__file__).parents[1]
PINS = (ROOT / "build" / "pins.txt").read_text(encoding="utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = [("PIL", PIL.__file__, "PYMODULE"), ("resvg_py", resvg_py.__file__, "PYMODULE")]


@pytest.mark.parametrize("desktop", ["linux", "win32", "darwin"])
def test_the_pins_agree_with_pyproject(desktop):
    there = {"sys_platform": desktop, "python_full_version": "3.11.0", "python_version": "3.11"}

    def wanted(lines):
        needs = [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(there)]
        return {canonicalize_name(each.name): each.specifier for each in needs}

    pins = wanted(re.findall(r"^\S.*", PINS, re.MULTILINE))
    assert all(re.fullmatch(r"==[\w.]+", str(pin)) for pin in pins.values())
    ours = wanted(PROJECT["project"]["dependencies"])
    direct = re.findall(r"^(\S.*)\n(?: +#.*\n)*? +#(?: via|  ) dreadtable \(pyproject.toml\)$", PINS, re.MULTILINE)
    assert set(wanted(direct)) == set(ours)
    for name, bounds in (ours | wanted(PROJECT["dependency-groups"]["build"])).items():
        assert str(pins[name]).removeprefix("==") in bounds, name
    assert "://" not in PINS


def test_every_action_and_runner_is_pinned():
    workflow = (ROOT / ".github" / "workflows" / "release.yml").read_text(encoding="utf-8")
    assert {len(version) for version in re.findall(r"uses: \S+@(\w+)", workflow)} == {40}
    assert "-latest" not in workflow


def test_a_tag_gets_its_own_part_of_the_changelog():
    changelog = "## Unreleased\n\n- c\n\n## 1.0.10\n\n- b\n\n## 1.0.1\n\n### Fixed\n- a\n\n## 1.0.0\n- z\n"
    assert notes("v1.0.1", "1.0.1", changelog) == "### Fixed\n- a"
    for tag, version in ("v1.0.1", "1.0.10"), ("v2.0.0", "2.0.0"):
        with pytest.raises(SystemExit, match=version):
            notes(tag, version, changelog)
    assert notes(f"v{VERSION}", VERSION, (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("library", "words"),
    [
        ("pygame_ce.libs/libFLAC-e7027ec5.so.14.0.0", "Josh Coalson"),
        ("pygame/.dylibs/libvorbisenc.2.0.12.dylib", "Vorbis\n\nCopyright"),
        ("libogg-0.dll", "Ogg\n\nCopyright"),
        ("VCRUNTIME140_1.dll", "Microsoft Distributable Code"),
    ],
)
@pytest.mark.long
def test_a_library_brings_its_notice(library, words):
    assert words in licences.notices([(library, "", "BINARY")])


def test_a_library_with_no_notice_stops_the_build():
    with pytest.raises(SystemExit, match="ghost"):
        licences.notices([*PACKAGES, ("libghost-0123abcd.so.1", "", "BINARY")])


def test_each_of_resvgs_crates_needs_a_notice(monkeypatch, tmp_path):
    assert "tiny-skia" in licences.notices(PACKAGES)
    monkeypatch.setattr(licences, "STORED", tmp_path)
    with pytest.raises(SystemExit, match="crate:tiny-skia"):
        licences.notices(PACKAGES)


@pytest.mark.parametrize(
    ("binary", "words"),
    [
        (Binary("libstdc++.so.6"), "must come from"),
        (Binary("libz.so.1"), "must come from"),
        (Binary("pygame_ce.libs/libasound-2b3a3662.so.2.0.0"), "must come from"),
        (Binary("libwayland-client.so.0"), "must come from"),
        (Binary("libffi.so.8"), "stand in for"),
        (Binary("libffi-0123abcd.so.8", "libffi.so.8"), "stand in for"),
        (Binary("_ctypes.so", needs=("libffi.so.8",)), "neither carried"),
    ],
)
def test_the_bundle_check_finds_what_would_meet_the_systems_libraries(binary, words):
    sound = [Binary("libbz2-0123abcd.so.1", needs=("libc.so.6",)), Binary("_bz2.so", needs=("libbz2-0123abcd.so.1",))]
    (fault,) = library_faults([*sound, binary])
    assert words in fault


def test_the_bundle_check_finds_a_gap_in_a_package():
    missing = " ".join(gaps("chardet", set(), {"chardet.enums"}))
    assert ("models.bin" in missing, "__mypyc" in missing, "enums" in missing) == (True, True, False)
