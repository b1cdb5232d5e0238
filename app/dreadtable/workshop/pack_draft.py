"""A pack that is open for changes, in the editor or during an import."""

from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from dreadtable.assembly import Assembly, merged
from dreadtable.errors import DreadtableError
from dreadtable.games import own_packs, rules_for, rules_of
from dreadtable.packs import limits, trees
from dreadtable.packs.faults import BrokenPack, Keys
from dreadtable.packs.formats import images, yaml_nodes
from dreadtable.packs.gallery import Gallery, adding_pictures
from dreadtable.packs.overlays import VERBS
from dreadtable.packs.progress import Progress, ignore_progress
from dreadtable.packs.reading import FORMAT, MANIFEST, Pack, is_yaml, read
from dreadtable.packs.shapes import Shape, shape_of
from dreadtable.packs.sources import Folder, read_file
from dreadtable.packs.trees import Tree
from dreadtable.table.components import Component
from dreadtable.table.skins import slug
from dreadtable.workshop.atomic_writes import write_file
from dreadtable.workshop.pack_diff import section_changes
from dreadtable.workshop.three_way_merge import merge

CONTENT, BACKUP_FOLDER, PICTURES = "content.yaml", "before-editing", "pictures"
HEADING = "# Dreadtable's editor writes this file, and keeps no comments.\n"
MANIFEST_KEYS = ("name", "about", "faces")  # kept in the tree beside the game's sections, so that undo covers them


