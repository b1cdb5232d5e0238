"""Keyboard layouts, the wheel and text input, with events that have passed through pygame's queue."""

import pygame as pg
import pytest
from pygame import Event

from dreadtable.table.words import plain
from dreadtable.ui import settings
from dreadtable.ui.editor.pack_editor import PackEditor
from dreadtable.ui.input import keyboard_layout, keys
from dreadtable.ui.input.event_filter import TRACKPAD_PAN
from dreadtable.ui.input.keyboard_layout import DIGIT_KEYS, LETTER_KEYS, KeyboardLayout
from dreadtable.ui.menus.controls import ControlsScene
from dreadtable.ui.menus.questions import TextQuestion
from dreadtable.ui.system.file_dialogs import FileRequest, PathQuestion
from dreadtable.workshop import installed_packs
from dreadtable.workshop.pack_draft import PackDraft
from tests.playing import GAME
from tests.ui import sdl_queue

SHIFT, CTRL = pg.KMOD_LSHIFT, pg.KMOD_LCTRL


def keymap(letters, symbols):
    """As SDL reports it under X11: A to Z, then from minus to slash. A space is a dead key, or none."""
    typed = dict(zip(LETTER_KEYS, letters, strict=True)) | dict(enumerate(symbols, pg.KSCAN_MINUS)) | DIGIT_KEYS
    return {scancode: character for scancode, character in typed.items() if character != " "}


KEYMAPS = {
    "us": keymap("abcdefghijklmnopqrstuvwxyz", "-=[]\\ ;'`,./"),
    "de": keymap("abcdefghijklmnopqrstuvwxzy", "ß ü+# öä ,.-"),
    "fr": keymap("qbcdefghijkl,noparstuvzxyw", ")= $* mù²;:!"),
    "ru": keymap("фисвуапршолдьтщзйкыегмцчня", "-=хъ\\ жэёбю."),
    "gr": keymap("αβψδεφγηιξκλμνοπ;ρστθωςχυζ", "-=[]\\  '`,./"),
    "unlisted": keymap("abcdefghijklmnopqrstuvwxyz", "-=[]\\ ;'`,.ñ"),
}


@pytest.fixture
def switch(monkeypatch):
    """Changes the layout under a running window."""

    def switch(person, layout):
        monkeypatch.setattr(keyboard_layout, "_read_keymap", lambda: KEYMAPS[layout])
        person.send(Event(pg.KEYMAPCHANGED))

    yield switch
    keyboard_layout.current_layout.cache_clear()


def deliver(person):
    kinds = (pg.KEYDOWN, pg.KEYUP, pg.TEXTINPUT, pg.MOUSEWHEEL, pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)
    person.send(*(event for event in pg.event.get() if event.type in kinds))


def tap(person, scancode, modifiers=0):
    for kind in (pg.KEYDOWN, pg.KEYUP):
        sdl_queue.key(kind, scancode, ord(keyboard_layout._read_keymap()[scancode]), modifiers)
    deliver(person)


@pytest.mark.parametrize(
    ("layout", "scancode", "modifiers", "name"),
    [
        ("us", pg.KSCAN_SLASH, SHIFT, "?"),
        ("us", pg.KSCAN_7, SHIFT, ""),
        ("de", pg.KSCAN_7, 0, "7"),
        ("de", pg.KSCAN_7, SHIFT, "/"),
        ("de", pg.KSCAN_7, pg.KMOD_RALT, ""),
        ("de", pg.KSCAN_MINUS, SHIFT, "?"),
        ("de", pg.KSCAN_Y, CTRL, "z"),
        ("fr", pg.KSCAN_6, 0, "-"),
        ("fr", pg.KSCAN_6, SHIFT, "6"),
        ("fr", pg.KSCAN_PERIOD, SHIFT, "/"),
        ("fr", pg.KSCAN_M, SHIFT, "?"),
        ("ru", pg.KSCAN_Z, CTRL | SHIFT, "z"),
        ("ru", pg.KSCAN_7, SHIFT, "?"),
        ("ru", pg.KSCAN_SLASH, 0, "/"),
        ("gr", pg.KSCAN_Q, 0, "q"),
        ("unlisted", pg.KSCAN_SLASH, 0, "/"),
    ],
)
def test_a_press_is_named_by_what_it_types(layout, scancode, modifiers, name):
    assert KeyboardLayout(KEYMAPS[layout]).name(scancode, modifiers) == name


