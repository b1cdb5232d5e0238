"""An owner, at the real scenes."""

import zipfile

import pygame as pg
import pytest
from pygame import Event, Vector2

from dreadtable import matches
from dreadtable.games import read_pack
from dreadtable.table.maps.floorplan import HALF
from dreadtable.table.words import plain
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.editor.lists import Lines
from dreadtable.ui.editor.pack_choice import chosen_packs
from dreadtable.ui.menus.main_menu import MenuScene
from dreadtable.ui.system.file_dialogs import SystemDialog
from dreadtable.ui.table.scene import TableScene
from dreadtable.workshop import csv_export, decks, installed_packs
from dreadtable.workshop.pack_draft import PackDraft
from tests import boxes
from tests.boxes import BLUE, COLOURS, GREEN, RED, colour_of, pack, picture, sheet, write
from tests.playing import GAME


def patiently(person):
    while isinstance(person.scene, Job | SystemDialog):
        if person.scene.thread.is_alive():
            person.scene.thread.join()
        person.wait(20)


def drop(person, *paths):
    person.send(*(Event(pg.DROPFILE, file=str(path)) for path in paths))
    patiently(person)


def press(person, *labels):
    for label in labels:
        fitting = [b for b in person.scene.buttons if plain(b.label).strip().startswith(label)]
        person.push(min(fitting, key=lambda b: plain(b.label).strip() != label).label)
        patiently(person)


def fill(person, label, text):
    person.scene.reveal(field := person.scene.root.find(label))
    person.click(field.visible.center)
    person.key(pg.K_a, pg.KMOD_CTRL)
    person.type(text)


def checked(person):
    person.scene.checker.finish()
    person.scene.arrange()
    person.move((5, 5))
    return [cause for _, cause in person.scene.checker.verdict.faults]


def editing(sit, title):
    person = sit(menu=True)
    press(person, "Your own box", "New pack", title)
    person.type("Mine")
    press(person, "OK")
    return person


def test_a_deck_from_a_spreadsheet_and_a_folder_is_played_with_the_referee_on(sit, tmp_path):
    write(
        tmp_path,
        {"cards.csv": "Name;Symbols;Count\nHush;1;9", "scans/hush.png": picture(BLUE), "scans/x.png": picture()},
    )
    person = sit(menu=True)
    drop(person, tmp_path / "cards.csv")
    press(person, "Replace Ceremony", "OK")
    drop(person, tmp_path / "scans")
    press(person, "Halls of Horror")
    assert [each.file for each in person.scene.found] == ["x.png", "hush.png"]
    press(person, "Use 1 picture", "OK", "Back", "Halls of Horror", "Start")
    assert (person.match.mode, list(person.match.content.cards)) == ("enforce", ["mc-hush"])
    assert colour_of(person.match.kit.components["mc-hush"].face.picture) == BLUE


def test_a_pack_is_chosen_at_set_up_and_the_choice_is_remembered(sit, tmp_path):
    person = sit(menu=True)
    drop(person, pack(tmp_path / "Harder", "change: {killer: {name: Bob}}"))
    press(person, "OK", "Back", "Halls of Horror")
    assert person.scene.content.killer.name == "Bob"
    press(person, "Packs: 1", "Harder")
    press(again := sit(menu=True), "Halls of Horror")
    assert person.scene.content.packs == again.scene.content.packs == ()


def test_broken_packs_stop_neither_the_menu_nor_a_game(sit):
    write(
        installed_packs.folder(),
        {"a/pack.yaml": b"\0\xff[", "b.zip": b"PK", "c/x": "", "d/pack.yaml": "game: halls-of-horror\nrooms: []"},
    )
    person = sit(menu=True)
    press(person, "Your own box")
    assert [bool(each.trouble) for each in person.scene.packs] == [True, True, True, False]
    press(person, "Back", "Halls of Horror", "Play without packs", "Start")
    assert isinstance(person.scene, TableScene)


def test_a_picture_dropped_on_a_piece_is_its_face_now_after_loading_and_in_later_games(sit, tmp_path):
    person = sit()
    matches.autosave(person.match, tmp_path / "game.dread")
    person.move(at := person.at("sheet-mia"))
    drop(person, write(tmp_path, {"me.png": picture(GREEN)}) / "me.png")
    person.key(pg.K_ESCAPE)
    assert boxes.named(person.app.surface.get_at(at)) == GREEN
    for skins in (
        matches.load(tmp_path / "game.dread").content.skins,
        read_pack(installed_packs.installed()[0].path)[1].skins,
    ):
        assert colour_of(skins["sheet-mia"].face) == GREEN


