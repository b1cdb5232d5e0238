"""Carries out a Ceremony card's text. `host` is the seat that played the card and makes its choices."""

from typing import ClassVar, get_args

import msgspec

from dreadtable.games.halls_of_horror import killer, wording
from dreadtable.games.halls_of_horror.content import Effect, PlayerVerb, content
from dreadtable.games.halls_of_horror.locks import Lock
from dreadtable.games.halls_of_horror.participant_effects import Afflict
from dreadtable.games.halls_of_horror.participants import owe_locks
from dreadtable.games.halls_of_horror.room_effects import ChangeRoom
from dreadtable.games.halls_of_horror.symbols import barred_walks, walk, walk_options
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps


class CarryOut(Step, frozen=True, tag="halls.carry-out"):
    host: int
    effect: Effect
    chore: ClassVar[str] = "cards"

    def instruction(self, play: Play) -> tuple[int, str]:
        return self.host, wording.effect_text(content(play), self.effect)

    def run(self, play: Play) -> Steps:
        host, effect = self.host, self.effect
        if effect.do in get_args(PlayerVerb):
            return [Afflict(host, effect)]
        match effect.do:
            case "choose":
                return [ChooseEffect(host, effect.options)]
            case "lock":
                waiting = len(play.copies(f"roles:{host}", "locked"))
                owe_locks(play, host, effect.amount)
                return [Lock(host)] * (len(play.copies(f"roles:{host}", "locked")) - waiting)
            case "killer-move":
                return [Stalk(host, effect.amount)]
            case "killer-place":
                return [ChangeRoom(host, effect.do)]
            case "killer-hp":
                killer.change_hp(play, effect.amount)
            case "rage":
                killer.change_rage(play, effect.amount)
            case "stun":
                killer.stun(play)
            case "activate":
                killer.activate(play)
            case _:
                return [ChangeRoom(host, effect.do)] * effect.amount
        return ()


class ChooseEffect(Decision, frozen=True, tag="halls.choose-effect"):
    host: int
    options: tuple[Effect, ...]

    def ask(self, play: Play) -> Prompt:
        texts = (wording.effect_text(content(play), effect).removesuffix(".") for effect in self.options)
        options = tuple(Option(str(n), text) for n, text in enumerate(texts, 1))
        return Prompt(self.host, "The card offers a choice. *Pick one.*", options)

    def facts(self, play: Play) -> Facts:
        return {str(n): msgspec.json.encode(effect).decode() for n, effect in enumerate(self.options, 1)}

    def choose(self, play: Play, option: str) -> Steps:
        return [CarryOut(self.host, self.options[int(option) - 1])]


class Stalk(Decision, frozen=True, tag="halls.stalk"):
    """Steps that a card gives the Killer, apart from its symbols."""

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
