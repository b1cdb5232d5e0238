"""Game setup (3.0), for four, three (8.2) or two players (8.3)."""

from typing import ClassVar

from dreadtable.games.halls_of_horror.pack.components import ACTION_CARDS, GRID, MOST_HP
from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.games.halls_of_horror.rules import killer, staging
from dreadtable.games.halls_of_horror.rules.participants import figure, give, has_power, initiative, room_of
from dreadtable.games.halls_of_horror.rules.rooms import Cell, House, is_starting, room_name
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.layout import BOARD

STARTING_CORNERS = {4: ((0, 0), (4, 0), (4, 3), (0, 3)), 3: ((0, 0), (3, 0), (3, 3)), 2: ((0, 0), (3, 3))}
SPARE_CORNERS: dict[int, tuple[Cell, ...]] = {4: (), 3: ((0, 3),), 2: ((3, 0), (0, 3))}
CENTRES = {4: ("2,1", "2,2"), 2: ("1,1", "2,1", "1,2", "2,2")}


def set_up(play: Play) -> Steps:
    """Shuffles the Master of the Ceremony deck, the Reward deck and the Gift tokens, and deals the grid of Rooms (3.0).

    The Killer's Health token starts on 10, and his Rage on the left-most space of the Rage track. A First Player is
    chosen.
    """
    for component in play.kit.own:
        for _ in range(component.count):
            play.flip(play.add(component.id, _first_place(play, component.id, component.kind)), not component.secret)
    for pile in ("rewards", "ceremony", "supply:gift"):
        play.shuffle(pile)
    starts = _build_house(play)
    for seat, room in zip(play.seats, starts, strict=True):
        _seat(play, seat, room)
    for piece, place in (("sheet-killer", "sheet:killer"), ("killer-hp", "hp:killer"), ("rage", "rage:killer")):
        play.move(piece, place)
    play.count("killer-hp", 10)
    play.take("key", "supply:key", "belongings:killer")
    for _ in range(killer.strength(play).dice):
        play.count(play.take("killer-die", "supply:die", "dice:killer"), 6)
    play.move("killer", House(play).rooms[SPARE_CORNERS[3][0]] if len(play.seats) == 3 else "wings")
    asked = play.option("first")
    first = int(asked) if asked.isdigit() and int(asked) in play.seats else play.chance.choice(play.seats)
    play.move("first-player", f"roles:{first}")
    play.say(f"The doors close. {play.name(first)} is the First Player.")
    return [ChooseStartingRoom(seat) for seat in initiative(play)]


def _first_place(play: Play, component: str, kind: str) -> str:
    if kind == "mc-card":
        return "box" if len(play.seats) == 2 and content(play).cards[component].not_for_two else "ceremony"
    supplies = (f"supply:{component}", f"supply:{kind}", "rewards" if kind == "reward" else "box")
    return next((place for place in supplies if place in play.kit.places), "box")


def _room_deck(play: Play) -> list[str]:
    """Deck A or B, or a mix of the two (8.1). With fewer than four players, Room 10 is left out (8.2)."""
    numbers = [pair.number for pair in content(play).rooms if len(play.seats) == 4 or not pair.four_seats_only]
    deck = play.option("rooms")
    if deck == "full":
        return [f"room-{number}{side}" for number in numbers for side in "ab"]
    return [f"room-{number}{play.chance.choice('ab') if deck == 'paired' else deck}" for number in numbers]


def _build_house(play: Play) -> list[str]:
    """Starting Rooms go in the corners, and the rest lie face down with both Exits among them (3.0)."""
    seats = len(play.seats)
    corners, spare = STARTING_CORNERS[seats], SPARE_CORNERS[seats]
    cells = [(column, row) for row in range(4) for column in range(5 if seats == 4 else 4)]
    inner = [cell for cell in cells if cell not in corners + spare]
    deck = play.chance.shuffled(_room_deck(play))
    dealt = play.chance.shuffled(["exit-1", "exit-2", *deck[: len(inner) - 2]])
    starts = play.chance.shuffled([name for name in content(play).room_faces if name.startswith("start-")])[:seats]
    layout = dict(zip(inner, dealt, strict=True)) | dict(zip(corners, starts, strict=True))
    layout |= dict(zip(spare, deck[len(inner) - 2 :], strict=False))
    for column, row in cells:
        play.move(layout[column, row], BOARD, column * GRID[0], row * GRID[1])
    play.mask(play.places[BOARD])
    for room in starts:
        play.flip(room, bool(play.chance.below(2)))
    return starts


