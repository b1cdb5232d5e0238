"""Builds Alone positions from the rule tests' own pack by hand edits, and reads them back through views.

pack/pack.yaml has the Map. Option ids lose their pieces' prefixes and numbers: `play:sting`, `go:worm:1C3`.
"""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import networkx

import dreadtable
from dreadtable import matches
from dreadtable.games.alone.pack.content import Content
from tests.games import driver

PACK = Path(__file__).parent / "pack"
SHIPPED = Path(__file__).parents[3] / "content" / "alone"
HERO, EVIL = 1, 2
MISS, SPECIAL, HIT = 1, 3, 4
PITCH = 168
WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SHAPES = {"tile-straight": (0, 2), "tile-curve": (0, 1), "tile-tee": (0, 1, 2), "tile-cross": (0, 1, 2, 3)}
TYPES = ("spores", "parasite", "cultist", "hybrid", "worm")
# An Action that changes nothing on the table.
WAIT = "locate stairs lcu"
# What is answered for a test that is not about it. `None` is the first option. A moving Creature stops.
ROUTINE = {
    "block": "done",
    "clear": "done",
    "respond": "done",
    "upgrade": "done",
    "window": "pass",
    "plot": "auto",
    "deal": "auto",
    "land": "hero",
    "attacks": None,
}
PLAIN = {"move", "explore", "scavenge", "locate", "stairs", "lcu", "repair", "bullet-time", "at", "type", "draw"}
PREFIXES = re.compile(r"map-|creature-|item-|mission-|companion-|reaction-[a-z]+-|#\d+")


def content(pack=PACK):
    return driver.content_of("alone", pack)


def short(name):
    return PREFIXES.sub("", name)


def _dashed(options):
    return {key.replace("_", "-"): value for key, value in options.items()}


def start(scenario="escape", seats=2, seed=1, mode="enforce", pack=PACK, **options):
    """`pack` is a folder, or content that a test has changed."""
    if isinstance(pack, Content):
        return dreadtable.Game(matches.start("alone", seats, scenario, _dashed(options), seed, mode, pack))
    return driver.start("alone", seats, scenario, seed, mode, pack, **options)


def shipped(scenario="random", **how):
    return Table(start(scenario, pack=SHIPPED, **how))


def sector(tile):
    level, column = divmod(round(tile["x"] / PITCH), 6)
    return f"{level + 1}{'ABCDE'[column]}{round(tile['y'] / PITCH) + 1}"


def shifted(name, east, south):
    return f"{name[0]}{chr(ord(name[1]) + east)}{int(name[2]) + south}"


def sectors(text):
    return set(text.split())


