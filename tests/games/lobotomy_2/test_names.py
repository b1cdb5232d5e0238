"""A pack's names and the players' stay text, whatever markup they look like."""

import random
import re

import msgspec
import pytest

from dreadtable import Game, matches
from dreadtable.games import content_of
from dreadtable.table.words import plain

NAME = "Zq*{x}Zq"


def renamed(value, key=""):
    if isinstance(value, dict):
        return {k: v if k in ("figures", "props") else renamed(v, k) for k, v in value.items()}
    if isinstance(value, list | tuple):
        return [renamed(each) for each in value]
    return NAME if key in ("name", "title", "label", "action") and value else value


@pytest.mark.parametrize("scenario", ["campaign", "nightmare"])
@pytest.mark.long
def test_no_name_is_read_as_markup(scenario):
    pack = content_of("lobotomy-2")
    pack = msgspec.convert(renamed(msgspec.to_builtins(pack)), type(pack))
    match, rng = matches.start("lobotomy-2", [NAME, "B"], scenario, seed=1, content=pack), random.Random(1)
    said = {plain(face.text) for design in match.kit.own for face in (design.face, design.back) if face}
    for _ in range(250):
        if match.prompt:
            view = Game(match).view(match.prompt.seat)
            prompt, told = view["prompt"], view["commentary"]
            said |= {prompt["text"], *prompt["reading"], *view["log"], *told["captions"].values()}
            said |= {o[key] for o in prompt["options"] + prompt["forbidden"] for key in ("label", "odds", "why_not")}
            kind = rng.choice(sorted({option.id.partition(":")[0] for option in match.prompt.options}))
            match.answer(rng.choice([o.id for o in match.prompt.options if o.id.partition(":")[0] == kind]))
    assert sum(NAME in text for text in said) > 100
    assert sorted(text for text in said if re.search("Zq", text.replace(NAME, ""))) == []
