"""What the API does with arguments of the wrong type, and with people's own words."""

from pathlib import PurePath

import pytest

import dreadtable
from dreadtable import DreadtableError, Refused
from dreadtable.table.common_pieces import NOTE
from tests.playing import GAME

NEVER_RIGHT = [2.0, b"x", object(), [2], {1: 2}, {"rooms": ["b"]}, {"a"}, iter("ab")]
NOT_TEXT, NOT_NUMBERS, NOT_FLAGS = [7, True], ["1", True], ["no", 1, None]
NOT_PATHS = [7, True, "a\0b"]
CALLS = {
    "game": (lambda _, value: dreadtable.start(value), [*NOT_TEXT, None]),
    "seats": (lambda _, value: dreadtable.start(GAME, value), ["ab", "", True, ["Wren", None]]),
    "scenario": (lambda _, value: dreadtable.start(GAME, scenario=value), NOT_TEXT),
    "options": (lambda _, value: dreadtable.start(GAME, options=value), ["rooms=b", [], 0, [("rooms", "b")]]),
    "seed": (lambda _, value: dreadtable.start(GAME, seed=value), NOT_NUMBERS),
    "mode": (lambda _, value: dreadtable.start(GAME, mode=value, empty=True), [*NOT_TEXT, None]),
    "pack": (lambda _, value: dreadtable.start(GAME, pack=value), [*NOT_PATHS, 0]),
    "empty": (lambda _, value: dreadtable.start(GAME, empty=value), NOT_FLAGS),
    "load": (lambda _, value: dreadtable.load(value), [*NOT_PATHS, None]),
    "view": (lambda game, value: game.view(value), NOT_NUMBERS),
    "option": (lambda game, value: game.answer(value), [*NOT_TEXT, None]),
    "prompt": (lambda game, value: game.answer(first_option(game), prompt=value), NOT_NUMBERS),
    "anyway": (lambda game, value: game.answer(first_option(game), anyway=value), NOT_FLAGS),
    "do": (lambda game, value: game.edit(value), [*NOT_TEXT, None]),
    "piece": (lambda game, value: game.edit("flip", piece=value), [*NOT_TEXT, None]),
    "value": (lambda game, value: game.edit("count", piece="rage", value=value), [*NOT_NUMBERS, None]),
    "dice": (lambda game, value: game.supply_dice(value), [*NOT_NUMBERS, None]),
    "set_mode": (lambda game, value: game.set_mode(value), [*NOT_TEXT, None]),
    "restart": (lambda game, value: game.set_mode("advise", restart=value), NOT_FLAGS),
    "save": (lambda game, value: game.save(value), [*NOT_PATHS, None]),
}


def first_option(game):
    return game.view(game.view()["prompt"]["seat"])["prompt"]["options"][0]["id"]


@pytest.mark.parametrize("argument", CALLS)
def test_a_wrong_type_is_a_dreadtable_error_and_changes_nothing(argument):
    game, (call, wrong) = dreadtable.start(GAME, 2, seed=1, mode="advise"), CALLS[argument]
    before = game.view()
    for value in (*NEVER_RIGHT, *wrong):
        with pytest.raises(DreadtableError):
            call(game, value)
    assert game.view() == before


def test_any_path_like_and_any_sequence_of_names_will_do(tmp_path):
    dreadtable.start(GAME, ("Wren", "Otto"), seed=-1).save(path := PurePath(tmp_path / "game.dread"))
    assert {seat["name"] for seat in dreadtable.load(path).view()["seats"]} == {"Wren", "Otto"}


@pytest.mark.parametrize("text", ["می\u200cروم", "👩\u200d👩\u200d👧", "雪\u3000夜", "Oui\u00a0!", "\U0001fae8"])
def test_names_and_notes_keep_anyones_writing(text):
    game = dreadtable.start(GAME, [text, "Otto"], seed=1, empty=True)
    game.edit("take", component=NOTE)
    (note,) = (piece["id"] for piece in game.view()["pieces"] if piece["component"] == NOTE)
    game.edit("write", piece=note, text=text)
    game.edit("jot", text=text)
    view = game.view()
    assert text in [seat["name"] for seat in view["seats"]]
    assert (next(p["text"] for p in view["pieces"] if p["id"] == note), view["marks"]["notes"]) == (text, text)


@pytest.mark.parametrize("text", ["a\0", "\x1b[2J", "\ud800", "\u202eevil"])
def test_a_control_character_in_a_note_is_refused(text):
    with pytest.raises(Refused):
        dreadtable.start(GAME, 2, seed=1).edit("jot", text=text)
