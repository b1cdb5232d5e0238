"""Deaths (6.4) and the end of the game (7.0)."""

from dreadtable.games.halls_of_horror.house import clear_tokens, is_shut, room_name
from dreadtable.games.halls_of_horror.participants import dead, figure, living, living_in, owe_locks, room_of
from dreadtable.protocol.view import Outcome
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import listed


class Casualties(Step, frozen=True, tag="halls.casualties"):
    """Lays down whoever is at 0 HP and still on their feet."""

    def run(self, play: Play) -> Steps:
        fallen = [seat for seat in dead(play) if play.pieces[figure(play, seat)].up and room_of(play, seat)]
        for seat in fallen:
            room = room_of(play, seat)
            play.flip(figure(play, seat), False)
            if is_shut(play, room) and not living_in(play, room):
                clear_tokens(play, room, "locked")
            owe_locks(play, seat, 2)
            play.move("mc-role", f"roles:{seat}")
            play.say(f"{play.name(seat)} dies in {room_name(play, room)}.", "death")
        if not living(play) and not play.words("escaped"):
            play.mark("winners", tuple(str(seat) for seat in play.seats if seat not in fallen))
            play.mark("ending", "all-dead")
        return ()


class GetOut(Step, frozen=True, tag="halls.get-out"):
    """Those who opened an Exit win once every action of the turn is resolved."""

    def applies(self, play: Play) -> bool:
        return bool(play.words("escaped"))

    def run(self, play: Play) -> Steps:
        play.mark("winners", play.words("escaped"))
        play.mark("ending", "escape")
        return ()


def outcome(play: Play) -> Outcome | None:
    ending = play.word("ending")
    if not ending:
        return None
    winners = tuple(sorted(map(int, play.words("winners"))))
    names, one = listed([play.name(seat) for seat in winners]), len(winners) == 1
    if ending == "escape":
        text = f"{names} {'stumbles' if one else 'stumble'} out into the cold air and {'wins' if one else 'win'}."
        return Outcome(ending, "participants", winners, "Out before dawn", text)
    if not winners:
        return Outcome(ending, "nobody", (), "The house keeps them all", "They fell together, and nobody wins.")
    text = f"The last Participant is dead. {names} {'wins' if one else 'win'} as Master of the Ceremony."
    return Outcome(ending, "mc", winners, "The Ceremony is complete", text)
