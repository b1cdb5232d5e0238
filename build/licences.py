"""Gathers the licence of everything that PyInstaller found, and fails if anything has none."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from email import message_from_string
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, where it came from, and its kind

# For what no installed package has the text of. Each file says what it covers, and where it was copied from.
STORED = Path(__file__).with_name("notices")
NAMES = ("licen", "copying", "notice", "ofl", "lgpl")
# Pillow's licence file has these libraries' texts, which serve for pygame-ce's copies too. Each is known by a phrase.
WITH_PILLOW = {
    "brotlicommon": "Brotli Authors",
    "brotlidec": "Brotli Authors",
    "freetype": "The FreeType Project LICENSE",
    "harfbuzz": "HarfBuzz is licensed",
    "jpeg": "Independent JPEG Group",
    "lcms2": "Marti Maria Saguer",
    "lzma": "XZ Utils Licensing",
    "openjp2": "Universite catholique de Louvain",
    "png16": "PNG Reference Library License",
    "sharpyuv": "webp",
    "tiff": "Sam Leffler",
    "webp": "webp",
    "webpdemux": "webp",
    "webpmux": "webp",
    "xau": "The Open Group",
    "xcb": "Bart Massey",
    "zstd": "Zstandard",
}
PREFACE = """\
Dreadtable holds the work of others, under the licences below. Pillow's has those of the libraries that read pictures
and fonts. This software is based in part on the work of the Independent JPEG Group, and portions are copyright
The FreeType Project (https://freetype.org).

pygame-ce and the libraries under the LGPL are separate shared libraries. Their source, or the recipe that fetches it,
is at https://github.com/pygame-community/pygame-ce. crossfiledialog, also under the LGPL, is included as its source
files. To use other builds of any of them, install those and run Dreadtable's build/make.py."""


def library_name(file: str) -> str:
    """The same on every desktop: `libogg-15db22d2.so.0`, `libogg.0.dylib` and `libogg-0.dll` are all `ogg`."""
    name = Path(file).name.lower().removeprefix("lib")
    if name.startswith("api-ms-win"):
        return "api-ms-win"
    return re.sub(r"^python\d+$", "python", re.split(r"[-.]", name)[0])


def _packages(entries: Iterable[Entry]) -> list[metadata.Distribution]:
    sources = {Path(source).resolve() for _, source, kind in entries if source and kind != "SYMLINK"}
    found = {"pyinstaller": metadata.distribution("pyinstaller")}  # Its bootloader is the program itself.
    for package in metadata.distributions():
        files = {Path(str(file.locate())).resolve() for file in package.files or ()}
        if files & sources and package.name != "dreadtable":
            found[_key(package)] = package
        sources -= files
    if strays := sorted(str(path) for path in sources if "site-packages" in path.parts and path.is_file()):
        raise SystemExit(f"No package owns {', '.join(strays)}, so there is no licence for it.")
    return [found[name] for name in sorted(found)]


def _key(package: metadata.Distribution) -> str:
    return re.sub(r"[-_.]+", "-", package.name).lower()


def _texts(package: metadata.Distribution) -> Iterator[str]:
    for file in package.files or ():
        if file.name.lower().startswith(NAMES) and file.suffix not in (".py", ".pyc", ".html"):
            yield file.read_binary().decode(errors="replace").replace("\r\n", "\n").strip()


def _crates(package: metadata.Distribution) -> Iterator[str]:
    """A wheel built from Rust lists them in its bill of materials."""
    for file in package.files or ():
        if file.parent.name == "sboms" and file.suffix == ".json":
            for part in json.loads(file.read_binary()).get("components", ()):
                if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
                    yield f"crate:{part['name']}"


def _python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in (Path(folder, "LICENSE.txt"), Path(folder, "LICENSE_PYTHON.txt")):
            if path.exists():
                return path.read_text(encoding="utf-8").strip()
    raise SystemExit("This Python has no LICENSE.txt.")


def notices(entries: Iterable[Entry]) -> str:
    entries = list(entries)
    packages = _packages(entries)
    texts = {_key(package): "\n\n".join(dict.fromkeys(_texts(package))) for package in packages}
    parts = {"Third-party notices": PREFACE, f"Python {platform.python_version()}": _python()}
    parts |= {f"{package.name} {package.version}": texts[_key(package)] for package in packages}

    needed = {library_name(name) for name, _, kind in entries if kind == "BINARY"}
    needed |= {crate for package in packages for crate in _crates(package)}
    present = {"python", *needed, *(f"package:{name}" for name in texts)}
    pillow = " ".join(texts.get("pillow", "").lower().split())
    covered = {name for name, phrase in WITH_PILLOW.items() if phrase.lower() in pillow}
    for path in sorted(STORED.glob("*.txt")):
        notice = message_from_string(path.read_text(encoding="utf-8"))
        if served := {name for name in present for each in notice["Covers"].split() if fnmatchcase(name, each)}:
            parts[notice["Title"]] = path.read_text(encoding="utf-8").partition("\n\n")[2].rstrip()
            covered |= served
    if lacking := sorted(needed - covered) + [f"package:{name}" for name, text in texts.items() if not text]:
        raise SystemExit(f"The bundle holds {', '.join(lacking)}, with no licence text. See build/notices.")
    return "\n\n".join(f"{'=' * 78}\n{title}\n\n{text}" for title, text in parts.items()) + "\n"
