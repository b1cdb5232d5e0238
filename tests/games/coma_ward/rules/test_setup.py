"""Prologue Setup."""

import pytest

import dreadtable
from tests.games.coma_ward.scene import PASS, SHIPPED, START, brink, start

DECKS = ("room", "hallucination-room", "hallucination", "item")


def quirk_of(table, seat):
    return table.contents(f"secrets:{seat}", seat)


@pytest.mark.rule("setup.board")
def test_the_hospital_has_four_floors_and_no_tiles():
    table = start(pack=SHIPPED)
    spaces = {piece["id"] for piece in table.pieces("board") if piece["kind"] == "space"}
    places = ["stairs", "elevator", *(f"h{n}" for n in range(1, 7)), *(f"{side}{n}" for side in "ns" for n in "1234")]
    assert spaces == {f"space-{floor}-{place}" for floor in "b123" for place in places}
    assert not [piece for piece in table.view()["pieces"] if piece["spot"] == "room"]


@pytest.mark.rule("setup.decks")
def test_the_decks_have_the_boxes_counts_and_lie_face_down():
    table = start(pack=SHIPPED)
    assert [table.count(f"deck:{deck}") for deck in DECKS] == [25, 11, 61, 52]
    assert not any(card["up"] for deck in DECKS for card in table.pieces(f"deck:{deck}"))


@pytest.mark.rule("setup.decks")
def test_each_deck_is_shuffled():
    tops = {deck: set() for deck in DECKS}
    for seed in range(4):
        table = start(seed=seed, mode="sandbox", pack=SHIPPED)
        for deck in DECKS:
            card = table.pieces(f"deck:{deck}")[-1]
            table.put(card["id"], "board")
            tops[deck] |= {piece["id"] for piece in table.pieces("board") if piece["kind"] == deck}
    assert all(len(seen) > 1 for seen in tops.values()), tops


@pytest.mark.rule("setup.player", "setup.start")
@pytest.mark.parametrize("seats", [2, 6])
def test_everyone_wakes_alike_at_the_nurses_station(seats):
    table = start(seats)
    assert len(set(table.roles.values())) == seats
    for seat, role in table.roles.items():
        assert (table.at(seat), table.health(seat), table.terror(seat), table.items(seat)) == (START, 5, 3, [])
        assert [(piece["id"], piece["up"]) for piece in table.pieces(f"neurosis:{seat}")] == [
            (f"neurosis-{role}", True)
        ]


@pytest.mark.rule("setup.player")
def test_a_seat_chooses_its_neurosis_or_takes_one_at_random():
    assert start(neurosis_1="edgy").roles[1] == "edgy"
    drawn = [start(seed=seed, neurosis_1="random").roles for seed in range(8)]
    assert len({roles[1] for roles in drawn}) > 1
    assert all(roles[1] != roles[2] for roles in drawn)


def test_seats_take_the_neuroses_not_asked_for_in_order():
    assert start(3, neurosis_1="edgy").roles == {1: "edgy", 2: "ann", 3: "bob"}


@pytest.mark.parametrize("seats", [1, 7])
def test_two_to_six_play(seats):
    with pytest.raises(dreadtable.DreadtableError):
        start(seats)


@pytest.mark.rule("setup.quirk")
def test_each_has_one_random_quirk_and_the_rest_are_gone():
    table = start(3)
    dealt = [quirk for seat in (1, 2, 3) for quirk in quirk_of(table, seat)]
    assert len(dealt) == len(set(dealt)) == 3
    places = sorted(piece["place"] for piece in table.view()["pieces"] if piece["kind"] == "quirk")
    assert places == ["secrets:1", "secrets:2", "secrets:3"]
    assert len({quirk_of(start(seed=seed), 1)[0] for seed in range(6)}) > 1


@pytest.mark.rule("setup.first")
def test_the_first_seat_starts_unless_lots_are_drawn():
    assert {start(3, seed=seed).asked[1] for seed in range(6)} == {1}
    tables = [start(3, seed=seed, first="random") for seed in range(8)]
    assert len({table.asked[1] for table in tables}) > 1
    assert all(table.asked[1] == table.mark("first") for table in tables)


@pytest.mark.rule("variant.no-quirks")
def test_without_quirks_none_is_dealt_or_paid():
    table = start(quirks="off")
    assert table.asked == ("turn", 1)
    assert not [piece for piece in table.view()["pieces"] if piece["kind"] == "quirk"]
    table = brink(quirks="off").do("move:2-h3 move:2-n2 rummage", *PASS)
    assert (table.mark("phase"), table.terror(1), table.terror(2), table.counters()) == ("phenomenon", 3, 3, 0)


@pytest.mark.rule("setup.first")
def test_any_seat_may_be_named_to_start_and_an_empty_one_means_any():
    assert start(4, first="3", quirks="off").asked == ("turn", 3)
    assert {start(2, seed=seed, first="6", quirks="off").asked[1] for seed in range(8)} == {1, 2}


@pytest.mark.rule("setup.quirk")
def test_everyone_reads_their_quirk_before_the_first_turn():
    table = start(3)
    assert [table.asked, *(table.answer("go-on").asked for _ in range(3))] == [
        ("look", 1),
        ("look", 2),
        ("look", 3),
        ("turn", 1),
    ]
    assert table.do("end").asked == ("turn", 2)
