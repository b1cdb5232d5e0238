"""The mouse, the trackpad and fingers on the table."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame as pg
from pygame import Event, Rect, Vector2

from dreadtable.table.common_pieces import BAG, NOTE
from dreadtable.table.edits import Count
from dreadtable.table.words import literal
from dreadtable.ui.input.event_filter import swipe_distance
from dreadtable.ui.table.input import drops
from dreadtable.ui.table.input.grip import Grip
from dreadtable.ui.table.input.piece_actions import PieceAction, PieceActions
from dreadtable.ui.table.input.sandbox_tools import SandboxTools
from dreadtable.ui.table.pieces.camera import NOTCH, STEP
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing import gestures

EDGE, EDGE_SPEED = 60, 14
HOLD_MS = 400  # a press this long takes a whole pile if it then moves, and opens the menu if it does not


class Pointer:
    def __init__(self, tools: SandboxTools, look_up: Callable[[], None]) -> None:
        """`look_up` opens the rules for what is under the pointer."""
        self.look_up = look_up
        self.tools, self.commands, self.display, self.app = tools, tools.commands, tools.display, tools.app
        self.grip: Grip | None = None
        self.selection: set[int] = set()  # keys, so that a shuffle deselects
        self.fingers: dict[int, Vector2] = {}
        self.pinching = False  # from the second finger's touch until the last one lifts
        self._pinch = 0.0

    def top(self) -> Placed | None:
        return next(iter(self.display.table.under(self.app.pointer)), None)

    def selected(self) -> list[Placed]:
        known = self.display.table.by_key
        return [known[key] for key in sorted(self.selection) if key in known and known[key].shown]

    def actions(self) -> PieceActions | None:
        """For the selection, unless the pointer is on some other piece."""
        top, selected = self.top(), self.selected()
        pointed = [top] if top and top.piece.key not in self.selection and not (top.is_tile and selected) else selected
        return PieceActions(self.display.table, pointed, self.tools) if pointed else None

    def cancel(self) -> None:
        grip, self.grip = self.grip, None
        if grip and grip.lifted:
            self.display.put_back([grip.moved(each) for each in grip.lifted])
        self.app.dirty = True

    def would_take(self, is_on_button: bool) -> bool:
        """Whether a press is for a piece, and not for the panel or the list that it lies in."""
        piece, prompt = self.top(), self.display.view.prompt
        if piece is None or not is_on_button:
            return piece is not None
        return self.commands.hands_free or bool(prompt and gestures.moves_of(prompt, piece.piece.id))

    def update(self) -> bool:
        """A piece that is held at the window's edge pans the view. Returns whether it is doing so."""
        grip, b = self.grip, self.app.brush
        if not (grip and grip.lifted and grip.lifted[0].on_board):
            return False
        inner = self.display.camera.window.inflate(-b.px(EDGE), -b.px(EDGE))
        beyond = grip.last - Rect(grip.last, (0, 0)).clamp(inner).topleft
        if beyond.length() < 2 or not self.display.table.is_board_at(grip.last):
            return False
        before = self.display.camera.origin
        self.display.pan(-beyond.normalize() * b.px(EDGE_SPEED))
        grip.start += self.display.camera.origin - before
        return True

    def press(self, button: int) -> None:
        self.commands.popups.current = self.tools.peeked = None
        self.display.camera.stop()  # or the board would slide from under the pointer
        self.grip = Grip(button, self.app.pointer, self.top() if button == pg.BUTTON_LEFT else None, self.app.now)

    def drag(self) -> None:
        grip, point = self.grip, self.app.pointer
        if grip is None or not (grip.dragging or grip.has_wandered(point, self.app.brush.k)):
            return
        if not grip.dragging:
            self._begin(grip)
        if grip.pans:
            self.display.pan(point - grip.last)
        grip.last, self.app.dirty = point.copy(), True

    def _begin(self, grip: Grip) -> None:
        table, piece, free = self.display.table, grip.pressed, self.commands.hands_free
        grip.dragging = True
        if piece is None or self.app.mods & pg.KMOD_SHIFT or piece.piece.locked or (piece.is_tile and not free):
            # Under the referee the tiles stay put, so dragging one moves the view.
            grip.selects = grip.button == pg.BUTTON_LEFT and (
                free or bool(self.app.mods & pg.KMOD_SHIFT and self.hands_allowed)
            )
            grip.pans = not grip.selects and table.is_board_at(grip.start)
            return
        whole, inside = free and self.app.now - grip.since >= HOLD_MS, table.seen.inside(piece.piece.id)
        pile, place, pieces = table.pile_of(piece), table.kit.places.get(piece.piece.place), [piece]
        if free and piece.piece.key in self.selection:
            wholes = {each.piece.key: each for each in map(table.whole, self.selected())}
            pieces = [each for each in wholes.values() if not each.piece.locked] or pieces
        elif piece.piece.component == BAG and inside and not whole:
            pieces = [table.by_key[inside[-1].key]]
        elif whole and pile and not pile.piece.locked:
            pieces = [pile]
        elif whole and place and place.arrangement == "pile":
            pieces = [table.by_key[card.key] for card in table.seen.inside(place.id)]
        grip.pick_up(table, pieces, self.app.now)
        self.display.lift(grip.lifted)

    @property
    def hands_allowed(self) -> bool:
        return self.display.status.hands_allowed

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
            is_on_card = self.display.hud.hand.option_at(self.app.pointer) is not None
            if not is_on_card and (self.hands_allowed or grip.pressed is None or grip.pressed.is_tile):
                self.open_menu()
        else:
            self._click(grip.pressed)

    def _select(self, grip: Grip) -> None:
        if grip.pressed and grip.pressed.piece.locked and not grip.pressed.is_tile:
            self.commands.popups.refuse(
                f"That piece is locked in place. Press *{self.app.cap('l')}* over it, or use its menu."
            )
            return
        table, area = self.display.table, grip.marquee
        on_board = table.is_board_at(grip.start)
        near = table.board.in_window(area) if on_board else table.docked
        caught = (p for p in near if p.shown and (area.contains(p.rect) if p.is_tile else area.colliderect(p.rect)))
        kept = self.selection if self.app.mods & (pg.KMOD_CTRL | pg.KMOD_META) else set()
        self.selection = kept | {p.piece.key for p in caught if not table.whole(p).piece.locked}

    def _drop(self, grip: Grip) -> None:
        table, prompt, do, point = self.display.table, self.display.view.prompt, self.commands, grip.last
        held, first = [grip.moved(each) for each in grip.lifted], grip.held[0]
        option = gestures.for_drop(prompt, table, first, point) if prompt and not do.hands_free else None
        edits = drops.for_drop(table, grip, self.display.snapping == bool(self.app.mods & pg.KMOD_SHIFT))
        if option:
            do.answer(option, held)
        elif do.hands_free and edits:
            do.edit(edits, held)
        elif grip.origin.collidepoint(point) or not self.app.surface.get_rect().collidepoint(point):
            self.display.put_back(held)
        elif do.hands_free:
            do.popups.refuse("That has no place there. It can lie anywhere on the table.", held=held)
        else:
            why = literal(gestures.why_not_that(prompt, table, first)) if prompt else "The game is over."
            do.popups.refuse(why, partial(do.edit, edits) if edits else None, held)

    def _click(self, piece: Placed | None) -> None:
        table, prompt, point = self.display.table, self.display.view.prompt, self.app.pointer
        if piece and self.hands_allowed and self.app.mods & (pg.KMOD_CTRL | pg.KMOD_META | pg.KMOD_SHIFT):
            self.selection ^= {piece.piece.key}
            return
        if self.display.choices.opened and table.is_board_at(point):
            table.hud.now.toggle(self.display.choices.opened)
            return
        had_selection, self.selection = self.selection, set()
        track = next(
            (
                n
                for n, zone in table.zones.items()
                if table.kit.places[n].arrangement == "track" and zone.collidepoint(point)
            ),
            "",
        )
        if card := table.hud.hand.option_at(point):
            self.commands.answer(card)
        elif prompt and (options := gestures.for_click(prompt, table, point)):
            self.commands.answer_one_of(options)
        elif not self.commands.hands_free:
            pass
        elif track and table.seen.inside(track):
            self.commands.edit([Count(table.seen.inside(track)[-1].id, gestures.cell_at(table, track, point))])
        elif piece and piece.printed.face.style == "counter":
            self.commands.edit([Count(piece.piece.id, piece.piece.value + (1 if point.x > piece.at.x else -1))])
        elif piece and piece.piece.component == NOTE:
            self.tools.write(piece)
        elif piece and piece.printed.face.style == "die":  # Clicking dice picks those to roll again.
            self.selection = had_selection ^ {piece.piece.key}

    def open_menu(self) -> None:
        point, display = self.app.pointer.copy(), self.display
        top, prompt = self.top(), display.view.prompt
        if prompt and (option := gestures.for_right_click(prompt, display.table, point)):
            self.commands.answer(option)
            return
        if display.story.saying:
            return
        actions = list(self.actions() or ()) if self.hands_allowed else []
        explain = [PieceAction("{book_open_variant} The rules for this", "f1", self.look_up)]
        explain = explain if self.commands.popups.guide.entries else []
        if top and not top.is_tile and not self.hands_allowed:
            self._offer([*explain, PieceAction("Handle it freely…", "", self.commands.may_use_hands)])
        else:
            self._offer([*actions, *self._table_actions(point, top, bool(actions)), *explain])

    def _table_actions(self, point: Vector2, top: Placed | None, has_own: bool) -> Iterator[PieceAction]:
        display = self.display
        if not has_own or all(placed.is_tile for placed in display.table.under(point)):
            yield PieceAction("Ping here", "m", partial(display.ping, point))
            if self.tools.copied and self.hands_allowed:
                yield PieceAction("Paste", "ctrl+v", partial(self.tools.paste, point))
        if top is None and self.hands_allowed:
            yield PieceAction("Open the box", "i", partial(self.tools.open_box, point))
            if display.view.mode == "sandbox" and not display.apart:
                yield PieceAction("Save as a set-up…", "", self.commands.owner.keep_table)
        if top is None or not self.hands_allowed:
            yield PieceAction("The whole board", "space", display.show_everything)
            yield PieceAction("Turn the view", "v", display.turn_view)

    def _offer(self, actions: Sequence[PieceAction]) -> None:
        def chosen(action: PieceAction) -> None:
            self.commands.popups.current, self.app.pointer = None, point
            action.do()

        point = self.app.pointer.copy()
        entries = [(action.label, self.app.cap(action.key), partial(chosen, action)) for action in actions]
        self.commands.popups.menu(entries, point)

    def _is_swipe(self, event: Event) -> bool:
        return bool(event.trackpad) and not self.app.mods & (pg.KMOD_CTRL | pg.KMOD_META)

    def wheel_counts(self, event: Event) -> bool:
        """Whether the wheel is over a die or a counter, which it turns."""
        piece = None if self.grip else self.top()
        is_free = self.hands_allowed and not self.display.story.saying
        return bool(piece and piece.printed.values and is_free and not (self._is_swipe(event) and piece.on_board))

    def wheel(self, event: Event) -> None:
        display, point, piece = self.display, self.app.pointer, self.top()
        if self.grip:
            self.grip.handle(turns=-event.y if self.commands.hands_free else 0)
            self.app.dirty = True
        elif piece and self.wheel_counts(event):
            self.commands.edit([Count(piece.piece.id, piece.piece.value + event.y)] if event.y else [])
        elif display.table.is_board_at(point) and self._is_swipe(event):
            display.pan(swipe_distance(event) * self.app.brush.k)
        elif display.table.is_board_at(point):
            display.zoom(event.y, point)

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
            self.display.pan(middle - (before[0] + before[1]) / 2)
            self._pinch += math.log(
                max(1, after[0].distance_to(after[1])) / max(1, before[0].distance_to(before[1])), STEP**NOTCH
            )
            if steps := int(self._pinch):
                self._pinch -= steps
                self.display.zoom(steps, middle)
