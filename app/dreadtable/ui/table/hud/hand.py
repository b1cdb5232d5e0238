"""The cards along the bottom: those on offer, those that the acting seat holds, or what is on the stage."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import pygame as pg
from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.art.faces import hand_cards
from dreadtable.art.faces.figures import FOOT
from dreadtable.art.pieces import PIP, Look
from dreadtable.art.pixels import mix, put
from dreadtable.protocol.prompts import Option
from dreadtable.table.components import UNBOUGHT, Face
from dreadtable.table.layout import STAGE
from dreadtable.table.sight import SeenPiece
from dreadtable.table.words import literal, plain
from dreadtable.ui.input.keys import ARROWS
from dreadtable.ui.table.hud.screen_prompts import in_the_open
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.table.hud.slots import PieceHolder
from dreadtable.ui.table.pieces.highlights import draw_outline
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.pieces.seen import alike
from dreadtable.ui.toolkit import labels
from dreadtable.ui.toolkit.widget import Size

WIDTHS, USUAL_WIDTH = (132, 150, 172, 196, 224, 252), 196
SHORTEST, TALLEST, PEEKING = 204, 256, 104  # In a low window only the top of each card shows.
NARROW = (96, 112)  # for such a window, sooner than have one playable card hide another
TALLEST_ANSWERS, ANSWERS_PICTURE = (400, 300), 70  # for the answers to one question, in one row and in two
GAP, SPINE = 6, 34  # A card that has no room is tucked behind the next, and shows its name down its side.
ROW_GAP = 26  # leaves room for a price
PRICE_HEIGHT = 56  # for two lines of the label that stands on a card's top edge
OFFER = "offer:"  # begins the id of a card that is only a picture of an option
PAD_PICKS = ("LB", "RB", "LT", "RT", "X", "Y")
CARD_STYLES = ("card", "story", "portrait", "back", "room")


@dataclass
class Card:
    placed: Placed
    option: Option | None = None
    riders: list[Placed] = field(default_factory=list)
    strip: Rect = field(default_factory=Rect)  # the part that the next card leaves in sight

    @property
    def face(self) -> Face:
        return self.placed.look.face


def staged_place(now: Situation) -> str:
    """The place that has the stage: the viewer's own, or else a public or shown one with something in it."""
    seen, view = now.seen, now.view
    staged = [place for place in seen.kit.places.values() if place.staged]
    if view.seat:
        own = [place for place in staged if place.owner == view.seat]
        return next((place.id for place in own if seen.inside(place.id)), own[-1].id if own else "")
    filled = [place for place in staged if seen.inside(place.id)]
    filled.sort(key=lambda place: bool(place.owner) != (view.mode == "sandbox"))  # A referee's cards first.
    return next((each.id for each in filled if not each.owner or "shown" in seen.inside(each.id)[0].tags), "")


