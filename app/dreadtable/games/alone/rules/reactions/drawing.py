"""Evil draws Reaction cards (Reactions and Danger)."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import numbers
from dreadtable.games.alone.rules import evil
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted, literal


class RefillHands(Step, frozen=True, tag="alone.refill"):
    """At the end of a Round, Evil replenishes its hands of Reaction cards (Reactions and Danger)."""

    auto: bool = False

    def run(self, play: Play) -> Steps:
        return [DrawReactions(numbers(play).hand - len(evil.hands(play)), self.auto)]


class DrawReactions(Decision, frozen=True, tag="alone.deal"):
    """The Evil Leader decides how to split the cards drawn between the Evil players (Glossary: Draw)."""

    count: int
    auto: bool = False
    dealt: int = 0

    def _stocked(self, play: Play) -> list[int]:
        return [
            n for n in evil.decks(play) if any(play.of_kind(f"{pile}:{n}", "reaction") for pile in ("deck", "discard"))
        ]

    def ask(self, play: Play) -> Prompt:
        def one(number: int, seat: int) -> Option:
            whom = f" to {literal(play.setup.seats[seat - 1].name)}" if len(evil.seats(play)) > 1 else ""
            return Option(ids.Draw(number, seat).id, f"1 {literal(evil.decks(play)[number].name)}{whom}")

        options = [one(number, seat) for number in self._stocked(play) for seat in evil.seats(play)]
        if options:
            options.insert(0, Option("auto", "Deal them evenly", keys=("space",), odds="Space"))
        text = f"Evil draws *{counted(self.count - self.dealt, 'Reaction')}*, from either deck."
        return Prompt(evil.leader(play), text, () if self.auto or self.dealt >= self.count else tuple(options))

    def _draw(self, play: Play, number: int, seat: int) -> None:
        card = stock.top_card(play, f"deck:{number}", f"discard:{number}", "reaction")
        play.move(card, f"hand:{seat}")
        play.flip(card, True)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "auto":
            return [replace(self, auto=True)]
        draw = ids.Draw.parse(option)
        self._draw(play, draw.deck, draw.seat)
        return [replace(self, dealt=self.dealt + 1)]

    def run(self, play: Play) -> Steps:
        dealt = self.dealt
        while dealt < self.count and (stocked := self._stocked(play)):
            seat = min(evil.seats(play), key=lambda each: len(play.inside(f"hand:{each}")))
            self._draw(play, max(stocked, key=lambda n: len(play.inside(f"deck:{n}"))), seat)
            dealt += 1
        if dealt:
            tell(play, f"Evil draws {counted(dealt, 'Reaction')}.", "card")
        return ()
