import pygame as pg
import pytest
from pygame import Vector2

from dreadtable import matches
from dreadtable.art import lettering
from dreadtable.art.background import Worker
from dreadtable.ui.menus.main_menu import MenuScene
from dreadtable.ui.menus.reference import ReferenceScene
from dreadtable.ui.table.dialogs.game_menu import PauseScene
from tests.playing import GAME
from tests.ui import aim

SIZES = [(1280, 720), (1280, 1024), (2560, 1080), (3840, 2160)]


def assert_buttons_fit(person):
    rects = [button.rect for button in person.scene.buttons]
    assert all(person.app.surface.get_rect().contains(rect) for rect in rects)
    assert [rect for n, rect in enumerate(rects) if rect.collidelist(rects[:n]) >= 0] == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.long
def test_nothing_is_clipped_after_a_resize(sit, size):
    person = sit(menu=True, size=(1600, 900))
    person.app.window.size = size
    person.wait(0)
    for label in ("Halls of Horror", "Start"):
        assert_buttons_fit(person)
        person.push(label)
    assert_buttons_fit(person)
    board, window = person.table.clear_area, person.app.surface.get_rect()
    areas = [board, *person.table.hud.panels.values()]
    assert window.size == size
    assert [area for n, area in enumerate(areas) if area.collidelist(areas[:n]) >= 0 or not window.contains(area)] == []
    assert all((board if p.on_board else window).contains(p.rect) for p in person.table.placed if p.shown)


def test_the_set_up_screen_makes_the_game(sit):
    person = sit(menu=True)
    person.push("Halls of Horror")
    person.click(person.scene.players.names[0].rect.center)
    person.type("Wrén *{x}!")
    person.key(pg.K_BACKSPACE)
    for label in ("3", "Zoe", "On", "B", "Advise", "Optional", "Start"):
        person.push(label)
    setup = person.match.setup
    assert [(seat.name, seat.role) for seat in setup.seats] == [("Wrén *{x}", "zoe"), ("Ben", "ben"), ("Mia", "mia")]
    chosen = [setup.options[key] for key in ("powers.1", "powers.2", "rooms", "symbols")]
    assert (chosen, person.match.mode) == (["on", "off", "b", "optional"], "advise")


def test_continue_brings_the_game_back_with_its_undo(sit):
    person = sit(menu=True)
    person.push("Halls of Horror")
    person.push("Start")
    while person.match.prompt.kind == "halls.choose-start":
        person.pick(person.match.prompt.options[0].id)
    person.pick("2,1")
    state = person.match.state
    person.key(pg.K_ESCAPE)
    assert isinstance(person.scene, PauseScene)
    person.push("How to play")
    assert isinstance(person.scene, ReferenceScene)
    person.to_menu()
    later = sit(menu=True)
    later.push("Continue")
    assert later.match.state == state
    later.push("Undo")
    assert later.piece("killer").place == "wings"


def test_the_menu_names_a_damaged_save_and_offers_the_one_before(sit, home):
    matches.autosave(matches.start(GAME, ["Wren", "Otto"]))
    damaged = home / "saves" / "evening.dread"
    damaged.write_bytes(b"torn")
    person = sit(menu=True)
    assert isinstance(person.scene, MenuScene)
    assert "evening.dread" in person.scene.trouble
    person.push("Continue")
    assert (person.match.setup.seats[0].name, damaged.read_bytes()) == ("Wren", b"torn")


def test_the_view_zooms_about_the_pointer_pans_and_fits(sit):
    person = sit()
    fitted, point = person.table.by_id["figure-mia"].rect, Vector2(person.table.clear_area.center) + Vector2(40, 20)
    under = person.table.camera.to_board(point)
    person.wheel(point, 3)
    assert person.table.by_id["figure-mia"].rect.height > fitted.height * 1.5
    assert person.table.camera.to_board(point).distance_to(under) < 1
    person.drag(point, point + Vector2(90, 0))
    assert person.table.camera.to_board(point + Vector2(90, 0)).distance_to(under) < 1
    person.key(pg.K_SPACE)
    assert person.table.by_id["figure-mia"].rect == fitted


def test_the_sheets_are_laid_out_and_put_away(sit):
    person = sit()
    compact = person.table.clear_area
    person.from_menu("Lay out every sheet")
    assert person.table.clear_area.width < compact.width and "ceremony" in person.table.zones
    person.from_menu("Put the sheets away")
    assert person.table.clear_area == compact
    person.pick("2,1")
    assert aim.points_for(person.scene, "search")


def test_a_still_table_draws_nothing(sit):
    person = sit()
    person.rest()
    frames = person.app.frames
    assert [person.wait(500) for _ in range(5)] == [False] * 5
    assert person.app.frames == frames


def test_f11_toggles_full_screen(sit):
    person = sit()
    person.key(pg.K_F11)
    person.wait(0)
    assert person.app.size == pg.display.get_desktop_sizes()[0]
    person.key(pg.K_F11)
    person.wait(0)
    assert person.app.size == (1280, 720)


def test_with_no_sound_device_it_plays_silently(sit, monkeypatch):
    assert sit().app.sounds.sounds
    pg.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    person = sit()
    person.pick("2,1")
    assert (person.app.sounds.sounds, person.match.prompt.kind) == ({}, "halls.choose-card")


@pytest.mark.parametrize("text", ["W" * 24, "Ωμέγα {skull} *Жук*", "x" * 300, "", "\0\t"])
def test_any_text_fits_its_box(sit, text):
    sit(menu=True)
    assert lettering.line(text, 23, "#ffffff", "bold", 100).width <= 101
    assert lettering.line(text, 23, "#ffffff", "title", 100).width <= 101
    assert lettering.paragraph(text, 20, "#ffffff", 300, 120).width <= 312


def test_after_a_zoom_the_art_sharpens_however_slow_the_machine(sit):
    at_once, slowly = sit(), sit()
    slowly.app.sprites.worker = Worker()
    for person in (at_once, slowly):
        person.wheel(person.table.clear_area.center, 1)
        person.move((0, 0))
        person.await_art()
        assert person.scene.renderer.layer.k == person.table.camera.k
    assert slowly.pixels() == at_once.pixels()


def test_a_new_game_does_not_push_the_last_one_off_the_menu(sit):
    for names in (["Wren", "Otto"], ["Imani", "Felix"]):
        matches.autosave(matches.start(GAME, names))
    person, opened = sit(menu=True), set()
    for index in range(2):
        person = sit(menu=True) if index else person
        person.click(person.scene.buttons[index].rect.center)
        opened.add(person.match.setup.seats[0].name)
    assert opened == {"Wren", "Imani"}
