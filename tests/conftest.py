import gc
import os
from functools import partial

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
gc.set_threshold(50_000, 20, 50)  # Five games' packs make a sweep slow.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's saves."""
    monkeypatch.setenv("DREADTABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def young_sweeps(monkeypatch):
    """The screen sweeps everything as a table closes, which here would mean every test and pack."""
    monkeypatch.setattr(gc, "collect", partial(gc.collect, 1))
