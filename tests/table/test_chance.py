from collections import Counter

from dreadtable.table.chance import Chance, splitmix64


def test_the_generator_gives_the_reference_outputs():
    assert [splitmix64(1234567, index) for index in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_stream_resumes_from_its_counter():
    whole, first = Chance(5), Chance(5)
    first.below(6)
    assert [whole.below(6) for _ in range(9)][1:] == [c.below(6) for c in [Chance(5, first.draws)] for _ in range(8)]


def test_every_order_is_about_as_likely():
    chance = Chance(9)
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_streams_of_one_seed_differ():
    assert len({Chance.stream(1, purpose).below(1 << 40) for purpose in ("bot", "meddle", "seating")}) == 3
