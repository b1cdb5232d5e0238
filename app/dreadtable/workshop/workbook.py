"""A pack being changed. It holds the game as the pack leaves it, and saves only how that differs from our own."""

from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from dreadtable.assembly import Assembly, merged
from dreadtable.errors import DreadtableError
from dreadtable.games import own_packs, rules_for, rules_of
from dreadtable.packs import documents, images, limits, trees
from dreadtable.packs.faults import BrokenPack, Keys
from dreadtable.packs.gallery import Gallery, hanging
from dreadtable.packs.layers import VERBS
from dreadtable.packs.progress import Progress, unheard
from dreadtable.packs.reading import FORMAT, MANIFEST, Pack, is_yaml, read
from dreadtable.packs.shapes import Shape, shape_of
from dreadtable.packs.sources import Folder, read_file
from dreadtable.packs.trees import Tree
from dreadtable.table.components import Component
from dreadtable.table.skins import slug
from dreadtable.workshop.crates import write_file
from dreadtable.workshop.merging import combined

CONTENT, BEFORE, PICTURES = "content.yaml", "before-editing", "pictures"
HEADING = "# Dreadtable's editor writes this file, and keeps no comments.\n"
ABOUT = ("name", "about", "faces")  # kept in the tree beside the game's sections, so that undo covers them


