"""Setting a puzzle up and attempting it. Its pieces lie on a mat, and stay there from one turn to the next."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack import puzzle_shapes
from dreadtable.games.mansions_of_madness.pack.content import Puzzle, content
from dreadtable.games.mansions_of_madness.pack.puzzle_shapes import TILE_TURNS, Lying, Shape, pile_of
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.option_ids import ReplacePiece, RotatePiece, SwapPieces
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators
from dreadtable.protocol.prompts import Clock, Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import counted

OPEN, DRAWN, TILE, SECONDS = "puzzles", "drawn", "tile", 60
AIMS = {
    "wiring": "Join the bolt to the lamp, colour to colour.",
    "lock": "Match all touching symbols; the middle turns too.",
    "rune": "Make the picture.",
}


def _layout(play: Play, mat: str) -> tuple[Puzzle, Shape]:
    puzzle = content(play).puzzle_layouts[play.pieces[mat].component]
    return puzzle, puzzle_shapes.shape(content(play), puzzle)


def _on(play: Play, mat: str) -> dict[str, str]:
    """By spot: a slot's number, the set-up tile's, or that of a piece just drawn."""
    puzzle, _ = _layout(play, mat)
    pieces = {piece.spot.removeprefix("p"): piece.id for piece in play.of_kind(mat, pile_of(puzzle))}
    return pieces | dict(zip([TILE], play.copies(mat, f"set-up-{puzzle.id}"), strict=False))


def _lying(play: Play, mat: str) -> dict[int, Lying]:
    faces = puzzle_shapes.faces(content(play), _layout(play, mat)[0])
    slots = ((int(spot), play.pieces[name]) for spot, name in _on(play, mat).items() if spot.isdecimal())
    return {slot: (faces[piece.component], piece.angle // 90) for slot, piece in slots}


def is_solved(play: Play, mat: str) -> bool:
    (puzzle, laid), tile = _layout(play, mat), _on(play, mat).get(TILE)
    turns = play.pieces[tile].angle // TILE_TURNS[puzzle.shape] if tile and puzzle.shape else 0
    return puzzle_shapes.is_solved(laid, puzzle, _lying(play, mat), turns)


def _is_whole(play: Play, mat: str) -> bool:
    return _on(play, mat).keys() >= {TILE, *map(str, range(len(_layout(play, mat)[1].slots)))}


def open_mats(play: Play) -> list[str]:
    """Oldest first."""
    return [mat.id for mat in play.of_kind(OPEN, "puzzle")]


def put_away(play: Play, mat: str) -> None:
    for piece in play.places.get(mat, ()):
        decks.discard(play, piece)
    play.shuffle(f"deck:{pile_of(_layout(play, mat)[0])}")
    play.move(mat, BOX)


def _lay(play: Play, piece: str, mat: str, spot: str) -> None:
    play.move(piece, mat, spot=spot)
    play.change(piece, angle=0)
    play.flip(piece, True)


def deal(play: Play, mat: str) -> None:
    """The setup tile is placed, and shuffled pieces are dealt in rows with their arrows up (Puzzle Setup).

    With too few pieces to hand, the oldest open puzzles give theirs up, and are dealt again when next met.
    """
    (puzzle, laid), kind = _layout(play, mat), pile_of(_layout(play, mat)[0])
    put_away(play, mat)
    pile = f"deck:{kind}"
    for other in open_mats(play):
        if len(play.of_kind(pile, kind)) < len(laid.slots) and play.of_kind(other, kind):
            put_away(play, other)
            play.say(f"{stock.called(play, other)} gives up its pieces.", "shuffle")
    if len(play.of_kind(pile, kind)) < len(laid.slots):  # Hands have taken them elsewhere.
        for design in puzzle_shapes.faces(content(play), puzzle):
            decks.discard(play, design if design in play.pieces else play.add(design))
    play.shuffle(pile)
    play.move(mat, OPEN)
    tile = f"set-up-{puzzle.id}"
    _lay(play, tile if tile in play.pieces else play.add(tile), mat, TILE)
    for slot in range(len(laid.slots)):
        _lay(play, play.of_kind(pile, kind)[-1].id, mat, f"p{slot}")


def has_tried(play: Play, who: int, puzzle: str) -> bool:
    """Each investigator may attempt the same puzzle once per turn (Solving a Puzzle)."""
    return marks.PUZZLES_TRIED.has(play, who, puzzle)


class StartPuzzleAttempt(Step, frozen=True, tag="mansions.tackle"):
    """An attempt has as many puzzle actions as the investigator's Intellect, and costs no further step (Attempting a
    Puzzle). An unfinished puzzle is found as it was left (Solving a Puzzle).
    """

    who: int
    puzzle: str
    card: str

    def run(self, play: Play) -> Steps:
        who, design = self.who, f"puzzle-{self.puzzle}"
        mat = design if design in play.pieces else play.add(design)
        if play.pieces[mat].place == BOX or not _is_whole(play, mat):
            deal(play, mat)
        marks.PUZZLES_TRIED.record(play, who, self.puzzle)
        intellect = investigators.attribute(play, who, "intellect") + investigators.change(play, who, "puzzle")
        marks.PUZZLE.set(play, mat)
        marks.PUZZLE_ACTIONS.set(play, adjusted(play, "puzzle", who, max(0, intellect)))
        actions = counted(marks.PUZZLE_ACTIONS.get(play), "puzzle action")
        play.say(f"{investigators.called(play, who)} attempts {stock.called(play, mat)}, with {actions}.", "shuffle")
        return [PuzzleAction(who, mat, self.card), EndPuzzleAttempt(who, mat)]


class PuzzleAction(Decision, frozen=True, tag="mansions.puzzle"):
    """One puzzle action swaps adjacent pieces, or rotates a piece or a lock's setup tile. Two draw a piece, which must
    replace another (Attempting a Puzzle).

    A skill point adds Luck at any time (Skill Points During a Puzzle). No action can be taken back (Puzzle Secrecy and
    Cheating), and an optional rule allows only 60 seconds (Puzzle Time Limit).
    """

    automatic = True
    who: int
    mat: str
    card: str
    skill_spent: bool = False

    def applies(self, play: Play) -> bool:
        mat = self.mat
        if mat not in play.pieces or self.who not in investigators.present(play) or not _is_whole(play, mat):
            return False
        return DRAWN in _on(play, mat) or not is_solved(play, mat)

    def _every(self, play: Play) -> list[Option]:
        """Legal or not."""
        (puzzle, laid), on, left = _layout(play, self.mat), _on(play, self.mat), marks.PUZZLE_ACTIONS.get(play)
        slots = range(len(laid.slots))
        if DRAWN in on:
            moves = ((n, Gesture(on[DRAWN], on[str(n)]), Gesture(on[str(n)])) for n in slots)
            return [Option(ReplacePiece(n).id, "Replace this piece", drag, also=(click,)) for n, drag, click in moves]
        found = []
        for one, other in ((a, b) for a in slots for b in slots if a < b):
            a, b = on[str(one)], on[str(other)]
            why = "" if laid.touch(one, other) else "Only pieces that touch along a side can be swapped."
            swap = Option(SwapPieces(one, other).id, "Swap", Gesture(a, b), also=(Gesture(b, a),))
            found.append(replace(swap, why_not=why, rule="puzzle.adjacent" if why else ""))
        pieces = [str(slot) for slot in slots]
        for spot in {"wiring": pieces, "lock": [*pieces, TILE], "rune": []}[puzzle.kind]:
            found.append(Option(RotatePiece(spot, "cw").id, "Turn clockwise", Gesture(on[spot])))
            found.append(Option(RotatePiece(spot, "ccw").id, "Turn anticlockwise", Gesture(on[spot], alternate=True)))
        if not left:
            found = [replace(each, why_not="You have no puzzle action left.", rule="puzzle.budget") for each in found]
        return [*found, *self._buttons(play, puzzle, left)]

    def _buttons(self, play: Play, puzzle: Puzzle, left: int) -> list[Option]:
        luck, points = investigators.attribute(play, self.who, "luck"), investigators.count(play, self.who, "skill")
        why = "" if left >= 2 else "Drawing takes 2 puzzle actions."
        why = why or ("" if play.of_kind(f"deck:{pile_of(puzzle)}", pile_of(puzzle)) else "No spare piece is left.")
        draw = Option("draw", "Draw a new piece", button=True, odds="2 actions", why_not=why, rule="puzzle.draw")
        why = "One skill point an attempt." if self.skill_spent and play.option("puzzle-skill") == "one" else ""
        why = why or ("" if investigators.can_spend_skill(play, self.who) else "You have no skill point to spend.")
        label = f"{{lightbulb_on}} Spend a skill point ({points} left)"
        skill = Option(
            "skill", label, button=True, odds=f"+{counted(luck, 'action')}", why_not=why, rule="puzzle.skill"
        )
        stop = Option("stop", "Leave it for now", keys=("return",))
        return [skill, stop] if puzzle.kind == "rune" else [draw, skill, stop]

    def ask(self, play: Play) -> Prompt:
        puzzle, left = _layout(play, self.mat)[0], marks.PUZZLE_ACTIONS.get(play)
        how = AIMS[puzzle.kind]
        if _layout(play, self.mat)[1].joints:
            how += " Drag to swap."
        if puzzle.kind != "rune":
            how += " Click or right-click to turn."
        text = f"*{counted(left, 'action')} left.* {how if left else ''}"
        if DRAWN in _on(play, self.mat):
            text = "*Drag the new piece onto the one that it replaces.*"
        clock = Clock(f"{marks.ROUND.get(play)}:{self.who}:{self.mat}", SECONDS, "stop")
        options = tuple(replace(each, rule="") for each in self._every(play) if not each.why_not)
        # A drawn piece must replace another, so time cannot run out until it has.
        timed = play.option("puzzle-timer") == "on" and DRAWN not in _on(play, self.mat)
        return Prompt(self.who, text, options, focus=self.card, clock=clock if timed else None)

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in self._every(play) if each.why_not]

    def choose(self, play: Play, option: str) -> Steps:
        on, kind = _on(play, self.mat), pile_of(_layout(play, self.mat)[0])
        if option == "stop":
            return ()
        play.binding, cost, told = "A puzzle action, once spent, stays spent.", 1, ""
        if swap := SwapPieces.match(option):
            play.move(on[str(swap.one)], self.mat, spot=f"p{swap.other}")
            play.move(on[str(swap.other)], self.mat, spot=f"p{swap.one}")
        elif rotate := RotatePiece.match(option):
            piece = on[rotate.spot]
            step = play.component(piece).turn_step
            play.turn(piece, play.pieces[piece].angle + (step if rotate.way == "cw" else -step))
        elif option == "draw":
            for top in play.of_kind(f"deck:{kind}", kind)[-1:]:
                _lay(play, top.id, self.mat, DRAWN)
            cost = 2
        elif replaced := ReplacePiece.match(option):
            decks.discard(play, on[str(replaced.slot)])
            _lay(play, on[DRAWN], self.mat, f"p{replaced.slot}")
            cost = 0
        else:
            stock.give(play, "skill", f"tokens:{self.who}", -1)
            cost = -investigators.attribute(play, self.who, "luck")
            told = f"{investigators.called(play, self.who)} spends a skill point on the puzzle."
        marks.PUZZLE_ACTIONS.set(play, max(0, marks.PUZZLE_ACTIONS.get(play) - cost))
        play.say(told, "count")
        return [replace(self, skill_spent=self.skill_spent or option == "skill")]


class EndPuzzleAttempt(Step, frozen=True, tag="mansions.conclude"):
    """A solved puzzle's pieces go back to their pile, and an unsolved one stays on the table (Solving a Puzzle). The
    result is left for the next step, as a test's is.
    """

    who: int
    mat: str

    def run(self, play: Play) -> Steps:
        solved, name = self.mat in play.pieces and is_solved(play, self.mat), investigators.called(play, self.who)
        marks.TEST_RESULT.set(play, "passed" if solved else "failed")
        marks.PUZZLE_ACTIONS.clear(play)
        told = f"{{check_bold}} {name} *solves* the puzzle." if solved else f"{name} leaves the puzzle unsolved."
        play.say(told, "story" if solved else "reveal")
        marks.PUZZLE.clear(play)
        if solved:
            play.ran(play.pieces[self.mat].component)
            put_away(play, self.mat)
        return ()
