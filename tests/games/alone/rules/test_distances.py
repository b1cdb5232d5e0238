"""Locate answers, spawn distances and Noise against networkx, on seeded random Maps."""

import random
import shutil

import networkx
import pytest
import yaml

from tests.games.alone.scene import PACK, SHAPES, WAIT, WAYS, Table, shifted, short, start

rule = pytest.mark.rule
ROOMS = [{"I": "infirmary", "C": "control-room", "L": "laboratory"}, {"V": "ventilation-room", "R": "reactor"}]
SPAWN_DISTANCES = {"spores": 3, "parasite": 4, "worm": 5}


def random_level(chance, letters):
    """A random tree on the grid, with ways added so that no corridor is a dead end, and each Room's letter."""
    while True:
        grid = networkx.grid_2d_graph(5, 5)
        grid.remove_nodes_from(chance.sample(sorted(grid), 3))
        rooms = dict(zip(chance.sample(sorted(grid), len(letters)), letters, strict=True))
        grid.remove_edges_from([edge for edge in grid.edges if set(edge) <= set(rooms)])
        if networkx.is_connected(grid) and all(grid.degree[at] > 1 for at in grid if at not in rooms):
            break
    networkx.set_edge_attributes(grid, {edge: chance.random() for edge in sorted(grid.edges)}, "weight")
    level = networkx.minimum_spanning_tree(grid)
    for at in sorted(level):
        if level.degree[at] == 1 and at not in rooms:
            level.add_edge(at, chance.choice(sorted(set(grid[at]) - set(level[at]))))
    return level, rooms


def plan(level, rooms):
    rows = [[" "] * 9 for _ in range(9)]
    for x, y in level:
        rows[2 * y][2 * x] = rooms.get((x, y), "o")
    for (x, y), (u, v) in level.edges:
        rows[y + v][x + u] = "-" if y == v else "|"
    return "".join("".join(row).rstrip() + "\n" for row in rows)


@pytest.fixture(scope="module", params=range(3))
def world(request, tmp_path_factory):
    """A copy of the test pack with random sheets, and their four sides as graphs."""
    chance = random.Random(request.param)
    pack = shutil.copytree(PACK, tmp_path_factory.mktemp("maps") / "pack")
    sides = [[random_level(chance, rooms) for _ in range(2)] for rooms in ROOMS]
    data = yaml.safe_load((pack / "pack.yaml").read_text(encoding="utf-8"))
    data["numbers"]["lcus"] = 2
    data["sheets"] = [
        [{"name": "Random", "rooms": rooms, "plan": plan(*side)} for side in sheet]
        for rooms, sheet in zip(ROOMS, sides, strict=True)
    ]
    (pack / "pack.yaml").write_text(yaml.safe_dump(data), encoding="utf-8")
    return pack, [level for sheet in sides for level, _ in sheet]


def position(world, seed, hand=""):
    """The referee's set-up, with half of the Doors Blocked and the Hero anywhere: on Stairs for every third seed."""
    chance = random.Random(seed)
    game = start(seed=seed, mode="advise", pack=world[0], first_deck="one", second_deck="two", difficulty="impossible")
    table = Table(game)
    blocks = [f"block@{at}:{door['spot']}" for at, door in table.on_map("door") if chance.random() < 0.5]
    hero = chance.choice(table.where("stairs-.*") if seed % 3 == 0 else sorted(table.tiles))
    return table.lay(" ".join([*blocks, f"hero@{hero}"])).deal(hand), chance


def true_noises(graph, hero, creature):
    """Every Noise that Evil may honestly report."""
    passable = networkx.subgraph_view(graph, filter_edge=lambda one, other: not graph[one][other]["blocked"])
    if hero == creature or not networkx.has_path(passable, hero, creature):
        return set()
    if hero[0] != creature[0]:
        return {"other"}
    return {graph[hero][path[1]]["way"] for path in networkx.all_shortest_paths(passable, hero, creature)}


@pytest.mark.parametrize("seed", range(2))
def test_the_tiles_on_the_table_form_the_plans(world, seed):
    graph = position(world, seed)[0].graph()
    assert all(graph.has_edge(other, one) for one, other in graph.edges)
    for level in "12":
        laid = graph.subgraph(at for at in graph if at[0] == level).to_undirected()
        assert any(networkx.is_isomorphic(laid, side) for side in world[1])


@rule("locate.targets", "locate.answer", "locate.doors")
@pytest.mark.parametrize("seed", range(3))
def test_locate(world, seed):
    table, chance = position(world, seed)
    elsewhere = sorted(set(table.tiles) - {table.at})
    table.lay(" ".join(f"{name}@{chance.choice(elsewhere)}" for name in ("worm", "worm", "spores", "danger")))
    steps, hero = table.distances(), table.at
    places = {name: table.where(name) for name in ("worm", "lcu", "danger")}
    places |= {"stairs": table.where("stairs-.*"), "creature": table.where("worm|spores")}
    places["door"] = [side for at, door in table.on_map("door") for side in (at, shifted(at, *WAYS[door["spot"]]))]
    for at, tile in table.tiles.items():
        name = short(tile["component"])
        for target in [name] if name in SHAPES else [name, "room"]:
            places.setdefault(target, []).append(at)
    targets = chance.sample(sorted(places), 12)
    for pair in zip(targets[::2], targets[1::2], strict=True):
        for target, answer in zip(pair, table.locate(*pair), strict=True):
            least = min(steps[at] for at in places[target])
            nearest = [at for at in places[target] if steps[at] == least]
            assert answer in {(least, "same" if at[0] == hero[0] else "other") for at in nearest}, target


@rule("evil.spawn", "evil.noise", "evil.noise-doors")
@pytest.mark.parametrize("seed", range(3))
def test_spawning_and_its_noise(world, seed):
    table, chance = position(world, seed, "spawn spawn spawn")
    graph, steps, hero = table.graph(), table.distances(), table.at
    for name, least in SPAWN_DISTANCES.items():
        legal = table.do(f"{WAIT} play:spawn type:{name}").offered("at")
        assert legal == {at for at in steps if steps[at] >= least}
        near = [at for at in sorted(legal) if at[0] == hero[0] or name == "worm"]
        check_noise(table, graph, f"at:{chance.choice(near)}")


@rule("evil.move", "evil.noise", "evil.noise-level")
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.long
def test_moving_and_its_noise(world, seed):
    table, chance = position(world, seed, "sting sting sting sting")
    hero = table.at
    table.lay(f"worm@{chance.choice([at for at in sorted(table.tiles) if at[0] == hero[0] and at != hero])}")
    graph = table.graph()
    for _ in range(4):
        (at,) = table.where("worm")
        legal = table.do(f"{WAIT} page:standard spend:sting").offered("go:worm")
        assert legal == {to for to in graph[at] if not graph[at][to]["blocked"]}
        if not legal - {hero}:
            return
        check_noise(table, graph, f"go:worm:{chance.choice(sorted(legal - {hero}))}")


def check_noise(table, graph, answer):
    true = true_noises(graph, table.at, answer[-3:])
    before = table.noises
    table.do(answer)
    if len(true) > 1:
        assert table.offered("noise") == true
        table.do(f"noise:{max(true)}")
    assert table.rest().noises == sorted(before + sorted(true)[-1:])
