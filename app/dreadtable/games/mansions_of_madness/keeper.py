"""What the keeper has behind his screen: threat, hands and answers."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import decks, investigators
from dreadtable.games.mansions_of_madness.causes import Cause, verb
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, LETTERS, content
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import counted

HANDS, MOST_CARDS = ("mythos", "trauma"), 4


def threat(play: Play) -> int:
    return sum(dial.value for dial in play.of_kind("threat", "threat"))


def gain_threat(play: Play, amount: int) -> None:
    """It is one dial, since a heap of tokens could be counted from across the table."""
    total = max(0, threat(play) + amount)
    *spare, dial = play.copies("threat", "threat") or [play.take("threat", BOX, "threat")]
    for each in spare:
        play.move(each, BOX)
    play.count(dial, total)


def hand(play: Play, kind: str) -> list[str]:
    return sorted(card.id for card in play.of_kind(f"hand:{kind}", kind))


def answer(play: Play, question: int) -> int | None:
    """From 0, for a question from 1."""
    letters = [letter for letter in LETTERS if play.copies("answers", f"choice-{question}{letter}")]
    return LETTERS.index(letters[0]) if letters else None


def _is_useless(play: Play, card: str) -> bool:
    trauma = content(play).traumas.get(play.pieces[card].component)
    return trauma is not None and trauma.multi and len(investigators.players(play)) - len(play.words("eliminated")) < 2


def draw(play: Play, kind: str) -> bool:
    spent = len(play.places.get(f"discard:{kind}", ()))
    for _ in range(2 * len(play.places.get(f"deck:{kind}", ())) + spent):
        if not (card := decks.draw(play, kind)):
            break
        if not _is_useless(play, card):
            decks.show(play, card, f"hand:{kind}")
            play.say(f"{{eye_off}} You draw {stock.called(play, card)}.", seat=KEEPER)
            return True
        decks.discard(play, card)
        play.say(f"{stock.called(play, card)} needs company, so the keeper discards it.", "card")
    return False


def replace_useless(play: Play) -> None:
    for card in (card for card in hand(play, "trauma") if _is_useless(play, card)):
        decks.discard(play, card)
        draw(play, "trauma")
        play.say(f"With one investigator left, the keeper replaces {stock.called(play, card)}.", "card")


@verb("draw")
def _draw(play: Play, effect: Effect, cause: Cause) -> Steps:
    drawn = sum(draw(play, effect.what) for _ in range(effect.amount))
    play.say(f"The keeper draws {counted(drawn, f'{effect.what.title()} card')}.", "card")
    return ()


@verb("threat")
def _threat(play: Play, effect: Effect, cause: Cause) -> Steps:
    gain_threat(play, effect.amount)
    play.say(f"The keeper {'loses' if effect.amount < 0 else 'gains'} *{abs(effect.amount)}* threat{cause}.", "token")
    return ()


class Excess(Decision, frozen=True, tag="mansions.excess"):
    kind: str

    def applies(self, play: Play) -> bool:
        return len(hand(play, self.kind)) > MOST_CARDS

    def skipped(self, play: Play) -> Steps:
        return [self]

    def ask(self, play: Play) -> Prompt:
        options = tuple(stock.offering(play, card, card, "Discard") for card in hand(play, self.kind))
        text = f"You may hold {MOST_CARDS} {self.kind.title()} cards. *Click one to discard.*"
        return Prompt(KEEPER, text, options, "private", public="Has a card too many, and must discard.")

    def choose(self, play: Play, option: str) -> Steps:
        decks.discard(play, option)
        play.say(f"The keeper discards {stock.called(play, option)}.", "card")
        return [self]
