"""Lock cards and Obstacle cards."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.content import LockOrObstacle, content
from dreadtable.games.mansions_of_madness.rules import marks, puzzles
from dreadtable.games.mansions_of_madness.rules.card_effects import Cause, resolving
from dreadtable.games.mansions_of_madness.rules.core import attribute_tests
from dreadtable.games.mansions_of_madness.rules.core.modifiers import PendingTest
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, rooms
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps
from dreadtable.table.words import bold


def printed(play: Play, card: str) -> LockOrObstacle:
    return content(play).locks_and_obstacles[play.pieces[card].component]


def why_futile(play: Play, who: int, card: str) -> str:
    """For a card that is already face up: why trying it now could not get this investigator past it.

    A key must be in their own possession (Obstacle Cards), and a puzzle is attempted only once per turn (Solving a
    Puzzle).
    """
    bar = printed(play, card)
    if not play.pieces[card].up or investigators.holding(play, who, bar.key):
        return ""
    if bar.puzzle and puzzles.has_tried(play, who, bar.puzzle):
        return "already tried this turn"
    return f"needs {effect_text.card_name(content(play), bar.key)}" if bar.key and not (bar.puzzle or bar.test) else ""


def tests(play: Play, who: int, card: str) -> list[PendingTest]:
    """The test that gets past a card, if it is face up and has one."""
    if not card or not play.pieces[card].up:
        return []
    bar = printed(play, card)
    tested = not bar.puzzle and not investigators.holding(play, who, bar.key)
    return [PendingTest(who, bar.test.attribute, bar.test.modifier, bar.name)] if bar.test and tested else []


class TryLockOrObstacle(Step, frozen=True, tag="mansions.meet"):
    """A Lock card is revealed on an attempt to move into its room, and an Obstacle card by exploring. It takes a key
    that this investigator holds, a test or a puzzle (Lock Cards, Obstacle Cards).

    The step that follows learns the result from `got_past`.
    """

    who: int
    card: Ref

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play) and bool(rooms.where(play, self.card))

    def run(self, play: Play) -> Steps:
        who, card, bar = self.who, self.card, printed(play, self.card)
        name, cause = investigators.called(play, who), Cause(bar.name, who, card=card)
        play.flip(card, True)
        play.ran(play.pieces[card].component)
        attribute_tests.interrupt_route(play)
        play.say(f"{name} meets {bold(bar.name)}.", "story", about=[card])
        if key := investigators.holding(play, who, bar.key):
            marks.TEST_RESULT.set(play, "passed")
            play.ran(play.pieces[key].component)
            if bar.spends_key:
                decks.discard(play, key)
            play.say(f"{name} uses {stock.called(play, key)}.", "lock")
        elif why := why_futile(play, who, card):
            marks.TEST_RESULT.set(play, "failed")
            play.say(f"{bold(bar.name)}: {why}.", "lock", about=[card])
        elif bar.puzzle:
            return [puzzles.StartPuzzleAttempt(who, bar.puzzle, card), ResolveLockOrObstacle(cause)]
        elif bar.test:
            stakes = effect_text.outcomes(content(play), bar.passed, bar.failed) or "Pass to get by."
            test = attribute_tests.AttributeTest(
                bar.test.attribute, bar.test.modifier, cause, "", stakes, bar.passed, bar.failed
            )
            return [test, ResolveLockOrObstacle(cause)]
        return [ResolveLockOrObstacle(cause)]


class ResolveLockOrObstacle(Step, frozen=True, tag="mansions.met"):
    """A lock or obstacle that is overcome is discarded, unless it says that it stays. Otherwise it remains face up on
    the room's cards (Lock Cards, Obstacle Cards).
    """

    cause: Cause

    def run(self, play: Play) -> Steps:
        card, passed = self.cause.card, attribute_tests.take_result(play) != "failed"
        if card not in play.pieces:
            return ()
        bar = printed(play, card)
        marks.GOT_PAST.set(play, card if passed else "")
        if passed and not bar.stays:
            decks.discard(play, card)
        return resolving(bar.passed if passed else bar.failed, self.cause)


def got_past(play: Play, card: str) -> bool:
    past = marks.GOT_PAST.get(play) == card
    marks.GOT_PAST.clear(play)
    return past or not rooms.where(play, card)
