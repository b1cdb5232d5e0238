"""Writes a file, a folder or a zip completely or not at all."""

import os
import secrets
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dreadtable.errors import DreadtableError
from dreadtable.packs.progress import Progress, ignore_progress
from dreadtable.packs.reading import is_yaml
from dreadtable.packs.scratch_folders import SET_ASIDE, scratch_folder
from dreadtable.packs.sources import Folder


def write_error(path: Path, error: OSError) -> DreadtableError:
    return DreadtableError(f"{path}: this could not be written ({error.strerror or error}).")


def _temporary_path(path: Path) -> Path:
    return path.absolute().with_name(f".partial-{secrets.token_hex(4)}")


def write_file(path: Path, data: bytes) -> None:
    """Writes a temporary file and renames it, so a link at `path` is replaced and never followed."""
    partial = _temporary_path(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise write_error(path, error) from error


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


@contextmanager
def atomic_folder(out: Path, amend: bool = False) -> Iterator[Path]:
    """Yields a temporary folder to fill, which becomes `out` (zipped, for a .zip) if the block raises nothing.

    With `amend`, it starts as a copy of `out`. Without, `out` must be absent or an empty folder.
    """
    if not amend and out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise DreadtableError(f"{out}: something is there already. Choose a new name, so that nothing is overwritten.")
    place = out.resolve()
    try:
        with scratch_folder(place.parent) as scratch:
            new_folder = scratch / "new"
            if amend and place.exists():
                shutil.copytree(place, new_folder, symlinks=True, copy_function=_link)
            new_folder.mkdir(exist_ok=True)
            yield new_folder
            if place.suffix.lower() == ".zip":
                write_zip(new_folder, scratch / "new.zip")
                new_folder = scratch / "new.zip"
            if place.exists():
                (scratch / SET_ASIDE).mkdir()
                place.replace(scratch / SET_ASIDE / place.name)
            new_folder.replace(place)
    except OSError as error:
        raise write_error(out, error) from error


def write_zip(folder: Path, out: Path, progress: Progress = ignore_progress) -> None:
    source, partial = Folder(folder), _temporary_path(out)
    try:
        with zipfile.ZipFile(partial, "w", strict_timestamps=False) as archive:
            for done, name in enumerate(source.names()):
                progress("Packing", done, len(source.sizes))
                archive.write(folder / name, name, zipfile.ZIP_DEFLATED if is_yaml(name) else zipfile.ZIP_STORED)
        partial.replace(out)
    except OSError as error:
        raise write_error(out, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()
