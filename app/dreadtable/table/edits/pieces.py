"""Edits to one piece."""

from collections import Counter
from collections.abc import Iterable

from dreadtable.errors import Refused
from dreadtable.table.common_pieces import NOTE, PILE
from dreadtable.table.components import Component
from dreadtable.table.draft import Draft
from dreadtable.table.edits.base import Edit, called, destination, find, is_a, is_public, place_name, set_down, unlocked
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold, is_text_character, listed, one_line

LONGEST_NOTE = 240


def total(dice: Iterable[tuple[Component, int]]) -> str:
    """The sum of the numbers, and a count of each symbol."""
    rolled = list(dice)
    numbers = [value for die, value in rolled if not (die.face.badges or die.states)]
    named = Counter(die.showing(True, value).caption for die, value in rolled if die.states)
    faces = (die.face.badges[value - 1].icon for die, value in rolled if die.face.badges)
    symbols = Counter(icon for face in faces for icon in face.split())
    parts = [f"*{sum(numbers)}*"] if numbers else []
    parts += [f"*{n}* {{{icon}}} {icon.replace('_', ' ')}" for icon, n in symbols.items()]
    parts += [f"{bold(name)} x{n}" if n > 1 else bold(name) for name, n in named.items()]
    return ", ".join(parts) or "nothing"


class Move(Edit, frozen=True, tag="move"):
    piece: str
    to: str
    x: int = 0
    y: int = 0
    spot: str = ""
    under: bool = False
    index: int | None = None  # how many of the others there lie before it

    def apply(self, draft: Draft) -> str:
        piece, to = unlocked(draft, self.piece), destination(draft, self.to, self.x, self.y)
        name = called(draft, piece)
        set_down(draft, piece, to, self.x, self.y, self.spot, 0 if self.under else self.index)
        if to == BOX:
            return f"Put {name} back in the box."
        return f"Moved {name} {'under' if self.under else 'to'} {place_name(draft, to)}."


class Turn(Edit, frozen=True, tag="turn"):
    only_points = True
    piece: str
    steps: int = 1  # clockwise, by the piece's natural step

    def apply(self, draft: Draft) -> str:
        piece = unlocked(draft, self.piece)
        draft.turn(piece, draft.pieces[piece].angle + self.steps * draft.component(piece).turn_step)
        return f"Turned {called(draft, piece)}."


class Flip(Edit, frozen=True, tag="flip"):
    piece: str
    up: bool | None = None

    def apply(self, draft: Draft) -> str:
        piece = unlocked(draft, self.piece)
        if is_a(draft, piece, PILE):
            for card in draft.inside(piece)[::-1]:
                draft.move(card.id, piece)
                draft.flip(card.id, not card.up or draft.component(card.id).back is None)
            return "Turned a pile over."
        if draft.component(piece).back is None:
            raise Refused("That piece is the same on both sides.")
        before = called(draft, piece)
        draft.flip(piece, not draft.pieces[piece].up if self.up is None else self.up)
        return f"Flipped {called(draft, piece) if draft.pieces[piece].up else before}."


class Lock(Edit, frozen=True, tag="lock"):
    only_points = True
    piece: str
    on: bool = True

    def apply(self, draft: Draft) -> str:
        piece = find(draft, self.piece)
        draft.change(piece, locked=self.on)
        return f"{'Locked' if self.on else 'Freed'} {called(draft, piece)}{' in place' if self.on else ''}."


class Restack(Edit, frozen=True, tag="restack"):
    only_points = True
    piece: str
    top: bool = True

    def apply(self, draft: Draft) -> str:
        lying = draft.pieces[unlocked(draft, self.piece)]
        draft.move(lying.id, lying.place, lying.x, lying.y, lying.spot, None if self.top else 0)
        return f"{'Raised' if self.top else 'Lowered'} {called(draft, lying.id)}."


class Roll(Edit, frozen=True, tag="roll"):
    pieces: tuple[str, ...]

    def apply(self, draft: Draft) -> str:
        dice = self.rolled(draft)
        if not dice or any(draft.component(die).face.style != "die" for die in dice):
            raise Refused("Only dice can be rolled.")
        results = [(draft.component(die), draft.roll(die)) for die in dice]
        if not all(is_public(draft, die) for die in dice):
            return "Rolled in secret."
        numbers = [str(value) for die, value in results if not (die.face.badges or die.states)]
        return f"Rolled {f'{listed(numbers)}: ' if 1 < len(numbers) <= 12 else ''}{total(results)}."

    def rolled(self, draft: Draft) -> tuple[str, ...]:
        return tuple(find(draft, piece) for piece in self.pieces)


class Count(Edit, frozen=True, tag="count"):
    piece: str
    value: int

    def apply(self, draft: Draft) -> str:
        piece = find(draft, self.piece)
        if draft.component(piece).values is None:
            raise Refused("That piece has no number to set.")
        value = draft.count(piece, self.value)
        place = draft.kit.places.get(draft.pieces[piece].place)
        name = place_name(draft, place.id) if place and place.arrangement == "track" else called(draft, piece)
        return f"Set {name}{f' to *{value}*' if is_public(draft, piece) else ''}."


def _check_note(text: str) -> None:
    if len(text) > LONGEST_NOTE:
        raise Refused(f"A note holds at most {LONGEST_NOTE} characters.")
    for character in text:
        if character != "\n" and not is_text_character(character):
            raise Refused(f"A note cannot hold the control character U+{ord(character):04X}.")


class Write(Edit, frozen=True, tag="write"):
    piece: str
    text: str

    def apply(self, draft: Draft) -> str:
        piece = find(draft, self.piece)
        if not is_a(draft, piece, NOTE):
            raise Refused("Only a note can be written on.")
        _check_note(self.text)
        draft.change(piece, text=self.text)
        return f"Wrote on {called(draft, piece)}."


class WriteNotes(Edit, frozen=True, tag="jot"):
    """Replaces the notes that a game keeps for a player."""

    harmless = True
    text: str

    def apply(self, draft: Draft) -> str:
        _check_note(self.text.replace("\t", " ").replace("\r", " "))
        draft.mark("notes", one_line(self.text).strip())
        return "Changed the notes."
