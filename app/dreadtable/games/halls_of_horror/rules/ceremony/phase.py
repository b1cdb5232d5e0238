"""The Master of the Ceremony phase (5.3)."""

from typing import ClassVar

from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.games.halls_of_horror.rules import marks
from dreadtable.games.halls_of_horror.rules.ceremony.card_effects import CarryOut
from dreadtable.games.halls_of_horror.rules.ceremony.killer_symbols import Symbols
from dreadtable.games.halls_of_horror.rules.death_and_endings import Deaths
from dreadtable.games.halls_of_horror.rules.locking import Lock
from dreadtable.games.halls_of_horror.rules.participants import ceremony_player, dead, initiative
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, counted


class Ceremony(Step, frozen=True, tag="halls.ceremony"):
    """The Master of the Ceremony phase: Rooms are locked, and then a card is drawn (5.3)."""

    def run(self, play: Play) -> Steps:
        marks.PHASE.set(play, 3)
        locks = [Lock(seat) for seat in initiative(play) for _ in play.copies(f"roles:{seat}", "locked")]
        return [*locks, DrawCards()]


class DrawCards(Step, frozen=True, tag="halls.draw-cards"):
    """The First Player draws one card. Once anyone is dead, the MC draws one more than there are dead (5.3, 5.3.2)."""

    def run(self, play: Play) -> Steps:
        seat, count = ceremony_player(play), adjusted(play, "ceremony", ceremony_player(play), len(dead(play)) + 1)
        for other in play.seats:
            _put_under(play, other)
        for _ in range(count):
            if "ceremony" not in play.places:
                for card in play.places.get("ceremony-played", ()):
                    play.move(card, "ceremony")
                    play.flip(card, False)
                play.shuffle("ceremony")
                play.say("The Ceremony deck is shuffled again.", "shuffle")
            for card in play.places.get("ceremony", ())[-1:]:
                play.move(card, f"offer:{seat}")
                play.flip(card, True)
        if count > 1:
            play.say(f"{play.name(seat)} draws {counted(count, 'Ceremony card')}.", "card")
        return [PickCard(seat)]


def _put_under(play: Play, seat: int) -> None:
    for card in play.places.get(f"offer:{seat}", ()):
        play.flip(card, False)
        play.move(card, "ceremony", index=0)


class PickCard(Decision, frozen=True, tag="halls.pick-card"):
    """One card is played, and the others go under the deck. Its text comes before its Killer symbols (5.3, 5.3.2)."""

    seat: int
    automatic: ClassVar[bool] = True

    def ask(self, play: Play) -> Prompt:
        cards = play.places.get(f"offer:{self.seat}", ())
        options = tuple(
            Option(card, f"Play {bold(play.component(card).face.title)}", Gesture(card, "ceremony-played"))
            for card in cards
        )
        return Prompt(
            self.seat,
            "You run the Ceremony. *Hover to read, and click the card to play.*",
            options,
            "private",
            "".join(cards[:1]),
        )

    def choose(self, play: Play, option: str) -> Steps:
        component = play.pieces[option].component
        card = content(play).cards[component]
        play.move(option, "ceremony-played")
        play.flip(option, True)
        _put_under(play, self.seat)
        play.ran(component)
        marks.SYMBOLS.set(play, adjusted(play, "symbols", self.seat, card.symbols))
        play.say(f"{play.name(self.seat)} plays {{skull}} {bold(card.name)}.", "story", about=[option])
        text: list[Step] = [*(CarryOut(self.seat, effect) for effect in card.effects), Deaths()]
        return [Symbols(self.seat), *text] if card.symbols_first else [*text, Symbols(self.seat)]
