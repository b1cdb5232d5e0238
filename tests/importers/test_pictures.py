"""Importing folders of pictures, and sheets of cards."""

import pytest

from dreadtable import matches
from dreadtable.games import SANDBOX, read_pack
from dreadtable.importers.importing import run_import
from dreadtable.importers.request import ImportRequest
from dreadtable.packs.progress import Cancelled
from tests import boxes
from tests.boxes import BLUE, COLOURS, GREEN, GREY, HALLS, RED, YELLOW, colour_of, pack, picture, run, sheet, write


def table_of(path, out, *flags):
    assert run("import", path, "--out", out, *flags) == 0
    return matches.start(SANDBOX, 2, content=read_pack(out)[1])


def test_a_folder_of_pictures_is_decks_with_their_backs(tmp_path, capsys):
    files = {"spells/10.png": picture(RED), "spells/2.png": picture(GREEN), "spells/back.png": picture(GREY)}
    files |= {"ox.png": picture(BLUE), "ox-back.png": picture(YELLOW), "notes.txt": "hello"}
    cards = table_of(write(tmp_path / "farm", files), tmp_path / "out").content.pieces
    found = [(card.deck, card.name, colour_of(card.face), colour_of(card.back)) for card in cards]
    assert found == [("farm", "ox", BLUE, YELLOW), ("spells", "2", GREEN, GREY), ("spells", "10", RED, GREY)]
    assert "notes.txt: this is not a PNG" in capsys.readouterr().out


@pytest.mark.parametrize(("pairing", "order"), [("mirrored", [2, 1, 0, 5, 4]), ("same", [0, 1, 2, 3, 4])])
def test_a_sheet_is_sliced_and_paired_with_its_backs(tmp_path, pairing, order):
    write(tmp_path, {"a.png": sheet(COLOURS[:5], 3), "b.png": sheet(COLOURS, 3)})
    flags = ("--grid", "3x2", "--backs", tmp_path / "b.png", "--pairing", pairing)
    cards = table_of(tmp_path / "a.png", tmp_path / "out", *flags).content.pieces
    assert [(colour_of(c.face), colour_of(c.back)) for c in cards] == [
        (COLOURS[n], COLOURS[m]) for n, m in enumerate(order)
    ]


def test_a_sheet_goes_onto_a_games_deck_in_order(tmp_path):
    write(tmp_path, {"a.png": sheet([RED, BLUE], 2)})
    assert (
        run(
            "import",
            tmp_path / "a.png",
            "--out",
            tmp_path / "out",
            "--grid",
            "2x1",
            "--game",
            HALLS,
            "--deck",
            "mc-card",
        )
        == 0
    )
    mine = read_pack(tmp_path / "out")[1]
    assert [colour_of(mine.skins[name].face) for name in list(mine.cards)[:2]] == [RED, BLUE]


def test_a_cancelled_import_leaves_the_pack_as_it_was(tmp_path):
    mine = pack(tmp_path / "mine", "")
    folder = write(
        tmp_path / "scans",
        {f"{name}.png": picture(c) for name, c in zip(("knife", "vest", "key"), COLOURS, strict=False)},
    )
    before = boxes.everything_in(tmp_path)

    def impatient(doing, done, total):
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        run_import(ImportRequest(folder, HALLS), mine, True, impatient)
    assert boxes.everything_in(tmp_path) == before
