"""The second window, played by keyboard, and Alone's two boards on one screen."""

import random

import pygame as pg
import pytest
from pygame import Event

from dreadtable import Game, matches
from dreadtable.table.edits import Move, Take
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.table.dialogs.timeline import TimelineScene
from dreadtable.ui.table.private_scene import PrivateScene
from tests.games.alone import player as alone
from tests.games.mansions_of_madness import player as mansions
from tests.ui import aim

DECKS = {"first-deck": "sinew", "second-deck": "whispers"}


def game_of_alone(seats=2, seed=5, mode="enforce", **options):
    return matches.start("alone", seats, None, DECKS | options, seed, mode)


def open_second(person):
    if isinstance(person.scene, CurtainScene):
        person.key(pg.K_ESCAPE)
    person.from_menu("Open a second window")
    assert isinstance(person.app.second.scene, CurtainScene)
    person.key(pg.K_y)
    assert isinstance(person.app.second.scene, PrivateScene)
    return person.app.second.scene


def by_keys(person, private, option):
    for key in aim.keys_for(private, option):
        person.key(key)


def until(match, wanted, pick=lambda match: alone.choose(Game(match))):
    for _ in range(600):
        if wanted(match.prompt):
            return match
        match.answer(pick(match))
    raise AssertionError("The game never came to that.")


def play_with_two_windows(person, choose, most):
    private, match, typed = open_second(person), person.match, set()
    for _ in range(most):
        if (prompt := match.prompt) is None:
            break
        if private.display.status.may_hold:
            person.key(pg.K_SPACE)
            continue
        option, before = choose(Game(match)), person.progress
        if prompt.seat in match.layout.screened:
            by_keys(person, private, option)
            typed.add(option.partition(":")[0])
            person.skip()
        else:
            person.lift()
            person.pick(option)
        assert person.progress != before, (prompt.kind, option)
    return typed


@pytest.mark.long
def test_evil_plays_by_keyboard_while_the_hero_has_the_mouse(sit):
    rng = random.Random(1)

    def choose(game):
        prompt = game._match.prompt
        wanted = [each.id for each in prompt.options if not each.id.startswith(("until", "ask", "page:arm", "auto"))]
        return rng.choice(wanted or ["auto"]) if prompt.seat > 1 else alone.choose(game)

    typed = play_with_two_windows(sit(game_of_alone(map="evil")), choose, 130)
    assert {"play", "pass", "at", "go", "type", "draw"} <= typed


@pytest.mark.long
def test_the_keeper_plays_by_keyboard_too(sit):
    match = matches.start("mansions-of-madness", 2, seed=4)
    typed = play_with_two_windows(sit(match), lambda game: mansions.choose(game, "keen", "idle"), 80)
    assert len(typed) >= 4
    assert match.play().number("round") > 2


def test_a_private_choice_makes_no_sound_and_draws_no_frame_on_the_shared_side(sit):
    person = sit(until(game_of_alone(), lambda prompt: prompt.kind == "alone.window"))
    private, heard = open_second(person), []
    person.key(pg.K_SPACE)
    person.move((640, 20))
    person.rest()
    person.app.sounds.play = heard.append
    pixels, frames = person.pixels(), person.app.frames
    by_keys(person, private, "page:arm")
    by_keys(person, private, person.match.prompt.options[0].id)
    by_keys(person, private, "back")
    person.rest()
    assert any(piece.text == "armed" for piece in person.match.play().inside("hand:2"))
    assert (heard, person.app.frames, person.pixels() == pixels) == ([], frames, True)
    assert not private.app.sounds.sounds


def test_the_shared_window_offers_nothing_of_evils_and_the_keys_nothing_of_the_heros(sit):
    person = sit(until(game_of_alone(), lambda prompt: prompt.kind == "alone.block"))
    open_second(person)
    person.key(pg.K_RETURN)
    assert person.match.prompt.kind == "alone.block"
    person.pick("done")
    assert person.match.prompt.kind == "alone.window"
    assert (person.table.hud.buttons_in("prompt"), person.table.hud.hand.options) == ([], [])
    assert person.table.seen.board == "board"


