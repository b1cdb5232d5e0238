"""From the cards drawn to the reward: spending Resolve, the majority rule, puzzles and Exits."""

from typing import ClassVar

from dreadtable.games.halls_of_horror import odds, rewards, wording
from dreadtable.games.halls_of_horror.content import content
from dreadtable.games.halls_of_horror.house import (
    clear_tokens,
    cover,
    exhaust,
    is_exhausted,
    is_exit,
    only_bad_left,
    open_slots,
    printed,
    room_name,
)
from dreadtable.games.halls_of_horror.participants import (
    can_spend_resolve,
    gain,
    held,
    is_alive,
    receive,
    spend_resolve,
)
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import foreseen
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.words import bold, counted, listed


class Weigh(Decision, frozen=True, tag="halls.weigh"):
    """The cards are face up: accept them, or spend Resolve on more."""

    seat: int
    room: Ref
    spent: int = 0
    dropped: bool = False
    automatic: ClassVar[bool] = True

    def applies(self, play: Play) -> bool:
        return is_alive(play, self.seat)

    def _more(self) -> int:
        return 1 if self.spent else 2

    def _spend(self, play: Play, why_not: str = "") -> Option:
        tokens = held(play, self.seat, "resolve")
        cost = wording.thing(content(play), "resolve", foreseen(play, "resolve", self.seat, 1))
        label = f"Draw {self._more()} for {cost}"
        gesture = Gesture(tokens[-1], "drawn") if tokens else None
        return Option("spend", label, gesture, True, why_not=why_not, rule="search.resolve-draw")

    def _result(self, play: Play, kinds: list[str]) -> str:
        if rewards.wants_pair(play, self.room):
            return "a pair" if rewards.has_pair(kinds) else "no pair"
        slot, pack = rewards.leading_slot(play, self.room, kinds), content(play)
        return (
            wording.thing(pack, "resolve")
            if slot is None
            else wording.slot_text(pack, printed(play, self.room).slots[slot])
        )

    def _drops(self, play: Play, why_not: str = "") -> list[Option]:
        rule = "search.resolve-drop" if why_not else ""
        return [
            Option(f"drop:{card}", f"Drop {play.component(card).face.title}", Gesture(card), why_not=why_not, rule=rule)
            for card in rewards.drawn(play)
        ]

    def _may_drop(self, play: Play) -> bool:
        return self.spent > 0 and not self.dropped and not rewards.wants_pair(play, self.room)

    def ask(self, play: Play) -> Prompt:
        kinds = rewards.drawn_kinds(play)
        result = self._result(play, kinds)
        options = [Option("accept", "Accept", keys=("return",))]
        solved = rewards.wants_pair(play, self.room) and rewards.has_pair(kinds)
        if not solved and can_spend_resolve(play, self.seat) and rewards.can_draw(play):
            options.append(self._spend(play))
        ways = ["Accept"] + ["draw more"] * (len(options) > 1)
        if self._may_drop(play):
            options += self._drops(play)
            ways.append("click a card to drop it")
        text = f"The cards give {result}.  *{listed(ways, 'or')}.*"
        return Prompt(self.seat, text, tuple(options), focus=self.room)

    def forbid(self, play: Play) -> list[Option]:
        barred = [] if can_spend_resolve(play, self.seat) else [self._spend(play, "You have too little Resolve.")]
        if self._may_drop(play):
            return barred
        why = "Only one card may be dropped." if self.dropped else "Spend a Resolve first, then you may drop a card."
        return barred + self._drops(
            play, "Dropping a card cannot make a pair." if rewards.wants_pair(play, self.room) else why
        )

    def option_note(self, play: Play, option: str) -> str:
        kinds = rewards.drawn_kinds(play)
        if option == "spend":
            return odds.prospect_text(odds.prospects(play, self.room, kinds, odds.draws(play, self._more(), False)))
        if option.startswith("drop:"):
            kinds.remove(rewards.kind_of(play, option.removeprefix("drop:")))
            return f"Leaves {self._result(play, kinds)}"
        return self._result(play, kinds)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option != "spend":
            return None
        chances = odds.prospects(play, self.room, rewards.drawn_kinds(play), odds.draws(play, self._more(), False))
        return Odds(tuple(chances), (f"With {counted(self._more(), 'more card')}, before you drop any.",))

    def facts(self, play: Play) -> Facts:
        return {"more": self._more(), "dropped": self.dropped}

    def choose(self, play: Play, option: str) -> Steps:
        name = play.name(self.seat)
        if option == "spend":
            cost = spend_resolve(play, self.seat)
            rewards.draw(play, self._more())
            play.say(f"{name} spends {cost} to draw {self._more()}.", "draw")
            return [Weigh(self.seat, self.room, self.spent + 1, self.dropped)]
        if option != "accept":
            card = option.removeprefix("drop:")
            play.move(card, "rewards-spent")
            play.mark("dropped", card)
            play.say(f"{name} drops {bold(play.component(card).face.title)}.", "card")
            return [Weigh(self.seat, self.room, self.spent, True)]
        _settle(play, self.seat, self.room)
        rewards.clear_drawn(play)
        return ()

    def skipped(self, play: Play) -> Steps:
        rewards.clear_drawn(play)
        return ()


