"""Builds Lobotomy 2 positions from the rule tests' own pack by hand edits, and reads the table back through views."""

from collections import Counter
from functools import cache
from pathlib import Path

import yaml

from tests.games import driver
from tests.games.driver import Driver, words

GAME = "lobotomy-2"
PACK = Path(__file__).parent / "pack"
ARMOUR = {f"equipment-{name}" for name in ("straitjacket", "jacket", "mail", "cloak", "spines", "buckler", "feathers")}
BASICS = {"equipment-straitjacket", *(f"weapon-{name}" for name in ("club", "sling", "scroll", "shard"))}
DECKS = ("aggression", "anxiety", "ocd", "schizophrenia")
SETTING_UP = {"choose-weapon", "choose-first", "read"}


@cache
def section(file, name):
    return yaml.safe_load((PACK / f"{file}.yaml").read_text(encoding="utf-8"))[name]


LEVERS = [ability["name"] for ability in section("cards", "equipment")[-1]["abilities"]]
COPIES = {monster["id"]: monster.get("count", 1) for monster in section("monsters", "monsters")}


def start(scenario="quiet", seats=3, seed=1, shipped=False, pack=None, **options):
    """A new game, on the tests' pack unless it is to be the `shipped` one."""
    options = {"difficulty": "normal"} | options
    return driver.start(GAME, seats, scenario, seed, pack=None if shipped else pack or PACK, **options)


def faces(colour):
    return lambda symbols: [section("pack", "dice")[colour].index(face) + 1 for face in symbols.split()]


green, red, blue, brown = map(faces, ("green", "red", "blue", "brown"))


def lever(name):
    return f"use:equipment-levers:{LEVERS.index(name)}"


