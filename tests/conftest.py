import gc
import os
from functools import cache
from itertools import count

import pytest

from dreadtable.folders import bundled
from dreadtable.games import game_ids
from dreadtable.packs.formats import yaml_nodes

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
NUMBERS = count()


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch):
    """No test touches the real user's saves. Most write nothing, so need no folder made for them."""
    unmade = tmp_path_factory.getbasetemp() / "homes" / str(next(NUMBERS))
    folder = (request.getfixturevalue("tmp_path") if "tmp_path" in request.fixturenames else unmade) / "home"
    monkeypatch.setenv("DREADTABLE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def shared_work():
    """Our own YAML is parsed once, and the garbage collector leaves the games' packs alone."""
    parse, ours = yaml_nodes.parse_yaml, str(bundled("content"))
    parse_once = cache(parse)
    gc.set_threshold(50_000, 20, 50)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gc, "collect", lambda generation=1, collect=gc.collect: collect(generation))
        patch.setattr(yaml_nodes, "parse_yaml", lambda file, text: (parse_once if ours in file else parse)(file, text))
        yield


@pytest.fixture(params=game_ids())
def game_id(request):
    return request.param
