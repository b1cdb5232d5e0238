"""A VASSAL module becomes a sandbox game, and the report accounts for all of it."""

import random
from collections import Counter
from itertools import count

import pytest

from dreadtable import DreadtableError
from dreadtable.gamekit.game import game_of
from dreadtable.importers.reporting.ledger import LOST, UNKNOWN
from dreadtable.importers.vassal.expressions import evaluate
from dreadtable.table.setups import every_piece
from tests import boxes
from tests.boxes import BLUE, GREEN, GREY, RED, YELLOW, colour_of, picture, write, zipped
from tests.boxes import vassal_board as board
from tests.boxes import vassal_deck as deck
from tests.boxes import vassal_element as element
from tests.boxes import vassal_map as map_of
from tests.boxes import vassal_prototype as prototype
from tests.boxes import vassal_slot as slot
from tests.boxes import vassal_stack as stack
from tests.importers.imported import Imported

PIXEL = 0.52  # on the table
COLOURS = {"red": RED, "green": GREEN, "blue": BLUE}
PICTURES = {f"images/{name}.png": picture(colour) for name, colour in COLOURS.items()}


def imported(folder, *parts, files=PICTURES, version="3.7.0"):
    build = element("GameModule", *parts, VassalVersion=version)
    return Imported(zipped(folder / "a.vmod", {"buildFile.xml": build, **files}))


def at(x, y):
    """A point of the first map, in its pixels from the first board's corner."""
    return round(x * PIXEL), round(y * PIXEL)


def test_a_module_with_prototypes_layers_and_backs(tmp_path):
    game = Imported(zipped(tmp_path / "a.vmod", boxes.vassal_files()))
    play = game.play
    field, unit, pile = play.inside("board")
    assert (play.component(field.id).size, (field.x, field.y), (pile.x, pile.y)) == (
        (520, 260),
        (unit.x, unit.y),
        (52, 52),
    )
    assert (game.names("pile"), any(card.up for card in play.inside("pile"))) == (["red", "green"], False)
    assert colour_of(play.component("red").back.picture) == GREY
    faces = [play.component(unit.id).showing(True, n) for n in (1, 2)]
    assert [(f.title, colour_of(f.picture)) for f in faces] == [("Fresh Guard 1/2", RED), ("Guard 1/2 spent", BLUE)]
    assert (unit.value, "Spare" in game.designs, game_of(game.match).name_of(game.content)) == (2, True, "Test module")
    assert "'Loop' is circular" in game.changes["Guard 1/2"]
    assert game.left_out == {"Cheat.class": "Java code is never run", "lost.png": "it is not in the module"}


def test_the_command_line_prints_the_report(tmp_path, capsys):
    assert boxes.run("import", zipped(tmp_path / "a.vmod", boxes.vassal_files()), "--out", tmp_path / "out") == 0
    left_out, changed = capsys.readouterr().out.split("Left out:")[1].split("Changed on the way in:")
    assert "'Loop' is circular" in changed
    assert all(words in left_out for words in ("lost.png: it is not in the module", "Cheat.class: Java code"))


def test_an_unzipped_module_is_read_from_its_folder_or_its_build_file(tmp_path):
    for name, path in (("one", ""), ("two", "buildFile.xml")):
        game = Imported(write(tmp_path / name / "module", boxes.vassal_files()) / path)
        assert colour_of(game.designs["red"].face) == RED


def test_a_maps_padding_is_allowed_for_and_its_chart_comes_in(tmp_path):
    game = Imported(boxes.padded_module(tmp_path / "mini.vmod"))
    assert game.position("Centre") == game.position("Field") == at(400, 300)
    assert game.position("Discard") == at(-150, 450)
    assert (colour_of(game.designs["Combat table"].face), game.left_out) == (YELLOW, {})


def test_from_version_3_4_6_a_stack_is_measured_from_the_board(tmp_path):
    assert Imported(boxes.padded_module(tmp_path / "mini.vmod", "3.4.6")).position("Centre") == at(700, 300)


def test_boards_lie_as_the_maps_setup_says(tmp_path):
    setup = "<setup>MainBoardPicker\tB\t1\t0\tA\t0\t0\tC/rev\t0\t1\tLost\t2\t0</setup>"
    boards = [setup, board("A", 400, 200), board("B", 600, 200), board("C", 400, 300, reversible="true"), board("D")]
    stacks = (stack(slot(f"On {name}"), owningBoard=name, x=50, y=100) for name in "BCD")
    game = imported(tmp_path, map_of(boards, *stacks, edgeWidth=70, edgeHeight=70), version="3.2.17")
    assert {name: game.position(name) for name in game.names()} == {
        "A": at(200, 100), "B": at(700, 100), "C": at(200, 350), "On B": at(450, 100), "On C": at(50, 300),
    }  # fmt: skip
    assert [game.piece(name).angle for name in "ABC"] == [0, 0, 180]
    assert "in the box" in game.changes["Board 'D'"]
    assert "no board called 'Lost'" in game.changes["Arrangement of boards"]
    assert {"D", "On D"} < set(game.designs)