def _settle(play: Play, seat: int, room: str) -> None:
    kinds, card, name = rewards.drawn_kinds(play), printed(play, room), play.name(seat)
    pair = rewards.has_pair(kinds)
    if is_exit(play, room):
        if pair:
            play.mark("escaped", (*play.words("escaped"), str(seat)))
        play.say(
            f"{name} {'*forces the Exit open!*' if pair else 'cannot get the Exit open.'}", "dread" if pair else ""
        )
    elif card.kind == "puzzle":
        _puzzle(play, seat, room, pair)
    elif card.kind == "trial":
        play.say(f"{name} {'solves' if pair else 'fails'} the puzzle.")
        award(play, seat, room, [*open_slots(play, room), 0][0] if pair else len(card.slots) - 1)
    elif (slot := rewards.leading_slot(play, room, kinds)) is None:
        play.say(f"{name} finds nothing.")
        gain(play, seat, "resolve")
    else:
        award(play, seat, room, slot)


def _hand_over(play: Play, seat: int, room: str, slot: int) -> None:
    prize = printed(play, room).slots[slot]
    if prize.gives == "exit":
        play.tag(room, "exit")
        play.say(f"A way out opens in {room_name(play, room)}. It is now an {{exit_run}} *Exit*.", "dread")
    else:
        receive(play, seat, prize.gives, prize.amount, prize.extra_ammo)


def award(play: Play, seat: int, room: str, slot: int) -> None:
    slots = printed(play, room).slots
    given = [slot, *[other for other in open_slots(play, room) if slots[other].gives == slots[slot].also][:1]]
    for each in given:
        _hand_over(play, seat, room, each)
        if slots[each].frame == "square":
            cover(play, room, each)
    spent = any(slots[each].frame == "octagon" for each in given) or only_bad_left(play, room)
    if spent and not is_exit(play, room) and not is_exhausted(play, room):
        exhaust(play, room)


def _puzzle(play: Play, seat: int, room: str, solved: bool) -> None:
    penalty, name = len(printed(play, room).slots) - 1, play.name(seat)
    prizes = [slot for slot in open_slots(play, room) if slot != penalty]
    if prizes and not solved:
        cover(play, room, prizes[0])
        play.say(f"{name} fails the puzzle. The next try draws *{rewards.draw_count(play, seat, room)}*.", "token")
        return
    clear_tokens(play, room, "locked")
    play.say(f"{name} {'solves the puzzle' if solved else 'fails the last try'}.", "lock")
    if prizes or not solved:
        _hand_over(play, seat, room, prizes[0] if solved else penalty)
    if not is_exit(play, room):
        exhaust(play, room)
