"""Gives a pack another name, changing nothing else in its files."""

import json
from pathlib import Path

from dreadtable.packs.formats.text_encodings import decoded
from dreadtable.packs.reading import read
from dreadtable.packs.sources import Folder
from dreadtable.workshop.atomic_writes import write_file


def rename_pack(folder: Path, name: str) -> None:
    """Rewrites the name where it stands, keeping comments and layout. A pack with none gets a new file for it."""
    source = Folder(folder)
    pack = read(source)
    if pack.name == name:
        return
    node, quoted = pack.name_node(), json.dumps(name, ensure_ascii=False)
    if node is None:  # A new file is safer than inserting a line into one whose layout we do not know.
        file = next(each for n in range(1, 100) if not source.find(each := f"name{'' if n == 1 else n}.yaml"))
        write_file(folder / file, f"name: {quoted}\n".encode())
        return
    path = Path(node.start_mark.name)
    lines = decoded(path, path.read_bytes()).splitlines(keepends=True)
    start, end = (sum(map(len, lines[: mark.line])) + mark.column for mark in (node.start_mark, node.end_mark))
    text = "".join(lines)
    space = "" if text[start - 1].isspace() else " "
    line_end = "\n" if text[start:end].endswith("\n") else ""
    write_file(path, f"{text[:start]}{space}{quoted}{line_end}{text[end:]}".encode())
