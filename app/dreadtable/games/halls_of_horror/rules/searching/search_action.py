"""The Search Action's uses (5.2.2): a Room, a Puzzle, a Gift, a dead Participant, First Aid, or shedding Panic."""

from typing import ClassVar

from msgspec.structs import replace

from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import AMMO, ITEMS, content
from dreadtable.games.halls_of_horror.rules.moving import blunder
from dreadtable.games.halls_of_horror.rules.option_ids import OpenGift, SearchBody
from dreadtable.games.halls_of_horror.rules.participants import (
    dead,
    discard,
    figure,
    gain,
    heal,
    held,
    hp,
    is_alive,
    receive,
    room_of,
)
from dreadtable.games.halls_of_horror.rules.rooms import (
    has_lock,
    is_exhausted,
    is_exit,
    is_revealed,
    is_shut,
    only_bad_left,
    open_slots,
    printed,
    room_name,
)
from dreadtable.games.halls_of_horror.rules.searching import reward_deck, search_odds
from dreadtable.games.halls_of_horror.rules.searching.search_results import AcceptOrDrawMore, award
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted, preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold

KEYS_TO_LEAVE = 2


def why_not_search(play: Play, seat: int) -> tuple[str, str]:
    return why_not_search_in(play, seat, room_of(play, seat))


def why_not_search_in(play: Play, seat: int, room: str) -> tuple[str, str]:
    """Why the Room itself cannot be Searched, and the rule's key.

    An Exhausted Room cannot be, some require a specific Item (5.2.2.1), and Searching the Exit needs two Keys (7.1).
    """
    card, pack = printed(play, room), content(play)
    if is_shut(play, room):
        return "", ""
    if not is_revealed(play, room) or has_lock(play, room):
        return "This Room is face down or locked.", "lock.effect"
    if is_exit(play, room):
        enough = len(held(play, seat, "key")) >= KEYS_TO_LEAVE
        return ("", "") if enough else (f"You need {rules_text.thing(pack, 'key', 2)} to try an Exit.", "end.exit")
    if is_exhausted(play, room) or (card.kind != "puzzle" and only_bad_left(play, room)):
        return "This Room is exhausted, and you have nothing else to use a Search on.", "search.exhausted"
    cost = card.cost
    purse = 0 if cost is None else hp(play, seat) if cost.what == "hp" else len(held(play, seat, cost.what))
    if (card.needs and not held(play, seat, card.needs)) or (
        cost and purse < preview_adjusted(play, "price", seat, cost.amount)
    ):
        return f"To Search here you must {rules_text.price(pack, card)}.", "search.required-item"
    return "", ""


def is_fatal(play: Play, seat: int) -> bool:
    """Whether the Room's price is all the HP that the Participant has left, as at a Sacrificial Altar (9.0)."""
    room = room_of(play, seat)
    cost = printed(play, room).cost
    if cost is None or cost.what != "hp" or is_exit(play, room):
        return False
    return preview_adjusted(play, "price", seat, cost.amount) >= hp(play, seat)


def _room_option(play: Play, room: str, why_not: str = "", rule: str = "") -> Option:
    label = "Try the puzzle" if printed(play, room).kind in ("puzzle", "trial") else "Search the Room"
    label = "Try the Exit" if is_exit(play, room) else label
    return Option("room", label, Gesture(room), button=True, why_not=why_not, rule=rule)


def search_uses(play: Play, seat: int) -> list[Option]:
    """What a Search could be used for, here and now (5.2.2)."""
    room = room_of(play, seat)
    uses = [] if why_not_search(play, seat)[0] else [_room_option(play, room)]
    if is_shut(play, room):
        return uses
    gifts = [gift.id for gift in play.of_kind(room, "gift")]
    uses += [Option(OpenGift(play.key(gift)).id, "Open the Gift", Gesture(gift), True) for gift in gifts]
    uses += [
        Option(SearchBody(other).id, f"Search {play.name(other)}'s body", Gesture(figure(play, other)), True)
        for other in dead(play)
        if room_of(play, other) == room
    ]
    uses += [Option("first-aid", "Use First Aid", Gesture(kit), True) for kit in held(play, seat, "first-aid")[-1:]]
    return uses + [Option("shed", "Shed Panic", Gesture(card), True) for card in held(play, seat, "panic")[-1:]]


class Search(Step, frozen=True, tag="halls.search"):
    """A Search Action is resolved, even if someone has since entered the Room (5.2.2)."""

    seat: int
    chore: ClassVar[str] = "searches"

    def applies(self, play: Play) -> bool:
        return is_alive(play, self.seat)

    def instruction(self, play: Play) -> tuple[int, str]:
        return self.seat, f"You Search in {room_name(play, room_of(play, self.seat))}."

    def run(self, play: Play) -> Steps:
        return [ChooseSearch(self.seat)]

    def skipped(self, play: Play) -> Steps:
        reward_deck.clear_drawn(play)
        return ()