def test_a_picture_dropped_on_a_hidden_card_tells_nothing_of_it(sit, tmp_path):
    person = sit()
    person.from_menu("Decks and supplies")
    person.move(person.table.zones["ceremony"].center)
    drop(person, write(tmp_path, {"back.png": picture(RED)}) / "back.png")
    skins = person.match.content.skins
    assert set(skins) == set(person.match.content.cards)
    assert len(set(skins.values())) == 1


def test_a_sheet_becomes_a_sandbox_game_whose_table_can_be_kept(sit, tmp_path):
    person = sit(menu=True)
    drop(person, write(tmp_path, {"farm.png": sheet(COLOURS, 3)}) / "farm.png")
    person.click(person.scene.buttons[2].rect.center)
    press(person, "Slice", "A new sandbox game", "OK", "Play", "Start")
    assert [colour_of(each.face.picture) for each in person.match.kit.own] == list(COLOURS)
    person.click(Vector2(person.table.clear_area.topleft) + Vector2(20), 3)
    press(person, "Save as a set-up")
    person.type("Ready")
    press(person, "OK")
    assert [each.name for each in read_pack(installed_packs.installed()[0].path)[1].setups] == ["Ready"]


@pytest.mark.parametrize("make", [boxes.tts_save, lambda folder: boxes.zipped(folder / "a.vmod", boxes.vassal_files())])
def test_another_tabletops_game_can_be_handled_and_continued(sit, tmp_path, make):
    person = sit(menu=True)
    drop(person, make(tmp_path))
    press(person, "OK", "Play", "Start")
    for name in [each.piece.id for each in person.table.board.placed if each.shown]:
        if placed := person.table.by_id.get(name):
            person.drag(placed.rect.center, Vector2(placed.rect.center) + Vector2(0, 45))
            person.wait(1000)
    moves = person.match.journal.length
    person.to_menu()
    press(person, "Continue")
    assert person.match.journal.length == moves > 2


def test_a_card_is_edited_with_a_live_preview_and_the_pack_exported(sit, tmp_path):
    person = editing(sit, "Halls of Horror")
    press(person, "Ceremony", "Add")
    fill(person, "Name", "Dead Air")
    fill(person, "Symbols", "lots")
    assert checked(person) == ["'symbols' should be a whole number, not 'lots'."]
    fill(person, "Symbols", "3")
    assert (checked(person), person.scene.design.id, len(person.scene.design.face.badges)) == ([], "mc-dead-air", 3)
    press(person, "Export as zip")
    person.type(str(tmp_path / "nowhere" / "shared"))
    press(person, "Save")
    assert "no such folder" in person.scene.refusal
    person.key(pg.K_a, pg.KMOD_CTRL)
    person.type(str(tmp_path / "shared"))
    press(person, "Save")
    assert zipfile.is_zipfile(tmp_path / "shared.zip")
    assert read_pack(tmp_path / "shared.zip")[1].cards["mc-dead-air"].symbols == 3


@pytest.mark.long
def test_a_scenario_is_built_on_a_scanned_tile_and_played(sit, tmp_path):
    person = editing(sit, "Lobotomy")
    press(person, "New tile", "Draw spaces")
    drop(person, write(tmp_path, {"scan.png": picture(BLUE, (90, 90))}) / "scan.png")
    at = person.scene.canvas.to_window
    press(person, "+B")
    person.drag(at((11, 1)), at((11, 11)))
    press(person, "Wall")
    person.drag(at((10, 1)), at((10, 11)))
    press(person, "Back", "This pack", "New scenario", "Lay out", "Add a tile", "New tile")
    assert checked(person) == ["The map is not connected: nobody can walk to new-tile.B."]
    press(person, "Back", "Tiles")
    person.scene.go(("tiles", len(person.scene.draft.get(("tiles",))) - 1))
    press(person, "Draw spaces", "Doorway")
    person.click(person.scene.canvas.to_window((10, 5)))
    press(person, "Back", "Side stories", "New scenario", "Lay out")
    canvas = person.scene.canvas

    def spot(space):
        return canvas.to_window(Vector2(canvas.board_map.spaces[space][0]) * HALF)

    person.drag(spot("new-tile@A"), spot("new-tile@A") + Vector2(0, 480 * canvas.k))
    assert "not connected" in checked(person)[0]
    assert canvas.faults()[0] == {"new-tile@A"}
    person.key(pg.K_z, pg.KMOD_CTRL)
    person.click(spot("new-tile@A"), 3)
    for tool, space in (("Start", "cells@F"), ("State Trooper", "new-tile@A"), ("Green spawn", "new-tile@A")):
        press(person, tool)
        person.click(spot(space))
    assert checked(person) == []
    press(person, "Play", "Start")
    play = person.match.play()
    assert (person.match.mode, person.match.setup.scenario, play.pieces["tile-new-tile"].angle) == (
        "enforce",
        "new-scenario",
        90,
    )
    assert [p.component for p in play.inside("tile-new-tile") if p.spot == "A"] == ["trooper"]
    assert colour_of(play.component("tile-new-tile").face.picture) == BLUE


