"""Gathers the licences of all that goes into the application."""

import platform
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

NAMES = ("licen", "copying", "notice", "ofl", "lgpl")
# Built into Python or into pygame-ce, whose packages name them but do not all carry their texts.
NATIVE = """\
SDL 2, SDL_image, SDL_mixer and SDL_ttf: zlib licence. https://libsdl.org
FreeType: the FreeType Licence. Portions are copyright The FreeType Project. https://freetype.org
HarfBuzz, Expat, libffi, Brotli, libmodplug, PortMidi: MIT licence, or the public domain.
zlib, bzip2, XZ, libpng, libjpeg, libtiff, libwebp, Ogg, Vorbis, Opus, FLAC, WavPack, libxmp: zlib, MIT or BSD licences.
FluidSynth, libsndfile, mpg123, ALSA and PulseAudio's client: LGPL 2.1. They are separate shared libraries.
OpenSSL: Apache licence 2.0. SQLite: the public domain.
The PyInstaller bootloader: GPL 2, with an exception that lets it be shipped with any program.

The source of pygame-ce, with the recipes for those libraries, is at https://github.com/pygame-community/pygame-ce.
To use other builds of any of them, install them and run Dreadtable's build/make.py."""


def dependencies(name: str = "dreadtable") -> set[str]:
    needs = map(Requirement, metadata.requires(name) or ())
    direct = {each.name for each in needs if each.marker is None or each.marker.evaluate({"extra": ""})}
    return direct.union(*map(dependencies, direct))


def _texts(package: metadata.Distribution) -> Iterator[str]:
    for file in package.files or ():
        if file.name.lower().startswith(NAMES) and file.suffix not in (".py", ".pyc", ".html"):
            yield file.read_binary().decode(errors="replace").strip()


def notices() -> str:
    own = (
        Path(folder) / f"LICENSE{end}"
        for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
        for end in (".txt", "_PYTHON.txt")
    )
    python = next((path.read_text(encoding="utf-8") for path in own if path.exists()), "The PSF licence.")
    parts = {"Libraries": NATIVE, f"Python {platform.python_version()}": python}
    for package in map(metadata.distribution, sorted(dependencies(), key=str.lower)):
        about = package.metadata.json
        named = about.get("license_expression") or about.get("license") or ""
        parts[f"{package.name} {package.version}"] = "\n\n".join(dict.fromkeys(_texts(package))) or f"Licence: {named}"
    return "\n\n".join(f"{'=' * 78}\n{title}\n\n{text}" for title, text in parts.items()) + "\n"
