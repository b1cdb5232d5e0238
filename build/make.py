"""Builds the standalone application for this platform into dist/."""

from pathlib import Path

import PyInstaller.__main__

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"

if __name__ == "__main__":
    # PyInstaller's default work folder is build/, which is source here.
    paths = ["--distpath", str(DIST), "--workpath", str(DIST / "work")]
    PyInstaller.__main__.run([str(HERE / "dreadtable.spec"), "--noconfirm", "--log-level", "WARN", *paths])
    print(f"Built in {DIST}")
