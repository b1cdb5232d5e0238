"""Rolls, fights and big moments are staged, within their time, and at every size."""

import statistics
from typing import NamedTuple, get_args

import pygame as pg
import pytest

from dreadtable.art import theme
from dreadtable.protocol.events import Event
from dreadtable.protocol.moments import Die, Figure, Kind, Major, Moment, Throw
from dreadtable.protocol.updates import Frame
from dreadtable.ui.table.hud.situation import Story
from dreadtable.ui.table.showing import staging
from dreadtable.ui.toolkit.text import Text
from tests.ui.layout_faults import LONGEST_NAMES, at_every_size, faults
from tests.ui.table.touring import Tour, full_table

ANSWERS = 130
HERO, RAT = Figure("hero", "Ada", "hero#1"), Figure("rat", "Rat", "rat#2", is_enemy=True)
ROLL = Moment("throw", "Ada attacks", (HERO, RAT), throws=(Throw("tray", (Die("die#1", "1 hit", True),)),))


class Shown(NamedTuple):
    frame: Frame
    moment: Moment | None
    ms: int


def watch(tour, answers=ANSWERS):
    """Yields each event as it is on screen."""
    playback, story = tour.scene.playback, tour.display.story
    frames = iter(())
    take = playback.take

    def noting(news, *held):
        nonlocal frames
        frames = iter([played.frame for played in news.frames]) if news.frames else frames
        take(news, *held)

    playback.take = noting
    for _ in range(answers):
        if tour.match.prompt is None:
            return
        tour.answer_on_screen()
        while story.saying:
            staged = story.staged if story.staged and story.staged.has_panel else None
            yield Shown(next(frames), staged and staged.moment, playback.beat_ends - tour.time)
            tour.next_event()


def scenes(shown):
    """The events of each roll or fight, from the first that has its title."""
    found, title = [], None
    for each in shown:
        if each.moment is None or each.moment.is_major:
            title = None
        elif each.moment.title != title or (
            each.frame.moment and each.frame.moment.title and found[-1][-1].moment.verdict
        ):
            found.append([each])
            title = each.moment.title
        else:
            found[-1].append(each)
    return found


def test_every_roll_is_staged_with_who_rolls_and_every_die(game_id):
    with Tour(full_table(game_id, seed=2)) as tour:
        rolls = 0
        for frame, moment, _ in watch(tour):
            if frame.rolled and not frame.by_hand:
                rolls += 1
                assert moment and moment.title, frame.event.text
                assert {*frame.rolled} <= {die.piece for throw in moment.throws for die in throw.dice}
                assert all(tour.table.by_id[die].rect.h >= 60 for die in frame.rolled)
    assert rolls >= 3


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_a_test_takes_at_most_two_and_a_half_seconds_and_an_attack_four(game_id, seed):
    with Tour(full_table(game_id, seed=seed)) as tour:
        found = scenes(list(watch(tour, 320)))
    tests, attacks = [], []
    for scene in found:
        is_attack = any(word in scene[0].moment.title.lower() for word in ("attack", "fight"))
        rerolls = sum(each.frame.event.text != "" and bool(each.frame.rolled) for each in scene[1:])
        if rerolls <= 1:  # More are the players' own doing.
            (attacks if is_attack else tests).append(sum(each.ms for each in scene))
    assert tests or attacks
    assert statistics.median(tests or [0]) <= 2500
    assert statistics.median(attacks or [0]) <= 4000


@pytest.mark.long
def test_every_kind_of_moment_fits_at_every_size(game_id):
    kinds, found = set(), []
    with Tour(full_table(game_id, LONGEST_NAMES, seed=2)) as tour:
        for _, moment, _ in watch(tour, 260):
            if moment and (kind := (moment.kind, len(moment.figures), len(moment.throws))) not in kinds:
                kinds.add(kind)
                for where in at_every_size(tour.app):
                    found += (f"{kind}, {where}: {fault}" for fault in faults(tour.scene.root, tour.app.brush))
    assert len(kinds) >= 3
    assert found == []


def test_the_verdict_waits_for_the_dice_but_not_with_reduced_motion():
    with Tour(full_table("mansions-of-madness", seed=2)) as tour:
        next(each for each in watch(tour) if each.moment and each.moment.kind == "roll")
        words = (each for each in tour.scene.root.walk() if isinstance(each, Text))
        verdict = next(each for each in words if each.markup in ("Passed", "Failed"))

        def is_shown():
            tour.scene.draw(tour.app.surface)
            area = tour.app.surface.subsurface(verdict.rect)
            return pg.mask.from_threshold(area, verdict.colour, (9, 9, 9)).count() > 100

        assert not is_shown()
        tour.app.settings.reduced_motion = True
        assert is_shown()


def told(story, moment, text="Something happens.", cue=""):
    staging.follow(story, Frame(Event(text, cue), moment=moment), 0, 1)
    return story.staged


def test_a_blow_joins_the_roll_that_caused_it():
    story = Story()
    told(story, ROLL)
    struck = Figure("rat", "Rat", "rat#2", True, harm="-1", fate="struck")
    shown = told(story, Moment("blow", figures=(struck,), verdict="A hit")).moment
    assert (shown.title, shown.throws, shown.figures, shown.verdict) == (
        ROLL.title,
        ROLL.throws,
        (HERO, struck),
        "A hit",
    )


def test_a_blow_on_anyone_else_or_after_the_fight_is_shown_on_the_board():
    story, other = Story(), Figure("rat", "Rat", "rat#1", True, harm="-1", fate="struck")
    told(story, ROLL)
    assert not told(story, Moment("blow", figures=(other,))).has_panel
    assert told(story, None, "Ada walks on.", "step") is None
    assert not told(story, Moment("blow", figures=(RAT,))).has_panel


def test_a_die_added_by_a_card_joins_the_roll_again():
    story = Story()
    told(story, ROLL)
    told(story, None, "Ada uses a card.", "card")
    shown = told(story, Moment("roll", throws=ROLL.throws)).moment
    assert (shown.title, shown.figures) == (ROLL.title, ROLL.figures)


def test_each_big_moment_has_a_sound_of_its_own():
    assert {*theme.THEME.moments} == {kind for weight in get_args(Kind) for kind in get_args(weight)}
    sounds = [theme.THEME.moments[kind].sound for kind in get_args(Major)]
    assert all(sounds) and len({*sounds}) == len(sounds)


def test_the_pulse_quickens_as_the_clock_runs_down():
    with Tour(full_table("alone")) as tour:
        sounds, lengths = tour.app.sounds, []
        assert sounds.pulse == 0
        for tension in (35, 60, 100):
            sounds.tighten(tension)
            lengths.append(pg.mixer.Channel(1).get_sound().get_length())
        assert lengths[0] > lengths[1] > lengths[2]
