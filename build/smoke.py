"""Runs the built application away from Python and the checkout: it draws each game, and plays each to its end."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from dreadtable import load
from dreadtable.games import game_ids

PROGRAMS = {"win32": "dreadtable.exe", "darwin": "Dreadtable.app/Contents/MacOS/dreadtable"}
BUILT = Path(__file__).resolve().parents[1] / "dist" / PROGRAMS.get(sys.platform, "dreadtable")


def main() -> None:
    """It goes by files, since the Windows build has no console to print to."""
    for game in game_ids():
        with tempfile.TemporaryDirectory() as folder:
            bare = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP", "USERPROFILE") if name in os.environ}
            for command in (
                ("screenshot", game, "--out", "table.png"),
                ("simulate", game, "--bot", "smart", "--games", "2", "--jobs", "2", "--save-dir", "played"),
            ):
                environment = bare | {"DREADTABLE_HOME": folder, "PATH": folder}
                subprocess.run([BUILT, *command], cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
            assert Path(folder, "table.png").stat().st_size > 200_000, f"{game} drew a blank table"
            outcomes = [load(save).view()["outcome"] for save in Path(folder, "played").glob("*.dread")]
            assert len(outcomes) == 2 and all(outcomes), f"{game} was not played to its end"
        print(f"{game} runs")


if __name__ == "__main__":
    main()
