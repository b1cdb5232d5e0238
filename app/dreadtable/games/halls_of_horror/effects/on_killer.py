"""Card effects on the Killer."""

from typing import ClassVar

from dreadtable.games.halls_of_horror.pack.content import Effect
from dreadtable.games.halls_of_horror.rules import killer
from dreadtable.games.halls_of_horror.rules.ceremony.card_effects import Cause
from dreadtable.games.halls_of_horror.rules.ceremony.killer_symbols import barred_walks, walk, walk_options
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps


def change_hp(play: Play, effect: Effect, cause: Cause) -> Steps:
    killer.change_hp(play, effect.amount)
    return ()


def change_rage(play: Play, effect: Effect, cause: Cause) -> Steps:
    killer.change_rage(play, effect.amount)
    return ()


def stun(play: Play, effect: Effect, cause: Cause) -> Steps:
    killer.stun(play)
    return ()


def activate(play: Play, effect: Effect, cause: Cause) -> Steps:
    killer.activate(play)
    return ()


def move(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [MoveKiller(cause.host, effect.amount)]


class MoveKiller(Decision, frozen=True, tag="halls.stalk"):
    """A card's text may move the Killer, apart from its symbols, with the same limits (5.3)."""

    host: int
    steps: int
    automatic: ClassVar[bool] = True

    def applies(self, play: Play) -> bool:
        return self.steps > 0

    def ask(self, play: Play) -> Prompt:
        options = (*walk_options(play, self.steps), Option("stop", "Leave him there"))
        return Prompt(self.host, f"The card moves him up to {self.steps}. *Drag the Killer to a lit Room.*", options)

    def forbid(self, play: Play) -> list[Option]:
        return barred_walks(play, self.steps)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "stop":
            play.say(killer.why_not_move(play))
        else:
            walk(play, option)
        return ()
