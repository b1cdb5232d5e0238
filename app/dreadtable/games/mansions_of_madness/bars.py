"""Locks and obstacles."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import decks, investigators, puzzles, rooms, trials, wording
from dreadtable.games.mansions_of_madness.causes import Cause, doing
from dreadtable.games.mansions_of_madness.chances import Check
from dreadtable.games.mansions_of_madness.pack.content import Bar, content
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps
from dreadtable.table.words import bold


def printed(play: Play, card: str) -> Bar:
    return content(play).bars[play.pieces[card].component]


def why_futile(play: Play, who: int, card: str) -> str:
    """For a card that is already face up: why meeting it now could not get anyone past it."""
    bar = printed(play, card)
    if not play.pieces[card].up or investigators.holding(play, who, bar.key):
        return ""
    if bar.puzzle and puzzles.has_tried(play, who, bar.puzzle):
        return "already tried this turn"
    return f"needs {wording.card_name(content(play), bar.key)}" if bar.key and not (bar.puzzle or bar.test) else ""


def checks(play: Play, who: int, card: str) -> list[Check]:
    """The test that gets past a card, if it is face up and has one."""
    if not card or not play.pieces[card].up:
        return []
    bar = printed(play, card)
    tested = not bar.puzzle and not investigators.holding(play, who, bar.key)
    return [Check(who, bar.test.attribute, bar.test.modifier, bar.name)] if bar.test and tested else []


class Meet(Step, frozen=True, tag="mansions.meet"):
    """Turns the card up and tries it. Whoever comes next learns the result from `got_past`."""

    who: int
    card: Ref

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play) and bool(rooms.where(play, self.card))

    def run(self, play: Play) -> Steps:
        who, card, bar = self.who, self.card, printed(play, self.card)
        name, cause = investigators.called(play, who), Cause(bar.name, who, card=card)
        play.flip(card, True)
        play.ran(play.pieces[card].component)
        trials.stir(play)
        play.say(f"{name} meets {bold(bar.name)}.", "story", about=[card])
        if key := investigators.holding(play, who, bar.key):
            play.mark("verdict", "passed")
            play.ran(play.pieces[key].component)
            if bar.spends_key:
                decks.discard(play, key)
            play.say(f"{name} uses {stock.called(play, key)}.", "lock")
        elif why := why_futile(play, who, card):
            play.mark("verdict", "failed")
            play.say(f"{bold(bar.name)}: {why}.", "lock", about=[card])
        elif bar.puzzle:
            return [puzzles.Tackle(who, bar.puzzle, card), Met(cause)]
        elif bar.test:
            stakes = wording.outcomes(content(play), bar.passed, bar.failed) or "Pass to get by."
            test = trials.Test(bar.test.attribute, bar.test.modifier, cause, "", stakes, bar.passed, bar.failed)
            return [test, Met(cause)]
        return [Met(cause)]


class Met(Step, frozen=True, tag="mansions.met"):
    cause: Cause

    def run(self, play: Play) -> Steps:
        card, passed = self.cause.card, trials.verdict(play) != "failed"
        if card not in play.pieces:
            return ()
        bar = printed(play, card)
        play.mark("past", card * passed)
        if passed and not bar.stays:
            decks.discard(play, card)
        return doing(bar.passed if passed else bar.failed, self.cause)


def got_past(play: Play, card: str) -> bool:
    past = play.word("past") == card
    play.mark("past", "")
    return past or not rooms.where(play, card)
