"""What investigators do with feature markers: hiding spaces, barriers and camp fires."""

from msgspec import field

from dreadtable.games.mansions_of_madness.pack.components import HIDING_SPOTS
from dreadtable.games.mansions_of_madness.rules import hooks, marks
from dreadtable.games.mansions_of_madness.rules.pieces import decks, investigators, rooms
from dreadtable.games.mansions_of_madness.rules.story import escaping
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.board_map import put
from dreadtable.table.words import counted


def hiding_place_in(play: Play, space: str) -> str:
    """The emptiest hiding space marker there. Any number may share one (Hiding Space Feature)."""
    markers = rooms.in_space(play, "hiding-space", space)
    return min(markers, key=lambda marker: len(play.of_kind(marker, "investigator")), default="")


class UseFeature(Step, frozen=True, tag="mansions.handle"):
    """An investigator hides or comes out (Hiding Space Feature), moves a barrier onto a door or off it (Barrier
    Feature), destroys corpses (Camp Fire Feature) or escapes (Escaping).
    """

    who: int
    space: str
    action: str = field(name="deed")  # hide, unhide, bar, unbar, burn or escape
    door: str = ""

    def applies(self, play: Play) -> bool:
        return investigators.space(play, self.who) == self.space

    def run(self, play: Play) -> Steps:
        who, space, name = self.who, self.space, investigators.called(play, self.who)
        figure, barriers = investigators.figure(play, who), rooms.in_space(play, "barrier", space)
        if self.action == "escape":
            return escaping.escape(play, who)
        if self.action == "burn":
            return [BurnCorpses(who, space)]
        if self.action == "hide" and (marker := hiding_place_in(play, space)):
            taken = {piece.spot for piece in play.inside(marker)}
            play.move(figure, marker, spot=next((spot.id for spot in HIDING_SPOTS if spot.id not in taken), "inside"))
            marks.HID.set(play)
            play.say(f"{name} hides.", "step")
        elif self.action == "unhide":
            put(play, figure, space)
            play.say(f"{name} comes out of hiding.", "step")
        elif self.action == "bar" and barriers:
            barrier, (tile, spot) = min(barriers, key=lambda each: "," in play.pieces[each].spot), self.door.split("/")
            play.move(barrier, tile, spot=spot)
            play.change(barrier, text=space)
            play.say(f"{name} drags the barrier across a door.", "lock")
        elif self.action == "unbar" and self.door in barriers:
            put(play, self.door, space)
            play.say(f"{name} drags the barrier off the door.", "lock")
        return [hooks.review(play)]


class BurnCorpses(Decision, frozen=True, tag="mansions.burn"):
    """At a camp fire, an action discards any number of the corpse markers in that space (Camp Fire Feature)."""

    automatic = True
    who: int
    space: str

    def ask(self, play: Play) -> Prompt:
        counts = range(len(rooms.in_space(play, "corpse", self.space)), 0, -1)
        options = (Option(str(n), counted(n, "corpse"), keys=("return",) if n == counts[0] else ()) for n in counts)
        return Prompt(self.who, "*How many go on the fire?*", tuple(options))

    def choose(self, play: Play, option: str) -> Steps:
        for corpse in rooms.in_space(play, "corpse", self.space)[: int(option)]:
            decks.discard(play, corpse)
        play.say(f"{investigators.called(play, self.who)} burns {counted(int(option), 'corpse')}.", "fall")
        return [hooks.review(play)]
