"""Ending the game, and who shares in the win."""

from collections.abc import Collection

from dreadtable.games.coma_ward.rules import marks
from dreadtable.referee.play import Play


def bets(play: Play) -> dict[int, int]:
    """Each Entity that has bet, with the player whose win it shares."""
    pairs = (bet.split(":") for bet in marks.BETS.get(play))
    return {int(who): int(backed) for who, backed in pairs}


def place_bet(play: Play, who: int, backed: int) -> None:
    """It replaces any earlier bet of theirs."""
    kept = [pair for pair in bets(play).items() if pair[0] != who]
    marks.BETS.set(play, (f"{one}:{other}" for one, other in (*kept, (who, backed))))


def end(play: Play, ending: str, winners: Collection[int]) -> None:
    """A win condition is met: the game ends, and only now is an Epilogue revealed (Glossary of Terms: Epilogue)."""
    if not marks.ENDING.get(play):
        sharing = {*winners, *(who for who, backed in bets(play).items() if backed in winners)}
        marks.WINNERS.set(play, sorted(sharing))
        marks.ENDING.set(play, ending)
        for card in (each for who in play.seats for each in play.inside(f"secrets:{who}")):
            play.tag(card.id, "shown")
        play.say("*The Epilogue.*", "story")
