"""Plans the open puzzle. It shares no geometry with the referee, so in the tests each checks the other.

Every plan is a cheapest one, and what is left of it after a move is a plan too, so planning afresh never goes round
in circles. A piece that has to be drawn counts as the actions that drawing it would take on average.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import count, pairwise, permutations, takewhile
from typing import NamedTuple, TypeVar

from dreadtable.games.mansions_of_madness.pack.content import Puzzle, content
from dreadtable.games.mansions_of_madness.pack.puzzle_shapes import PIECE, End, Lying, pile_of
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.option_ids import ReplacePiece, RotatePiece, SwapPieces
from dreadtable.referee.play import Play
from dreadtable.table.maps.search import cheapest_first, routes
from dreadtable.table.state import Piece

T = TypeVar("T")
Pile = tuple[str, ...]
Wanted = Sequence[tuple[int, str]]
Moves = tuple[str, ...]
# In order: the fewest swaps that this way could take in all; the swaps so far, negated; how far the pieces are from
# home; their order; and the moves.
RuneCost = tuple[int, int, int, tuple[int, ...], Moves]
WiringCost = tuple[float, int, Moves, tuple[Lying, ...]]  # the actions, when it was found, the moves and the pieces
# The pieces not yet in the circuit, the slots that are, the next slot if any, and how the current enters it.
Circuit = tuple[tuple[Lying, ...], frozenset[int], int | None, End]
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
    mat, pack = marks.PUZZLE.get(play), content(play)
    puzzle = pack.puzzle_layouts[play.pieces[mat].component]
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
    return Plan(min(costs), (ReplacePiece(costs.index(min(costs))).id,))


def _number(piece: Piece) -> int:
    return int(piece.component.rpartition("-")[2]) - 1


@cache
def _swap(one: int, other: int) -> str:
    return SwapPieces(min(one, other), max(one, other)).id


def _swapped(pieces: Iterable[T], one: int, other: int) -> tuple[T, ...]:
    moved = list(pieces)
    moved[one], moved[other] = moved[other], moved[one]
    return tuple(moved)


@cache
def _turning(slot: int, quarters: int) -> Moves:
    return tuple(RotatePiece(str(slot), way).id for way in TURNS[quarters % 4])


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

    def onward(cost: RuneCost, order: tuple[int, ...]) -> Iterator[tuple[RuneCost, tuple[int, ...]]]:
        _, _, astray, _, moves = cost
        for a, b in pairs:
            left = astray - gap[a][order[a]] - gap[b][order[b]] + gap[a][order[b]] + gap[b][order[a]]
            more, after = (*moves, _swap(a, b)), _swapped(order, a, b)
            yield (len(more) + left // 2, -len(more), left, after, more), after

    start: RuneCost = (0, 0, sum(gap[n][piece] for n, piece in enumerate(order)), order, ())
    return next(moves for _, (_, _, astray, _, moves) in cheapest_first([(start, order)], onward) if not astray)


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
        spin = (RotatePiece("tile", "cw").id,) * turns if 2 * turns <= positions else (RotatePiece("tile", "ccw").id,)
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
    found = routes(slot, lambda one: (other for other in beside[one].values() if other not in fixed), len(beside))
    return [(*reversed(route), slot) for route in found.values()]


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
    order = count()

    def onward(so_far: WiringCost, circuit: Circuit) -> Iterator[tuple[WiringCost, Circuit]]:
        (cost, _, moves, pieces), (_, fixed, slot, entry) = so_far, circuit
        assert slot is not None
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
        used = fixed | {slot}
        for price, made, moved, (side, colour) in choices:
            following = beside[slot].get(side)
            if (slot, (side, colour)) == last or (following is not None and following not in fixed):
                free = tuple(piece for n, piece in enumerate(moved) if n not in used)
                yield (
                    (cost + price, next(order), moves + made, moved),
                    (free, used, following, ((side + 2) % 4, colour)),
                )

    start: tuple[WiringCost, Circuit] = (0, next(order), (), lying), (lying, frozenset(), first, entry)
    for (_, _, slot, _), (cost, _, moves, _) in cheapest_first([start], onward):
        if slot is None:
            return _draws_first(cost, moves)
    return Plan(NEVER, ("draw",))