@dataclass
class Verdict:
    content: Any = None  # as far as it could be made
    faults: list[tuple[Keys, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    sketches: list[Component] = field(default_factory=list)  # its cards, while faults keep the content from being made


@cache
def own_tree(game: str) -> Tree:
    rules = rules_of(game)
    return trees.tree_of(merged(rules, own_packs(rules)), shape_of(rules.schema)) if rules.refereed else {}


def tree_with(pack: Pack) -> Tree:
    rules = rules_for(pack)
    return trees.tree_of(merged(rules, [*own_packs(rules), pack]), shape_of(rules.schema))


def _whole_tree(pack: Pack) -> Tree:
    return tree_with(pack) | {"name": pack.name, "about": pack.manifest.about, "faces": dict(pack.manifest.faces)}


def begin_pack(folder: Path, game: str, name: str) -> None:
    write_file(folder / MANIFEST, _file_of({"game": game, "name": name[:60]}))


class Workbook:
    def __init__(self, folder: Path, gallery: Gallery | None = None) -> None:
        """With a `gallery`, pictures wait there for the whole import to be accepted."""
        pack, self.gallery = read(Folder(folder)), gallery
        self.folder, self.rules = folder, rules_for(pack)
        self.shape: Shape = shape_of(self.rules.schema)
        self.base = own_tree(self.rules.id)
        self.tree = self._saved_tree = _whole_tree(pack)
        self.whole = self._given_whole(pack)  # Replaced outright, so later cards of ours stay out.
        self.copies: list[Path] = []  # of files that a person typed in, made before they were rewritten
        self._files = self._read_files()  # as they were last read or written
        self.pictures: dict[str, str] = {}  # the gallery's key for each path that `keep_picture` has given
        self._past: list[Tree] = []
        self._future: list[Tree] = []

    def _given_whole(self, pack: Pack) -> set[str]:
        given = (self.shape.field_named(str(key.value)) for key, _ in pack.with_folders(self.shape.fields))
        return {name for name in given if name}

    def _read_files(self) -> dict[str, bytes]:
        """The YAML that makes up the pack."""
        try:
            folders = [each for each in self.folder.iterdir() if each.name.lower() in self.shape.fields]
            paths = [path for each in (self.folder, *folders) if each.is_dir() for path in each.iterdir()]
        except OSError as error:
            raise DreadtableError(f"{self.folder}: the pack could not be read ({error.strerror}).") from error
        return {
            path.relative_to(self.folder).as_posix(): read_file(path, limits.TEXT_BYTES)
            for path in paths
            if is_yaml(path.name) and not path.name.startswith(".") and path.is_file()
        }

    def take_in_edits(self) -> None:
        """Whatever was typed into the files since they were last read or written. A copy of each is kept too."""
        files = self._read_files()
        if files == self._files:
            return
        for name in (each for each in files if files[each] != self._files.get(each)):
            self._keep_copy(name, files[name])
        self._files = files
        with suppress(DreadtableError):  # Half typed, so only the copy has it.
            pack = read(Folder(self.folder))
            if rules_for(pack) is self.rules:
                theirs = _whole_tree(pack)
                self.become(combined(self._saved_tree, self.tree, theirs))
                self._saved_tree, self.whole = theirs, self.whole | self._given_whole(pack)

    def _keep_copy(self, name: str, data: bytes) -> None:
        path = self.folder / BEFORE / name
        for number in range(1, limits.FILES):
            copy = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
            if not copy.exists():
                write_file(copy, data)
                self.copies.append(copy)
                return
            if copy.read_bytes() == data:
                return
        raise limits.TooLarge(path.parent, "the number of files", f"{limits.FILES:,}")

    def get(self, keys: Keys, otherwise: Tree = None) -> Tree:
        return trees.at(self.tree, keys, otherwise)

    def become(self, tree: Tree, joined: bool = False) -> None:
        self.put((), tree, joined)

    def put(self, keys: Keys, value: Tree, joined: bool = False) -> None:
        """`joined`: one undo takes it back together with the change before."""
        changed = trees.with_value(self.tree, keys, value)
        if changed != self.tree:
            if not joined or not self._past:
                self._past.append(self.tree)
            self.tree, self._future = changed, []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        if self._past:
            self._future.append(self.tree)
            self.tree = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self.tree)
            self.tree = self._future.pop()

    def keep_picture(self, name: str, data: bytes, label: object = "") -> str:
        """Returns its path in the pack. Another picture of that name is left alone."""
        with hanging() if self.gallery is None else nullcontext(self.gallery) as gallery:
            key = gallery.add(label or name, data)
        stem, suffix = slug(name)[:60] or "picture", images.kind_of(data)
        for number in range(1, limits.FILES):
            path = self.folder / PICTURES / (f"{stem}.{suffix}" if number == 1 else f"{stem}-{number}.{suffix}")
            if not path.exists():
                write_file(path, data)
            elif path.read_bytes() != data:
                continue
            self.pictures[f"{PICTURES}/{path.name}"] = key
            return f"{PICTURES}/{path.name}"
        raise limits.TooLarge(self.folder, "the number of files", f"{limits.FILES:,}")

    def give_face(self, called: str, path: str) -> None:
        """It goes last, since later names win."""
        faces = {name: file for name, file in self.get(("faces",), {}).items() if name != called}
        self.put(("faces",), faces | {called: path})

    # Checking

    def check(self, prove: bool = True, progress: Progress = unheard, verdict: Verdict | None = None) -> Verdict:
        """Another thread may do this, and be watched as it fills in a `verdict`."""
        tree, places, verdict = self.tree, list[Keys](), verdict or Verdict()
        label = str(self.folder / CONTENT)

        def mark(keys: Keys) -> yaml.Mark:
            places.append(keys)
            return documents.mark(label, len(places))

        about = trees.node_of({"game": self.rules.id} | {key: tree[key] for key in ABOUT if key in tree}, mark)
        sections = {"game": self.rules.id} | {key: each for key, each in tree.items() if key not in ABOUT}
        try:
            with hanging() if self.gallery is None else nullcontext(self.gallery) as gallery:
                pack = Pack(Folder(self.folder), about.value, about.start_mark)
                assembly = Assembly(self.rules, [pack], gallery, progress)
                try:
                    verdict.content = assembly.dressed(assembly.converted(trees.node_of(sections, mark)))
                except BrokenPack:
                    verdict.sketches = _sketches(assembly)
                    raise
                verdict.notes = assembly.notes
                if prove:
                    assembly.prove(verdict.content)
        except BrokenPack as broken:
            verdict.faults = [
                (places[each.line - 1], each.cause) if each.file == label else ((), f"{each.file}: {each.cause}")
                for each in broken.faults
            ]
        return verdict

    def trail(self, keys: Keys) -> list[str]:
        """In words, the way to a part."""
        words = []
        for depth, key in enumerate(keys, 1):
            entry = self.get(keys[:depth]) if isinstance(key, int) else None
            named = isinstance(entry, dict) and any(entry.get(each) for each in ("name", "title", "id", "tile"))
            words.append(trees.title_of(entry)[:40] if named else label_of(key))
        return words

    # Saving

    def document(self, tree: Tree = None) -> Tree:
        found: dict[str, Tree] = {}
        for name, now in (pair for pair in (tree or self.tree).items() if pair[0] not in (*ABOUT, "game")):
            was = self.base.get(name)
            changes = None if name in self.whole else _changes(name, was, now)
            if changes is None and self.rules.refereed and name not in self.whole and was is None:
                changes = {"add": {name: now}} if now else {}
            if changes is None:
                found[name] = now
            for verb, more in (changes or {}).items():
                found[verb] = [*found.get(verb, []), *more] if verb == "remove" else found.get(verb, {}) | more
        return dict(sorted(found.items(), key=lambda pair: pair[0] in VERBS))

    def save(self) -> None:
        """A file that is not exactly as the editor writes it was typed in, and is copied aside first."""
        self.take_in_edits()
        tree = self.tree
        about = {"game": self.rules.id, "format": str(FORMAT)} | {key: tree[key] for key in ABOUT if tree.get(key)}
        written = {CONTENT: _file_of(self.document(tree)), MANIFEST: _file_of(about)}
        limits.check_size(self.folder / CONTENT, len(written[CONTENT]), limits.TEXT_BYTES)
        for name, data in self._files.items():
            if name not in written or not _is_as_written(data):
                self._keep_copy(name, data)
        for name, data in written.items():
            write_file(self.folder / name, data)
            self._files[name] = data
        try:
            for path in (self.folder / name for name in self._files if name not in written):
                if not any(path.samefile(self.folder / name) for name in written):  # as Pack.yaml is, on Windows
                    path.unlink()
        except OSError as error:
            raise DreadtableError(f"{self.folder}: the pack could not be saved ({error.strerror}).") from error
        self._files, self._saved_tree = {name: written.get(name.lower(), b"") for name in self._read_files()}, tree


def _sketches(assembly: Assembly) -> list[Component]:
    """Drawings and plans are left out, since a faulty one cannot be drawn."""
    try:
        pieces = assembly.rules.pieces(assembly.dressed(assembly.draft)) if assembly.draft else ()
    except Exception:  # The rules may rely on anything that the faults are about.
        return []
    return [each for each in pieces if not (each.face.drawing or each.face.plan or each.face.scenery)]


def _file_of(document: Tree) -> bytes:
    return (HEADING + (trees.dumped(document) if document else "")).encode()


def _is_as_written(data: bytes) -> bool:
    try:
        node = documents.composed("", data.decode())
        return data == _file_of(trees.tree_of(node, None) if node else {})
    except (DreadtableError, UnicodeError):
        return False


def label_of(key: str | int) -> str:
    return f"No. {key + 1}" if isinstance(key, int) else key[:1].upper() + key[1:].replace("_", " ")


def _keyed(entries: Tree) -> dict[str, Tree] | None:
    """A map as it is, or a list by its entries' ids, if a path can name each."""
    if isinstance(entries, list):
        for identity in ("id", "number"):
            names = [trees.at(each, (identity,)) for each in entries]
            if all(isinstance(name, str) for name in names) and len({name.casefold() for name in names}) == len(names):
                return _keyed(dict(zip(names, entries, strict=True)))
    nameable = isinstance(entries, dict) and all(key == key.strip() and key and not {*"/#"} & {*key} for key in entries)
    return dict(entries) if nameable else None


def _changes(section: str, was: Tree, now: Tree) -> dict[str, Tree] | None:
    """The verbs that turn one into the other, or None if it is better given whole."""
    if was == now:
        return {}
    old, new = _keyed(was), _keyed(now)
    if old is None or new is None or type(was) is not type(now):
        return None
    kept, added = [key for key in old if key in new], [key for key in new if key not in old]
    if len(kept) * 2 < len(old) or (isinstance(now, list) and [*kept, *added] != list(new)):
        return None
    more = [new[key] for key in added] if isinstance(now, list) else {key: new[key] for key in added}
    verbs = {
        "remove": [f"{section}/{key}" for key in old if key not in new],
        "replace": {f"{section}/{key}": new[key] for key in kept if new[key] != old[key]},
        "add": {section: more} if added else {},
    }
    return {verb: orders for verb, orders in verbs.items() if orders}
