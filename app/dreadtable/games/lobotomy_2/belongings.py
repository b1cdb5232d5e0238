"""Gaining and losing things, and the limits on what a character may hold."""

from typing import Literal

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import characters, monsters, perks, tokens
from dreadtable.games.lobotomy_2.causes import Cause, verb
from dreadtable.games.lobotomy_2.pack.content import DISORDERS, Item, content
from dreadtable.games.lobotomy_2.vocabulary import Effect
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, counted, listed, literal

SLOTS = {"weapon": 2, "armour": 1}


def slot_of(item: Item) -> str:
    return "weapon" if item.key else "armour" if item.defence else ""


def equipped(play: Play, who: int, slot: str) -> list[str]:
    return [piece.id for piece, item in characters.items(play, who, "loadout") if slot_of(item) == slot]


def receive(play: Play, who: int, card: str) -> None:
    """A weapon or armour goes straight into a free place in the loadout."""
    slot = slot_of(content(play).items[play.pieces[card].component])
    play.move(card, f"{'loadout' if slot and len(equipped(play, who, slot)) < SLOTS[slot] else 'pack'}:{who}")
    play.flip(card, True)


def gain_insanity(play: Play, name: str, amount: int, why: str = "") -> None:
    amount = min(amount, perks.limit(play, name, "insanity") - tokens.count(play, name, "insanity"))
    if amount > 0:
        tokens.give(play, name, "insanity", amount)
        play.say(f"{monsters.called(play, name)} gains *{amount}* {{brain}} insanity{why}.", "marker")


def draw_for(play: Play, who: int, kind: str, amount: int = 1, why: str = "") -> list[Step]:
    """Junk, meds, items or disorder cards, drawn blind."""
    drawn, piece = [], ""
    for _ in range(amount):
        if piece := tokens.draw(play, kind):
            if kind in ("weapon", "equipment"):
                receive(play, who, piece)
            else:
                play.move(piece, f"{'pouch' if kind in ('junk', 'med') else 'mind'}:{who}")
            drawn.append(f"{{{play.component(piece).face.icon}}} {monsters.called(play, piece)}")
    cue = "token" if kind in ("junk", "med") else "draw"
    if cue == "draw":
        play.mark("newest", piece)  # It stays enlarged until their next action.
    if amount:
        play.say(
            f"{play.role_name(who)} gains {listed(drawn) or 'nothing: there is none left'}{why}.",
            cue,
            about=[piece] * (cue == "draw"),
        )
    return [] if kind in ("junk", "med", "memory") else [Excess(who, "disorders" if kind in DISORDERS else "items")]


def counted_cards(play: Play, who: int, what: str) -> list[str]:
    if what == "disorders":
        return [piece.id for piece in play.inside(f"mind:{who}") if play.component(piece.id).kind in DISORDERS]
    basics = play.option("basics-count") == "yes"
    held = (piece.id for piece, _ in characters.items(play, who))
    return [card for card in held if basics or not play.component(card).kind.startswith("basic")]


def _discard(play: Play, who: int, card: str) -> None:
    name = monsters.called(play, card)
    tokens.put_away(play, card)
    play.say(f"{play.role_name(who)} discards {name}.", "card")


def _cards(play: Play, cards: list[str]) -> list[Option]:
    return [
        Option(c, f"Discard {literal(monsters.title(play, c))}", Gesture(c), card=play.pieces[c].component)
        for c in cards
    ]


class Excess(Decision, frozen=True, tag="lobotomy.excess"):
    who: int
    what: Literal["items", "disorders"]

    def _most(self, play: Play) -> int:
        return perks.limit(play, characters.figure(play, self.who), self.what)

    def applies(self, play: Play) -> bool:
        return len(counted_cards(play, self.who, self.what)) > self._most(play)

    def ask(self, play: Play) -> Prompt:
        cards = counted_cards(play, self.who, self.what)
        text = f"You can hold {self._most(play)} {self.what.replace('disorders', 'disorder cards')}. *Discard one.*"
        return characters.asking(play, self.who, text, _cards(play, cards))

    def choose(self, play: Play, option: str) -> Steps:
        _discard(play, self.who, option)
        return [self]


