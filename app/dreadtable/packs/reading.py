"""A pack is a folder or zip of YAML files and pictures. The files' top-level sections together make one document."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Annotated

import yaml
from msgspec import Meta, Struct

from dreadtable.errors import DreadtableError
from dreadtable.folders import bundled
from dreadtable.packs import limits
from dreadtable.packs.converter import Converter
from dreadtable.packs.faults import BrokenPack, Fault
from dreadtable.packs.formats import yaml_nodes
from dreadtable.packs.formats.text_encodings import decoded
from dreadtable.packs.overlays import MAP, SEQ, STR, VERBS, Pair
from dreadtable.packs.shapes import shape_of
from dreadtable.packs.sources import Source, opened

MANIFEST, FACES = "pack.yaml", "faces"
FORMAT = 1


class Manifest(Struct, frozen=True):
    """The sections that describe the pack itself."""

    game: str
    name: Annotated[str, Meta(max_length=60, description="at most 60 characters long")] = ""
    about: str = ""
    format: Annotated[int, Meta(ge=1, le=FORMAT, description=f"{FORMAT}: this pack needs a newer Dreadtable")] = FORMAT
    faces: dict[str, str] = {}  # picture files, by the name or id of the piece that each is for


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


class Pack:
    """A pack's parsed files, not yet checked against its game."""

    def __init__(self, source: Source, sections: Iterable[Pair], start: yaml.Mark) -> None:
        self.source, self.start, given = source, start, list(sections)
        about = shape_of(Manifest)
        own = [pair for pair in given if about.field_named(str(pair[0].value))]
        self.sections = [pair for pair in given if str(pair[0].value).lower() == "game" or pair not in own]
        self._converter = Converter(lambda node: "")
        self.manifest: Manifest = self._converter.convert(yaml.MappingNode(MAP, own, start), about)
        if self._converter.faults:
            raise BrokenPack(self._converter.faults)
        self.is_ours = False  # True for a game's built-in content, which users' packs are laid over
        path = source.path.resolve()
        self.name = self.manifest.name.strip() or (path.name if path.is_dir() else path.stem)[:60]

    def game(self, known: Collection[str]) -> str:
        """The id of the pack's game. Raises `BrokenPack` unless it is one of `known`."""
        if (game := self.manifest.game.strip().lower()) not in known:
            raise BrokenPack([self._converter.locate(("game",), f"'game' should be one of: {', '.join(known)}.")])
        return game

    def name_node(self) -> yaml.Node | None:
        """Where the pack's name is written, if it is."""
        return self._converter.nodes.get(("name",))

    def faces(self) -> Iterator[tuple[str, yaml.ScalarNode]]:
        """For each picture, the name of the piece that it is for, and a node that gives its file. Later ones win."""
        for name in self.source.names(FACES):
            called = str(PurePosixPath(name.partition("/")[2]).with_suffix(""))
            yield called, yaml.ScalarNode(STR, name, yaml_nodes.mark(self.source.label(name)))
        for called, name in self.manifest.faces.items():
            yield called, yaml.ScalarNode(STR, name, self._converter.nodes["faces", called].start_mark)

    def with_folders(self, sections: Iterable[str]) -> list[Pair]:
        """The pack's sections, including any of `sections` that is given as a folder with one entry in each file."""
        written, found = [str(key.value).lower() for key, _ in self.sections], list(self.sections)
        for name in (each for each in sections if each not in written):
            files = [each for each in self.source.names(name) if is_yaml(each) and each.count("/") == 1]
            entries = [
                yaml.MappingNode(MAP, _sections(self.source, file), yaml_nodes.mark(self.source.label(file)))
                for file in files
            ]
            if entries:
                found.append((yaml.ScalarNode(STR, name, self.start), yaml.SequenceNode(SEQ, entries, self.start)))
        return found


def _sections(source: Source, name: str) -> list[Pair]:
    label = source.label(name)
    # Our own files are UTF-8, and loading the detector would slow every start.
    encoding = "utf-8" if source.path.is_relative_to(bundled("content")) else ""
    found = yaml_nodes.sections(label, decoded(label, source.read(name, limits.TEXT_BYTES), encoding))
    for verb in VERBS:  # Other repeats are found once the files are put together.
        if again := [key for key, _ in found if str(key.value).lower() == verb][1:]:
            raise BrokenPack([yaml_nodes.fault_at(again[0], f"'{verb}' is given twice in this file.")])
    return found


def manifest_of(source: Source) -> str | None:
    """The name of the manifest file, or None if the source is not a pack."""
    return source.find(MANIFEST) or source.find("pack.yml")


def read(source: Source, whole: bool = True) -> Pack:
    """Parses a pack's files. Without `whole`, it stops at the manifest if that gives both the game and the name."""
    if (manifest := manifest_of(source)) is None:
        raise DreadtableError(f"{source.path}: this is not a pack: it has no {MANIFEST}.")
    if not whole and {"game", "name"} <= {key.value for key, _ in _sections(source, manifest)}:
        return Pack(source, _sections(source, manifest), yaml_nodes.mark(source.label(manifest)))
    faults: list[Fault] = []
    sections: list[Pair] = []
    for name in (each for each in source.names() if is_yaml(each) and "/" not in each):
        try:
            sections += _sections(source, name)
        except BrokenPack as broken:
            faults += broken.faults
    if faults and (whole or not any(key.value == "game" for key, _ in sections)):
        raise BrokenPack(faults)
    return Pack(source, sections, yaml_nodes.mark(source.label(manifest)))


@contextmanager
def open_pack(path: Path, whole: bool = True) -> Iterator[Pack]:
    """Reads a pack from its folder, its zip or its manifest. Its files can be read until the block ends."""
    with opened(path.parent if path.is_file() and path.name.lower() == MANIFEST else path) as source:
        yield read(source, whole)
