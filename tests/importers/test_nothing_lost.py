"""An import of cards brings in all that it is given, changes only what it says, and lists the rest."""

import io
import random
import zipfile
from collections import Counter

import openpyxl
import pytest
from msgspec.structs import replace
from openpyxl.comments import Comment

from dreadtable import DreadtableError
from dreadtable.games import SANDBOX, content_of, game_ids, read_pack
from dreadtable.importers.importing import run_import
from dreadtable.importers.pictures.card_sheets import SheetLayout
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.ledger import LOST, UNKNOWN, Ledger
from dreadtable.importers.request import ImportRequest
from dreadtable.packs.formats import images
from dreadtable.packs.icons import unknown_icon_notes
from tests.boxes import BLUE, COLOURS, GREEN, HALLS, RED, colour_of, pack, picture, run, sheet, write, zipped
from tests.importers.spreadsheet_files import WORKBOOKS, Formatted, Page, as_csv, as_xlsx, percent

HEAD = ["name", "symbols", "count"]


def bring(tmp_path, files, game=HALLS, deck="ceremony", **more):
    """One file, or else the folder of them."""
    folder = write(tmp_path / "given", files)
    report = run_import(
        ImportRequest(folder / next(iter(files)) if len(files) == 1 else folder, game, deck, **more), tmp_path / "out"
    )
    return read_pack(tmp_path / "out")[1], report


def left_out(report):
    return {each.label: each.why_not for each in report.left_out}


def test_the_ledger_believes_only_the_finished_pack():
    ledger = Ledger()
    first, second, _, shown, again = (ledger.add("thing", name) for name in "abcde")
    for item in (first, second):
        item.became(claims.piece("coin"))
    for item in (shown, again):
        item.became(claims.picture("a.png"))
    report = ledger.report(Counter([claims.piece("coin"), claims.picture("a.png")]))
    assert left_out(report) == {"b": LOST, "c": UNKNOWN}


@pytest.mark.parametrize("known_by", ["id", "name"])
def test_a_known_card_keeps_the_fields_that_have_no_column(tmp_path, known_by):
    ours = content_of(HALLS).ceremony[:12]
    rows = [[known_by, "flavour"], *([getattr(card, known_by).upper(), "New."] for card in ours)]
    mine, report = bring(tmp_path, {"a.csv": as_csv(rows)})
    names = [card.name.upper() if known_by == "name" else card.name for card in ours]
    assert list(mine.ceremony) == [replace(c, name=n, flavour="New.") for c, n in zip(ours, names, strict=True)]
    assert (len(report.changed), report.left_out) == (12, [])


def test_a_blank_cell_clears_its_field_and_a_missing_inner_column_does_not(tmp_path):
    cards = "{id: %s, name: N, count: 3, effects: [{do: gift}], manual: {text: Old., moment: round}}"
    mine = pack(tmp_path / "mine", f"ceremony: [{cards % 'a'}, {cards % 'b'}]")
    write(tmp_path, {"a.csv": "id,effects,manual.text\na,,New.\nb,[{do: gift}],"})
    run_import(ImportRequest(tmp_path / "a.csv", HALLS, "ceremony"), mine, amend=True)
    a, b = read_pack(mine)[1].ceremony
    assert (a.effects, a.manual.text, a.manual.moment, a.count, b.manual) == ((), "New.", "round", 3, None)


def test_a_deck_that_is_a_map_keeps_fields_too(tmp_path):
    ours = content_of(HALLS).things
    mine, _ = bring(tmp_path, {"a.csv": "key,name\nknife,Cleaver"}, deck="things", adding=True)
    assert mine.things == ours | {"knife": replace(ours["knife"], name="Cleaver")}