@dataclass
class Verdict:
    """The result of checking a draft."""

    content: Any = None  # None if faults kept it from being built
    faults: list[tuple[Keys, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    sketches: list[Component] = field(default_factory=list)  # pieces to preview when there is no content


@cache
def built_in_tree(game: str) -> Tree:
    """A game's own content, with no user's pack. It is empty for a sandbox game."""
    rules = rules_of(game)
    return trees.tree_of(merged(rules, own_packs(rules)), shape_of(rules.schema)) if rules.refereed else {}


def tree_with(pack: Pack) -> Tree:
    """A game's content with one pack laid over it."""
    rules = rules_for(pack)
    return trees.tree_of(merged(rules, [*own_packs(rules), pack]), shape_of(rules.schema))


def _whole_tree(pack: Pack) -> Tree:
    return tree_with(pack) | {"name": pack.name, "about": pack.manifest.about, "faces": dict(pack.manifest.faces)}


def write_manifest(folder: Path, game: str, name: str) -> None:
    write_file(folder / MANIFEST, _yaml_file({"game": game, "name": name[:60]}))


class PackDraft:
    """Holds the game's whole content as the pack leaves it, with undo. Saving writes only how it differs from ours."""

    def __init__(self, folder: Path, gallery: Gallery | None = None) -> None:
        """New pictures go into `gallery`, for the caller to commit. With none, each is committed at once."""
        pack, self.gallery = read(Folder(folder)), gallery
        self.folder, self.rules = folder, rules_for(pack)
        self.shape: Shape = shape_of(self.rules.schema)
        self.base = built_in_tree(self.rules.id)
        self.tree = self._saved_tree = _whole_tree(pack)
        self.whole = self._sections_given_whole(pack)  # sections saved whole, so cards that we add later stay out
        self.copies: list[Path] = []  # the backups made of files that a person edited
        self._files = self._read_files()  # as they were last read or written
        self.pictures: dict[str, str] = {}  # the gallery's key for each path that `add_picture` has given
        self._undo: list[Tree] = []
        self._redo: list[Tree] = []

    def _sections_given_whole(self, pack: Pack) -> set[str]:
        given = (self.shape.field_named(str(key.value)) for key, _ in pack.with_folders(self.shape.fields))
        return {name for name in given if name}

    def _read_files(self) -> dict[str, bytes]:
        """The bytes of each of the pack's YAML files, by name."""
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

    def merge_file_edits(self) -> None:
        """Merges in whatever was typed into the files since we last read or wrote them, and backs those files up."""
        files = self._read_files()
        if files == self._files:
            return
        for name in (each for each in files if files[each] != self._files.get(each)):
            self._back_up(name, files[name])
        self._files = files
        with suppress(DreadtableError):  # If the files do not parse, only the backup has the edits.
            pack = read(Folder(self.folder))
            if rules_for(pack) is self.rules:
                theirs = _whole_tree(pack)
                self.set_tree(merge(self._saved_tree, self.tree, theirs))
                self._saved_tree, self.whole = theirs, self.whole | self._sections_given_whole(pack)

    def _back_up(self, name: str, data: bytes) -> None:
        path = self.folder / BACKUP_FOLDER / name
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

    def set_tree(self, tree: Tree, joined: bool = False) -> None:
        self.put((), tree, joined)

    def put(self, keys: Keys, value: Tree, joined: bool = False) -> None:
        """Sets the value at `keys`, or removes it if None. With `joined`, it shares one undo with the change before."""
        changed = trees.with_value(self.tree, keys, value)
        if changed != self.tree:
            if not joined or not self._undo:
                self._undo.append(self.tree)
            self.tree, self._redo = changed, []

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self.tree)
            self.tree = self._undo.pop()

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self.tree)
            self.tree = self._redo.pop()

    def add_picture(self, name: str, data: bytes, label: object = "") -> str:
        """Copies a picture into the pack, and returns its path there. It is numbered if another has its name."""
        with adding_pictures() if self.gallery is None else nullcontext(self.gallery) as gallery:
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

    def set_face(self, called: str, path: str) -> None:
        """Puts a picture on the piece that is `called` that. The entry goes last in `faces`, since later ones win."""
        faces = {name: file for name, file in self.get(("faces",), {}).items() if name != called}
        self.put(("faces",), faces | {called: path})

    # Checking

    def check(
        self, prove: bool = True, progress: Progress = ignore_progress, verdict: Verdict | None = None
    ) -> Verdict:
        """Checks the tree. If another thread runs this, the caller can pass a `verdict` and watch it fill."""
        tree, places, verdict = self.tree, list[Keys](), verdict or Verdict()
        label = str(self.folder / CONTENT)

        def mark(keys: Keys) -> yaml.Mark:
            """Gives each part a made-up line number, so that a fault's line leads back to its keys."""
            places.append(keys)
            return yaml_nodes.mark(label, len(places))

        about = trees.node_of({"game": self.rules.id} | {key: tree[key] for key in MANIFEST_KEYS if key in tree}, mark)
        sections = {"game": self.rules.id} | {key: each for key, each in tree.items() if key not in MANIFEST_KEYS}
        try:
            with adding_pictures() if self.gallery is None else nullcontext(self.gallery) as gallery:
                pack = Pack(Folder(self.folder), about.value, about.start_mark)
                assembly = Assembly(self.rules, [pack], gallery, progress)
                try:
                    verdict.content = assembly.with_pictures(assembly.converted(trees.node_of(sections, mark)))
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

    def breadcrumbs(self, keys: Keys) -> list[str]:
        """A readable name for each step of `keys`."""
        words = []
        for depth, key in enumerate(keys, 1):
            entry = self.get(keys[:depth]) if isinstance(key, int) else None
            named = isinstance(entry, dict) and any(entry.get(each) for each in ("name", "title", "id", "tile"))
            words.append(trees.title_of(entry)[:40] if named else label_of(key))
        return words

    # Saving

    def document(self, tree: Tree = None) -> Tree:
        """What goes in content.yaml: for each section, either all of it or the verbs that change ours into it."""
        found: dict[str, Tree] = {}
        for name, now in (pair for pair in (tree or self.tree).items() if pair[0] not in (*MANIFEST_KEYS, "game")):
            was = self.base.get(name)
            changes = None if name in self.whole else section_changes(name, was, now)
            if changes is None and self.rules.refereed and name not in self.whole and was is None:
                changes = {"add": {name: now}} if now else {}
            if changes is None:
                found[name] = now
            for verb, more in (changes or {}).items():
                found[verb] = [*found.get(verb, []), *more] if verb == "remove" else found.get(verb, {}) | more
        return dict(sorted(found.items(), key=lambda pair: pair[0] in VERBS))

    def save(self) -> None:
        """Rewrites the pack as pack.yaml and content.yaml. Any file that a person has edited is backed up first."""
        self.merge_file_edits()
        tree = self.tree
        about = {"game": self.rules.id, "format": str(FORMAT)} | {
            key: tree[key] for key in MANIFEST_KEYS if tree.get(key)
        }
        written = {CONTENT: _yaml_file(self.document(tree)), MANIFEST: _yaml_file(about)}
        limits.check_size(self.folder / CONTENT, len(written[CONTENT]), limits.TEXT_BYTES)
        for name, data in self._files.items():
            if name not in written or not _is_editor_output(data):
                self._back_up(name, data)
        for name, data in written.items():
            write_file(self.folder / name, data)
            self._files[name] = data
        try:
            for path in (self.folder / name for name in self._files if name not in written):
                if not any(path.samefile(self.folder / name) for name in written):  # Pack.yaml is pack.yaml on Windows.
                    path.unlink()
        except OSError as error:
            raise DreadtableError(f"{self.folder}: the pack could not be saved ({error.strerror}).") from error
        self._files, self._saved_tree = {name: written.get(name.lower(), b"") for name in self._read_files()}, tree


def _sketches(assembly: Assembly) -> list[Component]:
    """The pieces that can be previewed despite faults. Drawings and plans are left out, since one may be faulty."""
    try:
        pieces = assembly.rules.pieces(assembly.with_pictures(assembly.unchecked)) if assembly.unchecked else ()
    except Exception:  # The rules may rely on anything that the faults are about.
        return []
    return [each for each in pieces if not (each.face.drawing or each.face.plan or each.face.scenery)]


def _yaml_file(document: Tree) -> bytes:
    return (HEADING + (trees.to_yaml(document) if document else "")).encode()


def _is_editor_output(data: bytes) -> bool:
    """Whether the editor would write these very bytes, so that rewriting the file loses no comment or layout."""
    try:
        node = yaml_nodes.parse_yaml("", data.decode())
        return data == _yaml_file(trees.tree_of(node, None) if node else {})
    except (DreadtableError, UnicodeError):
        return False


def label_of(key: str | int) -> str:
    """A field's name or an index, as a form shows it."""
    return f"No. {key + 1}" if isinstance(key, int) else key[:1].upper() + key[1:].replace("_", " ")