class GiveUp(Decision, frozen=True, tag="lobotomy.give-up"):
    """Junk, meds or items of the character's choice."""

    automatic = True
    who: int
    what: str
    amount: int
    why: str

    def _held(self, play: Play) -> list[str]:
        if self.what == "item":
            return [
                p.id for p, _ in characters.items(play, self.who) if not play.component(p.id).kind.startswith("basic")
            ]
        return [piece.id for piece in characters.pouch(play, self.who, self.what)]

    def applies(self, play: Play) -> bool:
        return self.amount > 0

    def ask(self, play: Play) -> Prompt:
        held = self._held(play)
        tops = list({play.pieces[piece].component: piece for piece in held}.values())
        owed = counted(self.amount, self.what, "junk" * (self.what == "junk"))
        text = f"{bold(self.why)} costs you {owed}. *Pick which.*"
        return characters.asking(play, self.who, text, _cards(play, tops[:1] if len(held) <= self.amount else tops))

    def choose(self, play: Play, option: str) -> Steps:
        _discard(play, self.who, option)
        return [replace(self, amount=self.amount - 1)]


class PickDisorder(Decision, frozen=True, tag="lobotomy.pick-disorder"):
    automatic = True
    who: int
    why: str = ""

    def ask(self, play: Play) -> Prompt:
        options = [Option(deck, DISORDERS[deck]) for deck in characters.printed(play, self.who).disorders]
        return characters.asking(play, self.who, "Gain a disorder card. *From which deck?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        return draw_for(play, self.who, option, why=self.why)


def _change_points(play: Play, who: int, what: str, amount: int, cause: Cause) -> None:
    """AP and MP exist only in a character's own turn. AP gained or lost at another time waits for it."""
    own_turn = play.number("active") == who
    if own_turn or what == "ap":
        mark = what if own_turn else f"ap:{who}"
        play.mark(mark, max(0, play.number(mark) + amount) if own_turn else play.number(mark) + amount)
        change = (
            f"{'gains' if amount > 0 else 'loses'} *{abs(amount)} {what.upper()}*{'' if own_turn else ' next turn'}"
        )
        play.say(f"{play.role_name(who)} {change}{cause}.", "marker")


@verb("gain", "character")
def _gain(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    who = characters.number_of(play, name)
    if effect.what == "insanity":
        gain_insanity(play, name, effect.amount, str(cause))
    elif effect.what in ("ap", "mp"):
        _change_points(play, who, effect.what, effect.amount, cause)
    elif effect.what == "disorder":
        return [PickDisorder(who, str(cause))] * effect.amount
    else:
        return draw_for(play, who, effect.what, effect.amount, str(cause))
    return ()


@verb("lose", "character")
def _lose(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    who = characters.number_of(play, name)
    if effect.what == "ap":
        _change_points(play, who, "ap", -effect.amount, cause)
    elif effect.what != "insanity":
        return [GiveUp(who, effect.what, effect.amount, cause.source)]
    elif lost := tokens.remove(play, name, "insanity", effect.amount):
        play.say(f"{play.role_name(who)} loses *{lost}* {{brain}} insanity{cause}.", "marker")
    return ()


def cooling(play: Play, who: int) -> list[str]:
    cards = (card for place in ("mind", "loadout", "pack") for card in play.places.get(f"{place}:{who}", ()))
    return [card for card in cards if card in play.places and play.copies(card, "cooldown")]


@verb("cool", "character")
def _cool(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    cards = [
        card for card in cooling(play, characters.number_of(play, name)) if monsters.title(play, card) != cause.source
    ]
    for card in cards:
        tokens.remove(play, card, "cooldown", effect.amount)
    if cards:
        named = listed([monsters.called(play, card) for card in cards])
        play.say(
            f"{{timer_sand}} {named} {'cools' if len(cards) == 1 else 'cool'} by *{effect.amount}*{cause}.", "marker"
        )
    return ()


@verb("delay", "character")
def _delay(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    for card in counted_cards(play, characters.number_of(play, name), "disorders"):
        tokens.give(play, card, "cooldown", effect.amount)
    play.say(
        f"{monsters.called(play, name)}'s disorder cards gain *{effect.amount}* {{timer_sand}} cooldown{cause}.",
        "marker",
    )
    return ()
