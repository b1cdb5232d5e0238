"""Keeps the details of an unexpected error in a file, so that nobody has to read them on screen."""

import platform
import traceback
from datetime import datetime

from dreadtable.folders import home
from dreadtable.version import VERSION


def report(error: BaseException) -> str:
    """Returns a sentence that says where the details went."""
    path = home() / "reports" / f"{datetime.now():%Y%m%d-%H%M%S-%f}.txt"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        details = "".join(
            [f"Dreadtable {VERSION}, on {platform.system()} {platform.release()}\n", *traceback.format_exception(error)]
        )
        path.write_text(details, encoding="utf-8", errors="replace")
    except OSError:
        return "The details could not be written down."
    return f"The details are in {path}."
