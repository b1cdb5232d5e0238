import json
import lzma
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import dreadtable
from build.measure import kill_harness, soak
from dreadtable import DreadtableError, matches, spoilers
from dreadtable.api import Game
from dreadtable.games import game_ids
from dreadtable.packs import gallery
from dreadtable.saves import files, migrations, saved_games, store
from dreadtable.saves.reading import Damaged
from dreadtable.ui.settings import read_settings, write_settings
from tests.boxes import BLUE, colour_of, pack, picture, write
from tests.playing import GAME, new_game, play_on, snapshot
from tests.saves.every_prompt import with_keepers_open_places

KEPT = sorted((Path(__file__).parent / "kept").glob("*/*.dread.xz"))


@pytest.fixture
def followed(tmp_path):
    game, path = new_game(), tmp_path / "мои игры" / "夜 one.dread"
    matches.autosave(game._match, path)
    yield game, path
    matches.store_of(game._match).close()


@contextmanager
def full_disk():
    """No file may grow, as far as the system is concerned."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def is_saved(game, path):
    return snapshot(dreadtable.load(path)) == snapshot(game)


def test_a_kill_at_any_moment_loses_no_finished_action(tmp_path):
    assert [whole for _, _, whole in kill_harness.kills(tmp_path, 5)] == [True] * 5


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.long
def test_a_game_survives_hand_edits_undo_modes_and_reloads(seed):
    assert soak.soak_game(seed) > 20


def test_a_full_disk_gives_a_warning_play_goes_on_and_saving_resumes(followed, monkeypatch):
    game, path = followed
    before = snapshot(play_on(game, 5))
    with full_disk():
        play_on(game, 5).undo()
    assert path.name in game._match.journal.warning
    assert snapshot(dreadtable.load(path)) == before
    monkeypatch.setattr(files, "RETRY_SECONDS", 0)
    assert is_saved(play_on(game, 1), path)
    assert game._match.journal.warning == ""
    assert [each.name for each in path.parent.iterdir() if not each.name.endswith(".lock")] == [path.name]


def test_a_folder_that_cannot_be_written_is_tried_again_on_leaving(tmp_path):
    game, obstacle = new_game(), write(tmp_path, {"saves": "in the way"}) / "saves"
    matches.autosave(game._match, obstacle / "game.dread")
    assert "could not be saved" in play_on(game, 3)._match.journal.warning
    obstacle.unlink()
    matches.store_of(game._match).close()
    assert is_saved(game, obstacle / "game.dread")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not delete an open file.")
def test_a_save_deleted_during_play_is_written_again(followed):
    game, path = followed
    path.unlink()
    assert is_saved(play_on(game, 2), path)


def test_a_second_instance_gets_a_copy_and_cannot_spoil_the_first(followed):
    game, path = followed
    second = matches.load(path)
    assert "another window" in matches.autosave(second, path)
    play_on(Game(second), 9, seed=5)
    for spoil in (
        lambda: new_game().save(path),
        lambda: saved_games.rename(path, "x"),
        lambda: saved_games.move(path, saved_games.bin_folder()),
    ):
        with pytest.raises(DreadtableError, match="open in another window"):
            spoil()
    assert is_saved(play_on(game, 3), path)
    assert is_saved(Game(second), saved_games.paths_in(saved_games.folder())[0])


def test_a_damaged_save_offers_several_backups_that_open(followed, monkeypatch):
    monkeypatch.setattr(files, "BACKUP_EVERY", 3)
    game, path = followed
    matches.store_of(play_on(game, 25)._match).close()
    path.write_bytes(path.read_bytes()[:9000])
    with pytest.raises(Damaged) as error:
        dreadtable.load(path)
    lengths = [matches.load(each).journal.length for each in error.value.backups]
    assert (len(lengths), lengths, str(error.value.backups[0]) in str(error.value)) == (5, sorted(lengths)[::-1], True)
    assert lengths[0] > game._match.journal.length - 4


def test_a_secret_cannot_reach_the_public_log_by_a_flipped_bit(tmp_path):
    new_game().save(tmp_path / "game")
    with closing(sqlite3.connect(tmp_path / "game")) as database, database:
        database.execute("UPDATE log SET seat = 1 WHERE id = 1")
    with pytest.raises(Damaged):
        dreadtable.load(tmp_path / "game")


def test_broken_settings_are_each_set_aside(home):
    for text in ("{", "[]"):
        write(home, {"settings.json": text})
        write_settings(read_settings())
    assert sorted(path.read_text() for path in home.glob("settings.broken*")) == ["[]", "{"]


def test_an_exported_save_brings_its_pictures_to_another_computer(tmp_path, home):
    game = new_game(pack=pack(tmp_path / "pack", "", **{"faces/knife.png": picture(BLUE)}))
    game.save(tmp_path / "game.dread")
    saved_games.export(tmp_path / "game.dread", tmp_path / "shared.dread")
    shutil.rmtree(home)
    key = game._match.content.skins["knife"].face
    assert is_saved(game, tmp_path / "shared.dread")
    assert (colour_of(key), bool(gallery.stored(key, small=True))) == (BLUE, True)


def test_there_is_a_kept_save_of_every_game_in_every_format():
    formats = range(1, store.FORMAT + 1)
    assert [(path.parent.name, path.name) for path in KEPT] == [
        (f"format-{n}", f"{game}.dread.xz") for n in formats for game in game_ids()
    ]


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_kept_save_opens_whole_and_plays_on(tmp_path, kept):
    facts = json.loads(lzma.decompress(kept.with_name(kept.name.replace(".dread", ".json")).read_bytes()))
    game = dreadtable.load(write(tmp_path, {"old.dread": lzma.decompress(kept.read_bytes())}) / "old.dread")
    views = [game.view(seat) for seat in (None, 1, 2, 3)]
    seen = with_keepers_open_places(game._match.setup.game, facts["seen"])
    assert [[[p["id"], p["place"], p["up"], p["value"]] for p in view["pieces"]] for view in views] == seen
    screened = game._match.rules.screened_marks  # Format 1 showed them to everyone.
    assert any(view["marks"] == facts["marks"] for view in views)
    assert (views[0]["marks"], views[0]["log"], views[0]["prompt"]["kind"]) == (
        {mark: value for mark, value in facts["marks"].items() if mark not in screened},
        facts["log"],
        facts["asked"],
    )
    for _ in range(20):
        if prompt := game._match.prompt:
            game.answer(prompt.options[-1].id)
    game.set_mode("advise")
    while game._match.can_undo():
        game.undo()
    assert game._match.journal.cursor == 0


def test_an_older_format_is_migrated_in_memory_and_its_file_left_alone(tmp_path, monkeypatch):
    new_game().save(path := tmp_path / "old.dread")
    before = path.read_bytes()
    monkeypatch.setattr(store, "FORMAT", store.FORMAT + 1)
    monkeypatch.setitem(
        migrations.STEPS, store.FORMAT - 1, lambda db: store.put_part(db, "summary", b'{"name": "Migrated"}')
    )
    journal = matches.load(path).journal
    assert (journal.summary.name, journal.summary.game, path.read_bytes()) == ("Migrated", GAME, before)
    assert journal.database.execute("PRAGMA user_version").fetchone() == (store.FORMAT,)


DEEP = b'{"unknown":' + b"[" * 100_000 + b"]" * 100_000 + b"}"


def test_settings_and_spoilers_nested_without_end_are_set_aside(home):
    home.mkdir(parents=True)
    for name in ("settings.json", "seen.json"):
        (home / name).write_bytes(DEEP)
    assert (read_settings().pace, spoilers.seen(GAME, ["Wren"])) == ("normal", [])
    assert {path.name for path in home.iterdir()} == {"settings.broken.json", "seen.broken.json"}


@pytest.mark.parametrize("part", ["summary", "header", "position"])
def test_a_save_nested_without_end_is_damaged_and_does_not_stop_the_list(tmp_path, part):
    new_game().save(path := tmp_path / "deep.dread")
    with closing(sqlite3.connect(path)) as database, database:
        store.put_part(database, part, DEEP)
    assert saved_games.describe(path).path == path
    with pytest.raises(Damaged):
        dreadtable.load(path)
