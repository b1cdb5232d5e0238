"""Mansions of Madness by mouse and keys: the keeper's curtain, puzzles, and a house in Sandbox."""

import random
import re

import pygame as pg
import pytest

from dreadtable import Refused, matches
from dreadtable.games.mansions_of_madness.rules.puzzles import StartPuzzleAttempt
from dreadtable.referee.attempts import Attempt
from dreadtable.table.edits import Count, Move
from dreadtable.table.words import plain
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.table.dialogs.result import ResultScene

GAME = "mansions-of-madness"
RAW_ID = re.compile(r"\?\d|#\d|\w:\d|@|mansions\.|\b(tile|item|clue|figure|trait|mythos|lock)-\w|[{}*\\]|None")


def until(match, kind):
    while match.prompt.kind != f"mansions.{kind}":
        ids = [option.id for option in match.prompt.options]
        match.answer(next((each for each in ("pass", "end", "done") if each in ids), ids[0]))
    return match


def at(kind, seed=1, **arguments):
    return until(matches.start(GAME, 3, seed=seed, **arguments), kind)


def at_puzzle(puzzle, **arguments):
    match = at("turn", **arguments)
    match.commit(Attempt(lambda *_: [StartPuzzleAttempt(2, puzzle, "")]))
    assert match.prompt.kind == "mansions.puzzle"
    return match


def in_slot(person, spot):
    return next(p for p in person.match.state.table.pieces.values() if p.place.startswith("puzzle-") and p.spot == spot)


def test_asking_every_time_a_window_is_passed_with_one_key_and_no_curtain(sit):
    person = sit(at("mythos-window"), countdown=0)
    person.lift()
    assert not isinstance(person.scene, CurtainScene)
    person.key(pg.K_SPACE)
    assert person.match.prompt.kind == "mansions.turn"
    assert person.scene.display.viewer == 0


def test_the_keeper_stays_behind_the_curtain_and_the_others_then_see_what_he_did(sit):
    person = sit(at("keeper-actions"))
    person.key(pg.K_k)
    assert isinstance(person.scene, CurtainScene)
    person.key(pg.K_y)
    shown = person.scene.display
    person.pick("act:portents")
    assert (shown.viewer, shown.story.saying) == (1, None)
    person.key(pg.K_SPACE)
    person.wait(60_000)
    told = [plain(shown.story.saying.text)]
    person.key(pg.K_RETURN)
    while shown.story.saying:
        assert shown.view.seat == 0
        assert not any(
            tween.start.piece.place.startswith("hand:") and tween.start.piece.component
            for tween in shown.motion.tweens.values()
        )
        told.append(plain(shown.story.saying.text))
        person.wait(300)
    assert told[0] == "Everyone may look again."
    assert "The keeper uses Portents." in told


def test_only_the_keeper_reads_a_rooms_cards_and_a_monsters_back(sit):
    match = at("turn", mode="advise")
    tile, spot = match.state.table.pieces["figure-odile"].place, match.state.table.pieces["figure-odile"].spot
    match.edit([Move("zombie#1", tile, spot=spot)])
    person = sit(match)

    def readings():
        table = person.table
        cards = [p for p in table.board.placed if p.piece.kind == "exploration"]
        return {table.is_readable(card) for card in cards}, "Health" in table.to_read(table.by_id["zombie#1"]).face.text

    assert readings() == ({False}, False)
    person.scene.commands.look_as(1)
    assert readings() == ({True}, True)


@pytest.mark.parametrize("puzzle", ["wiring-2", "lock-4", "lock-5"])
def test_pieces_are_swapped_turned_both_ways_and_replaced_by_mouse(sit, puzzle):
    person = sit(at_puzzle(puzzle, options={"puzzle-skill": "any"}))
    person.pick("skill")
    _, one, other = next(each.id for each in person.match.prompt.options if each.id.startswith("swap")).split(":")
    first, second = in_slot(person, f"p{one}").id, in_slot(person, f"p{other}").id
    person.drag(person.at(second), person.at(first))
    assert (person.piece(first).spot, person.piece(second).spot) == (f"p{other}", f"p{one}")
    person.click(person.at(first))
    person.click(person.at(second), button=3)
    assert (person.piece(first).angle, person.piece(second).angle) == (90, 270)
    person.pick("draw")
    drawn = in_slot(person, "drawn").id
    person.drag(person.at(drawn), person.at(first))
    assert person.piece(drawn).spot == f"p{other}"
    assert person.piece(first).place.startswith("deck:")


