"""The Event Step."""

from dreadtable.gamekit import stock
from dreadtable.gamekit.staging import major
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import every_goal
from dreadtable.games.mansions_of_madness.rules import hooks, marks
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests
from dreadtable.games.mansions_of_madness.rules.card_effects import resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import decks
from dreadtable.games.mansions_of_madness.rules.story import objectives, reading_aloud
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import bold, literal

STAGES = ("I", "II", "III", "IV", "V")


def top(play: Play) -> str:
    return next((card.id for card in reversed(play.of_kind("events", "event"))), "")


def stage(play: Play, card: str) -> str:
    return STAGES[int(play.pieces[card].component[-1]) - 1]


def timer(play: Play, card: str) -> int:
    return content(play).events[play.pieces[card].component].timer


def time(play: Play) -> int:
    return len(play.copies("time", "time"))


class PlaceTimeToken(Step, frozen=True, tag="mansions.tick"):
    """The keeper places one time token on the Event deck (Event Step)."""

    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return KEEPER, "Put a time token by the Event deck."

    def run(self, play: Play) -> Steps:
        if (card := top(play)) and time(play) < timer(play, card):
            stock.give(play, "time", "time", 1)
            play.say(f"Time passes: {time(play)} of the {timer(play, card)} that bring the next event.", "marker")
        return ()


def _is_delayed(play: Play) -> bool:
    """A roll of 1 or 2 puts off the last Event card, unless it would give a side the win (Alternate Game Length)."""
    objective = objectives.current(play)
    goals = every_goal((*objective.keeper, *objective.investigators) if objective else ())
    if play.option("game-length") == "off" or any(goal.kind == "time" for goal in goals):
        return False
    die, face = attribute_tests.roll(play)
    marks.LAST_ROLL.set(play, (str(face), "The last event waits on 1 or 2"))
    play.say(f"The keeper rolls {face}: the last event {'waits' if face <= 2 else 'comes'}.", "roll", [die])
    return face <= 2


class ResolveEvent(Step, frozen=True, tag="mansions.resolve-event"):
    """When the time tokens equal the top Event card's time number, they are discarded and the card is resolved: only
    the part that matches the keeper's story choice marker (Event Step).
    """

    def run(self, play: Play) -> Steps:
        card, last = top(play), len(play.of_kind("events", "event")) <= 1
        if not card:
            return [TimeUp()]
        if time(play) < timer(play, card) or (last and _is_delayed(play)):
            return ()
        design = play.pieces[card].component
        event = content(play).events[design]
        stock.give(play, "time", "time", -time(play))
        decks.show(play, card, "past-events")
        play.ran(design)
        moment = major(play, "chapter", literal(event.name), picture=event.name)
        play.say(f"Event {stage(play, card)}: {bold(event.name)}.", "dread", moment=moment)
        effects = resolving(reading_aloud.branch_of(play, event).effects, Cause(event.name, card=card))
        steps = [*reading_aloud.read_out(play, design), *effects]
        return [*steps, TimeUp()] if last else steps


class TimeUp(Step, frozen=True, tag="mansions.time-up"):
    """If neither side has won once the last Event card is resolved, all players lose (Winning the Game)."""

    def run(self, play: Play) -> Steps:
        marks.TIME_UP.set(play, 1)
        return [hooks.review(play), objectives.EndGame("nobody", "time")]
