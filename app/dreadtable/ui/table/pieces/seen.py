"""A view's pieces by place, and what each looks like."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace
from pygame import Vector2

from dreadtable.art.pieces import Form, Look
from dreadtable.protocol.view import Seat, View
from dreadtable.table.common_pieces import BAG, ENDLESS
from dreadtable.table.components import Component, Face
from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOARD, Layout
from dreadtable.table.sight import SeenPiece
from dreadtable.table.words import literal
from dreadtable.ui.table.pieces.placed import Placed


def alike(pieces: Iterable[SeenPiece]) -> list[list[SeenPiece]]:
    """Grouped by design and by the side that shows."""
    groups: dict[tuple[str, bool], list[SeenPiece]] = defaultdict(list)
    for piece in pieces:
        groups[piece.component or piece.kind, piece.up].append(piece)
    return list(groups.values())


class SeenPieces:
    def __init__(self, view: View, kit: Kit, layout: Layout) -> None:
        self.view, self.kit, self.layout = view, kit, layout
        self.by_id = {piece.id: piece for piece in view.pieces}
        self._inside: dict[str, list[SeenPiece]] = defaultdict(list)
        lent = dict(view.prompt.shown_elsewhere) if view.prompt else {}
        for piece in sorted(view.pieces, key=lambda piece: piece.id in lent) if lent else view.pieces:
            self._inside[lent.get(piece.id, piece.place)].append(piece)
        self._idle = frozenset(view.commentary.idle)
        self.board = self._choose_board()
        self.closeup = self._bring_close() if view.mode != "sandbox" or view.prompt else ""

    def inside(self, place: str) -> list[SeenPiece]:
        """From the bottom up."""
        return self._inside.get(place, [])

    def _choose_board(self) -> str:
        """Whoever can see a veiled board has it in front of them, instead of the shared one."""
        for place in self.kit.places.values():
            privy = self.view.seat in (place.owner, *place.shared_with)
            if place.arrangement == "board" and (privy or place.id in self._inside):
                self._inside[BOARD] = [replace(piece, place=BOARD) for piece in self._inside.pop(place.id, ())]
                return place.id
        return BOARD

    def _bring_close(self) -> str:
        """The board gives way to one piece, with all that rests on it."""
        piece = self.by_id.get(self.view.commentary.closeup)
        if piece is None:
            return ""
        self._inside[piece.place].remove(piece)
        self._inside[BOARD] = [replace(piece, place=BOARD, x=0, y=0, angle=0)]
        return piece.id

    def root_of(self, name: str) -> str:
        """The piece at the bottom of whatever it rests on."""
        while name in self.by_id and self.by_id[name].place in self.by_id:
            name = self.by_id[name].place
        return name

    def place_of(self, name: str) -> str:
        """The place that a piece is in, whatever it rests on. A place is in itself."""
        root = self.by_id.get(self.root_of(name))
        if root is None:
            return name
        return BOARD if root.id == self.closeup or root.place == self.board else root.place

    @cached_property
    def figures(self) -> list[SeenPiece]:
        standing = (each for each in self.view.pieces if each.component and self.printed(each).face.style == "figure")
        return [each for each in standing if self.place_of(each.id) == BOARD]

    def figure_of(self, role: Seat | None) -> str:
        """A role's figure is named after it."""
        return next((each.id for each in self.figures if role and f"{each.component}".endswith(f"-{role.role}")), "")

    def printed(self, piece: SeenPiece) -> Component:
        return self.kit.components[piece.component] if piece.component else self.kit.backs[piece.kind]

    def face(self, piece: SeenPiece) -> Face:
        printed = self.printed(piece)
        if piece.text and printed.face.style == "note":
            return replace(printed.face, text=literal(piece.text))
        face = printed.showing(piece.up, piece.value)
        if piece.component == BAG and (piece.text or ENDLESS in piece.tags):
            about = "It never runs out." if ENDLESS in piece.tags else face.text
            return replace(face, title=piece.text or face.title, text=about, caption=piece.text)
        return face

    def face_to_read(self, piece: SeenPiece) -> Face:
        """A card that the viewer knows is read from its front, with whatever has changed in play."""
        printed = self.printed(piece)
        face = printed.showing(True, piece.value) if piece.component and printed.secret else self.face(piece)
        slotted = (self.printed(each) for each in self.inside(piece.id) if each.component)
        more = [each.face.text for each in slotted if each.slotted and each.face.text]
        text = "\n".join([self.view.commentary.details.get(piece.id) or face.text, *more])
        return face if text == face.text else replace(face, text=text)

    def make(
        self, piece: SeenPiece, at: Vector2, scale: float, form: Form = "plain", angle: float = 0, depth: int = 0
    ) -> Placed:
        printed, face = self.printed(piece), self.face(piece)
        if face.style == "die":
            form, angle = "plain", (piece.key * 7 + piece.value * 3) % 5 * 13 - 26
        value = piece.value if face.style != "token" else 0
        return Placed(
            piece, printed, Look(face, printed.size, form, value, angle, depth, piece.id in self._idle), at, scale
        )