def test_a_stack_lies_at_its_named_region(tmp_path):
    region = element("module.map.boardPicker.board.Region", name="Camp", originx=300, originy=200)
    field = element("module.map.boardPicker.Board", region, name="Field", width=600, height=600)
    game = imported(tmp_path, map_of([field], stack(slot("Scout"), useGridLocation="true", location="Camp", x=1, y=1)))
    assert game.position("Scout") == at(300, 200)


def test_a_widget_map_lies_below_the_main_one(tmp_path):
    track = map_of([board("Track", 200, 100)], stack(slot("Turn"), x=100, y=50), tag="widget.WidgetMap")
    charts = element("module.ChartWindow", element("widget.MapWidget", track))
    game = imported(tmp_path, map_of([board("Field")]), charts, files={})
    assert game.position("Turn") == game.position("Track")
    assert game.piece("Track").y - 50 * PIXEL > 500 * PIXEL
    assert not game.left_out


def test_a_card_with_no_picture_has_the_size_of_its_deck_and_not_of_its_slot(tmp_path):
    card = slot("Card", tag="CardSlot").replace(">", ' width="75" height="64">', 1)
    game = imported(tmp_path, map_of([board("Field")], deck("Deck", card, width=150, height=200)))
    assert (game.designs["Card"].width, game.designs["Card"].height) == (60, 80)


def test_a_deck_lies_over_the_marker_for_its_place(tmp_path):
    parts = deck("Deck", slot("Card", tag="CardSlot")), stack(slot("Marker")), deck("Discard")
    assert imported(tmp_path, map_of([board("Field")], *parts)).names() == ["Field", "Discard", "Marker", "Card"]


@pytest.mark.parametrize(("tag", "label"), [("PlayerHand", "Hand 'Spy'"), ("PrivateMap", "Private map 'Spy'")])
def test_a_hand_or_private_map_is_listed_and_nothing_of_it_is_on_the_table(tmp_path, tag, label):
    secrets = stack(slot("Agent")), deck("Plans", slot("Plan", tag="CardSlot"), faceDown="Never")
    private = map_of([board("Lair", image="red.png")], *secrets, tag=f"module.{tag}", mapName="Spy")
    game = imported(tmp_path, map_of([board("Field")]), private)
    assert (game.seen(), set(game.designs)) == ({"field"}, {"Field", "Lair", "Agent", "Plan"})
    assert "in the box" in game.left_out[label]


def test_a_piece_that_starts_masked_or_invisible_is_not_shown(tmp_path):
    pieces = slot("Block", ("obs;;blue.png", "Ann")), slot("Bare", ("obs;;", "Ann")), slot("Ghost", ("hide;", "Ann"))
    game = imported(tmp_path, map_of([board("Field")], stack(*pieces)))
    assert (game.names(), game.piece("Block").up) == (["Field", "Block"], False)
    assert game.changes["Bare"] == game.changes["Ghost"] == "it starts hidden, so it is in the box"


def following(expression, first=1, only="", when="true"):
    """A Layer stored at its first level."""
    fields = {16: "red.png,green.png,blue.png", 22: "true", 23: expression, 24: first, 32: only, 33: when}
    return "emb2;" + ";".join(str(fields.get(n, "")) for n in range(1, 34)), "1"


@pytest.mark.parametrize(
    ("traits", "colour"),
    [
        ([following("Side"), ("mark;Side", "2")], GREEN),
        ([("PROP;Side;", "3"), following("Side"), ("mark;Side", "2")], BLUE),
        ([following("Side", first=0), ("mark;Side", "2")], BLUE),
        ([following("Side"), ("mark;Side", "9")], BLUE),
        ([following("Season")], BLUE),
        ([following("Side"), ("prototype;Second", "")], GREEN),
        ([following('{Army == "North" ? 2 : 1}'), ("mark;Army", "North")], GREEN),
        ([following("Less"), ("calcProp;Less;{Season - 1}", "")], GREEN),
        ([following("Season", only="Lit"), ("mark;Lit", "true")], BLUE),
        ([following("Season", only="Lit"), ("mark;Lit", "false")], None),
        ([following("Season", only="Lit", when="false"), ("mark;Lit", "false")], BLUE),
    ],
)
def test_a_layer_shows_the_level_that_its_property_gives(tmp_path, traits, colour):
    season = element("module.properties.GlobalProperty", name="Season", initialValue=3)
    second = prototype("Second", ("mark;Side", "2"))
    game = imported(tmp_path, season, second, map_of([], stack(slot("Unit", *traits))))
    shown = game.face(game.play.inside("board")[0]).picture
    assert (colour_of(shown) if shown else None, game.changes) == (colour, {})


