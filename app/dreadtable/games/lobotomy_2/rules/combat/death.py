"""Character Death, and defeating a monster."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.content import HUNTMASTER
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES, Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, staging, tokens
from dreadtable.games.lobotomy_2.rules.cards import inventory, modifiers
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, caused
from dreadtable.games.lobotomy_2.rules.cards.triggers import count_for_goals, happens
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.games.lobotomy_2.rules.story.current_scenario import scenario
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Ref, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.maps.board_map import put, space_of


def is_beaten(play: Play, name: str) -> bool:
    """A figure dies when its wounds equal or exceed its Health, and a character also when an attribute is reduced to
    zero (When Does A Character Die?).
    """
    wounds = tokens.count(play, name, "wound")
    if wounds and wounds >= modifiers.health(play, name):
        return True
    sick = (a for a in ATTRIBUTES if tokens.changes(play, name, a)[1]) if characters.number_of(play, name) else ()
    return any(modifiers.attribute(play, name, each) <= 0 for each in sick)


class Death(Step, frozen=True, tag="lobotomy.fall"):
    """A character dies, or a monster is defeated (Character Death, Attack Action)."""

    name: Ref
    cause: Cause
    outright: bool = False

    def applies(self, play: Play) -> bool:
        return monsters.is_present(play, self.name) and (self.outright or is_beaten(play, self.name))

    def run(self, play: Play) -> Steps:
        who = characters.number_of(play, self.name)
        last_words = happens(play, "death", self.name, self.cause.actor)
        return [*last_words, *(self._die(play, who) if who else self._defeat(play))]

    def _die(self, play: Play, who: int) -> Steps:
        """The miniature is laid on its side, unused Action Points are lost, and the Huntmaster moves one extra step
        (What Happens When A Character Dies?).
        """
        moment = staging.death(play, self.name)
        play.flip(self.name, False)
        if marks.ACTIVE.get(play) == who:
            marks.AP.clear(play)
            marks.MP.clear(play)
        final = marks.DEATH_IS_FINAL.get(play)
        for carried in characters.pouch(play, who, "scenario-token") if final else ():
            put(play, carried.id, space_of(play, self.name))
        play.say(f"{{skull}} {play.role_name(who)} dies{', for good' if final else ''}.", "death", moment=moment)
        return hunt_track.advance(play, 1, ", drawn by a death")

    def _defeat(self, play: Play) -> Steps:
        """Defeating monsters earns 1 insanity for the whole attack or ability, and 1 junk for each Elite or Boss
        Monster (Attack Action).
        """
        monster, victor = monsters.kind_of(play, self.name), self.cause.actor
        who = 0 if self.cause.hazard else characters.number_of(play, victor)
        steps: list[Step] = []
        for deed in ("defeat",) if monster.rank == "basic" else ("defeat", "defeat-elite"):
            if who:
                steps += happens(play, deed, victor, self.name)
            else:  # A goal does not ask whose doing it was.
                count_for_goals(play, deed, self.name)
        moment = staging.defeat(play, self.name)
        dismiss(play, self.name)
        play.say(f"{{skull}} {monsters.called(play, self.name)} is defeated.", "fall", moment=moment)
        if who and self.cause.serial not in marks.REWARDED.get(play):
            marks.REWARDED.set(play, (*marks.REWARDED.get(play)[-9:], self.cause.serial))
            inventory.gain_insanity(play, victor, 1)
        if who and monster.rank != "basic":
            inventory.draw_for(play, who, "junk")
        if monster.id == HUNTMASTER and marks.FINAL_BATTLE.get(play):
            cause = replace(caused(play, monster.name, victor if who else ""), tale=scenario(play).code, hazard=True)
            steps += doing(scenario(play).hunt.won or [Effect("victory")], cause)
        return steps


def dismiss(play: Play, name: str) -> None:
    """A monster goes back to the pool, and a boss to the box."""
    tokens.strip(play, name)
    modifiers.expire(play, holder=name)
    play.move(name, BOX if monsters.kind_of(play, name).rank == "boss" else "pool")
    play.flip(name, True)
