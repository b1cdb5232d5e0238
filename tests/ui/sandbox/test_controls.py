import pygame as pg
import pytest
from pygame import Event, Vector2

from dreadtable import matches
from dreadtable.art.pieces import Look
from dreadtable.table.chance import Chance
from dreadtable.table.edits import Take, TakeDeck
from dreadtable.ui import settings
from dreadtable.ui.menus.controls import ControlsScene
from dreadtable.ui.table.scene import TableScene
from tests.games.halls_of_horror.scene import Scene
from tests.playing import GAME


def finger(person, kind, number, point):
    return Event(kind, finger_id=number, x=point[0] / person.app.size[0], y=point[1] / person.app.size[1])


def test_the_menu_shows_the_keys_and_a_question_mark_lists_them(sandbox):
    sandbox.click(sandbox.at("rewards"), button=3)
    keys = {button.label: button.note for button in sandbox.scene.popups.current.buttons}
    assert {"Shuffle": "R", "Flip": "F", "Put the card under": "U", "Peek": "P"}.items() <= keys.items()
    sandbox.send(Event(pg.KEYDOWN, key=pg.K_SLASH, scancode=pg.KSCAN_SLASH, mod=pg.KMOD_SHIFT))
    assert isinstance(sandbox.scene, ControlsScene)


def test_a_long_press_enlarges_and_then_opens_the_menu(sandbox):
    sandbox.press(sandbox.at("supply:pistol"))
    sandbox.wait(500)
    assert sandbox.scene.hover.zoomed
    sandbox.release(sandbox.at("supply:pistol"))
    assert sandbox.scene.popups.current.buttons


def test_two_fingers_pan_and_pinch(sandbox):
    camera, (x, y) = sandbox.table.camera, sandbox.table.clear_area.center
    k, origin = camera.k, camera.origin
    sandbox.send(finger(sandbox, pg.FINGERDOWN, 1, (x - 50, y)), finger(sandbox, pg.FINGERDOWN, 2, (x + 50, y)))
    sandbox.send(
        finger(sandbox, pg.FINGERMOTION, 1, (x - 50, y + 10)), finger(sandbox, pg.FINGERMOTION, 2, (x + 50, y + 10))
    )
    assert (camera.k, camera.origin.y - origin.y) == (k, pytest.approx(10, abs=1))
    sandbox.send(finger(sandbox, pg.FINGERMOTION, 2, (x + 150, y + 10)))
    assert camera.k > k * 1.5


@pytest.mark.parametrize("interruption", ["finger", "right"])
def test_a_second_finger_or_a_right_click_never_strands_the_piece(sandbox, interruption):
    start, end = sandbox.at("figure-mia"), sandbox.spot(440, 192)
    sandbox.send(finger(sandbox, pg.FINGERDOWN, 1, start))
    sandbox.press(start)
    sandbox.move(end)
    sandbox.send(finger(sandbox, pg.FINGERDOWN, 2, start)) if interruption == "finger" else sandbox.click(end, button=3)
    sandbox.release(end)
    sandbox.rest()
    assert (sandbox.scene.pointer.grip, sandbox.scene.display.lifted) == (None, ())
    assert sandbox.piece(sandbox.piece("figure-mia").place).x == (0 if interruption == "finger" else 440)


def test_the_keys_pan_and_zoom(sandbox):
    camera = sandbox.table.camera
    k = camera.k
    sandbox.move(sandbox.table.clear_area.center)
    sandbox.key(pg.K_EQUALS)
    origin = camera.origin
    sandbox.key(pg.K_a)
    sandbox.let_go(pg.K_a)
    assert (camera.k > k, camera.origin.x > origin.x) == (True, True)
    sandbox.rest()


def test_a_panned_board_is_the_same_as_one_painted_afresh(sandbox):
    sandbox.rest()
    sandbox.drag(sandbox.spot(440, 192), sandbox.spot(300, 300), button=2)
    sandbox.move((0, 0))
    scrolled = sandbox.pixels()
    sandbox.scene.display.repaint()
    sandbox.rest()
    assert sandbox.pixels() == scrolled


