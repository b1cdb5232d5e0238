"""An investigator's Moves and Action: what each costs, and those that concern features and doors."""

from dreadtable.games.mansions_of_madness import decks, frights, investigators, moving, objectives, rooms
from dreadtable.games.mansions_of_madness.causes import REVIEWS
from dreadtable.games.mansions_of_madness.windows import Moment
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.house import Door, house
from dreadtable.table.maps.site import put
from dreadtable.table.words import counted

MOVES = 2


def moves_left(play: Play, who: int) -> int:
    allowed = MOVES + investigators.change(play, who, "moves") + play.number("extra-moves")
    return max(0, (min(1, allowed) if investigators.count(play, who, "stun") else allowed) - play.number("moves"))


def can_run(play: Play, who: int) -> bool:
    return not play.number("acted") and not investigators.barred_by(play, who, "running")


def pay_step(play: Play, who: int) -> Moment:
    """With a Move while there is one, which is never the worse choice. Returns the window that follows."""
    moved = moves_left(play, who) > 0
    play.mark("moves" if moved else "acted", play.number("moves") + 1 if moved else 1)
    return Moment(who, "move" if moved else "action")


class Stride(Step, frozen=True, tag="mansions.stride"):
    """A space of a route. The rest of the route is given up if anything happens on the way."""

    who: int
    path: tuple[str, ...]  # from where they stand
    stirs: int = -1

    def applies(self, play: Play) -> bool:
        who = self.who
        undisturbed = self.stirs == play.number("stirs") and (moves_left(play, who) > 0 or can_run(play, who))
        return investigators.space(play, who) == self.path[0] and (self.stirs < 0 or undisturbed)

    def run(self, play: Play) -> Steps:
        who, path = self.who, self.path
        rest = [Stride(who, path[1:], play.number("stirs"))] * (len(path) > 2)
        return [frights.Evade(who), moving.Cross(who, path[0], path[1]), pay_step(play, who), *rest]


def free_hiding_place(play: Play, space: str) -> str:
    markers = rooms.in_space(play, "hiding-space", space)
    return next((marker for marker in markers if not play.of_kind(marker, "investigator")), "")


def exits(play: Play, who: int) -> list[Door]:
    """The outer doors of their space, in a room that the objective says to escape from."""
    plan, space = house(play), investigators.space(play, who)
    allowed = plan.areas[space].room in objectives.escape_rooms(play)
    return [door for door in plan.doors[space] if allowed and "" in door.between and not door.barrier]


class Handle(Step, frozen=True, tag="mansions.handle"):
    """What is done in a space once the monsters there have been evaded."""

    who: int
    space: str
    deed: str
    door: str = ""

    def applies(self, play: Play) -> bool:
        return investigators.space(play, self.who) == self.space

    def run(self, play: Play) -> Steps:
        who, space, name = self.who, self.space, investigators.called(play, self.who)
        figure, barriers = investigators.figure(play, who), rooms.in_space(play, "barrier", space)
        if self.deed == "escape":
            return moving.leave_house(play, who)
        if self.deed == "burn":
            return [Burn(who, space)]
        if self.deed == "hide" and (marker := free_hiding_place(play, space)):
            play.move(figure, marker, spot="inside")
            play.mark("hid", 1)
            play.say(f"{name} hides.", "step")
        elif self.deed == "unhide":
            put(play, figure, space)
            play.say(f"{name} comes out of hiding.", "step")
        elif self.deed == "bar" and barriers:
            barrier, (tile, spot) = min(barriers, key=lambda each: "," in play.pieces[each].spot), self.door.split("/")
            play.move(barrier, tile, spot=spot)
            play.change(barrier, text=space)
            play.say(f"{name} drags the barrier across a door.", "lock")
        elif self.deed == "unbar" and self.door in barriers:
            put(play, self.door, space)
            play.say(f"{name} drags the barrier off the door.", "lock")
        return REVIEWS


class Burn(Decision, frozen=True, tag="mansions.burn"):
    automatic = True
    who: int
    space: str

    def ask(self, play: Play) -> Prompt:
        counts = range(len(rooms.in_space(play, "corpse", self.space)), 0, -1)
        options = (Option(str(n), counted(n, "corpse"), keys=("return",) * (n == counts[0])) for n in counts)
        return Prompt(self.who, "*How many go on the fire?*", tuple(options))

    def choose(self, play: Play, option: str) -> Steps:
        for corpse in rooms.in_space(play, "corpse", self.space)[: int(option)]:
            decks.discard(play, corpse)
        play.say(f"{investigators.called(play, self.who)} burns {counted(int(option), 'corpse')}.", "fall")
        return REVIEWS
