import pygame as pg

from dreadtable.ui.menus.questions import DiceQuestion
from dreadtable.ui.table.showing import gestures
from tests.games.halls_of_horror.scene import PAUSE, Scene


def open_chores(person):
    person.from_menu("The referee's chores")


def take_back(person, row):
    open_chores(person)
    person.click([button for button in person.scene.buttons if button.label == "We do"][row].rect.center)
    person.push("Back to the table")


def test_an_empty_table_is_set_up_with_one_click(empty):
    empty.push("Run the Ceremony")
    assert (empty.scene.popups.current is not None, empty.table.board.placed) == (True, [])
    empty.push("Set up afresh")
    assert sum(placed.is_tile for placed in empty.table.placed) == 20
    empty.set_mode("Enforce")
    empty.push("Continue")
    assert empty.match.prompt.kind == "halls.choose-start"


def test_a_chore_asks_what_it_must_and_then_hands_the_table_back(sit):
    game = Scene(cards=PAUSE).game
    game.set_mode("sandbox")
    person = sit(game)
    person.push("Run the Ceremony")
    person.skip()
    for option in ("2", "enrage"):
        person.pick(option)
    assert (person.match.mode, person.match.prompt) == ("sandbox", None)
    assert (person.piece("hp#2").value, person.piece("rage").value) == (9, 1)
    person.push("End the turn")
    person.skip()
    assert (person.piece("first-player").place, person.match.prompt) == ("roles:2", None)


def test_real_dice_are_entered_by_face(sit):
    person = sit(Scene(at={2: "1,1"}, cards=PAUSE).game)
    take_back(person, 0)
    person.pick("attack")
    person.pick("attack")
    assert isinstance(person.scene, DiceQuestion)
    for face in "6651":
        person.push(face)
    for key in (pg.K_1, pg.K_2, pg.K_9, pg.K_3, pg.K_6, pg.K_BACKSPACE, pg.K_4, pg.K_RETURN):
        person.key(key)
    person.skip()
    assert [die.value for seat in (1, 2) for die in person.inside(f"dice:{seat}")] == [6, 6, 5, 1, 1, 2, 3, 4]
    assert person.piece("hp#2").value == 8


def test_a_chore_taken_back_is_done_by_hand_even_in_enforce(sit):
    person = sit(Scene(cards=PAUSE).game)
    take_back(person, 1)
    person.pick("right")
    person.pick("left")
    assert person.piece("figure-mia").place == "room-24b"
    person.drag(person.at("figure-mia"), person.at("room-17a"))
    person.push("Done")
    person.skip()
    person.push("Let the referee do it")
    person.skip()
    assert (person.piece("figure-mia").place, person.piece("figure-ben").place) == ("room-17a", "room-14b")
    assert person.match.prompt.kind == "halls.choose-victim"


def test_a_number_is_adjusted_while_a_card_is_held(sit):
    game = Scene(at={2: "1,1"}, has={1: "vest"}, cards=PAUSE).game
    game.set_mode("advise")
    person = sit(game)
    open_chores(person)
    for label in ("Combat dice", "Mia", "+2", "Vest", "Adjust", "Back to the table"):
        person.push(label)
    assert person.said() == "Adjusting Mia: Combat dice +2, while Vest is held."
    person.pick("attack")
    person.pick("attack")
    assert [len(person.inside(f"dice:{seat}")) for seat in (1, 2)] == [6, 4]


def test_what_the_referee_cannot_work_with_is_highlighted(sit):
    game = Scene().game
    game.set_mode("sandbox")
    person = sit(game)
    person.drag(person.at("killer"), person.table.clear_area.midleft + pg.Vector2(20, 0))
    person.set_mode("Enforce")
    person.push("Continue")
    assert [light.name for light in gestures.highlights(person.table, None)] == ["killer"]
    person.drag(person.at("killer"), person.at("room-6b"))
    assert person.match.prompt.kind == "halls.choose-card"


def test_setting_up_afresh_asks_before_it_clears_the_table(empty):
    note = empty.take("note", 3000, 3000)
    empty.push("Set up afresh")
    empty.push("Keep the table")
    assert empty.piece(note).place == "board"
    empty.push("Set up afresh")
    empty.push("Set up")
    assert all(empty.table.clear_area.contains(placed.rect) for placed in empty.table.board.placed)
