"""The Evil team: its Leader, hands and decks, and the Reaction track."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import EVIL, MOST_REACTIONS, Deck, content, numbers
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import counted, literal


def seats(play: Play) -> range:
    return range(EVIL, len(play.seats) + 1)


def leader(play: Play) -> int:
    return next((seat for seat in seats(play) if play.copies(f"leader:{seat}", "leader")), EVIL)


def make_leader(play: Play, seat: int) -> None:
    play.move("leader" if "leader" in play.pieces else play.add("leader"), f"leader:{seat}")


def hands(play: Play) -> dict[str, int]:
    """Each card, and the seat that holds it."""
    return {card.id: seat for seat in seats(play) for card in play.of_kind(f"hand:{seat}", "reaction")}


def decks(play: Play) -> dict[int, Deck]:
    by_id = {deck.id: deck for deck in content(play).decks}
    return {number: by_id[name] for number, name in enumerate(play.words("decks"), 1)}


def discard(play: Play, card: str) -> None:
    """Face down, so that a Standard Reaction is never seen."""
    for rider in play.places.get(card, ()):
        stock.put_back(play, rider)
    printed = content(play).reactions[play.pieces[card].component]
    play.change(card, up=False, text="")
    play.move(card, next((f"discard:{n}" for n, deck in decks(play).items() if printed in deck.cards), BOX))
    play.mask([card])


def free_slots(play: Play) -> range:
    last = numbers(play).slots
    return range(max((n for n in range(1, last + 1) if play.inside(f"slot:{n}")), default=0) + 1, last + 1)


def width(play: Play) -> int:
    """Of the next card, in slots."""
    return numbers(play).second_card if play.number("reactions") else 1


def why_no_more(play: Play) -> tuple[str, str]:
    """The reason that everyone can see against another Reaction, and the rule."""
    if not play.words("deeds"):
        return "No Action has been declared yet.", "evil.limit"
    if play.number("reactions") >= MOST_REACTIONS:
        return f"Evil has played its {MOST_REACTIONS} cards.", "evil.limit"
    if width(play) > len(free_slots(play)):
        return "The card would not fit on the Reaction track.", "evil.slots"
    return "", ""


def lay(play: Play, card: str, up: bool) -> None:
    first, *rest = free_slots(play)[: width(play)] or [numbers(play).slots]
    play.change(card, up=up, text="")
    play.move(card, f"slot:{first}")
    for slot in rest:
        stock.give(play, "cover", f"slot:{slot}", 1)
    play.mark("reactions", play.number("reactions") + 1)


def danger_showing(play: Play) -> int:
    return sum(not play.inside(f"slot:{slot}") for slot in numbers(play).danger_slots)


def clear_track(play: Play) -> None:
    for piece in (each for slot in range(1, numbers(play).slots + 1) for each in play.inside(f"slot:{slot}")):
        discard(play, piece.id) if piece.component in content(play).reactions else stock.put_back(play, piece.id)


def is_passing(play: Play) -> bool:
    return not play.counts_down and bool(play.word("passing") or play.number("ends-only"))


class Deal(Decision, frozen=True, tag="alone.deal"):
    count: int
    auto: bool = False
    dealt: int = 0

    def _stocked(self, play: Play) -> list[int]:
        return [n for n in decks(play) if any(play.of_kind(f"{pile}:{n}", "reaction") for pile in ("deck", "discard"))]

    def ask(self, play: Play) -> Prompt:
        def one(number: int, seat: int) -> Option:
            whom = f" to {literal(play.setup.seats[seat - 1].name)}" * (len(seats(play)) > 1)
            return Option(f"draw:{number}:{seat}", f"1 {literal(decks(play)[number].name)}{whom}")

        options = [one(number, seat) for number in self._stocked(play) for seat in seats(play)]
        options = [Option("auto", "Deal them evenly", keys=("space",), odds="Space"), *options] * bool(options)
        text = f"Evil draws *{counted(self.count - self.dealt, 'Reaction')}*, from either deck."
        return Prompt(leader(play), text, () if self.auto or self.dealt >= self.count else tuple(options))

    def _draw(self, play: Play, number: int, seat: int) -> None:
        card = stock.top_card(play, f"deck:{number}", f"discard:{number}", "reaction")
        play.move(card, f"hand:{seat}")
        play.flip(card, True)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "auto":
            return [replace(self, auto=True)]
        self._draw(play, *map(int, option.split(":")[1:]))
        return [replace(self, dealt=self.dealt + 1)]

    def run(self, play: Play) -> Steps:
        dealt = self.dealt
        while dealt < self.count and (stocked := self._stocked(play)):
            seat = min(seats(play), key=lambda each: len(play.inside(f"hand:{each}")))
            self._draw(play, max(stocked, key=lambda n: len(play.inside(f"deck:{n}"))), seat)
            dealt += 1
        if dealt:
            tell(play, f"Evil draws {counted(dealt, 'Reaction')}.", "card")
        return ()
