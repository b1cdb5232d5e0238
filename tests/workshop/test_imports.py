import random

import pytest
from msgspec.structs import replace

import dreadtable
from dreadtable import matches
from dreadtable.games import SANDBOX, content_of, read_pack
from dreadtable.packs.progress import Cancelled
from dreadtable.workshop import shelf
from dreadtable.workshop.importing import bring_in
from dreadtable.workshop.orders import Order
from tests import boxes
from tests.boxes import BLUE, COLOURS, GREEN, GREY, HALLS, RED, YELLOW, colour_of, pack, picture, run, sheet, write
from tests.playing import new_game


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
        bring_in(Order(folder, HALLS), mine, True, impatient)
    assert boxes.everything_in(tmp_path) == before


@pytest.mark.parametrize("game", ["halls-of-horror", "lobotomy-2", "mansions-of-madness", "alone", "coma-ward"])
@pytest.mark.long
def test_a_table_kept_as_a_set_up_starts_as_it_lay_and_can_be_refereed(game):
    def onward(game, answers):
        for _ in range(answers):
            game.answer(rng.choice(game._match.prompt.options).id)
        return game

    rng = random.Random(0)
    played = onward(dreadtable.start(game, 3, seed=4), 25)
    played.set_mode("sandbox")
    kept = shelf.keep_set_up(played._match, "Half way")
    again = dreadtable.start(game, scenario="half-way", pack=kept.path, mode="sandbox")

    def lie(match):
        table = match.state.table
        return {name: replace(p, alias=0) for name, p in table.pieces.items()}, dict(table.places), dict(table.marks)

    assert lie(again._match) == lie(played._match)
    again.set_mode("enforce")
    assert not onward(again, 10).view()["problems"]


def test_a_set_up_that_needs_a_pack_is_offered_only_with_it(tmp_path):
    extra = pack(tmp_path / "extra", "add: {ceremony: [{id: a, name: A}]}")
    own = shelf.keep_set_up(new_game(pack=extra, mode="sandbox")._match, "Mine").path
    rules = read_pack(own)[0]
    assert [[each.id for each in rules.starts(content_of(HALLS, *packs))] for packs in ([own], [extra, own])] == [
        ["standard"],
        ["standard", "mine"],
    ]
