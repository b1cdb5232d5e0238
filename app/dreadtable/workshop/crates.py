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
    out, crate = out.absolute(), _beside(out.resolve())
    if not amend and out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise DreadtableError(f"{out}: something is there already. Choose a new name, so that nothing is overwritten.")
    made, old = [folder for folder in crate.parents if not folder.exists()], crate.with_name(f"{crate.name}-old")
    try:
        if amend and out.exists():
            shutil.copytree(out, crate, symlinks=True, copy_function=_link)
        crate.mkdir(parents=True, exist_ok=True)
        yield crate
        if out.suffix.lower() == ".zip":
            write_zip(crate, out)
            return
        if out.exists():
            out.resolve().replace(old)
        try:
            crate.replace(out.resolve())
        except OSError:
            if old.exists():
                old.replace(out.resolve())
            raise
        shutil.rmtree(old, ignore_errors=True)
    except OSError as error:
        raise unwritten(out, error) from error
    finally:
        shutil.rmtree(crate, ignore_errors=True)
        for folder in made:
            with suppress(OSError):  # unless it now holds the pack
                folder.rmdir()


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
