"""The five parts of the Monster Phase. `rounds` puts them in order."""

from dreadtable.gamekit.staging import major
from dreadtable.games.lobotomy_2.pack.content import AURA, HUNTMASTER, content
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters
from dreadtable.games.lobotomy_2.rules.cards.card_effects import ApplyEffect, doing
from dreadtable.games.lobotomy_2.rules.cards.causes import caused
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens, is_taught
from dreadtable.games.lobotomy_2.rules.combat.status_effects import in_force
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.games.lobotomy_2.rules.monster_phase.monster_attacks import NextMonster
from dreadtable.games.lobotomy_2.rules.monster_phase.monster_movement import MonsterMove
from dreadtable.games.lobotomy_2.rules.monster_phase.spawning import DrawSpawn
from dreadtable.games.lobotomy_2.rules.story import chapters
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.maps.board_map import map_of, put, space_of
from dreadtable.table.words import bold


class Hunt(Step, frozen=True, tag="lobotomy.hunt"):
    """The Huntmaster moves one step along the Hunt Track (The Hunt Phase)."""

    chore = "hunt"

    def instruction(self, play: Play) -> tuple[int, str]:
        return characters.leading_seat(
            play
        ), "Move the Huntmaster one step, and turn up and carry out each card that he has reached."

    def applies(self, play: Play) -> bool:
        return is_taught(play, "hunt")

    def run(self, play: Play) -> Steps:
        if not marks.FINAL_BATTLE.get(play):
            return [*hunt_track.advance(play, 1, ""), HuntEvent()]
        party = [characters.space(play, who) for who in characters.living(play)]
        here = space_of(play, HUNTMASTER)
        if here and party and not any(space in map_of(play).ranges(here) for space in party):
            put(play, HUNTMASTER, party[0])  # Tiles that a hand has pulled apart must not stall the battle.
        return [HuntEvent(), *chapters.join_battle(play, caused(play, ""))]


class HuntEvent(Step, frozen=True, tag="lobotomy.hunt-event"):
    """Each Hunt Track Event Card that he has reached is revealed and applied, once only. The Aura of INSANITY! Empowers
    every monster (Setting Up The Hunt Track, The Hunt Track and Monster Empowerment).
    """

    def run(self, play: Play) -> Steps:
        reached = range(1, max(hunt_track.position(play), marks.FURTHEST_STEP.get(play)) + 1)
        card = next((c for n in reached for c in play.of_kind(f"hunt:{n}", "hunt-event") if not c.up), None)
        if card is None:
            return ()
        event = content(play).events[card.component]
        play.flip(card.id, True)
        told = f"{bold(event.name)}: {play.component(card.id).face.text}"
        play.say(told, "story", about=[card.id], moment=major(play, "curse", bold(event.name), card.id))
        cause = caused(play, event.name, card=card.component)
        return [
            *([ApplyEffect(Effect("empower"), cause, "")] if card.component == AURA else []),
            *doing(event.effects, cause),
            self,
        ]


class Bosses(Step, frozen=True, tag="lobotomy.bosses"):
    """Each Boss Monster moves and then attacks, unless it is stunned (Boss Monster Phase)."""

    chore = "bosses"

    def instruction(self, play: Play) -> tuple[int, str]:
        return characters.leading_seat(play), "Move each boss, and attack with it as its card says."

    def applies(self, play: Play) -> bool:
        return bool(monsters.on_map(play, "boss"))

    def run(self, play: Play) -> Steps:
        _tell_of_stuns(play, "boss")
        return [NextMonster(bosses=True)]


def _tell_of_stuns(play: Play, *ranks: str) -> None:
    for name in monsters.on_map(play, *ranks):
        if in_force(play, name, "stun"):
            play.say(f"{monsters.called(play, name)} is stunned, and does nothing.", "turn")


class MonsterMoves(Step, frozen=True, tag="lobotomy.monster-moves"):
    """Every Basic and Elite Monster moves, unless it is stunned (Basic and Elite Monster Movement Phase)."""

    chore = "moves"

    def instruction(self, play: Play) -> tuple[int, str]:
        return characters.leading_seat(play), "Move each basic and elite monster towards the nearest character."

    def run(self, play: Play) -> Steps:
        _tell_of_stuns(play, "basic", "elite")
        awake = (name for name in monsters.on_map(play, "basic", "elite") if not in_force(play, name, "stun"))
        return [step for name in awake for step in (*happens(play, "activation", name), MonsterMove(name))]


class Spawns(Step, frozen=True, tag="lobotomy.spawns"):
    """Each living character draws a Spawn Card, starting with the First Character (Spawn Monsters Phase)."""

    chore = "spawns"

    def instruction(self, play: Play) -> tuple[int, str]:
        return characters.leading_seat(play), "Draw a spawn card for each living character, and place its monster."

    def applies(self, play: Play) -> bool:
        return is_taught(play, "spawns")

    def run(self, play: Play) -> Steps:
        return [DrawSpawn(who) for who in characters.living(play)]


class MonsterAttacks(Step, frozen=True, tag="lobotomy.monster-attacks"):
    """Every Basic and Elite Monster with a character in reach attacks (Basic and Elite Monster Attack Phase)."""

    chore = "attacks"

    def instruction(self, play: Play) -> tuple[int, str]:
        return characters.leading_seat(play), "Attack with each basic and elite monster that has a character in reach."

    def run(self, play: Play) -> Steps:
        return [NextMonster()]
