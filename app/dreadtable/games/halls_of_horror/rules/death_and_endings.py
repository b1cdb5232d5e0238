"""Participant death (6.4) and ending the game (7.0)."""

from dreadtable.games.halls_of_horror.rules import marks, staging
from dreadtable.games.halls_of_horror.rules.participants import dead, figure, living, living_in, owe_locks, room_of
from dreadtable.games.halls_of_horror.rules.rooms import clear_tokens, is_shut, room_name
from dreadtable.protocol.view import Outcome
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import listed


class Deaths(Step, frozen=True, tag="halls.casualties"):
    """A Participant at 0 HP dies, leaves a body, will lock two Rooms, and becomes Master of the Ceremony (6.4, 5.3.2).

    When the last dies, those who died earlier win (7.0).
    """

    def run(self, play: Play) -> Steps:
        fallen = [seat for seat in dead(play) if play.pieces[figure(play, seat)].up and room_of(play, seat)]
        for seat in fallen:
            room = room_of(play, seat)
            play.flip(figure(play, seat), False)
            if is_shut(play, room) and not living_in(play, room):
                clear_tokens(play, room, "locked")
            owe_locks(play, seat, 2)
            play.move("mc-role", f"roles:{seat}")
            play.say(f"{play.name(seat)} dies in {room_name(play, room)}.", "death", moment=staging.death(play, seat))
        if not living(play) and not marks.ESCAPED.get(play):
            marks.WINNERS.set(play, [seat for seat in play.seats if seat not in fallen])
            marks.ENDING.set(play, "all-dead")
        return ()


class WinByExit(Step, frozen=True, tag="halls.get-out"):
    """Those who opened an Exit win together, once every Action of the turn is resolved (7.1)."""

    def applies(self, play: Play) -> bool:
        return bool(marks.ESCAPED.get(play))

    def run(self, play: Play) -> Steps:
        marks.WINNERS.set(play, marks.ESCAPED.get(play))
        marks.ENDING.set(play, "escape")
        return ()


def outcome(play: Play) -> Outcome | None:
    ending = marks.ENDING.get(play)
    if not ending:
        return None
    winners = tuple(sorted(marks.WINNERS.get(play)))
    names, one = listed([play.name(seat) for seat in winners]), len(winners) == 1
    if ending == "escape":
        text = f"{names} {'stumbles' if one else 'stumble'} out into the cold air and {'wins' if one else 'win'}."
        return Outcome(ending, "participants", winners, "Out before dawn", text)
    if not winners:
        return Outcome(ending, "nobody", (), "The house keeps them all", "They fell together, and nobody wins.")
    text = f"The last Participant is dead. {names} {'wins' if one else 'win'} as Master of the Ceremony."
    return Outcome(ending, "mc", winners, "The Ceremony is complete", text)
