"""Where the Huntmaster stands on the Hunt track, and moving him."""

from dreadtable.games.lobotomy_2.pack.content import HUNTMASTER, TRACK, space_id
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import marks, monsters, staging
from dreadtable.games.lobotomy_2.rules.cards.card_effects import ApplyEffect
from dreadtable.games.lobotomy_2.rules.cards.causes import caused
from dreadtable.games.lobotomy_2.rules.cards.triggers import is_taught
from dreadtable.games.lobotomy_2.rules.story.current_scenario import scenario
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.maps.board_map import map_of, put

MARKER = "hunt-marker"


def position(play: Play) -> int:
    marker = play.pieces.get(MARKER)
    step = marker.place.removeprefix("hunt:") if marker else ""
    return int(step) if step.isdigit() else 0


def is_running(play: Play) -> bool:
    return is_taught(play, "hunt") and not marks.FINAL_BATTLE.get(play)


def _follow_route(play: Play, step: int) -> None:
    route = scenario(play).hunt.route
    if route and step and HUNTMASTER in play.pieces and (space := space_id(route[step - 1])) in map_of(play).spaces:
        put(play, HUNTMASTER, space)
        play.tag(HUNTMASTER, monsters.STALKING)


def advance(play: Play, steps: int, why: str) -> Steps:
    """Moves the Huntmaster. The cards that he reaches stay face down until a Hunt Phase. At the end of the track the
    game is lost or the Final Battle begins, as the scenario says (Setting Up The Hunt Track).
    """
    if not is_running(play):
        return ()
    reached = max(0, position(play) + steps)
    play.move(MARKER, f"hunt:{min(TRACK, reached)}")
    marks.FURTHEST_STEP.set(play, max(marks.FURTHEST_STEP.get(play), min(TRACK, reached)))
    _follow_route(play, min(TRACK, reached))
    if reached < TRACK or (reached == TRACK and play.option("hunt-end") == "leaving"):
        heading = "advances" if steps > 0 else "falls back"
        moment = staging.hunt(play, HUNTMASTER, "He is closer") if steps > 0 else None
        play.say(f"{{bugle}} *The Huntmaster* {heading} to step *{reached}* of {TRACK}{why}.", "dread", moment=moment)
        return ()
    moment = staging.hunt(play, HUNTMASTER, "He is here")
    play.say(f"{{bugle}} *The Huntmaster* is at the end of his track{why}.", "dread", moment=moment)
    cause = caused(play, "The Hunt")
    return [ApplyEffect(Effect(scenario(play).hunt.end), cause, cause.actor)]
