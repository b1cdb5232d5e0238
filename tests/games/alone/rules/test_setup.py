"""Set-up, by the referee and by Evil. Counts come from the shipped content."""

from collections import Counter
from itertools import combinations

import networkx
import pytest

import dreadtable
from tests.games.alone.scene import SHAPES, SHIPPED, TYPES, Table, content, oriented, sector, shipped, short, start

rule = pytest.mark.rule


@pytest.fixture(scope="module", params=[(1, 2), (2, 3), (3, 4), (4, 2)], ids=str)
def fresh(request):
    """A game as the referee sets it up. Tests only read it."""
    seed, seats = request.param
    return shipped(seed=seed, seats=seats).rest()


def corridor(table, at):
    return short(table.tiles[at]["component"]) in SHAPES


def levels(places):
    return Counter(at[0] for at in places)


def before_the_hero(**options):
    """Evil has placed the Stairs and LCUs on the test pack's Map."""
    return oriented(**options).mode("enforce").do("at:1A1 at:2A1 at:1E5 at:2E5 at:1B5 at:2C5")


@rule("setup.hero")
def test_the_hero_starts_whole_with_three_adrenaline(fresh):
    assert (fresh.health, fresh.adrenaline, fresh.count("character"), fresh.turns) == ((12, 12), 3, 1, 8)


@rule("setup.hero")
def test_the_character_may_be_chosen():
    table = Table(start(character="dan")).rest()
    assert (table.names("character"), len(table.where("hero-dan"))) == (["character-dan"], 1)


@rule("setup.items")
@pytest.mark.parametrize(("difficulty", "count"), [("easy", 2), ("normal", 1), ("nightmare", 1), ("impossible", 0)])
def test_starting_items(difficulty, count):
    hands = [Table(start(seed=seed, difficulty=difficulty)).items for seed in range(6)]
    assert {len(items) for items in hands} == {count}
    assert all(any(item.startswith("bullets") for item in items) for items in hands) == (difficulty == "easy")
    assert len({tuple(items) for items in hands}) > 1 or not count


@pytest.mark.parametrize("seats", [1, 5])
def test_evil_has_one_to_three_seats(seats):
    with pytest.raises(dreadtable.DreadtableError):
        start(seats=seats)


@rule("evil.decks")
def test_evil_has_a_leader_two_decks_and_twelve_cards(fresh):
    hands = [fresh.count(f"hand:{seat}") for seat in (2, 3, 4)]
    assert (sum(hands), fresh.count("leader:2"), len(set(fresh.view()["marks"]["decks"]))) == (12, 1, 2)
    assert fresh.count("deck:1") + fresh.count("deck:2") == 2 * 26 - 12


@rule("evil.decks")
def test_the_chosen_decks_are_shuffled_apart():
    table = Table(start(map="evil", first_deck="four", second_deck="three")).do("draw:1:2 " * 5 + "draw:2:2 " * 7)
    assert Counter(table.names("hand:2")) == {"fourth": 5, "third": 7}
    hands = [
        Table(start(seed=seed, map="evil", first_deck="one")).do("draw:1:2 " * 3).names("hand:2") for seed in (1, 2)
    ]
    assert hands[0] != hands[1]


@rule("evil.decks")
@pytest.mark.parametrize(("leader", "seats"), [("first", {2}), ("random", {2, 3, 4})])
def test_the_switch_for_the_first_leader(leader, seats):
    assert {
        start(seats=4, seed=seed, leader=leader, map="evil").view()["prompt"]["seat"] for seed in range(12)
    } == seats


@rule("evil.missions", "evil.mission-rooms")
def test_three_missions_have_their_tokens_in_their_own_rooms(fresh):
    pack, used = content(SHIPPED), []
    for number, deck in enumerate([pack.starting_missions, pack.starting_missions, pack.final_missions], 1):
        (name,) = fresh.names(f"mission:{number}")
        mission = next(card for card in deck if short(card.id) == name)
        rooms = {task.room for task in mission.tasks} | ({mission.lair} if mission.lair else set())
        assert {fresh.tiles[at]["component"] for at in fresh.where(f"goal-{number}")} == {
            f"map-tile-{r}" for r in rooms
        }
        used += rooms
    assert len(used) == len(set(used))


