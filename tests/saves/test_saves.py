import random
import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest

import dreadtable
from dreadtable import DreadtableError, matches
from dreadtable.folders import bundled
from dreadtable.saves.codec import decompressed
from dreadtable.saves.store import state_crc
from tests.playing import GAME, asked, new_game, play_on, snapshot


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "игра one.dread"
    play_on(new_game(), 40).save(path)
    return path


def change(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


def test_a_loaded_game_is_the_same_for_every_seat_and_plays_on_alike(tmp_path):
    game = play_on(new_game(seats=["Zoë", "*Bob*", ""]), 130)
    game.save(tmp_path / "game")
    loaded = dreadtable.load(tmp_path / "game")
    assert [snapshot(loaded, seat) for seat in (None, 1, 2, 3)] == [snapshot(game, seat) for seat in (None, 1, 2, 3)]
    assert loaded.view()["log"] == game.view()["log"]
    assert snapshot(play_on(loaded, 40)) == snapshot(play_on(game, 40))


def test_every_action_undo_and_mode_reaches_the_file(home):
    match = matches.start(GAME, seed=2)
    matches.autosave(match)
    (path,) = (home / "saves").glob("*.dread")

    def answer():
        match.answer(match.prompt.options[0].id)

    for act in (answer, answer, match.undo, match.redo, lambda: match.set_mode("sandbox"), match.undo):
        act()
        loaded = matches.load(path)
        assert (loaded.state, loaded.mode, loaded.can_redo()) == (match.state, match.mode, match.can_redo())


def test_an_action_stores_only_what_it_changed(save):
    whole, *changes = (data for (data,) in change(save, "SELECT data FROM states ORDER BY number"))
    assert max(len(decompressed(each)) for each in changes) < len(decompressed(whole)) / 3
    assert len(whole) < len(decompressed(whole)) / 4


def test_an_action_that_cannot_be_unpacked_is_damage(save):
    ((action,),) = change(save, "SELECT action FROM states WHERE number = 0")
    change(save, "UPDATE states SET data = ?, crc = ? WHERE number = 0", b"xx", state_crc(0, 1, action, b"xx"))
    with pytest.raises(DreadtableError, match="damaged"):
        dreadtable.load(save)


def test_editing_the_pack_later_cannot_break_a_save(tmp_path):
    pack = shutil.copytree(bundled("content") / GAME, tmp_path / "pack")
    game = play_on(new_game(pack=pack), 20)
    game.save(tmp_path / "game")
    shutil.rmtree(pack)
    assert snapshot(dreadtable.load(tmp_path / "game")) == snapshot(game)


def test_a_step_that_no_longer_decodes_restarts_the_turn(save):
    turn = dreadtable.load(save).view()["marks"]["turn"]
    ((number, whole, action, data),) = change(
        save, "SELECT number, whole, action, data FROM states ORDER BY -number LIMIT 1"
    )
    data = decompressed(data).replace(b'"step":"halls.', b'"step":"halls.retired-')
    change(
        save,
        "UPDATE states SET data = ?, crc = ? WHERE number = ?",
        data,
        state_crc(number, whole, action, data),
        number,
    )
    game = dreadtable.load(save)
    assert (asked(game)["kind"], game.view()["marks"]["turn"]) == ("halls.choose-card", turn)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a save",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-1000],
        lambda data: data.replace(b"x\x01", b"x\x02"),
        lambda data: data.replace(b"is the First Player", b"is the Worst Player"),
        lambda data: data[:5000] + bytes(9000) + data[14000:],
    ],
)
def test_a_damaged_save_is_refused_by_name_and_left_untouched(save, damage):
    broken = damage(save.read_bytes())
    assert broken != save.read_bytes()
    save.write_bytes(broken)
    with pytest.raises(DreadtableError, match=save.name):
        dreadtable.load(save)
    assert (save.read_bytes(), [path for path in save.parent.iterdir() if path.is_file()]) == (broken, [save])


def test_a_flipped_bit_is_refused_or_harmless(save):
    data, rng, whole = save.read_bytes(), random.Random(3), dreadtable.load(save).view()
    refused = 0
    for _ in range(60):
        at = rng.randrange(len(data))
        save.write_bytes(data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :])
        try:
            assert dreadtable.load(save).view() == whole
        except DreadtableError:
            refused += 1
    assert refused > 30


def test_a_save_from_a_newer_release_or_of_an_unknown_game_is_refused(save):
    ((header,),) = change(save, "SELECT data FROM parts WHERE name = 'header'")
    header = header.replace(GAME.encode(), b"chess")
    change(save, "UPDATE parts SET data = ?, crc = ? WHERE name = 'header'", header, zlib.crc32(header))
    with pytest.raises(DreadtableError, match="'chess'"):
        dreadtable.load(save)
    change(save, "PRAGMA user_version = 99")
    with pytest.raises(DreadtableError, match="newer"):
        dreadtable.load(save)


def test_a_save_that_cannot_be_written_names_the_file(save):
    with pytest.raises(DreadtableError, match="inner"):
        new_game().save(save / "inner")