def test_the_view_turns_in_quarters_and_drags_follow_it(sandbox):
    sandbox.key(pg.K_v)
    assert sandbox.table.by_id["figure-mia"].at.x > sandbox.table.clear_area.centerx
    sandbox.drag(sandbox.at("figure-mia"), sandbox.spot(220, 384))
    room = sandbox.piece(sandbox.piece("figure-mia").place)
    assert (room.x, room.y) == (220, 384)


def test_a_ping_ripples_and_then_the_table_is_still(sandbox):
    sandbox.move(sandbox.spot(440, 192))
    sandbox.rest()
    still = sandbox.pixels()
    sandbox.key(pg.K_TAB)
    assert sandbox.pixels() != still
    sandbox.rest()
    assert sandbox.pixels() == still


@pytest.mark.parametrize("name", ["sheet-mia", "sheet-killer", "supply:panic"])
def test_a_preview_stays_inside_the_window_selected_or_not(sandbox, name, enlarged):
    sandbox.move(sandbox.at(name))
    sandbox.key(pg.K_LALT, pg.KMOD_ALT)
    sandbox.scene.pointer.selection = {sandbox.scene.pointer.top().piece.key}
    sandbox.key(pg.K_LALT, pg.KMOD_ALT)
    assert len(enlarged) > 1
    assert all(sandbox.app.surface.get_rect().contains(rect) for _, rect in enlarged)


def test_at_double_display_scale_a_dragged_piece_keeps_its_size_under_the_pointer(sit):
    person = sit(mode="sandbox", size=(2560, 1440))
    real = person.app.window

    class DenseWindow:
        size, get_surface, flip, destroy = (1280, 720), real.get_surface, real.flip, real.destroy

    person.app.window = DenseWindow()
    resting = person.table.by_id["figure-mia"].rect
    person.press(Vector2(resting.center) / 2)
    person.move(person.spot(440, 192) / 2)
    (held,) = person.scene.pointer.grip.held
    assert held.rect.size == resting.size
    assert held.rect.collidepoint(person.spot(440, 192))


def test_text_size_is_a_setting_that_persists(sit, home):
    person = sit()
    height = person.app.brush.paragraph("Mia", 17, "#ffffff", (300, 0)).height
    person.key(pg.K_ESCAPE)
    person.push("Settings")
    person.push("125%")
    assert sit().app.brush.paragraph("Mia", 17, "#ffffff", (300, 0)).height > height * 1.2
    (home / "settings.json").write_text("{broken")
    assert (settings.read_settings().text_size, (home / "settings.broken.json").read_text()) == (100, "{broken")


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_every_name_fits_its_box(sit, size):
    person = sit(menu=True, size=size)
    person.app.settings.text_size = 130
    b = person.app.brush
    for name in ("Bartholomew Cholmondeley", "W" * 24):
        words = b.paragraph(name, 23, "#ffffff", (104, 38), "bold")
        assert words.width <= b.px(112)
        assert words.height <= b.px(44)


def test_every_token_has_an_edge_that_shows_on_light_and_dark(sandbox):
    for token in (each for each in sandbox.match.kit.components.values() if each.face.style == "token"):
        sprite = sandbox.app.sprites.get(Look(token.face, token.size), 2)
        x, y = map(round, -sprite.offset)
        shades = [
            sprite.surface.get_at((x, y + down)).grayscale().r for down in range(token.size[1] - 6, token.size[1] + 6)
        ]
        assert max(shades) > 110 > 70 > min(shades), token.id


def test_an_empty_table_takes_pieces_from_other_games_and_its_save_keeps_them(monkeypatch, tmp_path):
    rules, content = matches.rules_of(GAME), matches.content_of(GAME)
    with monkeypatch.context() as second_game:
        second_game.setattr(matches, "game_ids", lambda: [GAME, "guest"])
        second_game.setattr(matches, "rules_of", lambda game: rules)
        second_game.setattr(matches, "content_of", lambda game: content)
        match = matches.start(GAME, empty=True)
    match.edit([Take("killer"), Take("guest/killer", 200), TakeDeck("guest/reward")])
    matches.store_of(match).write(tmp_path / "game")
    shown = {piece.component for piece in matches.load(tmp_path / "game").view().pieces}
    assert shown == {"killer", "guest/killer", "pile", None}


