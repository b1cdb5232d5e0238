"""A Tabletop Simulator save becomes a sandbox game, and the report accounts for all of it."""

import json
import random
import re
import socket
from collections import Counter
from itertools import count

import pytest

from dreadtable import DreadtableError
from dreadtable.importers.reporting.ledger import LOST, UNKNOWN
from dreadtable.importers.tabletop_simulator.pictures import NOT_FOUND
from dreadtable.table.edits import Draw
from dreadtable.table.setups import every_piece
from dreadtable.workshop.ids_and_names import printable
from tests import boxes
from tests.boxes import BLUE, GREEN, GREY, RED, colour_of, picture, tts_object, write
from tests.importers.imported import Imported


def imported(folder, *things, files=None, **keys):
    write(folder, {"save.json": json.dumps({"ObjectStates": things, **keys}), **(files or {})})
    return Imported(folder / "save.json")


def card(name, x=0, z=0, **fields):
    return tts_object("Card", x, z, Nickname=name, CardID=1, **fields)


def test_a_save_with_its_cached_pictures(tmp_path, monkeypatch):
    for holder, name in ((socket, "getaddrinfo"), (socket.socket, "connect")):
        monkeypatch.setattr(holder, name, lambda *_, **__: pytest.fail("Nothing may be fetched."))
    game = Imported(boxes.tts_save(tmp_path))
    play, pile = game.play, game.play.pieces["pile"]
    assert (pile.x, pile.y, pile.angle, game.names("pile")) == (99, -66, 0, ["Last", "Middle", "Top"])
    cards = [play.component(each.id) for each in play.inside("pile") if not each.up]
    assert [(colour_of(each.face.picture), colour_of(each.back.picture)) for each in cards] == [
        (colour, GREY) for colour in (GREEN, RED, BLUE)
    ]
    assert {"Two", "Dragon", "d8"} < set(game.names())
    assert [each.name for each in game.designs["One"].states] == ["Two", "Three"]
    assert (play.pieces["counter"].value, play.component("d8").values) == (7, (1, 8))
    assert set(game.left_out) == {"http://example.invalid/coin", "http://example.invalid/stale"} | {
        "Script of Dragon",
        "Hand",
        "Nameless",
    }
    assert "3D model" in game.changes["Dragon"]


def test_the_command_line_prints_the_report(tmp_path, capsys):
    assert boxes.run("import", boxes.tts_save(tmp_path), "--out", tmp_path / "out") == 0
    _, came_in, left_out, changed = re.split("Came in:|Left out:|Changed on the way in:", capsys.readouterr().out)
    assert ("3 cards" in came_in, "Dragon: it is a 3D model" in changed) == (True, True)
    assert all(words in left_out for words in ("example.invalid/coin: not found", "Nameless", "scripts are never run"))


def test_the_report_gives_each_reason_one_line_and_every_name_at_the_end(tmp_path):
    names = [f"Model number {n}" for n in range(40)]
    bags = (tts_object("Bag", Nickname=name, ContainedObjects=[tts_object("ScriptingTrigger")]) for name in "AB")
    game = imported(tmp_path, *(tts_object("Custom_Model", Nickname=name) for name in names), *bags)
    sections = dict(game.report.sections())
    assert [line.partition(":")[0] for line in sections["Left out"]] == ["Scripting Trigger (2 times)"]
    assert [line.partition(":")[0] for line in sections["Changed on the way in"]] == ["Model number 0 and 39 more"]
    reason, *lines = sections["Changed, in full"]
    assert (reason.startswith("It is a 3D model"), "Left out, in full" in sections) == (True, False)
    assert [name.strip() for name in "".join(lines).split(";")] == names