class Table(driver.Driver):
    """Read through Evil's view, which has both boards."""

    eyes = EVIL

    def short(self, name):
        return short(name)

    def full_id(self, name):
        """Views are most of the suite's time, and an id that names no piece needs none."""
        return name if name.partition(":")[0] in PLAIN or name != short(name) else super().full_id(name)

    def offered(self, verb):
        """What follows `verb:` in the options."""
        return super().offered(f"{verb}:")

    def find(self, name, among="options"):
        return next((option["id"] for option in self.prompt[among] if short(option["id"]) == name), None)

    def routine(self, wanted):
        assert self.kind in ROUTINE, f"wanted {wanted}, but {self.kind} offers {self.prompt and self.options}"
        moving = self.kind == "plot" and self.offered("go")
        self.answer("done" if moving else ROUTINE[self.kind] or self.prompt["options"][0]["id"])

    def do(self, answers, *dice):
        """Gives each answer at the first prompt that offers it."""
        self.dice(dice)
        for name in answers.split():
            if name.partition(":")[0] in PLAIN:
                with suppress(dreadtable.Refused):
                    self.answer(name)
                    continue
            while not (option := self.prompt and self.find(name)):
                self.routine(name)
            self.answer(option)
        return self

    def until(self, kind):
        while self.kind != kind:
            self.routine(kind)
        return self

    def rest(self):
        """Runs on to the Hero's next Action, or the end."""
        while self.kind not in ("act", None):
            self.routine("act")
        return self

    def play(self, answers, *dice):
        return self.do(answers, *dice).rest()

    def windows(self):
        """Passes until the next Action, and lists what each window offered to play face up, where it offered any."""
        offers = []
        while self.kind not in ("act", None):
            if self.kind == "window" and self.offered("play"):
                offers.append(self.offered("play"))
            self.routine("act")
        return offers

    def force(self, name):
        return self.answer(name, anyway=True)

    def names(self, place, seat=EVIL):
        return sorted(short(piece.get("component") or "?") for piece in self.pieces(place, seat))

    def count(self, place):
        return len(self.pieces(place))

    def reading(self, track):
        return self.piece(f"{track}-marker")["value"]

    @property
    def life(self):
        return self.reading("life")

    @property
    def control(self):
        return self.reading("control")

    @property
    def health(self):
        return self.life, self.control

    @property
    def nightmare(self):
        return not self.piece("round-marker")["up"]

    @property
    def adrenaline(self):
        return self.count("adrenaline")

    @property
    def turns(self):
        """Turn tokens not yet spent."""
        return sum(piece["up"] for piece in self.pieces("turns"))

    @property
    def items(self):
        return self.names("items")

    def charges(self, item):
        return self.names(f"item-{item}").count("charge")

    def xp(self, ability):
        return self.count(f"xp:{ability}")

    @property
    def companion(self):
        """The Companion's Charges, or `None` without one."""
        return next((self.count(piece["id"]) for piece in self.pieces("companion")), None)

    @property
    def dice_rolled(self):
        return self.count("dice:roll")

    @property
    def ending(self):
        return self.outcome and (self.outcome["ending"], self.outcome["side"])

    @property
    def tiles(self):
        """The Map's tiles, by Sector."""
        return {sector(piece): piece for piece in self.pieces("map") if piece["kind"] == "map-tile"}

    def on_map(self, name):
        """The Map's pieces of that design, each with its Sector."""
        names = {tile["id"]: at for at, tile in self.tiles.items()}
        return [
            (names[piece["place"]], piece)
            for piece in self.view()["pieces"]
            if piece["place"] in names and re.fullmatch(name, short(piece["component"]))
        ]

    def where(self, name):
        return sorted(at for at, _ in self.on_map(name))

    @property
    def at(self):
        (at,) = self.where("hero-.*")
        return at

    def wounded(self, name):
        return [not piece["up"] for _, piece in self.on_map(name)]

    @property
    def lit(self):
        return {at for at, tile in self.tiles.items() if not tile["up"]}

    @property
    def blocked(self):
        return {f"{at}:{door['spot']}" for at, door in self.on_map("door") if not door["up"]}

    @property
    def labyrinth(self):
        """The Revealed tiles of the Hero's view, by the Sector that each stands for."""
        tiles = [tile for tile in self.pieces("board", HERO) if tile["kind"] == "tile"]
        tiles = {tile["id"]: tile for tile in tiles if "unrevealed" not in tile["tags"]}
        own = next(tiles[piece["place"]] for piece in self.view(HERO)["pieces"] if piece["kind"] == "hero")
        here = self.at

        def name(tile):
            if tile["text"].startswith("stairs-"):
                return next(end for end in self.where(tile["text"]) if end[0] != here[0])
            return shifted(here, *(round((tile[axis] - own[axis]) / PITCH) for axis in "xy"))

        return {name(tile): tile for tile in tiles.values()}

    @property
    def revealed(self):
        return set(self.labyrinth)

    def shown(self, at):
        """What the Hero sees in a Sector, apart from themself."""
        return [name for name in self.names(self.labyrinth[at]["id"], HERO) if not name.startswith("hero-")]

    @property
    def figures(self):
        return sorted(
            short(piece["id"]) for piece in self.view(HERO)["pieces"] if piece["kind"] in ("creature", "boss")
        )

    @property
    def noises(self):
        places = [piece["place"] for piece in self.view(HERO)["pieces"]]
        return sorted(place.removeprefix("radar:") for place in places if place.startswith("radar:"))

    def locate(self, first, second):
        return self.play(f"locate {first} {second}").answers()

    def answers(self):
        """The last Locate's two answers: steps and `same` or `other`, or `None` for an absent target."""
        lines = [line for line in self.view(HERO)["marks"]["radar"] if "Noise" not in line][:2]
        said = [line.split(":", 1)[1] for line in reversed(lines)]
        found = [(re.search(r"\d+", text), "other" if "other" in text else "same") for text in said]
        return [steps and (int(steps[0]), level) for steps, level in found]

    def graph(self):
        """The Map as its tiles show it. Each edge has the `way` that it leads, and whether it is `blocked`."""
        graph, ways = networkx.DiGraph(), list(WAYS)
        exits = [(at, door["spot"]) for at, door in self.on_map("door")]
        for at, tile in self.tiles.items():
            sides = SHAPES.get(short(tile["component"]), ())
            exits += [(at, ways[(side + round(tile["angle"] / 90)) % 4]) for side in sides]
        shut = {frozenset((door[:3], shifted(door[:3], *WAYS[door[4:]]))) for door in self.blocked}
        for at, way in exits:
            to = shifted(at, *WAYS[way])
            graph.add_edge(at, to, way=way, blocked=frozenset((at, to)) in shut)
        for stairs in ("stairs-a", "stairs-b"):
            if ends := self.where(stairs):
                graph.add_edges_from([ends, ends[::-1]], way="stairs", blocked=False)
        return graph

    def distances(self):
        """Steps from the Hero, through Blocked Doors too."""
        return networkx.shortest_path_length(self.graph(), self.at)

    def sweep(self):
        """Takes the Creatures and Danger off the Map, and the Hero's Items away."""
        for _, piece in self.on_map("|".join([*TYPES, "danger"])):
            self.edit("move", piece=piece["id"], to="reserve")
        return self.unpack()

    def unpack(self):
        for item in self.pieces("items"):
            for charge in self.pieces(item["id"]):
                self.edit("move", piece=charge["id"], to="supply:charge")
            self.edit("move", piece=item["id"], to="discard:items")
        return self

    def lay(self, text):
        """Hand edits to the Map: `worm@1C4`, `worm!@1C4` (Wounded), `lcu@1C3`, `lit@1C3`, `block@1C2:south`."""
        if not text:
            return self
        tiles, doors = self.tiles, self.on_map("door")
        spares = self.pieces("reserve") + [piece for _, piece in self.on_map("lcu")]
        for word in text.split():
            name, at = word.split("@")
            if name == "lit":
                self.edit("flip", piece=tiles[at]["id"], up=False)
            elif name == "block":
                door = next(door for room, door in doors if f"{room}:{door['spot']}" == at)
                self.edit("flip", piece=door["id"], up=False)
            elif name == "hero":
                self.edit("move", piece=self.on_map("hero-.*")[0][1]["id"], to=tiles[at]["id"])
            else:
                spare = next(piece for piece in spares if short(piece["component"]) == name.rstrip("!"))
                spares.remove(spare)
                self.edit("move", piece=spare["id"], to=tiles[at]["id"])
                if name.endswith("!"):
                    self.edit("flip", piece=spare["id"], up=False)
        return self

    def tokens(self, kind, to, count):
        return self.edit("draw", place=f"supply:{kind}", to=to, count=count) if count else self

    def give(self, items):
        """`boots` has 3 Charges, `boots*1` has one, and `boots+` is Upgraded."""
        for word in items.split():
            name, _, charges = word.partition("*")
            item = f"item-{name.rstrip('+')}"
            self.edit("move", piece=item, to="items").edit("flip", piece=item, up=True)
            self.tokens("charge", item, int(charges or 3)).tokens("upgrade", item, name.count("+"))
        return self

    def deal(self, cards, seat=EVIL):
        names = cards.split()
        for index, name in enumerate(names):
            deck, copies = reactions()[name]
            card = f"reaction-{deck}-{name}" + (f"#{names[: index + 1].count(name)}" if copies > 1 else "")
            self.edit("move", piece=card, to=f"hand:{seat}").edit("flip", piece=card, up=True)
        return self

    def skip_to(self, turn):
        for token in self.pieces("turns")[: turn - 1]:
            self.edit("flip", piece=token["id"], up=False)
        return self

    def end_round(self):
        """Skips to the eighth Turn, and waits it out."""
        return self.mode("sandbox").skip_to(8).mode("enforce", restart=True).play(WAIT)


