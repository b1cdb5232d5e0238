"""Builds Halls of Horror positions by hand edits, and reads the table back through views."""

from collections import Counter
from functools import cache
from pathlib import Path

import yaml

import dreadtable
from tests.games import driver

PACK = Path(__file__).parents[3] / "content" / "halls-of-horror"

# Every numbered Room here offers a Key, so only the two Starting Rooms can be locked unless a test says otherwise.
# The last column is used with four seats only.
HOUSE = """
    start-1   room-2a   room-6a   room-11a  room-12a
    room-14a  room-24b  room-17a  room-22a  room-24a
    exit-1    room-2b   room-6b   exit-2    room-11b
    room-12b  room-14b  room-17b  start-2   room-22b
"""
HERE = "1,1"
AROUND = {"1,0", "0,1", "2,1", "1,2"}
PARKED = {1: HERE, 2: "2,3", 3: "0,3", 4: "4,0"}
# Cards with symbols and no text, which `finish_turn` declines to spend.
QUIET = ["footsteps"] * 3 + ["the-horn"] * 2
# This card asks a question before it changes anything, so a Stunned Killer can be seen before symbols wake him.
PAUSE = ["loose-board"]


def start(seats=2, seed=1, pack=None, **options):
    return driver.start("halls-of-horror", seats, seed=seed, pack=pack, **{"first": "1"} | options)


@cache
def content(name):
    return yaml.safe_load((PACK / f"{name}.yaml").read_text(encoding="utf-8"))


@cache
def room_faces():
    """What is printed on each numbered Room, by its piece's id."""
    return {f"room-{room['number']}{side}": room[side] for room in content("rooms")["rooms"] for side in "ab"}


def roll(successes, dice=4):
    """Faces that give this many successes whatever is being rolled for."""
    return [6] * successes + [1] * (dice - successes)


def cell_of(room):
    return f"{room['x'] // 220},{room['y'] // 192}"


class Table(driver.Driver):
    """A Room is known by its cell, as `column,row`."""

    def __init__(self, game):
        super().__init__(game)
        self.roles = {seat["number"]: seat["role"] for seat in self.view()["seats"]}

    def take_places(self):
        """Everyone starts where they stand."""
        while self.kind == "choose-start":
            self.answer(self.prompt["options"][0]["id"])
        return self

    def turn(self, *cards):
        """Picks a card for seats 1, 2... A seat given none paces between two Rooms, which changes nothing."""
        picks = dict(enumerate(cards, 1))
        living = {seat: picks.get(seat) or self._pace(seat) for seat in self.roles if self.alive(seat)}
        while living:
            kind, seat = self.asked
            assert kind == "choose-card"
            self.answer(living.pop(seat))
        return self

    def _pace(self, seat):
        column, row = map(int, self.where(seat).split(","))
        if column == 4:
            return "up" if row % 2 else "down"
        return "left" if column % 2 else "right"

    def finish_turn(self):
        """Goes through the Ceremony, spending no symbol that can be declined."""
        while (kind := self.asked[0]) != "choose-card":
            assert kind in ("lock", "pick-card", "use-symbol"), kind
            self.answer("stop" if kind == "use-symbol" else min(self.options))
        return self

    @property
    def rooms(self):
        return {cell_of(piece): piece for piece in self.pieces("board") if piece["kind"] == "room"}

    def on(self, cell, kind):
        return [piece for piece in self.pieces(self.rooms[cell]["id"]) if piece["kind"] == kind]

    def figure(self, who):
        return self.piece("killer" if who == "killer" else f"figure-{self.roles[who]}")

    def where(self, who):
        figure = self.figure(who)
        return figure and cell_of(self.piece(figure["place"]))

    def alive(self, seat):
        return bool(self.figure(seat) and self.figure(seat)["up"])

    def hp(self, who):
        return self.piece("killer-hp" if who == "killer" else f"hp#{who}")["value"]

    @property
    def hps(self):
        return [self.hp(seat) for seat in self.roles]

    @property
    def rage(self):
        return self.piece("rage")["value"]

    @property
    def stunned(self):
        return not self.figure("killer")["up"]

    def has(self, who):
        return Counter(self.names(f"belongings:{who}"))

    def faces(self, who):
        return sorted(die["value"] for die in self.pieces(f"dice:{who}"))

    def holder(self, role):
        piece = self.piece(role)
        return int(piece["place"].removeprefix("roles:")) if piece and piece["place"].startswith("roles:") else None

    def covers(self, cell=HERE):
        return sorted(token["spot"] for token in self.on(cell, "exhausted"))

    @property
    def locked(self):
        return {cell for cell in self.rooms if self.on(cell, "locked")}

    @property
    def drawn(self):
        """How many Rewards have left the deck since it was last shuffled."""
        return 21 - len(self.pieces("rewards"))


