"""Builds Mansions of Madness positions from the rule tests' own pack by hand edits, and reads them back through views.

A space is its letter (pack/pack.yaml has the map), an investigator is a seat, and a card is its id in the pack.
"""

from collections import Counter
from functools import cache
from pathlib import Path

from tests.games import driver
from tests.games.driver import Driver, words

GAME = "mansions-of-madness"
PACK = Path(__file__).parent / "pack"
KEEPER, ANN, BOB, CAT, DAN = 1, 2, 3, 4, 5
CAST = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal")
PASS, FAIL = 1, 10
TILES = {"hall": "ABCDEFGHIJKL", "back": "MNOPQ", "garden": "RSTUVWXY", "attic": "Z"}
TILE_OF = {letter: f"tile-{tile}" for tile, letters in TILES.items() for letter in letters}
TOKENS = ("damage", "horror", "skill", "stun")
SINGLE = ("campfire", "cult-leader", "maniac", "hound", "shoggoth")
# What is answered for a test that is not about it. `None` is the first option.
ROUTINE = {
    "mythos-window": "pass",
    "trauma-window": "pass",
    "read": "go-on",
    "next-turn": None,
    "test": "roll",
    "pounce": "damage",
    "evade": "all",
    "behold": "all",
    "appal": "all",
    "trade": "done",
    "enter": "leave",
    "go-ahead": "go-on",
}
INTERRUPTS = {"mythos-window", "trauma-window", "pounce", "appal"}
ENDS = {"turn": "end", "trade": "done", "keeper-actions": "done", "monster-attacks": "done"}


@cache
def cards():
    """Piece ids, by the pack's ids."""
    pack = content()
    kinds = {
        "item": pack.starting_items + pack.exploration,
        "lock": pack.locks,
        "obstacle": pack.obstacles,
        "mythos": pack.mythos,
        "trauma": pack.trauma,
        "action": pack.keeper_actions,
        "clue-plain": pack.stories[0].clues,
        **{f"combat-{breed}": deck for breed, deck in reversed(pack.combat.items())},
    }
    found = {card.id: f"{kind}-{card.id}" for kind, deck in kinds.items() for card in deck}
    return found | {name.removeprefix("spell-"): name for name in pack.spell_backs}


def card(name):
    return cards().get(name, name)


def short(piece):
    return next((name for name, full in cards().items() if full == piece["component"]), piece["component"])


def content():
    return driver.content_of(GAME, PACK)


def start(scenario="plain", seats=3, seed=1, mode="enforce", **options):
    return driver.start(GAME, seats, scenario, seed, mode, PACK, **options)


def varies(outcome):
    """Whether `outcome(seed)` depends on the seed."""
    first = outcome(0)
    return any(outcome(seed) != first for seed in range(1, 30))


def space(letter):
    return f"{TILE_OF[letter]}@{letter}"


def move(letter):
    return f"move:{space(letter)}"


def use(name):
    return f"use:{card(name)}"


def play(name):
    return f"play:{card(name)}"


def attack(monster, weapon="unarmed"):
    return f"attack:{card(weapon)}:{monster}"


