"""Wounds, and what follows from taking them."""

from dreadtable.games.lobotomy_2.rules import monsters, staging, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.combat.death import Death, is_beaten
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps


def wound(play: Play, name: str, amount: int, text: str) -> None:
    tokens.give(play, name, "wound", min(amount, 99))
    left = modifiers.remaining(play, name)
    rest = f" {left} Health left." if left > 0 else ""
    play.say(
        f"{monsters.called(play, name)} takes *{amount}* {{water}} {'wound' if amount == 1 else 'wounds'}{text}.{rest}",
        "blow",
        about=[name],
        moment=staging.wounds(play, name, amount, "A hit"),
    )


def aftermath(play: Play, name: str, amount: int, cause: Cause) -> list[Step]:
    """Of being wounded."""
    if is_beaten(play, name):
        return [Death(name, cause)]
    return happens(play, "wounded", name, cause.actor if cause.actor != name else "", amount) if amount else []


class TakeWounds(Step, frozen=True, tag="lobotomy.hurt"):
    """A figure takes Wound Tokens outside an attack: from a card, a Flee price or Deflect (Character Cards, Special
    Effects and Keywords).
    """

    name: Ref
    amount: int
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.amount > 0 and monsters.is_present(play, self.name)

    def run(self, play: Play) -> Steps:
        wound(play, self.name, self.amount, str(self.cause))
        return aftermath(play, self.name, self.amount, self.cause)