@pytest.mark.parametrize(
    ("layout", "shown"),
    [
        ("us", "F / Ctrl+Z Delete T"),
        ("de", "F / Strg+Z Entf T"),
        ("fr", "F / Ctrl+Z Suppr T"),
        ("ru", "F/\u0410 / Ctrl+Z/Я Delete T/\u0415"),
        ("unlisted", "F Ñ Ctrl+Z Delete T"),
    ],
)
def test_a_key_is_shown_as_it_is_printed(sit, switch, monkeypatch, layout, shown):
    switch(sit(menu=True), layout)
    monkeypatch.setattr(keyboard_layout.sys, "platform", "linux")
    assert plain(keys.named({}, "<f> </> <ctrl+z> <delete> <key:t>")) == shown
    assert keys.cap({"f": "ß"}, "f") == "ß"


def test_the_keymap_is_read_from_sdl(sit):
    sit(menu=True)
    assert keyboard_layout.US.items() <= keyboard_layout._read_keymap().items()


@pytest.mark.parametrize(
    ("layout", "z"), [("de", pg.KSCAN_Y), ("fr", pg.KSCAN_W), ("ru", pg.KSCAN_Z), ("gr", pg.KSCAN_Z)]
)
def test_ctrl_z_undoes_and_altgr_z_does_not(sandbox, switch, layout, z):
    switch(sandbox, layout)
    sandbox.take("knife", 0, 0)
    tap(sandbox, z, CTRL | pg.KMOD_RALT)
    assert not sandbox.match.can_redo()
    tap(sandbox, z, CTRL)
    assert sandbox.match.can_redo()


def test_a_key_that_means_nothing_does_nothing_to_a_piece(sandbox):
    sandbox.over("figure-mia")
    before = sandbox.match.revision
    tap(sandbox, pg.KSCAN_7, SHIFT)
    assert (sandbox.match.revision, sandbox.scene) == (before, sandbox.app.scenes[0])


def test_the_question_mark_lists_the_controls(sandbox, switch):
    switch(sandbox, "de")
    tap(sandbox, pg.KSCAN_MINUS, SHIFT)
    assert isinstance(sandbox.scene, ControlsScene)


@pytest.mark.parametrize(("layout", "stored", "scancode"), [("ru", "т", pg.KSCAN_N), ("de", "ö", pg.KSCAN_SEMICOLON)])
def test_a_binding_stored_by_its_own_letter_works(sit, switch, layout, stored, scancode):
    settings.write_settings(settings.Settings(keys={"v": stored}))
    switch(person := sit(mode="sandbox"), layout)
    tap(person, scancode)
    assert person.scene.display.camera.angle == 90


def test_the_clipboard_keys_work_in_a_field_under_a_russian_layout(sit, switch, monkeypatch):
    switch(person := sit(menu=True), "ru")
    clipboard = []
    monkeypatch.setattr(pg.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pg.scrap, "get_text", lambda: clipboard[-1])
    person.app.push(PathQuestion(person.app, FileRequest("file", "Where?", print)))
    person.type("да")
    for scancode in (pg.KSCAN_A, pg.KSCAN_C, pg.KSCAN_V, pg.KSCAN_V):
        tap(person, scancode, CTRL)
    tap(person, pg.KSCAN_V, CTRL | pg.KMOD_RALT)
    assert person.scene.field.text == "дада"


@pytest.mark.parametrize(("modifiers", "typed"), [(CTRL, ""), (CTRL | pg.KMOD_RALT, "ф"), (0, "ф")])
def test_a_shortcut_types_nothing_and_altgr_does(sit, switch, modifiers, typed):
    switch(person := sit(menu=True), "ru")
    person.app.push(TextQuestion(person.app, "Name", "", 9, print))
    person.wait(0)
    sdl_queue.key(pg.KEYDOWN, pg.KSCAN_A, ord("ф"), modifiers)
    sdl_queue.text("ф")
    sdl_queue.key(pg.KEYUP, pg.KSCAN_A, ord("ф"), modifiers)  # or pygame would repeat it into the next test
    deliver(person)
    assert person.scene.field.text == typed


