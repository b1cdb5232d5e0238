"""Card effects that only make a choice."""

from dreadtable.gamekit.effects import numbered
from dreadtable.games.mansions_of_madness.pack import effect_text
from dreadtable.games.mansions_of_madness.pack.content import content
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import odds
from dreadtable.games.mansions_of_madness.rules.card_effects import as_facts, asking, has_target, resolving
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import literal


def pick(play: Play, effect: Effect, cause: Cause) -> Steps:
    """It only chooses the subject of the effects in `then`."""
    return ()


def branches(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    you, pack = "you" if cause.chooser == cause.you else "they", content(play)
    return [
        Option(number, literal(each.text) or effect_text.text(pack, each.effects, you) or "Do nothing")
        for number, each in numbered(effect.options).items()
        if not each.effects or has_target(play, each.effects, cause)
    ]


def choose(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [ChooseBranch(effect, cause)]


class ChooseBranch(Decision, frozen=True, tag="mansions.choose"):
    """Whoever resolves a card with several abilities chooses one that has a target (Keeper Action Step)."""

    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        return asking(play, self.effect, self.cause, "Choose one.", branches(play, self.effect, self.cause))

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        effects, cause = numbered(self.effect.options)[option].effects, self.cause
        return odds.of_effects(play, effects, cause.you, cause.source, seat, cause.it)

    def choose(self, play: Play, option: str) -> Steps:
        return resolving(numbered(self.effect.options)[option].effects, self.cause)


def can_follow(play: Play, effect: Effect, cause: Cause) -> bool:
    return has_target(play, effect.then, cause)
