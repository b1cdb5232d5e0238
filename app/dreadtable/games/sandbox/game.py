"""A sandbox game, as the screen knows it. There is nothing for a referee to do but lay the pieces out."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import EVERYONE, Game, Scenario
from dreadtable.gamekit.pack_checks import repeats
from dreadtable.games.sandbox.pack.components import components
from dreadtable.games.sandbox.pack.content import MOST_SIDES, Content
from dreadtable.packs.faults import Keys
from dreadtable.protocol.commentary import Commentary
from dreadtable.protocol.view import Outcome, Seat
from dreadtable.referee.bots import Bot
from dreadtable.referee.play import Play, Setup
from dreadtable.referee.steps import Steps
from dreadtable.table import common_pieces
from dreadtable.table.chance import Chance
from dreadtable.table.components import Component
from dreadtable.table.layout import BOARD, BOX, STAGE, Layout, Panel, Place
from dreadtable.table.setups import Laid, SetUp, lay_out

SEATS = (
    ("#d8583c", "circle"), ("#4a90d8", "square"), ("#58b060", "hexagon"), ("#e0b040", "diamond"),
    ("#a070d8", "triangle"), ("#40b8b0", "shield"), ("#e088a8", "pentagon"), ("#c8c0b0", "cross"),
)  # fmt: skip
ALL = Scenario("all", "Every piece", "The decks shuffled, and all else laid out.")
GAP, ROW_WIDTH = 24, 1500
HELP = ("No referee", "This game is its owner's pieces. You move everything by hand: *Controls* lists the keys.")


def _faults(content: Content) -> Iterable[tuple[Keys, str]]:
    yield from repeats(("pieces",), "id", content.pieces, [*(each.id for each in common_pieces.COMPONENTS), BOARD, BOX])
    for index, piece in enumerate(content.pieces):
        if piece.id == common_pieces.SCREEN:
            yield ("pieces", index, "id"), f"The id '{piece.id}' is taken."
        if piece.states and piece.kind == "counter":
            yield ("pieces", index, "states"), "A counter has no states."
        if piece.kind == "die" and piece.states and not 2 <= len(piece.states) <= MOST_SIDES:
            yield ("pieces", index, "states"), f"A die has 2 to {MOST_SIDES} states, one for each side."


def _scenarios(content: Content) -> Sequence[Scenario]:
    return [ALL]


def _seat_players(
    content: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance
) -> tuple[Seat, ...]:
    return tuple(Seat(n, name or f"Player {n}", "", *SEATS[n - 1]) for n, name in enumerate(names, 1))


def _bot(seat: int) -> type[Bot]:
    raise DreadtableError("The computer cannot play a game that has no referee.")


def _layout(content: Content, setup: Setup) -> Layout:
    panels = tuple(Panel(f"seat:{seat.number}", "seat", seat=seat.number) for seat in setup.seats)
    hands = (Place(f"hand:{seat.number}", f"{seat.name}'s hand", STAGE, "row", (), seat.number) for seat in setup.seats)
    return Layout(panels, tuple(hands), surface="baize")


def _set_up(play: Play) -> Steps:
    """In rows, the largest first, with each deck in a pile."""
    lots: dict[str, list[Component]] = defaultdict(list)
    for each in play.kit.own:
        lots[common_pieces.deck_of(each.kind) if each.secret else f"/{each.id}"] += [each] * each.count
    laid, x, y, tallest = [], 0, 0, 0
    for lot in sorted(lots.values(), key=lambda lot: -lot[0].size[1]):
        loose = lot[0].kind in ("die", "figure", "counter")
        for heap in [[each] for each in lot] if loose else [lot]:
            (width, height), holds = heap[0].size, tuple(Laid(each.id, down=each.secret) for each in heap)
            if x and x + width > max(ROW_WIDTH, len(lots) ** 0.5 * 160):
                x, y, tallest = 0, y + tallest + GAP, 0
            middle, centre = x + width // 2, y + height // 2
            pile = Laid(common_pieces.PILE, x=middle, y=centre, shuffled=True, holds=holds)
            laid.append(pile if holds[1:] else Laid(heap[0].id, x=middle, y=centre))
            x, tallest = x + width + GAP, max(tallest, height)
    lay_out(play, SetUp(ALL.id, ALL.title, {BOARD: tuple(laid)}))
    play.say("Every piece is on the table, and the decks are shuffled.")
    return ()


def _resume(play: Play) -> Steps:
    return ()


def _commentary(play: Play) -> Commentary:
    return Commentary({})


def _outcome(play: Play) -> Outcome | None:
    return None


GAME = Game(
    id="sandbox",
    title="Sandbox game",
    blurb="Your own pieces, with nothing enforced.",
    seat_range=(1, len(SEATS)),
    package=__package__,
    schema=Content,
    chore_classes={},
    amounts={},
    own_side="",
    refereed=False,
    line_ups=(EVERYONE,),
    faults=_faults,
    scenarios=_scenarios,
    seat_players=_seat_players,
    bot=_bot,
    components=components,
    layout=_layout,
    set_up=_set_up,
    resume=_resume,
    commentary=_commentary,
    outcome=_outcome,
)
