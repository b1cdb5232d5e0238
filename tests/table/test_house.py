from dreadtable.table.components import Area, Plan, Scenery
from dreadtable.table.maps.board_map import Barrier, BoardMap, Tile
from dreadtable.table.maps.house import House

HALL = (
    "+-+-+-+d+",
    "|A.B.C|F|",
    "+.+.+-+ +",
    "|D.E|GdF|",
    "+-+.+-+-+",
)
YARD = ("+.+", ".A.", "+.+")


def build(*barriers, dotless=""):
    look = Scenery("boards", "#000000", "#ffffff", ())
    rooms = dict.fromkeys("ABCDE", "hall") | {"F": "pantry", "G": "closet"}
    plans = {
        "in": Plan(HALL, tuple(Area(a, room, look, room=room, dotless=a in dotless) for a, room in rooms.items())),
        "out": Plan(YARD, (Area("A", "yard", look, room="yard"),)),
    }
    return House(BoardMap([Tile("in", HALL, 160, 80, 0), Tile("out", YARD, 120, 200, 0)], barriers), plans)


def test_spaces_meet_over_lines_doors_and_clear_corners_only():
    house = build()
    assert set(house.ways("in@A")) == {"in@B", "in@D", "in@E"}
    assert set(house.ways("in@C")) == {"in@B"}
    assert set(house.ways("in@G")) == {"in@F"}
    assert set(house.ways("out@A")) == {"in@E"}
    assert house.neighbours("in@A") == ["out@A"]


def test_a_door_may_lead_outside_be_barred_or_be_sealed():
    assert sorted(door.between for door in build().doors["in@F"]) == [("", "in@F"), ("in@G", "in@F")]
    assert build(Barrier("chest", "in", "6,3", "shut")).ways("in@G") == {"in@F": "chest"}
    assert build(Barrier("seal", "in", "6,3", "wall")).ways("in@G") == {}


def test_sight_needs_a_clear_line_between_dots_and_never_passes_a_door():
    house = build()
    assert house.ranges("in@A") == {"in@A": 0, "in@B": 1, "in@D": 1, "in@E": 1, "in@C": 2, "out@A": 2}
    assert not house.sees("in@C", "in@G")
    assert house.line_of_sight("in@C", "out@A") == ((177, 17), (97, 177))
    assert not house.sees("in@F", "in@G")
    assert all(house.sees(a, b) == house.sees(b, a) for a in house.areas for b in house.areas)


def test_a_space_with_no_dots_sees_its_room_and_no_other():
    house = build(dotless="E")
    assert set(house.ranges("in@E")) == set(house.rooms["in@A"])
    assert "in@E" not in house.ranges("out@A")
