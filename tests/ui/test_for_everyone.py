"""Settings, names, contrast, and play without a mouse."""

from typing import get_args

import pygame as pg
import pytest
from pygame import Event

from dreadtable import matches
from dreadtable.art import lettering, scripts, theme
from dreadtable.art.boxes import box
from dreadtable.art.brush import Brush
from dreadtable.games import game_ids
from dreadtable.guides.title_art import title_of
from dreadtable.referee import computer
from dreadtable.ui import settings
from dreadtable.ui.input import keys
from dreadtable.ui.menus.setup import SetupScene
from dreadtable.ui.table.dialogs.game_menu import PauseScene
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.toolkit.buttons import Kind
from tests.ui import aim

AA = 4.5


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pg.Color(colour).normalized[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def worst(ink, style):
    """Against a box as it is drawn, with its shading, on a dialogue."""
    ground = pg.Surface((120, 60))
    ground.fill(theme.PANEL)
    ground.blit(box(Brush(1), theme.THEME.boxes[style], ground.size))
    return min(contrast(theme.colour(ink), ground.get_at((60, y))) for y in range(10, 50))


def test_the_measure_of_contrast_is_wcags():
    assert (contrast("#000000", "#ffffff"), contrast("#777777", "#ffffff")) == pytest.approx((21, 4.48), abs=0.01)


def test_the_themes_text_meets_aa(sit):
    sit(menu=True)
    light = ["bone", "ash", "brass", "ember", "legal"]
    pairs = [(ink, style) for ink in light for style in ("panel", "dialog", "enemy", "well", "tip", "chip")]
    pairs += [(ink, "paper") for ink in ("ink", "blood", "ruling")] + [("bone", "vision")]
    for kind in get_args(Kind):
        pairs += [(theme.THEME.boxes[kind].ink, kind), (theme.THEME.boxes[kind].note, kind)]
    found = {pair: worst(*pair) for pair in pairs}
    found |= {name: contrast(colour, theme.PANEL) for name, colour in theme.THEME.icon_colours.items()}
    found["faint"] = contrast(theme.FAINT, theme.PANEL)
    assert {name: ratio for name, ratio in found.items() if ratio < AA} == {}


@pytest.mark.parametrize("game", game_ids())
def test_each_games_text_meets_aa_and_its_seats_differ_in_shape(sit, game):
    sit(menu=True)
    match = matches.start(game, seed=0)
    roles, layout = match.view().roles, match.layout
    found = {each.name: worst(each.colour, "panel") for each in roles}
    found["accent"] = contrast(title_of(game).accent, theme.PANEL)
    for caption in layout.captions:
        found[caption.id] = min(worst(caption.colour, style) for style in ("panel", "enemy"))
    for track in (each for each in layout.places if each.arrangement == "track"):
        found[track.id] = contrast("#ffffff", theme.colour(track.colour))
    for meter in (each for sheet in match.view().commentary.sheets.values() for each in sheet.meters):
        found[f"the bar {meter.id}"] = contrast("#ffffff", theme.colour(meter.colour))
    assert {name: ratio for name, ratio in found.items() if ratio < AA} == {}
    assert len({each.shape for each in roles}) == len({each.colour for each in roles})


def test_settings_persist_and_take_effect(sit):
    person = sit(menu=True)
    person.push("Settings")
    for label in ("200%", "Fast", "Reduced", "Off", "Full screen"):
        person.push(label)
        person.wait(0)
    kept = settings.read_settings()
    assert (kept.text_size, kept.pace, kept.reduced_motion, kept.effects, kept.full_screen) == (
        200,
        "fast",
        True,
        0,
        True,
    )
    table = sit(mode="sandbox")
    table.over("figure-mia", pg.K_f)
    table.drag(table.at("figure-mia"), table.spot(440, 192))
    assert not table.scene.display.motion.tweens
    assert table.app.sounds.sounds["step"].get_volume() == 0
    assert table.app.brush.k == pytest.approx(table.app.window_scale * 2)


def test_the_first_releases_settings_still_open(home):
    home.mkdir(parents=True)
    (home / "settings.json").write_text('{"text_size":115,"pace":"slow"}')
    assert settings.read_settings() == settings.Settings(text_size=115, pace="slow")


def test_at_a_large_scale_any_seats_sheet_is_one_click_away(sit):
    settings.write_settings(settings.Settings(text_size=200))
    person = sit()
    for seat in range(1, 5):
        person.push(f"sheet:seat:{seat}")
        assert person.table.hud.panels["opened"].collidepoint(person.at(f"hp#{seat}"))
        person.push("Close")


def test_a_key_can_be_rebound_and_swaps_with_its_owner(sit):
    person = sit(mode="sandbox")
    person.key(pg.K_ESCAPE)
    person.push("Settings")
    person.push("Keys")
    for label, key in (("Turn the view:  V", pg.K_n), ("Open the box:  I", pg.K_SPACE), ("Flip:  F", pg.K_RETURN)):
        person.push(label)
        person.key(key)
    assert settings.read_settings().keys == {"v": "n", "i": "space", "space": "i"}
    person = sit(mode="sandbox")
    person.key(pg.K_v)
    person.key(pg.K_n)
    assert person.scene.display.camera.angle == 90
    assert keys.named(person.app.settings.keys, "<v> turns, <f> flips") == "N turns, F flips"


def test_keys_that_clash_are_not_used(home):
    settings.write_settings(settings.Settings(keys={"v": "f"}, pace="fast"))
    assert (settings.read_settings().keys, settings.read_settings().pace) == ({}, "fast")


def test_a_name_takes_accents_a_paste_and_an_input_method(sit, monkeypatch):
    person = sit(menu=True)
    person.push("Halls of Horror")
    person.key(pg.K_TAB)
    person.type("Zoe")
    person.type("\u0308")
    before = person.pixels()
    person.send(Event(pg.TEXTEDITING, text="ゆき", start=0, length=2))
    assert person.pixels() != before
    person.key(pg.K_RETURN)  # the input method's own
    person.type("雪")
    monkeypatch.setattr(pg.scrap, "get_text", lambda: " Ωмир\n")
    person.key(pg.K_v, pg.KMOD_CTRL)
    person.push("Start")
    assert person.match.setup.seats[0].name == "Zoë雪 Ωмир"


def test_a_letter_that_no_font_has_shows_its_code(sit, monkeypatch):
    sit(menu=True)
    monkeypatch.setattr(scripts, "SYSTEM_FONTS", ())
    drawn = {pg.image.tobytes(lettering.render(letter, 40, "#ffffff"), "RGBA") for letter in "ꙮ𓀀𓀁"}
    assert len(drawn) == 3


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.long
def test_a_refereed_game_is_played_by_keyboard_alone(sit, game):
    person = sit(matches.start(game, 2, seed=4))
    person.app.settings.pace, person.app.settings.reduced_motion = "instant", True
    person.app.scenes[0].draw = lambda target: None
    for _ in range(40):
        person.lift()
        match, before = person.facing, person.progress
        if person.scene.display.status.may_hold or not person.table.view.prompt.options:
            person.key(pg.K_k)
            continue
        for key in aim.keys_for(person.scene, computer.think(match, match.prompt.seat, "smart").choice.option):
            person.key(key)
        assert person.progress != before


def test_a_controller_goes_from_the_menu_into_a_game_and_picks_in_secret(sit):
    person = sit(menu=True)
    person.pad("DPAD_DOWN", "DPAD_DOWN", "DPAD_DOWN", "A")
    assert isinstance(person.scene, SetupScene)
    person.pad("DPAD_DOWN", "A")
    assert person.match.rules.id == "halls-of-horror"
    for _ in range(20):
        if person.table.view.prompt and person.table.view.prompt.secrecy == "masked":
            break
        person.pad("A")
        person.rest()
    seat, arrow = person.match.prompt.seat, person.match.prompt.options[0].keys[1]
    person.pad(f"DPAD_{arrow.upper()}")
    assert (person.table.view.prompt.seat != seat, person.scene.cursor.at) == (True, None)
    person.rest()
    person.pad("START")
    assert isinstance(person.scene, PauseScene)
    person.pad("B")
    assert isinstance(person.scene, TableScene)


def test_a_stick_steps_once_and_repeats_while_held(sit):
    person = sit(menu=True)

    def tilt(value):
        person.send(Event(pg.CONTROLLERAXISMOTION, axis=pg.CONTROLLER_AXIS_LEFTY, value=value, instance_id=0))
        return person.scene.focused().name

    assert (tilt(30_000), tilt(31_000), tilt(32_000), tilt(0), tilt(9_000)) == ("Alone", "Alone", *["Coma Ward"] * 3)


@pytest.mark.parametrize("game", game_ids())
def test_each_game_has_an_ambience_that_stops_with_it(sit, game):
    person = sit(matches.start(game, seed=0))
    ambience = person.app.sounds.ambience
    assert ambience.get_num_channels() == 1
    person.to_menu()
    assert ambience.get_num_channels() == 0


def test_every_cue_has_its_sound(sit):
    named = {cue.sound for cue in (*theme.THEME.cues.values(), *theme.THEME.moments.values())}
    assert named - {""} == set(sit(menu=True).app.sounds.sounds) - {"pulse-1", "pulse-2", "pulse-3"}


@pytest.mark.parametrize(("text", "face"), [("", "title"), ("\u200c", "title"), ("\u200d", "text"), ("\u00ad", "text")])
def test_text_with_no_width_is_drawn_as_nothing(sit, text, face):
    sit(menu=True)
    assert lettering.render(text, 20, "#ffffff", face).get_bounding_rect().width == 0
