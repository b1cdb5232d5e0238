"""Keeps the Linux build's libraries from standing in for the system's.

The loader takes one library of each name, and looks in the bundle first. So a copy of ours under its usual name would
also be given to the graphics and sound drivers, which may need a newer one. Each library is therefore either left to
the system or carried under a name that nothing else asks for, as the wheels' own already are.
"""

import hashlib
import re
import shutil
import subprocess
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from licences import Entry, library_name

# On every desktop, and all that the build may need of one. SDL loads the rest by name, and does without what is absent.
ASSUMED = {"ld", "c", "m", "mvec", "dl", "pthread", "rt", "util", "resolv", "stdc++", "gcc_s", "z"}
# These must match the system's drivers, servers or settings, so a copy is wrong under any name.
SYSTEMS_OWN = re.compile(
    r"gl|glx|egl|opengl|glesv\d|gldispatch|glapi|gallium|gbm|drm.*|vulkan|x11|wayland|xkbcommon|decor"
    r"|asound|pulse.*|pipewire|jack|dbus|udev|systemd|fontconfig"
)


def is_private(file: str) -> bool:
    return bool(re.search(r"-[0-9a-f]{8}\.", file)) or library_name(file) == "python"


def _patchelf(*words: str | Path) -> str:
    program = Path(sysconfig.get_path("scripts"), "patchelf")
    return subprocess.run([program, *words], check=True, capture_output=True, text=True).stdout


def without_the_systems(binaries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in binaries if entry[2] != "BINARY" or library_name(entry[0]) not in ASSUMED]


def made_private(binaries: list[Entry], folder: Path) -> list[Entry]:
    """Renames the libraries that came from this machine, in copies of them and of all that needs them."""
    names = {
        name: name.replace(".so", f"-{hashlib.sha256(Path(source).read_bytes()).hexdigest()[:8]}.so", 1)
        for name, source, kind in binaries
        if kind == "BINARY" and not is_private(name)
    }
    entries = []
    for name, source, kind in binaries:
        needs = names.keys() & _patchelf("--print-needed", source).split() if kind != "SYMLINK" else set()
        if name not in names and not needs:
            entries.append((name, source, kind))
            continue
        copy = folder / names.get(name, name)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
        if name in names:
            _patchelf("--set-soname", copy.name, copy)
        for need in sorted(needs):
            _patchelf("--replace-needed", need, names[need], copy)
        entries.append((names.get(name, name), str(copy), kind))
    return entries
