"""Verbs that change what a character holds: tokens, cards, points and cooldowns."""

from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.cards.inventory import (
    Discard,
    PickDisorder,
    cooling,
    counted_cards,
    draw_for,
    gain_insanity,
)
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import listed


def _change_points(play: Play, who: int, what: str, amount: int, cause: Cause) -> None:
    """AP and MP exist only in a character's own turn. AP gained or lost at another time waits for it."""
    own_turn = marks.ACTIVE.get(play) == who
    if own_turn or what == "ap":
        if own_turn:
            points = marks.AP if what == "ap" else marks.MP
            points.set(play, max(0, points.get(play) + amount))
        else:
            marks.AP.of(who).add(play, amount)
        change = (
            f"{'gains' if amount > 0 else 'loses'} *{abs(amount)} {what.upper()}*{'' if own_turn else ' next turn'}"
        )
        play.say(f"{play.role_name(who)} {change}{cause}.", "marker")


def gain(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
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


def lose(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    who = characters.number_of(play, name)
    if effect.what == "ap":
        _change_points(play, who, "ap", -effect.amount, cause)
    elif effect.what != "insanity":
        return [Discard(who, effect.what, effect.amount, cause.source)]
    elif lost := tokens.remove(play, name, "insanity", effect.amount):
        play.say(f"{play.role_name(who)} loses *{lost}* {{brain}} insanity{cause}.", "marker")
    return ()


def cool(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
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


def delay(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    for card in counted_cards(play, characters.number_of(play, name), "disorders"):
        tokens.give(play, card, "cooldown", effect.amount)
    play.say(
        f"{monsters.called(play, name)}'s disorder cards gain *{effect.amount}* {{timer_sand}} cooldown{cause}.",
        "marker",
    )
    return ()