class Table(Driver):
    """Reads a game as the keeper sees it, and answers it. `stop` names the routine prompts that are left open.

    To save views, a keeper with nothing to stop for passes until his own turn, unless `each_window` is set.
    """

    eyes = KEEPER

    def __init__(self, game, stop="", each_window=False):
        super().__init__(game)
        self.stop = set(stop.split())
        self.hurries = not each_window and not self.stop & INTERRUPTS
        self.seen, self.read = [], []

    @property
    def spaces(self):
        """The letters of the spaces on offer."""
        return {option.rpartition("@")[2] for option in self.options if "@" in option}

    @property
    def ending(self):
        return self.outcome and (self.outcome["ending"], self.outcome["side"])

    @property
    def spent(self):
        """Moves and Actions."""
        return self.mark("moves") or 0, self.mark("acted") or 0

    @property
    def turn(self):
        """The round, and who is being asked what to do in it."""
        assert self.kind == "turn"
        return self.mark("round"), self.prompt["seat"]

    def do(self, *options, dice=(), anyway=False):
        """Answers, and then sees to the routine prompts. Exactly one test must be met for each of the `dice`."""
        before = self.seen.count("test")
        self.dice(dice)
        for option in options:
            self.answer(option, anyway=anyway).settle()
        assert self.seen.count("test") - before == len(dice) or "test" in self.stop, f"tests made: {self.view()['log']}"
        return self

    def settle(self):
        while asked := self.kind:
            self.seen.append(asked)
            if asked == "read":
                self.read.append(self.prompt["reading"][1].partition("\n")[0])
            if asked not in ROUTINE or asked in self.stop or "drag" in self.options:
                break
            hurry = self.hurries and asked == "mythos-window"
            self.answer("until:keeper" if hurry else ROUTINE[asked] or self.prompt["options"][0]["id"])
        return self

    def go(self, letters, dice=()):
        return self.do(*map(move, letters), dice=dice)

    def act(self, action, *choices, dice=()):
        return self.do(f"act:{action}", *choices, dice=dice)

    def until(self, kind):
        """Declines everything until such a prompt, or the end of the game."""
        while self.kind and self.kind != kind:
            self.answer(ENDS[self.kind]).settle()
        return self

    def keepers_turn(self):
        return self.until("keeper-actions")

    def next_round(self):
        now = self.mark("round")
        while self.kind and self.mark("round") == now:
            self.answer(ENDS[self.kind]).settle()
        return self

    def refuses(self, option):
        """Whether the option is turned down, leaving the table as it was."""
        if option in self.options:
            return False
        self.refusal(option)
        return True

    def put(self, piece, to, up=None, **fields):
        """A hand edit. `to` may be a space."""
        where = {"to": TILE_OF[to], "spot": to} if to in TILE_OF else {"to": to}
        self.edit("move", piece=piece, **where, **fields)
        return self if up is None else self.edit("flip", piece=piece, up=up)

    def piece(self, name):
        return super().piece(card(name))

    def names(self, place):
        return [short(piece) for piece in self.pieces(place)]

    def figure(self, who):
        return f"figure-{self.view()['seats'][who - 1]['role']}" if isinstance(who, int) else who

    def where(self, who=ANN):
        """A figure's space, or else its place. Someone hiding is on a marker, and so in the marker's space."""
        figure = self.piece(self.figure(who))
        if figure and figure["place"].startswith("hiding-space"):
            return self.where(figure["place"])
        return figure and (figure["spot"] if figure["place"].startswith("tile-") else figure["place"])

    def hiding(self, who=ANN):
        return self.piece(self.figure(who))["place"].startswith("hiding-space")

    def laid(self):
        return [piece for piece in self.view()["pieces"] if piece["place"].startswith("tile-")]

    def standing(self, component):
        """The spaces, or doors, that hold such a piece, once for each."""
        return sorted(piece["spot"] for piece in self.laid() if piece["component"] == component)

    def pile(self, letter):
        """The cards in that space's room, from the top."""
        room = next(room.spaces for room in content().rooms.values() if letter in room.spaces)
        kinds = ("item-", "clue-", "lock-", "obstacle-")
        here = [piece for piece in self.laid() if piece["spot"] in room and piece["component"].startswith(kinds)]
        return here[::-1]

    def room(self, letter):
        """The same by name, in capitals where face up."""
        return " ".join(short(piece).upper() if piece["up"] else short(piece) for piece in self.pile(letter))

    def tokens(self, who, kind):
        pieces = self.pieces(f"tokens:{who}" if isinstance(who, int) else who)
        return sum(piece["component"] == kind for piece in pieces)

    def damage(self, who=ANN):
        return self.tokens(who, "damage")

    def horror(self, who=ANN):
        return self.tokens(who, "horror")

    def stun(self, who=ANN):
        return self.tokens(who, "stun")

    def skill(self, who=ANN):
        return self.tokens(who, "skill")

    def items(self, who=ANN):
        """Without the keepsake that everyone starts with."""
        return set(self.names(f"items:{who}")) - {"keepsake"}

    def traumas(self, who=ANN):
        return set(self.names(f"trauma:{who}"))

    def hand(self, kind):
        return set(self.names(f"hand:{kind}"))

    @property
    def threat(self):
        return self.pieces("threat")[0]["value"]

    @property
    def mat(self):
        """What lies on the newest open puzzle: the component and angle at each spot."""
        pieces = self.pieces(self.pieces("puzzles")[-1]["id"])
        return {piece["spot"]: (piece["component"], piece["angle"]) for piece in pieces}

    def arrange(self, kind, *numbers, top=None):
        """Replaces the open puzzle's pieces, by rows and arrows up, and puts the piece `top` next to be drawn."""
        mat = self.pieces("puzzles")[-1]["id"]
        old = [piece["id"] for piece in self.pieces(mat) if piece["spot"] != "tile"]
        mode = self.view()["mode"]
        self.mode("sandbox")
        for piece in old:
            self.put(piece, f"deck:{kind}-piece", up=False)
        for spot, number in enumerate(numbers):
            self.put(f"{kind}-piece-{number}", mat, up=True, spot=f"p{spot}")
        if top:
            self.put(f"{kind}-piece-{top}", f"deck:{kind}-piece", up=False)
        return self.mode(mode)


