"""The sandbox's longer errands: the box, searching and peeking, copying, and writing."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Vector2

from dreadtable.art.pieces import Look
from dreadtable.protocol.commands import OpenBox, Peek, Search
from dreadtable.protocol.updates import Reply
from dreadtable.table.common_pieces import BAG, PILE, deck_of
from dreadtable.table.edits import AnyEdit, Copy, Flip, Group, Move, Take, TakeDeck, Write
from dreadtable.table.layout import BOARD
from dreadtable.table.words import literal
from dreadtable.ui.menus.piece_browser import Entry, PieceBrowser
from dreadtable.ui.menus.questions import NumberQuestion
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.table.pieces.placed import Placed


class SandboxTools:
    def __init__(self, commands: Commands) -> None:
        self.commands, self.app, self.display = commands, commands.app, commands.display
        self.peeked: Look | None = None
        self.copied: list[tuple[int, Vector2]] = []  # each piece's key, and where it lay in the group

    def _landing(self, point: Vector2 | None = None) -> tuple[int, int]:
        """Under the pointer, or else in a clear spot near the middle of the view."""
        table, board = self.display.table, self.display.table.clear_area
        if point is None or not table.is_board_at(point):
            k, others = table.camera.k, [p.rect for p in table.board.placed[-200:] if p.shown and not p.is_tile]
            spots = [Vector2(board.center) + Vector2(n**0.5 * 44 * k, 0).rotate(n * 137) for n in range(50)]
            clear = (
                spot for spot in spots if Rect(0, 0, 120 * k, 130 * k).move_to(center=spot).collidelist(others) < 0
            )
            point = next(clear, spots[0])
        at = table.camera.to_board(point)
        return round(at.x), round(at.y)

    def open_box(self, point: Vector2 | None = None) -> None:
        if self.commands.may_use_hands():
            self.commands.host.ask(OpenBox(), partial(self._show_box, point))

    def _show_box(self, point: Vector2 | None, reply: Reply) -> None:
        designs = [self.display.kit.components[name] for name in reply.box]
        take, at = self.commands.edit, self._landing(point)
        backs = {
            deck_of(each.kind): Look(each.back, each.size, depth=6) for each in designs if each.secret and each.back
        }
        titles = Counter(look.face.title for look in backs.values())

        def words(kind: str) -> str:
            return kind.rpartition("/")[2].replace("-", " ")

        decks = [
            Entry(
                f"All: {look.face.title if titles[look.face.title] == 1 else words(kind)}",
                "deck",
                look,
                partial(take, [TakeDeck(kind, *at)]),
            )
            for kind, look in backs.items()
        ]
        designs.sort(
            key=lambda each: (each.secret, each.kind == "room", not each.id.startswith(("plain", "note", "bag")))
        )
        singles = [
            Entry(
                each.face.title,
                f"{each.kind} {each.face.caption} {each.face.text}",
                Look(each.face, each.size, value=max(0, (each.values or (0, 0))[0])),
                partial(take, [Take(each.id, *at)]),
            )
            for each in designs
        ]
        self.app.push(PieceBrowser(self.app, "The box", [*decks, *singles]))

    def search(self, place: str) -> None:
        self.commands.host.ask(Search(place), self._show_found)

    def _show_found(self, reply: Reply) -> None:
        entries = []
        for found in reply.found:
            piece, printed = found.piece, self.display.kit.components[found.piece.component or ""]
            edits: list[AnyEdit] = [
                Move(piece.id, BOARD, *self._landing()),
                *([Flip(piece.id, True)] if printed.back else []),
            ]
            look = Look(printed.face, printed.size, value=piece.value)
            held = found.holds if printed.id == PILE else 0
            title = f"Pile of {held}" if held else literal(piece.text) if printed.id == BAG else ""
            entries.append(
                Entry(title or printed.face.title, printed.face.text, look, partial(self.commands.edit, edits))
            )
        self.app.push(PieceBrowser(self.app, "Searching", entries))

    def spread(self, cards: Sequence[str]) -> None:
        x, y = self._landing()
        self.commands.edit([Group(tuple(cards), x - min(400, 15 * len(cards)), y, spread=True)])

    def peek(self, placed: Placed) -> None:
        def show(reply: Reply) -> None:
            printed = self.display.kit.components[reply.found[0].piece.component or ""]
            self.peeked, self.app.dirty = Look(printed.face, printed.size, "enlarged"), True

        self.commands.host.ask(Peek(placed.piece.id), show)

    def copy(self, pieces: Sequence[Placed]) -> None:
        self.copied = [
            (each.piece.key, (each.point - pieces[0].point) if each.on_board else Vector2()) for each in pieces
        ]
        self.commands.popups.remark(f"Copied. *{self.app.cap('ctrl+v')}*, or right-click the table, to paste.")

    def paste(self, point: Vector2) -> None:
        (x, y), known = self._landing(point), self.display.table.by_key
        if copies := [
            Copy(known[key].piece.id, x + round(at.x), y + round(at.y)) for key, at in self.copied if key in known
        ]:
            self.commands.edit(copies)

    def write(self, note: Placed) -> None:
        self.commands.write("Note", note.piece.text, partial(Write, note.piece.id))

    def ask_number(self, title: str, edits: Callable[[int], list[AnyEdit]]) -> None:
        self.app.push(NumberQuestion(self.app, title, lambda number: self.commands.edit(edits(number))))
