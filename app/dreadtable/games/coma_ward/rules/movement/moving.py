"""Moving on foot, by the Stairs and through Portals (Movement)."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec.structs import replace

from dreadtable.games.coma_ward.pack.floor_plan import SPACES
from dreadtable.games.coma_ward.rules import entities, hospital, marks, players
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.movement import sight
from dreadtable.games.coma_ward.rules.option_ids import MoveTo
from dreadtable.games.coma_ward.rules.searching.revealing import RevealRoom
from dreadtable.games.coma_ward.rules.searching.room_effects import EndMoveOnRoom
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import counted, literal


def moves_left(play: Play, who: int) -> int:
    """A player may Move as many spaces as their current Dexterity, and any more that cards give (Movement)."""
    own = 0 if marks.MOVE_ENDED.get(play) else mechanism.current(play).moves(play, who, players.allowance(play, who))
    return max(0, own + marks.EXTRA_MOVES.get(play) - marks.MOVES_SPENT.get(play))


def end_move(play: Play) -> None:
    """Unspent Moves are lost. Any gained afterwards are not."""
    marks.MOVE_ENDED.set(play)
    marks.EXTRA_MOVES.clear(play)
    marks.MOVES_SPENT.clear(play)


def drag_option(play: Play, piece: str, option: str, path: Sequence[str], note: str = "") -> Option:
    """The option to drag a figure along a path."""
    way = tuple(hospital.surface(play, space) for space in path)
    return Option(option, f"To {literal(hospital.title(play, path[-1]))}", Gesture(piece, way[-1], way), odds=note)


def _may_reveal(play: Play) -> bool:
    """Revealing is a main action, so additional Moves never reveal a second Room in a turn (Revealing New Rooms)."""
    return not marks.MAIN_ACTION_TAKEN.get(play) and bool(play.of_kind("deck:room", "room"))


def paths(play: Play, who: int, most: int) -> Mapping[str, tuple[str, ...]]:
    freely = not mechanism.current(play).why_on_foot(play, who)
    return hospital.routes(play, players.space(play, who), most, _may_reveal(play), freely)


def short_paths(play: Play, who: int, most: int) -> Mapping[str, tuple[str, ...]]:
    """For a Dodge, or a card that moves a player some spaces: as for Moves, but never to an undiscovered Room."""
    by_portal = not mechanism.current(play).why_on_foot(play, who)
    return hospital.routes(play, players.space(play, who), most, by_portal=by_portal)


def move_options(play: Play, who: int) -> list[Option]:
    """Each says how many Moves it costs, and warns if it is out of everyone's sight."""
    left, found = moves_left(play, who), []
    for to, path in paths(play, who, left).items():
        if path:
            isolated, empty = sight.is_isolated(play, who, to), hospital.is_empty(play, to)
            note = "Reveal" if empty else str(len(path))
            if isolated:
                note += "{eye_off}"
            option = drag_option(play, players.figure(play, who), MoveTo(to).id, path, note)
            standing = (each for kind in ("patient", "enemy", "ally") for each in hospital.at(play, kind, to))
            found.append(replace(option, risky=isolated, also=tuple(Gesture(each.id) for each in standing)))
    return found


def forbidden_moves(play: Play, who: int) -> list[Option]:
    here, left, found = players.space(play, who), moves_left(play, who), []
    legal, unbounded = paths(play, who, left), paths(play, who, hospital.FAR)
    for to in (space for space in SPACES if space not in legal):
        if hospital.is_empty(play, to) and not _may_reveal(play):
            why, rule = "No Room can be revealed now: that is a main action, once a turn.", "reveal.once"
        elif to not in unbounded:
            why, rule = "The way is shut. A locked door can be Forced from either side.", "check.force"
        elif marks.MOVE_ENDED.get(play) and not left:
            why, rule = "Moves come before the main action.", "turn.free-first"
        else:
            why = f"That takes {counted(len(unbounded[to]), 'Move')}, and you have {left}."
            rooms = SPACES[here].row and SPACES[to].row
            rule = "move.via-hallway" if rooms and left == 1 else "move.allowance"
        option = drag_option(play, players.figure(play, who), MoveTo(to).id, unbounded.get(to) or (to,))
        found.append(replace(option, why_not=why, rule=rule))
    return found


def walk(play: Play, who: int, to: str) -> list[Step]:
    path = paths(play, who, hospital.FAR).get(to) or (to,)
    steps = [Enter(who, start, end, True) for start, end in pairwise((players.space(play, who), *path))]
    return [*steps, Arrive(who, to)]


class Enter(Step, frozen=True, tag="coma.enter"):
    """A Standee Enters a space. Starting a turn on a Room is not Entering it (Movement; Glossary of Terms: Enter)."""

    who: int
    start: str
    to: str
    paid: bool = False  # with a Move

    def applies(self, play: Play) -> bool:
        return players.space(play, self.who) == self.start and players.health(play, self.who) > 0

    def run(self, play: Play) -> Steps:
        if self.paid:
            marks.MOVES_SPENT.add(play, 1)
            players.note_deed(play, self.who, "step")
            if SPACES[self.start][1:] == SPACES[self.to][1:] == (0, 0):
                players.note_deed(play, self.who, "stairs")
        hospital.put(play, players.figure(play, self.who), self.to)
        play.say("", "move")
        return mechanism.current(play).entered(play, self.who, self.to)


class Arrive(Step, frozen=True, tag="coma.arrive"):
    """A Move ends. If it ends on an undiscovered Room, the player must reveal it as their main action, and revealing
    always ends the Move (Movement; Revealing New Rooms).
    """

    who: int
    space: str
    entities_asked: bool = False

    def applies(self, play: Play) -> bool:
        return players.space(play, self.who) == self.space

    def run(self, play: Play) -> Steps:
        if not (hospital.is_empty(play, self.space) and play.of_kind("deck:room", "room")):
            play.say(f"{play.name(self.who)} goes to {hospital.called(play, self.space)}.", "move")
            return [EndMoveOnRoom(self.who, self.space)]
        if not self.entities_asked:  # The Move is one action and the reveal another, so they may act in between.
            return [*entities.offer(play, self.who), replace(self, entities_asked=True)]
        marks.MAIN_ACTION_TAKEN.set(play)
        end_move(play)
        return [RevealRoom(self.who)]
