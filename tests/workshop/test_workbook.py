import random

import pytest

from dreadtable.games import SANDBOX, content_of, editing_of, game_ids, read_pack, rules_of
from dreadtable.packs import documents, nodes, trees
from dreadtable.packs.editing import plain_plan
from dreadtable.packs.shapes import shape_of
from dreadtable.simulate.games import Plan, play_out
from dreadtable.table.maps.floorplan import plan_faults
from dreadtable.workshop import plans
from dreadtable.workshop.blanks import blank
from dreadtable.workshop.workbook import BEFORE, Workbook
from tests.boxes import HALLS, pack


def test_only_what_differs_from_the_game_is_saved_and_it_reads_back(tmp_path):
    book = Workbook(pack(tmp_path, ""))
    book.put(("ceremony", 0), None)
    book.put(("ceremony", 0, "name"), "no")
    book.put(("ceremony", len(book.get(("ceremony",)))), {"id": "a", "name": "010", "flavour": "two\n lines \n"})
    book.put(("things", "knife", "damage"), "9")
    book.save()
    assert {verb: len(orders) for verb, orders in book.document().items()} == {"remove": 1, "replace": 2, "add": 1}
    assert Workbook(tmp_path).tree == book.tree
    assert read_pack(tmp_path)[1] == book.check().content


def test_yaml_that_a_person_wrote_is_kept_aside_once(tmp_path):
    mine = "# my notes\nadd: {ceremony: [{id: a, name: A, nonsense: kept}]}"
    book = Workbook(pack(tmp_path, "", **{"cards.yaml": mine}))
    for name in "BC":
        book.put(("name",), name)
        book.save()
    assert sorted(path.name for path in (tmp_path / BEFORE).iterdir()) == ["cards.yaml", "pack.yaml"]
    assert (tmp_path / BEFORE / "cards.yaml").read_text() == mine
    assert Workbook(tmp_path).get(("ceremony",))[-1]["nonsense"] == "kept"


def test_a_fault_leads_to_its_field(tmp_path):
    book = Workbook(pack(tmp_path, ""))
    book.put(("rooms", 2, "a", "draw"), "many")
    assert book.check().faults == [(("rooms", 2, "a", "draw"), "'draw' should be a whole number, not 'many'.")]
    book.undo()
    assert book.check().content.rooms == content_of(HALLS).rooms


@pytest.mark.parametrize(("game", "section"), [("lobotomy-2", "side_stories"), ("mansions-of-madness", "stories")])
def test_a_new_scenario_and_a_new_tile_are_sound_and_the_scenario_can_be_won(tmp_path, game, section):
    book = Workbook(pack(tmp_path, "", game))
    for keys in ((section,), (section,), ("tiles",)):
        book.put((*keys, len(book.get(keys, []))), editing_of(game).fresh(book.tree, keys))
    verdict = book.check()
    assert verdict.faults == []
    plan = Plan(game, verdict.content, 3, book.get((section,))[-1]["id"], bot="smart")
    assert any(play_out(plan, seed).outcome.side in ("characters", "investigators") for seed in range(6))


@pytest.mark.parametrize("game", [*game_ids(), SANDBOX])
def test_a_blank_of_anything_has_its_shape(game):
    shapes = [shape_of(rules_of(game).schema)]
    for shape in shapes:
        shapes += [part for part in (*shape.items, *(f.shape for f in shape.fields.values())) if part not in shapes]
        converter = nodes.Converter(str)
        converter.convert(trees.node_of(blank(shape), lambda _: documents.mark("")), shape)
        assert not converter.faults


def test_however_a_plan_is_drawn_on_it_is_well_formed():
    rng, rows = random.Random(1), plans.of({"plan": plain_plan(4, "d")})
    for _ in range(400):
        columns, lines = plans.extent(rows)
        x, y = rng.randrange(columns) * 2 + 1, rng.randrange(lines) * 2 + 1
        rows = rng.choice(
            [
                plans.painted(rows, (x, y), rng.choice("ABC")),
                plans.with_edge(rows, rng.choice([(x - 1, y), (x, y + 1)]), rng.choice("-.dwb")),
                plans.resized(rows, columns + rng.randint(-1, 1), lines + rng.randint(-1, 1)),
            ]
        )
        assert [cause for cause in plan_faults(rows) if "more than one part" not in cause] == []