KEYS = [*map(ord, "fqerlgucxbthpvz13w\t "), pg.K_DELETE, pg.K_RETURN, pg.K_PAGEUP]


def any_event(person, chance):
    width, height = person.app.size
    pieces = [placed for placed in person.table.placed if placed.shown]
    nearby = chance.choice([p for p in pieces if p.on_board] if chance.happens(0.6) else pieces).rect.center
    point = nearby if chance.happens(0.8) else (chance.below(width + 400) - 200, chance.below(height + 400) - 200)
    button, modifier = chance.choice([1, 1, 1, 1, 2, 3]), chance.choice([0] * 6 + [pg.KMOD_SHIFT, pg.KMOD_CTRL])
    return chance.choice(
        [
            *[Event(pg.MOUSEMOTION, pos=point, rel=(0, 0))] * 6,
            *[Event(pg.MOUSEBUTTONDOWN, pos=point, button=button), Event(pg.MOUSEBUTTONUP, pos=point, button=button)]
            * 5,
            *[Event(pg.KEYDOWN, key=chance.choice(KEYS), mod=modifier)] * 6,
            Event(pg.KEYUP, key=chance.choice([pg.K_p, pg.K_w]), mod=0),
            Event(pg.MOUSEWHEEL, x=0, y=chance.choice([-1, 1])),
            finger(person, chance.choice([pg.FINGERDOWN, pg.FINGERMOTION, pg.FINGERUP]), chance.below(2), point),
            Event(pg.WINDOWFOCUSLOST),
        ]
    )


@pytest.mark.parametrize(("seed", "mode"), [(1, "sandbox"), (4, "advise")])
@pytest.mark.long
def test_random_input_never_loses_doubles_or_strands_a_piece_and_undo_restores_the_table(sit, seed, mode):
    person, chance = sit(matches.start(GAME, seed=seed, mode=mode)), Chance(seed)
    match, scene, start = person.match, person.scene, person.match.state
    scene.commands.edit([TakeDeck("playing-card", 110, 96), Take("bag", 550, 290), Take("plain-d20", 330, 480)])
    for step in range(700):
        if step % 350 == 349:
            person.app.window.size = (1400 - step % 3 * 60, 760)
        person.time += chance.choice([10, 10, 500])
        person.app.step([any_event(person, chance)])
        while not isinstance(person.scene, TableScene):
            person.app.pop()
        table = match.state.table
        homes = {piece: place for place, pieces in table.places.items() for piece in pieces}
        assert sum(map(len, table.places.values())) == len(homes)
        assert homes == {piece.id: piece.place for piece in table.pieces.values()}
        assert start.table.pieces.keys() <= homes.keys()
        assert len(person.table.placed) == len(person.table.by_key) == len(homes) - len(table.places.get("box", ()))
        assert scene.pointer.grip or not scene.display.lifted
    person.send(Event(pg.WINDOWFOCUSLOST))
    assert (scene.pointer.grip, scene.display.lifted) == (None, ())
    assert match.journal.length > 5
    while match.can_undo():
        match.undo()
    assert match.state == start


def test_without_a_keyboard_snapping_is_switched_in_the_menu(empty):
    room = empty.take("room-2a", 0, 0)
    empty.from_menu("Snapping: on")
    empty.push("Resume")
    empty.drag(empty.spot(0, 0), empty.spot(400, 192))
    assert abs(empty.piece(room).x - 400) <= 2


def test_reading_a_card_by_a_long_press_does_not_play_it(sit):
    person = sit(Scene(3, dead=[3]).turn().game)
    person.key(pg.K_y)
    card = person.at(person.match.prompt.options[0].id)
    person.hold_and_drag(card, card)
    assert person.match.prompt.kind == "halls.pick-card"
