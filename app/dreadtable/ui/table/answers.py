"""Matches what the pointer and the keys did to a prompt's options, and says what should glow."""

from collections.abc import Iterator, Sequence

from pygame import Vector2

from dreadtable.art.theme import BRASS, EMBER, LEGAL
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.table.words import literal
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.lights import Light
from dreadtable.ui.table.placed import Placed

CURTAIN = Option("curtain", "{eye} Behind the curtain", keys=("k",), odds="K")

Moves = list[tuple[Option, Gesture]]


def in_the_open(prompt: Prompt) -> Sequence[Option]:
    """What a private prompt offers with everyone looking."""
    return (CURTAIN, *prompt.passes) if prompt.passes else ()


def _every(prompt: Prompt) -> Sequence[Option]:
    return (*prompt.options, *prompt.forbidden, *in_the_open(prompt))


def names_under(table: Arrangement, point: Vector2) -> Iterator[str]:
    """Pieces from the top down, the place under the pointer, and then, to forgive a near miss, its neighbours."""
    yield from (placed.piece.id for placed in table.under(point))
    if table.frame.board.collidepoint(point) and (space := table.spaces.at(point)):
        yield space
    yield from (name for name, zone in table.zones.items() if zone.collidepoint(point))
    panel = table.frame.panel_at(point)
    yield from (name for name in table.zones if table.kit.places[name].panel == panel)


def cell_at(table: Arrangement, track: str, point: Vector2) -> int:
    zone, (low, high) = table.zones[track], table.kit.places[track].cells
    return max(low, min(high, low + int((point.x - zone.x) / zone.width * (high - low + 1))))


def moves_of(prompt: Prompt, piece: str) -> Moves:
    return [(option, move) for option in _every(prompt) for move in option.gestures if move.piece == piece]


def for_drop(prompt: Prompt, table: Arrangement, held: Placed, point: Vector2) -> Option | None:
    return ending_at(moves_of(prompt, held.piece.id), table, point)


def ending_at(moves: Moves, table: Arrangement, point: Vector2) -> Option | None:
    for name in names_under(table, point):
        for option, move in moves:
            if move.target == name and (move.value is None or move.value == cell_at(table, name, point)):
                return option
    return None


def for_click(prompt: Prompt, table: Arrangement, point: Vector2) -> list[Option]:
    """A click picks a piece, a lit place, or a piece that has only one way to go within the panels.

    It may mean several things, and then the player is asked which.
    """
    space = table.spaces.at(point) if table.frame.board.collidepoint(point) else ""
    for name in (space if p.printed.face.plan else p.piece.id for p in table.under(point)):
        for options in (prompt.options, prompt.forbidden):
            moves = [(option, move) for option in options for move in option.gestures if not move.alternate]
            own = [(option, move) for option, move in moves if move.piece == name]
            if clicked := [option for option, move in own if not move.target]:
                clicked = [option for option in clicked if not option.aside] or clicked
                return clicked if options is prompt.options else clicked[:1]
            if len(own) == 1 and own[0][1].target not in table.by_id and own[0][1].target not in table.spaces:
                return [own[0][0]]
            if own and options is prompt.options:
                return []  # It is to be dragged.
            if aimed := [option for option, move in moves if move.target == name]:
                return aimed[:1]
    return []


def for_right_click(prompt: Prompt, table: Arrangement, point: Vector2) -> Option | None:
    moves = [(option, move) for option in _every(prompt) for move in option.gestures if move.alternate]
    return next((option for p in table.under(point) for option, move in moves if move.piece == p.piece.id), None)


def for_key(prompt: Prompt, key: str) -> Option | None:
    return next((option for option in _every(prompt) if key in option.keys), None)


def why_not_that(prompt: Prompt, table: Arrangement, held: Placed) -> str:
    """For a drag that is no option at all."""
    asked = table.view.asked.name if table.view.asked else ""
    if any(move.piece == held.piece.id and move.target for option in prompt.options for move in option.gestures):
        return "It cannot go there. Drop it on a lit place."
    if prompt.passes:
        return f"It is for {asked} to act or pass first."
    if prompt.secrecy == "masked" and held.is_figure:
        return f"Figures move once everyone has picked a card. {asked} is choosing now."
    if held.is_figure and any(role.name == held.look.face.title != asked for role in table.view.cast):
        return f"It is {asked}'s turn."
    return f"That cannot be moved now. The line under the board says what {asked} can do."


def _sought(table: Arrangement) -> Iterator[Light]:
    for name in table.view.commentary.sought:
        if name in table.spaces:
            words = "Goal" if table.spaces.house else literal(table.spaces.area(name).name)  # Rooms show their names.
            yield Light(name, False, f"{{flag_checkered}} {words}", BRASS)
        else:
            yield Light(name, True, colour=BRASS)


def _stands_in(option: Option, move: Gesture) -> bool:
    """A click on a figure may stand in for one on the place that it hides."""
    return option.gesture is not None and bool(option.gesture.path) and move.piece != option.gesture.piece


def lights(table: Arrangement, held: Placed | None) -> list[Light]:
    """At rest, what can be touched and, softly, where it may go. In hand, just where this piece may go."""
    prompt, found = table.view.prompt, dict[str, Light]()
    for problem in table.view.problems:
        found |= {piece: Light(piece, True, colour=EMBER) for piece in problem.pieces}
    if prompt is None:
        return [*_sought(table), *found.values()]
    if table.closeup and not held:  # Everything there can be touched.
        return []
    # With cards on offer, moving is one choice among many, and lighting half the map would drown the rest.
    busy = prompt.secrecy == "open" and any(option.card for option in _every(prompt))
    for option, move in ((each, move) for each in prompt.options for move in each.gestures):
        minor = move != option.gesture and (
            move.target or option.card or (table.spaces.house and option.button) or _stands_in(option, move)
        )
        if held.piece.id != move.piece if held else minor:
            continue
        on_map = move.target in table.by_id or move.target in table.spaces
        if move.target and (
            held or (on_map and (len(move.path) < 2 if table.spaces.house else not (busy and table.spaces.tiles)))
        ):
            risky = option.risky and held is not None
            note = "{alert} " * risky + option.odds
            found[move.target] = Light(move.target, held is not None, note, EMBER if risky else LEGAL)
        if not held and not (option.toggle and busy) and (table.is_on_board(move.piece) or not option.aside):
            note = option.odds if move.piece in table.spaces else ""
            found[move.piece] = Light(move.piece, on_map or move.piece in table.spaces, note)
    return [*_sought(table), *(found | {piece: Light(piece, colour=BRASS) for piece in prompt.chosen}).values()]
