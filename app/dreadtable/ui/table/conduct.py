"""Carries what the players do to the host, and brings back what came of it: a change, a reason or a question."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Vector2

from dreadtable.art.theme import BRASS
from dreadtable.guides import reference
from dreadtable.guides.guide import Entry, guide_of
from dreadtable.protocol import commands as c
from dreadtable.protocol.chores import SET_UP, ChoreOffer
from dreadtable.protocol.prompts import HANDS_ON, Option
from dreadtable.protocol.updates import Notice as Told
from dreadtable.protocol.updates import Refusal, Reply
from dreadtable.protocol.view import Seat
from dreadtable.table.common_pieces import KEEPER
from dreadtable.table.edits import AnyEdit
from dreadtable.table.edits.pieces import LONGEST_NOTE, WriteNotes
from dreadtable.table.words import literal
from dreadtable.ui.menus.questions import TextQuestion
from dreadtable.ui.menus.reference import ReferenceScene
from dreadtable.ui.table import answers, asked, popups
from dreadtable.ui.table.curtain import CurtainScene
from dreadtable.ui.table.owner import Owner
from dreadtable.ui.table.placed import Placed
from dreadtable.ui.table.presenter import Presenter
from dreadtable.ui.toolkit.dialogs import Notice

Then = Callable[[], object]
TOO_LATE = "Too late: play has moved on."


class Conduct:
    def __init__(self, shown: Presenter, owner: Owner, forget_private: Then) -> None:
        """`forget_private` drops whatever belonged to a view, when the screen turns to another."""
        self.shown, self.owner, self.app, self.mirror = shown, owner, shown.app, shown.mirror
        self.guide, self._forget_private = guide_of(self.mirror.welcome.game), forget_private
        self.popup: popups.Popup | None = None
        self.notices: list[Told] = []
        self.latest = self.mirror.number  # the last update that gave the screen something to show
        self.changes = 0  # counts the actions that it has been told of
        self.question = 0  # counts what it has been asked, but for toggles
        self.sent_at: int | None = None  # when a change was sent that has had no reply
        self._held: dict[int, Sequence[Placed]] = {}  # by message
        self._asked, self._toggled = self._asking(), False
        self._suspended_at: int | None = None

    # The host

    def _asking(self) -> tuple[int, ...]:
        view, status = self.mirror.view, self.mirror.status
        return view.seat, status.briefing, status.held, *((view.prompt.id, view.prompt.seat) if view.prompt else ())

    def listen(self) -> None:
        waiting = len(self.mirror.status.waiting)
        for news in self.mirror.news():
            update, was = news.update, self._asked
            if 0 < len(self.mirror.status.waiting) < waiting:  # Nothing on the table shows that a seat has chosen.
                self.app.sounds.play("card")
            waiting = len(self.mirror.status.waiting)
            self._asked, self.notices = self._asking(), [*self.notices, *update.notices]
            self.question += was != self._asked and not self._toggled
            moved_on = was[3:] != self._asked[3:] or (update.change and was[0] == self._asked[0])
            self.changes += bool(update.frames or moved_on or (update.new_log and was[0] == self._asked[0]))
            if update.frames or update.change:
                self.latest = update.number
            if was[0] != self._asked[0]:
                self.popup = None
                self._forget_private()
            elif was != self._asked and self.popup and self.popup.buttons:
                self.popup = None  # Its entries answer a question that has gone.
            self.shown.take(news, self._held.pop(update.reply.to, ()) if update.reply else ())
            news.replied()

    def ask(self, request: c.AnyCommand, then: Callable[[Reply], object] | None = None) -> None:
        """For what does not change the game."""

        def replied(reply: Reply) -> None:
            if reply.refusal and then:
                self.refuse(literal(reply.refusal.text), rule=reply.refusal.rule)
            elif then:
                then(reply)

        self.mirror.send(request, replied)
        self.listen()

    def change(
        self,
        command: c.AnyCommand,
        held: Sequence[Placed] = (),
        then: Then | None = None,
        refused: Callable[[Refusal], object] | None = None,
    ) -> None:
        def replied(reply: Reply) -> None:
            self.sent_at, self._toggled, refusal = None, False, reply.refusal
            if refusal and refusal.unsure:
                text = f"{refusal.text} The log will say so, even after an undo."
                again = partial(self.change, replace(command, sure=True), then=then)
                self.app.push(Notice(self.app, "Show a secret?", text, [("Keep it hidden", None), ("Show it", again)]))
            elif refusal:
                refused(refusal) if refused else self.refuse(literal(refusal.text), rule=refusal.rule)
            elif then:
                then()

        self.popup, self.sent_at, self.shown.dropped = None, self.app.now, held
        self._held[self.mirror.send(command, replied)] = held
        self.listen()

    def quietly(self, command: c.AnyCommand, then: Then = bool) -> None:
        def done() -> None:
            self.shown.skip()
            then()

        self.change(command, then=done)

    # Remarks

    def remark(self, text: str) -> None:
        self.popup = popups.remark(
            self.app.old_brush, self.app.surface.get_rect(), self.app.pointer, text, colour=BRASS
        )

    def look_up(self, about: Sequence[Entry] = ()) -> None:
        self.popup, welcome = None, self.mirror.welcome
        self.app.push(ReferenceScene(self.app, welcome.game, welcome.title, welcome.help, about))

    def refuse(
        self,
        why: str,
        anyway: Callable[[], None] | None = None,
        held: Sequence[Placed] = (),
        at: Vector2 | None = None,
        rule: str = "",
    ) -> None:
        """With no `rule`, it links to the entry for what is being asked."""
        guide, prompt, window = self.guide, self.shown.view.prompt, self.app.surface.get_rect()
        about = reference.for_rule(guide, rule) or (reference.for_prompt(guide, prompt.kind) if prompt else [])
        offered = [("Do it anyway", anyway)] if anyway and self.mirror.view.mode == "advise" else []
        offered += [(popups.RULE, partial(self.look_up, about))] * bool(about)
        at = at or (self.app.pointer if window.collidepoint(self.app.pointer) else Vector2(window.center))
        self.popup = popups.remark(self.app.old_brush, window, at, why, offered)
        self.app.sounds.play("refuse")
        self.app.dirty = True
        if held:
            self.shown.put_back(held)

    # Answers

    def answer(self, option: Option, held: Sequence[Placed] = (), anyway: bool = False) -> None:
        prompt, by_cards = self.shown.view.prompt, Vector2(self.shown.frame.prompt.midtop) if option.card else None
        if option.why_not and not anyway:
            self.refuse(option.why_not, partial(self.answer, option, anyway=True), held, by_cards, option.rule)
        elif option is asked.HOLD:
            self.hold()
        elif option is asked.READY:
            self.look_as(0)
        elif option is asked.PLAY_ON:
            self.change(c.PlayOn())
        elif option is answers.CURTAIN:
            self.hand_over(self.shown.status.hand_to)
        elif option.id.startswith(asked.STUDY):
            self.remark("Not yet. To play or arm a card, press *Space* while the bar runs down.")
        elif prompt:
            walks, self._toggled = option.gesture is not None and len(option.gesture.path) > 1, option.toggle
            self.change(c.Answer(prompt.id, prompt.seat, option.id, anyway), () if walks else held)

    def answer_one_of(self, options: Sequence[Option], move: Callable[[], None] | None = None) -> None:
        if len(options) == 1 and move is None and not (options[0].needs_confirming and not options[0].why_not):
            self.answer(options[0])
            return
        entries: list[tuple[str, str, popups.Action]] = [(o.label, o.odds, partial(self.answer, o)) for o in options]
        entries += [("Move it", "", move)] if move else []
        self.popup = popups.menu(self.app.old_brush, self.app.surface.get_rect(), self.app.pointer, entries)

    def hold(self) -> None:
        def held() -> None:
            now = self.mirror.view.prompt
            if now and now.secrecy == "private" and not now.options and self.shown.status.hand_to:
                self.shown.skip()
                self.hand_over(self.shown.status.hand_to)

        if prompt := self.mirror.view.prompt:
            self.change(c.Hold(prompt.id), then=held, refused=lambda _: self.remark(TOO_LATE))

    def done_by_hand(self) -> None:
        prompt = self.mirror.view.prompt
        self.change(c.DoneByHand(prompt.id if prompt else 0))

    def offer_cards(self) -> None:
        """An owner's, of those that can be used at any time."""
        usable, kit = self.shown.status.usable, self.shown.kit
        cards = {piece.component or "": piece.id for piece in self.mirror.view.pieces if piece.id in usable}
        entries: list[tuple[str, str, popups.Action]] = [
            (literal(kit.components[design].face.title), "", partial(self.change, c.UseCard(piece)))
            for design, piece in cards.items()
        ]
        self.popup = popups.menu(self.app.old_brush, self.app.surface.get_rect(), self.app.pointer, entries)

    # Hands

    @property
    def hands_free(self) -> bool:
        """Whether a drag is simply a hand edit, with no decision to answer."""
        prompt, status = self.mirror.view.prompt, self.mirror.status
        return status.hands_allowed and (prompt is None or prompt.kind in HANDS_ON or status.failed)

    def may_use_hands(self) -> bool:
        if not self.mirror.status.hands_allowed:
            self.refuse("To handle pieces freely, switch to *Advise* or *Sandbox* in the top bar.")
        return self.mirror.status.hands_allowed

    def edit(self, edits: Sequence[AnyEdit], held: Sequence[Placed] = ()) -> None:
        if edits:
            self.change(c.HandEdits(tuple(edits)), held)

    def jot(self) -> None:
        self.write("Notes", str(self.shown.view.marks.get("notes", "")), WriteNotes)

    def write(self, title: str, text: str, edit: Callable[[str], AnyEdit], why: str = "") -> None:
        """If it is refused, the form comes back with what was typed."""

        def done(typed: str) -> None:
            self.change(c.HandEdits((edit(typed),)), refused=lambda no: self.write(title, typed, edit, no.text))

        self.app.push(TextQuestion(self.app, title, text, LONGEST_NOTE, done, why))

    def chore(self, chore: ChoreOffer) -> None:
        set_up = partial(self.quietly, c.DoChore(SET_UP), self.shown.fit)
        if chore.why_not:
            self.refuse(chore.why_not)
        elif chore.id == SET_UP and self.shown.table.board.placed:
            text = "Everything on the table goes back in the box first. Undo brings it back."
            self.app.push(Notice(self.app, "Set up afresh?", text, [("Set up", set_up), ("Keep the table", None)]))
        elif chore.id == SET_UP:
            set_up()
        else:
            self.change(c.DoChore(chore.id))

    # The mode, and undo

    def set_mode(self, mode: str) -> None:
        def suspended() -> None:
            self._suspended_at = self.changes

        self.shown.skip()
        switch, was = partial(self.change, c.SetMode(mode), then=suspended), self.mirror.view.mode
        if was == "sandbox" and mode != "sandbox" and self._suspended_at != self.changes:
            text = "It can *continue* from where it stopped,\nor *restart this turn* from the table as it lies."
            restart = partial(self.change, c.SetMode(mode, restart=True))
            self.app.push(
                Notice(self.app, "The referee returns", text, [("Continue", switch), ("Restart this turn", restart)])
            )
        elif mode != was:
            switch()

    def undo(self) -> None:
        status, rewind = self.mirror.status, partial(self.change, c.Undo(), then=self.shown.settle)
        if status.undo_barred:
            self.refuse(status.undo_barred)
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
            self.change(c.Redo(), then=self.shown.settle)

    # The curtain

    def look_as(self, seat: int, then: Then | None = None) -> None:
        self.change(c.LookAs(seat), then=then)

    def hand_over(self, number: int, then: Then | None = None) -> None:
        lift, view = partial(self.look_as, number, then), self.mirror.view
        if (self.shown.is_trusted and number not in view.computers) or self.shown.apart:
            lift()
        elif number == KEEPER:
            self.app.push(CurtainScene(self.app, Seat(KEEPER, "the keeper", "", BRASS, "star"), None, lift))
        else:
            seat = view.seats[number - 1]
            self.app.push(CurtainScene(self.app, seat, self.mirror.portraits.get(seat.role), lift))