class Scene(Table):
    """Ann's turn in round 1. She is in A, and the others are far off. The rooms are as the story seeds them.

    `has` gives Ann cards and tokens, or gives them to each seat in a dict. `lay` sets monsters and markers down, as in
    `"zombie:A fire:I"`, numbered in that order, and `on` puts tokens on them. `rooms` replaces the cards of a space's
    room, from the top. The keeper has the cards in `hand`, and `actions` as well as the story's. `tops` are the cards
    to be drawn first from their decks. `event` is the next event's stage, and `time` the tokens on it.
    """

    def __init__(
        self,
        has="",
        lay="",
        *,
        at="A",
        on=(),
        rooms=(),
        hand="",
        actions="",
        threat=0,
        tops="",
        event=1,
        time=0,
        answers="aa",
        traits="11",
        stop="",
        each_window=False,
        mode="enforce",
        scenario="plain",
        seats=3,
        **setup,
    ):
        super().__init__(start(scenario, seats, **setup), stop, each_window)
        # Each view takes a while, so the set-up is answered without looking.
        picks = [pick for n, name in enumerate(CAST[: seats - 1]) for pick in (name, *("11" if n else traits))]
        for option in ("go-on", *answers, *picks, "go-on", *(["2"] if seats > 2 else [])):
            self.game.answer(option)
        self._taken = Counter()
        old = [piece["id"] for letter in dict(rooms) for piece in self.pile(letter)]
        self.mode("sandbox")
        for piece in old:
            self.put(piece, "box")
        for letter, names in dict(rooms).items():
            for name in reversed(names.split()):
                self.put(self._take(name.lower()), letter, up=name.isupper())
        for name, letter in zip(
            CAST[: seats - 1], at.split() + ["Z" if scenario == "plain" else "L"] * seats, strict=False
        ):
            self.put(f"figure-{name}", letter)
        for entry in words(lay):
            name, letter = entry.split(":")
            self.put(self._take(name), letter)
        for piece, names in dict(on).items():
            for name in words(names):
                self.put(self._take(name), piece)
        for who, names in (has if isinstance(has, dict) else {ANN: has}).items():
            for name in words(names):
                self._give(who, name)
        for name in hand.split():
            self.put(card(name), f"hand:{card(name).partition('-')[0]}", up=True)
        for name in actions.split():
            self.put(card(name), "actions", up=True)
        for name in reversed(tops.split()):
            kind, second, *_ = card(name).split("-")
            deck = {"combat": f"{second}-combat", "spell": f"spell-{second}"}.get(kind, kind)
            self.put(card(name), f"deck:{deck}", up=False)
        if threat:
            self.edit("count", piece=self.pieces("threat")[0]["id"], value=threat)
        for stage in range(1, event):
            self.put(f"event-{scenario}-{stage}", "past-events", up=True)
        for _ in range(time):
            self.put(self._take("time"), "time")
        self.mode(mode, restart=True)
        if self.hurries:
            self.answer("until:keeper")
        else:
            self.settle()

    def _give(self, who, name):
        piece = self._take(name)
        if name in TOKENS:
            self.put(piece, f"tokens:{who}")
        else:
            place = {"spell": "spells", "trauma": "trauma"}.get(piece.partition("-")[0], "items")
            self.put(piece, f"{place}:{who}", up=None if name == "dog" else place != "spells")

    def _take(self, name):
        """The set-up takes the highest numbers, so these start from the lowest."""
        if name in SINGLE or (name in cards() and name != "nothing"):
            return card(name)
        self._taken[name] += 1
        return f"{card(name)}#{self._taken[name]}"
