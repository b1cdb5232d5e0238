"""Plans the open puzzle. It shares no geometry with the referee, so in the tests each checks the other.

Every plan is a cheapest one, and what is left of it after a move is a plan too, so planning afresh never goes round
in circles. A piece that has to be drawn counts as the actions that drawing it would take on average.
"""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, pairwise, permutations, takewhile
from typing import NamedTuple, TypeVar

from dreadtable.games.mansions_of_madness.pack.content import Puzzle, content
from dreadtable.games.mansions_of_madness.puzzle_shapes import PIECE, End, Lying, pile_of
from dreadtable.referee.play import Play
from dreadtable.table.state import Piece

T = TypeVar("T")
Pile = tuple[str, ...]
Wanted = Sequence[tuple[int, str]]
Moves = tuple[str, ...]
N, E, S, W = range(4)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
DRAW, NEVER = 2, 999
TURNS = ((), ("cw",), ("cw", "cw"), ("ccw",))
# Clockwise round each set-up tile: the slot and side at each symbol, then the sides that meet within each pair.
LOCKS: dict[str, tuple[tuple[tuple[int, int], ...], tuple[tuple[int, int, int, int], ...]]] = {
    "rectangle": (((0, S), (1, S), (3, N), (2, N)), ((0, E, 1, W), (3, W, 2, E))),
    "triangle": (((0, S), (1, S), (3, W), (5, W), (4, E), (2, E)), ((0, E, 1, W), (3, S, 5, N), (4, N, 2, S))),
    "cross": (((1, W), (1, S), (3, N), (3, W), (2, E), (2, N), (0, S), (0, E)), ()),
}


class Plan(NamedTuple):
    cost: float
    moves: Moves


