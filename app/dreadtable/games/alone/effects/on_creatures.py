"""The verbs that Spawn, move, teleport, heal or push Creatures, or make them attack."""

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.actions.fighting import piece_on_map
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.descriptions import creature_name, describe_for_evil, heading
from dreadtable.games.alone.rules.board.effect_targets import evils_reach
from dreadtable.games.alone.rules.board.gestures import drag_option, way_out
from dreadtable.games.alone.rules.board.hidden_map import creature, map_of
from dreadtable.games.alone.rules.board.labyrinth import tell, tell_evil
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat.creature_attacks import CreatureAttacks
from dreadtable.games.alone.rules.creatures.appearing import arrive, odds_on_arrival
from dreadtable.games.alone.rules.creatures.movement import MoveCreature
from dreadtable.games.alone.rules.creatures.spawning import Spawn, spare_creatures
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import literal


def can_spawn(play: Play, effect: Effect, cause: Cause) -> bool:
    return bool(spare_creatures(play, effect.what))


def spawn(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Spawn(cause, effect)]


def any_away_from_hero(play: Play, effect: Effect, cause: Cause) -> bool:
    the_map = map_of(play)
    return any(sector != the_map.hero for sector in the_map.things["creature"].values())


def move(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [MoveCreature(cause, effect)]


def any_with_hero(play: Play, effect: Effect, cause: Cause) -> bool:
    return bool(map_of(play).here("creature"))


def attack_now(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [CreatureAttacks()]


def _teleports(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    """The farthest Creature comes first."""
    the_map = map_of(play)
    out = sorted(the_map.things["creature"].items(), key=lambda pair: -the_map.away(pair[1]))
    movers = [(piece, at) for piece, at in out if effect.what in ("", creature(play, piece).id)]
    sectors = evils_reach(play, effect.at or "unrevealed")
    return [
        drag_option(play, ids.Teleport(piece, to).id, piece, (to,))
        for piece, at in movers
        for to in sectors
        if to != at
    ]


def _teleport(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    """A teleported Creature makes no Noise, and ignores its Minimum Spawning Distance (Glossary: Teleport)."""
    jump = ids.Teleport.parse(option)
    steps = arrive(play, jump.creature, jump.sector)
    tell_evil(play, f"{creature_name(play, jump.creature)} teleports: {describe_for_evil(play, jump.sector)}.")
    return steps


def _teleport_odds(play: Play, effect: Effect, cause: Cause, option: str) -> Odds | None:
    jump = ids.Teleport.parse(option)
    return odds_on_arrival(play, jump.creature, jump.sector)


TELEPORT = TargetedVerb[Effect, Cause](
    "*drag a Creature* to a glowing Sector. It makes no Noise.",
    _teleports,
    _teleport,
    odds=_teleport_odds,
    decline="Move nothing",
)


def _wounded(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    the_map = map_of(play)
    out = sorted(the_map.things["creature"], key=lambda piece: the_map.away(the_map.things["creature"][piece]))
    return [
        Option(ids.Mend(piece).id, literal(creature(play, piece).name), Gesture(piece))
        for piece in out
        if not play.pieces[piece].up and effect.what in ("", creature(play, piece).id)
    ]


def _mend(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    """The Hero is always told whether a Revealed Creature is Wounded (Wounded Creatures)."""
    piece = ids.Mend.parse(option).creature
    play.flip(piece, True)
    text = f"{creature_name(play, piece)} is no longer Wounded."
    if map_of(play).things["creature"][piece] in labyrinth.revealed(play):
        tell(play, text)
    else:
        tell_evil(play, text)
    return ()


MEND = TargetedVerb[Effect, Cause]("*click a Wounded Creature* to heal it.", _wounded, _mend, repeats=True)


def _pushes(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    the_map = map_of(play)
    return [
        Option(
            ids.Repel(figure, way).id,
            f"{literal(creature(play, piece).name)}, {heading(way)}",
            Gesture(figure, way_out(play, way)),
        )
        for figure, piece in labyrinth.copies(play, "creature", the_map.hero).items()
        for way in the_map.adjacent()
    ]


def _repel(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    push, the_map = ids.Repel.parse(option), map_of(play)
    return arrive(play, piece_on_map(play, push.figure), the_map.links[the_map.hero][push.way], push.way)


REPEL = TargetedVerb[Effect, Cause]("*Drag a Creature* a step away.", _pushes, _repel, repeats=True, decline="Leave it")
