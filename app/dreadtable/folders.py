"""Where our own data and the user's files live."""

import os
from pathlib import Path

import platformdirs


def bundled(name: str) -> Path:
    """Such as `assets` or `content`: in the checkout when run from one, else inside the package."""
    package = Path(__file__).resolve().parent
    packaged = package / "_data" / name
    return packaged if packaged.exists() else package.parents[1] / name


def home() -> Path:
    return Path(os.environ.get("DREADTABLE_HOME") or platformdirs.user_data_dir("Dreadtable", appauthor=False))
