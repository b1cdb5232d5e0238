"""Moving (5.2.1), Escaping (5.2.3.1), and the Puzzle Rooms that lock behind whoever enters."""

from typing import ClassVar

from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.games.halls_of_horror.rules import killer, marks
from dreadtable.games.halls_of_horror.rules.participants import (
    discard,
    figure,
    initiative,
    is_alive,
    living_in,
    room_of,
)
from dreadtable.games.halls_of_horror.rules.rooms import House, has_lock, is_exhausted, is_revealed, printed, room_name
from dreadtable.games.halls_of_horror.rules.searching.search_odds import room_hint
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOARD


def blunder(play: Play, seat: int) -> None:
    """The optional rule: an impossible Move or Search costs a Resolve (5.2.1)."""
    if play.option("blunder") == "on" and discard(play, seat, "resolve"):
        play.say(f"{play.name(seat)} blunders, and loses {rules_text.thing(content(play), 'resolve')}.", "token")


def enter(play: Play, seat: int, room: str, verb: str) -> None:
    """Entering a face-down Room reveals it (5.2.1)."""
    first_visit = not is_revealed(play, room) or "unvisited" in play.pieces[room].tags
    play.move(figure(play, seat), room)
    if first_visit and not has_lock(play, room):
        play.flip(room, True)
        play.tag(room, "unvisited", False)
        play.tag(room, "sprung", printed(play, room).traps)
    play.say(f"{play.name(seat)} {verb} {room_name(play, room)}.", "reveal" if first_visit else "step")


def _walk(play: Play, house: House, seat: int, room: str) -> None:
    """Of two who pass through the same doorway in opposite directions, the later in turn order stays (5.2.1)."""
    start, end = house.label(room_of(play, seat)), house.label(room)
    if f"{end}>{start}" in marks.MOVES_MADE.get(play):
        play.say(f"{play.name(seat)} is met in the doorway, and stays.", "step")
    else:
        marks.MOVES_MADE.add(play, f"{start}>{end}")
        enter(play, seat, room, "enters")


class Move(Step, frozen=True, tag="halls.move"):
    """A Move Action goes one Room up, down, left or right (5.2.1)."""

    seat: int
    direction: str
    chore: ClassVar[str] = "moves"

    def instruction(self, play: Play) -> tuple[int, str]:
        return self.seat, f"You move one Room {self.direction}, and reveal it."

    def applies(self, play: Play) -> bool:
        return is_alive(play, self.seat)

    def run(self, play: Play) -> Steps:
        house, start = House(play), room_of(play, self.seat)
        ahead = house.toward(start, self.direction)
        if ahead in house.steps_from(start):
            _walk(play, house, self.seat, ahead)
            return ()
        play.say(f"{play.name(self.seat)} finds the way barred.")
        blunder(play, self.seat)
        return [MoveElsewhere(self.seat)]


class StepNextDoor(Decision, frozen=True):
    """Someone picks a neighbouring Room for this seat's figure."""

    seat: int

    def applies(self, play: Play) -> bool:
        return is_alive(play, self.seat)

    def options(self, play: Play) -> tuple[Option, ...]:
        house = House(play)
        return tuple(
            Option(house.label(room), f"Go to {room_name(play, room)}", Gesture(figure(play, self.seat), room))
            for room in house.steps_from(room_of(play, self.seat))
        )

    def forbid(self, play: Play) -> list[Option]:
        house, start, mover = House(play), room_of(play, self.seat), figure(play, self.seat)
        barred = (room for room in house if room != start and room not in house.steps_from(start))
        return [
            Option(
                house.label(room),
                f"Go to {room_name(play, room)}",
                Gesture(mover, room),
                why_not=house.barrier(start, room),
                rule="move.step",
            )
            for room in barred
        ]

    def option_note(self, play: Play, option: str) -> str:
        house = House(play)
        return room_hint(play, house, self.seat, house.labelled(option))

    def run(self, play: Play) -> Steps:
        play.say(f"{play.name(self.seat)} has nowhere to go.")
        return ()


class MoveElsewhere(StepNextDoor, frozen=True, tag="halls.move-elsewhere"):
    """After an impossible Move, at the board's edge or a Locked Room, the player picks a possible one (5.2.1)."""

    def ask(self, play: Play) -> Prompt:
        return Prompt(self.seat, "That way is barred. *Drag your figure to a lit Room.*", self.options(play))

    def choose(self, play: Play, option: str) -> Steps:
        house = House(play)
        _walk(play, house, self.seat, house.labelled(option))
        return ()


class Escape(StepNextDoor, frozen=True, tag="halls.flee"):
    """A Participant who Escapes must move to an adjacent Room of their choice (5.2.3.1)."""

    def ask(self, play: Play) -> Prompt:
        return Prompt(self.seat, "You flee, whoever won. *Drag your figure to a lit Room.*", self.options(play))

    def choose(self, play: Play, option: str) -> Steps:
        enter(play, self.seat, House(play).labelled(option), "flees to")
        return ()


class ShutTraps(Step, frozen=True, tag="halls.shut-traps"):
    """Some Puzzle Rooms lock when they are first entered, if that Participant is alone there (5.2.1, 5.2.2.2)."""

    chore: ClassVar[str] = "upkeep"

    def applies(self, play: Play) -> bool:
        return any("sprung" in card.tags for card in play.inside(BOARD))

    def instruction(self, play: Play) -> tuple[int, str]:
        return initiative(play)[0], "Put a Locked token on each trap that was just entered by someone alone."

    def skipped(self, play: Play) -> Steps:
        for card in play.inside(BOARD):
            play.tag(card.id, "sprung", False)
        return ()

    def run(self, play: Play) -> Steps:
        for room in (card.id for card in play.inside(BOARD) if "sprung" in card.tags):
            play.tag(room, "sprung", False)
            inside = living_in(play, room)
            if len(inside) == 1 and not killer.is_hunting_in(play, room) and not is_exhausted(play, room):
                play.take("locked", "supply:locked", room, "door")
                play.say(f"The door of {room_name(play, room)} slams on {play.name(inside[0])}.", "lock")
        return ()
