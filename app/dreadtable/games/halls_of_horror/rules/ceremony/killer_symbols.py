"""Spending Killer symbols (5.3), and walking the Killer."""

from typing import ClassVar

from dreadtable.games.halls_of_horror.rules import killer, marks
from dreadtable.games.halls_of_horror.rules.option_ids import WalkKiller
from dreadtable.games.halls_of_horror.rules.participants import ceremony_player, is_alive, living_in
from dreadtable.games.halls_of_horror.rules.rooms import House, has_lock, is_shut, room_name
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps import search
from dreadtable.table.words import counted


def routes(play: Play, house: House, most: int) -> dict[str, tuple[str, ...]]:
    """The shortest way to each Room within reach. He must stop where he meets a Participant (5.3)."""
    start = killer.room(play)

    def onward(room: str) -> list[str]:
        return house.steps_from(room) if room == start or not living_in(play, room) else []

    return {room: route for room, route in search.routes(start, onward, most).items() if route}


def walk_options(play: Play, most: int) -> list[Option]:
    if killer.why_not_move(play):
        return []
    house = House(play)
    return [
        Option(WalkKiller(house.label(room)).id, f"Walk to {room_name(play, room)}", Gesture("killer", room, path))
        for room, path in routes(play, house, most).items()
    ]


def barred_walks(play: Play, most: int) -> list[Option]:
    house, start, stuck = House(play), killer.room(play), killer.why_not_move(play)
    near, far, options = routes(play, house, most), routes(play, house, len(house.rooms)), []
    for room in house:
        if room != start and (stuck or room not in near):
            why = "He has no way there: locked Rooms bar him, and he stops at the first Participant."
            if room in far:
                why = f"That is {counted(len(far[room]), 'Room')} away, and he can walk only {most}."
            if has_lock(play, room) or is_shut(play, start):
                why = house.barrier(start, room)
            label, gesture = f"Walk to {room_name(play, room)}", Gesture("killer", room)
            options.append(
                Option(WalkKiller(house.label(room)).id, label, gesture, why_not=stuck or why, rule="symbol.move")
            )
    return options


def walk(play: Play, option: str) -> int:
    """Returns how many Rooms he walked."""
    house = House(play)
    goal = house.labelled(WalkKiller.parse(option).cell)
    path = routes(play, house, len(house.rooms)).get(goal, (goal,))
    for room in path:
        play.move("killer", room)
        play.say(f"{killer.NAME} stalks into {room_name(play, room)}." if room == goal else "", "stalk")
    return len(path)


def _spend(play: Play, count: int) -> None:
    marks.SYMBOLS.set(play, max(0, marks.SYMBOLS.get(play) - count))


class Symbols(Step, frozen=True, tag="halls.symbols"):
    """The card's Killer symbols are spent by whoever runs the Ceremony (5.3)."""

    seat: int
    chore: ClassVar[str] = "killer"

    def applies(self, play: Play) -> bool:
        return marks.SYMBOLS.get(play) > 0

    def _spender(self, play: Play) -> int:
        """If the card's text caused the first death, that player is Master of the Ceremony at once (5.3.2)."""
        return ceremony_player(play) if is_alive(play, self.seat) else self.seat

    def instruction(self, play: Play) -> tuple[int, str]:
        return self._spender(play), f"Spend {counted(marks.SYMBOLS.get(play), '{skull} symbol')} on the Killer."

    def run(self, play: Play) -> Steps:
        return [SpendSymbols(self._spender(play))]

    def skipped(self, play: Play) -> Steps:
        marks.SYMBOLS.clear(play)
        return ()


class SpendSymbols(Step, frozen=True, tag="halls.spend-symbols"):
    """At 0 HP the Killer must be Healed first. Then, if he is Stunned, two symbols must Activate him (5.3)."""

    seat: int

    def applies(self, play: Play) -> bool:
        return marks.SYMBOLS.get(play) > 0

    def run(self, play: Play) -> Steps:
        if killer.hp(play) == 0:
            _spend(play, 1)
            play.flip("killer", False)
            killer.change_hp(play, 1)
        elif not killer.is_active(play) and marks.SYMBOLS.get(play) >= 2:
            _spend(play, 2)
            killer.activate(play)
        else:
            return [UseSymbol(self.seat)]
        return [self]


class UseSymbol(Decision, frozen=True, tag="halls.use-symbol"):
    """Each symbol Heals the Killer, Enrages him, or Moves him one Room (5.3)."""

    seat: int

    def applies(self, play: Play) -> bool:
        return marks.SYMBOLS.get(play) > 0

    def _tracks(self, play: Play) -> list[Option]:
        full = "" if killer.can_heal(play) else "The Killer is at full HP."
        wild = "" if killer.can_enrage(play) else "His Rage can rise no further."
        return [
            Option(
                "heal",
                "{heart} Heal him",
                Gesture("killer-hp", "hp:killer", value=killer.hp(play) + 1),
                True,
                why_not=full,
                rule="symbol.heal",
            ),
            Option(
                "enrage",
                "{fire} Enrage him",
                Gesture("rage", "rage:killer", value=killer.rage(play) + 1),
                True,
                why_not=wild,
                rule="symbol.enrage",
            ),
        ]

    def ask(self, play: Play) -> Prompt:
        left = marks.SYMBOLS.get(play)
        walks = walk_options(play, left)
        options = [*(option for option in self._tracks(play) if not option.why_not), *walks]
        if options and play.option("symbols") == "optional":
            options.append(Option("stop", "Leave unspent"))
        how = "Drag the Killer to a lit Room, or press a button." if walks else "He cannot move now. Press a button."
        return Prompt(self.seat, f"{counted(left, '{skull} symbol')} to spend. *{how}*", tuple(options))

    def forbid(self, play: Play) -> list[Option]:
        barred = [option for option in self._tracks(play) if option.why_not] + barred_walks(
            play, marks.SYMBOLS.get(play)
        )
        if play.option("symbols") == "all":
            barred.append(
                Option(
                    "stop", "Leave unspent", why_not="Every symbol must be spent while it has a use.", rule="mc.order"
                )
            )
        return barred

    def option_note(self, play: Play, option: str) -> str:
        if option == "heal":
            return f"To {killer.hp(play) + 1} HP"
        if option == "enrage":
            step = killer.strength(play, 1)
            return f"To {step.dice} dice, {step.damage} damage"
        if option == "stop":
            return ""
        house = House(play)
        path = routes(play, house, marks.SYMBOLS.get(play))[house.labelled(WalkKiller.parse(option).cell)]
        return f"{len(path)} {{skull}}"

    def run(self, play: Play) -> Steps:
        marks.SYMBOLS.clear(play)
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        if option == "stop":
            play.say(f"{play.name(self.seat)} leaves {counted(marks.SYMBOLS.get(play), '{skull} symbol')} unspent.")
            return self.run(play)
        if WalkKiller.match(option):
            _spend(play, walk(play, option))
        else:
            _spend(play, 1)
            (killer.change_hp if option == "heal" else killer.change_rage)(play, 1)
        return [SpendSymbols(self.seat)]

    def skipped(self, play: Play) -> Steps:
        return self.run(play)
