import os

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's saves."""
    monkeypatch.setenv("DREADTABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
