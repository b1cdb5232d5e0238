"""Verbs that move a figure."""

from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, monsters
from dreadtable.games.lobotomy_2.rules.actions.moving import MoveOrBlink
from dreadtable.games.lobotomy_2.rules.board.locations import located
from dreadtable.games.lobotomy_2.rules.board.pushing import Push
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.cards.triggers import happens
from dreadtable.games.lobotomy_2.rules.monster_phase.monster_movement import MonsterMove, move_along
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.maps.board_map import space_of


def move(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    if who := characters.number_of(play, name):
        return [MoveOrBlink(who, effect.amount, cause.source, effect.stealth, effect.do == "blink")]
    return [MonsterMove(name, effect.amount, effect.do == "blink", str(cause))]


def push(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    rooted = not characters.number_of(play, name) and monsters.kind_of(play, name).rank == "boss"
    return [] if rooted else [Push(name, effect.amount, cause)]


def relocate(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    space, friend = located(play, effect.at[0], cause), characters.number_of(play, name)
    rooted = not friend and name != cause.actor and not cause.hazard and monsters.kind_of(play, name).rank == "boss"
    if not space or space == space_of(play, name) or rooted:
        return ()
    move_along(play, name, (space,), f"{monsters.called(play, name)} is now in {monsters.where(play, space)}{cause}.")
    return happens(play, "enter", name) if friend else ()
