"""A game of spaces, cards on offer and named dice, through the real scenes."""

import random

import pygame as pg
import pytest
from pygame import Vector2

from dreadtable import matches
from dreadtable.art.background import Worker
from dreadtable.table.edits import Move
from dreadtable.table.words import plain
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.toolkit.text import Text
from tests.games.lobotomy_2.test_modes import GAME, under_way
from tests.ui import aim

GALLERY, CELL = "tile-cells@G", "tile-cells@A"


@pytest.fixture
def ada(sit):
    return sit(under_way())


def beset(person, monster="orderly#1"):
    person.scene.commands.edit([Move(monster, "tile-cells", spot="A")])
    person.rest()


def test_dragging_or_clicking_walks_through_doors_at_their_price(ada):
    ada.drag(ada.at("figure-ada"), ada.at(GALLERY))
    ada.rest()
    assert (ada.piece("figure-ada").spot, ada.table.view.marks["ap"], ada.table.view.marks["mp"]) == ("G", 1, 1)
    ada.click(ada.at("tile-cells@J"))
    assert ada.piece("figure-ada").spot == "J"


def test_a_drag_out_of_a_monsters_grip_says_why_and_can_be_done_anyway(ada):
    beset(ada)
    ada.drag(ada.at("figure-ada"), ada.at(GALLERY))
    assert ada.piece("figure-ada").spot == "A"
    ada.push("Do it anyway")
    assert ada.piece("figure-ada").spot == "G"


def test_a_monster_that_two_weapons_reach_asks_which(ada):
    ada.scene.commands.edit([Move("weapon-case-notes", "loadout:1")])
    beset(ada)
    ada.click(ada.at("orderly#1"))
    assert [plain(b.label) for b in ada.scene.popups.current.buttons] == [
        "Attack with Bed Rail",
        "Attack with Case Notes",
    ]


def test_a_weapon_lights_its_targets_and_a_med_is_spent_among_the_dice(ada):
    beset(ada)
    med = next(name for name, piece in ada.match.state.table.pieces.items() if piece.component == "med-red")
    ada.scene.commands.edit([Move(med, "pouch:1")])
    ada.pick("aim:weapon-bed-rail")
    assert [o.gesture.piece for o in ada.table.view.prompt.options if o.gesture] == ["orderly#1"]
    ada.match.dice += [2, 1]
    ada.click(ada.at("orderly#1"))
    ada.rest()
    while ada.table.view.prompt.kind == "lobotomy.prepare":
        ada.pick("roll")
    assert ada.table.zones["dice:attack"].collidepoint(ada.at(med))
    ada.click(ada.at(med))
    ada.rest()
    assert [each.markup for each in ada.table.hud.zones["dice:attack"].walk() if isinstance(each, Text)][1:3] == [
        "Strength",
        "Med",
    ]


def test_pointing_at_a_figure_darkens_what_it_cannot_see(ada):
    def brightness(space):
        return sum(ada.app.surface.get_at(round(ada.table.spaces.centre(space) + Vector2(0, 20)))[:3])

    ada.rest()
    before = brightness(GALLERY), brightness(CELL)
    ada.move(ada.at("figure-ada"))
    ada.rest()
    assert brightness(GALLERY) < before[0] * 0.6 and brightness(CELL) == before[1]


def test_the_instant_pace_shows_no_beats_and_is_remembered(ada, sit):
    for label in ("Menu", "Pace: normal", "Pace: fast", "Resume"):
        ada.push(label)
    ada.push("End turn")
    assert ada.scene.display.story.saying is None and ada.table.view.asked.name == "Bruno"
    assert sit(under_way()).app.settings.pace == "instant"


def test_sandbox_hands_put_each_piece_where_the_referee_reads_it(sit):
    person = sit(matches.start(GAME, 3, seed=1, mode="sandbox"))
    top = {piece.place: piece.id for piece in person.table.view.pieces}
    hound = next(p.id for p in reversed(person.inside("pool")) if p.component == "hellhound")
    person.drag(person.at(hound), person.at(GALLERY))
    person.drag(person.at(top["supply:wound"]), person.at(hound))
    person.drag(person.at(top["supply:cooldown"]), person.at(top["mind:1"]))
    person.drag(person.at(top["supply:wall"]), person.table.spaces.gap("tile-cells@F", GALLERY))
    assert person.piece(hound).spot == "G" and person.piece(top["supply:wound"]).place == hound
    assert person.piece(top["supply:cooldown"]).place == top["mind:1"]
    assert GALLERY not in person.table.spaces.board_map.ways["tile-cells@F"]


def test_the_set_up_screen_shares_characters_out_and_picks_a_scenario(sit):
    person = sit(menu=True)
    for label in ("Lobotomy 2: Manhunt", "2", "The Daily Nightmare", "House rules", "By route", "Start"):
        person.push(label)
    setup = person.match.setup
    assert (setup.scenario, setup.options["nearest"]) == ("nightmare", "route")
    assert [role.player for role in setup.cast] == [1, 1, 2, 2]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.long
def test_every_option_can_be_reached_with_the_mouse(sit, seed):
    person, rng = sit(matches.start(GAME, 5, "nightmare", seed=seed)), random.Random(seed)
    person.app.settings.pace = "instant"
    for _ in range(70):
        if not isinstance(person.scene, TableScene):
            person.key(pg.K_y if isinstance(person.scene, CurtainScene) else pg.K_RETURN)
            continue
        prompt, revision = person.table.view.prompt, person.match.revision
        options = [option for option in prompt.options if not option.aside]
        kind = rng.choice(sorted({option.id.partition(":")[0] for option in options}))
        option = rng.choice([option for option in options if option.id.partition(":")[0] == kind])
        answered, answer = [], person.match.answer
        person.match.answer = lambda *given, answered=answered, answer=answer, **more: (
            answered.append(given[0]) or answer(*given, **more)
        )
        person.pick(aim.option_named(person.scene, option.id).id)
        del person.match.answer
        assert answered == [option.id] and person.match.revision > revision


def test_tiles_whose_art_is_new_are_painted_over_several_frames_and_then_whole(ada, sit):
    ada.key(pg.K_v)
    ada.rest()
    slowly = sit(under_way())
    slowly.rest()
    slowly.app.sprites.worker = Worker()
    slowly.key(pg.K_v)
    assert slowly.pixels() != ada.pixels()
    slowly.await_art()
    assert slowly.pixels() == ada.pixels()
