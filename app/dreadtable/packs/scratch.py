"""Temporary folders that do not outlive a killed import."""

import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SET_ASIDE = "replaced"  # inside a scratch folder: what was moved out of the way, and must go back if nothing took over
_NAME = re.compile(r"(\.partial-[0-9a-f]{8}|\.waiting-[0-9a-f]{12})(\.lock)?")


def _lock_path(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.lock")


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """It is locked while in use. The system frees the lock of a killed process, which is how `sweep` knows."""
    from filelock import FileLock

    made = [each for each in (parent, *parent.parents) if not each.exists()]
    folder = parent / f".partial-{secrets.token_hex(4)}"
    try:
        parent.mkdir(parents=True, exist_ok=True)
        sweep(parent)
        with FileLock(_lock_path(folder)):
            folder.mkdir()
            try:
                yield folder
            finally:
                _discard(folder)
    finally:
        with suppress(OSError):
            _lock_path(folder).unlink()
        for each in made:
            with suppress(OSError):  # unless it now holds something
                each.rmdir()


def sweep(parent: Path) -> None:
    """Clears away the scratch folders there that no running Dreadtable is using."""
    names = {found[1] for path in parent.glob(".*-*") if (found := _NAME.fullmatch(path.name))}
    for folder in (parent / name for name in names if not (parent / name).is_file()):
        from filelock import FileLock

        with suppress(OSError):  # filelock's Timeout is one.
            with FileLock(_lock_path(folder), timeout=0):
                _discard(folder)
            _lock_path(folder).unlink()


def _discard(folder: Path) -> None:
    for kept in folder.glob(f"{SET_ASIDE}/*"):
        if not (folder.parent / kept.name).exists():
            kept.replace(folder.parent / kept.name)
    shutil.rmtree(folder, ignore_errors=True)