def test_a_layer_whose_property_is_unknown_shows_as_stored_and_is_reported(tmp_path):
    game = imported(tmp_path, map_of([], stack(slot("Unit", following("{Random(3)}")))))
    assert colour_of(game.face(game.piece("Unit")).picture) == RED
    assert "follows {Random(3)}" in game.changes["Unit"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("{1 + 2 * N}", 7), ("{-7 / 2}", -3), ("{-7 % N}", -1), ("$N$", 3), ("{$N$ + 1}", 4),
        ('{If(N > 2 && !false, "a", "b")}', "a"), ('{GetProperty("N")}', 3), ("{Other || true}", True),
        ("{Other + 1}", None), ("{1 / 0}", None), ("{(1}", None), ("{" + "(" * 400 + "}", None),
        ("{System.exit(0)}", None),
    ],
)  # fmt: skip
def test_expressions(text, value):
    assert evaluate(text, {"N": 3}.get) == value


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        ("<VASSAL.build.GameModule>", "not valid XML"),
        (element("module.ModuleExtension"), "extension cannot be imported"),
        (element("GameModule", element("module.Chatter")), "nothing in it that could be brought in"),
    ],
)
def test_a_file_that_cannot_be_imported_is_refused_with_its_cause(tmp_path, build, cause):
    with pytest.raises(DreadtableError, match=cause):
        Imported(zipped(tmp_path / "a.vmod", {"buildFile": build}))
    assert not (tmp_path / "out").exists()


class RandomModule:
    """Every part has a name of its own, by which it is sought in the pack and the report."""

    def __init__(self, seed):
        self.rng, self.numbers = random.Random(seed), count()
        self.pieces, self.holders, self.unknown, self.private = [], [], [], set()
        self.files = {f"{self.name(self.unknown)}.dat": b"x"}
        makers = (self.map, self.map, self.slot, self.chart, self.die, self.stranger)
        self.parts = [map_of([board(self.name(self.pieces))]), *self.some(makers, 10)]

    def name(self, kind):
        kind.append(f"N{next(self.numbers):03}")
        return kind[-1]

    def some(self, makers, most):
        return [self.rng.choice(makers)() for _ in range(self.rng.randint(most // 3, most))]

    def slot(self):
        if self.rng.random() < 0.1:
            return element("widget.PieceSlot", "broken", entryName=self.name(self.pieces))
        traits = self.rng.sample([("delete;", ""), ("prototype;Lost", ""), ("hide;", "Ann"), ("obs;;", "null")], 1)
        if self.rng.random() < 0.2:
            traits.append((f"{self.name(self.unknown)};", ""))
        return slot(self.name(self.pieces), *traits, tag=self.rng.choice(["PieceSlot", "CardSlot"]))

    def chart(self):
        return element("widget.Chart", chartName=self.name(self.pieces), fileName="lost.png")

    def die(self):
        return element("module.DiceButton", name=self.name(self.pieces), nDice=1)

    def stranger(self):
        name, inside = self.name(self.unknown), "".join(self.some([self.slot], 1))
        return f'<org.example.Gadget name="{name}">{inside}</org.example.Gadget>'

    def stack(self):
        tag, owner = self.rng.choice(["SetupStack", "DrawPile"]), self.rng.choice(["", "", "<any>", "Elsewhere"])
        slots = self.some([self.slot] * 5 + [self.stranger], 3)
        return element(f"module.map.{tag}", *slots, name=self.name(self.holders), owningBoard=owner)

    def map(self):
        tag = self.rng.choice(["Map", "Map", "WidgetMap", "PlayerHand", "PrivateMap", "HouseRulesMap"])
        first, images = len(self.pieces), ["", "lost.png"]
        boards = self.some([lambda: board(self.name(self.pieces), image=self.rng.choice(images))], 2)
        made = map_of(boards, *self.some([self.stack], 4), tag=f"module.{tag}", mapName=self.name(self.holders))
        if tag not in ("Map", "WidgetMap"):
            self.private.update(self.pieces[first:])
        return made


@pytest.mark.parametrize("seed", range(15))
def test_every_part_of_a_random_module_is_in_the_pack_or_listed(tmp_path, seed):
    module = RandomModule(seed)
    game = imported(tmp_path, *module.parts, files=module.files)
    in_pack = Counter(each.name for each in game.content.pieces for _ in range(each.count))
    outcomes = {}
    for name in module.pieces + module.holders + module.unknown:
        (outcomes[name],) = (each for each in game.report.outcomes if name in each.label)
    for name in module.pieces:
        assert in_pack[name] == (0 if outcomes[name].why_not else 1), name
    for name in module.unknown:
        assert outcomes[name].why_not == UNKNOWN or "part of" in outcomes[name].why_not, name
    on_table = {each.piece for each in every_piece(game.content.setups[0].places["board"])}
    assert not {each.name for each in game.content.pieces if each.id in on_table} & module.private
    assert LOST not in game.left_out.values()
