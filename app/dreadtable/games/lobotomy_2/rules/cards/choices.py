"""A choice between effects, on a card or in a chapter."""

import msgspec
from msgspec.structs import replace

from dreadtable.gamekit.effects import numbered
from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import Branch
from dreadtable.games.lobotomy_2.rules import characters
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.odds import shown_odds
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import bold, literal


def branch_options(play: Play, branches: tuple[Branch, ...]) -> list[Option]:
    return [
        Option(number, literal(branch.label) or rules_text.sentences(content(play), branch.effects))
        for number, branch in numbered(branches).items()
    ]


def branch_facts(branches: tuple[Branch, ...]) -> Facts:
    """A label hides its effects."""
    told = (replace(each, effects=()) if each.label else each for each in branches)
    return {"branches": msgspec.json.encode(list(told)).decode()}


class Choose(Decision, frozen=True, tag="lobotomy.choose"):
    """A card or a chapter offers a choice of effects. The story's and the Hunt's choices belong to all the players
    (Campaigns, Scenarios, and Chapters; our cards).
    """

    who: int
    options: tuple[Branch, ...]
    cause: Cause
    each_alone: bool = False  # the card names this character, who decides for themselves

    def ask(self, play: Play) -> Prompt:
        text, options = f"{bold(self.cause.source)}. *Choose one.*", branch_options(play, self.options)
        in_private = not self.cause.source
        if self.cause.hazard and not self.each_alone and not in_private:
            return characters.asking_all(play, text, options, self.who)
        return characters.asking(play, self.who, text, options)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        branch = numbered(self.options)[option]
        return None if branch.label else shown_odds.effects(play, branch.effects, self.cause)

    def facts(self, play: Play) -> Facts:
        return branch_facts(self.options)

    def choose(self, play: Play, option: str) -> Steps:
        branch = numbered(self.options)[option]
        if branch.label:
            play.say(f"{play.role_name(self.who)} chooses: {bold(branch.label)}.", "card")
        return doing(branch.effects, self.cause)
