"""Runs the built application away from Python and the checkout: it draws and plays each game, and imports cards."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from dreadtable import load
from dreadtable.games import game_ids, read_pack

PROGRAMS = {"win32": "dreadtable.exe", "darwin": "Dreadtable.app/Contents/MacOS/dreadtable"}
HERE = Path(__file__).resolve().parent
BUILT = HERE.parent / "dist" / PROGRAMS.get(sys.platform, "dreadtable")


def run(folder: Path, *command: str) -> None:
    """The checks go by files, since the Windows build has no console to print to."""
    bare = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP", "USERPROFILE") if name in os.environ}
    environment = bare | {"DREADTABLE_HOME": str(folder), "PATH": str(folder)}
    subprocess.run([BUILT, *command], cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)


def check_game(game: str, folder: Path) -> None:
    run(folder, "screenshot", game, "--out", "table.png")
    assert (folder / "table.png").stat().st_size > 200_000, f"{game} drew a blank table"
    run(folder, "simulate", game, "--bot", "smart", "--games", "2", "--jobs", "2", "--save-dir", "played")
    outcomes = [load(save).view()["outcome"] for save in (folder / "played").glob("*.dread")]
    assert len(outcomes) == 2 and all(outcomes), f"{game} was not played to its end"


def check_import(folder: Path) -> None:
    """Each kind of file has a library that is loaded only for it, and so could be left out of the build unseen."""
    run(folder, "import", str(HERE / "box"), "--game", "halls-of-horror", "--deck", "ceremony", "--out", "pack")
    names = {card.name for card in read_pack(folder / "pack")[1].ceremony}
    assert names == {"Nóż Łowcy", "From XLS", "From XLSX", "From ODS"}, names
    assert sorted(path.suffix for path in (folder / "pack" / "pictures").iterdir()) == [".png", ".svg"]
    run(folder, "screenshot", "pack", "--out", "table.png")


def main() -> None:
    for game in game_ids():
        with tempfile.TemporaryDirectory() as folder:
            check_game(game, Path(folder))
        print(f"{game} runs")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DREADTABLE_HOME"] = folder  # Reading a pack keeps its pictures there.
        check_import(Path(folder))
    print("Every kind of spreadsheet and picture is imported")


if __name__ == "__main__":
    main()