def test_a_key_is_released_as_what_it_was_pressed_as(sandbox, switch):
    sdl_queue.key(pg.KEYDOWN, pg.KSCAN_W, pg.K_w)
    sdl_queue.key(pg.KEYUP, pg.KSCAN_W, pg.K_w, pg.KMOD_RALT)
    deliver(sandbox)
    assert not sandbox.scene.keyboard.update()


@pytest.mark.parametrize("steps", [[0.05] * 61, [0.3] * 10 + [0.1], [0.7, 0.7, 1.0, 0.7]])
def test_a_swipe_pans_as_far_as_the_fingers_went(sit, steps):
    person = sit(size=(1920, 1080), mode="sandbox")
    camera = person.table.camera
    k, origin = camera.k, camera.origin.copy()
    person.move(person.table.clear_area.center)
    sdl_queue.scroll([(step, -step) for step in steps])
    deliver(person)
    assert (camera.k, camera.origin - origin) == (k, pg.Vector2(-3, -3) * TRACKPAD_PAN)


def test_a_swipe_pans_the_timeline_too(sandbox):
    sandbox.scene.announcer.menu.timeline()
    camera = sandbox.scene.display.camera
    k, origin = camera.k, camera.origin.copy()
    sandbox.move(sandbox.scene.display.table.clear_area.center)
    sdl_queue.scroll([(0, 0.6)] * 4)
    deliver(sandbox)
    assert (camera.k, camera.origin.y > origin.y) == (k, True)


def test_a_whole_step_within_a_swipe_does_not_zoom(sandbox):
    k = sandbox.table.camera.k
    sandbox.move(sandbox.table.clear_area.center)
    sdl_queue.scroll([(0, 0.6), (0, 0.6), (0, 1.0)])
    deliver(sandbox)
    assert sandbox.table.camera.k == k


def test_a_notch_zooms_and_does_not_skip_a_message(sit):
    person = sit()
    for _ in range(40):
        person.skip()
        person.scene.commands.answer(person.scene.display.view.prompt.options[0])
        if person.scene.display.story.saying and not person.table.hud.now.is_staging:
            break
    assert person.scene.display.story.saying
    saying, k = person.scene.display.story.saying, person.table.camera.k
    person.app.pointer = pg.Vector2(person.table.clear_area.center)
    pg.event.clear()
    sdl_queue.scroll([(0, 1.0)])
    events = pg.event.get()
    assert pg.MOUSEBUTTONDOWN in [event.type for event in events]
    person.app.step(events)
    assert (person.scene.display.story.saying, person.table.camera.k > k) == (saying, True)


def is_typing():
    text_input, repeats = bool(sdl_queue.SDL.SDL_IsTextInputActive()), pg.key.get_repeat() != (0, 0)
    assert text_input == repeats
    return text_input


def test_text_input_and_repeat_are_on_only_in_a_text_field(sit):
    person = sit(menu=True)
    person.push("Halls of Horror")
    assert not is_typing()
    person.key(pg.K_TAB)
    assert is_typing()
    person.push("Start")
    assert not is_typing()
    person.key(pg.K_F1)
    assert is_typing()
    person.key(pg.K_ESCAPE)
    assert not is_typing()


def test_in_the_editor_they_are_on_while_a_box_has_the_caret(sit):
    person = sit(menu=True)
    person.app.push(PackEditor(person.app, PackDraft(installed_packs.create(GAME, "Mine").path), print))
    person.wait(0)
    assert not is_typing()
    person.click(person.scene.root.find("Name").rect.center)
    assert is_typing()


def test_a_held_backspace_repeats_and_a_held_enter_does_not(sit):
    person, answers = sit(menu=True), []
    for _ in range(2):
        person.app.push(TextQuestion(person.app, "Name", "Wren", 9, answers.append))
    person.wait(0)
    for scancode, key in ((pg.KSCAN_BACKSPACE, pg.K_BACKSPACE), (pg.KSCAN_RETURN, pg.K_RETURN)):
        for kind in (pg.KEYDOWN, pg.KEYDOWN, pg.KEYDOWN, pg.KEYUP):
            sdl_queue.key(kind, scancode, key)
        deliver(person)
    assert answers == ["W"]
