import random
import re
import secrets

import pytest

from dreadtable import Game, matches
from dreadtable.table.words import plain
from dreadtable.ui.menus.main_menu import MenuScene
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.table.dialogs.result import ResultScene
from tests.games.halls_of_horror import player
from tests.playing import GAME

RAW_ID = re.compile(r"\?\d|#\d|\w:\d|halls\.|\b(room|mc|gift|reward|figure|exit|start)-\w|[{}*\\]|None")


def play_by_mouse(person, choose, most=1500):
    kinds = set()
    for _ in range(most):
        if person.match.outcome:
            person.rest()
            assert isinstance(person.scene, ResultScene)
            break
        if isinstance(person.scene, CurtainScene):
            person.click(person.scene.buttons[0].rect.center)
        match = person.facing
        kinds.add(match.prompt.kind)
        option, before = choose(match), person.progress
        person.pick(option)
        assert person.progress != before, f"{option} could not be picked with the mouse"
    return kinds


@pytest.mark.long
def test_a_game_from_the_menu_to_the_result_by_gestures_alone(sit, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 11)
    person = sit(menu=True)
    person.push("Halls of Horror")
    person.push("Start")
    play_by_mouse(person, lambda match: player.choose(Game(match).view(match.prompt.seat)))
    assert person.scene.outcome.winners
    person.push("Main menu")
    assert isinstance(person.scene, MenuScene)
    assert "Continue" not in [button.label for button in person.scene.buttons]


@pytest.mark.long
def test_random_gestures_play_on_with_the_dead_as_mc(sit):
    rng = random.Random(2)
    person = sit(seats=3, seed=2, options={"powers": "on"})
    kinds = play_by_mouse(person, lambda match: rng.choice(match.prompt.options).id)
    assert isinstance(person.scene, ResultScene)
    assert {"halls.pick-card", "halls.reroll", "halls.flee", "halls.weigh", "halls.lock"} <= kinds


@pytest.mark.parametrize("seed", range(3))
def test_nobody_is_shown_a_raw_id(seed):
    match, rng = matches.start(GAME, seed=seed, options={"powers": "on", "blunder": "on"}), random.Random(seed)
    words = {text for c in match.kit.components.values() for text in (c.face.title, c.face.text, c.face.corner)}
    while match.prompt:
        view = match.view(match.prompt.seat)
        options = (*view.prompt.options, *view.prompt.forbidden)
        words |= {view.prompt.text, *view.commentary.captions.values()}
        words |= {text for option in options for text in (option.label, option.odds, option.why_not)}
        match.answer(rng.choice(view.prompt.options).id)
    words |= {event.text for event in match.journal.log(0, 10_000)}
    assert [text for text in map(plain, words) if RAW_ID.search(text)] == []