def test_everything_in_imported_bags_can_be_drawn(tmp_path):
    game = Imported(boxes.tts_save(tmp_path))
    bags = {piece.text: piece.id for piece in game.play.pieces.values() if piece.component == "bag"}
    game.match.edit([Draw(bags[name], "board") for name in ("Bank", "Bank", "Bank", "Outer", "Inner")])
    assert game.names().count("Coin") == 4
    assert [len(game.play.inside(bags[name])) for name in ("Bank", "Outer", "Inner")] == [1, 0, 0]


def test_the_tables_picture_note_and_notebook_come_in_and_a_snap_point_is_listed(tmp_path):
    game = imported(
        tmp_path,
        tts_object("Die_6"),
        files={"board.png": picture(GREEN, (80, 60))},
        Table="Table_Custom",
        TableURL="board.png",
        Note="Setup: shuffle",
        TabStates={"0": {"title": "Rules", "body": "Highest card wins.", "id": 0}},
        SnapPoints=[{"Position": {"x": 0, "y": 1, "z": 0}}],
    )
    assert game.names() == ["Table", "d6", "Setup: shuffle"]
    assert (colour_of(game.designs["Table"].face), game.piece("Table").locked) == (GREEN, True)
    assert [(each.heading, each.text) for each in game.content.help] == [("Rules", "Highest card wins.")]
    assert list(game.left_out) == ["Snap point"]


def test_a_seats_notebook_page_and_the_game_masters_notes_stay_out(tmp_path):
    tabs = {"0": {"title": "Plot", "body": "It was Ann.", "color": "Red"}}
    game = imported(tmp_path, card("Ann", GMNotes="Guilty"), TabStates=tabs)
    assert (game.content.help, game.designs["Ann"].text) == ((), "")
    assert set(game.left_out) == {"Notebook page Plot", "GM Notes of Ann"}


def test_a_missing_picture_is_named_and_can_be_found_in_another_folder(tmp_path):
    tile = tts_object("Custom_Tile", Nickname="Coin", CustomImage={"ImageURL": "http://example.invalid/coin.png"})
    game = imported(tmp_path / "first", tile, TableURL="http://example.invalid/felt.png")
    assert game.changes["Coin"] == f"{NOT_FOUND}, so a stand-in shows" == "a picture was not found, so a stand-in shows"
    assert set(game.left_out) == {"http://example.invalid/coin.png", "http://example.invalid/felt.png"}
    write(tmp_path, {"second/save.json": json.dumps({"ObjectStates": [tile]}), "kept/a/coin.png": picture(RED)})
    game = Imported(tmp_path / "second" / "save.json", pictures=tmp_path / "kept")
    assert (colour_of(game.designs["Coin"].face), game.changes, game.left_out) == (RED, {}, {})


def test_a_face_down_tile_whose_back_is_missing_does_not_show_its_face(tmp_path):
    tile = tts_object("Custom_Tile", Nickname="Trap", CustomImage={"ImageURL": "a.png", "ImageSecondaryURL": "b.png"})
    tile["Transform"]["rotZ"] = 180
    game = imported(tmp_path, tile, files={"a.png": picture(RED)})
    assert not game.piece("Trap").up
    assert [colour_of(side) for side in (game.designs["Trap"].face, game.designs["Trap"].back)] == [RED, None]


ZONE = {"posX": 10, "posZ": -20, "rotY": 45, "scaleX": 12, "scaleZ": 2}


@pytest.mark.parametrize(
    ("things", "keys", "bag"),
    [
        ([{"Name": "HandTrigger", "FogColor": "Red", "Transform": ZONE}], {}, "Red's hand"),
        ([], {"Hands": {"HandTransforms": [{"Color": "Red", "Transform": ZONE}]}}, "Red's hand"),
        ([{"Name": "FogOfWarTrigger", "FogColor": "Red", "Transform": ZONE, "Locked": True}], {}, "Red's hidden zone"),
    ],
)
def test_what_lay_in_a_hand_or_a_hidden_zone_is_in_a_bag(tmp_path, things, keys, bag):
    game = imported(tmp_path, card("Ace", 13, -23), card("King", 7, -17), card("Open", 13, -17), *things, **keys)
    assert (game.names(game.piece(bag).id), game.piece(bag).locked) == (["Ace", "King"], False)
    assert game.seen() - {None} == {"open", "bag"}
    assert bag in game.changes["Ace"]


