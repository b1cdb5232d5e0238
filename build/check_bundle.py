"""Opens the Linux executable, and checks what it carries and what it asks of the system. It needs objdump."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from libraries import ASSUMED, SYSTEMS_OWN, is_private
from licences import library_name
from PyInstaller.archive.readers import CArchiveReader

BUILT = Path(__file__).resolve().parents[1] / "dist" / "dreadtable"
# Imported only when a file calls for them, and then partly by name, so that nothing else would notice a gap.
WHOLE = ("chardet", "xlrd")


class Binary(NamedTuple):
    name: str
    soname: str = ""
    needs: tuple[str, ...] = ()
    glibc: tuple[int, ...] = ()


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def _read(name: str, data: bytes) -> Binary:
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        head = subprocess.run(["objdump", "-p", file.name], check=True, capture_output=True, text=True).stdout
    glibc = max(map(_numbers, re.findall(r"GLIBC_([\d.]+)", head)), default=())
    return Binary(name, "".join(re.findall(r"SONAME +(\S+)", head)), tuple(re.findall(r"NEEDED +(\S+)", head)), glibc)


def library_faults(binaries: list[Binary]) -> Iterator[str]:
    carried = {Path(binary.name).name for binary in binaries}
    for binary in binaries:
        file = Path(binary.name).name
        if file.startswith("lib"):
            if library_name(file) in ASSUMED or SYSTEMS_OWN.fullmatch(library_name(file)):
                yield f"{binary.name} must come from the user's system."
            elif not is_private(file) or not is_private(binary.soname or file):
                yield f"{binary.name} would stand in for the system's library of that name."
        for need in binary.needs:
            if need not in carried and library_name(need) not in ASSUMED:
                yield f"{binary.name} needs {need}, which is neither carried nor on every desktop."


def gaps(package: str, files: set[str], modules: set[str]) -> Iterator[str]:
    for file in metadata.files(package) or ():
        if file.parts[0] == ".." or file.parts[0].endswith(".dist-info") or file.suffix in (".pyc", ".pyi"):
            continue
        module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        compiled = any(name.startswith(f"{file.with_suffix('')}.") for name in files)
        if str(file) not in files and not (file.suffix == ".py" and (module in modules or compiled)):
            yield f"{file} of {package} is missing."


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, nargs="?", default=BUILT)
    parser.add_argument("--glibc", type=_numbers, help="the newest that it may ask for, such as 2.28")
    arguments = parser.parse_args()
    archive = CArchiveReader(str(arguments.program))
    contents = ((name, archive.extract(name)) for name in archive.toc)
    binaries = [_read(name, data) for name, data in contents if data.startswith(b"\x7fELF")]
    binaries.append(_read(arguments.program.name, arguments.program.read_bytes()))
    modules = set(archive.open_embedded_archive("PYZ.pyz").toc)
    faults = [*library_faults(binaries), *(gap for name in WHOLE for gap in gaps(name, set(archive.toc), modules))]
    if arguments.glibc:
        faults += [f"{each.name} asks for too new a glibc." for each in binaries if each.glibc > arguments.glibc]
    glibc = ".".join(map(str, max(binary.glibc for binary in binaries)))
    print(*faults, f"{len(binaries)} binaries, for glibc {glibc} or later: {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
