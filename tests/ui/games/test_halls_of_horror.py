import pygame as pg
import pytest
from pygame import Event, Vector2

from dreadtable.art.theme import LEGAL
from dreadtable.games.halls_of_horror.rules import turn
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.table.commands.popups import RULE
from dreadtable.ui.table.drawing.board_labels import BoardLabels
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.table.showing import gestures
from dreadtable.ui.toolkit.dialogs import Notice
from tests.games.halls_of_horror.scene import Scene, fight
from tests.ui import aim


def room(person, cell):
    x, y = (int(n) * pitch for n, pitch in zip(cell.split(","), (220, 192), strict=True))
    return next(p.piece.id for p in person.table.placed if p.is_tile and (p.piece.x, p.piece.y) == (x, y))


def moving(person):
    return {tween.end.piece.id: tween.kind for tween in person.scene.display.motion.tweens.values()}


def test_picking_a_piece_up_lights_just_its_legal_places(sit):
    person = sit()
    person.press(person.at("killer"))
    person.move((500, 300))
    lit = {light.name for light in gestures.highlights(person.table, person.scene.pointer.grip.held[0]) if light.strong}
    assert lit == {room(person, "2,1"), room(person, "2,2")}
    edge = person.table.rect_of(room(person, "2,2")).midbottom
    assert person.app.surface.get_at(edge).g > 200


def test_an_illegal_drop_springs_back_and_says_why(sit):
    person = sit()
    person.drag(person.at("killer"), person.at(room(person, "0,1")))
    assert person.piece("killer").place == "wings"
    assert moving(person) == {"killer": "snap"}
    assert "Killer" in person.remark()
    assert [button.label for button in person.scene.popups.current.buttons] == [RULE]


def test_advise_offers_to_do_it_anyway(sit):
    person = sit(mode="advise")
    person.drag(person.at("killer"), person.at(room(person, "0,1")))
    person.push("Do it anyway")
    person.skip()
    assert person.table.by_id["killer"].piece.place == room(person, "0,1")
    person.from_menu("Lay out every sheet")
    person.drag(person.at("supply:key"), person.table.zones["belongings:1"].center)
    person.push("Do it anyway")
    assert len(person.match.play().copies("belongings:1", "key")) == 1


def test_a_click_on_a_lit_room_answers_too(sit):
    person = sit()
    person.click(person.at(room(person, "2,2")))
    assert person.match.prompt.kind == "halls.choose-card"


@pytest.mark.parametrize("how", ["key", "click"])
def test_the_screen_is_the_same_whichever_card_is_picked(sit, how):
    frames = []
    for card, key in (("left", pg.K_1), ("search", pg.K_5)):
        person = sit(Scene().game)
        point = Vector2(aim.points_for(person.scene, card)[0].x, person.table.hud.hand.area.centery)
        person.key(key) if how == "key" else person.click(point)
        seen = [person.pixels()]
        person.rest()
        frames.append([*seen, person.pixels()])
        assert person.host.state.ballot.votes[1].option == card
        assert pg.mouse.get_visible() == (how == "key")
    assert frames[0] == frames[1]


def test_hovering_enlarges_a_card_but_never_a_hidden_one(sit, enlarged):
    person = sit()
    person.from_menu("Lay out every sheet")

    def shown_over(name):
        person.move(person.at(name))
        enlarged.clear()
        person.rest()
        return {look.face.title for look, _ in enlarged}

    assert shown_over("rewards-spent") == shown_over("ceremony") == shown_over(room(person, "1,1")) == set()
    assert (shown_over("supply:pistol"), shown_over("sheet-mia")) == ({"Pistol"}, {"Mia"})


def test_dice_tumble_markers_slide_and_a_click_skips(sit):
    scene = Scene(at={2: "1,1"}).dice([6] * 4, [1] * 4).answer("attack")
    person, seen = sit(scene.game), set()
    person.from_menu("Lay out every sheet")
    person.key(pg.K_1)
    while "hp#2" not in moving(person):
        seen |= set(moving(person).values())
        assert person.wait(100)
    assert "roll" in seen
    person.click(person.at("figure-mia"))
    assert (person.scene.display.story.saying, moving(person), person.table.view.prompt.id) == (
        None,
        {},
        person.match.prompt_id(0),
    )


