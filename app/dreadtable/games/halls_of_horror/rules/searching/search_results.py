"""From the Reward cards drawn to the reward: Searching a Room (5.2.2.1), Puzzle Rooms (5.2.2.2) and the Exit (7.1)."""

from typing import ClassVar

from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.games.halls_of_horror.rules import marks
from dreadtable.games.halls_of_horror.rules.option_ids import DropCard
from dreadtable.games.halls_of_horror.rules.participants import (
    can_spend_resolve,
    gain,
    held,
    is_alive,
    receive,
    spend_resolve,
)
from dreadtable.games.halls_of_horror.rules.rooms import (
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
from dreadtable.games.halls_of_horror.rules.searching import reward_deck, search_odds
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.words import bold, counted, listed


class AcceptOrDrawMore(Decision, frozen=True, tag="halls.weigh"):
    """Spending Resolve while Searching: the first draws two more cards and each later one draws one (5.2.2.1).

    Having spent any, the player may remove one of the cards before accepting the reward.
    """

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
        cost = rules_text.thing(content(play), "resolve", preview_adjusted(play, "resolve", self.seat, 1))
        label = f"Draw {self._more()} for {cost}"
        gesture = Gesture(tokens[-1], "drawn") if tokens else None
        return Option("spend", label, gesture, True, why_not=why_not, rule="search.resolve-draw")

    def _result(self, play: Play, kinds: list[str]) -> str:
        if reward_deck.wants_pair(play, self.room):
            return "a pair" if reward_deck.has_pair(kinds) else "no pair"
        slot, pack = reward_deck.leading_slot(play, self.room, kinds), content(play)
        return (
            rules_text.thing(pack, "resolve")
            if slot is None
            else rules_text.slot_text(pack, printed(play, self.room).slots[slot])
        )

    def _drops(self, play: Play, why_not: str = "") -> list[Option]:
        rule = "search.resolve-drop" if why_not else ""
        return [
            Option(
                DropCard(card).id, f"Drop {play.component(card).face.title}", Gesture(card), why_not=why_not, rule=rule
            )
            for card in reward_deck.drawn(play)
        ]

    def _may_drop(self) -> bool:
        return self.spent > 0 and not self.dropped

    def ask(self, play: Play) -> Prompt:
        kinds = reward_deck.drawn_kinds(play)
        result = self._result(play, kinds)
        options = [Option("accept", "Accept", keys=("return",))]
        solved = reward_deck.wants_pair(play, self.room) and reward_deck.has_pair(kinds)
        if not solved and can_spend_resolve(play, self.seat) and reward_deck.can_draw(play):
            options.append(self._spend(play))
        ways = ["Accept", "draw more"] if len(options) > 1 else ["Accept"]
        if self._may_drop():
            options += self._drops(play)
            ways.append("click a card to drop it")
        text = f"The cards give {result}.  *{listed(ways, 'or')}.*"
        return Prompt(self.seat, text, tuple(options), focus=self.room)

    def forbid(self, play: Play) -> list[Option]:
        barred = [] if can_spend_resolve(play, self.seat) else [self._spend(play, "You have too little Resolve.")]
        if self._may_drop():
            return barred
        why = "Only one card may be dropped." if self.dropped else "Spend a Resolve first, then you may drop a card."
        return barred + self._drops(play, why)

    def option_note(self, play: Play, option: str) -> str:
        kinds = reward_deck.drawn_kinds(play)
        if option == "spend":
            return search_odds.in_brief(
                search_odds.reward_chances(play, self.room, kinds, search_odds.draws(play, self._more(), False))
            )
        if drop := DropCard.match(option):
            kinds.remove(reward_deck.kind_of(play, drop.card))
            return f"Leaves {self._result(play, kinds)}"
        return self._result(play, kinds)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option != "spend":
            return None
        chances = search_odds.reward_chances(
            play, self.room, reward_deck.drawn_kinds(play), search_odds.draws(play, self._more(), False)
        )
        return Odds(tuple(chances), (f"With {counted(self._more(), 'more card')}, before you drop any.",))

    def facts(self, play: Play) -> Facts:
        return {"more": self._more(), "dropped": self.dropped}

    def choose(self, play: Play, option: str) -> Steps:
        name = play.name(self.seat)
        if option == "spend":
            cost = spend_resolve(play, self.seat)
            reward_deck.draw(play, self._more())
            play.say(f"{name} spends {cost} to draw {self._more()}.", "draw")
            return [AcceptOrDrawMore(self.seat, self.room, self.spent + 1, self.dropped)]
        if option != "accept":
            card = DropCard.parse(option).card
            play.move(card, "rewards-spent")
            marks.DROPPED_CARD.set(play, card)
            play.say(f"{name} drops {bold(play.component(card).face.title)}.", "card")
            return [AcceptOrDrawMore(self.seat, self.room, self.spent, True)]
        _settle(play, self.seat, self.room)
        reward_deck.clear_drawn(play)
        return ()

    def skipped(self, play: Play) -> Steps:
        reward_deck.clear_drawn(play)
        return ()


def _settle(play: Play, seat: int, room: str) -> None:
    """A pair solves a Puzzle or opens an Exit. If no card is represented on the Room, the Search gives a Resolve
    (5.2.2.1).

    Failing the Potential Exit or the Puzzle Obelisk deals Damage, and only the first is then Exhausted (9.0).
    """
    kinds, card, name = reward_deck.drawn_kinds(play), printed(play, room), play.name(seat)
    pair = reward_deck.has_pair(kinds)
    if is_exit(play, room):
        if pair:
            marks.ESCAPED.add(play, seat)
        play.say(
            f"{name} {'*forces the Exit open!*' if pair else 'cannot get the Exit open.'}", "dread" if pair else ""
        )
    elif card.kind == "puzzle":
        _puzzle(play, seat, room, pair)
    elif card.kind == "trial":
        play.say(f"{name} {'solves' if pair else 'fails'} the puzzle.")
        award(play, seat, room, [*open_slots(play, room), 0][0] if pair else len(card.slots) - 1)
    elif (slot := reward_deck.leading_slot(play, room, kinds)) is None:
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
    """A reward with a square outline is found only once, and an octagon Exhausts the Room (5.2.2.1).

    At the Altar Surrounded by Traps, Damage also gives the weapon. The Ammunition Tree has one-time double rewards, and
    an unlimited single one (9.0).
    """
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
    """A failure covers the leftmost reward. Solving gives the leftmost that is left; failing the last try, the penalty
    (5.2.2.2).
    """
    penalty, name = len(printed(play, room).slots) - 1, play.name(seat)
    prizes = [slot for slot in open_slots(play, room) if slot != penalty]
    if prizes and not solved:
        cover(play, room, prizes[0])
        play.say(f"{name} fails the puzzle. The next try draws *{reward_deck.draw_count(play, seat, room)}*.", "token")
        return
    clear_tokens(play, room, "locked")
    play.say(f"{name} {'solves the puzzle' if solved else 'fails the last try'}.", "lock")
    if prizes or not solved:
        _hand_over(play, seat, room, prizes[0] if solved else penalty)
    if not is_exit(play, room):
        exhaust(play, room)
