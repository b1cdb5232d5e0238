"""The round: Maintenance, the characters' turns, and the five parts of the Monster phase."""

from dreadtable.games.lobotomy_2 import belongings, characters, goals, harm, monsters, perks, story, tokens, track
from dreadtable.games.lobotomy_2.assaults import NextMonster
from dreadtable.games.lobotomy_2.causes import Apply, caused, doing
from dreadtable.games.lobotomy_2.endings import Review
from dreadtable.games.lobotomy_2.moments import happens, happens_to_all, is_taught
from dreadtable.games.lobotomy_2.pack.content import AURA, HUNTMASTER, content
from dreadtable.games.lobotomy_2.pursuit import Pursue
from dreadtable.games.lobotomy_2.spawning import DrawSpawn
from dreadtable.games.lobotomy_2.turn import BeginTurn
from dreadtable.games.lobotomy_2.vocabulary import Effect
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.maps.site import put, site, space_of
from dreadtable.table.words import bold


def _seat(play: Play) -> int:
    return play.setup.cast[characters.leader(play) - 1].player


class Maintenance(Step, frozen=True, tag="lobotomy.maintenance"):
    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return _seat(play), "Pass the First Character token on, and take 1 cooldown token from each card."

    def run(self, play: Play) -> Steps:
        following = characters.in_order(play)[1]
        play.move(
            characters.FIRST if characters.FIRST in play.pieces else play.add(characters.FIRST), f"tokens:{following}"
        )
        for card in [card for who in characters.numbers(play) for card in belongings.cooling(play, who)]:
            tokens.remove(play, card, "cooldown", 1)
        play.say(f"Cards cool down. {play.role_name(following)} is the First Character.", "token")
        return ()


class Hunt(Step, frozen=True, tag="lobotomy.hunt"):
    chore = "hunt"

    def instruction(self, play: Play) -> tuple[int, str]:
        return _seat(play), "Move the Huntmaster one step, and turn up and carry out each card that he has reached."

    def applies(self, play: Play) -> bool:
        return is_taught(play, "hunt")

    def run(self, play: Play) -> Steps:
        if not play.number("battle"):
            return [*track.advance(play, 1, ""), HuntEvent()]
        party = [characters.space(play, who) for who in characters.living(play)]
        here = space_of(play, HUNTMASTER)
        if here and party and not any(space in site(play).ranges(here) for space in party):
            put(play, HUNTMASTER, party[0])  # Tiles that a hand has pulled apart must not stall the battle.
        return [HuntEvent(), *story.join_battle(play, caused(play, ""))]


class HuntEvent(Step, frozen=True, tag="lobotomy.hunt-event"):
    """The first card that he has reached and that is still face down."""

    def run(self, play: Play) -> Steps:
        reached = range(1, max(track.position(play), play.number("furthest")) + 1)
        card = next((c for n in reached for c in play.of_kind(f"hunt:{n}", "hunt-event") if not c.up), None)
        if card is None:
            return ()
        event = content(play).events[card.component]
        play.flip(card.id, True)
        play.say(f"{bold(event.name)}: {play.component(card.id).face.text}", "story", about=[card.id])
        cause = caused(play, event.name, card=card.component)
        return [
            *([Apply(Effect("empower"), cause, "")] if card.component == AURA else []),
            *doing(event.effects, cause),
            self,
        ]


class Bosses(Step, frozen=True, tag="lobotomy.bosses"):
    chore = "bosses"

    def instruction(self, play: Play) -> tuple[int, str]:
        return _seat(play), "Move each boss, and attack with it as its card says."

    def applies(self, play: Play) -> bool:
        return bool(monsters.on_map(play, "boss"))

    def run(self, play: Play) -> Steps:
        _tell_of_stuns(play, "boss")
        return [NextMonster(bosses=True)]


def _tell_of_stuns(play: Play, *ranks: str) -> None:
    for name in monsters.on_map(play, *ranks):
        if tokens.count(play, name, "stun"):
            play.say(f"{monsters.called(play, name)} is stunned, and does nothing.", "turn")


class MonsterMoves(Step, frozen=True, tag="lobotomy.monster-moves"):
    chore = "moves"

    def instruction(self, play: Play) -> tuple[int, str]:
        return _seat(play), "Move each basic and elite monster towards the nearest character."

    def run(self, play: Play) -> Steps:
        _tell_of_stuns(play, "basic", "elite")
        awake = (name for name in monsters.on_map(play, "basic", "elite") if not tokens.count(play, name, "stun"))
        return [step for name in awake for step in (*happens(play, "activation", name), Pursue(name))]


class Spawns(Step, frozen=True, tag="lobotomy.spawns"):
    chore = "spawns"

    def instruction(self, play: Play) -> tuple[int, str]:
        return _seat(play), "Draw a spawn card for each living character, and place its monster."

    def applies(self, play: Play) -> bool:
        return is_taught(play, "spawns")

    def run(self, play: Play) -> Steps:
        return [DrawSpawn(who) for who in characters.living(play)]


class MonsterAttacks(Step, frozen=True, tag="lobotomy.monster-attacks"):
    chore = "attacks"

    def instruction(self, play: Play) -> tuple[int, str]:
        return _seat(play), "Attack with each basic and elite monster that has a character in reach."

    def run(self, play: Play) -> Steps:
        return [NextMonster()]


class EndRound(Step, frozen=True, tag="lobotomy.end-round"):
    triggered: bool = False

    def run(self, play: Play) -> Steps:
        if not self.triggered:
            return [*happens_to_all(play, "round-end"), EndRound(True)]
        for name in monsters.on_map(play):
            harm.wear_off(play, name, "frost", "stun")
        perks.expire(play, "turn")
        perks.expire(play, "round")
        goals.count_down(play)
        if play.words("withheld") and not any(goals.in_play(play)):  # A hand took the goal, and no lesson can follow.
            play.mark("withheld", ())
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
    """One part, and then the rest, unless it is to run `alone`."""

    name: str = "hunt"
    alone: bool = False

    def run(self, play: Play) -> Steps:
        play.mark("phase", self.name)
        for mark in ("active", "acted", "ganging"):
            play.mark(mark, 0)
        if self.name == "hunt":
            play.mark("used", ())
        later = list(PHASES)[list(PHASES).index(self.name) + 1 :]
        onward: list[Step] = [] if self.alone else [MonsterPhase(later[0]) if later else NewRound()]
        return [PHASES[self.name], Review(), *onward]


class NewRound(Step, frozen=True, tag="lobotomy.new-round"):
    alone: bool = False

    def run(self, play: Play) -> Steps:
        number = play.number("round") + 1
        play.mark("round", number)
        play.mark("phase", "turns")
        play.mark("active", 0)
        play.mark("gone", ())
        play.say(f"*Round {number}*", "turn")
        steps = [*([Maintenance()] if number > 1 else []), *happens_to_all(play, "round-start"), Review()]
        return steps if self.alone else [*steps, NextTurn()]


class NextTurn(Step, frozen=True, tag="lobotomy.next-turn"):
    def run(self, play: Play) -> Steps:
        gone = (*play.words("gone"), str(play.number("active"))) if play.number("active") else play.words("gone")
        play.mark("gone", gone)
        waiting = [who for who in characters.in_order(play) if str(who) not in gone]
        return [BeginTurn(waiting[0]), Review(), self] if waiting else [MonsterPhase()]