@pytest.mark.rule("puzzle.no-help")
def test_enforce_does_not_undo_a_puzzle_action(sit):
    person = sit(at_puzzle("lock-6"))
    person.pick("turn:tile:cw")
    person.key(pg.K_z, pg.KMOD_CTRL)
    assert in_slot(person, "tile").angle == 90
    with pytest.raises(Refused):
        person.match.undo()


@pytest.mark.rule("option.puzzle-timer")
@pytest.mark.parametrize(("timer", "kind"), [("on", "mansions.turn"), ("off", "mansions.puzzle")])
def test_the_clock_ends_an_attempt_after_sixty_seconds_whatever_is_done_meanwhile(sit, timer, kind):
    person = sit(at_puzzle("rune-9", options={"puzzle-timer": timer}))
    began = person.time
    person.pick("swap:0:1")
    while person.time < began + 59_000:
        person.wait(500)
    assert person.match.prompt.kind == "mansions.puzzle"
    for _ in range(4):
        person.wait(500)
    assert person.match.prompt.kind == kind


def test_in_sandbox_a_puzzle_is_laid_beside_the_house_and_its_pieces_snap_and_turn(sit):
    match = at("turn")
    match.set_mode("sandbox")
    person = sit(match, (1920, 1080))
    person.push("Lay out a puzzle")
    person.skip()
    person.pick("puzzle-wiring-1")
    person.key(pg.K_SPACE)
    first, second = in_slot(person, "p0").id, in_slot(person, "p1").id
    empty, mat = person.at(first), person.table.by_id["puzzle-wiring-1"]
    person.drag(empty, mat.rect.midright - pg.Vector2(100 * mat.k, 0))
    person.drag(person.at(second), empty)
    person.over(second, pg.K_e)
    assert (person.piece(first).spot, person.piece(second).spot, person.piece(second).angle) == ("drawn", "p0", 90)


def test_in_sandbox_a_monster_keeps_its_token_and_a_figure_can_hide(sit):
    match = at("turn")
    match.set_mode("sandbox")
    person, token = sit(match, (1920, 1080)), match.state.table.places["zombie#4"][0]
    space = next(iter(person.table.spaces.board_map.spaces))
    person.drag(person.at("zombie#4"), person.at(space))
    assert person.piece("zombie#4").place == space.split("@")[0]
    person.drag(person.at("zombie#4"), person.table.zones["pool"].center)
    assert (person.piece("zombie#4").place, person.piece(token).place) == ("pool", "zombie#4")
    marker = next(p.piece.id for p in person.table.board.placed if p.piece.component == "hiding-space")
    person.drag(person.at("figure-odile"), person.at(marker))
    assert person.piece("figure-odile").place == marker


def pick_anything(person, option):
    prompt = person.match.prompt
    if prompt.secrecy == "private" and person.scene.display.viewer != prompt.seat:
        if option in [each.id for each in prompt.passes]:
            return person.pick(option)
        person.push("Behind the curtain" if prompt.passes else "Show me")
        person.key(pg.K_y)
    return person.pick(option)


@pytest.mark.parametrize("story", range(0, 5, 2))
@pytest.mark.long
def test_random_choices_can_all_be_made_by_mouse(sit, story):
    scenario = matches.start(GAME).content.stories[story].id
    match, rng = matches.start(GAME, 2 + story % 4, scenario, {"keeper-skill": "on"}, story), random.Random(story)
    while match.state.table.marks.get("round", 0) < 4:
        match.answer(rng.choice(match.prompt.options).id)
    match.set_mode("advise")
    match.edit([Count(match.state.table.places["threat"][0], 12)])
    match.set_mode("enforce")
    person = sit(match, countdown=0)
    person.app.settings.pace = "instant"
    for _ in range(40):
        if isinstance(person.scene, ResultScene):
            break
        person.lift()
        option, number = rng.choice(match.prompt.options).id, match.journal.cursor
        wanted = match.preview(option).state
        pick_anything(person, option)
        assert match.journal.state(number + 1) == wanted, f"{option} could not be picked with the mouse"


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.long
def test_nobody_is_shown_a_raw_id(seed):
    match, rng = matches.start(GAME, 3, None, {"story": "random"}, seed), random.Random(seed)
    words = {text for c in match.kit.components.values() for text in (c.face.title, c.face.text)}
    while match.prompt:
        view = match.view(match.prompt.seat)
        words |= {view.prompt.text, *view.commentary.captions.values(), *view.commentary.details.values()}
        words |= {t for o in (*view.prompt.options, *view.prompt.forbidden) for t in (o.label, o.odds, o.why_not)}
        match.answer(rng.choice(view.prompt.options).id)
    words |= {event.text for event in match.journal.log(0, 10_000)}
    assert [text for text in map(plain, words) if RAW_ID.search(text)] == []