@pytest.mark.long
def test_a_story_gains_a_tile_a_start_and_a_feature_on_its_map(sit):
    person = editing(sit, "Mansions")
    press(person, "New story", "Lay out", "Add a tile", "Attic")
    canvas = person.scene.canvas
    for tool in ("Start", "Altar"):
        press(person, tool)
        person.click(canvas.to_window(Vector2(canvas.board_map.spaces["attic@A"][0]) * HALF))
    for _ in range(3):  # until one of its doors meets the other tile's
        if checked(person):
            person.click(canvas.to_window(Vector2(canvas.board_map.spaces["attic@A"][0]) * HALF), 3)
    story = canvas.draft.get(("stories",))[-1]
    assert (story["start"], story["features"], checked(person)) == ("attic.A", {"altar": ["attic.A"]}, [])


@pytest.mark.parametrize("title", ["Alone", "Coma Ward", "Halls of Horror", "Lobotomy", "Mansions", "A game of my own"])
@pytest.mark.long
def test_every_kind_of_form_opens_and_looking_changes_nothing(sit, title):
    person = editing(sit, title)
    editor, seen, before = person.scene, set(), person.scene.draft.tree
    pages = [(name,) for name in editor.draft.shape.fields if name != "game"]
    for keys in pages:
        if (shape := editor.actions.shape_at(keys)) not in seen and not shape.is_scalar:
            seen.add(shape)
            editor.go(keys)
            assert editor.form.keys == keys
            editor.draw(person.app.surface)
            value = editor.draft.get(keys, ())
            pages += [(*keys, key) for key in (value if isinstance(value, dict) else range(len(value)))]
    assert editor.draft.tree is before
    person.to_menu()
    assert isinstance(person.scene, MenuScene)


def test_a_renamed_card_keeps_its_picture(sit, tmp_path):
    write(tmp_path, {"cards.csv": "Name;Symbols;Count\nHush;1;9", "scans/Hush.png": picture(BLUE)})
    person = editing(sit, "Halls of Horror")
    drop(person, tmp_path / "cards.csv")
    press(person, "Replace Ceremony", "OK")
    drop(person, tmp_path / "scans")
    press(person, "Use 1 picture", "OK", "Ceremony", "Hush")
    for label, text in (("Name", "Dead Air"), ("Id", "quiet")):
        checked(person)
        fill(person, label, text)
        assert (checked(person), colour_of(person.scene.design.face.picture)) == ([], BLUE)
    assert (person.scene.design.id, person.scene.design.face.title) == ("mc-quiet", "Dead Air")


@pytest.mark.parametrize(
    ("title", "section"),
    [("Lobotomy 2", "monsters"), ("Lobotomy 2", "tiles"), ("Mansions", "tiles"), ("Alone", "creatures")],
)
@pytest.mark.long
def test_what_refers_to_an_entry_follows_its_id(sit, title, section):
    person = editing(sit, title)
    person.scene.go((section, -1 % len(person.scene.draft.get((section,)))))
    fill(person, "Id", "ours")
    assert "'ours" in repr({name: part for name, part in person.scene.draft.tree.items() if name != section})
    assert person.scene.draft.check(prove=False).faults == []
    person.key(pg.K_z, pg.KMOD_CTRL)
    assert "'ours" not in repr(person.scene.draft.tree)


def test_a_deck_that_leaves_a_reference_dangling_is_brought_in_and_mended_by_choosing(sit, tmp_path):
    draft = PackDraft(installed_packs.create("alone", "Scratch").path)
    rows = csv_export.export_deck(draft.tree, decks.deck_named("alone", "creatures")).replace(
        b"matriarch,Matriarch", b",Queen"
    )
    (tmp_path / "creatures.csv").write_bytes(rows.replace(b"\nprophet,", b"\n,"))
    person = sit(menu=True)
    drop(person, tmp_path / "creatures.csv")
    press(person, "Replace Creatures")
    assert "Give one of your rows that id" in " ".join(person.scene.parts[0][1])
    press(person, "Bring it in anyway", "OK", "Back", "Alone", "Edit")
    assert len(checked(person)) == 1
    person.scene.go(person.scene.checker.verdict.faults[0][0])
    person.click(next(b for b in person.scene.buttons if b.hint.startswith("Choose from")).rect.center)
    press(person, "queen")
    assert checked(person) == []


