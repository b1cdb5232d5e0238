"""The keeper's threat, hands and answers."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, LETTERS, content
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX

HANDS = ("mythos", "trauma")


def threat(play: Play) -> int:
    return sum(dial.value for dial in play.of_kind("threat", "threat"))


def gain_threat(play: Play, amount: int) -> None:
    """Unspent threat is kept, with no limit (Gain Threat Step). It is one dial in place of a heap of tokens."""
    total = max(0, threat(play) + amount)
    *spare, dial = play.copies("threat", "threat") or [play.take("threat", BOX, "threat")]
    for each in spare:
        play.move(each, BOX)
    play.count(dial, total)


def hand(play: Play, kind: str) -> list[str]:
    return sorted(card.id for card in play.of_kind(f"hand:{kind}", kind))


def answer(play: Play, question: int) -> int | None:
    """What his story choice marker records: from 0, for a question from 1 (Keeper Setup)."""
    letters = [letter for letter in LETTERS if play.copies("answers", f"choice-{question}{letter}")]
    return LETTERS.index(letters[0]) if letters else None


def _needs_more_investigators(play: Play, card: str) -> bool:
    trauma = content(play).traumas.get(play.pieces[card].component)
    return (
        trauma is not None and trauma.multi and len(investigators.players(play)) - len(marks.ELIMINATED.get(play)) < 2
    )


def draw(play: Play, kind: str) -> bool:
    """Against a lone investigator, a multi-investigator Trauma card is discarded and another drawn (Multi-investigator
    Trauma Cards).
    """
    spent = len(play.places.get(f"discard:{kind}", ()))
    for _ in range(2 * len(play.places.get(f"deck:{kind}", ())) + spent):
        if not (card := decks.draw(play, kind)):
            break
        if not _needs_more_investigators(play, card):
            decks.show(play, card, f"hand:{kind}")
            play.say(f"{{eye_off}} You draw {stock.called(play, card)}.", seat=KEEPER)
            return True
        decks.discard(play, card)
        play.say(f"{stock.called(play, card)} needs company, so the keeper discards it.", "card")
    return False


def replace_multi_investigator_cards(play: Play) -> None:
    """When eliminations leave one investigator, those in his hand are replaced (Multi-investigator Trauma Cards)."""
    for card in (card for card in hand(play, "trauma") if _needs_more_investigators(play, card)):
        decks.discard(play, card)
        draw(play, "trauma")
        play.say(f"With one investigator left, the keeper replaces {stock.called(play, card)}.", "card")
