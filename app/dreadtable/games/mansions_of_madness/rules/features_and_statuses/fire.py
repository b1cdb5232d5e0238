"""The damage that fire does. The test to enter it is in `movement`."""

from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import hooks
from dreadtable.games.mansions_of_madness.rules.card_effects import ApplyEffect
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps

FIRE_DAMAGE = 2


class FireDamage(Step, frozen=True, tag="mansions.scorch"):
    """A figure in a room that is on fire takes 2 damage at the end of its owner's turn (Status Effects). 0 is the
    keeper.
    """

    chore = "fire"
    who: int

    def _monsters(self, play: Play) -> list[str]:
        return [name for name, space in sorted(monsters.on_map(play).items()) if rooms.in_room(play, "fire", space)]

    def applies(self, play: Play) -> bool:
        return bool(investigators.meets(play, self.who, ["fire"]) if self.who else self._monsters(play))

    def instruction(self, play: Play) -> tuple[int, str]:
        whom = investigators.called(play, self.who) if self.who else "each monster in a burning room"
        return self.who or 1, f"Fire deals {FIRE_DAMAGE} damage to {whom}."

    def skipped(self, play: Play) -> Steps:
        return [hooks.review(play)]

    def run(self, play: Play) -> Steps:
        if self.who:
            return [ApplyEffect(Effect("damage", FIRE_DAMAGE), Cause("Fire", self.who))]
        return [ApplyEffect(Effect("wound", FIRE_DAMAGE), Cause("Fire", it=name)) for name in self._monsters(play)]
