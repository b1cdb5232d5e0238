"""Writes a pack whole or not at all."""

import os
import secrets
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dreadtable.errors import DreadtableError
from dreadtable.packs.progress import Progress, unheard
from dreadtable.packs.reading import is_yaml
from dreadtable.packs.scratch import SET_ASIDE, scratch_folder
from dreadtable.packs.sources import Folder


def unwritten(path: Path, error: OSError) -> DreadtableError:
    return DreadtableError(f"{path}: this could not be written ({error.strerror or error}).")


def _beside(path: Path) -> Path:
    return path.absolute().with_name(f".partial-{secrets.token_hex(4)}")


def write_file(path: Path, data: bytes) -> None:
    """In one step, and never through a link."""
    partial = _beside(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise unwritten(path, error) from error


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


@contextmanager
def building(out: Path, amend: bool = False) -> Iterator[Path]:
    """A folder to fill, which becomes `out` if nothing is raised. With `amend`, it starts as a copy of `out`."""
    if not amend and out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise DreadtableError(f"{out}: something is there already. Choose a new name, so that nothing is overwritten.")
    place = out.resolve()
    try:
        with scratch_folder(place.parent) as scratch:
            crate = scratch / "new"
            if amend and place.exists():
                shutil.copytree(place, crate, symlinks=True, copy_function=_link)
            crate.mkdir(exist_ok=True)
            yield crate
            if place.suffix.lower() == ".zip":
                write_zip(crate, scratch / "new.zip")
                crate = scratch / "new.zip"
            if place.exists():
                (scratch / SET_ASIDE).mkdir()
                place.replace(scratch / SET_ASIDE / place.name)
            crate.replace(place)
    except OSError as error:
        raise unwritten(out, error) from error


def write_zip(folder: Path, out: Path, progress: Progress = unheard) -> None:
    source, partial = Folder(folder), _beside(out)
    try:
        with zipfile.ZipFile(partial, "w", strict_timestamps=False) as archive:
            for done, name in enumerate(source.names()):
                progress("Packing", done, len(source.sizes))
                archive.write(folder / name, name, zipfile.ZIP_DEFLATED if is_yaml(name) else zipfile.ZIP_STORED)
        partial.replace(out)
    except OSError as error:
        raise unwritten(out, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()
