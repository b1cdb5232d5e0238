import random

import pytest

from dreadtable.games import SANDBOX, content_of, editing_of, game_ids, read_pack, rules_of
from dreadtable.packs import trees
from dreadtable.packs.converter import Converter
from dreadtable.packs.editing import plain_plan
from dreadtable.packs.formats import yaml_nodes
from dreadtable.packs.shapes import shape_of
from dreadtable.simulate.games import Plan, play_out
from dreadtable.table.maps.floorplan import plan_faults
from dreadtable.workshop import tile_plans
from dreadtable.workshop.blank_entries import blank
from dreadtable.workshop.pack_draft import BACKUP_FOLDER, PackDraft
from tests.boxes import HALLS, pack


def test_only_what_differs_from_the_game_is_saved_and_it_reads_back(tmp_path):
    draft = PackDraft(pack(tmp_path, ""))
    draft.put(("ceremony", 0), None)
    draft.put(("ceremony", 0, "name"), "no")
    draft.put(("ceremony", len(draft.get(("ceremony",)))), {"id": "a", "name": "010", "flavour": "two\n lines \n"})
    draft.put(("things", "knife", "damage"), "9")
    draft.save()
    assert {verb: len(orders) for verb, orders in draft.document().items()} == {"remove": 1, "replace": 2, "add": 1}
    assert PackDraft(tmp_path).tree == draft.tree
    assert read_pack(tmp_path)[1] == draft.check().content


def test_yaml_that_a_person_wrote_is_kept_aside_once(tmp_path):
    mine = "# my notes\nadd: {ceremony: [{id: a, name: A, nonsense: kept}]}"
    draft = PackDraft(pack(tmp_path, "", **{"cards.yaml": mine}))
    for name in "BC":
        draft.put(("name",), name)
        draft.save()
    assert sorted(path.name for path in (tmp_path / BACKUP_FOLDER).iterdir()) == ["cards.yaml", "pack.yaml"]
    assert (tmp_path / BACKUP_FOLDER / "cards.yaml").read_text() == mine
    assert PackDraft(tmp_path).get(("ceremony",))[-1]["nonsense"] == "kept"


def test_a_fault_leads_to_its_field(tmp_path):
    draft = PackDraft(pack(tmp_path, ""))
    draft.put(("rooms", 2, "a", "draw"), "many")
    assert draft.check().faults == [(("rooms", 2, "a", "draw"), "'draw' should be a whole number, not 'many'.")]
    draft.undo()
    assert draft.check().content.rooms == content_of(HALLS).rooms


@pytest.mark.parametrize(("game", "section"), [("lobotomy-2", "side_stories"), ("mansions-of-madness", "stories")])
def test_a_new_scenario_and_a_new_tile_are_sound_and_the_scenario_can_be_won(tmp_path, game, section):
    draft = PackDraft(pack(tmp_path, "", game))
    for keys in ((section,), (section,), ("tiles",)):
        draft.put((*keys, len(draft.get(keys, []))), editing_of(game).fresh(draft.tree, keys))
    verdict = draft.check()
    assert verdict.faults == []
    plan = Plan(game, verdict.content, 3, draft.get((section,))[-1]["id"], bot="smart")
    assert any(play_out(plan, seed).outcome.side in ("characters", "investigators") for seed in range(6))


@pytest.mark.parametrize("game", [*game_ids(), SANDBOX])
def test_a_blank_of_anything_has_its_shape(game):
    shapes = [shape_of(rules_of(game).schema)]
    for shape in shapes:
        shapes += [part for part in (*shape.items, *(f.shape for f in shape.fields.values())) if part not in shapes]
        converter = Converter(str)
        converter.convert(trees.node_of(blank(shape), lambda _: yaml_nodes.mark("")), shape)
        assert not converter.faults


def test_however_a_plan_is_drawn_on_it_is_well_formed():
    rng, rows = random.Random(1), tile_plans.plan_of({"plan": plain_plan(4, "d")})
    for _ in range(400):
        columns, lines = tile_plans.extent(rows)
        x, y = rng.randrange(columns) * 2 + 1, rng.randrange(lines) * 2 + 1
        rows = rng.choice(
            [
                tile_plans.painted(rows, (x, y), rng.choice("ABC")),
                tile_plans.with_edge(rows, rng.choice([(x - 1, y), (x, y + 1)]), rng.choice("-.dwb")),
                tile_plans.resized(rows, columns + rng.randint(-1, 1), lines + rng.randint(-1, 1)),
            ]
        )
        assert [cause for cause in plan_faults(rows) if "more than one part" not in cause] == []
