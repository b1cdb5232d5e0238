"""A panel in its sizes: small at the window's edge, large for the acting seat, and the full sheet."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import Rect, Surface

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.art.pieces import Look
from dreadtable.protocol.commentary import Meter, Sheet
from dreadtable.protocol.view import Seat
from dreadtable.table.layout import Panel, Place
from dreadtable.table.words import literal
from dreadtable.ui.table.hud import shelves
from dreadtable.ui.table.hud.shelves import Detail
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.table.hud.slots import Slot, Zone
from dreadtable.ui.toolkit.buttons import Button, Kind
from dreadtable.ui.toolkit.containers import Align, Box, Column, Row
from dreadtable.ui.toolkit.pictures import Bar, Picture, seat_shape, thin_bar
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

SMALL_PORTRAIT, LARGE_PORTRAIT = 62, 104


def medallion(now: Situation, role: Seat | None, side: int) -> Widget | None:
    face = now.portraits.get(role.role) if role else None
    if face is None:
        return None

    def paint(target: Surface, b: Brush, rect: Rect) -> None:
        now.sprites.soon(Look(face, (side, side), "medallion"), b.k).draw(target, rect.center)

    return Picture((side, side), paint)


class Sheets:
    def __init__(self, now: Situation, in_hand: Collection[str]) -> None:
        self.now, self.in_hand, self.said = now, in_hand, now.view.commentary

    def _role(self, panel: Panel) -> Seat | None:
        return self.now.view.roles[panel.seat - 1] if panel.seat else None

    def _sheet(self, panel: Panel) -> Sheet:
        return self.said.sheets.get(panel.id) or Sheet()

    def _places(self, panel: Panel) -> list[Place]:
        return [place for place in self.now.seen.kit.places.values() if place.panel == panel.id]

    def title(self, panel: Panel) -> str:
        role = self._role(panel)
        return self.now.names.of(role) if role else literal(panel.title or self._sheet(panel).character)

    # The parts

    def _portrait(self, panel: Panel, side: int, is_whole: bool = False) -> Widget | None:
        """The character's own card, if the game has one, so that it can be read and handled."""
        now, place = self.now, next((each for each in self._places(panel) if each.shown == "portrait"), None)
        if place is None or (panel.id == now.choices.opened and not is_whole):
            return medallion(now, self._role(panel), side)
        cards = [card for card in now.seen.inside(place.id) if card.id not in self.in_hand]
        if not cards:
            return Zone(now, place, medallion(now, self._role(panel), side) or Picture((side, side)), is_sunken=False)
        slot = Slot(now, cards, "medallion", (side, side), counted=False)
        slot.show_as(slot.pieces[-1].look._replace(size=(side, side)))
        return Zone(now, place, slot, is_sunken=False)

    def _name(self, panel: Panel, style: str) -> Widget | None:
        role, sheet, names = self._role(panel), self._sheet(panel), self.now.names
        status = Text(sheet.status, "small", "ember" if panel.style == "enemy" else "ash") if sheet.status else None
        parts: list[Widget | None] = [Text(self.title(panel), style, "bone") if self.title(panel) else None]
        if role:
            mark = Text("{check_bold}", "small") if sheet.has_had_turn else seat_shape(role.shape, role.colour)
            name = Row(mark, Text(literal(names.character(role)), style, "bone"), gap=6)
            is_computer = (role.player or role.number) in self.now.view.computers
            player = "{robot}" if is_computer else literal(names.player(role))
            parts = [name, Text(player, "tag", "bone" if is_computer else role.colour) if player else None]
        row = Row(*parts, status and status.named(f"caption:status:{panel.id}"), gap=8, line_gap=0, wrap=True)
        return row if row.children else None

    def _meter(self, meter: Meter, worded: bool) -> Widget:
        words = f"{{{meter.icon}}} {meter.label if worded else ''} {meter.value} / {meter.most}".replace("  ", " ")
        share = meter.value / meter.most if meter.most else 0
        return Bar(share, theme.colour(meter.colour), words).named(f"caption:{meter.id}")

    def _captions(self, panel: Panel, shown: Collection[str]) -> list[Widget]:
        captions = (each for each in self.now.seen.layout.captions if each.panel == panel.id and each.shown in shown)
        style = "body" if panel.style == "story" else "small"
        return [
            Text(self.now.names.together(words), style, caption.colour).named(f"caption:{caption.id}")
            for caption in captions
            if (words := self.said.captions.get(caption.id))
        ]

    def _attributes(self, panel: Panel) -> Widget | None:
        cells = [
            Column(Text(str(value), "number", align="centre"), Text(name, "label", align="centre"), gap=0, grow=1)
            for name, value in self._sheet(panel).attributes
        ]
        return Row(*cells, gap=8, line_gap=0, wrap=True).named("caption:attributes") if cells else None

    def _head(
        self, panel: Panel, portrait: int, style: str, worded: bool, *more: Widget, is_whole: bool = False
    ) -> Row:
        tracks = (place for place in self._places(panel) if place.arrangement == "track")
        has_tracks = any(is_whole or (place.id in self.now.wanted and panel.style != "seat") for place in tracks)
        bars = (self._meter(meter, worded) for meter in self._sheet(panel).meters if not has_tracks)
        return Row(
            self._portrait(panel, portrait, is_whole) if portrait else None,
            Column(self._name(panel, style), *bars, *more, gap=3, grow=1),
        )

    def _holds_any(self, places: Sequence[Place]) -> bool:
        return any(piece.id not in self.in_hand for place in places for piece in self.now.seen.inside(place.id))

    def _shelves_in_sight(self, panel: Panel, detail: Detail, always: bool = True) -> Widget | None:
        if panel.id == self.now.choices.opened:  # Its pieces are on the open sheet.
            return None
        found = []
        for places in shelves.by_shelf(each for each in self._places(panel) if each.shown != "portrait"):
            wanted = [place for place in places if place.id in self.now.wanted]
            stands = always and places[0].shown == "always" and (self._holds_any(places) or bool(places[0].icon))
            if stands or (wanted and (self._holds_any(wanted) or self._is_target(wanted))):
                headed = panel.style != "seat" or not stands
                found.append(shelves.shelf(self.now, places if stands else wanted, self.in_hand, detail, headed))
        justify: Align = "centre" if panel.style == "track" else "start"
        return Row(*found, gap=12, line_gap=4, wrap=True, align="start", justify=justify) if found else None

    def _is_target(self, places: Sequence[Place]) -> bool:
        targets = {move.target for option in self.now.options for move in option.gestures}
        return any(place.id in targets for place in places)

    def _opener(self, panel: Panel, content: Widget, border: str = "", padding: tuple[int, int] = (10, 6)) -> Button:
        kind: Kind = "enemy" if panel.style == "enemy" else "panel"
        opens = partial(self.now.toggle, panel.id)
        button = Button(f"sheet:{panel.id}", opens, kind, content=content, padding=padding, border=border)
        return button.named(f"panel:{panel.id}")

    # The sizes

    def _is_wanted(self, panel: Panel) -> bool:
        return any(place.id in self.now.wanted for place in self._places(panel))

    def _tiny(self, panel: Panel) -> Widget:
        """A face and its bars, with no words."""
        role = self._role(panel)
        assert role
        bars = (
            thin_bar(each.value / max(1, each.most), theme.colour(each.colour)) for each in self._sheet(panel).meters
        )
        face = self._portrait(panel, 40) or Text(literal(role.name[:2]), "name", align="centre")
        return self._opener(panel, Column(face, *bars, gap=2), role.colour, (5, 4))

    def small(self, panel: Panel) -> Widget | None:
        """None if it has nothing to show."""
        now, role = self.now, self._role(panel)
        in_sight = self._shelves_in_sight(
            panel, "icons", always=now.is_roomy and (now.thrift < 2 or panel.style != "seat")
        )
        if panel.style in ("story", "stock"):
            return self._opener(panel, in_sight) if in_sight else None
        has_captions = (now.is_roomy or not self._sheet(panel).meters) and now.thrift < 4
        captions = self._captions(panel, ("always",)) if has_captions else []
        if panel.style == "seat" and now.is_cramped and not in_sight:
            return self._tiny(panel)
        if panel.style == "seat":
            side = SMALL_PORTRAIT if now.is_roomy else 44
            content = Column(self._head(panel, side, "name", False, *captions), in_sight, gap=4)
        else:
            has_head = role is not None or self._sheet(panel) != Sheet()
            side = 0 if now.is_cramped and not self._is_wanted(panel) else SMALL_PORTRAIT if now.is_roomy else 44
            head = self._head(panel, side, "tag" if now.is_cramped else "name", True) if has_head else None
            content = Column(head, in_sight, *captions, gap=4, justify="centre")
        return self._opener(panel, content) if content.children else None

    def large(self, panel: Panel) -> Widget:
        role, roomy = self._role(panel), self.now.is_roomy
        assert role
        captions = Row(*self._captions(panel, ("always", "acting")), gap=16, line_gap=0, wrap=True)
        if roomy:
            head = self._head(panel, LARGE_PORTRAIT, "heading", True, *([captions] if captions.children else ()))
            content = Column(head, self._attributes(panel), self._shelves_in_sight(panel, "names"), gap=4)
        else:
            head = self._head(panel, 48, "name", False)
            content = Column(
                head, captions if captions.children else None, self._shelves_in_sight(panel, "icons"), gap=2
            )
        return self._opener(panel, content, role.colour, (14, 10) if roomy else (10, 6))

    def _detail(self, panel: Panel) -> Detail:
        if self.now.is_spread:
            return "icons" if panel.style == "stock" else "names"
        return "cards" if self.now.is_roomy and panel.style != "stock" else "names"

    def whole(self, panel: Panel, empties: bool) -> Widget:
        """Everything that it holds. `empties` are the places with nothing in them, for hands to put things in."""
        places = [place for place in self._places(panel) if place.shown != "portrait"]

        rows = [
            shelves.shelf(self.now, shelf, self.in_hand, self._detail(panel), headed=True)
            for shelf in shelves.by_shelf(places)
            if empties or self._holds_any(shelf)
        ]
        return Column(
            self._head(panel, SMALL_PORTRAIT, "name", True, is_whole=True),
            self._attributes(panel),
            *self._captions(panel, ("always", "acting", "sheet")),
            Row(*rows, gap=12, line_gap=4, wrap=True, align="start") if rows else None,
            gap=6,
        )

    def spread(self, panel: Panel) -> Widget:
        role = self._role(panel)
        border = role.colour if role and role == self.now.large else ""
        box = Box(self.whole(panel, empties=True), "enemy" if panel.style == "enemy" else "panel", (12, 8), border)
        return box.named(f"panel:{panel.id}")
