"""Prints what CHANGELOG.md says of a tag, and fails if the tag is not this version's."""

import re
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def notes(tag: str, version: str, changelog: str) -> str:
    if tag != f"v{version}":
        raise SystemExit(f"The tag is {tag}, but version.py says {version}.")
    section = re.search(rf"^## {re.escape(version)}(?: [^\n]*)?\n(.*?)(?=^## |\Z)", changelog, re.MULTILINE | re.DOTALL)
    if not section or not section[1].strip():
        raise SystemExit(f"CHANGELOG.md says nothing of {version}.")
    return section[1].strip()


if __name__ == "__main__":
    # Read and not imported, so that nothing need be installed.
    ours = runpy.run_path(str(ROOT / "app" / "dreadtable" / "version.py"))["VERSION"]
    print(notes(sys.argv[1], ours, (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")))
