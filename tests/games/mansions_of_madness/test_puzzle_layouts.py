"""Every layout is met where a story seeds it, and solved by legal moves that the referee had no part in planning."""

import pytest

from dreadtable.games.mansions_of_madness.bots import puzzle_solver
from dreadtable.games.mansions_of_madness.bots.board import Board
from dreadtable.games.mansions_of_madness.rules.option_ids import MoveTo
from dreadtable.games.mansions_of_madness.rules.pieces import rooms
from dreadtable.table.maps.house import house
from tests.games.mansions_of_madness.player import choose
from tests.games.mansions_of_madness.stories import PACK, PASS, answer, begin, kind, offers

# A story, answers to it, and the room in which they leave the puzzle.
SEEDED = {
    "wiring-1": ("a-perfect-likeness", "ab", "laboratory"),
    "wiring-2": ("candlepower", "a", "master-bedroom"),
    "wiring-3": ("candlepower", "a", "wine-cellar"),
    "lock-4": ("a-perfect-likeness", "a", "guest-bedroom"),
    "lock-5": ("total-loss", "a", "wine-cellar"),
    "lock-6": ("number-please", "a", "master-bedroom"),
    "rune-7": ("a-perfect-likeness", "a", "crypt"),
    "rune-8": ("number-please", "a", "nursery"),
    "rune-9": ("the-winter-dead", "a", "chapel"),
}


def make_for(game, room):
    board = Board(game._match.play(), 2)
    spaces, moves = board.spaces(room), [each for each in offers(game) if each.startswith("move:")]
    if board.party[2] in spaces:
        return "explore" if "explore" in offers(game) else ""
    return min(moves, key=lambda move: board.distance(2, MoveTo.parse(move).space, spaces), default="")


def is_seeded(game, layout, room):
    play = game._match.play()
    cards = (
        PACK.locks_and_obstacles.get(play.pieces[card].component) for card in rooms.cards(play, house(play).named(room))
    )
    return any(card and card.puzzle == layout for card in cards)


def test_every_layout_is_tried():
    assert set(SEEDED) == {puzzle.id for puzzle in PACK.puzzles}


@pytest.mark.rule("puzzle.wiring", "puzzle.lock", "puzzle.rune")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("layout", SEEDED)
@pytest.mark.long
def test_a_deal_is_solved_before_the_story_ends(layout, seed):
    story, answers, room = SEEDED[layout]
    game = begin(story, answers, investigators=1, seed=seed)
    while kind(game) != "turn":
        game.answer(choose(game, keeper="idle"))
    assert is_seeded(game, layout, room)

    while kind(game) and is_seeded(game, layout, room):
        if kind(game) == "puzzle":
            move = puzzle_solver.plan(game._match.play()).moves[0]
            assert move in offers(game) or game.view()["marks"].get("puzzle-actions", 0) < (2 if move == "draw" else 1)
            option = next(each for each in (move, "skill", "stop") if each in offers(game))
        else:
            option = (make_for(game, room) or "end") if kind(game) == "turn" else choose(game, keeper="idle")
        answer(game, option, PASS)

    assert not is_seeded(game, layout, room)
    assert not [piece for piece in game.view()["pieces"] if piece["place"] == "puzzles"]