@pytest.mark.parametrize("deck", ["ceremony", None])
@pytest.mark.parametrize("form", ["files", "zip", *WORKBOOKS])
def test_several_files_or_sheets_for_one_deck_all_come_in(tmp_path, form, deck):
    base, more = [HEAD, ["A", 1, 5], ["B", 1, 2]], [["count", "name", "symbols"], [3, "C", 2]]
    files = {"base.csv": as_csv(base), "more/expansion.csv": as_csv(more, ";")}
    if form == "zip":
        files = {"a.zip": zipped(tmp_path / "a.zip", files).read_bytes()}
    elif form != "files":
        files = {f"a.{form}": WORKBOOKS[form](base, more)}
    mine, report = bring(tmp_path, files, deck=deck)
    assert ([(card.name, card.count) for card in mine.ceremony], report.left_out) == (
        [("A", 5), ("B", 2), ("C", 3)],
        [],
    )


def test_each_sheet_finds_its_own_deck_and_notes_are_listed(tmp_path):
    gifts = [["id", "name"], *([each.id, f"My {each.id}"] for each in content_of(HALLS).gifts)]
    book = WORKBOOKS["xlsx"](Page("Read me", [["Hello"]]), Page("Gifts", gifts), [HEAD, ["A", 1, 5]])
    mine, report = bring(tmp_path, {"a.xlsx": book}, deck=None)
    assert ([card.name for card in mine.ceremony], mine.gifts[0].name) == (["A"], gifts[1][1])
    assert list(left_out(report)) == ["a.xlsx, sheet 'Read me'"]


@pytest.mark.parametrize("form", WORKBOOKS)
def test_a_workbook_is_read_as_it_looks(tmp_path, form):
    rows = [
        [*HEAD, "flavour"],
        ["Base game"],
        ["A", 2, 3, percent(0.25)],
        ["B", None, 3, "Two\nlines"],
        ["C", 1, 1, 0.1],
    ]
    pages = Page("Cards", rows, merged=((1, 1, 0, 3), (2, 3, 1, 1))), Page("Old", [HEAD, ["Z", 1, 1]], hidden=True)
    mine, report = bring(tmp_path, {f"a.{form}": WORKBOOKS[form](*pages)})
    found = [(card.name, card.symbols, card.flavour) for card in mine.ceremony]
    assert found == [("A", 2, "25%"), ("B", 2, "Two\nlines"), ("C", 1, "0.1")]
    assert list(left_out(report).values()) == ["it is a caption across the columns", "it is hidden"]


@pytest.mark.parametrize(
    ("last", "is_card"),
    [
        ("Total,,12", False),
        ("TOTAL:,3,12", False),
        ("Total,,13", False),
        ("Summe,,12", False),
        (",,12", False),
        ("Cards in total,,12", False),
        ("Total,,=SUM(C2:C3)", False),
        ("Total,2,1", True),
        ("Total Darkness,3,12", True),
    ],
)
def test_a_total_is_left_out_and_listed(tmp_path, last, is_card):
    mine, report = bring(tmp_path, {"a.csv": f"name,symbols,count\nA,2,5\nB,1,7\n{last}"})
    assert (len(mine.ceremony), len(report.left_out)) == ((3, 0) if is_card else (2, 1))


@pytest.mark.parametrize("form", WORKBOOKS)
def test_a_number_keeps_the_form_that_it_was_typed_in(tmp_path, form):
    numbers = {
        "+2": Formatted(2, "\\+0;\\-0", "+2"),
        "-2": Formatted(-2, "\\+0;\\-0", "-2"),
        "1 1/2": Formatted(1.5, "# ?/?", "1 1/2"),
        "007": Formatted(7, "000", "007"),
        "0.33": Formatted(1 / 3, "0.00", "0,33"),
        "33%": percent(1 / 3),
        "12.5%": percent(0.125),
        "1200": Formatted(1200, "#,##0", "1,200"),
        "$5": Formatted(5, "[$$-409]#,##0.00", "$5.00"),
        "2.50 €": Formatted(2.5, "#,##0.00 [$€-407]", "2,50 €"),
        "3": Formatted(3, "[$-409]0_€", "3"),
    }
    rows = [[*HEAD, "flavour"], *(["A", 1, 1, number] for number in numbers.values())]
    mine, _ = bring(tmp_path, {f"a.{form}": WORKBOOKS[form](rows)})
    assert [card.flavour for card in mine.ceremony] == list(numbers)