@rule("evil.missions")
def test_missions_are_drawn_until_their_rooms_differ():
    drawn = set()
    for seed in range(8):
        table = shipped(seed=seed).rest()
        assert len(set(table.where("goal-.*"))) == len(table.where("goal-.*"))
        drawn.add(tuple(table.names(f"mission:{number}")[0] for number in (1, 2, 3)))
    assert len(drawn) > 5


@rule("evil.map")
def test_the_map_is_two_connected_levels_dark_and_unblocked(fresh):
    assert (set(levels(fresh.tiles)), fresh.lit, fresh.blocked) == ({"1", "2"}, set(), set())
    assert networkx.is_strongly_connected(fresh.graph())


@rule("evil.map")
def test_evil_turns_flips_and_swaps_the_sheets_in_secret():
    table = shipped(map="evil").until("plot")
    assert table.view(1)["prompt"]["options"] == []

    def layout():
        return sorted((at, short(tile["component"]), tile["angle"]) for at, tile in table.tiles.items())

    layouts = [layout()]
    for answer in ("turn:1", "turn:2", "flip:1", "flip:2", "swap"):
        table.do(answer)
        assert layout() not in layouts
        layouts.append(layout())
    table.play("done")
    assert layout() == layouts[-1]


@rule("evil.map")
def test_the_referee_varies_the_map():
    assert len({sector(Table(start(seed=seed)).rest().piece("map-tile-reactor")) for seed in range(6)}) > 2


@rule("evil.stairs")
def test_the_referees_stairs(fresh):
    graph = fresh.graph()
    assert levels(fresh.where("stairs-a")) == levels(fresh.where("stairs-b")) == {"1": 1, "2": 1}
    for one, other in combinations(fresh.where("stairs-.*"), 2):
        assert corridor(fresh, one) and corridor(fresh, other)
        if one[0] == other[0]:
            level = graph.subgraph(at for at in graph if at[0] == one[0])
            assert networkx.shortest_path_length(level, one, other) >= 4


@rule("evil.stairs")
def test_evil_puts_stairs_in_corridors_four_steps_apart():
    table = oriented().mode("enforce")
    assert table.refusal("at:1C2") == "evil.stairs"
    assert table.do("at:1A1").refusal("at:1E5") == "evil.stairs"
    assert table.do("at:2A1").refusal("at:1A4") == "evil.stairs"
    assert table.do("at:1A5 at:2E5").where("stairs-b") == ["1A5", "2E5"]


@rule("evil.lcus")
def test_three_lcus_a_level_in_separate_sectors(fresh):
    assert levels(set(fresh.where("lcu"))) == levels(fresh.where("lcu")) == {"1": 3, "2": 3}


@rule("evil.hero-start")
def test_the_referees_start(fresh):
    steps = fresh.distances()
    assert (corridor(fresh, fresh.at), fresh.revealed) == (True, {fresh.at})
    assert fresh.at not in fresh.where("stairs-.*")
    assert min(steps[at] for at in fresh.where("goal-.*")) >= 4


@rule("evil.hero-start")
def test_evil_may_not_start_the_hero_in_a_room_or_on_stairs():
    table = before_the_hero()
    assert table.refusal("at:2C2") == table.refusal("at:1A1") == "evil.hero-start"
    assert (table.do("at:2B4").at, table.revealed, table.kind) == ("2B4", {"2B4"}, "act")


@rule("evil.start-threats")
def test_the_referees_threats(fresh):
    assert levels(fresh.where("|".join(TYPES))) == {"1": 1, "2": 1}
    assert levels(set(fresh.where("danger")) - {fresh.at}) == {"1": 3, "2": 3}
    assert (len(fresh.noises), fresh.noises.count("other")) == (2, 1)


@rule("evil.lcus", "evil.hero-start", "evil.start-threats")
@pytest.mark.parametrize("pick", [min, max])
def test_whatever_evil_picks_the_set_up_is_legal(pick):
    table = shipped(map="evil", seats=3).until("plot").do("done")
    while table.kind == "plot":
        table.do(pick(table.options - {"auto", "done"}))
    steps = table.distances()
    assert levels(set(table.where("lcu"))) == levels(set(table.where("danger")) - {table.at}) == {"1": 3, "2": 3}
    assert levels(table.where("|".join(TYPES))) == {"1": 1, "2": 1}
    assert min(steps[at] for at in table.where("goal-.*")) >= 4
    assert min(steps[at] for at in table.where("|".join(TYPES))) >= 3
