"""However large the text, Sandbox reaches every place, and the mouse and the keys every choice."""

import random
from unittest.mock import Mock

import pygame as pg
import pytest

from dreadtable import matches
from dreadtable.games import game_ids, rules_of
from dreadtable.table.layout import STAGE
from dreadtable.ui import settings
from dreadtable.ui.table.dialogs.result import ResultScene
from dreadtable.ui.toolkit.scrolling import NOTCH
from tests.ui import aim


def with_most_seats(sit, game, scale, **arguments):
    settings.write_settings(settings.Settings(text_size=scale, pace="instant"))
    person = sit(matches.start(game, rules_of(game).seat_range[1], seed=2, **arguments), countdown=0)
    person.app.scenes[0].draw = lambda target: None
    return person


@pytest.mark.parametrize("scale", [100, 200])
@pytest.mark.parametrize("game", game_ids())
def test_sandbox_reaches_every_deck_and_supply_and_what_is_on_top(sit, game, scale):
    person = with_most_seats(sit, game, scale, mode="sandbox")
    places = [
        each
        for each in person.table.kit.places.values()
        if each.panel not in ("", STAGE) and each.arrangement != "board"
    ]
    places = [each for each in places if each.arrangement != "dice" or person.inside(each.id)]
    assert [each.id for each in places if each.id not in person.table.zones] == []
    for place in places:
        assert not person.table.is_board_at(person.at(place.id))
        for piece in person.inside(place.id)[-1:]:
            assert person.table.under(person.at(piece.id))[0].piece.id == piece.id


@pytest.mark.parametrize("how", ["mouse", "keys"])
@pytest.mark.parametrize("game", game_ids())
@pytest.mark.long
def test_at_double_size_random_choices_can_all_be_made(sit, game, how):
    person, rng = with_most_seats(sit, game, 200), random.Random(2)
    host = person.app.scenes[0].host
    host.change = Mock(wraps=host.change)
    for _ in range(60):
        person.lift()
        if isinstance(person.scene, ResultScene):
            break
        match = person.facing
        option = rng.choice([each.id for each in match.prompt.options if not each.aside])
        if option not in [each.id for each in person.table.view.prompt.options]:
            person.key(pg.K_k)
            continue
        host.change.reset_mock()
        if how == "mouse":
            person.pick(option)
        else:
            for key in aim.keys_for(person.scene, option):
                person.key(key)
        assert [each.args[0].option for each in host.change.call_args_list] == [option], match.prompt.kind


def test_the_wheel_scrolls_past_a_marker_without_counting_and_counts_once_it_is_pointed_at(sit):
    person = with_most_seats(sit, "halls-of-horror", 200, mode="sandbox")
    state, marker = person.match.state, person.table.by_id["hp#2"]
    point = marker.at - (0, person.app.brush.px(NOTCH) * 3)
    for _ in range(4):
        person.wheel(point, -1)
    assert marker.at.y < point.y and person.match.state == state
    person.wheel(person.at("hp#2"), -1)
    assert person.piece("hp#2").value == 9
