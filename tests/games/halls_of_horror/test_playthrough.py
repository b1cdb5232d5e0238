import pytest

from tests.games.halls_of_horror.player import choose
from tests.games.halls_of_horror.scene import Table, start

MOST_ANSWERS = 1500


@pytest.mark.rule("end.exit")
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(("rooms", "powers"), [("a", "off"), ("b", "on")])
@pytest.mark.long
def test_a_player_who_seeks_keys_and_an_exit_gets_out(seats, rooms, powers):
    table = Table(start(seats, rooms=rooms, powers=powers, first="random"))
    for _ in range(MOST_ANSWERS):
        if table.outcome:
            break
        table.answer(choose(table.game.view(table.prompt["seat"])))

    assert table.view()["mode"] == "enforce"
    assert table.outcome["winners"]
    for seat in table.outcome["winners"]:
        room = table.rooms[table.where(seat)]
        assert table.alive(seat)
        assert table.has(seat)["key"] >= 2
        assert room["id"].startswith("exit") or "exit" in room["tags"]
