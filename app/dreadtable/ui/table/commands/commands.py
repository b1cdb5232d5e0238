"""What the players can ask of the host: answers, hand edits, the mode, undo and the curtain."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from dreadtable.art.theme import BRASS
from dreadtable.protocol import commands as c
from dreadtable.protocol.chores import SET_UP, ChoreOffer
from dreadtable.protocol.prompts import HANDS_ON, Option
from dreadtable.protocol.view import Seat
from dreadtable.table.common_pieces import KEEPER
from dreadtable.table.edits import AnyEdit
from dreadtable.table.edits.pieces import LONGEST_NOTE, WriteNotes
from dreadtable.table.words import literal
from dreadtable.ui.menus.questions import TextQuestion
from dreadtable.ui.table.commands.connection import Connection
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.table.commands.owner import Owner
from dreadtable.ui.table.hud import screen_prompts
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.toolkit.buttons import Action
from dreadtable.ui.toolkit.dialogs import Notice

TOO_LATE = "Too late: play has moved on."


class Commands:
    def __init__(self, host: Connection, owner: Owner) -> None:
        self.host, self.owner, self.popups, self.playback = host, owner, host.popups, host.playback
        self.display, self.app, self.mirror = host.playback.display, host.app, host.mirror
        self._suspended_at: int | None = None

    # Answers

    def answer(self, option: Option, held: Sequence[Placed] = (), anyway: bool = False) -> None:
        prompt, hand = self.display.view.prompt, self.display.hud.hand
        by_cards = Vector2(hand.area.midtop) if option.card else None  # and not by that card, which would tell a pick
        if option.why_not and not anyway:
            self.popups.refuse(option.why_not, partial(self.answer, option, anyway=True), held, by_cards, option.rule)
        elif option is screen_prompts.HOLD:
            self.hold()
        elif option is screen_prompts.READY:
            self.look_as(0)
        elif option is screen_prompts.PLAY_ON:
            self.host.change(c.PlayOn())
        elif option is screen_prompts.CURTAIN:
            self.hand_over(self.display.status.hand_to)
        elif option.id.startswith(screen_prompts.STUDY):
            self.popups.remark("Not yet. To play or arm a card, press *Space* while the bar runs down.")
        elif prompt:
            walks, self.host.is_toggling = option.gesture is not None and len(option.gesture.path) > 1, option.toggle
            self.host.change(c.Answer(prompt.id, prompt.seat, option.id, anyway), () if walks else held)

    def answer_one_of(self, options: Sequence[Option], move: Callable[[], None] | None = None) -> None:
        if len(options) == 1 and move is None and not (options[0].needs_confirming and not options[0].why_not):
            self.answer(options[0])
            return
        entries: list[tuple[str, str, Action]] = [(o.label, o.odds, partial(self.answer, o)) for o in options]
        entries += [("Move it", "", move)] if move else []
        self.popups.menu(entries)

    def hold(self) -> None:
        def held() -> None:
            now = self.mirror.view.prompt
            if now and now.secrecy == "private" and not now.options and self.display.status.hand_to:
                self.playback.skip()
                self.hand_over(self.display.status.hand_to)

        if prompt := self.mirror.view.prompt:
            self.host.change(c.Hold(prompt.id), then=held, refused=lambda _: self.popups.remark(TOO_LATE))

    def done_by_hand(self) -> None:
        prompt = self.mirror.view.prompt
        self.host.change(c.DoneByHand(prompt.id if prompt else 0))

    def offer_cards(self) -> None:
        """An owner's, of those that can be used at any time."""
        usable, kit = self.display.status.usable, self.display.kit
        cards = {piece.component or "": piece.id for piece in self.mirror.view.pieces if piece.id in usable}
        entries: list[tuple[str, str, Action]] = [
            (literal(kit.components[design].face.title), "", partial(self.host.change, c.UseCard(piece)))
            for design, piece in cards.items()
        ]
        self.popups.menu(entries)

    # Hands

    @property
    def hands_free(self) -> bool:
        """Whether a drag is simply a hand edit, with no decision to answer."""
        prompt, status = self.mirror.view.prompt, self.mirror.status
        return status.hands_allowed and (prompt is None or prompt.kind in HANDS_ON or status.failed)

    def may_use_hands(self) -> bool:
        if not self.mirror.status.hands_allowed:
            self.popups.refuse(
                "To handle pieces freely, switch from *Enforce* to *Advise* or *Sandbox*, in the *Menu*."
            )
        return self.mirror.status.hands_allowed

    def edit(self, edits: Sequence[AnyEdit], held: Sequence[Placed] = ()) -> None:
        if edits:
            self.host.change(c.HandEdits(tuple(edits)), held)

    def jot(self) -> None:
        self.write("Notes", str(self.display.view.marks.get("notes", "")), WriteNotes)

    def write(self, title: str, text: str, edit: Callable[[str], AnyEdit], why: str = "") -> None:
        """If it is refused, the form comes back with what was typed."""

        def done(typed: str) -> None:
            self.host.change(c.HandEdits((edit(typed),)), refused=lambda no: self.write(title, typed, edit, no.text))

        self.app.push(TextQuestion(self.app, title, text, LONGEST_NOTE, done, why))

    def chore(self, chore: ChoreOffer) -> None:
        set_up = partial(self.host.change_quietly, c.DoChore(SET_UP), self.display.refit)
        if chore.why_not:
            self.popups.refuse(chore.why_not)
        elif chore.id == SET_UP and self.display.table.board.placed:
            text = "Everything on the table goes back in the box first. Undo brings it back."
            self.app.push(Notice(self.app, "Set up afresh?", text, [("Set up", set_up), ("Keep the table", None)]))
        elif chore.id == SET_UP:
            set_up()
        else:
            self.host.change(c.DoChore(chore.id))

    # The mode, and undo

    def set_mode(self, mode: str) -> None:
        def suspended() -> None:
            self._suspended_at = self.host.changes

        self.playback.skip()
        switch, was = partial(self.host.change, c.SetMode(mode), then=suspended), self.mirror.view.mode
        if was == "sandbox" and mode != "sandbox" and self._suspended_at != self.host.changes:
            text = "It can *continue* from where it stopped,\nor *restart this turn* from the table as it lies."
            restart = partial(self.host.change, c.SetMode(mode, restart=True))
            self.app.push(
                Notice(self.app, "The referee returns", text, [("Continue", switch), ("Restart this turn", restart)])
            )
        elif mode != was:
            switch()

    def undo(self) -> None:
        status, rewind = self.mirror.status, partial(self.host.change, c.Undo(), then=self.playback.settle)
        if status.undo_barred:
            self.popups.refuse(status.undo_barred)
        elif status.undo_discloses:
            text = (
                "Dice were rolled, or something was revealed. "
                "The same choice will give the same result, and the log will show the undo."
            )
            self.app.push(
                Notice(self.app, "Undo what has been seen?", text, [("Undo", rewind), ("Keep playing", None)])
            )
        elif status.can_undo:
            rewind()

    def redo(self) -> None:
        if self.mirror.status.can_redo:
            self.host.change(c.Redo(), then=self.playback.settle)

    # The curtain

    def look_as(self, seat: int, then: Action | None = None) -> None:
        self.host.change(c.LookAs(seat), then=then)

    def hand_over(self, number: int, then: Action | None = None) -> None:
        lift, view = partial(self.look_as, number, then), self.mirror.view
        if (self.mirror.status.trusted and number not in view.computers) or self.display.apart:
            lift()
        elif number == KEEPER:
            self.app.push(CurtainScene(self.app, Seat(KEEPER, "the keeper", "", BRASS, "star"), None, lift))
        else:
            seat = view.seats[number - 1]
            character = "" if view.cast else self.display.hud.now.names.character(seat)
            self.app.push(CurtainScene(self.app, seat, self.mirror.portraits.get(seat.role), lift, character=character))
