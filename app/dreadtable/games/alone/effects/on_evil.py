"""The verbs that change Evil's hand, or let it lie."""

from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules import evil, marks
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.reactions.drawing import DrawReactions
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted


def draw_reactions(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [DrawReactions(effect.amount)]


def holds_cards(play: Play, effect: Effect, cause: Cause) -> bool:
    return bool(evil.hands(play))


def discard_reactions(play: Play, effect: Effect, cause: Cause) -> Steps:
    cards = play.chance.shuffled(list(evil.hands(play)))[: effect.amount]
    for card in cards:
        evil.discard(play, card)
    tell(play, f"Evil discards {counted(len(cards), 'card')}{cause}.", "card")
    return ()


def allow_lies(play: Play, effect: Effect, cause: Cause) -> Steps:
    marks.LIES.add(play, effect.amount)
    return ()
