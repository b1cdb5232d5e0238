"""The cards that an open prompt offers, side by side on the stage, each with its price."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from dreadtable.art import furniture
from dreadtable.art.pixels import put
from dreadtable.art.sprites import Look, Sprites
from dreadtable.art.theme import ASH, BONE, BRASS, LEGAL
from dreadtable.protocol.prompts import Option
from dreadtable.table.sight import SeenPiece
from dreadtable.table.words import literal, plain
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.placed import Placed

PITCH, SCALE = 112, 1.1
BUTTON_WIDTH, BUTTON_ROWS = 122, 2


def offered_cards(table: Arrangement) -> list[Option]:
    """In the box's order, so that a card stays where it was when it becomes unusable."""
    prompt = table.view.prompt
    every = (*prompt.options, *prompt.forbidden) if prompt and not table.is_fanned else ()
    return sorted((option for option in every if option.card), key=lambda option: (table.order[option.card], option.id))


def button_area(table: Arrangement, buttons: int) -> Rect:
    stage = table.frame.stage
    width = table.frame.near.px(BUTTON_WIDTH * max(1.5, -(-buttons // BUTTON_ROWS))) * bool(buttons)
    return Rect(stage.right - width, stage.y, width, stage.height)


class Offers:
    def __init__(self, table: Arrangement, buttons: int) -> None:
        self.table, b, stage = table, table.frame.near, table.frame.stage
        self.options: Sequence[Option] = offered_cards(table)
        room = stage.width - button_area(table, buttons).width - b.px(8)
        self.pitch = min(b.px(PITCH), room // max(1, len(self.options)))
        self.rect = Rect(0, stage.y, self.pitch * len(self.options), stage.height).move_to(centerx=stage.x + room // 2)
        self._placed = {option.id: self._place(option) for option in self.options}

    def _place(self, option: Option) -> Placed:
        printed, b = self.table.kit.components[option.card], self.table.frame.near
        real = self.table.by_id.get(option.gesture.piece) if option.gesture else None
        face = self.table.detailed(real).face if real and real.piece.component == option.card else printed.face
        piece = SeenPiece(f"offer:{option.id}", -1, printed.kind, printed.id, "", 0, 0, "", 0, True, 0, (), "", False)
        scale = min(b.k * SCALE, (self.pitch - b.px(6)) / printed.size[0])
        return Placed(piece, printed, Look(face, printed.size, dim=bool(option.why_not)), self.centre(option), scale)

    def option_at(self, point: Vector2) -> Option | None:
        return self.options[int(point.x - self.rect.x) // self.pitch] if self.rect.collidepoint(point) else None

    def placed_at(self, point: Vector2) -> Placed | None:
        option = self.option_at(point)
        return self._placed[option.id] if option else None

    def rect_of(self, option: Option) -> Rect:
        return self._placed[option.id].rect

    def centre(self, option: Option) -> Vector2:
        x = self.rect.x + (self.options.index(option) + 0.5) * self.pitch
        return Vector2(x, self.rect.y + self.table.frame.near.px(68))

    def draw(self, target: Surface, sprites: Sprites) -> None:
        b, prompt = self.table.frame.near, self.table.view.prompt
        for option in self.options:
            placed, width = self._placed[option.id], self.pitch / b.k - 4
            sprites.get(placed.look, placed.k).draw(target, placed.at)
            chosen = prompt is not None and option.gesture is not None and option.gesture.piece in prompt.chosen
            if not option.why_not:
                size = (placed.rect.w / b.k + 3, placed.rect.h / b.k + 3)
                put(target, furniture.ring(b, size, 7, chosen, BRASS if chosen else LEGAL), placed.at)
            if deed := plain(option.label).replace(placed.printed.face.title, "").strip(", "):  # what the title omits
                put(target, furniture.chip(b.times(0.9), literal(deed), BRASS), placed.at + b.at((0, 44)))
            line = b.text(option.odds, 17, ASH if option.why_not else BONE, "bold", width)
            put(target, line, placed.at + b.at((0, 82)))