@cache
def reactions():
    return {card.id: (deck.id, card.count) for deck in content().decks for card in deck.cards}


@cache
def orienting(pack, scenario, seats, seed, options):
    """The answers that lay a pack's first sheet on Level 1, and both the way up that they are written."""
    table = Table(start(scenario, seats, seed, "advise", pack, **dict(options)))
    table.game.done_by_hand()
    answers = []

    def turn_until(answer, room, wanted):
        while not sector(table.piece(f"map-tile-{room}")).startswith(wanted):
            answers.append(answer)
            table.answer(answer)
            assert len(answers) < 8

    turn_until("swap", "control-room", "1")
    turn_until("turn:1", "control-room", "1E1")
    turn_until("turn:2", "reactor", "2A5")
    return answers


def oriented(scenario="escape", seats=2, seed=1, pack=PACK, **options):
    """An Advise game with no cards dealt, in which Evil is about to place the Stairs."""
    options = {"map": "evil", "character": "ann", "first_deck": "one", "second_deck": "two"} | options
    table = Table(start(scenario, seats, seed, "advise", pack, **options))
    table.game.done_by_hand()
    for answer in [*orienting(PACK, scenario, seats, seed, tuple(options.items())), "done"]:
        table.answer(answer)
    return table


def scene(
    at="1C3",
    lay="",
    hand="",
    items="",
    *,
    life=12,
    control=12,
    marker=4,
    turn=1,
    xp="",
    companion=0,
    mode="enforce",
    difficulty="impossible",
    **options,
):
    """The Hero's Turn, with only their Sector Revealed. The LCUs are on 1B5 and 2C5; `marker=0` is Nightmare Mode."""
    table = oriented(difficulty=difficulty, **options)
    for place in ("1A1", "2A1", "1E5", "2E5", "1B5", "2C5"):
        table.answer(f"at:{place}")
    table.answer(f"at:{at}", anyway=True).mode("advise")
    if difficulty != "impossible":
        table.unpack()
    table.lay(lay).mode("sandbox").give(items).deal(hand)
    for track, value, usual in (("life", life, 12), ("control", control, 12), ("round", marker, 4)):
        if value != usual:
            table.edit("count", piece=f"{track}-marker", value=value)
    if marker == 0:
        table.edit("flip", piece="round-marker", up=False)
    if turn > 1:
        table.skip_to(turn)
    for ability in xp.split():
        table.tokens("charge", f"xp:{ability}", 1)
    if companion:
        table.edit("move", piece="companion-bob", to="companion").tokens("charge", "companion-bob", companion)
    return table.mode(mode, restart=True)