@pytest.mark.parametrize(
    ("zone", "fields", "hands", "is_hidden"),
    [
        ({}, {"Hands": True}, {"Enable": True, "Hiding": 0}, True),
        ({}, {"Hands": False}, {}, False),
        ({}, {"Locked": True}, {}, False),
        ({}, {}, {"Enable": False, "Hiding": 0}, False),
        ({}, {}, {"Enable": True, "Hiding": 2}, False),
        ({"Name": "FogOfWarTrigger"}, {"Hands": False}, {"Hiding": 2}, True),
        ({"Tags": ["Role"]}, {"Tags": ["Red", "Role"]}, {}, True),
        ({"Tags": ["Role"]}, {"Tags": ["Red"]}, {}, False),
    ],
)
def test_a_zone_hides_only_what_its_settings_say(tmp_path, zone, fields, hands, is_hidden):
    zone = {"Name": "HandTrigger", "Transform": ZONE} | zone
    game = imported(tmp_path, card("Ace", 10, -20, **fields), zone, Hands=hands)
    assert ("Ace" not in game.names()) == is_hidden


@pytest.mark.parametrize("backs", [{"BackURL": "b.png", "UniqueBack": True}, {"BackURL": "b.png{Unique}"}])
def test_each_card_has_its_own_back_from_a_sheet_of_them(tmp_path, backs):
    sheet = {"FaceURL": "a.png", "NumWidth": 2, "NumHeight": 1} | backs
    files = {"a.png": boxes.sheet([RED, RED], 2), "b.png": boxes.sheet([GREEN, BLUE], 2)}
    game = imported(tmp_path, tts_object("Deck", DeckIDs=[100, 101], CustomDeck={"1": sheet}), files=files)
    assert ([colour_of(each.back) for each in game.content.pieces], game.left_out) == ([GREEN, BLUE], {})


@pytest.mark.parametrize(
    ("turn", "top"),
    [({}, ("Last", True)), ({"rotZ": 180}, ("First", False)), ({"rotX": 180}, ("First", False))],
)
def test_a_decks_top_card_depends_on_which_way_up_it_lies(tmp_path, turn, top):
    game = imported(tmp_path, tts_object("Deck", Transform=turn, ContainedObjects=[card("First"), card("Last")]))
    assert (game.names("pile")[-1], game.play.inside("pile")[-1].up) == top


def test_a_stack_is_a_pile_of_as_many_pieces(tmp_path):
    game = imported(tmp_path, tts_object("Custom_Tile_Stack", Nickname="Coin", Number=4))
    assert (game.names("pile"), game.designs["Coin"].count) == (["Coin"] * 4, 4)


def test_built_in_boards_and_zones_are_told_from_figures(tmp_path):
    game = imported(tmp_path, *map(tts_object, ("Chess_Board", "Chess_King", "FogOfWar", "LayoutZone")))
    assert {name: each.kind for name, each in game.designs.items()} == {"Chess Board": "board", "Chess King": "figure"}
    assert set(game.left_out) == {"Fog Of War", "Layout Zone"}


def test_what_is_cut_to_fit_is_reported(tmp_path):
    things = card("n" * 70), tts_object("Counter", 1e6, Counter={"value": 10**6})
    game = imported(tmp_path, *things, Note="word " * 1000)
    assert "name is cut to 60" in game.changes["n" * 60]
    assert "99,999, not 1,000,000" in game.changes["Counter"]
    assert "beyond the table" in game.changes["Counter"]
    assert game.content.help[0].text.count("word") == 1000


