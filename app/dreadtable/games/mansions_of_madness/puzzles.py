"""Setting a puzzle up and attempting it. Its pieces lie on a mat, and stay there from one turn to the next."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import decks, investigators, puzzle_shapes
from dreadtable.games.mansions_of_madness.causes import Cause, asking, verb
from dreadtable.games.mansions_of_madness.pack.content import Puzzle, content
from dreadtable.games.mansions_of_madness.puzzle_shapes import TILE_TURNS, Lying, Shape, pile_of
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.prompts import Clock, Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold, counted, literal

OPEN, DRAWN, TILE, SECONDS = "puzzles", "drawn", "tile", 60
AIMS = {
    "wiring": "Join the bolt to the lamp, colour to colour.",
    "lock": "Match all touching symbols; the middle turns too.",
    "rune": "Make the picture.",
}


def _layout(play: Play, mat: str) -> tuple[Puzzle, Shape]:
    puzzle = content(play).layouts[play.pieces[mat].component]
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
    """With too few pieces to hand, the oldest open puzzles give theirs up, and are dealt again when next met."""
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
    return f"{who}:{puzzle}" in play.words("tried")


class Tackle(Step, frozen=True, tag="mansions.tackle"):
    """Like a test, it leaves a verdict."""

    who: int
    puzzle: str
    card: str

    def run(self, play: Play) -> Steps:
        who, design = self.who, f"puzzle-{self.puzzle}"
        mat = design if design in play.pieces else play.add(design)
        if play.pieces[mat].place == BOX or not _is_whole(play, mat):
            deal(play, mat)
        play.note("tried", f"{who}:{self.puzzle}")
        wits = investigators.attribute(play, who, "intellect") + investigators.change(play, who, "puzzle")
        play.mark("puzzle", mat)
        play.mark("puzzle-actions", adjusted(play, "puzzle", who, max(0, wits)))
        actions = counted(play.number("puzzle-actions"), "puzzle action")
        play.say(f"{investigators.called(play, who)} attempts {stock.called(play, mat)}, with {actions}.", "shuffle")
        return [Attempt(who, mat, self.card), Conclude(who, mat)]


class Attempt(Decision, frozen=True, tag="mansions.puzzle"):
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
        (puzzle, laid), on, left = _layout(play, self.mat), _on(play, self.mat), play.number("puzzle-actions")
        slots = range(len(laid.slots))
        if DRAWN in on:
            moves = ((n, Gesture(on[DRAWN], on[str(n)]), Gesture(on[str(n)])) for n in slots)
            return [Option(f"replace:{n}", "Replace this piece", drag, also=(click,)) for n, drag, click in moves]
        found = []
        for one, other in ((a, b) for a in slots for b in slots if a < b):
            a, b = on[str(one)], on[str(other)]
            why = "" if laid.touch(one, other) else "Only pieces that touch along a side can be swapped."
            swap = Option(f"swap:{one}:{other}", "Swap", Gesture(a, b), also=(Gesture(b, a),))
            found.append(replace(swap, why_not=why, rule="puzzle.adjacent" * bool(why)))
        for spot in [*map(str, slots), *[TILE] * (puzzle.kind == "lock")] if puzzle.kind != "rune" else ():
            found.append(Option(f"turn:{spot}:cw", "Turn clockwise", Gesture(on[spot])))
            found.append(Option(f"turn:{spot}:ccw", "Turn anticlockwise", Gesture(on[spot], alternate=True)))
        if not left:
            found = [replace(each, why_not="You have no puzzle action left.", rule="puzzle.budget") for each in found]
        return [*found, *self._buttons(play, puzzle, left)]

    def _buttons(self, play: Play, puzzle: Puzzle, left: int) -> list[Option]:
        luck, points = investigators.attribute(play, self.who, "luck"), investigators.count(play, self.who, "skill")
        why = "" if left >= 2 else "Drawing takes 2 puzzle actions."
        why = why or ("" if play.of_kind(f"deck:{pile_of(puzzle)}", pile_of(puzzle)) else "No spare piece is left.")
        draw = Option("draw", "Draw a new piece", button=True, odds="2 actions", why_not=why, rule="puzzle.draw")
        why = "One skill point an attempt." * (self.skill_spent and play.option("puzzle-skill") == "one")
        why = why or ("" if investigators.can_spend_skill(play, self.who) else "You have no skill point to spend.")
        label = f"{{lightbulb_on}} Spend a skill point ({points} left)"
        skill = Option(
            "skill", label, button=True, odds=f"+{counted(luck, 'action')}", why_not=why, rule="puzzle.skill"
        )
        return [*[draw] * (puzzle.kind != "rune"), skill, Option("stop", "Leave it for now", keys=("return",))]

    def ask(self, play: Play) -> Prompt:
        puzzle, left = _layout(play, self.mat)[0], play.number("puzzle-actions")
        swaps = bool(_layout(play, self.mat)[1].joints)
        how = " Drag to swap." * swaps + " Click or right-click to turn." * (puzzle.kind != "rune")
        text = f"*{counted(left, 'action')} left.* " + (AIMS[puzzle.kind] + how) * bool(left)
        if DRAWN in _on(play, self.mat):
            text = "*Drag the new piece onto the one that it replaces.*"
        clock = Clock(f"{play.number('round')}:{self.who}:{self.mat}", SECONDS, "stop")
        options = tuple(replace(each, rule="") for each in self._every(play) if not each.why_not)
        timed = play.option("puzzle-timer") == "on"
        return Prompt(self.who, text, options, focus=self.card, clock=clock if timed else None)

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in self._every(play) if each.why_not]

    def choose(self, play: Play, option: str) -> Steps:
        (deed, *spots), on, kind = option.split(":"), _on(play, self.mat), pile_of(_layout(play, self.mat)[0])
        if deed == "stop":
            return ()
        play.binding, cost = "A puzzle action, once spent, stays spent.", 1
        if deed == "swap":
            for spot, other in (spots, spots[::-1]):
                play.move(on[spot], self.mat, spot=f"p{other}")
        elif deed == "turn":
            step = play.component(on[spots[0]]).turn_step
            play.turn(on[spots[0]], play.pieces[on[spots[0]]].angle + (step if spots[1] == "cw" else -step))
        elif deed == "draw":
            for piece in play.of_kind(f"deck:{kind}", kind)[-1:]:
                _lay(play, piece.id, self.mat, DRAWN)
            cost = 2
        elif deed == "replace":
            decks.discard(play, on[spots[0]])
            _lay(play, on[DRAWN], self.mat, f"p{spots[0]}")
            cost = 0
        else:
            stock.give(play, "skill", f"tokens:{self.who}", -1)
            cost = -investigators.attribute(play, self.who, "luck")
        play.mark("puzzle-actions", max(0, play.number("puzzle-actions") - cost))
        spent = f"{investigators.called(play, self.who)} spends a skill point on the puzzle." * (deed == "skill")
        play.say(spent, "count")
        return [replace(self, skill_spent=self.skill_spent or deed == "skill")]


class Conclude(Step, frozen=True, tag="mansions.conclude"):
    who: int
    mat: str

    def run(self, play: Play) -> Steps:
        solved, name = self.mat in play.pieces and is_solved(play, self.mat), investigators.called(play, self.who)
        play.mark("verdict", "passed" if solved else "failed")
        play.mark("puzzle-actions", 0)
        told = f"{{check_bold}} {name} *solves* the puzzle." if solved else f"{name} leaves the puzzle unsolved."
        play.say(told, "story" if solved else "reveal")
        play.mark("puzzle", "")
        if solved:
            play.ran(play.pieces[self.mat].component)
            put_away(play, self.mat)
        return ()


@verb("reset", lambda play, *_: open_mats(play))
def _reset(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Reset(effect, cause)]


class Reset(Decision, frozen=True, tag="mansions.reset"):
    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        options = [Option(mat, literal(play.component(mat).face.title)) for mat in open_mats(play)]
        return asking(play, self.effect, self.cause, "Which?", options)

    def choose(self, play: Play, option: str) -> Steps:
        deal(play, option)
        play.say(f"{bold(play.component(option).face.title)} is reset{self.cause}.", "shuffle")
        return ()
