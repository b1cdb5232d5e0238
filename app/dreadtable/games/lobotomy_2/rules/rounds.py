"""The Gameplay Round: Maintenance, the characters' turns, and the order of the Monster Phase."""

from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.actions.turn import BeginTurn
from dreadtable.games.lobotomy_2.rules.cards import inventory, modifiers
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens_to_all
from dreadtable.games.lobotomy_2.rules.combat import status_effects
from dreadtable.games.lobotomy_2.rules.monster_phase.phases import (
    Bosses,
    Hunt,
    MonsterAttacks,
    MonsterMoves,
    Spawns,
)
from dreadtable.games.lobotomy_2.rules.story import goals
from dreadtable.games.lobotomy_2.rules.story.endings import CheckTable
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


class Maintenance(Step, frozen=True, tag="lobotomy.maintenance"):
    """From the second round on, the First Character Token passes clockwise, and each card loses one Cooldown Token, a
    dead character's too (Maintenance Phase).
    """

    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return characters.leading_seat(
            play
        ), "Pass the First Character token on, and take 1 cooldown token from each card."

    def run(self, play: Play) -> Steps:
        order = characters.in_order(play)
        following = order[1 % len(order)]
        play.move(
            characters.FIRST if characters.FIRST in play.pieces else play.add(characters.FIRST), f"tokens:{following}"
        )
        for card in [card for who in characters.numbers(play) for card in inventory.cooling(play, who)]:
            tokens.remove(play, card, "cooldown", 1)
        play.say(f"Cards cool down. {play.role_name(following)} is the First Character.", "token")
        return ()


class EndRound(Step, frozen=True, tag="lobotomy.end-round"):
    """At the end of the Monster Phase, monsters discard Frost and Stun, boosts for the round end, and timed goals count
    down (Special Effects and Keywords; our goals).
    """

    triggered: bool = False

    def run(self, play: Play) -> Steps:
        if not self.triggered:
            return [*happens_to_all(play, "round-end"), EndRound(True)]
        for name in monsters.on_map(play):
            status_effects.wear_off(play, name, "frost", "stun")
        modifiers.expire(play, "turn")
        modifiers.expire(play, "round")
        goals.count_down(play)
        if marks.WITHHELD.get(play) and not any(goals.in_play(play)):  # A hand took the goal, and no lesson can follow.
            marks.WITHHELD.clear(play)
            play.say("With no goal in play, every rule now applies.", "reveal")
        return ()


PHASES: dict[str, Step] = {
    "hunt": Hunt(),
    "bosses": Bosses(),
    "moves": MonsterMoves(),
    "spawns": Spawns(),
    "attacks": MonsterAttacks(),
    "end": EndRound(),
}


class MonsterPhase(Step, frozen=True, tag="lobotomy.monster-phase"):
    """The Hunt, bosses, movement, spawns and attacks come in that order. With `alone`, only the part named is run
    (Sequence of Play).
    """

    name: str = "hunt"
    alone: bool = False

    def run(self, play: Play) -> Steps:
        marks.PHASE.set(play, self.name)
        for mark in (marks.ACTIVE, marks.ACTED, marks.ATTACKED):
            mark.clear(play)
        if self.name == "hunt":
            marks.USED.clear(play)
        later = list(PHASES)[list(PHASES).index(self.name) + 1 :]
        onward: list[Step] = [] if self.alone else [MonsterPhase(later[0]) if later else NewRound()]
        return [PHASES[self.name], CheckTable(), *onward]


class NewRound(Step, frozen=True, tag="lobotomy.new-round"):
    """A round begins with Maintenance, which the very first round skips (Sequence of Play)."""

    alone: bool = False

    def run(self, play: Play) -> Steps:
        number = marks.ROUND.get(play) + 1
        marks.ROUND.set(play, number)
        marks.PHASE.set(play, "turns")
        marks.ACTIVE.clear(play)
        marks.HAD_TURN.clear(play)
        play.say(f"*Round {number}*", "turn")
        steps = [*([Maintenance()] if number > 1 else []), *happens_to_all(play, "round-start"), CheckTable()]
        return steps if self.alone else [*steps, NextTurn()]


class NextTurn(Step, frozen=True, tag="lobotomy.next-turn"):
    """The characters take their turns clockwise from the First Character, and then the Monster Phase begins (Character
    Actions Phase).
    """

    def run(self, play: Play) -> Steps:
        if active := marks.ACTIVE.get(play):
            marks.HAD_TURN.add(play, active)
        waiting = [who for who in characters.in_order(play) if who not in marks.HAD_TURN.get(play)]
        return [BeginTurn(waiting[0]), CheckTable(), self] if waiting else [MonsterPhase()]
