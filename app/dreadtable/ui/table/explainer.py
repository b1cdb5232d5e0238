"""Says what a number, an icon or a piece is, and finds its entries in the reference."""

from collections.abc import Iterator

from pygame import Rect, Vector2

from dreadtable.guides import reference
from dreadtable.guides.guide import Entry, Sign, look_up
from dreadtable.table.words import bold, in_lines
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.table.conduct import Conduct
from dreadtable.ui.table.hover import Tip
from dreadtable.ui.table.painter import captions
from dreadtable.ui.table.placed import Placed

MOST_ICONS = 3


class Explainer:
    def __init__(self, conduct: Conduct) -> None:
        self.shown, self.app, self.guide = conduct.shown, conduct.app, conduct.guide
        self._signs: tuple[object, list[tuple[Rect, Sign]]] = None, []  # with the arrangement that they are for

    def signs(self) -> list[tuple[Rect, Sign]]:
        table = self.shown.table
        if self._signs[0] is not table:
            said = [(rect, look_up(caption.id, self.guide.captions)) for caption, _, rect in captions(table)]
            if log := table.frame.styled("log"):
                said.append((Rect(log.topleft, (log.w, table.frame.b.px(46))), self.guide.captions.get("log")))
            said += [(zone, look_up(name, self.guide.places)) for name, zone in table.zones.items()]
            self._signs = table, [(rect, sign) for rect, sign in said if sign]
        return self._signs[1]

    def _sign_at(self, point: Vector2) -> tuple[Rect, Sign] | None:
        return next((each for each in self.signs() if each[0].collidepoint(point)), None)

    def _words_at(self, point: Vector2) -> tuple[Rect, str]:
        prompt, frame = self.shown.view.prompt, self.shown.frame
        if line := self.shown.line_at(point):
            return line.rect, line.event.text
        return frame.prompt, prompt.text if prompt and frame.prompt.collidepoint(point) else ""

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
        guide, point, prompt = self.guide, self.app.pointer, self.shown.view.prompt
        if isinstance(over, Button):
            barred = (o for o in (prompt.forbidden if prompt else ()) if o.id == over.option)
            yield from (entry for option in barred for entry in reference.for_rule(guide, option.rule))
            yield from reference.for_words(guide, f"{over.label} {over.note} {over.hint}")
        elif over:
            face = self.shown.table.detailed(over).face
            yield from self._about(over)
            yield from reference.for_words(
                guide, face.text + "".join(f"{{{i}}}" for b in face.badges for i in b.icon.split())
            )
        if (found := self._sign_at(point)) and (entry := guide.entry(found[1].entry)):
            yield entry
        yield from reference.for_words(guide, self._words_at(point)[1])
        if prompt and not (found or isinstance(over, Placed)):
            yield from reference.for_prompt(guide, prompt.kind)
