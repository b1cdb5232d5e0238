"""Starts the Linux executable as a desktop does, with no terminal, and sees what opens. It needs X and xwininfo."""

import argparse
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from check_bundle import BUILT

from dreadtable import start
from dreadtable.folders import bundled
from dreadtable.ui.system.alerts import TITLE

GAME = "halls-of-horror"
DRIVERS = ("libstdc++", "libgcc_s", "libz.", "libGLX_mesa", "libgallium")


def _titles() -> list[str]:
    tree = subprocess.run(["xwininfo", "-root", "-tree"], capture_output=True, text=True, check=False).stdout
    return re.findall(r'0x\w+ "(Dreadtable[^"]*)"', tree)


@contextmanager
def opened(title: str, command: list[str | Path], **more: str) -> Iterator[tuple[int, Path]]:
    """Gives the process and its data folder, once a window of that title has come and stayed."""
    with tempfile.TemporaryDirectory() as home:
        environment = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY", "PATH") if name in os.environ}
        environment |= {"DREADTABLE_HOME": home, "SDL_AUDIODRIVER": "dummy", **more}
        with Path(home, "said").open("w") as said:
            process = subprocess.Popen(command, env=environment, stderr=said, start_new_session=True)
        try:
            deadline = time.monotonic() + 60
            while not _titles() and process.poll() is None and time.monotonic() < deadline:
                time.sleep(0.2)
            time.sleep(5)
            assert _titles() == [title], f"{command} opened {_titles()}, and said: {Path(home, 'said').read_text()}"
            yield process.pid, Path(home)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait(60)
            time.sleep(0.5)  # for X to take the window away


def check_files(program: Path, folder: Path) -> None:
    start(GAME).save(save := folder / "a game.dread")
    pack = shutil.make_archive(str(folder / "pack"), "zip", bundled("content") / GAME)
    for file in (save, pack):
        with opened("Dreadtable", [program, file]) as (_, home):
            assert not (home / "reports").exists(), f"{file} was opened with an error"
    (letter := folder / "letter.txt").write_text("Dear Sir")
    with opened(TITLE, [program, letter]) as (_, home):
        assert "neither" in next((home / "reports").iterdir()).read_text()
    with opened(TITLE, [program], SDL_VIDEODRIVER="none-such") as (_, home):
        assert "could not open its window" in next((home / "reports").iterdir()).read_text()
    print("A save and a pack open, and a bad file and a failure each get a box and a report.")


def check_drivers(program: Path, libraries: Path) -> None:
    with opened("Dreadtable", [program], LD_LIBRARY_PATH=str(libraries)) as (launcher, _):
        (game,) = Path(f"/proc/{launcher}/task/{launcher}/children").read_text().split()
        loaded = {Path(path) for path in re.findall(r" (/.*)", Path(f"/proc/{game}/maps").read_text())}
    for name in DRIVERS:
        found = [path for path in loaded if path.name.startswith(name)]
        assert [path.parent for path in found] == [libraries], f"{name} came from {found}"
        print(f"It runs with the system's {found[0].name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, nargs="?", default=BUILT)
    parser.add_argument("--libraries", type=Path, help="a newer Mesa and libstdc++, to stand for the system's")
    arguments = parser.parse_args()
    if arguments.libraries:
        check_drivers(arguments.program.resolve(), arguments.libraries.resolve())
    with tempfile.TemporaryDirectory() as folder:
        check_files(arguments.program.resolve(), Path(folder))


if __name__ == "__main__":
    main()