class ChooseSearch(Decision, frozen=True, tag="halls.choose-search"):
    """One Search has one use, which is declared only as it resolves (5.2.2)."""

    seat: int
    automatic: ClassVar[bool] = True

    def applies(self, play: Play) -> bool:
        return is_alive(play, self.seat)

    def ask(self, play: Play) -> Prompt:
        uses, text = search_uses(play, self.seat), "One Search, one use. *Choose what to do.*"
        if uses and uses[0].id == "room" and is_fatal(play, self.seat):
            uses = [
                replace(uses[0], label="Pay, and die", needs_confirming=True),
                *uses[1:],
                Option("nothing", "Do nothing"),
            ]
            text = "The Room's price is your last HP. *Choose what to do.*"
        return Prompt(self.seat, text, tuple(uses), focus=room_of(play, self.seat))

    def forbid(self, play: Play) -> list[Option]:
        why, rule = why_not_search(play, self.seat)
        why = "This Room is exhausted." if rule == "search.exhausted" else why
        return [_room_option(play, room_of(play, self.seat), why, rule)] if why else []

    def option_note(self, play: Play, option: str) -> str:
        return (
            search_odds.in_brief(search_odds.chances_in(play, self.seat, room_of(play, self.seat)))
            if option == "room"
            else ""
        )

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return search_odds.of_search(play, self.seat, room_of(play, self.seat)) if option == "room" else None

    def run(self, play: Play) -> Steps:
        play.say(f"{play.name(self.seat)} has nothing to Search.")
        blunder(play, self.seat)
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        seat = self.seat
        if option == "nothing":
            play.say(f"{play.name(seat)} will not pay the price.")
            return ()
        if option == "room":
            return _search_room(play, seat)
        if gift := OpenGift.match(option):
            here = play.places[room_of(play, seat)]
            _open_gift(play, seat, next(token for token in here if play.key(token) == gift.key))
        elif body := SearchBody.match(option):
            _loot(play, seat, body.seat)
        elif option == "first-aid":
            discard(play, seat, "first-aid")
            heal(play, seat, content(play).things["first-aid"].heals)
        else:
            discard(play, seat, "panic")
            play.say(f"{play.name(seat)} breathes, and sheds {rules_text.thing(content(play), 'panic')}.", "token")
        return ()


def _search_room(play: Play, seat: int) -> Steps:
    """Pays any price, then draws the Room's number of Reward cards (5.2.2.1).

    Some Rooms give their reward for the price, with no draw (9.0): the Fake Hostage Room for a Bullet, the Sacrificial
    Altar for HP, and the Strongbox Room a Shotgun or Pistol for a Key.
    """
    room = room_of(play, seat)
    card = printed(play, room)
    play.ran(play.pieces[room].component)
    if card.cost and not is_exit(play, room):
        what, amount = card.cost.what, adjusted(play, "price", seat, card.cost.amount)
        if what == "hp":  # A price, not a blow: no Resolve comes of it, and Tough does not lessen it.
            play.count(f"hp#{seat}", hp(play, seat) - amount)
        else:
            discard(play, seat, what, amount)
        paid = f"*{amount} HP*" if what == "hp" else rules_text.thing(content(play), what, amount)
        play.say(f"{play.name(seat)} gives up {paid} in {room_name(play, room)}.", "token")
    if card.kind == "automatic":
        award(play, seat, room, [*open_slots(play, room), 0][0])
        return ()
    reward_deck.begin_draw(play, room)
    reward_deck.draw(play, adjusted(play, "draw", seat, reward_deck.draw_count(play, seat, room)))
    verb = "looks for a pair in" if reward_deck.wants_pair(play, room) else "Searches"
    play.say(f"{play.name(seat)} {verb} {room_name(play, room)}.", "draw")
    return [AcceptOrDrawMore(seat, room)]


def _open_gift(play: Play, seat: int, token: str) -> None:
    """Picking up an MC's Gift token gives what is printed on it, and it leaves the game (5.2.2.3)."""
    component = play.pieces[token].component
    gift = content(play).gift_faces[component]
    play.flip(token, True)
    play.ran(component)
    play.say(f"{play.name(seat)} opens a {{gift}} Gift: {bold(gift.name)}.", "reveal")
    play.move(token, BOX)
    for haul in gift.holds:
        receive(play, seat, haul.gives, haul.amount)


def _loot(play: Play, seat: int, body: int) -> None:
    """Searching a dead Participant gives their Items, ammo and Keys, and one more Key (5.2.2.4)."""
    play.move(figure(play, body), BOX)
    play.say(f"{play.name(seat)} searches {play.name(body)}'s body.", "token")
    for item in ITEMS:
        if held(play, body, item) and not held(play, seat, item):  # A looted gun brings no fresh ammo.
            play.move(held(play, body, item)[0], f"belongings:{seat}")
            play.say(f"{play.name(seat)} takes {rules_text.thing(content(play), item)}.", "token")
    for ammo in AMMO.values():
        if amount := discard(play, body, ammo, len(held(play, body, ammo))):
            gain(play, seat, ammo, amount)
    gain(play, seat, "key", 1 + discard(play, body, "key", len(held(play, body, "key"))))
    for left in play.inside(f"belongings:{body}"):
        play.move(left.id, f"supply:{left.component}")
