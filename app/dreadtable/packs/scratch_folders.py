"""Temporary folders, which are cleared away later if their process is killed."""

import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# A subfolder for whatever is being replaced. It is moved back if its replacement never arrives.
SET_ASIDE = "replaced"
_NAME = re.compile(r"(\.partial-[0-9a-f]{8}|\.waiting-[0-9a-f]{12})(\.lock)?")


def _lock_path(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.lock")


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A temporary folder inside `parent`, locked while it is in use.

    The system releases the lock of a killed process, which is how `remove_abandoned` recognises what it left.
    """
    from filelock import FileLock

    made = [each for each in (parent, *parent.parents) if not each.exists()]
    folder = parent / f".partial-{secrets.token_hex(4)}"
    try:
        parent.mkdir(parents=True, exist_ok=True)
        remove_abandoned(parent)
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


def remove_abandoned(parent: Path) -> None:
    """Deletes the scratch folders in `parent` that no running Dreadtable is using."""
    names = {found[1] for path in parent.glob(".*-*") if (found := _NAME.fullmatch(path.name))}
    for folder in (parent / name for name in names if not (parent / name).is_file()):
        from filelock import FileLock

        with suppress(OSError):  # This includes filelock's Timeout, which means that the folder is in use.
            with FileLock(_lock_path(folder), timeout=0):
                _discard(folder)
            _lock_path(folder).unlink()


def _discard(folder: Path) -> None:
    """Deletes a scratch folder, first putting back anything that was set aside and never replaced."""
    for kept in folder.glob(f"{SET_ASIDE}/*"):
        if not (folder.parent / kept.name).exists():
            kept.replace(folder.parent / kept.name)
    shutil.rmtree(folder, ignore_errors=True)
