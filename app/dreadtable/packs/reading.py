"""A pack is a folder of YAML files. Their top-level sections together make one document."""

import codecs
import io
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import yaml

from dreadtable.errors import DreadtableError
from dreadtable.packs.nodes import DEEPEST, Converter, Fault, Keys, TooLarge

MANIFEST = "pack.yaml"
LOOKALIKES = {
    "\t": "Indent with spaces, not tabs.",
    "\u00a0": "There is a no-break space here: retype it as a plain one.",
    "```": "Remove the ``` lines.",
}
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class BrokenPack(DreadtableError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


class Pack:
    def __init__(self, folder: Path) -> None:
        if folder.is_file() and folder.name == MANIFEST:
            folder = folder.parent
        if not (folder / MANIFEST).is_file():
            what = f"it has no {MANIFEST}" if folder.is_dir() else "a pack is a folder"
            raise DreadtableError(f"{folder}: {f'this is not a pack: {what}' if folder.exists() else 'not found'}.")
        self.folder = folder
        faults: list[Fault] = []
        sections: list[tuple[yaml.Node, yaml.Node]] = []
        for path in _files(folder):
            try:
                sections += _sections(path)
            except BrokenPack as broken:
                faults += broken.faults
        if faults:
            raise BrokenPack(faults)
        self.root = yaml.MappingNode("", sections, yaml.Mark(str(folder / MANIFEST), 0, 0, 0, None, 0))

    def game(self, known: Iterable[str]) -> str:
        for key, value in self.root.value:
            if key.value == "game":
                if isinstance(value.value, str) and value.value in known:
                    return value.value
                cause = f"'game' should be one of: {', '.join(known)}."
                raise BrokenPack([Fault(value.start_mark.name, value.start_mark.line + 1, cause)])
        raise BrokenPack([Fault(str(self.folder / MANIFEST), 1, "'game' is missing.")])

    def _add_folders(self, sections: Iterable[str]) -> None:
        """A section that no file has may be a folder instead, with one entry a file."""
        written = [key.value for key, _ in self.root.value]
        for name in (each for each in sections if each not in written and (self.folder / each).is_dir()):
            marks = {path: yaml.Mark(str(path), 0, 0, 0, None, 0) for path in _files(self.folder / name)}
            entries = [yaml.MappingNode("", _sections(path), mark) for path, mark in marks.items()]
            start = self.root.start_mark
            self.root.value.append((yaml.ScalarNode("", name, start), yaml.SequenceNode("", entries, start)))

    def content(self, schema: type[Any], checks: Sequence[Callable[[Any], Iterable[tuple[Keys, str]]]]) -> Any:
        """Each check runs only if all before it found nothing."""
        converter = Converter()
        self._add_folders(schema.__struct_fields__)
        try:
            content = converter.convert(self.root, schema)
        except TooLarge:
            raise BrokenPack(converter.faults[-1:]) from None
        faults = converter.faults
        for check in checks:
            faults = faults or [Fault(*converter.locate(keys), cause) for keys, cause in check(content)]
        if faults:
            raise BrokenPack(faults)
        return content


def _files(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir())
    return [path for path in paths if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")]


def _text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise BrokenPack([Fault(str(path), 1, f"The file could not be read ({error.strerror}).")]) from error
    marks = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
    encoding = next((name for mark, name in marks.items() if data.startswith(mark)), "utf-8-sig")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BrokenPack([Fault(str(path), line, "This is not UTF-8 text. Save the file as UTF-8.")]) from error


def _sections(path: Path) -> list[tuple[yaml.Node, yaml.Node]]:
    text = _text(path)
    stream = io.StringIO(text)
    stream.name = str(path)
    try:
        _refuse_deep_nesting(path, text)
        root = yaml.compose(stream, _Loader)
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed lines later; the context mark is where it opened.
        mark = error.problem_mark or error.context_mark
        opened = error.context_mark
        context = f" ({error.context}, from line {opened.line + 1})" if error.context and opened else ""
        line = min(mark.line + 1 if mark else 1, len(text.splitlines()) or 1)
        written = "".join(text.splitlines()[max(0, line - 2) : line])
        hint = "".join(f" {advice}" for sign, advice in LOOKALIKES.items() if sign in written)
        cause = f"This is not valid YAML: {error.problem}{context}.{hint}"
        raise BrokenPack([Fault(str(path), line, cause)]) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        raise BrokenPack([Fault(str(path), line, "This holds a control character, which is not text.")]) from error
    if root is None:
        return []
    if not isinstance(root, yaml.MappingNode):
        raise BrokenPack([Fault(str(path), root.start_mark.line + 1, "A file starts with a section, like 'rooms:'.")])
    return list(root.value)


def _refuse_deep_nesting(path: Path, text: str) -> None:
    """The composer recurses, and would overflow the stack."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise BrokenPack([Fault(str(path), line, "This nests too deeply.")])
