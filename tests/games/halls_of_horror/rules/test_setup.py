import pytest

import dreadtable
from tests.games.halls_of_horror.scene import Table, start

rule = pytest.mark.rule
SEEDS = range(12)
CORNERS = {"0,0", "3,0", "0,3", "3,3"}


def opened(seats=4, seed=1, **options):
    return Table(start(seats, seed, **options)).take_places()


def turned_up(place, seats=4, seed=1, **options):
    """A new game in which everything hidden in `place` has been turned over by hand."""
    table = opened(seats, seed, **options)
    table.game.set_mode("sandbox")
    for piece in table.pieces(place):
        if piece["component"] is None:
            table.game.edit("flip", piece=piece["id"], up=True)
    return Table(table.game)


def deal(seats=4, seed=1, **options):
    return {cell: room["id"] for cell, room in turned_up("board", seats, seed, **options).rooms.items()}


def cells(house, prefix):
    return {cell for cell, name in house.items() if name.startswith(prefix)}


def numbered(house):
    return [name.removeprefix("room-") for name in house.values() if name.startswith("room-")]


@rule("setup.grid")
@pytest.mark.parametrize("deck", "ab")
def test_four_seats_get_starting_corners_two_exits_and_fourteen_rooms_of_one_deck(deck):
    house = deal(rooms=deck)
    assert set(house) == {f"{column},{row}" for column in range(5) for row in range(4)}
    assert cells(house, "start") == {"0,0", "4,0", "0,3", "4,3"}
    assert len(cells(house, "exit")) == 2
    assert [name[-1] for name in numbered(house)] == [deck] * 14


@rule("setup.grid")
def test_only_the_starting_rooms_begin_revealed():
    assert {cell for cell, room in opened().rooms.items() if room["component"]} == {"0,0", "4,0", "0,3", "4,3"}


@rule("setup.grid")
def test_rooms_exits_and_starting_faces_are_random():
    houses = [deal(seed=seed) for seed in SEEDS]
    assert {name for house in houses for name in numbered(house)} == {f"{number}a" for number in range(1, 25)}
    assert len({cell for house in houses for cell in cells(house, "exit")}) > 8
    assert {opened(seed=seed).piece("start-1")["up"] for seed in SEEDS} == {True, False}


@rule("setup.decks")
@pytest.mark.parametrize(("place", "size"), [("ceremony", 43), ("rewards", 21), ("supply:gift", 12)])
def test_the_decks_and_gifts_are_shuffled_face_down(place, size):
    assert opened().names(place) == [None] * size
    assert len({tuple(turned_up(place, seed=seed).names(place)) for seed in range(4)}) == 4


@rule("setup.player")
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_seat_starts_in_its_own_starting_room_with_10_hp_and_1_resolve(seats):
    table = opened(seats)
    assert len({table.where(seat) for seat in table.roles}) == seats
    assert table.hps == [10] * seats
    for seat in table.roles:
        assert table.figure(seat)["place"].startswith("start-")
        assert table.has(seat) == {"resolve": 1}
        assert len(table.faces(seat)) == 4
        hand = {piece["component"] for piece in table.game.view(seat)["pieces"] if piece["place"] == f"hand:{seat}"}
        assert hand == {"up", "down", "left", "right", "search", "attack", "escape"}


@rule("setup.player")
def test_a_seat_chooses_its_character_and_the_side_of_its_sheet():
    table = opened(2, character_1="zoe", character_2="ian", powers_1="on")
    assert table.roles == {1: "zoe", 2: "ian"}
    assert (table.piece("sheet-zoe")["up"], table.piece("sheet-ian")["up"]) == (False, True)


@rule("setup.player")
def test_random_characters_are_never_dealt_twice():
    casts = [opened(seed=seed, **{f"character_{n}": "random" for n in (1, 2, 3, 4)}).roles for seed in SEEDS]
    assert all(len(set(cast.values())) == 4 for cast in casts)
    assert len({cast[1] for cast in casts}) > 1


