"""Gaining and losing items, disorder cards, junk, meds and insanity, and the limits on them."""

from typing import Literal

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.content import DISORDERS, Item, content
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, counted, listed, literal

SLOTS = {"weapon": 2, "armour": 1}


def slot_of(item: Item) -> str:
    return "weapon" if item.key else "armour" if item.defence else ""


def equipped(play: Play, who: int, slot: str) -> list[str]:
    """The loadout holds up to 2 weapons and 1 armour (Items, Abilities, Limits, and Loadout)."""
    return [piece.id for piece, item in characters.items(play, who, "loadout") if slot_of(item) == slot]


def receive(play: Play, who: int, card: str) -> None:
    """Only the first additional weapon that a character gains joins the loadout by itself. Any other weapon or armour
    takes a Change Loadout Action (Basic Equipment and Weapon Cards).
    """
    place, had_one = f"pack:{who}", marks.HAD_EXTRA_WEAPON.of(who)
    if content(play).items[play.pieces[card].component].key and not had_one.get(play):
        had_one.set(play)
        if len(equipped(play, who, "weapon")) < SLOTS["weapon"]:
            place = f"loadout:{who}"
    play.move(card, place)
    play.flip(card, True)


def gain_insanity(play: Play, name: str, amount: int, why: str = "") -> None:
    """Insanity tokens are gained up to the character's maximum, usually 6 (Insanity)."""
    amount = min(amount, modifiers.limit(play, name, "insanity") - tokens.count(play, name, "insanity"))
    if amount > 0:
        tokens.give(play, name, "insanity", amount)
        play.say(f"{monsters.called(play, name)} gains *{amount}* {{brain}} insanity{why}.", "marker")


def draw_for(play: Play, who: int, kind: str, amount: int = 1, why: str = "") -> list[Step]:
    """Junk and meds are drawn at random from their bags, and items and disorder cards from their decks (Junk, Meds)."""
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
        marks.NEWEST_CARD.set(play, piece)  # It stays enlarged until their next action.
    if amount:
        play.say(
            f"{play.role_name(who)} gains {listed(drawn) or 'nothing: there is none left'}{why}.",
            cue,
            about=[piece] if cue == "draw" else [],
        )
    return (
        []
        if kind in ("junk", "med", "memory")
        else [DiscardToLimit(who, "disorders" if kind in DISORDERS else "items")]
    )


def counted_cards(play: Play, who: int, what: str) -> list[str]:
    """The cards that count towards a limit. The Basic Weapon and Basic Equipment do not (Equipment Cards)."""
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


class DiscardToLimit(Decision, frozen=True, tag="lobotomy.excess"):
    """A character with more than 6 items or 4 disorder cards must at once discard down to the limit. Any card will do,
    the new one too (Items, Abilities, Limits, and Loadout).
    """

    who: int
    what: Literal["items", "disorders"]

    def _most(self, play: Play) -> int:
        return modifiers.limit(play, characters.figure(play, self.who), self.what)

    def applies(self, play: Play) -> bool:
        return len(counted_cards(play, self.who, self.what)) > self._most(play)

    def ask(self, play: Play) -> Prompt:
        cards = counted_cards(play, self.who, self.what)
        text = f"You can hold {self._most(play)} {self.what.replace('disorders', 'disorder cards')}. *Discard one.*"
        return characters.asking(play, self.who, text, _cards(play, cards))

    def choose(self, play: Play, option: str) -> Steps:
        _discard(play, self.who, option)
        return [CheckLimits(self.who)]


class CheckLimits(Step, frozen=True, tag="lobotomy.check-limits"):
    """When cards change hands, the limits on items, disorder cards and insanity hold at once, and a card that raised
    one may be gone (Items, Abilities, Limits, and Loadout).
    """

    who: int

    def run(self, play: Play) -> Steps:
        name = characters.figure(play, self.who)
        excess = tokens.count(play, name, "insanity") - modifiers.limit(play, name, "insanity")
        if excess > 0:
            tokens.remove(play, name, "insanity", excess)
            play.say(f"{play.role_name(self.who)} loses *{excess}* {{brain}} insanity: it is over the limit.", "marker")
        return [DiscardToLimit(self.who, "items"), DiscardToLimit(self.who, "disorders")]


class Discard(Decision, frozen=True, tag="lobotomy.give-up"):
    """A character who must lose junk, meds or items chooses which (Upgrade Card Action, Equipment Cards)."""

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
        owed = counted(self.amount, self.what, "junk" if self.what == "junk" else "")
        text = f"{bold(self.why)} costs you {owed}. *Pick which.*"
        return characters.asking(play, self.who, text, _cards(play, tops[:1] if len(held) <= self.amount else tops))

    def choose(self, play: Play, option: str) -> Steps:
        _discard(play, self.who, option)
        rest = replace(self, amount=self.amount - 1)
        return [rest, CheckLimits(self.who)] if self.what == "item" else [rest]


class PickDisorder(Decision, frozen=True, tag="lobotomy.pick-disorder"):
    """A new disorder card comes from the deck of any disorder on the character's card, as the player selects (Gain
    Disorder Card Action).
    """

    automatic = True
    who: int
    why: str = ""

    def ask(self, play: Play) -> Prompt:
        options = [Option(deck, DISORDERS[deck]) for deck in characters.printed(play, self.who).disorders]
        return characters.asking(play, self.who, "Gain a disorder card. *From which deck?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        return draw_for(play, self.who, option, why=self.why)


def cooling(play: Play, who: int) -> list[str]:
    cards = (card for place in ("mind", "loadout", "pack") for card in play.places.get(f"{place}:{who}", ()))
    return [card for card in cards if card in play.places and play.copies(card, "cooldown")]
