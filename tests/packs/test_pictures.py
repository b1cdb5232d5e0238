import base64
import io
import shutil

import pytest
from PIL import Image

import dreadtable
from dreadtable import DreadtableError
from dreadtable.games import content_of, read_pack, rules_of
from dreadtable.packs import gallery
from dreadtable.packs.formats import images
from dreadtable.table.skins import Fit, Names
from tests.boxes import BLUE, GREEN, HALLS, RED, colour_of, named, pack, picture, run, sheet, write
from tests.playing import play_on, snapshot

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" viewBox="0 0 30 42">{}</svg>'
SQUARE = '<rect width="30" height="42" fill="#1ec81e"/>'


def face(tmp_path, data):
    return read_pack(pack(tmp_path / "pack", "", **{"faces/knife.png": data}))[1].skins["knife"].face


def converted(mode, kind):
    out = io.BytesIO()
    Image.new("RGB", (60, 84), GREEN).convert(mode).save(out, kind)
    return out.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *(picture(GREEN, kind=kind) for kind in ("PNG", "JPEG", "WEBP", "GIF")),
        picture(GREEN, kind="JPEG", icc_profile=b"not a profile"),
        converted("CMYK", "JPEG"),
        SVG.format(SQUARE).encode(),
        ('<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "x">]>' + SVG.format(SQUARE)).encode("utf-16"),
    ],
    ids=range(8),
)
def test_a_picture_is_told_by_its_content(tmp_path, data):
    assert colour_of(face(tmp_path, data)) == GREEN


def test_a_photo_is_turned_upright(tmp_path):
    exif, out = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.open(io.BytesIO(sheet([RED, BLUE], 2))).save(out, "JPEG", exif=exif)
    key = face(tmp_path, out.getvalue())
    assert (gallery.size_of(key), colour_of(key, (0.5, 0.2)), colour_of(key, (0.5, 0.8))) == ((56, 80), RED, BLUE)


@pytest.mark.long
def test_a_drawing_shows_what_it_holds_and_nothing_from_outside(tmp_path):
    outside = write(tmp_path, {"outside.png": picture(RED)}) / "outside.png"
    image = SQUARE + '<image width="30" height="42" l:href="{}"/>'
    assert colour_of(face(tmp_path, SVG.format(image.format(outside)).encode())) == GREEN
    inside = "data:image/png;base64," + base64.b64encode(picture(BLUE)).decode()
    assert colour_of(face(tmp_path, SVG.format(image.format(inside)).encode())) == BLUE
    with pytest.raises(DreadtableError, match="other entities or files"):
        face(tmp_path, (f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{outside}">]>' + SVG.format("<text>&x;</text>")).encode())


@pytest.mark.parametrize(
    ("name", "match"),
    [
        ("The Goad", Fit(("mc-goad",), False)),
        ("cards/07_GOAD front", Fit(("mc-goad",), False)),
        ("mc-goad", Fit(("mc-goad",), False)),
        ("goad-back", Fit(("mc-goad",), True)),
        ("backs/goad", Fit(("mc-goad",), True)),
        ("goat", "no piece has that name"),
    ],
)
def test_a_files_name_finds_its_piece(name, match):
    assert Names(rules_of(HALLS).components(content_of(HALLS))).match(name) == match


def test_one_cards_back_is_the_whole_decks(tmp_path):
    mine = read_pack(pack(tmp_path, "", **{"faces/goad-back.png": picture()}))[1]
    assert len({mine.skins[name].back for name in mine.cards}) == 1


def test_a_second_opening_decodes_nothing_until_a_picture_changes(tmp_path, monkeypatch):
    first = face(tmp_path, picture(RED))
    with monkeypatch.context() as patch:
        patch.delattr(images, "decode")
        assert read_pack(tmp_path / "pack")[1].skins["knife"].face == first
    assert colour_of(face(tmp_path, picture(BLUE, (61, 84)))) == BLUE


@pytest.mark.long
def test_a_save_opens_after_its_pack_and_even_its_pictures_have_gone(tmp_path, home):
    folder = pack(tmp_path / "pack", "ceremony: [{id: a, name: A, count: 9}]", **{"faces/mia.png": picture(BLUE)})
    game = play_on(dreadtable.start(HALLS, 2, seed=1, pack=folder), 20)
    game.save(tmp_path / "game.dread")
    shots = []
    for gone in (folder, home / "pictures"):
        shutil.rmtree(gone)
        assert snapshot(dreadtable.load(tmp_path / "game.dread")) == snapshot(game)
        assert run("screenshot", tmp_path / "game.dread", "--size", "1280x720", "--out", tmp_path / "shot.png") == 0
        shots.append(named(Image.open(tmp_path / "shot.png").getpixel((50, 640))))  # in the portrait
    assert shots[0] == BLUE != shots[1]


def test_a_key_from_a_save_cannot_name_another_file(home):
    write(home, {"settings.json": "{}", "pictures/x": "x"})
    assert gallery.stored("../settings.json") is None
