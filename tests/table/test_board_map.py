import math
import random

import pytest

from dreadtable.table.maps.board_map import Barrier, BoardMap, Tile
from dreadtable.table.maps.floorplan import beside, floorplan, plan_faults


def random_rows(rng, side=4):
    """Every cell a space of its own, so that any edge can be anything."""
    rows = [["+"] * (2 * side + 1) for _ in range(2 * side + 1)]
    for y, row in enumerate(rows):
        for x in range(len(row)):
            if x % 2 and y % 2:
                row[x] = chr(ord("A") + y // 2 * side + x // 2)
            elif (x + y) % 2:
                row[x] = rng.choice("-....b") if min(x, y) > 0 and max(x, y) < 2 * side else "-"
    return tuple(map("".join, rows))


def seen_by_rays(site, space, rng, rays):
    (cell,) = site.spaces[space]
    seen = {space}
    for _ in range(rays):
        angle, (x, y) = rng.uniform(0, math.tau), cell
        px, py, dx, dy = x + rng.uniform(-1, 1), y + rng.uniform(-1, 1), math.cos(angle), math.sin(angle)
        across, down = int(math.copysign(1, dx)), int(math.copysign(1, dy))
        passage = "open"
        while passage == "open":
            step = (across, 0) if (x + across - px) / dx < (y + down - py) / dy else (0, down)
            passage = site.edges[x + step[0], y + step[1]]
            x, y = x + 2 * step[0], y + 2 * step[1]
            seen |= {site.cells[x, y]} if passage != "wall" else set()
    return seen


@pytest.mark.parametrize("seed", range(6))
def test_sight_is_what_random_rays_find(seed):
    rng = random.Random(seed)
    site = BoardMap([Tile("t", random_rows(rng), 0, 0, 0)], ())
    for space in rng.sample(sorted(site.spaces), 3):
        assert site.sight(space).seen == seen_by_rays(site, space, rng, 15_000)


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_turning_a_tile_changes_no_sight_or_range(angle):
    rows = random_rows(random.Random(angle))
    upright, turned = (BoardMap([Tile("t", rows, 0, 0, each)], ()) for each in (0, angle))
    assert upright.cells != turned.cells
    for space in upright.spaces:
        assert (upright.sight(space).seen, upright.ranges(space)) == (turned.sight(space).seen, turned.ranges(space))


def test_a_line_through_a_corner_shows_nothing():
    site = BoardMap([Tile("t", ("+-+-+", "|A.B|", "+.+-+", "|C|D|", "+-+-+"), 0, 0, 0)], ())
    assert site.sight("t@A").seen == {"t@A", "t@B", "t@C"}


HALL = ("+-+", ".A.", "+ +", ".A.", "+-+")


def test_tiles_join_only_where_both_have_a_gap_and_one_door_fills_it():
    shut = ("+-+", "|B|", "+ +", "|B|", "+-+")
    tiles = [Tile("a", HALL, 0, 0, 0), Tile("b", HALL, 80, 0, 0), Tile("c", shut, 160, 0, 0)]
    assert BoardMap(tiles, ()).ways["b@A"] == {"a@A": ""}
    site = BoardMap(tiles, [Barrier("door", "a", "2,1", "shut"), Barrier("hole", "c", "0,3", "breach")])
    assert site.ways["b@A"] == {"a@A": "door", "c@B": ""}
    assert site.sight("b@A").seen == {"b@A", "c@B"}
    assert {site.cells.get(cell) for edge in site.sight("b@A").limits for cell in beside(edge)} == {"b@A", "c@B"}


def test_overlapping_tiles_are_told():
    assert BoardMap([Tile("a", HALL, 0, 0, 0), Tile("b", HALL, 0, 80, 0)], ()).overlapping == ["b"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (("+-+", "|A|"), "odd number of rows"),
        (("+-+", "|A", "+-+"), "one odd length"),
        (("+-+", "|a|", "+-+"), "capital letter"),
        (("+-+-+", "|A B|", "+-+-+"), "Row 2, column 3"),
        (("+-+-+", "|AdA|", "+-+-+"), "inside a space"),
        (("+-+-+-+", "|A.B.A|", "+-+-+-+"), "more than one part"),
    ],
)
def test_a_faulty_plan_says_where(rows, cause):
    assert cause in next(plan_faults(rows))


def test_a_point_on_a_tile_finds_its_space():
    plan = floorplan(("+-+-+", "|A.B|", "+-+-+"))
    assert [plan.space_at(x, 0) for x in (-81, -79, 1, 81)] == ["", "A", "B", ""]