def test_the_owner_picks_the_spelling_of_a_spreadsheet_that_is_not_unicode(sit, tmp_path):
    write(tmp_path, {"a.csv": "name,symbols,count\nGröße,1,5".encode("cp850"), "b.csv": "name,symbols\nŁoś,1"})
    person = sit(menu=True)
    drop(person, tmp_path / "a.csv", tmp_path / "b.csv")
    press(person, "None of these", "Größe", "Replace Ceremony", "OK")
    assert [card.name for card in read_pack(installed_packs.installed()[0].path)[1].ceremony] == ["Größe", "Łoś"]


def test_no_two_spellings_look_alike_though_the_first_words_do(sit, tmp_path):
    write(tmp_path, {"a.csv": "name\nCafé\nGröße\nTür\nRôle\nŁoś".encode("cp1250")})
    person = sit(menu=True)
    drop(person, tmp_path / "a.csv")
    press(person, "None of these")
    labels = [plain(each.label) for each in person.scene.choices]
    assert (len(set(labels)), sum("Łoś" in each for each in labels)) == (len(labels), 1)


def test_a_long_text_can_be_read_to_its_end(sit):
    person, ends = sit(menu=True), []
    for last in ("The end", "Another end"):
        person.app.push(Lines(person.app, "Licences", [("Notices", [*(f"Line {n}" for n in range(9000)), last])]))
        person.wheel(person.app.surface.get_rect().center, -100_000)
        ends.append(person.pixels())
        person.key(pg.K_ESCAPE)
    assert ends[0] != ends[1]


def test_a_word_is_undone_as_a_whole_and_a_number_follows_its_buttons(sit):
    person = editing(sit, "Halls of Horror")
    press(person, "Ceremony", "Add")
    name = person.scene.root.find("Name").text
    fill(person, "Name", "Dead")
    person.type(" Air")
    person.key(pg.K_z, pg.KMOD_CTRL)
    assert (person.scene.root.find("Name").text, person.scene.is_typing) == (name, False)
    fill(person, "Symbols", "2")
    field = person.scene.root.find("Symbols")
    person.click(
        next(
            b for b in person.scene.buttons if b.label == "{plus}" and b.rect.centery == field.rect.centery
        ).rect.center
    )
    assert field.text == "3"


def test_a_list_of_thousands_is_paged_and_searched(sit):
    person = editing(sit, "Halls of Horror")
    press(person, "Ceremony", "Add")
    person.scene.actions.pick_icon(keys := (*person.scene.form.keys, "icon"))
    first = person.scene.buttons[0].label
    press(person, "Next")
    assert person.scene.buttons[0].label != first
    person.type("skull scan outline")
    person.key(pg.K_RETURN)
    assert person.scene.draft.get(keys) == "skull_scan_outline"


def test_a_pack_restored_beside_its_namesake_is_announced_and_stays_out_of_games(sit, tmp_path):
    person = sit(menu=True)
    press(person, "Your own box")
    for n, answer in enumerate(("OK", "Replace mine")):
        drop(person, pack(tmp_path / str(n), f"name: Mine\nabout: v{n}"))
        press(person, answer)
    press(person, "Restore a pack", "Mine")
    assert "Mine (2)" in plain(person.scene.text)
    assert [each.about for each in chosen_packs(person.app, GAME)] == ["v1"]


def test_a_pack_of_the_same_name_is_kept_beside_ones_own_and_a_removed_one_is_restored(sit, tmp_path):
    person = sit(menu=True)
    for n, answer in enumerate(("OK", "Keep both")):
        drop(person, pack(tmp_path / str(n), f"name: Mine\nabout: v{n}"))
        press(person, answer)
    press(person, "Remove", "Remove")
    assert [each.about for each in person.scene.packs] == ["v1"]
    press(person, "Restore a pack", "Mine")
    assert [(each.name, each.about) for each in person.scene.packs] == [("Mine", "v0"), ("Mine (2)", "v1")]


def test_the_editor_shows_what_is_typed_into_its_files_and_leaves_them_be(sit):
    person = editing(sit, "Halls of Horror")
    typed = write(person.scene.draft.folder, {"mine.yaml": "change: {killer: {name: Bob}}  # for now"}) / "mine.yaml"
    person.wait(1500)
    assert (checked(person), person.scene.draft.get(("killer", "name")), typed.exists()) == ([], "Bob", True)
