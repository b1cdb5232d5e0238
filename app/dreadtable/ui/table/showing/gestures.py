"""Matches what the pointer and the keys did to a prompt's options, and says what should glow."""

from collections.abc import Iterator, Sequence

from pygame import Vector2

from dreadtable.art.theme import BRASS, EMBER, LEGAL
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.ui.table.hud.screen_prompts import in_the_open
from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.arrangement import Arrangement

Moves = list[tuple[Option, Gesture]]


def _every(prompt: Prompt) -> Sequence[Option]:
    return (*prompt.options, *prompt.forbidden, *in_the_open(prompt))


def names_under(table: Arrangement, point: Vector2) -> Iterator[str]:
    """Pieces from the top down, the place under the pointer, and then, to forgive a near miss, its neighbours."""
    yield from (placed.piece.id for placed in table.under(point))
    if table.is_board_at(point) and (space := table.spaces.at(point)):
        yield space
    yield from (name for name, zone in table.zones.items() if zone.collidepoint(point))
    panel = table.hud.panel_at(point)
    yield from (place.id for place in table.kit.places.values() if panel and place.panel == panel)


def cell_at(table: Arrangement, track: str, point: Vector2) -> int:
    zone, (low, high) = table.rect_of(track), table.kit.places[track].cells
    if not zone:  # Its marker was dropped on a panel that is not showing it.
        return next((marker.value for marker in table.seen.inside(track)), low)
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
    space = table.spaces.at(point) if table.is_board_at(point) else ""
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
    return f"That cannot be moved now. The panel in the corner says what {asked} can do."


def _sought(table: Arrangement) -> Iterator[Highlight]:
    for name in table.view.commentary.sought:
        is_space = name in table.spaces
        yield Highlight(name, not is_space, "{flag_checkered} Goal" if is_space else "", BRASS, is_goal=True)


def _stands_in(option: Option, move: Gesture) -> bool:
    """A click on a figure may stand in for one on the place that it hides."""
    return option.gesture is not None and bool(option.gesture.path) and move.piece != option.gesture.piece


def _is_minor(table: Arrangement, option: Option, move: Gesture) -> bool:
    """Another way to pick an option, which is lit only for a piece in hand."""
    is_shown_anyway = option.card or (table.spaces.house and option.button)
    return move != option.gesture and bool(move.target or is_shown_anyway or _stands_in(option, move))


def _destination(option: Option, move: Gesture, strong: bool) -> Highlight:
    note = f"{{alert}} {option.odds}" if option.risky and "{" not in option.odds else option.odds
    return Highlight(move.target, strong, note, EMBER if option.risky else LEGAL)


def _at_rest(table: Arrangement, prompt: Prompt) -> Iterator[Highlight]:
    has_cards = prompt.secrecy == "open" and any(option.card for option in _every(prompt))
    for option, move in ((each, move) for each in prompt.options for move in each.gestures):
        if _is_minor(table, option, move):
            continue
        on_map = move.target in table.by_id or move.target in table.spaces
        # Where moving is one choice among many, lighting half the map would drown the rest.
        is_far = len(move.path) > 1 and bool(table.spaces.house or (has_cards and table.spaces.tiles))
        if on_map and not is_far:
            yield _destination(option, move, strong=False)
        if not (option.toggle and has_cards) and (table.is_on_board(move.piece) or not option.aside):
            is_space = move.piece in table.spaces
            yield Highlight(move.piece, on_map or is_space, option.odds if is_space else "")


def highlights(table: Arrangement, held: Placed | None) -> list[Highlight]:
    """At rest, what can be touched and, softly, where it may go. In hand, just where this piece may go."""
    prompt = table.view.prompt
    found = [Highlight(piece, True, colour=EMBER) for problem in table.view.problems for piece in problem.pieces]
    if prompt and table.seen.closeup and not held:  # Everything there can be touched.
        return []
    if prompt and held:
        moves = ((option, move) for option in prompt.options for move in option.gestures if move.target)
        found += [_destination(option, move, strong=True) for option, move in moves if move.piece == held.piece.id]
    elif prompt:
        found += _at_rest(table, prompt)
    found += [Highlight(piece, colour=BRASS) for piece in (prompt.chosen if prompt else ())]
    return [*_sought(table), *{each.name: each for each in found}.values()]
