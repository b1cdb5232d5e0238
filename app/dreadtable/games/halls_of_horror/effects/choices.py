"""Cards that offer a choice between effects."""

import msgspec

from dreadtable.gamekit.effects import numbered
from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import Effect, content
from dreadtable.games.halls_of_horror.rules.ceremony.card_effects import CarryOut, Cause
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps


def choose(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [ChooseEffect(cause.host, effect.options)]


class ChooseEffect(Decision, frozen=True, tag="halls.choose-effect"):
    """Whoever played the card picks one of its effects (5.3)."""

    host: int
    options: tuple[Effect, ...]

    def ask(self, play: Play) -> Prompt:
        options = tuple(
            Option(number, rules_text.effect_text(content(play), effect).removesuffix("."))
            for number, effect in numbered(self.options).items()
        )
        return Prompt(self.host, "The card offers a choice. *Pick one.*", options)

    def facts(self, play: Play) -> Facts:
        return {number: msgspec.json.encode(effect).decode() for number, effect in numbered(self.options).items()}

    def choose(self, play: Play, option: str) -> Steps:
        return [CarryOut(self.host, numbered(self.options)[option])]
