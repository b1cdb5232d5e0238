"""Says what a number, an icon or a piece is, and finds its entries in the reference."""

from collections.abc import Iterator

from pygame import Rect, Vector2

from dreadtable.guides import reference
from dreadtable.guides.guide import Entry, Guide, Sign, look_up
from dreadtable.table.words import bold, in_lines
from dreadtable.ui.table.help.hover import Tip
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.display import Display
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

MOST_ICONS = 3


class Explainer:
    def __init__(self, display: Display, guide: Guide) -> None:
        self.display, self.app, self.guide = display, display.app, guide

    def _sign_for(self, widget: Widget) -> Sign | None:
        kind, _, name = widget.name.partition(":")
        return look_up(name, {"caption": self.guide.captions, "place": self.guide.places}.get(kind, {}))

    def signs(self) -> list[tuple[Rect, Sign]]:
        """For the captions, bars and places that are in sight."""
        return [
            (each.visible, sign) for each in self.display.hud.named if each.visible and (sign := self._sign_for(each))
        ]

    def _sign_at(self, point: Vector2) -> tuple[Rect, Sign] | None:
        under = (each for each in self.display.hud.named if each.is_at(point))
        return next(((each.visible, sign) for each in under if (sign := self._sign_for(each))), None)

    def _words_at(self, point: Vector2) -> tuple[Rect, str]:
        texts = (each for each in self.display.hud.root.under(point) if isinstance(each, Text))
        found = next(texts, None) if self.display.hud.panel_at(point) else None
        return (found.visible, found.markup) if found else (Rect(), "")

    def icons(self, markup: str) -> list[str]:
        return [f"{{{icon}}} {sign.says}" for icon, sign in reference.icons_in(self.guide, markup).items()]

    def tip(self, piece: Placed | None) -> Tip | None:
        """For what is under the pointer, when that is not a card to be read."""
        point, more = self.app.pointer, f"{{book_open_variant}} *{self.app.cap('f1')}* for the rules"
        if found := self._sign_at(point):
            return Tip(found[0], in_lines(found[1].says, more))
        if piece and not piece.is_tile and (about := self._about(piece)):
            title = piece.printed.face.title if piece.piece.component else ""
            return Tip(piece.rect, in_lines(bold(title or about[0].title), reference.first_sentence(about[0]), more))
        rect, words = self._words_at(point)
        return Tip(rect, in_lines(*icons[:MOST_ICONS], more)) if (icons := self.icons(words)) else None

    def _about(self, piece: Placed) -> list[Entry]:
        return reference.for_piece(self.guide, piece.piece.kind, piece.piece.component or "")

    def entries(self, over: Placed | Button | None) -> Iterator[Entry]:
        """With nothing under the pointer, those for what is being asked."""
        guide, point, prompt = self.guide, self.app.pointer, self.display.view.prompt
        if isinstance(over, Button):
            barred = (o for o in (prompt.forbidden if prompt else ()) if o.id == over.option)
            yield from (entry for option in barred for entry in reference.for_rule(guide, option.rule))
            yield from reference.for_words(guide, f"{over.label} {over.note} {over.hint}")
        elif over:
            face = self.display.table.to_read(over).face
            badges = "".join(f"{{{icon}}}" for badge in face.badges for icon in badge.icon.split())
            yield from (*self._about(over), *reference.for_words(guide, face.text + badges))
        if (found := self._sign_at(point)) and (entry := guide.entry(found[1].entry)):
            yield entry
        yield from reference.for_words(guide, self._words_at(point)[1])
        if prompt and not (found or isinstance(over, Placed)):
            yield from reference.for_prompt(guide, prompt.kind)