class Table(Driver):
    """Reads and answers a game. A character is its number, a monster its figure's id, and a space its letter."""

    def __init__(self, game):
        super().__init__(game)
        self.roles = {each["number"]: each["role"] for each in self.view()["cast"]}

    @property
    def ending(self):
        return self.view()["outcome"] and self.view()["outcome"]["ending"]

    @property
    def ap(self):
        return self.mark("ap") or 0

    @property
    def mp(self):
        return self.mark("mp") or 0

    @property
    def turn(self):
        """The round, and the character who is being asked what to do in it."""
        assert self.kind == "turn"
        return self.mark("round"), self.mark("active")

    def refuses(self, option):
        """Whether the option is turned down, leaving the table as it was."""
        if option in self.options:
            return False
        self.refusal(option)
        return True

    def forbids(self, option):
        """Whether the option is refused, and listed with the reason."""
        return option in self.forbidden and self.refuses(option)

    def begin(self):
        """Takes the first choice at each step of the set-up."""
        while self.kind in SETTING_UP:
            self.answer(self.prompt["options"][0]["id"])
        return self

    def go(self, *spaces):
        return self.answer(*(self.move(space) for space in spaces))

    def attack(self, monster, *rolls, weapon=None):
        return self.dice(*rolls).answer(self.blow(monster, weapon))

    def pull(self, *names):
        return self.answer(*map(lever, names))

    def finish_round(self, *rolls):
        """Ends every turn left in the round, and stops at the monsters' first question or the next round."""
        self.dice(*rolls)
        now = self.mark("round")
        while not self.ending and self.kind == "turn" and self.mark("round") == now:
            self.answer("end")
        return self

    def until_turn(self, who):
        self.answer("end")
        while self.turn[1] != who:
            self.answer("end")
        return self

    @staticmethod
    def blow(monster, weapon=None):
        return f"attack:{f'weapon-{weapon}' if weapon else 'unarmed'}:{monster}"

    @property
    def tile(self):
        return self.pieces("board")[0]["id"]

    def space(self, letter):
        return letter if "@" in letter else f"{self.tile}@{letter}"

    def move(self, letter):
        return f"move:{self.space(letter)}"

    @property
    def spaces(self):
        """The letters of the spaces on offer."""
        return {option.rpartition("@")[2] for option in self.options if "@" in option}

    def figure(self, who):
        return f"figure-{self.roles[who]}" if who in self.roles else who

    def where(self, who):
        figure = self.piece(self.figure(who))
        return figure["spot"] if figure and figure["place"].startswith("tile-") else None

    def standing(self, component):
        """The spaces, or edges, that hold such a piece, once for each."""
        laid = (piece for piece in self.view()["pieces"] if piece["place"].startswith("tile-"))
        return sorted(piece["spot"] for piece in laid if component in (piece["component"], piece["kind"]))

    def door(self, spot):
        return next(piece for piece in self.pieces(self.tile) if piece["kind"] == "door" and piece["spot"] == spot)

    def alive(self, who):
        return self.piece(self.figure(who))["up"]

    def tokens(self, who):
        """What lies on a character, monster or card. An attribute token reads `+strength` or `-strength`."""
        pieces = self.pieces(f"tokens:{who}" if who in self.roles else who)
        return Counter(each["component"].replace("attribute-", "+" if each["up"] else "-") for each in pieces)

    def wounds(self, who):
        return self.tokens(who)["wound"]

    def insanity(self, who=1):
        return self.tokens(who)["insanity"]

    def junk(self, who=1):
        return sum(name.startswith("junk-") for name in self.names(f"pouch:{who}"))

    def meds(self, who=1):
        return sum(name.startswith("med-") for name in self.names(f"pouch:{who}"))

    def loadout(self, who=1):
        return set(self.names(f"loadout:{who}"))

    def items(self, who=1):
        return sorted(self.names(f"loadout:{who}") + self.names(f"pack:{who}"))

    def rolled(self, roll):
        """How many dice of each colour lie in the tray."""
        return dict(Counter(name.removeprefix("die-") for name in self.names(f"dice:{roll}") if name != "d6"))

    @property
    def hunt(self):
        return int(self.piece("hunt-marker")["place"].removeprefix("hunt:"))

    @property
    def track(self):
        """The Hunt cards from step 1, with `None` for a hidden one."""
        cards = (piece for step in range(1, 13) for piece in self.pieces(f"hunt:{step}"))
        return [card["component"] for card in cards if card["kind"] == "hunt-event"]

    @property
    def chimes(self):
        """How many Hunt events, the Aura apart, have fired."""
        return len(self.standing("token-chime"))

    @property
    def search(self):
        """The option that searches a locker in character 1's space."""
        here = (piece for piece in self.pieces(self.tile) if piece["spot"] == self.where(1))
        return next(f"search:{piece['key']}" for piece in here if piece["kind"] == "locker")


