"""The prompt line, and under it the stage: a prompt's buttons, or the cards of a secret pick."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import Rect, Surface, Vector2

from dreadtable.art import furniture
from dreadtable.art.brush import MOST_FOR_A_LINE, Brush
from dreadtable.art.pixels import put
from dreadtable.art.sprites import Look, Sprites
from dreadtable.art.theme import BONE, BRASS, FAINT, INK
from dreadtable.protocol.chores import ChoreOffer
from dreadtable.protocol.prompts import Option
from dreadtable.protocol.view import Seat
from dreadtable.table.words import literal, plain
from dreadtable.ui.input.keyboard_layout import current_layout
from dreadtable.ui.input.keys import ARROWS
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.table.answers import in_the_open
from dreadtable.ui.table.arrangement import BUTTON_COLUMN, Arrangement
from dreadtable.ui.table.frame import Frame
from dreadtable.ui.table.offers import BUTTON_ROWS, button_area, offered_cards

CARD_SCALE, CARD_PITCH = 1.2, 104
PAD_PICKS = ("LB", "RB", "LT", "RT", "X", "Y")
POINTER = "M2 2v23l6-5 4 10 5-2-4-10h8z"


def draw_prompt(target: Surface, frame: Frame, seat: Seat | None, text: str, colour: str, right: int) -> None:
    """`right` is where the line's own buttons begin."""
    b, rect = frame.b, frame.prompt
    target.blit(furniture.plate(b, frame.units(rect), "#0f1418f4", 24, seat.colour if seat else colour, 2), rect)
    left, tall = rect.x + b.px(24), rect.height / b.k - 4
    if seat:
        left = put(
            target, furniture.shape(b, seat.shape, 18, seat.colour), (left, rect.centery), "midleft"
        ).right + b.px(8)
        named = b.times(min(b.text_scale, MOST_FOR_A_LINE))
        name = named.paragraph(literal(seat.name), 23, seat.colour, (200, tall * b.k / named.k), "bold")
        left = put(target, name, (left, rect.centery), "midleft").right + b.px(14)
    put(target, b.paragraph(text, 21, BONE, ((right - left) / b.k - 12, tall)), (left, rect.centery), "midleft")