def test_a_price_fills_a_field_that_is_a_number(tmp_path):
    mine, _ = bring(tmp_path, {"a.xlsx": as_xlsx([HEAD, ["A", 1, Formatted(5, '"$"0', "$5")]])})
    assert mine.ceremony[0].count == 5


def test_a_formula_gives_its_saved_result_even_an_empty_one(tmp_path):
    with zipfile.ZipFile(io.BytesIO(as_xlsx([[*HEAD, "flavour"], ["A", 1, 55, 66]]))) as book:
        files = {name: book.read(name) for name in book.namelist()}
    cells = files["xl/worksheets/sheet2.xml"].replace(b"<v>55</v>", b"<f>B2*6</f><v>6</v>")
    files["xl/worksheets/sheet2.xml"] = cells.replace(b't="n"><v>66</v>', b't="str"><f>T(B2)</f><v></v>')
    (card,) = bring(tmp_path, {"a.xlsx": zipped(io.BytesIO(), files).getvalue()})[0].ceremony
    assert (card.count, card.flavour) == (6, "")


def test_comments_on_cells_are_listed(tmp_path):
    book, out = openpyxl.load_workbook(io.BytesIO(as_xlsx([HEAD, ["A", 1, 5]]))), io.BytesIO()
    book["Page 0"]["A2"].comment = Comment("Misprinted", "Me")
    book.save(out)
    assert list(left_out(bring(tmp_path, {"a.xlsx": out.getvalue()})[1])) == ["1 comment on a.xlsx, sheet 'Page 0'"]


def test_a_table_pasted_with_its_fence_gains_no_card_and_its_file_is_named_once_a_line(tmp_path):
    mine, report = bring(tmp_path, {"a.csv": "My deck\n```csv\nname,symbols,count\nA,1,5\n```\n"})
    assert [card.name for card in mine.ceremony] == ["A"]
    assert report.left_out_lines()[0] == "a.csv, row 1 (My deck); row 2 (```csv): it is above the headings."


def test_an_icon_may_be_written_as_its_website_has_it_and_an_unknown_one_is_noted(tmp_path):
    rows = "name,icon,count\nA,SKULL,2\nB,mdi-key-variant,2\nC,Gift Open,2\nD,skul,2\nE,shotgun,1"
    mine, report = bring(tmp_path, {"a.csv": rows})
    assert [card.icon for card in mine.ceremony] == ["skull", "key_variant", "gift_open", "skul", "shotgun"]
    assert report.notes[1:] == ["There is no icon 'skul', so a question mark is shown. Did you mean 'skull'?"]


@pytest.mark.parametrize("game", game_ids())
def test_no_icon_of_ours_is_noted_as_unknown(game):
    assert unknown_icon_notes(content_of(game)) == []


def test_a_replaced_card_that_the_game_uses_all_over_is_one_fault(tmp_path):
    with pytest.raises(DreadtableError) as refusal:
        bring(tmp_path, {"a.csv": "name,types\nRag,equipment"}, "mansions-of-madness", "exploration")
    (line,) = (line for line in str(refusal.value).splitlines() if "'knife'" in line)
    assert "other places. Give one of your rows that id" in line


def test_cards_of_one_name_each_keep_their_own_picture(tmp_path):
    rows = "name,count,picture\nKnife,5,RED.png\nKnife,5,art/blue"
    mine, report = bring(tmp_path, {"a.csv": rows, "red.png": picture(RED), "art/blue.png": picture(BLUE)})
    assert {name: colour_of(skin.face) for name, skin in mine.skins.items()} == {"mc-knife": RED, "mc-knife-2": BLUE}
    assert report.left_out == []


