import pygame as pg
import pytest
from msgspec.structs import replace
from pygame import Rect

from dreadtable.art.brush import Brush
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column, EvenRow, Form, Grid, Layers, Row, Sized, share_out
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Spacer
from tests.ui.layout_faults import faults

B = Brush(1)
SENTENCE = "The stove lid scraped, and a kettle began to sing."


@pytest.fixture(autouse=True)
def fonts():
    pg.font.init()


def block(width=100, height=50, **more):
    return Picture((width, height), **more)


def placed(widget, width, height, b=B):
    widget.place(b, Rect(0, 0, width, height), Rect(0, 0, width, height))
    return widget


def rects(widget, width, height, b=B):
    return [tuple(child.rect) for child in placed(widget, width, height, b).children]


@pytest.mark.parametrize(
    ("room", "grow", "sizes"),
    [
        (600, (0, 0), [100, 200]),
        (600, (1, 2), [200, 400]),
        (303, (1, 1), [102, 201]),
        (250, (0, 0), [100, 150]),
        (120, (0, 0), [60, 60]),
        (10, (1, 1), [40, 60]),
    ],
)
def test_spare_room_goes_to_those_that_grow_and_the_largest_give_way_first(room, grow, sizes):
    assert share_out(room, (100, 200), (40, 60), grow) == sizes


def test_a_row_goes_from_left_to_right_and_leaves_out_none():
    assert rects(Row(block(), None, block(60, 20)), 400, 50) == [(0, 0, 100, 50), (110, 15, 60, 20)]


def test_a_spacer_pushes_what_follows_to_the_end():
    assert rects(Row(block(), Spacer(), block()), 400, 50)[2] == (300, 0, 100, 50)
    assert rects(Column(block(), Spacer(), block()), 100, 400)[2] == (0, 350, 100, 50)


@pytest.mark.parametrize(
    ("align", "across"), [("start", (0, 100)), ("centre", (100, 100)), ("end", (200, 100)), ("stretch", (0, 300))]
)
def test_a_column_aligns_its_children(align, across):
    assert rects(Column(block(), align=align, justify="end"), 300, 80) == [(across[0], 30, across[1], 50)]


def test_a_row_wraps():
    row = Row(block(), block(), block(), wrap=True)
    assert [row.size(B, room) for room in (320, 319)] == [(320, 50), (210, 110)]
    assert rects(row, 319, 110)[2] == (0, 60, 100, 50)


@pytest.mark.parametrize(("room", "columns"), [(100, 1), (209, 1), (210, 2), (320, 3), (2000, 3)])
def test_a_grid_has_as_many_equal_columns_as_fit(room, columns):
    cells = rects(Grid(*(block(40) for _ in range(6)), cell=100, columns=3), room, 400)
    assert (len({x for x, *_ in cells}), len({cell[2] for cell in cells})) == (columns, 1)


def test_a_grid_can_keep_its_last_cell_in_the_corner():
    cells = rects(Grid(block(), block(), block(), columns=2, from_end=True), 210, 110)
    assert [cell[:2] for cell in cells] == [(0, 0), (0, 60), (110, 60)]
    assert cells[0][2] == 210


def test_a_forms_controls_line_up():
    form = placed(Form((Text("Odds"), block()), (Text("Animation speed"), block())), 600, 110)
    assert len({control.rect.x for _, control in form.rows}) == 1
    assert faults(form, B) == []


def test_a_form_fits_in_the_size_that_it_asks_for():
    form = Form((Text("Wilhelmina Featherstone"), block(height=10)))
    assert faults(placed(form, *form.size(B, 2000)), B) == []


def test_an_even_row_widens_the_narrowest_first():
    assert [cell[2] for cell in rects(EvenRow(block(20), block(60), block(200), gap=0), 400, 50)] == [100, 100, 200]


def test_an_even_row_wraps_into_like_lines():
    assert [cell[1] for cell in rects(EvenRow(*(block() for _ in range(4)), gap=0), 300, 100)] == [0, 0, 50, 50]


def test_everything_grows_with_the_brush():
    box = Box(Row(block(), Sized(block(), 200)), padding=5)
    assert [box.size(Brush(k), 2000) for k in (1, 2)] == [(320, 60), (640, 120)]


def test_text_wraps_and_a_word_too_long_for_its_line_is_broken():
    line = Text(SENTENCE).size(B, 2000)[1]
    for words in (SENTENCE, "W" * 40):
        width, height = Text(words).size(B, 200)
        assert (width <= 200, height >= 3 * line) == (True, True)


def test_text_with_a_limit_of_lines_ends_in_an_ellipsis():
    lines = Text(SENTENCE, lines=2).lines(B, 150)
    assert (len(lines), lines[-1][-1].text[-1]) == (2, "…")


def test_text_gives_way_to_what_cannot():
    row = placed(Row(block(), Text(SENTENCE)), 300, 200)
    assert (row.children[0].rect.w, faults(row, B)) == (100, [])


def test_a_list_takes_the_room_that_a_column_has_left():
    column = placed(Column(block(), Scroll(block(100, 1000)), block()), 200, 300)
    assert ([child.rect.h for child in column.children], column.children[1].hidden) == ([50, 180, 50], 820)


def test_a_button_is_large_enough_for_a_finger():
    assert Button("1", print).size(B, 500) == (44, 44)


def test_clipped_text_is_reported():
    (fault,) = faults(placed(Box(Text(SENTENCE)), 200, 50), B)
    assert fault.endswith("is clipped")


def test_what_runs_over_the_edge_is_reported():
    (fault,) = faults(placed(Column(block(), block()), 100, 80), B)
    assert "runs out of Column" in fault


def test_an_overlap_is_reported_except_among_layers():
    (fault,) = faults(placed(Row(block(), block(), gap=-20), 300, 50), B)
    assert "overlaps" in fault
    assert faults(placed(Layers(block(), block()), 300, 50), B) == []


def test_small_text_is_reported():
    text = Text("Small print")
    text.style = replace(text.style, size=17)
    (fault,) = faults(placed(text, 300, 50), B)
    assert fault.endswith("is too small to read")


def test_a_squeezed_picture_and_a_list_with_no_room_are_reported():
    assert faults(placed(block(), 60, 50), B)[0].endswith("is squeezed")
    assert faults(placed(Scroll(block(50, 500)), 100, 20), B)[0].endswith("has no room to scroll in")
