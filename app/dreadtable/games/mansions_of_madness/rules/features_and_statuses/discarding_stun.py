"""Discarding stun tokens."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.investigator_turn import card_abilities
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps


class DiscardInvestigatorStun(Step, frozen=True, tag="mansions.recover"):
    """After trading, each stunned investigator may discard one stun token (Investigator Trading Step)."""

    chore = "upkeep"

    def applies(self, play: Play) -> bool:
        return any(investigators.count(play, who, "stun") for who in investigators.present(play))

    def instruction(self, play: Play) -> tuple[int, str]:
        return 1, "Each stunned investigator discards one stun token."

    def run(self, play: Play) -> Steps:
        return [MayDiscardStun(who) for who in investigators.present(play) if investigators.count(play, who, "stun")]


class MayDiscardStun(Decision, frozen=True, tag="mansions.discard-stun"):
    """An investigator may keep their stun token, but is asked only if they hold a card that needs them to be stunned
    (Investigator Trading Step).
    """

    automatic = True
    who: int

    def ask(self, play: Play) -> Prompt:
        options = [Option("discard", "Discard it", keys=("return",), odds="Enter")]
        if any("stunned" in each.ability.when for each in card_abilities.abilities_of(play, self.who).values()):
            options.append(Option("keep", "Stay stunned"))
        return Prompt(self.who, "*Discard a stun token?*", tuple(options))

    def choose(self, play: Play, option: str) -> Steps:
        if option == "discard" and stock.give(play, "stun", f"tokens:{self.who}", -1):
            play.say(f"{investigators.called(play, self.who)} discards a stun token.", "token")
        return ()


class DiscardMonsterStun(Step, frozen=True, tag="mansions.shake-off"):
    """A stunned monster discards one stun token instead of attacking (Monster Attack Step)."""

    chore = "upkeep"

    def _stunned(self, play: Play) -> list[str]:
        return [name for name in sorted(monsters.on_map(play)) if monsters.count(play, name, "stun")]

    def applies(self, play: Play) -> bool:
        return bool(self._stunned(play))

    def instruction(self, play: Play) -> tuple[int, str]:
        return KEEPER, "Each stunned monster discards one stun token, and does not attack."

    def run(self, play: Play) -> Steps:
        for name in self._stunned(play):
            stock.give(play, "stun", name, -1)
            marks.MONSTERS_ATTACKED.add(play, name)
            play.say(f"{monsters.opening(play, name)} discards a stun token.", "token", about=[name])
        return ()
