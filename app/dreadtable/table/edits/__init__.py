"""What a hand can do at the table. Each edit checks itself, applies operations, and says what it did."""

from dreadtable.table.edits.base import Edit
from dreadtable.table.edits.box import Copy, Take, TakeDeck
from dreadtable.table.edits.pieces import Count, Flip, Lock, Move, Restack, Roll, Turn, Write, WriteNotes
from dreadtable.table.edits.piles import Cut, Draw, Gather, Group, Show, Shuffle, Spread

AnyEdit = (
    Move | Turn | Flip | Lock | Restack | Roll | Count | Write | WriteNotes
    | Shuffle | Cut | Draw | Group | Spread | Gather | Show | Take | TakeDeck | Copy
)  # fmt: skip

__all__ = [
    "AnyEdit",
    "Copy",
    "Count",
    "Cut",
    "Draw",
    "Edit",
    "Flip",
    "Gather",
    "Group",
    "Lock",
    "Move",
    "Restack",
    "Roll",
    "Show",
    "Shuffle",
    "Spread",
    "Take",
    "TakeDeck",
    "Turn",
    "Write",
    "WriteNotes",
]  # fmt: skip
