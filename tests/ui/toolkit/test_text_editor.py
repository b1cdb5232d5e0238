import pygame as pg
import pytest
from pygame import Event

from dreadtable.ui.toolkit.containers import Column, Sized
from dreadtable.ui.toolkit.text_editor import INSET, LETTER_WIDTH, TextEditor

SHIFT, CTRL = pg.KMOD_LSHIFT, pg.KMOD_LCTRL


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pg.scrap, "put_text", held.append)
    monkeypatch.setattr(pg.scrap, "get_text", lambda: held[-1])
    return held


@pytest.fixture
def typing(show):
    def typing(*arguments, **more):
        editor = TextEditor(*arguments, **more)
        person = show(lambda: Column(Sized(editor, 300), align="start"))
        person.scene.edit(editor)
        return person, editor

    return typing


def selected(editor):
    return editor.text[slice(*editor.selection)]


def before_letter(person, editor, index):
    """In the first row of an editor of fixed width."""
    b = person.app.brush
    return editor.rect.x + b.px(INSET) + index * b.px(LETTER_WIDTH), editor.rect.y + b.px(INSET * 2)


@pytest.mark.parametrize(
    ("keys", "selection"),
    [
        ([(pg.K_LEFT, SHIFT)] * 2, "mp"),
        ([(pg.K_LEFT, SHIFT | CTRL)] * 2, "the lamp"),
        ([(pg.K_HOME, 0), (pg.K_RIGHT, SHIFT | CTRL)], "Bring"),
        ([(pg.K_LEFT, CTRL), (pg.K_HOME, SHIFT)], "Bring the "),
        ([(pg.K_a, CTRL)], "Bring the lamp"),
        ([(pg.K_a, CTRL), (pg.K_LEFT, 0), (pg.K_RIGHT, SHIFT)], "B"),
    ],
)
def test_the_keys_select(keys, selection):
    editor = TextEditor("Bring the lamp")
    pg.font.init()
    assert all(editor.press(*key) for key in keys)
    assert selected(editor) == selection


def test_the_pointer_selects_by_a_drag_and_typing_replaces_the_selection(typing):
    person, editor = typing("Bring the lamp", fixed_width=True)
    person.drag(before_letter(person, editor, 6), before_letter(person, editor, 9))
    assert selected(editor) == "the"
    person.type("a")
    assert editor.text == "Bring a lamp"


def test_a_click_with_shift_extends_the_selection(typing):
    person, editor = typing("Bring the lamp", fixed_width=True)
    person.key(pg.K_LSHIFT, SHIFT)
    person.click(before_letter(person, editor, 6))
    assert selected(editor) == "the lamp"


def test_a_double_click_selects_a_word(typing):
    person, editor = typing("Bring the lamp", fixed_width=True)
    at = before_letter(person, editor, 12)
    person.send(*[Event(kind, pos=at, button=1) for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)] * 2)
    assert selected(editor) == "lamp"


def test_copy_cut_and_paste(typing, clipboard):
    person, editor = typing("one two")
    for key, modifiers in ((pg.K_LEFT, SHIFT | CTRL), (pg.K_x, CTRL), (pg.K_HOME, 0), (pg.K_v, CTRL), (pg.K_c, CTRL)):
        person.key(key, modifiers)
    assert (editor.text, clipboard[-1]) == ("twoone ", "two")
    person.key(pg.K_a, CTRL)
    person.key(pg.K_c, pg.KMOD_LMETA)
    assert (editor.text, clipboard[-1]) == ("twoone ", "twoone ")


def test_backspace_and_delete_take_a_letter_or_a_word(typing):
    changes = []
    person, editor = typing("Bring the lamp", changed=lambda: changes.append(editor.text))
    for key, modifiers in ((pg.K_DELETE, 0), (pg.K_BACKSPACE, 0), (pg.K_BACKSPACE, CTRL), (pg.K_HOME, 0)):
        person.key(key, modifiers)
    person.key(pg.K_BACKSPACE)
    person.key(pg.K_DELETE)
    assert changes == ["Bring the lam", "Bring the ", "ring the "]


def test_what_is_typed_past_the_limit_is_dropped_and_the_rest_is_kept():
    editor = TextEditor("abcd", longest=6)
    editor.caret = editor.anchor = 2
    for typed in ("1234", "5"):
        editor.insert(typed)
    assert (editor.text, editor.caret) == ("ab12cd", 4)


def test_an_accent_joins_its_letter_even_at_the_limit():
    editor = TextEditor("Zoe", longest=3)
    editor.insert("\u0308")
    assert editor.text == "Zoë"


@pytest.mark.parametrize(("line_breaks", "text"), [(False, "a b c"), (True, "a\nb c")])
def test_a_paste_keeps_line_breaks_only_where_they_are_allowed(line_breaks, text):
    editor = TextEditor(line_breaks=line_breaks)
    editor.insert("a\r\nb\tc\0")
    assert editor.text == text


@pytest.mark.parametrize("fixed_width", [False, True])
def test_a_letter_with_no_width_can_be_typed(typing, fixed_width):
    person, editor = typing(fixed_width=fixed_width)
    person.type("\xad")
    assert editor.text == "\xad"


def test_it_grows_up_to_its_most_lines(typing):
    person, editor = typing(most_lines=3, line_breaks=True)
    heights = [editor.rect.h]
    for _ in range(3):
        person.key(pg.K_RETURN)
        heights.append(editor.rect.h)
    assert heights[0] < heights[1] < heights[2] == heights[3]


def test_home_and_end_keep_to_a_wrapped_row(typing):
    person, editor = typing("aaaaaaa bbbbbbb ccccccc ddddddd", most_lines=3, fixed_width=True)
    for key, modifiers in ((pg.K_UP, 0), (pg.K_END, 0), (pg.K_HOME, SHIFT)):
        person.key(key, modifiers)
    assert selected(editor) == "aaaaaaa bbbbbbb"