def plan(play: Play) -> Plan:
    """Its moves are option ids, whether or not there are actions left to pay for them."""
    mat, pack = play.word("puzzle"), content(play)
    puzzle = pack.layouts[play.pieces[mat].component]
    on = {piece.spot: piece for piece in play.of_kind(mat, pile_of(puzzle))}
    slots = list(map(on.__getitem__, takewhile(on.__contains__, (f"p{n}" for n in count()))))
    if not all(piece.up for piece in slots):
        return Plan(NEVER, ())
    if puzzle.kind == "rune":
        order = tuple(map(_number, slots))
        moves = _runes(order, pack.pictures[puzzle.picture].size[0] // PIECE) if len(set(order)) == len(order) else ()
        return Plan(len(moves) or NEVER, moves)
    faces = pack.wiring_pieces if puzzle.kind == "wiring" else pack.lock_pieces
    mats = {mat, *play.places.get("puzzles", ())}
    out = {_number(piece) for each in mats for piece in play.of_kind(each, pile_of(puzzle)) if piece.up}
    pile = tuple(face for n, face in enumerate(faces) if n not in out)
    lying = tuple((faces[_number(piece)], piece.angle // 90) for piece in slots)
    angle = next(piece.angle for piece in play.inside(mat) if piece.component.startswith("set-up-"))

    def solved(lying: tuple[Lying, ...], pile: Pile) -> Plan:
        if puzzle.kind == "wiring":
            return _wiring(puzzle, lying, pile)
        return _lock(puzzle, lying, pile, angle * len(puzzle.symbols) // 720)

    if "drawn" not in on:
        return solved(lying, pile)
    drawn = faces[_number(on["drawn"])], 0
    costs = [solved((*lying[:n], drawn, *lying[n + 1 :]), (*pile, lying[n][0])).cost for n in range(len(lying))]
    return Plan(min(costs), (f"replace:{costs.index(min(costs))}",))


def _number(piece: Piece) -> int:
    return int(piece.component.rpartition("-")[2]) - 1


def _swap(one: int, other: int) -> str:
    return f"swap:{min(one, other)}:{max(one, other)}"


def _swapped(pieces: Iterable[T], one: int, other: int) -> tuple[T, ...]:
    moved = list(pieces)
    moved[one], moved[other] = moved[other], moved[one]
    return tuple(moved)


def _turning(slot: int, quarters: int) -> Moves:
    return tuple(f"turn:{slot}:{way}" for way in TURNS[quarters % 4])


def _drawing(fits: int, pile: Pile) -> float:
    return DRAW * (len(pile) + 1) / (fits + 1) + 1 if fits else NEVER


def _draws_first(cost: float, moves: Moves) -> Plan:
    """A draw may land anywhere, and can spoil or spare the other moves."""
    return Plan(cost, ("draw",) if "draw" in moves else moves)


@lru_cache(maxsize=256)
def _runes(order: tuple[int, ...], width: int) -> Moves:
    size = len(order)
    pairs = [(n, n + 1) for n in range(size) if (n + 1) % width] + [(n, n + width) for n in range(size - width)]
    gap = [[abs(a % width - b % width) + abs(a // width - b // width) for b in range(size)] for a in range(size)]
    queue: list[tuple[int, int, int, tuple[int, ...], Moves]] = []
    queue.append((0, 0, sum(gap[n][piece] for n, piece in enumerate(order)), order, ()))
    seen = set()
    while True:
        _, _, astray, order, moves = heapq.heappop(queue)
        if not astray:
            return moves
        if order not in seen:
            seen.add(order)
            for a, b in pairs:
                left = astray - gap[a][order[a]] - gap[b][order[b]] + gap[a][order[b]] + gap[b][order[a]]
                more = (*moves, _swap(a, b))
                heapq.heappush(queue, (len(more) + left // 2, -len(more), left, _swapped(order, a, b), more))


def _shows(face: str, turns: int, wanted: Wanted) -> bool:
    return all(face[(side - turns) % 4] == symbol for side, symbol in wanted)


def _fit(slot: int, piece: Lying, wanted: Wanted, pile: Pile) -> Plan:
    face, turns = piece
    plans = [Plan(len(TURNS[n]), _turning(slot, n)) for n in range(4) if _shows(face, turns + n, wanted)]
    fits = sum(any(_shows(spare, n, wanted) for n in range(4)) for spare in pile)
    return min([*plans, Plan(_drawing(fits, pile), ("draw",))])


def _joined(plans: Sequence[Plan]) -> Plan:
    return Plan(sum(plan.cost for plan in plans), tuple(move for plan in plans for move in plan.moves))


def _pair(
    joint: tuple[int, int, int, int], lying: Sequence[Lying], wanted: Sequence[Wanted], pile: Pile
) -> Iterator[Plan]:
    a, side, b, facing = joint
    for first, second in permutations((a, b)):
        swap = Plan(1, (_swap(a, b),)) if first != a else Plan(0, ())
        for symbol in "SMT":
            one = _fit(a, lying[first], [*wanted[a], (side, symbol)], pile)
            yield _joined([swap, one, _fit(b, lying[second], [*wanted[b], (facing, symbol)], pile)])


def _lock(puzzle: Puzzle, lying: Sequence[Lying], pile: Pile, tile: int) -> Plan:
    (rim, joints), positions, plans = LOCKS[puzzle.shape or ""], len(puzzle.symbols) // 2, []
    for turns in range(positions):
        wanted: list[list[tuple[int, str]]] = [[] for _ in lying]
        for n, symbol in enumerate(puzzle.symbols):
            slot, side = rim[(n + 2 * (tile + turns)) % len(rim)]
            wanted[slot].append((side, symbol))
        spin = ("turn:tile:cw",) * turns if 2 * turns <= positions else ("turn:tile:ccw",)
        parts = [min(_pair(joint, lying, wanted, pile)) for joint in joints]
        parts = parts or [_fit(slot, piece, wanted[slot], pile) for slot, piece in enumerate(lying)]
        plans.append(_joined([Plan(len(spin), spin), *parts]))
    return _draws_first(*min(plans))


@lru_cache(maxsize=1024)
def _exits(face: str, turns: int, side: int, colour: str) -> list[tuple[int, End]]:
    """Where a current that enters the piece there comes out, for each further quarter turn that lets it in."""
    found = []
    for wire in face.split(","):
        for (a, one), (b, other) in permutations(end.split("-") for end in wire.split()):
            turn = side - "nesw".index(a)
            if one == colour:
                found.append(((turn - turns) % 4, (("nesw".index(b) + turn) % 4, other)))
    return found


def _fetches(slot: int, beside: Sequence[dict[int, int]], fixed: frozenset[int]) -> list[tuple[int, ...]]:
    """For each piece not yet in the circuit, the slots that it passes through on its way to this one."""
    ways: list[tuple[int, ...]] = [(slot,)]
    for way in ways:
        seen = {each[0] for each in ways} | fixed
        ways += [(other, *way) for other in beside[way[0]].values() if other not in seen]
    return ways


def _wiring(puzzle: Puzzle, lying: tuple[Lying, ...], pile: Pile) -> Plan:
    cells = [(x, y) for y, row in enumerate(puzzle.grid) for x, mark in enumerate(row) if mark == "#"]
    beside = [
        {side: cells.index((x + dx, y + dy)) for side, (dx, dy) in enumerate(STEPS) if (x + dx, y + dy) in cells}
        for x, y in cells
    ]
    (first, entry), last = (
        (cells.index((int(x), int(y))), ("nesw".index(side), colour))
        for x, y, side, colour in (puzzle.start.split(), puzzle.end.split())
    )
    order, seen = count(), set()
    queue: list[tuple[float, int, Moves, tuple[Lying, ...], frozenset[int], int | None, End]] = []
    queue.append((0, 0, (), lying, frozenset(), first, entry))
    while queue:
        cost, _, moves, pieces, fixed, slot, entry = heapq.heappop(queue)
        if slot is None:
            return _draws_first(cost, moves)
        if (state := (tuple(p for n, p in enumerate(pieces) if n not in fixed), fixed, slot, entry)) in seen:
            continue
        seen.add(state)
        spare = [out for face in pile for out in {out for _, out in _exits(face, 0, *entry)}]
        choices: list[tuple[float, Moves, tuple[Lying, ...], End]]
        choices = [(_drawing(spare.count(out), pile), ("draw",), pieces, out) for out in sorted(set(spare))]
        for way in _fetches(slot, beside, fixed):
            moved, swaps = pieces, Moves()
            for one, other in pairwise(way):
                moved, swaps = _swapped(moved, one, other), (*swaps, _swap(one, other))
            for turns, out in _exits(*moved[slot], *entry):
                made = (*swaps, *_turning(slot, turns))
                choices.append((len(made), made, moved, out))
        for price, made, moved, (side, colour) in choices:
            onward = beside[slot].get(side)
            if (slot, (side, colour)) == last or (onward is not None and onward not in fixed):
                rest = moved, fixed | {slot}, onward, ((side + 2) % 4, colour)
                heapq.heappush(queue, (cost + price, next(order), moves + made, *rest))
    return Plan(NEVER, ("draw",))
