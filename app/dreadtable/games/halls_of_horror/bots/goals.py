"""What a Participant wants, and where in the house it is."""

from functools import cached_property
from typing import NamedTuple

from dreadtable.games.halls_of_horror.pack.content import AMMO, REWARD_KIND, WEAPONS, Slot, content
from dreadtable.games.halls_of_horror.rules import killer
from dreadtable.games.halls_of_horror.rules.combat import combat_odds
from dreadtable.games.halls_of_horror.rules.participants import dead, held, hp, living, room_of
from dreadtable.games.halls_of_horror.rules.rooms import (
    House,
    has_lock,
    is_exhausted,
    is_exit,
    is_locked,
    is_revealed,
    open_slots,
    printed,
    room_name,
)
from dreadtable.games.halls_of_horror.rules.searching import reward_deck, search_odds
from dreadtable.games.halls_of_horror.rules.searching.search_action import KEYS_TO_LEAVE, why_not_search_in
from dreadtable.referee.play import Play
from dreadtable.table.maps.search import cheapest_first

FAR = 99.0
KEY = 10.0  # every other worth is measured against it
UNEXPLORED = 4.0  # turns that an unexplored Room takes to yield a Key


class Goal(NamedTuple):
    room: str
    turns: float  # once there
    what: str


def keys(play: Play, seat: int) -> int:
    return len(held(play, seat, "key"))


def worth(play: Play, seat: int, thing: str, amount: int = 1) -> float:
    health = hp(play, seat)
    if thing == "damage":
        return -5 * KEY if amount >= health else -amount * (0.3 if health - amount > 4 else 2)
    if thing in ("key", "exit"):
        return KEY if (keys(play, seat) < KEYS_TO_LEAVE) == (thing == "key") else 1
    if thing in AMMO.values():
        return amount * (1 if any(held(play, seat, gun) for gun in AMMO if AMMO[gun] == thing) else 0.2)
    if thing == "resolve" or held(play, seat, thing):
        return 1
    if thing in WEAPONS:
        return content(play).things[thing].damage / (1 if combat_odds.usable(play, seat) == ["unarmed"] else 2)
    return -2.5 if thing == "panic" else 2


def slot_worth(play: Play, seat: int, slot: Slot) -> float:
    return worth(play, seat, slot.gives, slot.amount) + (worth(play, seat, slot.also) if slot.also else 0)


def draw_worth(play: Play, seat: int, room: str, kinds: list[str] | tuple[str, ...]) -> float:
    slot = reward_deck.leading_slot(play, room, kinds)
    return 1 if slot is None else slot_worth(play, seat, printed(play, room).slots[slot])