def _seat(play: Play, seat: int, room: str) -> None:
    """Each player has a Participant card and figurine, 4 dice, their Action cards, 10 on the health track and one
    Resolve token (3.0). Lucky starts with three (10.3).
    """
    sheet = f"sheet-{play.setup.seats[seat - 1].role}"
    play.move(sheet, f"sheet:{seat}")
    play.flip(sheet, play.option(f"powers.{seat}") == "off")
    play.move(figure(play, seat), room)
    play.move(f"hp#{seat}", f"hp:{seat}")
    play.count(f"hp#{seat}", MOST_HP)
    give(play, seat, "resolve", 3 if has_power(play, seat, "lucky") else 1)
    for card in ACTION_CARDS:
        play.flip(f"{card}#{seat}", True)
        play.move(f"{card}#{seat}", f"hand:{seat}")
    for die in range(4):
        play.count(play.take("die", "supply:die", f"dice:{seat}"), (seat + die * 2) % 5 + 2)


class ChooseStartingRoom(Decision, frozen=True, tag="halls.choose-start"):
    """Each player places their figure on a Starting Room, only one to a Room (3.0). They choose in initiative order.

    Every figure already stands on one, so that Sandbox has a whole table. Taking a later player's Room swaps the two.
    """

    seat: int
    automatic: ClassVar[bool] = True

    def applies(self, play: Play) -> bool:
        """Not once the players have gone on by hand, by placing the Killer or by moving anyone out of a corner."""
        rooms = [room_of(play, seat) for seat in play.seats]
        killer_placed = len(play.seats) != 3 and bool(killer.room(play))
        return not killer_placed and all(room and is_starting(play, room) for room in rooms)

    def _options(self, play: Play) -> list[Option]:
        house, order, mover = House(play), initiative(play), figure(play, self.seat)
        taken = {room_of(play, earlier) for earlier in order[: order.index(self.seat)]}
        own, options = room_of(play, self.seat), []
        options.append(Option(house.label(own), "Start here", Gesture(own), button=True, keys=("return",)))
        for room in house:
            if is_starting(play, room) and room != own:
                why = "Only one Participant starts in each Room." if room in taken else ""
                label = f"Start in {room_name(play, room)}"
                options.append(Option(house.label(room), label, Gesture(mover, room), why_not=why, rule="setup.player"))
        return options

    def ask(self, play: Play) -> Prompt:
        options = tuple(option for option in self._options(play) if not option.why_not)
        text = "Choose your Starting Room. *Start where you stand, or drag your figure to a lit Room.*"
        return Prompt(self.seat, text, options, focus=room_of(play, self.seat))

    def forbid(self, play: Play) -> list[Option]:
        return [option for option in self._options(play) if option.why_not]

    def choose(self, play: Play, option: str) -> Steps:
        own, room = room_of(play, self.seat), House(play).labelled(option)
        if room != own:
            order = initiative(play)
            for later in order[order.index(self.seat) + 1 :]:
                if room_of(play, later) == room:
                    play.move(figure(play, later), own)
            play.move(figure(play, self.seat), room)
        play.say(f"{play.name(self.seat)} starts in {room_name(play, room)}.", "step")
        return ()


class PlaceKiller(Decision, frozen=True, tag="halls.place-killer"):
    """The First Player puts the Killer in the middle of the board (3.0). With two players, the other does (8.3)."""

    def applies(self, play: Play) -> bool:
        return not killer.room(play)

    def skipped(self, play: Play) -> Steps:
        return [self]  # The game cannot start without him; once he is in a Room this no longer applies.

    def _options(self, play: Play) -> list[Option]:
        house = House(play)
        return [Option(house.label(room), "Put the Killer here", Gesture("killer", room)) for room in house]

    def _is_central(self, play: Play, option: Option) -> bool:
        return option.id in CENTRES.get(len(play.seats), ())

    def ask(self, play: Play) -> Prompt:
        anywhere = self._options(play)
        central = [option for option in anywhere if self._is_central(play, option)]
        seat = initiative(play)[1 if len(play.seats) == 2 else 0]
        return Prompt(seat, "Where does he wait? *Drag the Killer to a lit Room.*", tuple(central or anywhere))

    def forbid(self, play: Play) -> list[Option]:
        why = "The Killer starts in the middle of the house."
        barred = (option for option in self._options(play) if not self._is_central(play, option))
        return [Option(option.id, option.label, option.gesture, why_not=why, rule="setup.killer") for option in barred]

    def choose(self, play: Play, option: str) -> Steps:
        play.move("killer", House(play).labelled(option))
        play.say(
            f"{killer.NAME} waits in the dark.",
            "dread",
            moment=staging.killer_appears(play, "sighting", "You are not alone"),
        )
        return ()
