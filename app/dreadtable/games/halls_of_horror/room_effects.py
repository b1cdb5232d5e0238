"""Card effects that pick a Room."""

from dreadtable.games.halls_of_horror import killer
from dreadtable.games.halls_of_horror.house import (
    House,
    covers,
    exhaust,
    has_lock,
    is_empty,
    is_exhausted,
    is_exit,
    is_revealed,
    is_shut,
    offers_key,
    printed,
    room_name,
)
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps

ASKS = {
    "gift": "*Drag a {gift} Gift from the supply to a lit Room, or click one.*",
    "reveal": "*Click a lit Room* to reveal it.",
    "exhaust": "*Click a lit Room* to exhaust it.",
    "restock": "*Click a lit Room* to uncover its leftmost spent reward.",
    "killer-place": "He knows the hidden ways. *Drag the Killer to a lit Room.*",
}
LABELS = {
    "gift": "Leave a Gift in",
    "reveal": "Reveal",
    "exhaust": "Exhaust",
    "restock": "Restock",
    "killer-place": "Send the Killer to",
}


class ChangeRoom(Decision, frozen=True, tag="halls.change-room"):
    host: int
    verb: str

    def _objection(self, play: Play, room: str) -> str:
        if has_lock(play, room):
            return "That Room is locked."
        if self.verb == "reveal":
            return "That Room is already explored." if is_revealed(play, room) else ""
        searchable = is_revealed(play, room) and not is_exhausted(play, room) and not is_exit(play, room)
        if self.verb == "restock":
            stocked = searchable and printed(play, room).kind == "search" and covers(play, room)
            return "" if stocked else "It needs a Room that can still be Searched and has a spent reward."
        if not is_empty(play, room):
            return "It needs an empty Room: no figure, body or Gift."
        if self.verb == "exhaust":
            return (
                ""
                if searchable and not offers_key(play, room)
                else "It needs a Room that can be Searched, with no Key on offer."
            )
        if self.verb == "killer-place":
            return killer.why_not_move(play) or ("He is shut in." if is_shut(play, killer.room(play)) else "")
        return ""

    def _options(self, play: Play) -> list[Option]:
        gifts = play.places.get("supply:gift", ())
        if self.verb == "gift" and not gifts:
            return []
        carried = gifts[-1] if self.verb == "gift" else "killer" if self.verb == "killer-place" else ""
        house, options = House(play), []
        for room in house:
            why, label = self._objection(play, room), f"{LABELS[self.verb]} {room_name(play, room)}"
            gesture = Gesture(carried, room) if carried else Gesture(room)
            options.append(Option(house.label(room), label, gesture, why_not=why, rule="mc.order"))
        return options

    def ask(self, play: Play) -> Prompt:
        return Prompt(self.host, ASKS[self.verb], tuple(option for option in self._options(play) if not option.why_not))

    def forbid(self, play: Play) -> list[Option]:
        return [option for option in self._options(play) if option.why_not]

    def facts(self, play: Play) -> Facts:
        return {"verb": self.verb}

    def run(self, play: Play) -> Steps:
        stuck = killer.why_not_move(play) if self.verb == "killer-place" else ""
        spent = "No Gift is left." if self.verb == "gift" and "supply:gift" not in play.places else ""
        play.say(stuck or spent or "No Room fits the card.")
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        room, host = House(play).labelled(option), play.name(self.host)
        if self.verb == "gift":
            play.move(play.places["supply:gift"][-1], room)
            play.say(f"{host} leaves a {{gift}} Gift in {room_name(play, room)}.", "token")
        elif self.verb == "reveal":
            if not is_revealed(play, room):
                play.flip(room, True)
                play.tag(room, "unvisited")  # Its trap still waits for the first to enter.
            play.say(f"{host} reveals {room_name(play, room)}.", "reveal")
        elif self.verb == "exhaust":
            exhaust(play, room)
        elif self.verb == "restock":
            for _, token in sorted(covers(play, room).items())[:1]:
                play.move(token, "supply:exhausted")
            play.say(f"{host} restocks {room_name(play, room)}.", "token")
        else:
            play.move("killer", room)
            play.say(f"{killer.NAME} steps out of the wall in {room_name(play, room)}.", "stalk")
        return ()
