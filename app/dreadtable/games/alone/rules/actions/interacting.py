"""The Interact Action: repairing an LCU, or working at a Mission (Action - Interact)."""

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.alone.pack.compass import COMPASS
from dreadtable.games.alone.pack.content import Effect, Task, content
from dreadtable.games.alone.rules import hero, missions
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth, lights
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.card_effects import steps_for
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.missions import CompleteMissions
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import bold, literal


def _why_not(play: Play, card: str, task: Task) -> tuple[str, str]:
    """The Final Mission must be unlocked, and a task may have needs of its own (Action - Interact)."""
    the_map, first = map_of(play), missions.tasks_left(play, card)[0]
    if card not in missions.open_ones(play):
        return "The Final Mission is locked until a Starting Mission is accomplished.", "mission.final"
    if missions.dealt(play)[card].ordered and task != first:
        return f"The {literal(content(play).rooms[first.room])} comes first.", "interact.target"
    if task.needs == "light" and not the_map.is_lit():
        return "This needs light.", "interact.target"
    if task.needs == "quiet" and the_map.here("creature"):
        return "This cannot be done with a Creature here.", "interact.target"
    return "", ""


def _tasks_here(play: Play) -> list[Option]:
    the_map, found = map_of(play), []
    for card, mission in missions.unfinished(play).items():
        for task in (each for each in missions.tasks_left(play, card) if each.room == the_map.room(the_map.hero)):
            why, rule = _why_not(play, card, task)
            odds = f"{missions.progress(play, card)[task.room]} of {task.interacts} done"
            token = Gesture(next(iter(labyrinth.copies(play, "goal", the_map.hero)), card))
            label = f"Interact: {literal(mission.name)}"
            found.append(Option(ids.MissionTask(card).id, label, token, True, odds=odds, why_not=why, rule=rule))
    return found


def _targets(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    """The eligible Targets are an LCU or a Mission in the Hero's Sector (Action - Interact)."""
    return [*(each for each in _tasks_here(play) if not each.why_not), *lights.repair_options(play)]


def _barred(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    why, the_map = "There is no light control in this Sector.", map_of(play)
    ways = () if the_map.here("lcu") else (way for way in COMPASS if way in the_map.links[the_map.hero])
    repairs = (
        Option(ids.Repair(way).id, f"Light {way}", Gesture(""), why_not=why, rule="interact.target") for way in ways
    )
    return [*(each for each in _tasks_here(play) if each.why_not), *repairs]


def _interact(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    """A Mission may ask for several Interact Actions in its Room (Action - Interact)."""
    if repair := ids.Repair.match(option):
        lights.repair_lcu(play, repair.way)
        return ()
    card, the_map = ids.MissionTask.parse(option).card, map_of(play)
    mission = missions.dealt(play)[card]
    task = next(each for each in mission.tasks if each.room == the_map.room(the_map.hero))
    before = missions.progress(play, card)[task.room]
    done = min(task.interacts, before + effect.amount)
    missions.advance(play, card, task.room, done - before)
    tell(play, f"{hero.name(play)} works at {bold(mission.name)}: {done} of {task.interacts}.", "token")
    if missions.is_final(play, card) and missions.is_complete(play, card):
        return [CompleteMissions()]  # The Hero wins instantly, so the task's effects never come (End of the Game).
    return [*steps_for(task.effects, Cause(mission.name, card)), CompleteMissions()]


INTERACT = TargetedVerb[Effect, Cause]("*Click what to Interact with.*", _targets, _interact, _barred)