def test_joiners_are_kept_and_control_characters_are_not(tmp_path):
    name = "\u0645\u06cc\u200c\u0631\u0648\u0645 \U0001f469\u200d\U0001f52c"
    assert printable(f"\x00 {name}\x1b") == name
    assert imported(tmp_path, card(name)).names() == [name]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"ObjectStates": [', ":2: This is not valid JSON"),
        ("[]", "no list of ObjectStates"),
        ('{"ObjectStates": [{"Name": "ScriptingTrigger"}]}', "nothing in it that could be brought in"),
        ('{"ObjectStates": [' + '{"Name": "Bag", "ContainedObjects": [' * 20 + "]}" * 21, "nesting"),
    ],
)
def test_a_file_that_cannot_be_imported_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(DreadtableError, match=cause):
        Imported(write(tmp_path, {"save.json": text}) / "save.json")
    assert not (tmp_path / "out").exists()


class RandomSave:
    """Every object and unknown key has a name of its own, by which it is sought in the pack and the report."""

    PIECES = ("Card", "Custom_Tile", "Custom_Token", "Figurine_Custom", "Die_6", "Counter", "Custom_Model", "Hologram")
    HOLDERS = ("Bag", "Infinite_Bag", "Deck")
    OTHERS = ("Notecard", "Custom_Tile_Stack", "HandTrigger", "ScriptingTrigger", "Custom_PDF", "")

    def __init__(self, seed):
        self.rng, self.numbers = random.Random(seed), count()
        self.objects, self.unknown = [], []
        self.things = [self.thing("Die_6"), *(self.thing() for _ in range(10))]
        self.keys = {self.unknown_key(): self.rng.choice(["x", [1], {"a": 1}]) for _ in range(2)}

    def unknown_key(self, owner=""):
        key = f"Key{next(self.numbers)}"
        self.unknown.append(f"{key} of {owner}" if owner else key)
        return key

    def thing(self, kind=None, depth=0):
        rng, name = self.rng, f"Thing {next(self.numbers)}"
        kind = kind or rng.choice(self.PIECES + self.HOLDERS * 2 + self.OTHERS)
        thing = tts_object(kind, rng.uniform(-9, 9), rng.uniform(-9, 9), Nickname=name)
        self.objects.append(name)
        if kind == "Card" and rng.random() < 0.9:
            thing["CardID"] = rng.randrange(300)
        if kind == "HandTrigger":
            thing["Transform"] |= {"scaleX": 12, "scaleZ": 12}
        if kind == "Custom_Tile_Stack":
            thing["Number"] = rng.randint(2, 5)
        if rng.random() < 0.2:
            thing[self.unknown_key(name)] = "x"
        if depth < 2:
            if kind in self.HOLDERS or rng.random() < 0.1:
                inside = "Card" if kind == "Deck" else None
                thing["ContainedObjects"] = [self.thing(inside, depth + 1) for _ in range(rng.randrange(4))]
            if rng.random() < 0.1:
                thing["ChildObjects"] = [self.thing(None, depth + 1)]
            if rng.random() < 0.2:
                thing["States"] = {str(n): self.thing(None, depth + 1) for n in rng.sample([1, 2, 3], 2)}
        return thing


@pytest.mark.parametrize("seed", range(15))
def test_every_object_and_key_of_a_random_save_is_in_the_pack_or_listed(tmp_path, seed):
    save = RandomSave(seed)
    game = imported(tmp_path, *save.things, **save.keys)
    in_pack = Counter(each.name for design in game.content.pieces for each in (design, *design.states))
    in_pack.update(each.text for each in every_piece(game.content.setups[0].places["board"]))
    in_pack.update({design.deck for design in game.content.pieces})
    labels = Counter(each.label for each in game.report.outcomes)
    for name in save.objects:
        assert (labels[name], in_pack[name]) == (1, 0 if name in game.left_out else 1), name
    assert all(game.left_out[key] == UNKNOWN or "part of" in game.left_out[key] for key in save.unknown)
    assert LOST not in game.left_out.values()
