"""Who does what: the chores taken back from the referee, and the players' adjustments to its numbers."""

from functools import partial

from pygame import Surface

from dreadtable.art.theme import ASH, BONE, BRASS
from dreadtable.protocol.adjustments import ANYONE, Adjustment
from dreadtable.protocol.commands import Adjust, TakeBack
from dreadtable.protocol.prompts import BY_HAND
from dreadtable.table.sight import SeenPiece
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button, choices
from dreadtable.ui.table.conduct import Conduct

MOST_LISTED = 4


class ChoresScene(Overlay):
    SIZE = (1640, 960)

    def __init__(self, app: App, conduct: Conduct) -> None:
        super().__init__(app)
        self.conduct, self.mirror = conduct, conduct.mirror
        self.amounts, self.own_side = dict(self.mirror.welcome.amounts), self.mirror.welcome.own_side
        self.form = {"amount": next(iter(self.amounts)), "seat": str(ANYONE), "change": "1", "card": ""}
        self.labels: list[tuple[str, float, float, int, str]] = []

    def arrange(self) -> None:
        b, (x, y) = self.app.old_brush, self.app.old_extent / 2
        taken = self._taken()
        self.labels = [("Who does it", x - 760, y - 350, 24, BRASS), ("Adjust a number", x - 130, y - 350, 24, BRASS)]
        self.buttons = [Button(b.rect(x - 760, y + 390, 228, 54), "Back to the table", self.leave, "primary")]
        for row, (name, label) in enumerate(self.mirror.welcome.chore_classes):
            top = y - 290 + row * 64
            self.labels.append((label, x - 760, top, 20, BONE))
            sides = (("referee", "Referee"), ("us", "We do"))
            self.buttons += choices(
                b.rect(x - 480, top - 22, 270, 44),
                sides,
                "us" if name in taken else "referee",
                partial(self._assign, name),
            )
        if not self.mirror.status.hands_allowed:
            self.labels.append(
                ("Switch to Advise or Sandbox to adjust the referee's numbers.", x - 130, y - 290, 20, ASH)
            )
        else:
            self._arrange_form(x - 130, y - 312)

    def _taken(self) -> set[str]:
        taken = self.mirror.view.marks.get(BY_HAND, ())
        return {*taken} if isinstance(taken, tuple) else set()

    def _title(self, card: str) -> str:
        designs = (piece.component for piece in self.mirror.view.pieces if piece.id == card and piece.component)
        return next((literal(self.mirror.kit.components[design].face.title) for design in designs), "a card")

    def _cards(self) -> list[SeenPiece]:
        """What the chosen seat holds in sight: one of each design."""
        view, kit = self.conduct.shown.view, self.mirror.kit
        panels = {
            panel.id for panel in self.mirror.layout.panels if panel.seat and str(panel.seat) == self.form["seat"]
        }
        groups = {
            place.id
            for place in kit.places.values()
            if place.panel in panels and place.arrangement in ("groups", "slots")
        }
        cards = {
            p.component: p
            for p in view.pieces
            if p.place in groups and p.component and kit.components[p.component].face.style == "card"
        }
        return list(cards.values())

    def _arrange_form(self, x: float, y: float) -> None:
        b, kit, amounts = self.app.old_brush, self.mirror.kit, list(self.amounts.items())
        seats = [
            (str(ANYONE), "Anyone"),
            *((str(s.number), s.name) for s in self.mirror.view.roles),
            ("0", self.own_side),
        ]
        lasting = [
            ("", "Once"),
            *((card.id, kit.components[card.component or ""].face.title) for card in self._cards()),
        ]
        rows = [("amount", "What" * (n == 0), amounts[n : n + 5]) for n in range(0, len(amounts), 5)]
        rows += [
            ("seat", "Whose", seats),
            ("change", "By", [(str(n), f"{n:+}") for n in (-3, -2, -1, 1, 2, 3)]),
            ("card", "Lasts", lasting),
        ]
        for key, label, options in rows:
            self.labels.append((label, x, y + 24, 20, BONE))
            self.buttons += choices(
                b.rect(x + 90, y, min(810, 162 * len(options)), 48),
                options,
                self.form[key],
                partial(self._fill, key),
                size=16,
            )
            y += 58
        self.labels.append(("Pick a seat to make it last while they hold one of their cards.", x + 90, y + 8, 17, ASH))
        self.buttons.append(Button(b.rect(x + 90, y + 36, 228, 50), "Adjust", self._add, "primary"))
        for row, each in enumerate(self.mirror.status.adjustments[-MOST_LISTED:]):
            lasts = f"while {self._title(each.card)} is held" if each.card else "once"
            self.labels.append((f"{each}, {lasts}", x + 230, y + 136 + row * 54, 20, BONE))
            self.buttons.append(
                Button(
                    b.rect(x + 90, y + 114 + row * 54, 124, 44), "Remove", partial(self._change, each, False), size=17
                )
            )

    def _fill(self, key: str, value: str) -> None:
        self.form |= {key: value} | ({"card": ""} if key == "seat" else {})
        self.arrange()

    def _assign(self, name: str, side: str) -> None:
        taken = self._taken() - {name} | ({name} if side == "us" else set())
        self.conduct.quietly(TakeBack(tuple(sorted(taken))), self._show)

    def _add(self) -> None:
        seat, card = int(self.form["seat"]), self.form["card"]
        whose = {ANYONE: "", 0: f"{self.own_side}: "}.get(seat)
        label = (f"{self.mirror.view.roles[seat - 1].name}: " if whose is None else whose) + self.amounts[
            self.form["amount"]
        ]
        place = next((piece.place for piece in self.mirror.view.pieces if piece.id == card), "")
        self._change(Adjustment(self.form["amount"], label, int(self.form["change"]), seat, card, place), True)

    def _change(self, adjustment: Adjustment, on: bool) -> None:
        self.conduct.quietly(Adjust(adjustment, on), self._show)

    def _show(self) -> None:
        self.arrange()
        self.app.dirty = True

    def draw(self, target: Surface) -> None:
        b = self.app.old_brush
        self.draw_panel(target, self.SIZE, "The referee's chores")
        for words, x, y, size, colour in self.labels:
            b.put(target, b.text(words, size, colour, "title" if colour == BRASS else "text", 660), (x, y), "midleft")
        self.draw_buttons(target)