class Hand(PieceHolder):
    def __init__(self, now: Situation, also: str = "") -> None:
        """`also` is a card that is being told of, where there is no other room to show it."""
        prompt = now.view.prompt
        self.now, self.staged = now, staged_place(now)
        # Such cards are picked with others looking on, who must not learn which.
        self.is_secret_pick = bool(prompt and prompt.secrecy != "open" and prompt.seat not in now.seen.layout.screened)
        self.cards = list(self._offers())
        self.offers_stand_alone = self._do_offers_stand_alone()
        taken = {card.placed.piece.id for card in self.cards}
        if not (self.is_secret_pick and self.cards):
            offered = {card.placed.printed.id for card in self.cards if card.placed.piece.id.startswith(OFFER)}
            held = [each for each in self._held(also) if each.id not in taken and each.component not in offered]
            self.cards += [self._card(piece) for piece in held]
        super().__init__(now, [placed for card in self.cards for placed in (card.placed, *card.riders)])
        self.name, self.widest, self.shows_pad = f"panel:{STAGE}", now.window.w, False
        self.area = Rect()  # that its cards cover
        self._heights: dict[int, int] = {}  # by the cards' width

    # What it holds

    def _offers(self) -> Iterator[Card]:
        """In the box's order, so that a card stays where it was when it becomes unusable."""
        now, seen, prompt = self.now, self.now.seen, self.now.view.prompt
        options = [option for option in (*now.options, *(in_the_open(prompt) if prompt else ())) if option.card]
        if self.is_secret_pick:
            options = [each for each in options if not each.why_not or each.keys or now.view.mode == "advise"]
            options.sort(key=lambda option: option.keys or ("~",))
        else:
            options.sort(key=lambda option: (seen.kit.order[option.card], option.id))
        shown = set[str]()
        for option in options:
            real = seen.by_id.get(option.gesture.piece) if option.gesture and not self.is_secret_pick else None
            real = real if real and real.component == option.card else None
            if real and real.id not in shown and self._may_leave_its_place(real):
                shown.add(real.id)
                yield self._card(real, option)
            else:
                kind = seen.kit.components[option.card].kind
                piece = SeenPiece(OFFER + option.id, -1, kind, option.card, "", 0, 0, "", 0, True, 0, (), "", False)
                yield self._card(piece, option, seen.face_to_read(real) if real else None)

    def _may_leave_its_place(self, piece: SeenPiece) -> bool:
        place = self.now.seen.kit.places.get(piece.place)
        is_loose = place is not None and place.arrangement in ("slots", "row")
        return is_loose and not self.now.is_spread and self.now.seen.printed(piece).face.style in CARD_STYLES

    def _held(self, also: str) -> list[SeenPiece]:
        now, seen = self.now, self.now.seen
        if now.is_staging and not any(place.shown == "hand" for place in map(seen.kit.places.get, now.wanted) if place):
            return []
        if self.staged:
            return seen.inside(self.staged)
        is_reading = now.view.prompt is not None and bool(now.view.prompt.reading)
        if now.is_spread or seen.closeup or is_reading or self.offers_stand_alone:
            return []
        panels = {panel.id for panel in seen.layout.panels if now.large and panel.seat == now.large.number}
        places = (place for place in seen.kit.places.values() if place.panel in panels and place.shown == "hand")
        held = [each for place in places for each in seen.inside(place.id) if each.component]
        cards = [each for each in held if seen.printed(each).face.style in CARD_STYLES]
        told = seen.by_id.get(also)
        return [replace(told, id=OFFER + also, key=-1), *cards] if told and told not in cards else cards

    def _do_offers_stand_alone(self) -> bool:
        """The answers to one question would be lost among the rest of the hand."""
        now = self.now
        if not self.cards or now.is_a_turn or now.view.seat in now.seen.layout.screened:
            return False
        return any(
            card.placed.piece.id.startswith(OFFER) or (card.option and card.option.toggle) for card in self.cards
        )

    def _card(self, piece: SeenPiece, option: Option | None = None, face: Face | None = None) -> Card:
        seen = self.now.seen
        placed = seen.make(piece, Vector2(), 1)
        if placed.printed.face.style in CARD_STYLES or option:
            is_read = option or not self.staged
            face = face or (seen.face_to_read(piece) if is_read or piece.up else placed.look.face)
            is_dim = bool(option.why_not) if option else placed.look.dim
            placed.look = Look(face, placed.printed.size, "hand", dim=is_dim, printed_size=placed.printed.size)
        card = Card(placed, option)
        for group in alike(each for each in seen.inside(piece.id) if not seen.printed(each).slotted):
            for each in group:
                pip = seen.make(each, Vector2(), 1, "pip")
                pip.look, pip.shown = pip.look._replace(value=len(group)), each is group[-1]
                card.riders.append(pip)
        return card

    @property
    def options(self) -> list[Option]:
        return [card.option for card in self.cards if card.option]

    @property
    def is_drop_zone(self) -> bool:
        return bool(self.staged and self.now.view.seat)

    # Where it lies

    def _rank(self, card: Card) -> int:
        """Which cards get the room first: those that can be played, unless that would tell; then those only held."""
        if self.is_secret_pick or self.staged or (card.option and not card.option.why_not):
            return 0
        return 2 if card.option else 1

    def _rows(self, room: float) -> list[list[Card]]:
        """Two, for a question with more answers than can be read side by side."""
        is_crowded = len(self.cards) * self._width_for_text(WIDTHS[0]) > room
        if self.offers_stand_alone and self.now.is_roomy and is_crowded and not self.is_secret_pick:
            half = len(self.cards) // 2
            return [self.cards[:half], self.cards[half:]]
        return [self.cards]

    def _height_needed(self, width: int) -> int:
        if width not in self._heights:
            faces = (card.face for card in self.cards if card.placed.look.form == "hand")
            self._heights[width] = max((hand_cards.height_needed(face, width) for face in faces), default=0)
        return self._heights[width]

    def _width_for_text(self, least: float) -> int:
        return next((each for each in WIDTHS if each >= least and self._height_needed(each) <= TALLEST), WIDTHS[-1])

    def _card_size(self, room: float) -> tuple[int, int]:
        """As narrow as the longest text allows, unless all have room at the usual width. Text is cut short sooner
        than have one playable card hide another.
        """

        def widest_within(most: float, widths: tuple[int, ...] = WIDTHS) -> int:
            return max((width for width in widths if width <= most), default=widths[0])

        row = self._rows(room)[-1]
        first = sum(1 for card in row if self._rank(card) == 0)
        width = self._width_for_text(widest_within(min(USUAL_WIDTH, room / max(1, len(row)) - GAP)))
        if first:
            share = (room - SPINE * (len(row) - first)) / first - GAP
            width = min(width, widest_within(share, WIDTHS if self.now.is_roomy else NARROW + WIDTHS))
        if not self.now.is_roomy:
            return width, hand_cards.WITHOUT_RULES
        if self.offers_stand_alone and not self.is_secret_pick:
            tallest = TALLEST_ANSWERS[len(self._rows(room)) - 1]
            return width, max(SHORTEST, min(tallest, self._height_needed(width) + ANSWERS_PICTURE))
        return width, max(SHORTEST, min(TALLEST, self._height_needed(width) + 24))

    def measure(self, b: Brush, room: int) -> Size:
        if not (self.cards or self.is_drop_zone):
            return 0, 0
        lengths = min(room, self.widest) / b.k
        height = (self._card_size(lengths)[1] + ROW_GAP) * len(self._rows(lengths)) - ROW_GAP
        return room, b.px(height if self.now.is_roomy else PEEKING)

    def _strips(self, row: list[Card], whole: int, room: int, spine: int) -> list[int]:
        """How much of each card shows."""
        strips, ranks = [min(spine, room // len(row))] * len(row), [self._rank(card) for card in row]
        first, spare = [n for n, rank in enumerate(ranks) if rank == 0], room - sum(strips)
        for n in first:
            strips[n] = min(whole, strips[n] + spare // len(first))
        for n in sorted(range(len(row)), key=ranks.__getitem__):  # The rest are whole or tucked, never half hidden.
            if room - sum(strips) >= whole - strips[n]:
                strips[n] = whole
        return strips

    def place_children(self, b: Brush) -> None:
        room, window = min(self.rect.w, self.widest), self.now.window
        size, covered = self._card_size(room / b.k), []
        top = self.rect.bottom - b.px(size[1] if self.now.is_roomy else PEEKING)
        if self.is_drop_zone:
            covered.append(Rect(self.rect.x, top, self.rect.w, b.px(size[1])))
        for row in filter(None, reversed(self._rows(room / b.k))):
            strips = self._strips(row, b.px(size[0] + GAP), room, b.px(SPINE))
            x = self.rect.centerx - sum(strips) // 2
            covered.append(Rect(x, top, sum(strips), b.px(size[1])))
            for card, strip in zip(row, strips, strict=True):
                whole = Rect((x, top), b.at(size))
                self._lay(b, card, whole, size)
                card.strip = card.placed.handle = whole.move_to(w=min(whole.w, strip)).clip(window)
                x += strip
            top -= b.px(size[1] + ROW_GAP)
        self.area = covered[0].unionall(covered).clip(window) if covered else Rect()

    def _lay(self, b: Brush, card: Card, rect: Rect, size: tuple[int, int]) -> None:
        placed = card.placed
        placed.point, placed.scale = Vector2(rect.center), b.k
        if placed.look.form == "hand":
            placed.look = placed.look._replace(size=size)
        else:
            seen_part = rect.clip(self.now.window)
            placed.scale = min(b.k * 1.4, rect.w / placed.look.size[0], seen_part.h / placed.look.size[1])
            foot = placed.look.size[1] * (FOOT - 0.5) * placed.scale if placed.is_figure else 0
            placed.point = Vector2(rect.centerx, seen_part.centery + foot)
        band = hand_cards.title_height(card.face, size[0])
        for index, pip in enumerate(each for each in card.riders if each.shown):
            pip.point, pip.scale = rect.topright + b.at((-20 - index * (PIP + 2), band + 28)), b.k
            pip.handle = pip.rect

    def card_at(self, point: Vector2) -> Card | None:
        return next((card for card in self.cards if card.strip.collidepoint(point)), None)

    def option_at(self, point: Vector2) -> Option | None:
        card = self.card_at(point)
        return card.option if card else None

    def rect_of(self, option: Option) -> Rect:
        return next(card.strip for card in self.cards if card.option == option)

    def is_readable(self, card: Card) -> bool:
        """Whether all of it can be read where it lies."""
        width, height = card.placed.look.size
        fits = card.placed.look.form == "hand" and hand_cards.height_needed(card.face, width) <= height
        fits = fits and UNBOUGHT not in card.face.text
        return fits and card.strip.size >= card.placed.rect.inflate(-2, -2).size and self.now.is_roomy

    def by_pad(self) -> dict[str, Option]:
        """For a secret pick. A card with an arrow has that side of the D-pad."""
        spare, keyed = iter(PAD_PICKS), (option for option in self.options if option.keys and self.is_secret_pick)
        return {next((key for key in each.keys if key in ARROWS), None) or next(spare, ""): each for each in keyed}

    # Drawing

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        if self.is_drop_zone:
            target.fill("#00000090", self.area)
        for card in self.cards:
            if card.placed.piece.key in self.now.absent:
                continue
            target.set_clip(card.strip.inflate(0, b.px(20)) if card.strip.w < card.placed.rect.w - 2 else None)
            if card.strip.w > b.px(SPINE) or card.placed.look.form != "hand":
                self.draw_piece(target, b, card.placed)
            if card.strip.w < card.placed.rect.w * 0.6 and card.placed.look.form == "hand":
                self._draw_spine(target, b, card)
            for pip in card.riders:
                self.draw_piece(target, b, pip)
            target.set_clip(None)
            if card.option:
                self._draw_offer(target, b, card, card.option)

    def _draw_spine(self, target: Surface, b: Brush, card: Card) -> None:
        spine = card.strip.move_to(w=min(card.strip.w, b.px(SPINE)) - b.px(2))
        draw_box(
            target, b, replace(theme.THEME.boxes["panel"], fill=mix(card.face.colour, "#14100e", 0.7), radius=8), spine
        )
        if card.strip.w >= b.px(SPINE - 10) and card.face.style != "back":
            name = b.text(literal(card.face.title), 19, theme.ASH if card.placed.look.dim else theme.BONE, "bold")
            name = name.subsurface(name.get_rect().clip(0, 0, spine.h - b.px(10), name.height)).copy()
            put(target, pg.transform.rotate(name, -90), spine.midtop + b.at((0, 8)), "midtop")

    def _draw_offer(self, target: Surface, b: Brush, card: Card, option: Option) -> None:
        prompt, rect = self.now.view.prompt, card.placed.rect
        assert prompt
        if self.is_secret_pick:
            caps = {each.id: f"{{arrow_{pad}_bold}}" if pad in ARROWS else pad for pad, each in self.by_pad().items()}
            cap = caps.get(option.id) if self.shows_pad and prompt.secrecy == "masked" else "".join(option.keys[:1])
            if cap:
                put(target, labels.badge(b.times(1.35), cap, "keycap"), card.strip.topleft + b.at((8, 40)), "topleft")
            return
        if not option.why_not and card.placed.piece.id not in self.now.highlights:
            is_chosen = option.gesture is not None and option.gesture.piece in prompt.chosen
            draw_outline(
                target,
                b,
                rect.clip(card.strip.inflate(0, rect.h * 2)).inflate(-b.px(4), -b.px(4)),
                theme.BRASS if is_chosen else theme.LEGAL,
                is_chosen,
            )
        label, title = plain(option.label), card.face.title
        deed = "" if label in title else literal(label.replace(title, "").strip(", "))  # what the title leaves out
        price = " · ".join(filter(None, (deed, option.odds)))
        if not self.now.is_roomy and card.placed.look.size[0] < USUAL_WIDTH:  # There is room for only a line.
            price = option.odds.partition(",")[0] or deed
        if price and card.strip.w > rect.w * 0.6:
            ink, room = "ash" if option.why_not else "legal", card.strip.w - b.px(10)
            words = labels.label(b, price, ink, framed=self.now.is_roomy, widest=room)
            band = hand_cards.title_height(card.face, card.placed.look.size[0])
            if self.now.is_roomy:  # On the card's top edge, clear of its picture.
                put(target, words, (card.strip.centerx, rect.top + b.px(5)), "midbottom")
            else:
                put(target, words, rect.topleft + b.at((0, band + 3)), "topleft")
