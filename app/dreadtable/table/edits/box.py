"""Edits that bring more pieces to the table."""

from dreadtable.errors import Refused
from dreadtable.table.common_pieces import PILE, UNLISTED, deck_of
from dreadtable.table.draft import Draft
from dreadtable.table.edits.base import Edit, called, copy_of, destination, find, is_public
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.words import bold


class Take(Edit, frozen=True, tag="take"):
    component: str
    x: int = 0
    y: int = 0

    def apply(self, draft: Draft) -> str:
        printed = draft.kit.components.get(self.component)
        if printed is None or printed.id in UNLISTED or not printed.count:
            raise Refused("The box holds no such piece.")
        # A secret design is always made afresh: whether it is still in the box would tell what was dealt.
        boxed = [] if printed.secret else draft.copies(BOX, printed.id)
        piece = boxed[0] if boxed else draft.add(printed.id)
        draft.move(piece, destination(draft, BOARD, self.x, self.y), self.x, self.y)
        draft.change(piece, up=True)
        return f"Took {bold(printed.face.title)} from the box."


class TakeDeck(Edit, frozen=True, tag="take-deck"):
    kind: str
    x: int = 0
    y: int = 0

    def apply(self, draft: Draft) -> str:
        designs = [each for each in draft.kit.components.values() if deck_of(each.kind) == self.kind and each.secret]
        designs = [each for each in designs if not each.sealed] or designs
        if not designs or self.kind in UNLISTED:
            raise Refused("The box holds no such deck.")
        pile = draft.add(PILE, destination(draft, BOARD, self.x, self.y))
        draft.change(pile, x=self.x, y=self.y)
        for design in designs:
            for _ in range(design.count):
                draft.flip(draft.add(design.id, pile), False)
        draft.shuffle(pile)
        return f"Took a shuffled deck of {len(draft.places[pile])} from the box."


class Copy(Edit, frozen=True, tag="copy"):
    """With all that it carries. The copy of a hidden card is hidden too."""

    piece: str
    x: int = 0
    y: int = 0

    def apply(self, draft: Draft) -> str:
        piece = find(draft, self.piece)
        public = is_public(draft, piece)
        if not public and not draft.component(piece).secret:
            raise Refused("A copy of that would show what it is.")
        copy = copy_of(draft, piece, destination(draft, BOARD, self.x, self.y))
        draft.change(copy, x=self.x, y=self.y, spot="", up=public and draft.pieces[piece].up)
        return f"Copied {called(draft, piece)}."
