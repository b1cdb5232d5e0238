"""Card effects on the keeper's threat and hands, the objective and the story."""

from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import keeper
from dreadtable.games.mansions_of_madness.rules.story.objectives import EndGame, RevealObjective
from dreadtable.games.mansions_of_madness.rules.story.reading_aloud import ReadAloud
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted, literal


def draw_cards(play: Play, effect: Effect, cause: Cause) -> Steps:
    """The keeper draws Mythos and Trauma cards, usually by a Keeper Action card (Keeper Action Step)."""
    drawn = sum(keeper.draw(play, effect.what) for _ in range(effect.amount))
    play.say(f"The keeper draws {counted(drawn, f'{effect.what.title()} card')}.", "card")
    return ()


def gain_threat(play: Play, effect: Effect, cause: Cause) -> Steps:
    """A card may give the keeper threat, or take it away (Gain Threat Step)."""
    keeper.gain_threat(play, effect.amount)
    play.say(f"The keeper {'loses' if effect.amount < 0 else 'gains'} *{abs(effect.amount)}* threat{cause}.", "token")
    return ()


def reveal_objective(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [RevealObjective()]


def add_to_tally(play: Play, effect: Effect, cause: Cause) -> Steps:
    tally = marks.TALLY.of(effect.what)
    tally.set(play, max(0, tally.get(play) + effect.amount))
    play.say(f"The tally of {literal(effect.what)} is now *{tally.get(play)}*{cause}.", "marker")
    return ()


def win(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [EndGame(effect.what, "objective")]


def tell(play: Play, effect: Effect, cause: Cause) -> Steps:
    play.say(literal(effect.text), "card")
    return [ReadAloud(literal(cause.source), literal(effect.text))]
