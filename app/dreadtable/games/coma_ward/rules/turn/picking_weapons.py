"""Attacking with fewer Weapons than one could, or with none. An ordinary Attack takes the strongest without asking."""

from collections.abc import Iterable

from msgspec.structs import replace

from dreadtable.games.coma_ward.rules import option_ids, players
from dreadtable.games.coma_ward.rules.combat import declaring
from dreadtable.games.coma_ward.rules.turn import action_odds, actions
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps


def options(play: Play, who: int, offered: Iterable[Option]) -> list[Option]:
    """For an armed player who is `offered` a fight. It has no button: a click on one of their Weapons finds it, and
    it is in the menu that a click on another player opens.
    """
    weapons = [Gesture(card) for card in players.items(play, who, "weapon")]
    if not weapons or not any(option_ids.is_attack(option.id) for option in offered):
        return []
    rivals = (Gesture(players.figure(play, other)) for other in players.others(play, who))
    return [
        Option(
            "weapons",
            "Fight with other Weapons, or none",
            weapons[0],
            also=(*weapons[1:], *rivals),
            needs_confirming=True,
        )
    ]


class DeclareAttack(Decision, frozen=True, tag="coma.declare"):
    """The Attacker declares an Attack, a Steal or forced Medicine, and will then pick up to two carried Weapons or
    make an Unarmed Attack (Attacking or Stealing Items; Weapons).
    """

    who: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def ask(self, play: Play) -> Prompt:
        fights = (replace(each, odds="", button=True) for each in declaring.options(play, self.who) if not each.why_not)
        back = Option("back", "Back", keys=("delete",))
        return Prompt(self.who, "*What do you attempt?* You pick your Weapons next.", (*fights, back))

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return None if option == "back" else action_odds.of_action(play, self.who, option)

    def choose(self, play: Play, option: str) -> Steps:
        return () if option == "back" else actions.take(play, self.who, option, picks_weapons=True)