def test_one_drag_walks_the_killer_room_by_room(sit):
    person = sit(Scene(cards=["the-horn"]).turn().game)
    start, end = aim.points_for(person.scene, "move:3,3")
    person.drag(start, end)
    walked = []
    while person.scene.display.story.saying and len(walked) < 3:
        if moving(person).get("killer") == "walk" and (at := person.table.by_id["killer"].piece.place) not in walked:
            walked.append(at)
        person.wait(100)
    assert walked == [room(person, cell) for cell in ("3,1", "3,2", "3,3")]


def test_the_mcs_cards_show_only_behind_the_curtain(sit):
    person = sit(Scene(3, dead=[3]).turn().game)

    def faces():
        return [p.piece.component for p in person.table.placed if p.piece.place == "offer:3" and p.shown]

    assert isinstance(person.scene, CurtainScene)
    person.push("Look at the table first")
    assert faces() == []
    person.push("Show me")
    person.key(pg.K_y)
    assert set(faces()) <= {"mc-footsteps", "mc-the-horn"}
    assert len(faces()) == 2
    person.pick(person.match.prompt.options[0].id)
    assert person.table.view.seat == 0
    person.key(pg.K_z, pg.KMOD_CTRL)
    person.push("Undo")
    assert (isinstance(person.scene, CurtainScene), faces()) == (True, [])


def test_undo_warns_before_crossing_a_roll(sit):
    person = sit(fight("attack attack", 0, 4, has={1: "resolve resolve"}).game)
    before = person.match.state
    person.pick("reroll")
    person.push("Undo")
    assert isinstance(person.scene, Notice)
    person.push("Keep playing")
    assert person.match.state != before
    person.push("Undo")
    person.push("Undo")
    assert person.match.state == before
    person.key(pg.K_z, pg.KMOD_CTRL | pg.KMOD_SHIFT)
    assert person.match.state != before


def test_an_error_inside_a_rule_is_told_and_the_game_goes_on(sit, monkeypatch, home):
    person = sit()
    monkeypatch.setattr(turn.BeginTurn, "run", lambda self, play: 1 / 0)
    person.pick("2,1")
    assert (person.scene.title, person.piece("killer").place) == ("The referee stumbled", "wings")
    assert "Traceback" not in person.scene.text
    assert len(list((home / "reports").iterdir())) == 1
    monkeypatch.undo()
    person.push("Done by hand")
    assert isinstance(person.scene, TableScene)
    assert person.match.prompt.kind == "halls.choose-card"


@pytest.mark.parametrize("event", [Event(pg.WINDOWFOCUSLOST), Event(pg.KEYDOWN, key=pg.K_ESCAPE, mod=0)])
def test_an_interrupted_drag_puts_the_piece_back(sit, event):
    person = sit()
    person.press(person.at("killer"))
    person.move(person.at(room(person, "2,1")))
    person.send(event)
    person.release(person.at(room(person, "2,1")))
    assert (person.scene.pointer.grip, person.piece("killer").place) == (None, "wings")


def test_a_glow_leaves_the_table_round_it_showing(sit, monkeypatch):
    person = sit(Scene(cards=["the-horn"]).turn().game)
    tile = person.table.rect_of(room(person, "2,0"))

    def greens():
        person.scene.display.repaint()
        person.rest()
        return [person.app.surface.get_at((tile.centerx, tile.top + down)).g for down in range(-10, 10)]

    lit = greens()
    monkeypatch.setattr(BoardLabels, "glow", lambda *_: None)
    rim, ground = next(pair for pair in zip(lit, greens(), strict=True) if pair[0] != pair[1])
    assert 0 < rim - ground < (pg.Color(LEGAL).g - ground) * 0.75
