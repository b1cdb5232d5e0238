import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest
import yaml

import dreadtable
from dreadtable import DreadtableError
from dreadtable.folders import bundled
from dreadtable.games import SANDBOX, content_of, game_ids, read_pack, rules_of
from dreadtable.workshop.json_schemas import schema_of
from tests.boxes import HALLS, RED, colour_of, pack, picture, run, write, zipped

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_manuals_worked_example(tmp_path, monkeypatch):
    example = blocks("packs.md", "yaml")[0]
    write(tmp_path / "my-pack", {"pack.yaml": example, "faces/Lights Out.png": picture(RED)})
    monkeypatch.chdir(tmp_path)
    for command in blocks("packs.md", "sh")[0].splitlines():
        one_job = ["--jobs", "1"] if "simulate" in command else []
        assert run(*shlex.split(command)[1:], *one_job) == 0
    mine, ours = read_pack(tmp_path / "my-pack")[1], content_of(HALLS)
    assert set(mine.cards) == set(ours.cards) - {"mc-goad"} | {"mc-lights-out", "mc-musical-chairs"}
    knife = mine.things["knife"]
    assert (knife.name, knife.damage, knife.icon) == ("Bread Knife", 2, ours.things["knife"].icon)
    assert colour_of(mine.skins["mc-lights-out"].face) == RED
    jsonschema.validate(yaml.safe_load(example), schema_of(HALLS))


def test_the_manuals_sandbox_game(tmp_path):
    folder = write(tmp_path / "ferry", {"pack.yaml": "".join(blocks("sandbox-packs.md", "yaml"))})
    game = dreadtable.start(SANDBOX, 2, pack=folder)
    assert [p["component"] for p in game.view()["pieces"] if p["place"] == "board"] == ["river", "pile", "bag"]
    for _ in range(3):
        game.edit("draw", place="bag", to="board")
    assert sum(p["component"] == "coin" for p in game.view()["pieces"]) == 3
    with pytest.raises(dreadtable.Refused, match="no referee"):
        game.set_mode("enforce")
    assert len(dreadtable.start(SANDBOX, 2, scenario="all", pack=folder).view()["pieces"]) == 34 + 2


def test_the_manual_lists_each_games_numbers():
    text = (DOCS / "packs.md").read_text(encoding="utf-8")
    for rules in map(rules_of, game_ids()):
        assert ", ".join(f"`{name}`" for name in rules.amounts) + " |" in text


@pytest.mark.parametrize("game", [*game_ids(), SANDBOX])
def test_the_published_schema_is_current_and_accepts_our_own_content(game):
    schema = json.loads((DOCS / "schemas" / f"{game}.json").read_text(encoding="utf-8"))
    assert schema == schema_of(game), "Run build/make_schemas.py."
    validator = jsonschema.Draft7Validator(schema)
    for path in (bundled("content") / game).glob("*.yaml"):
        # As YAML 1.2 editors read it: the field `on` is not a boolean.
        text = (
            re.sub(r"\bon:", '"on":', path.read_text(encoding="utf-8"))
            if game == "lobotomy-2"
            else path.read_text(encoding="utf-8")
        )
        validator.validate(json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader))))
    assert not validator.is_valid({"game": game, "pices": []})


def test_a_bare_section_replaces_ours_and_the_rest_stays(tmp_path):
    mine = read_pack(pack(tmp_path, "ceremony: [{id: a, name: A, count: 5}]"))[1]
    assert list(mine.cards) == ["mc-a"]
    assert mine.rooms == content_of(HALLS).rooms


def test_later_packs_lie_on_earlier_ones(tmp_path):
    first = pack(tmp_path / "first", "add: {ceremony: [{id: a, name: A, symbols: 1}]}")
    second = pack(tmp_path / "second", "change: {ceremony/a: {symbols: 4}, 'rooms/#1/a': {draw: 9}}")
    both = content_of(HALLS, first, second)
    assert (both.cards["mc-a"].symbols, both.rooms[0].a.draw, both.packs) == (4, 9, ("first", "second"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("remove: [ceremony/gaod]", "Did you mean 'goad'?"),
        ("add: {ceremony: [{id: goad, name: Again}]}", "'goad' is used twice"),
        ("add: {things: {knife: {name: K, icon: k}}}", "'knife' is given twice"),
        ("change: {killer: {nme: Bob}}", "Did you mean 'name'?"),
        ("change: {killer: {name: A}, killer: {name: B}}", "'killer' is given twice"),
        ("add: {gifts: []}\nadd: {gifts: []}", "'add' is given twice"),
        ("change: {ceremony: {name: A}}", "Perhaps use 'replace'"),
        ("setups: [{id: a, name: A, places: {bord: []}}]", "Did you mean 'board'?"),
        ("format: 2", "needs a newer Dreadtable"),
        ("add: {ceremony: [{id: a, name: A, manual: {text: T, moment: dic}}]}", "Did you mean 'dice'?"),
        ("faces: {knife: lost.png}", "has no picture 'lost.png'"),
        ("setups: [{id: a, name: A, places: {board: [{piece: knif}]}}]", "Did you mean 'knife'?"),
    ],
)
def test_a_fault_in_a_layer_names_its_own_file(tmp_path, text, cause):
    with pytest.raises(DreadtableError) as error:
        read_pack(pack(tmp_path, text))
    assert re.match(rf"{re.escape(str(tmp_path))}.pack.yaml:[23]: .*{re.escape(cause)}", str(error.value))


def test_hand_typed_yaml_means_what_it_looks_like(tmp_path):
    text = "game: Halls-of-Horror\nCeremony:\n- {ID: no, Name: 1:30, Count: 010, Symbols first: On, flavour: Café}"
    (card,) = read_pack(write(tmp_path, {"Pack.YAML": text.encode("cp1252")}))[1].ceremony
    assert (card.id, card.name, card.count, card.symbols_first, card.flavour) == ("no", "1:30", 10, True, "Café")


def test_a_zip_of_the_folder_is_the_same_pack(tmp_path):
    files = {"pack.yaml": f"game: {HALLS}\nname: Mine\nfaces: {{knife: SCANS\\1.png}}", "scans/1.PNG": picture()}
    archive = zipped(tmp_path / "a.zip", {f"Mine/{k}": v for k, v in files.items()} | {"__MACOSX/Mine/._x.yaml": b"\0"})
    assert read_pack(archive)[1] == read_pack(write(tmp_path / "b", files))[1]


def test_a_new_monster_needs_no_drawing(tmp_path):
    side = "{health: 2, movement: 1, attacks: [{attack: {green: 1}}]}"
    text = f"add: {{monsters: [{{id: imp, name: Imp, rank: basic, normal: {side}}}]}}"
    rules, mine = read_pack(pack(tmp_path, text, "lobotomy-2"), prove=False)
    assert next(each for each in rules.components(mine) if each.id == "imp").face.drawing