def test_a_picture_that_a_later_one_covers_is_listed(tmp_path):
    files = {"a.csv": "name,count,picture\nHush,5,red.png", "red.png": picture(RED), "hush.png": picture(BLUE)}
    mine, report = bring(tmp_path, files)
    assert (colour_of(mine.skins["mc-hush"].face), left_out(report)) == (RED, {"hush.png": LOST})


@pytest.mark.parametrize("name", ["back", "Back", "going back"])
@pytest.mark.long
def test_the_last_words_of_a_name_do_not_find_its_card(tmp_path, name):
    files = {f"{name}.png": picture(RED), "Longer Going Back.png": picture(BLUE)}
    mine, report = bring(tmp_path, files, "mansions-of-madness", None)
    assert ([colour_of(skin.face) for skin in mine.skins.values()], list(left_out(report))) == ([BLUE], [f"{name}.png"])


def test_keywords_and_references_may_be_in_any_letter_case(tmp_path):
    rows = 'name,count,effects,manual.text,manual.moment\nPLAYED,5,"[{DO: Gain, what: KNIFE}]",Swap.,PLAYED'
    (card,) = bring(tmp_path, {"a.csv": rows})[0].ceremony
    assert (card.name, card.manual.moment, card.effects[0].what) == ("PLAYED", "played", "knife")


def test_a_code_page_is_named_with_its_words_and_can_be_overruled(tmp_path, capsys):
    write(tmp_path, {"a.csv": "name;text\nNóż Łowcy;Zadaj dwie rany każdemu w pokoju".encode("cp1250")})
    for out, flags, name in (("a", (), "Nóż Łowcy"), ("b", ("--encoding", "Windows-1252"), "Nó¿ £owcy")):
        assert run("import", tmp_path / "a.csv", "--out", tmp_path / out, *flags) == 0
        assert read_pack(tmp_path / out)[1].pieces[0].name == name
    assert "Central European (Windows-1250), it has: Nóż, Łowcy, każdemu." in capsys.readouterr().out
    for wrong, message in (("rot13", "There is no encoding"), ("utf-8", "a.csv:2: This is not utf-8")):
        assert run("import", tmp_path / "a.csv", "--out", tmp_path / "c", "--encoding", wrong) == 2
        assert message in capsys.readouterr().err


@pytest.mark.parametrize("family", ["Arial", "No Such Font", "sans-serif", "monospace", ""])
def test_a_drawings_words_are_drawn_whatever_fonts_this_machine_has(family):
    words = f'<text x="12" y="60" font-family="{family}" font-size="34">Lantern</text>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="180" height="250">{words}</svg>'
    assert images.decode("a.svg", drawing.encode(), 100)[0].getbbox()


