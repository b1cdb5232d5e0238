"""Builds the standalone application for this platform into dist/, and the file to download into dist/release/."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import PyInstaller.__main__

from dreadtable.version import VERSION

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
NOTICES, MOST_BYTES = DIST / "THIRD-PARTY.txt", 60_000_000


def package(folder: Path) -> Path:
    name = f"Dreadtable-{VERSION}"
    if sys.platform == "win32":
        return Path(shutil.copy(DIST / "dreadtable.exe", folder / f"{name}-windows.exe"))
    if sys.platform == "darwin":  # Only ditto keeps an application's links and signature.
        archive = folder / f"{name}-macos.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Dreadtable.app", archive], check=True)
        return archive
    with tarfile.open(archive := folder / f"{name}-linux.tar.gz", "w:gz") as tar:
        for path in (DIST / "dreadtable", NOTICES, HERE.parent / "LICENSE", *(HERE / "linux").iterdir()):
            tar.add(path, f"Dreadtable/{path.name}")
        tar.add(HERE.parent / "assets" / "icon.png", "Dreadtable/dreadtable.png")
    return archive


def main() -> int:
    shutil.rmtree(DIST / "release", ignore_errors=True)
    (DIST / "release").mkdir(parents=True)
    # PyInstaller's default work folder is build/, which is source here.
    paths = ["--distpath", str(DIST), "--workpath", str(DIST / "work")]
    PyInstaller.__main__.run([str(HERE / "dreadtable.spec"), "--noconfirm", "--log-level", "WARN", *paths])
    download = package(DIST / "release")
    size = download.stat().st_size
    print(f"Built {download}: {size / 1e6:.1f} MB, of at most {MOST_BYTES / 1e6:.0f}")
    return 1 if size > MOST_BYTES else 0


if __name__ == "__main__":
    sys.exit(main())