def prompt_buttons(frame: Frame, entries: Sequence[tuple[str, Callable[[], object]]]) -> list[Button]:
    b, width = frame.b, 150 if len(entries) < 3 else min(112, 560 // len(entries))
    right, top = frame.prompt.right / b.k - 14, frame.prompt.y / b.k + 7
    return [
        Button(
            b.rect(right - (len(entries) - index) * (width + 4), top, width, frame.prompt.h / b.k - 14),
            label,
            action,
            size=16,
        )
        for index, (label, action) in enumerate(entries)
    ]


def _offered(table: Arrangement) -> list[Option]:
    """Forbidden options that are only in the way are left out, unless they could be done anyway."""
    prompt = table.view.prompt
    if prompt is None:
        return []
    barred = (o for o in prompt.forbidden if o.button or o.keys or table.view.mode == "advise")
    return [*prompt.options, *barred, *in_the_open(prompt)]


def _note(option: Option) -> str:
    """A note that only names the option's letter key shows what is printed on it."""
    is_cap = len(option.odds) == 1 and option.odds.lower() in option.keys
    return literal(current_layout().cap(option.odds.lower())) if is_cap else option.odds


def option_buttons(table: Arrangement, answer: Callable[[Option], None]) -> list[Button]:
    options = [option for option in _offered(table) if option.button or not (option.gesture or option.card)]
    beside_cards = bool(offered_cards(table) or (table.view.prompt and table.view.prompt.fixed_buttons))
    options.sort(key=lambda option: "delete" in option.keys)  # the way back comes last
    if beside_cards:  # Filled from the corner, those that are always there keep their places.
        options.sort(
            key=lambda option: (
                "return" in option.keys or "space" in option.keys or option.id == "end",
                not option.gesture or bool(option.keys),
                plain(option.label),
            )
        )
    buttons = [
        Button(
            Rect(),
            o.label,
            partial(answer, o),
            "barred" if o.why_not else "legal",
            _note(o),
            hint=o.why_not or o.about,
            option=o.id,
        )
        for o in options
    ]
    return _grid(table, buttons, beside_cards)


def chore_buttons(table: Arrangement, chores: Sequence[ChoreOffer], do: Callable[[ChoreOffer], None]) -> list[Button]:
    return _grid(
        table, [Button(Rect(), c.label, partial(do, c), "barred" if c.why_not else "plain", size=17) for c in chores]
    )


def _grid(table: Arrangement, options: list[Button], beside_cards: bool = False) -> list[Button]:
    b, area = table.frame.b, table.frame.stage.inflate(0, -table.frame.b.px(8))
    near = table.frame.near
    if table.staged:
        area = Rect(area.right - b.px(BUTTON_COLUMN - 6), area.y, b.px(BUTTON_COLUMN - 6), area.height)
    columns = 1 if table.staged or len(options) < 2 else 2 if len(options) in (2, 4) else max(3, -(-len(options) // 3))
    if beside_cards:
        area = button_area(table, len(options)).inflate(0, -b.px(8))
        columns = max(1, -(-len(options) // BUTTON_ROWS))
    rows = BUTTON_ROWS if beside_cards else -(-len(options) // columns)
    width, height = min(near.px(340), area.width // columns), min(near.px(96), area.height // max(1, rows))
    for index, option in enumerate(options):
        row, column = divmod(index, columns)
        across = min(columns, len(options) - row * columns)
        if beside_cards:
            back, up = divmod(len(options) - 1 - index, rows)
            row, column, across = rows - 1 - up, columns - 1 - back, columns
        corner = (area.centerx + (column - across / 2) * width, area.centery + (row - rows / 2) * height)
        option.rect = Rect(corner, (width, height)).inflate(-b.px(8), -b.px(8 if rows < 4 else 3))
        option.note = option.note if option.rect.height > b.px(52) else ""
    return options


@lru_cache(maxsize=1)
def _pointer(b: Brush) -> Surface:
    return b.vector((26, 34), f"#ffffff {POINTER}|#000000/1.5 {POINTER}")


class Fan:
    """The cards of a secret pick. Nothing about them answers to the pointer, which hides among decoys."""

    def __init__(self, table: Arrangement) -> None:
        self.table, b, stage = table, table.frame.near, table.frame.stage
        self.options = sorted(
            (option for option in _offered(table) if option.card and table.is_fanned), key=lambda o: o.keys or ("~",)
        )
        self.pitch = min(b.px(CARD_PITCH), (stage.width - b.px(16)) // max(1, len(self.options)))
        self.rect = Rect(0, stage.y, self.pitch * len(self.options), stage.height).move_to(centerx=stage.centerx)

    def option_at(self, point: Vector2) -> Option | None:
        return self.options[int(point.x - self.rect.x) // self.pitch] if self.rect.collidepoint(point) else None

    def centre(self, option: Option) -> Vector2:
        index, k = self.options.index(option), self.table.frame.near.k
        turn = index - (len(self.options) - 1) / 2
        return Vector2(self.rect.x + (index + 0.5) * self.pitch, self.rect.y + (74 + turn * turn * 1.6) * k)

    def rect_of(self, option: Option) -> Rect:
        return Rect(self.rect.x + self.options.index(option) * self.pitch, self.rect.y, self.pitch, self.rect.h)

    def by_pad(self) -> dict[str, Option]:
        """A card with an arrow has that side of the D-pad."""
        spare = iter(PAD_PICKS)
        return {
            next((key for key in o.keys if key in ARROWS), None) or next(spare, ""): o for o in self.options if o.keys
        }

    def draw(self, target: Surface, sprites: Sprites, padded: bool) -> None:
        b, masked = self.table.frame.near, self.table.view.prompt and self.table.view.prompt.secrecy == "masked"
        caps = {o.id: f"{{arrow_{pad}_bold}}" if pad in ARROWS else pad for pad, o in self.by_pad().items()}
        for index, option in enumerate(self.options):
            card, at = self.table.kit.components[option.card], self.centre(option)
            angle = (index - (len(self.options) - 1) / 2) * 2.4
            sprites.get(Look(card.face, card.size, angle=angle, dim=bool(option.why_not)), b.k * CARD_SCALE).draw(
                target, at
            )
            if option.keys:
                cap = at + b.at((0, 68)).rotate(angle)
                put(target, furniture.plate(b, (30, 28), FAINT if option.why_not else BRASS, 6, INK), cap)
                put(
                    target,
                    b.text(caps.get(option.id, "") if padded and masked else option.keys[0], 19, INK, "bold"),
                    cap,
                )

    def draw_decoys(self, target: Surface, point: Vector2) -> None:
        first = self.rect.x + (point.x - self.rect.x) % self.pitch
        for index in range(len(self.options)):
            target.blit(_pointer(self.table.frame.b), (first + index * self.pitch, point.y))
