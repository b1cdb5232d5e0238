"""Builds Coma Ward positions from the rule tests' own pack by hand edits, and reads them back through views.

Names lose their prefixes: `move:2-h3`, `use:tea`. A patient starts with Strength 3, Dexterity 4 and Focus 5.
"""

import re
from pathlib import Path

from tests.games import driver

PACK = Path(__file__).parent / "pack"
SHIPPED = Path(__file__).parents[3] / "content" / "coma-ward"
START = "2-n2"
PREFIXES = re.compile(r"(?<![a-z-])(space|item|room|quirk)-|#\d+")
# What a scene draws unless it says otherwise, so that no Clue comes by chance.
USUAL_TOPS = {"item": "fork", "room": "plain", "hallucination": "fright", "hallucination-room": "twisted"}


def roll(hits, pool):
    return (5,) * hits + (1,) * (pool - hits)


PASS, FAIL = roll(3, 5), roll(2, 5)


def start(seats=2, scenario="any", pack=PACK, **how):
    return Table(driver.start("coma-ward", seats, scenario, pack=pack, **how))


class Table(driver.Driver):
    def __init__(self, game):
        super().__init__(game)
        self.roles = {seat["number"]: seat["role"] for seat in self.view()["seats"]}

    def short(self, name):
        return PREFIXES.sub("", name)

    def read(self):
        while self.kind in ("look", "read"):
            self.answer("go-on")
        return self

    def do(self, answers, *dice, anyway=False):
        """Gives each answer, and reads whatever follows it."""
        self.dice(dice)
        for name in answers.split():
            self.answer(name, anyway=anyway).read()
        return self

    def contents(self, place, seat=None):
        """In alphabetical order, with `?` for one that the seat cannot see."""
        return sorted(name or "?" for name in self.names(place, seat))

    def count(self, place):
        return len(self.pieces(place))

    def text(self, seat=None):
        """Everything in a view, to search for a secret."""
        return repr(self.view(seat))

    def located(self, name):
        """The pieces of that design that are in the hospital, each with its space."""
        places = {piece["id"]: piece["place"] for piece in self.view()["pieces"]}
        found = []
        for piece in self.view()["pieces"]:
            if re.fullmatch(name, self.short(piece["component"] or "?")):
                place = piece["place"]
                while place in places and not place.startswith("space-"):
                    place = places[place]
                if place.startswith("space-"):
                    found.append((self.short(place), piece))
        return found

    def where(self, name):
        return sorted(space for space, _ in self.located(name))

    def at(self, seat=1):
        return next(iter(self.where(f"patient-{self.roles[seat]}")), None)

    def health(self, seat=1):
        return self.pieces(f"health:{seat}")[0]["value"]

    def terror(self, seat=1):
        return self.pieces(f"terror:{seat}")[0]["value"]

    def items(self, seat=1):
        return self.contents(f"items:{seat}")

    def counters(self, seat=1):
        return self.contents(f"tokens:{seat}").count("counter")

    @property
    def rolled(self):
        return self.count("dice:check")

    @property
    def defence(self):
        return self.count("dice:defence")

    @property
    def ending(self):
        return self.outcome and (self.outcome["ending"], sorted(self.outcome["winners"]))

    def ground(self, space):
        """What a piece on that space rests on."""
        tiles = [piece["id"] for piece in self.pieces(f"space-{space}") if piece["spot"] == "room"]
        return tiles[0] if tiles else f"space-{space}"

    def put(self, piece, to, up=True):
        return self.edit("move", piece=piece, to=to).edit("flip", piece=piece, up=up)

    def lay(self, text):
        """Hand edits to the hospital: `room-plain@2-n1`, `item-tea@2-h1`, and from a supply, `lock@2-n1`."""
        for word in text.split():
            name, space = word.split("@")
            if name.startswith("room-"):
                self.edit("move", piece=name, to=f"space-{space}", spot="room").edit("flip", piece=name, up=True)
            elif name.startswith("item-"):
                self.put(name, self.ground(space))
            else:
                self.edit("draw", place=f"supply:{name}", to=self.ground(space))
        return self

    def stack(self, deck, names):
        """Puts cards on a deck, the first named on top."""
        for name in reversed(names.split()):
            card = f"room-{name}" if deck.endswith("room") else f"{deck}-{name}"
            if deck == "hallucination" and not name[-1].isdigit():
                card += "-1"
            self.put(card, f"deck:{deck}", up=False)
        return self

    def arrange(self, at="", items="", health="", terror="", lay="", mode="enforce", **tops):
        """Restarts the turn from an edited table. `at`, `items`, `health` and `terror` list seats between commas."""
        self.mode("sandbox")
        for deck, names in tops.items():
            self.stack(deck.replace("_", "-"), names)
        self.lay(lay)
        for seat, space in by_seat(at):
            self.edit("move", piece=f"patient-{self.roles[seat]}", to=self.ground(space))
        for seat, names in by_seat(items):
            for name in names.split():
                self.put(f"item-{name}", f"items:{seat}")
        for track, values in (("health", health), ("terror", terror)):
            for seat, value in by_seat(values):
                self.edit("count", piece=f"{track}-slider#{seat}", value=int(value))
        return self.mode(mode, restart=True).read()


def by_seat(text):
    return [(seat, word.strip()) for seat, word in enumerate(str(text).split(","), 1) if word.strip()]


def scene(at="", items="", health="", terror="", lay="", *, draws="", room="", sees="", warps="", **how):
    """Seat 1's first turn. `draws`, `room`, `sees` and `warps` top the decks; `clues` are found, and `quirk` dealt."""
    mode, quirk, clues = how.pop("mode", "enforce"), how.pop("quirk", ""), how.pop("clues", ())
    table = start(mode="sandbox", **{"quirks": "on" if quirk else "off", "prologue": "played"} | how)
    for deck, name in USUAL_TOPS.items():
        table.stack(deck, name)
    if quirk:
        for seat in table.roles:
            table.edit("move", piece=table.pieces(f"secrets:{seat}", seat)[0]["id"], to="box")
        for seat, name in by_seat(quirk):
            table.put(f"quirk-{name}", f"secrets:{seat}")
    for number, clue in enumerate(clues, 1):
        table.put(f"item-clue-{clue}", "clues").edit("take", component=f"clue-marker-{number}")
        table.edit("move", piece=f"clue-marker-{number}", to=("space-b-n2", "space-3-s2")[number - 1])
    tops = {"item": draws, "room": room, "hallucination": sees, "hallucination_room": warps}
    return table.arrange(at, items, health, terror, lay, mode, **tops)


def brink(envelope=3, **how):
    """Seat 1's next Item is the third Clue. The others lie at `b-n2` and `3-s2`."""
    scenario = f"envelope-{envelope}" if envelope else "any"
    return scene(**{"clues": (1, 2), "draws": "clue-3", "scenario": scenario} | how)


def phenomenon(envelope=3, **how):
    """The first turn of a Phenomenon, which is the last seat's."""
    return brink(envelope, **how).do("rummage", *PASS)
