"""Verbs that spawn or Empower monsters, or move the Huntmaster."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.monster_phase.hunt_track import advance
from dreadtable.games.lobotomy_2.rules.monster_phase.spawning import SpawnByEffect
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.maps.board_map import space_of
from dreadtable.table.words import bold


def spawn(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    who = characters.number_of(play, name) or characters.leader(play)
    near = replace(cause, actor=name) if space_of(play, name) else cause
    return [SpawnByEffect(who, effect.what, at, near) for at in effect.at or ("",) for _ in range(effect.amount)]


def empower(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    """To Empower monsters, their cards are turned to the Empowered side (The Hunt Track and Monster Empowerment)."""
    for monster in content(play).monsters:
        if monster.empowered and effect.what in ("", monster.id) and f"card-{monster.id}" in play.pieces:
            play.flip(f"card-{monster.id}", False)
    which = bold(content(play).monster_types[effect.what].name) + " is" if effect.what else "The monsters are"
    play.say(f"{which} *Empowered*.", "dread")
    return ()


def move_huntmaster(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    return advance(play, effect.amount, str(cause))
