"""The mouse, the trackpad and fingers on the table."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg
from pygame import Event, Rect, Vector2

from dreadtable.table.common_pieces import BAG, NOTE
from dreadtable.table.edits import Count
from dreadtable.table.words import literal
from dreadtable.ui.input.event_filter import swipe_distance
from dreadtable.ui.table import answers, drops, popups
from dreadtable.ui.table.camera import STEP
from dreadtable.ui.table.deeds import Deed, Deeds
from dreadtable.ui.table.grip import Grip
from dreadtable.ui.table.placed import Placed
from dreadtable.ui.table.rummage import Rummage

HOLD_MS = 400  # a press this long takes a whole pile if it then moves, and opens the menu if it does not


class Pointer:
    def __init__(self, hands: Rummage, look_up: Callable[[], None]) -> None:
        """`look_up` opens the rules for what is under the pointer."""
        self.look_up = look_up
        self.hands, self.conduct, self.shown, self.app = hands, hands.conduct, hands.shown, hands.app
        self.grip: Grip | None = None
        self.selection: set[int] = set()  # keys, so that a shuffle deselects
        self.fingers: dict[int, Vector2] = {}
        self.pinching = False  # from the second finger's touch until the last one lifts
        self._pinch = 0.0

    def top(self) -> Placed | None:
        return next(iter(self.shown.table.under(self.app.pointer)), None)

    def selected(self) -> list[Placed]:
        known = self.shown.table.by_key
        return [known[key] for key in sorted(self.selection) if key in known and known[key].shown]

    def deeds(self) -> Deeds | None:
        """For the selection, unless the pointer is on some other piece."""
        top, selected = self.top(), self.selected()
        pointed = [top] if top and top.piece.key not in self.selection and not (top.is_tile and selected) else selected
        return Deeds(self.shown.table, pointed, self.hands) if pointed else None

    def cancel(self) -> None:
        grip, self.grip = self.grip, None
        if grip and grip.lifted:
            self.shown.put_back([grip.moved(each) for each in grip.lifted])
        self.app.dirty = True

    def press(self, button: int) -> None:
        self.conduct.popup = self.hands.peeked = None
        self.grip = Grip(button, self.app.pointer, self.top() if button == pg.BUTTON_LEFT else None, self.app.now)

    def drag(self) -> None:
        grip, point = self.grip, self.app.pointer
        if grip is None or not (grip.dragging or grip.has_wandered(point, self.shown.frame.b.k)):
            return
        if not grip.dragging:
            self._begin(grip)
        if (log := self.shown.frame.styled("log")) and log.collidepoint(grip.start):
            line = self.shown.frame.b.px(30)
            self.shown.scroll_log(int(point.y // line - grip.last.y // line))
            grip.selects = False
        if grip.pans:
            self.shown.pan(point - grip.last)
        grip.last, self.app.dirty = point.copy(), True

    def _begin(self, grip: Grip) -> None:
        table, piece, free = self.shown.table, grip.pressed, self.conduct.hands_free
        grip.dragging = True
        if piece is None or self.app.mods & pg.KMOD_SHIFT or piece.piece.locked or (piece.is_tile and not free):
            # Under the referee the tiles stay put, so dragging one moves the view.
            grip.selects = grip.button == pg.BUTTON_LEFT and (
                free or bool(self.app.mods & pg.KMOD_SHIFT and self.hands_allowed)
            )
            grip.pans = not grip.selects and table.frame.board.collidepoint(grip.start)
            return
        whole, inside = free and self.app.now - grip.since >= HOLD_MS, table.contents.get(piece.piece.id)
        pile, place, pieces = table.pile_of(piece), table.kit.places.get(piece.piece.place), [piece]
        if free and piece.piece.key in self.selection:
            wholes = {each.piece.key: each for each in map(table.whole, self.selected())}
            pieces = [each for each in wholes.values() if not each.piece.locked] or pieces
        elif piece.piece.component == BAG and inside and not whole:
            pieces = [table.by_key[inside[-1].key]]
        elif whole and pile and not pile.piece.locked:
            pieces = [pile]
        elif whole and place and place.arrangement == "pile":
            pieces = [table.by_key[card.key] for card in table.contents[place.id]]
        grip.pick_up(table, pieces, self.app.now)
        self.shown.lift(grip.lifted)

    @property
    def hands_allowed(self) -> bool:
        return self.shown.status.hands_allowed

    def release(self) -> None:
        self.drag()
        grip, self.grip = self.grip, None
        if grip is None:
            return
        if grip.pieces:
            self._drop(grip)
        elif grip.selects:
            self._select(grip)
        elif grip.dragging or grip.button == pg.BUTTON_MIDDLE:
            pass
        elif grip.button == pg.BUTTON_RIGHT:
            self.open_menu()
        elif self.app.now - grip.since >= HOLD_MS:  # Reading a card by a long press must not play it.
            if self.hands_allowed or grip.pressed is None or grip.pressed.is_tile:
                self.open_menu()
        else:
            self._click(grip.pressed)

    def _select(self, grip: Grip) -> None:
        if grip.pressed and grip.pressed.piece.locked and not grip.pressed.is_tile:
            self.conduct.refuse(f"That piece is locked in place. Press *{self.app.cap('l')}* over it, or use its menu.")
            return
        table, area = self.shown.table, grip.marquee
        on_board = table.frame.board.collidepoint(grip.start)
        near = [table.board.placed[n] for n in table.board.near(area)] if on_board else table.docked
        caught = (p for p in near if p.shown and (area.contains(p.rect) if p.is_tile else area.colliderect(p.rect)))
        kept = self.selection if self.app.mods & (pg.KMOD_CTRL | pg.KMOD_META) else set()
        self.selection = kept | {p.piece.key for p in caught if not table.whole(p).piece.locked}

    def _drop(self, grip: Grip) -> None:
        table, prompt, do, point = self.shown.table, self.shown.view.prompt, self.conduct, grip.last
        held, first = [grip.moved(each) for each in grip.lifted], grip.held[0]
        option = answers.for_drop(prompt, table, first, point) if prompt and not do.hands_free else None
        edits = drops.for_drop(table, grip, self.shown.snapping == bool(self.app.mods & pg.KMOD_SHIFT))
        if option:
            do.answer(option, held)
        elif do.hands_free and edits:
            do.edit(edits, held)
        elif grip.pieces[0].rect.collidepoint(point) or not self.app.surface.get_rect().collidepoint(point):
            self.shown.put_back(held)
        elif do.hands_free:
            do.refuse("That has no place there. It can lie anywhere on the table.", held=held)
        else:
            why = literal(answers.why_not_that(prompt, table, first)) if prompt else "The game is over."
            do.refuse(why, partial(do.edit, edits) if edits else None, held)

    def _click(self, piece: Placed | None) -> None:
        table, prompt, point = self.shown.table, self.shown.view.prompt, self.app.pointer
        if piece and self.hands_allowed and self.app.mods & (pg.KMOD_CTRL | pg.KMOD_META | pg.KMOD_SHIFT):
            self.selection ^= {piece.piece.key}
            return
        line = self.shown.line_at(point)
        self.shown.recall(line.event if line else None)
        had_selection, self.selection = self.selection, set()
        track = next(
            (
                n
                for n, zone in table.zones.items()
                if table.kit.places[n].arrangement == "track" and zone.collidepoint(point)
            ),
            "",
        )
        if prompt and (options := answers.for_click(prompt, table, point)):
            self.conduct.answer_one_of(options)
        elif not self.conduct.hands_free:
            pass
        elif track and table.contents.get(track):
            self.conduct.edit([Count(table.contents[track][-1].id, answers.cell_at(table, track, point))])
        elif piece and piece.printed.face.style == "counter":
            self.conduct.edit([Count(piece.piece.id, piece.piece.value + (1 if point.x > piece.at.x else -1))])
        elif piece and piece.piece.component == NOTE:
            self.hands.write(piece)
        elif piece and piece.printed.face.style == "die":  # Clicking dice picks those to roll again.
            self.selection = had_selection ^ {piece.piece.key}

    def open_menu(self) -> None:
        point, shown = self.app.pointer.copy(), self.shown
        top, prompt = self.top(), shown.view.prompt
        if prompt and (option := answers.for_right_click(prompt, shown.table, point)):
            self.conduct.answer(option)
            return
        if shown.saying:
            return
        deeds = list(self.deeds() or ()) if self.hands_allowed else []
        explain = [Deed("{book_open_variant} The rules for this", "f1", self.look_up)] * bool(
            self.conduct.guide.entries
        )
        if top and not top.is_tile and not self.hands_allowed:
            self._offer([*explain, Deed("Handle it freely…", "", self.conduct.may_use_hands)])
            return
        if not deeds or all(placed.is_tile for placed in shown.table.under(point)):
            deeds += [Deed("Ping here", "m", partial(shown.ping, point))]
            deeds += [Deed("Paste", "ctrl+v", partial(self.hands.paste, point))] * (
                bool(self.hands.copied) and self.hands_allowed
            )
        if top is None or not self.hands_allowed:
            deeds += [Deed("Open the box", "i", partial(self.hands.open_box, point))] * self.hands_allowed
            keep = Deed("Save as a set-up…", "", self.conduct.owner.keep_table)
            deeds += [keep] * (shown.view.mode == "sandbox" and not shown.apart)
            deeds += [Deed("Fit the table", "space", shown.fit), Deed("Turn the view", "v", shown.turn_view)]
        self._offer([*deeds, *explain])

    def _offer(self, deeds: Sequence[Deed]) -> None:
        def chosen(deed: Deed) -> None:
            self.conduct.popup, self.app.pointer = None, point
            deed.do()

        point = self.app.pointer.copy()
        entries = [(deed.label, self.app.cap(deed.key), partial(chosen, deed)) for deed in deeds]
        self.conduct.popup = popups.menu(self.app.old_brush, self.app.surface.get_rect(), point, entries)

    def wheel(self, event: Event) -> None:
        shown, point, piece = self.shown, self.app.pointer, self.top()
        smooth = event.trackpad and not self.app.mods & (pg.KMOD_CTRL | pg.KMOD_META)
        if self.grip:
            self.grip.handle(turns=-event.y * self.conduct.hands_free)
            self.app.dirty = True
        elif (
            piece
            and piece.printed.values
            and self.hands_allowed
            and not shown.saying
            and not (smooth and piece.on_board)
        ):
            if event.y:
                self.conduct.edit([Count(piece.piece.id, piece.piece.value + event.y)])
        elif (shown.frame.styled("log") or Rect()).collidepoint(point):
            shown.scroll_log(event.y)
        elif shown.frame.board.collidepoint(point) and smooth:
            shown.pan(swipe_distance(event) * shown.frame.b.k)
        elif shown.frame.board.collidepoint(point):
            shown.zoom(event.y, point)

    def touch(self, event: Event) -> None:
        """One finger arrives as the mouse too. Two pan and pinch."""
        before, point = list(self.fingers.values()), Vector2(event.x * self.app.size[0], event.y * self.app.size[1])
        if event.type == pg.FINGERUP:
            self.fingers.pop(event.finger_id, None)
            self.pinching &= bool(self.fingers)
            return
        self.fingers[event.finger_id] = point
        after = list(self.fingers.values())
        if len(after) > 1 and not self.pinching:
            self.pinching, self._pinch = True, 0
            self.cancel()
        elif len(before) == len(after) == 2:
            middle = (after[0] + after[1]) / 2
            self.shown.pan(middle - (before[0] + before[1]) / 2)
            self._pinch += math.log(
                max(1, after[0].distance_to(after[1])) / max(1, before[0].distance_to(before[1])), STEP
            )
            if steps := int(self._pinch):
                self._pinch -= steps
                self.shown.zoom(steps, middle)