class Scene(Table):
    """Character 1's turn in round 1. She is in A and the others are far off in Z. Nobody holds or wears anything.

    `has` gives pieces to a character, or to each in a dict; `stash` puts items in the pack rather than the loadout.
    `monsters` is `"hound:A hound:B"`, numbered in that order. `on` puts tokens on monsters and cards, and `upgrades`
    marks cards' rows. `lockers` replace the tile's own. `tops` lists, for each deck, the first cards to be drawn.
    `hunt` is the Huntmaster's step, with every card that he has passed face up. `edits` are more hand edits, made last.
    """

    def __init__(
        self,
        has="",
        monsters="",
        *,
        at="A",
        stash="",
        on=(),
        upgrades=(),
        lockers=(),
        spawns="",
        tops=(),
        hunt=0,
        edits=(),
        mode="enforce",
        **setup,
    ):
        game = start(**setup)
        # Each view takes a while, so the set-up is answered without looking.
        for weapon in ("club", "sling", "scroll", "shard")[: 4 if setup.get("seats") == 2 else 3]:
            game.answer(f"weapon-{weapon}")
        game.answer("1")
        game.answer("go-on")
        super().__init__(game)
        self._taken = Counter()
        self._at_first, tile = self.view()["pieces"], self.tile
        self.game.set_mode("sandbox")
        self._clear()
        places = at if isinstance(at, dict) else dict(enumerate(at.split(), 1))
        for who in self.roles:
            self._move(self.figure(who), tile, spot=places.get(who, "Z"))
        for entry in words(monsters):
            name, space = entry.split(":")
            self._move(self._take(name, COPIES[name] > 1), tile, spot=space)
        for who, names in (has if isinstance(has, dict) else {1: has}).items():
            for name in words(names):
                self._give(who, name)
        for name in words(stash):
            self._move(name, "pack:1")
            self.game.edit("flip", piece=name, up=True)
        for piece, names in dict(on).items():
            for name in words(names):
                self._move(self._take(name), piece)
        for card, rows in dict(upgrades).items():
            for row in rows:
                self._move(token := self._take("upgrade"), card)
                self.game.edit("count", piece=token, value=row)
        for piece in self._lay_at_first(tile) if lockers else ():
            if piece["kind"] == "locker":
                self._move(piece["id"], "bag:locker")
        for space, number in dict(lockers).items():
            self._move(f"locker-{number}", tile, spot=space)
            self.game.edit("flip", piece=f"locker-{number}", up=False)
        stacked = [self._take(f"spawn-{name}", not name.startswith(("event", "resh"))) for name in words(spawns)]
        for deck, cards in ({"spawn": " ".join(stacked)} | dict(tops)).items():
            for card in reversed(cards.split()):
                self._move(card, f"deck:{deck}")
                self.game.edit("flip", piece=card, up=False)
        self._advance(hunt)
        for do, fields in edits:
            self.game.edit(do, **fields)
        self.game.set_mode(mode, restart=True)

    def _lay_at_first(self, place):
        """Read from one view, since a new one after each edit would be slow."""
        return [piece for piece in self._at_first if piece["place"] == place]

    def _clear(self):
        for who in self.roles:
            for piece in self._lay_at_first(f"loadout:{who}"):
                self._move(piece["id"], "box")
            for piece in self._lay_at_first(f"mind:{who}"):
                self._move(piece["id"], f"deck:{piece['kind']}")
                self.game.edit("flip", piece=piece["id"], up=False)
            for piece in self._lay_at_first(f"pouch:{who}"):
                self._move(piece["id"], "bag:med")

    def _advance(self, steps):
        for step in range(1, steps + 1):
            self.game.edit("flip", piece=self._lay_at_first(f"hunt:{step}")[0]["id"], up=True)
        if steps:
            self._move("hunt-marker", f"hunt:{steps}")

    def _give(self, who, name):
        if name[0] in "+-":
            piece, place = self._take(f"attribute-{name[1:]}"), "tokens"
        elif name.startswith(("weapon-", "equipment-")):
            piece = self._take(name, name == "equipment-straitjacket")
            place = "loadout" if name.startswith("weapon-") or name in ARMOUR else "pack"
        elif name.startswith(DECKS):
            piece, place = name, "mind"
        else:
            piece, place = self._take(name), "pouch" if name.startswith(("junk-", "med-")) else "tokens"
        self._move(piece, f"{place}:{who}")
        if name[0] in "+-" or (place not in ("pouch", "tokens") and name not in BASICS):
            self.game.edit("flip", piece=piece, up=name[0] != "-")

    def _move(self, piece, to, **fields):
        self.game.edit("move", piece=piece, to=to, **fields)

    def _take(self, design, numbered=True):
        self._taken[design] += 1
        return f"{design}#{self._taken[design]}" if numbered else design


def flip(piece, up=False):
    """One of a scene's `edits`."""
    return "flip", {"piece": piece, "up": up}


def put(piece, to, spot=""):
    """One of a scene's `edits`."""
    return "move", {"piece": piece, "to": to, "spot": spot}


def seen_from(space, letters, **position):
    """Which of these spaces a character can shoot into, with a weapon of unlimited range."""
    crowd = [f"{name}#{copy}" for name in ("dummy", "biter", "hound", "trooper") for copy in (1, 2, 3)]
    placed = dict(zip(letters, crowd, strict=False))
    monsters = " ".join(f"{figure.partition('#')[0]}:{letter}" for letter, figure in placed.items())
    scene = Scene("weapon-scope", monsters, at=space, **position)
    hidden = {letter for letter, figure in placed.items() if scene.blow(figure, "scope") not in scene.options}
    assert all(scene.refuses(scene.blow(placed[letter], "scope")) for letter in hidden)
    return set(letters) - hidden
