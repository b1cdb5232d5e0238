import csv
import datetime
import io

import pytest

from dreadtable.games import SANDBOX, game_ids, read_pack
from dreadtable.importers.reporting.ledger import Ledger
from dreadtable.importers.spreadsheets import deck_matching, row_parsing
from dreadtable.packs import trees
from dreadtable.workshop import csv_export, decks
from dreadtable.workshop.pack_draft import built_in_tree
from tests.boxes import BLUE, HALLS, colour_of, everything_in, pack, picture, run, write
from tests.importers.spreadsheet_files import as_csv, as_xlsx

ROWS = [
    ["name", "symbols", "count", "effects", "flavour", "not_for_two"],
    ["Café; noir", "2", "5", "[{do: damage, who: all}]", 'Two\nlines, "quoted"', ""],
    ["=1+1", "0", "1", "", "010", "yes"],
]


def imported(tmp_path, data, *flags, name="cards.csv"):
    write(tmp_path, {name: data})
    assert run("import", tmp_path / name, "--out", tmp_path / "out", *flags) == 0
    return read_pack(tmp_path / "out")[1]


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.long
def test_every_deck_comes_back_from_csv_as_it_was(game):
    tree = built_in_tree(game)
    for deck in (each for each in decks.decks_of(game) if trees.at(tree, each.keys)):
        shape = deck.shape.items[0]
        ledger = Ledger()
        (grid,) = deck_matching.read_grids(
            "deck.csv", csv_export.export_deck(tree, deck), ledger, ledger.add("file", "deck.csv")
        )
        rows = row_parsing.entries_of(grid, shape, {"key": "key"})
        ours = trees.at(tree, deck.keys)
        assert [entry for _, entry, _ in rows] == list(ours.values() if isinstance(ours, dict) else ours), deck.path


@pytest.mark.parametrize(("game", "deck"), [(HALLS, "ceremony"), (HALLS, "things"), ("alone", "decks/sinew/cards")])
def test_an_exported_deck_finds_its_own_way_back(tmp_path, game, deck):
    assert run("export", game, deck, "--out", tmp_path / "ours.csv") == 0
    again = imported(tmp_path, (tmp_path / "ours.csv").read_bytes())
    assert again == read_pack(pack(tmp_path / "cards", "", game))[1]


@pytest.mark.parametrize(
    "data",
    [
        as_csv(ROWS),
        as_csv(ROWS, ";", "cp1252"),
        as_csv(ROWS, "\t", "utf-16"),
        as_csv(ROWS, "\t", "utf-16-le"),
        as_csv(ROWS, ",", "utf-8-sig"),
        as_csv([[*row, "Printed?"] for row in (ROWS[0], [ROWS[1][0], "2E+00", "5,0", *ROWS[1][3:]], ROWS[2])]),
        as_csv(ROWS, ";", start="sep=;\r\n"),
        as_csv(
            [
                ["Name of my deck"],
                [],
                [" " + each.upper().replace("_", " ") for each in ROWS[0]],
                [""] * 6,
                *ROWS[1:],
                [],
            ]
        ),
        as_xlsx([["My deck"], [], ROWS[0], [ROWS[1][0], 2, 5.0, *ROWS[1][3:5]], ["=1+1", 0, 1, None, "010", True]]),
    ],
    ids=range(9),
)
def test_files_as_people_save_them_give_the_same_cards(tmp_path, data):
    first, second = imported(tmp_path, data).ceremony
    assert (first.id, first.name, first.count, first.flavour) == ("cafe-noir", "Café; noir", 5, ROWS[1][4])
    assert (first.effects[0].who, second.name, second.flavour, second.not_for_two) == ("all", "=1+1", "010", True)


def test_text_that_a_spreadsheet_would_run_is_guarded_and_comes_back(tmp_path):
    names = ["=SUM(A1)", "+1 Heart", "-ish", "@home", "'Tis", " padded "]
    cards = ", ".join(f'{{id: c{n}, name: "{name}"}}' for n, name in enumerate(names))
    assert run("export", pack(tmp_path / "mine", f"ceremony: [{cards}]"), "ceremony", "--out", tmp_path / "a.csv") == 0
    assert [row["name"][0] for row in csv.DictReader(io.StringIO((tmp_path / "a.csv").read_text("utf-8-sig")))] == [
        "'"
    ] * 6
    assert [card.name for card in imported(tmp_path, (tmp_path / "a.csv").read_bytes()).ceremony] == names


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"name,symbols,Symbols\nA,1,2", ":1: This is ambiguous: two columns"),
        (b"name,symbols,count\nA,1,5\n\nB,one,1", ":4: In B > Symbols: 'symbols' should be a whole number"),
        (b"name,symbols,count\nA, or B,1,5", ":2: '5' is in a column with no heading"),
        (b"name;symbols;count\nA;1;1.000", ":2: '1.000' is ambiguous"),
        (b"name,symbls\nA,1", "Did you mean 'symbols'?"),
        (b"name,symbols\nA,1", "needs at least 5"),
        (b'name,symbols\n"A,1\nB,2\nC,3\n', ":2: A quotation mark here is never closed"),
        (b"apples,pears\n1,2", "No row of headings"),
        (b"id,name,count\na,A,5\nA,B,5", ":3: In B > Id: The id 'a' is used twice"),
        (as_xlsx([ROWS[0], [datetime.date(2026, 2, 1)]]), ":2: The spreadsheet made a date, 2026-02-01"),
        (as_xlsx([["name", "flavour"], ["A", "#REF!"]]), ":2: A formula here gave #REF!"),
        (b"name,effects\nA,Everyone takes 1 damage", "go under 'manual.text'"),
    ],
    ids=range(12),
)
def test_what_is_wrong_or_ambiguous_says_why_and_leaves_nothing(tmp_path, capsys, data, message):
    write(tmp_path, {"a.csv": data})
    assert run("import", tmp_path / "a.csv", "--out", tmp_path / "out", "--game", HALLS, "--deck", "ceremony") == 2
    assert message in capsys.readouterr().err
    assert everything_in(tmp_path) == ["a.csv"]


def test_any_other_table_becomes_a_sandbox_games_cards(tmp_path):
    write(tmp_path, {"art/ox.png": picture(BLUE)})
    mine = imported(tmp_path, b"Title,Qty,Description,Image,Weight\nOx,3,Slow.,art/ox.png,9\nBag,,,,")
    ox, bag = mine.pieces
    assert (mine.game, ox.count, ox.text, colour_of(ox.face), bag.name) == (SANDBOX, 3, "Slow.\nWeight: 9", BLUE, "Bag")


def test_a_folder_of_a_spreadsheet_and_pictures_replaces_a_deck_with_both(tmp_path):
    folder = write(tmp_path / "deck", {"deck.csv": as_csv(ROWS), "cafe noir.jpg": picture(BLUE, kind="JPEG")})
    assert run("import", folder, "--out", tmp_path / "out.zip") == 0
    assert colour_of(read_pack(tmp_path / "out.zip")[1].skins["mc-cafe-noir"].face) == BLUE