class Scene(Table):
    """A turn about to start in a lit house, with seat 1 at `HERE`, the others far off and nobody holding anything.

    `rewards` and `cards` list the tops of the decks, first drawn first. `has` names one piece a word.
    """

    def __init__(
        self,
        seats=2,
        *,
        room=None,
        rooms=(),
        dark=(),
        locked=(),
        exhausted=(),
        covered=(),
        gifts=(),
        at=(),
        hp=(),
        has=(),
        dead=(),
        mc=None,
        killer="3,0",
        killer_hp=10,
        rage=0,
        stunned=False,
        rewards="",
        cards=(),
        **options,
    ):
        game = start(seats, **{"reshuffle": "when-empty", "symbols": "optional"} | options)
        super().__init__(game)
        self.take_places()
        if self.kind == "place-killer":
            self.answer(min(self.options))
        game.set_mode("sandbox")
        self._taken = Counter()
        figures = {seat: f"figure-{role}" for seat, role in self.roles.items()}
        for seat in self.roles:
            for token in self.pieces(f"belongings:{seat}"):
                self._move(token["id"], "supply:resolve")
        for piece in [*figures.values(), "killer", *(piece["id"] for piece in self.rooms.values())]:
            self._move(piece, "box")

        house = self._lay(dict(rooms) | ({HERE: room} if room else {}), {*dark, *locked})
        for cell in locked:
            self._move(self._take("locked"), house[cell])
        spots = [(cell, "room") for cell in exhausted]
        spots += [(cell, f"slot-{slot}") for cell, slots in dict(covered).items() for slot in slots]
        for cell, spot in spots:
            self._move(self._take("exhausted"), house[cell], spot=spot)
        for cell, names in dict(gifts).items():
            for name in names.split():
                self._move(f"gift-{name}", house[cell])

        for seat, figure in figures.items():
            self._move(figure, house[(PARKED | dict(at))[seat]])
            game.edit("flip", piece=figure, up=seat not in dead)
            game.edit("count", piece=f"hp#{seat}", value=0 if seat in dead else dict(hp).get(seat, 10))
            for name in dict(has).get(seat, "").split():
                self._move(self._take(name), f"belongings:{seat}")
        if dead:
            self._move("mc-role", f"roles:{mc or dead[0]}")
        self._move("killer", house[killer])
        game.edit("flip", piece="killer", up=not stunned)
        game.edit("count", piece="killer-hp", value=killer_hp)
        game.edit("count", piece="rage", value=rage)

        self._stack("rewards", [f"reward-{kind}" for kind in rewards.split()])
        spare = Counter(QUIET) - Counter(cards)
        self._stack("ceremony", [f"mc-{card}" for card in [*cards, *spare.elements()]])
        game.set_mode("enforce", restart=True)

    def _move(self, piece, to, **fields):
        self.game.edit("move", piece=piece, to=to, **fields)

    def _take(self, design):
        self._taken[design] += 1
        return f"{design}#{self._taken[design]}"

    def _lay(self, wanted, face_down):
        width = 5 if len(self.roles) == 4 else 4
        rows = [line.split()[:width] for line in HOUSE.strip().splitlines()]
        house = {f"{column},{row}": name for row, names in enumerate(rows) for column, name in enumerate(names)}
        for cell, name in wanted.items():
            house |= {other: house[cell] for other in house if house[other] == name} | {cell: name}
        for cell, name in house.items():
            column, row = map(int, cell.split(","))
            self._move(name, "board", x=220 * column, y=192 * row)
            self.game.edit("flip", piece=name, up=cell not in face_down)
        return house

    def _stack(self, deck, designs):
        for design, card in reversed([(design, self._take(design)) for design in designs]):
            try:
                self._move(card, deck)
            except dreadtable.DreadtableError:
                # A design with one copy has no number.
                if card != f"{design}#1":
                    raise
                self._move(design, deck)


def search(room, rewards="", has="", **position):
    """Seat 1 Searches `room`."""
    return Scene(room=room, rewards=rewards, has={1: has}, **position).turn("search")


def fight(picks, *rolls, killer=False, seats=None, at=(), **position):
    """Seats 1, 2... meet at `HERE` and play `picks`. A roll is a list of faces, or the successes on four dice."""
    picks = picks.split()
    together = dict.fromkeys(range(1, len(picks) + 1), HERE)
    position = {"cards": PAUSE, "killer": HERE if killer else "3,0"} | position
    scene = Scene(seats or max(2, len(picks)), at=together | dict(at), **position)
    if rolls:
        scene.dice(*(roll(faces) if isinstance(faces, int) else faces for faces in rolls))
    return scene.turn(*picks)
