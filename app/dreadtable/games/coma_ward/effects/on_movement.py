"""Card effects that give Moves, move a player, or open a Portal."""

from itertools import pairwise

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.games.coma_ward.pack.floor_plan import ENTRANCE, FLOORS, HALL, SPACES
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.card_effects import CARD_PLAYER, Cause
from dreadtable.games.coma_ward.rules.movement import moving
from dreadtable.games.coma_ward.rules.movement.moving import Enter
from dreadtable.games.coma_ward.rules.searching.extra_moves import SpendExtraMoves
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import literal


def can_still_move(play: Play, effect: Effect, cause: Cause) -> bool:
    return marks.ACTIVE_PLAYER.get(play) == cause.you and not marks.TURN_ENDING.get(play)


def give_moves(play: Play, effect: Effect, cause: Cause) -> Steps:
    marks.EXTRA_MOVES.add(play, effect.amount)
    unit = "Move" if abs(effect.amount) == 1 else "Moves"
    play.say(f"{play.name(cause.you)} has *{effect.amount:+}* {unit} this turn{cause}.", "token")
    return [SpendExtraMoves(cause.you)]


def _steps(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    found = moving.short_paths(play, cause.you, effect.amount).items()
    options = [moving.drag_option(play, players.figure(play, cause.you), to, path) for to, path in found if path]
    return [*options, Option("stay", "Stay put", keys=("return",))] if options else []


def _step(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    here = players.space(play, cause.you)
    path = moving.short_paths(play, cause.you, effect.amount).get(option, ())
    return [Enter(cause.you, start, end) for start, end in pairwise((here, *path))]


def _spaces_named(play: Play, what: str, here: str) -> list[str]:
    floor, _, column = SPACES[here]
    match what:
        case "above" | "below" | "basement":
            other = {"above": floor + 1, "below": floor - 1, "basement": 0}[what]
            hallway = HALL[max(1, min(len(HALL) - 2, column))]
            return [floor_plan.hall(other, hallway)] if 0 <= other < len(FLOORS) else []
        case "stairs" | "elevator":
            return [floor_plan.hall(floor, what)]
        case "start":
            return [hospital.start(play)]
        case "entrance":
            return hospital.printed_rooms(play, ENTRANCE)[:1]
        case "room":
            return hospital.rooms(play)
    return [players.space(play, who) for who in players.living(play)]


def _destinations(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    here = players.space(play, cause.you)
    return [
        Option(to, literal(hospital.title(play, to)), Gesture(hospital.surface(play, to)))
        for to in dict.fromkeys(_spaces_named(play, effect.what, here))
        if to != here and not hospital.is_gone(play, to)
    ]


def _place(play: Play, effect: Effect, cause: Cause, to: str) -> Steps:
    """Being sent to a space counts as Entering it, but not as ending a Move there (our ruling on Movement)."""
    play.say(f"{play.name(cause.you)} is sent to {hospital.called(play, to)}{cause}.", "turn")
    return [Enter(cause.you, players.space(play, cause.you), to)]


def _open_portal(play: Play, effect: Effect, cause: Cause, to: str) -> Steps:
    """A Portal is two Portal Tokens, In and Out, which share a number (Movement)."""
    here = players.space(play, cause.you)
    if to not in hospital.portals(play, here):
        labels = (play.pieces[token].text for token in hospital.lying(play, "portal"))
        pair = 1 + max((int(label) for label in labels if label.isdigit()), default=0)
        for space, way_in in ((here, True), (to, False)):
            play.change(hospital.token(play, "portal", space), text=str(pair), up=way_in)
        play.say(f"A *Portal* opens from {hospital.called(play, here)} to {hospital.called(play, to)}.", "dread")
    return ()


STEP = TargetedVerb("Drag the figure.", _steps, _step, picked_by=CARD_PLAYER)
PLACE = TargetedVerb("Click where.", _destinations, _place)
PORTAL = TargetedVerb("Click where it leads.", _destinations, _open_portal)
