"""Lock cards and Obstacle cards."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.content import LockOrObstacle, content
from dreadtable.games.mansions_of_madness.rules import marks, puzzles
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.modifiers import PendingTest
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, rooms
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Step, Steps
from dreadtable.table.words import bold


def printed(play: Play, card: str) -> LockOrObstacle:
    return content(play).locks_and_obstacles[play.pieces[card].component]


def why_futile(play: Play, who: int, card: str) -> str:
    """For a card that is already face up: why trying it now could not get this investigator past it.

    A key must be in their own possession (Obstacle Cards), and a puzzle is attempted only once per turn (Solving a
    Puzzle). Whoever lacked a lock's key, or left its puzzle unsolved, cannot enter that room this turn (Lock Cards).
    """
    face = printed(play, card)
    if marks.LOCKED_OUT.has(play, who, card):
        return "already tried this turn"
    if not play.pieces[card].up or investigators.holding(play, who, face.key):
        return ""
    if face.puzzle and puzzles.has_tried(play, who, face.puzzle):
        return "already tried this turn"
    return (
        f"needs {effect_text.card_name(content(play), face.key)}" if face.key and not (face.puzzle or face.test) else ""
    )


def tests(play: Play, who: int, card: str) -> list[PendingTest]:
    """The test that gets past a card, if it is face up and has one."""
    if not card or not play.pieces[card].up:
        return []
    face = printed(play, card)
    tested = not face.puzzle and not investigators.holding(play, who, face.key)
    return [PendingTest(who, face.test.attribute, face.test.modifier, face.name)] if face.test and tested else []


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
        who, card, face = self.who, self.card, printed(play, self.card)
        play.flip(card, True)
        play.ran(play.pieces[card].component)
        attribute_tests.interrupt_route(play)
        play.say(f"{investigators.called(play, who)} meets {bold(face.name)}.", "story", about=[card])
        if why := why_futile(play, who, card):
            play.say(f"{bold(face.name)}: {why}.", "lock", about=[card])
            return _ended(play, who, card, "failed")
        return [UseKey(who, card)] if investigators.holding(play, who, face.key) else _without_key(play, who, card)


def _cause(play: Play, who: int, card: str) -> Cause:
    return Cause(printed(play, card).name, who, chooser=who, card=card)


def _ended(play: Play, who: int, card: str, result: str) -> Steps:
    marks.TEST_RESULT.set(play, result)
    return [ResolveLockOrObstacle(_cause(play, who, card))]


def _without_key(play: Play, who: int, card: str) -> Steps:
    face, cause = printed(play, card), _cause(play, who, card)
    if face.puzzle and not puzzles.has_tried(play, who, face.puzzle):
        return [puzzles.StartPuzzleAttempt(who, face.puzzle, card), ResolveLockOrObstacle(cause)]
    if face.test:
        stakes = effect_text.outcomes(content(play), face.passed, face.failed) or "Pass to get by."
        test = attribute_tests.AttributeTest(
            face.test.attribute, face.test.modifier, cause, "", stakes, face.passed, face.failed
        )
        return [test, ResolveLockOrObstacle(cause)]
    return _ended(play, who, card, "failed" if face.key or face.puzzle else "passed")


class UseKey(Decision, frozen=True, tag="mansions.use-key"):
    """A key gets its holder past the card that it fits, and is discarded if that card says so (Lock Cards, Obstacle
    Cards). They are asked only when that would cost them a key that has another use.
    """

    automatic = True
    who: int
    card: Ref

    def _key(self, play: Play) -> str:
        return investigators.holding(play, self.who, printed(play, self.card).key)

    def _has_another_use(self, play: Play) -> bool:
        key, pack = investigators.items(play, self.who)[self._key(play)], content(play)
        lying = (play.pieces[card] for card in rooms.everything(play).get("card", {}) if card != self.card)
        others = (pack.locks_and_obstacles.get(card.component) for card in lying if card.up)
        return bool(key.weapon or key.bonus or key.action) or any(each and each.key == key.id for each in others)

    def ask(self, play: Play) -> Prompt:
        if not (key := self._key(play)):
            return Prompt(self.who, "", ())
        options = [Option("spend", "Use it", keys=("return",), odds="Enter")]
        if printed(play, self.card).spends_key and self._has_another_use(play):
            options.append(Option("keep", "Keep it"))
        text = f"*Use* {stock.called(play, key)}? It would be discarded."
        return Prompt(self.who, text, tuple(options), focus=self.card)

    def run(self, play: Play) -> Steps:
        return _without_key(play, self.who, self.card)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "keep":
            return self.run(play)
        key = self._key(play)
        play.ran(play.pieces[key].component)
        if printed(play, self.card).spends_key:
            decks.discard(play, key)
        play.say(f"{investigators.called(play, self.who)} uses {stock.called(play, key)}.", "lock")
        return _ended(play, self.who, self.card, "passed")


class ResolveLockOrObstacle(Step, frozen=True, tag="mansions.met"):
    """A lock or obstacle that is overcome is discarded, unless it says that it stays. Otherwise it remains face up on
    the room's cards (Lock Cards, Obstacle Cards).
    """

    cause: Cause

    def run(self, play: Play) -> Steps:
        card, passed = self.cause.card, attribute_tests.take_result(play) != "failed"
        if card not in play.pieces:
            return ()
        face = printed(play, card)
        marks.GOT_PAST.set(play, card if passed else "")
        if not passed and not face.test and play.component(card).kind == "lock":
            marks.LOCKED_OUT.record(play, self.cause.you, card)
        if passed and not face.stays:
            decks.discard(play, card)
        return resolving(face.passed if passed else face.failed, self.cause)


def got_past(play: Play, card: str) -> bool:
    past = marks.GOT_PAST.get(play) == card
    marks.GOT_PAST.clear(play)
    return past or not rooms.where(play, card)