@pytest.mark.parametrize(("name", "file"), [("a.vtt", "0.json"), ("a.zip", "My game.json"), ("a.pcio", "widgets.json")])
def test_a_game_from_a_tabletop_that_we_do_not_read_is_refused_by_name(tmp_path, name, file):
    path = zipped(tmp_path / name, {file: "{}", "assets/607202618_223159": picture()})
    with pytest.raises(DreadtableError, match="PlayingCards" if "pcio" in name else "VirtualTabletop"):
        run_import(ImportRequest(path), tmp_path / "out")


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.long
def test_every_row_sheet_and_file_is_in_the_pack_or_listed(tmp_path, seed):
    rng, files, rows_made = random.Random(seed), {}, []
    game = rng.choice([HALLS, SANDBOX])

    def table():
        names = [f"Card{len(rows_made) + n}x" for n in range(rng.randint(2, 5))]
        rows = [[name, 1, rng.randint(3, 9)] for name in names]
        extras = [[f"Title{len(rows_made)}x"]] if rng.random() < 0.5 else []
        total = [["Total", None, sum(row[2] for row in rows)]] if rng.random() < 0.5 else []
        rows_made.extend([*names, *(row[0] for row in (*extras, *total))])
        return [*extras, HEAD, *rows, *total]

    for n in range(rng.randint(1, 3)):
        form = rng.choice(["csv", *WORKBOOKS])
        hidden = Page("Hidden", [HEAD, ["Secret", 1, 1]], hidden=True)
        data = as_csv(table()) if form == "csv" else WORKBOOKS[form](table(), table(), hidden, [["Some notes"]])
        files[f"{rng.choice(['', 'sub/'])}t{n}.{form}"] = data
    cards = [name for name in rows_made if name.startswith("Card")]
    pictures = dict(zip([*rng.sample(cards, 2), "stray", "back"], rng.sample(COLOURS, 4), strict=True))
    files |= {f"{name}.png": picture(colour) for name, colour in pictures.items()}
    files |= {"rules.pdf": b"%PDF", ".hidden.png": picture(), f"{cards[0]}.webp": b"broken"}
    mine, report = bring(tmp_path, files, game, "ceremony" if game == HALLS else None)

    in_pack = [card.name for card in (mine.ceremony if game == HALLS else mine.pieces)]
    listed = [each.label.rpartition("(")[2].rstrip(")") for each in report.left_out if each.noun == "row"]
    assert Counter(in_pack + listed) == Counter(rows_made)
    assert sorted(in_pack) == sorted(cards)
    shown = {colour_of(skin.face) for skin in mine.skins.values()}
    assert {name for name, colour in pictures.items() if colour not in shown} == {"stray", "back"}
    unused = {"stray.png", "back.png", "rules.pdf", ".hidden.png", f"{cards[0]}.webp"}
    assert {each.label for each in report.outcomes} >= set(files)
    assert left_out(report).keys() & set(files) == unused
    assert sum(each.noun == "sheet" for each in report.left_out) == 2 * sum(n.endswith((*WORKBOOKS,)) for n in files)


@pytest.mark.parametrize("seed", range(8))
def test_every_picture_of_a_folder_is_a_face_a_back_or_listed(tmp_path, seed):
    rng = random.Random(seed)
    names = [
        f"{d}{n}.{e}"
        for d in ("", "a/")
        for n in ("back", "ox", "ox-back", "ox back", "cat-back")
        for e in ("png", "gif")
    ]
    files = {name: picture(colour) for name, colour in zip(rng.sample(names, 6), COLOURS, strict=True)}
    mine, report = bring(tmp_path, files | {"bad.png": b"no"}, SANDBOX, None)
    assert {colour_of(key) for card in mine.pieces for key in (card.face, card.back) if key} == set(COLOURS)
    assert (len(report.came_in), list(left_out(report))) == (6, ["bad.png"])


@pytest.mark.parametrize("seed", range(4))
def test_every_cell_of_a_scanned_sheet_is_used_or_listed(tmp_path, seed):
    count = random.Random(seed).randint(4, 6)
    write(tmp_path, {"backs.png": sheet([GREEN] * 6, 3)})
    files = {"a.png": sheet(COLOURS[:count], 3)}
    mine, report = bring(tmp_path, files, HALLS, "mc-card", layout=SheetLayout(3, 2), backs=tmp_path / "backs.png")
    assert [colour_of(skin.face) for skin in mine.skins.values() if skin.face] == list(COLOURS[:count])
    assert Counter(each.noun for each in report.left_out) == Counter({"card": 6 - count, "card back": count - 1})


@pytest.mark.parametrize("seed", range(4))
def test_every_file_of_a_pack_is_copied_and_those_that_do_nothing_are_listed(tmp_path, seed):
    idle = ["faces/nobody.png", "stray.png", "drafts/more.yaml", ".secret"]
    idle = random.Random(seed).sample(idle, seed + 1)
    files = {name: picture() if name.endswith("png") else "about: x" for name in [*idle, "faces/knife.png"]}
    report = run_import(ImportRequest(pack(tmp_path / "mine", "", **files)), tmp_path / "out")
    assert set(left_out(report)) == set(idle)
    assert {each.label for each in report.came_in} == {"pack.yaml", "faces/knife.png"}