@rule("setup.player")
def test_each_player_picks_a_free_starting_room_in_initiative_order():
    table = Table(start(3, first="2"))
    assert (table.asked, table.options) == (("choose-start", 2), {"0,0", "3,0", "3,3"})
    table.answer("0,0")
    assert (table.asked, table.options, table.refusal("0,0")) == (("choose-start", 3), {"3,0", "3,3"}, "setup.player")
    table.answer("3,0")
    assert ([table.where(seat) for seat in table.roles], table.kind) == (["3,3", "0,0", "3,0"], "choose-card")


@rule("setup.killer")
@pytest.mark.parametrize("cell", ["2,1", "2,2"])
def test_the_first_player_puts_an_active_killer_on_a_centre_room(cell):
    table = opened(first="3")
    assert (table.asked, table.options) == (("place-killer", 3), {"2,1", "2,2"})
    table.answer(cell)
    assert (table.where("killer"), table.stunned, table.hp("killer"), table.rage) == (cell, False, 10, 0)
    assert table.rooms[cell]["component"] is None


@rule("setup.killer")
@pytest.mark.parametrize("first", ["random", "4"])
def test_without_a_seat_named_first_anyone_may_be(first):
    assert {opened(3, seed, first=first).holder("first-player") for seed in range(20)} == {1, 2, 3}


@rule("variant.paired-mix")
def test_a_paired_mix_has_both_decks_but_never_both_sides_of_a_number():
    deals = [numbered(deal(seed=seed, rooms="paired")) for seed in SEEDS]
    assert all(len({name[:-1] for name in names}) == 14 for names in deals)
    assert any({name[-1] for name in names} == {"a", "b"} for names in deals)
    assert len({name for names in deals for name in names}) > 24


@rule("variant.full-mix")
def test_a_full_mix_can_hold_both_sides_of_a_number():
    deals = [numbered(deal(seed=seed, rooms="full")) for seed in SEEDS]
    assert all(len(names) == 14 for names in deals)
    assert any(len({name[:-1] for name in names}) < 14 for names in deals)


@pytest.mark.parametrize("deck", ["a", "b", "paired", "full"])
@pytest.mark.parametrize(
    ("seats", "rooms"),
    [pytest.param(3, 11, marks=rule("variant.three")), pytest.param(2, 12, marks=rule("variant.two"))],
)
@pytest.mark.long
def test_fewer_seats_get_a_square_house_without_room_10_or_an_exit_in_a_corner(seats, rooms, deck):
    for seed in range(8):
        house = deal(seats, seed, rooms=deck)
        assert set(house) == {f"{column},{row}" for column in range(4) for row in range(4)}
        assert len(cells(house, "start") & CORNERS) == seats
        assert len(cells(house, "exit") - CORNERS) == 2
        assert len(numbered(house)) == rooms
        assert not {"10a", "10b"} & set(numbered(house))


@rule("variant.three")
def test_with_three_seats_the_killer_starts_in_the_unexplored_corner():
    table = opened(3)
    assert {table.where("killer")} == CORNERS - {table.where(seat) for seat in table.roles}
    assert table.rooms[table.where("killer")]["component"] is None
    assert table.asked[0] == "choose-card"


@rule("variant.two")
@pytest.mark.parametrize(("first", "second"), [("1", 2), ("2", 1)])
def test_two_seats_start_opposite_and_the_second_player_places_the_killer(first, second):
    table = opened(2, first=first)
    assert {table.where(1), table.where(2)} in ({"0,0", "3,3"}, {"3,0", "0,3"})
    assert (table.asked, table.options) == (("place-killer", second), {"1,1", "2,1", "1,2", "2,2"})


@rule("variant.two-deck")
def test_only_two_seats_play_without_the_five_harsher_designs():
    two, three = (turned_up("ceremony", seats).names("ceremony") for seats in (2, 3))
    dropped = {"mc-party-favours", "mc-he-runs", "mc-whetstone", "mc-handicap", "mc-servants-stair"}
    assert set(three) - set(two) == dropped
    assert (len(two), len(three)) == (37, 43)


@pytest.mark.parametrize("seats", [1, 5])
def test_the_game_takes_two_to_four_seats(seats):
    with pytest.raises(dreadtable.DreadtableError):
        start(seats)