class Goals:
    def __init__(self, play: Play, seat: int, careful: bool) -> None:
        self.play, self.seat, self.careful, self.house = play, seat, careful, House(play)
        self.here = room_of(play, seat)
        self.rivals = {room_of(play, other): other for other in living(play) if other != seat}
        self.hunted = killer.room(play) if killer.is_active(play) else ""

    def _turns_to(self, room: str, prize: str) -> float:
        """How many Searches of a revealed Room it takes, on average."""
        play, card = self.play, printed(self.play, room)
        slots = [n for n in open_slots(play, room) if card.slots[n].gives == prize]
        if not slots or is_exhausted(play, room) or why_not_search_in(play, self.seat, room)[0]:
            return FAR
        if card.cost and card.cost.what == "hp" and hp(play, self.seat) - card.cost.amount < (2 if self.careful else 1):
            return FAR
        if card.kind != "search":
            return 1 if card.kind == "automatic" else 1.6 if slots[0] == open_slots(play, room)[0] else FAR
        if reward_deck.on_offer(play, room).get(REWARD_KIND.get(prize, "")) != slots[0]:
            return FAR
        chance = search_odds.chance_of(play, self.seat, room, prize)
        if self.careful and held(play, self.seat, "resolve"):
            chance += 0.15
        return 1 / max(0.05, chance)

    def _key_goals(self) -> list[Goal]:
        play = self.play
        found = [
            Goal(room_of(play, other), 0.5, f"{play.name(other)}'s body, which holds a Key") for other in dead(play)
        ]
        for room in self.house:
            if not is_revealed(play, room):
                found.append(Goal(room, UNEXPLORED, "an unexplored Room, which may hold a Key"))
                continue
            found.append(Goal(room, self._turns_to(room, "key"), f"the Key in {room_name(play, room)}"))
            if self.careful and play.of_kind(room, "gift"):
                found.append(Goal(room, UNEXPLORED, f"the Gift in {room_name(play, room)}"))
        return found

    def _exit_goals(self) -> list[Goal]:
        play, maybe = self.play, search_odds.exit_chances(self.play, self.house)
        found = [Goal(room, 1 + 1.2 / maybe[room], "an unexplored Room, which may be an Exit") for room in maybe]
        for room in (each for each in self.house if is_revealed(play, each)):
            turns = 1 if is_exit(play, room) else 1 + self._turns_to(room, "exit")
            found.append(Goal(room, turns, f"the way out of {room_name(play, room)}"))
        return found

    def _targets(self) -> list[Goal]:
        """With no Key left in any Room, the rest are on other people."""
        play = self.play
        found = [
            Goal(room, hp(play, s) / 2, f"{play.name(s)}, whose body would hold a Key")
            for room, s in self.rivals.items()
        ]
        if play.copies("belongings:killer", "key"):
            found.append(Goal(killer.room(play), 1 + killer.hp(play) / 2, "the Killer, who carries a Key"))
        if combat_odds.usable(play, self.seat) == ["unarmed"]:
            for room in (each for each in self.house if is_revealed(play, each)):
                turns = min(self._turns_to(room, weapon) for weapon in WEAPONS)
                found.append(Goal(room, turns - 3, f"a weapon in {room_name(play, room)}"))
        return found

    def _open(self, goals: list[Goal]) -> list[Goal]:
        return [goal for goal in goals if goal.room in self.reach and goal.turns < FAR - 9]

    @cached_property
    def reach(self) -> set[str]:
        return self.house.reach(self.here)

    @cached_property
    def peaceful(self) -> list[Goal]:
        return self._open(self._key_goals() if keys(self.play, self.seat) < KEYS_TO_LEAVE else self._exit_goals())

    @cached_property
    def goals(self) -> list[Goal]:
        return self.peaceful or self._open(self._targets())

    def entry_cost(self, room: str) -> float:
        """In turns, for stepping into a Room."""
        if not self.careful or not self.peaceful:
            return 1
        danger = (2.5 if room == self.hunted else 0) + (1.2 if room in self.rivals else 0)
        if hp(self.play, self.seat) <= 4:
            danger *= 2
        return 1 + danger + (1 if has_lock(self.play, room) else 0)

    @cached_property
    def best(self) -> dict[str, tuple[float, Goal]]:
        """From each Room, the nearest goal and the turns that it takes."""

        def onward(cost: tuple[float, str, Goal], room: str) -> list[tuple[tuple[float, str, Goal], str]]:
            turns, _, goal = cost
            beside = (each for each in self.house.beside(room) if each == self.here or not is_locked(self.play, each))
            return [((turns + self.entry_cost(room), other, goal), other) for other in beside]

        starts = [((goal.turns, goal.room, goal), goal.room) for goal in self.goals]
        return {room: (turns, goal) for room, (turns, _, goal) in cheapest_first(starts, onward)}

    def turns_by(self, room: str) -> float:
        return self.entry_cost(room) + (self.best[room][0] if room in self.best else FAR)

    def way_by(self, room: str) -> str:
        return f"It leads towards {self.best[room][1].what}." if room in self.best else "Nothing is left to go after."