@pytest.mark.parametrize("way", ["its own button", "the shared one's"])
def test_closing_the_second_window_loses_nothing(sit, way):
    person = sit(until(game_of_alone(), lambda prompt: prompt.kind == "alone.window"))
    open_second(person)
    state = person.match.state
    if way == "its own button":
        person.send(Event(pg.WINDOWCLOSE, window=person.app.second.window))
    else:
        person.from_menu("Close the second window")
    assert (person.app.second, person.app.running, person.match.state) == (None, True, state)
    person.rest()
    assert person.match.state != state


def test_sandbox_cannot_show_the_map_on_the_shared_side(sit):
    person = sit(game_of_alone(mode="sandbox"))
    open_second(person)
    assert not [each for each in person.scene.buttons if each.label == "{cards} Evil"]
    person.scene.commands.look_as(2)
    assert person.table.seen.board == "board"


def test_a_click_on_a_creature_next_door_offers_the_way_there(sit):
    match = until(game_of_alone(mode="advise"), lambda prompt: prompt.kind == "alone.act")
    way = next(each.id for each in match.prompt.options if each.id.startswith("explore:"))
    match.answer(way)
    until(
        match,
        lambda prompt: prompt.kind == "alone.act",
        lambda s: {"alone.window": "pass"}.get(s.prompt.kind, "done"),
    )
    tile = next(each.gesture.piece for each in match.prompt.options if each.id == way)
    match.edit([Take("creature-worm"), Move("creature-worm#1", tile)])
    person = sit(match)
    (worm,) = person.match.play().copies(tile, "creature-worm")
    person.click(person.at(worm))
    assert [each.label.split()[0] for each in person.scene.popups.current.buttons] == ["Move", "Explore"]


def test_notes_take_the_keyboard_back_even_in_enforce(sit):
    person = sit(game_of_alone())
    open_second(person)
    person.from_menu("Write notes")
    person.type("*lab* is east")
    person.key(pg.K_RETURN)
    assert person.table.view.commentary.captions["notes"] == r"\*lab\* is east"


def test_the_curtain_swaps_the_labyrinth_for_the_map_and_back(sit):
    person = sit(until(game_of_alone(3), lambda prompt: prompt.kind == "alone.window"), countdown=0)
    person.lift()
    person.key(pg.K_k)
    person.rest()
    pixels = person.pixels()
    person.key(pg.K_k)
    person.key(pg.K_y)
    assert sum(each.is_tile for each in person.table.board.placed) >= 40
    person.push("Evil 2")
    assert person.table.view.seat == 3
    person.key(pg.K_k)
    person.move((-1, -1))
    person.rest()
    assert person.pixels() == pixels


def test_hands_behind_the_curtain_work_on_the_map_and_tell_nobody(sit):
    person = sit(game_of_alone(mode="sandbox"))
    person.push("Evil")
    person.key(pg.K_y)
    said = person.said()
    taken = len(person.match.state.table.places["map"])
    person.take("creature-worm", 900, 900)
    assert len(person.match.state.table.places["map"]) == taken + 1
    assert person.said() == said


def test_a_finished_game_is_replayed_on_the_true_map(sit):
    match = until(game_of_alone(), lambda prompt: prompt is None)
    person = sit(match)
    person.rest()
    person.push("Replay on the true map")
    replay = person.scene
    assert isinstance(replay, TimelineScene)
    assert sum(each.piece.kind == "map-creature" for each in replay.display.table.board.placed) == 2
    person.wait(2000)
    assert replay.index == 1
    person.push("10 on")
    person.wait(2000)
    assert replay.index == 11
    person.key(pg.K_ESCAPE)
    assert match.outcome and person.scene is person.app.scenes[0]


@pytest.mark.parametrize(("label", "place"), [("Missions", "mission:3"), ("Decks and supplies", "reserve")])
def test_evil_opens_the_missions_and_the_reserve_by_keys_or_behind_the_curtain(sit, label, place):
    person = sit(until(game_of_alone(), lambda prompt: prompt.kind == "alone.window"), countdown=0)
    person.lift()
    person.scene.commands.look_as(2)
    person.from_menu(label)
    assert place in person.table.zones
    person.scene.commands.look_as(0)
    private = open_second(person)
    for _ in range([stop.name for stop in private.cursor.stops()].index(label) + 1):
        person.key(pg.K_TAB)
    person.key(pg.K_RETURN)
    assert (place in private.display.table.zones, place in person.table.zones) == (True, False)
