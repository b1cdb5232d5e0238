"""Plays the shipped cards among plain dummies, and holds the referee to an expectation made from the cards' data alone.

Every die is the highest that passes or the lowest that fails, so a wrong attribute or modifier shows on the table.
"""

from collections import Counter
from contextlib import contextmanager
from functools import cache

import msgspec
from msgspec.structs import replace

from dreadtable import games, matches
from dreadtable.games.mansions_of_madness.bots import puzzle_solver
from dreadtable.games.mansions_of_madness.pack.content import (
    CombatCard,
    Investigator,
    Item,
    KeeperAction,
    Monster,
    Story,
    Tile,
)
from dreadtable.games.mansions_of_madness.pack.vocabulary import ATTRIBUTES, BREEDS, ON_INVESTIGATORS, ON_MONSTERS
from dreadtable.table.edits import AnyEdit
from tests.games.card_bench import CardBench

GAME = "mansions-of-madness"
PACK = games.content_of(GAME)
KEEPER, HERO, ALLY, STRANGER = 1, 2, 3, 4

# AISLE[n] is at range n from AISLE[0]. The closet opens off AISLE[0], and nothing else joins.
PLAN = """
+-+-+-+-+-+-+-+-+
|A.B.C.D.E.F.G.H|
+d+-+-+-+-+-+-+-+
|I|J J J|K K.L L|
+-+-+-+-+-+-+-+-+
"""
ROOMS = {"aisle": "ABCDEFGH", "closet": "I", "yard": "J", "annex": "KL"}
AISLE = [f"tile-bench@{letter}" for letter in ROOMS["aisle"]]
CLOSET, YARD, ANNEX, DOOR = "tile-bench@I", "tile-bench@J", "tile-bench@K", "1,2"
EVERY_NAME = "Hallway Bedroom Kitchen Chapel Cellar Library"  # so that the aisle suits any Mythos card

BODY = {"strength": 7, "marksmanship": 6, "dexterity": 5}
MIND = {"intellect": 4, "willpower": 6, "lore": 5, "luck": 3}
HEALTH = 20
POST, STICK, TRINKET = "post#1", "item-blunt", "item-trinket"
SPECIAL = {"do": "threat", "amount": 7}
INJURY, INSANITY = "trauma-cracked-ribs", "trauma-counting"
KINDS = ("ranged", "sharp", "blunt")
LEVERS = {
    **{each: {"do": "test", "attribute": each, "passed": [{"do": "threat"}]} for each in ATTRIBUTES},
    **{f"{do}-{n}": {"do": do, "amount": n} for do in ("damage", "horror") for n in range(1, HEALTH + 1)},
    **{f"wound-{n}": {"do": "wound", "monster": "chosen", "amount": n} for n in range(1, 14)},
    **{each.id: {"do": "spawn", "what": each.id, "at": "space"} for each in PACK.monsters},
    "finish": {"do": "wound", "monster": "chosen"},
    "genius": {"do": "boost", "bonus": {"puzzle": 99}},
    "threat": {"do": "threat"},
}
KEPT = {"supply:damage": 12, "supply:horror": 8}
RESTS = ("turn", "keeper-actions", "monster-attacks", "next-turn")
SHRUGS = ("roll", "pass", "go-on", "leave", "all", "stay", "damage", "accept")
PASSES = ("until:keeper", "end", "done", "stop", *SHRUGS)


def _made(kind, name, **fields):
    return msgspec.convert({"id": name, "name": name.title(), **fields}, kind)


def _investigator(name):
    body = {"name": "Body", "gear": "nothing", **BODY}
    mind = {"name": "Mind", "ability": {"effects": [{"do": "rouse"}]}, **MIND}
    looks = {"calling": "Dummy", "flavour": "", "colour": "#808080", "shape": "circle"}
    return _made(Investigator, name, health=HEALTH, sanity=HEALTH, skill=2, body=[body] * 2, mind=[mind] * 2, **looks)


def _monster(name, breed):
    back = {"health": 40, "damage": 3, "text": "", "effects": [SPECIAL]}
    return _made(Monster, name, breed=breed, awareness=0, horror=0, backs=[back] * 2)


def _fight(name, weapon, bottom):
    top = {"effects": [{"do": "test", "attribute": "willpower", "passed": [{"do": "weapon"}]}]}
    return _made(CombatCard, name, weapon=weapon, top=top, against="attack", bottom={"effects": [{"do": bottom}]})


def _story():
    never = [{"kind": "count", "what": "never"}]
    aim = {"id": "aim", "name": "Aim", "text": "", "keeper_wins": "", "investigators_win": ""}
    return _made(
        Story,
        "bench",
        **dict.fromkeys(("blurb", "introduction", "lost"), "Text."),
        tiles=[{"tile": "bench", "x": 0, "y": 0}],
        start="yard",
        questions=[{"text": "Ready?", "answers": [{"text": "Yes", "prologue": "Text."}]}],
        rooms={},
        clues=[{"id": "note", "name": "Note", "level": 2, "text": "Text."}],
        actions=[*(each.id for each in PACK.keeper_actions), "nudge"],
        symbols=list(PACK.symbols)[:1],
        events=[{"name": "Wait", "timer": 6, "branches": [{"text": "Text."}]}] * 5,
        objectives=[aim | {"keeper": never, "investigators": never}],
        threat=20,
    )


def _with_dummies():
    looks = {"floor": "boards", "colour": "#808080"}
    rooms = [
        {"id": room, "name": EVERY_NAME if room == "aisle" else room, "spaces": spaces, "outdoors": room == "yard"}
        for room, spaces in ROOMS.items()
    ]
    tile = msgspec.convert({"id": "bench", "plan": PLAN, "rooms": [room | looks for room in rooms]}, Tile)
    items = [_made(Item, kind, types=["weapon"], weapon={"kind": kind, "damage": 4}) for kind in KINDS]
    items.append(_made(Item, "trinket", types=["equipment"], action={"effects": [LEVERS["threat"]]}))
    for name, effect in LEVERS.items():
        items.append(_made(Item, f"lever-{name}", types=["key"], action={"free": True, "effects": [effect]}))
    combat_cards = [_fight(kind, kind, "special" if kind == "sharp" else "maul") for kind in KINDS]
    nudge = _made(KeeperAction, "nudge", cost=0, effects=[{"do": "prowl", "monster": "chosen"}])
    return replace(
        PACK,
        tiles=(*PACK.tiles, tile),
        investigators=(*PACK.investigators, *map(_investigator, ("hero", "ally", "stranger"))),
        starting_items=(*PACK.starting_items, *items),
        monsters=(*PACK.monsters, *(_monster(breed, breed) for breed in BREEDS), _monster("post", "humanoid")),
        combat={breed: (*deck, *combat_cards) for breed, deck in PACK.combat.items()},
        keeper_actions=(*PACK.keeper_actions, nudge),
        stories=(_story(),),
        figures=PACK.figures | dict.fromkeys(("hero", "ally", "post", *BREEDS), PACK.figures["stranger"]),
    )


CONTENT = _with_dummies()


def room_of(space):
    return next((room for room, letters in ROOMS.items() if space in (f"tile-bench@{c}" for c in letters)), space)


def onward(space, steps):
    return space[:-1] + chr(ord(space[-1]) + steps)


def facts_of(view):
    """How many of each thing lie in each place that a card can change. Hidden cards count by their kind."""
    facts = Counter()
    for piece in view["pieces"]:
        place, kind, name = piece["place"], piece["kind"], piece["component"]
        if place == "threat":
            facts["threat", ""] += piece["value"]
        elif place.startswith(("hand:", "spells:")):
            facts[place, kind] += 1
        elif place.startswith("tile-"):
            space = f"{place}@{piece['spot']}"
            roomwide = name in ("fire", "darkness") or name.startswith(("item-", "lock-", "obstacle-"))
            facts[room_of(space) if roomwide else space, name] += 1
        elif place.startswith(("tokens:", "items:", "trauma:", "whispers:")) or (
            "#" in place and kind != "monster-token"
        ):
            facts[place, name] += 1
    return facts


class Expectation:
    """What the cards say will happen: the table afterwards, the dice on the way, and the choices to make."""

    def __init__(self, bench, passing=True, option=1):
        self.bench, self.passing, self.option = bench, passing, option
        view = bench.view()
        self.facts, self.dice, self.wishes = facts_of(view), [], []
        self.pieces = {piece["id"]: piece for piece in view["pieces"]}
        self.spaces = {
            name: f"{piece['place']}@{piece['spot']}"
            for name, piece in self.pieces.items()
            if piece["place"].startswith("tile-") and piece["kind"] in ("monster", "investigator")
        }
        self.party = {who: self.spaces.get(figure, AISLE[0]) for who, figure in bench.figures.items()}
        self.chooser, self.weapon, self.fighting = HERO, "", False

    # Reading

    def held(self, who, place="items"):
        return [name for (where, name), count in self.facts.items() if where == f"{place}:{who}" and count]

    def bonus(self, who, field):
        cards = [CONTENT.items[name] for name in self.held(who)]
        cards += [CONTENT.traumas[name] for name in self.held(who, "trauma")]
        bonuses = [card.bonus for card in cards] + [bonus for owner, bonus, _ in self.bench.boosts if owner == who]
        return sum(getattr(bonus, field) for bonus in bonuses if bonus)

    def company(self, space):
        return [who for who, own in self.party.items() if room_of(own) == room_of(space)]

    def monsters(self):
        return sorted(name for name in self.spaces if self.pieces[name]["kind"] == "monster")

    def kind(self, monster):
        return CONTENT.monster_types[monster.partition("#")[0]]

    def back(self, monster):
        tokens = (each for each in self.pieces.values() if each["kind"] == "monster-token")
        return next(CONTENT.backs[token["component"]] for token in tokens if token["place"] == monster)

    def space_at(self, at, you):
        """The scenes put whatever a place depends on in the closet."""
        return self.party[you] if at in ("here", "space") else YARD if at in ("outdoors", "start") else CLOSET

    # Changing

    def add(self, place, name, amount=1):
        before = self.facts[place, name]
        self.facts[place, name] = max(0, before + amount)
        return self.facts[place, name] != before

    def shift(self, name, origin, to):
        self.add(origin, name, -1)
        self.add(to, name)

    def walk(self, who, to):
        self.shift(self.bench.figures[who], self.party[who], to)
        self.party[who] = to

    def wish(self, option, seat=None, too_far=""):
        self.wishes.append((str(option), seat or self.chooser, too_far))

    def roll(self, who, attribute, modifier=0, kind="", passing=None):
        target = self.bench.attributes(who)[attribute] + modifier + self.bonus(who, attribute)
        target += self.bonus(who, kind) if kind else 0
        if self.facts[f"tokens:{who}", "stun"]:
            target -= 2
        if kind == "combat" and self.facts[room_of(self.party[who]), "darkness"] and not self.bonus(who, "light"):
            target -= 2
        passing = self.passing if passing is None else passing
        self.dice.append(max(1, min(9, target)) + (0 if passing else 1))
        return passing

    def evade(self, passing=True):
        for monster in (name for name in self.monsters() if self.spaces[name] == self.party[HERO]):
            if not self.roll(HERO, "dexterity", self.kind(monster).awareness, "evade", passing):
                self.add("tokens:2", "damage", self.back(monster).damage)

    def appear(self, what, space):
        self.add(space, what)
        for who in self.company(space):
            if not self.roll(who, "willpower", CONTENT.monster_types[what].horror, "horror"):
                self.add(f"tokens:{who}", "horror")

    def do(self, effects, you=HERO, it=""):
        """Notes on the bench each effect that found something to change."""
        for effect in effects:
            carry_out = self._on_investigator if effect.do in ON_INVESTIGATORS else self._on_table
            carry_out = self._on_monster if effect.do in ON_MONSTERS else carry_out
            for who, monster in self._subjects(effect, you, it):
                if carry_out(effect, who, monster):
                    self.bench.felt.add(effect)
                    self.do(effect.then, who, monster)

    def _subjects(self, effect, you, it):
        if effect.do in ON_MONSTERS:
            foe = self.bench.foe
            if effect.monster in ("target", "chosen"):
                self.wish(foe)
            near = [name for name in self.monsters() if room_of(self.spaces[name]) == room_of(self.party[you])]
            found = {"it": [it], "room": near, "all": self.monsters()}.get(effect.monster, [foe])
            return [(you, each) for each in found if effect.what in ("", self.kind(each).id, self.kind(each).breed)]
        if effect.do not in ON_INVESTIGATORS:
            return [(you, it)]
        if chosen := {"ally": ALLY, "anyone": HERO}.get(effect.who):
            self.wish(chosen)
        near = self.company(self.party[you])
        groups = {"you": [you], "room": near, "others": [n for n in near if n != you], "all": list(self.party)}
        return [(who, it) for who in groups.get(effect.who, [chosen]) if set(effect.when) <= self.bench.holding]

    def _on_investigator(self, effect, you, it):
        tokens, here = f"tokens:{you}", self.party[you]
        match effect.do:
            case "test":
                passed = self.roll(you, effect.attribute, effect.modifier, "combat" if self.fighting else "")
                self.do(effect.passed if passed else effect.failed, you, it)
            case "damage" | "horror" | "stun" | "skill":
                return self.add(tokens, effect.do, effect.amount)
            case "heal" | "soothe":
                return self.add(tokens, "damage" if effect.do == "heal" else "horror", -effect.amount)
            case "cure":
                self.wish(card := INSANITY if effect.what == "insanity" else INJURY)
                return self.add(f"trauma:{you}", card, -1)
            case "drop" | "lose":
                self.wish(card := (self.weapon or STICK) if effect.what == "weapon" else TRINKET, you)
                if effect.do == "drop":
                    self.add(room_of(here), card)
                return self.add(f"items:{you}", card, -1)
            case "move" | "run":
                to, beyond = onward(here, effect.amount), onward(here, effect.amount + 1)
                self.wish(f"move:{to}", KEEPER if effect.do == "move" else you, f"move:{beyond}")
                self.walk(you, to)
            case "put":
                self.walk(you, self.space_at(effect.at, you))
            case "expose":
                self.shift(self.bench.figures[you], self.pieces[self.bench.figures[you]]["place"], here)
            case "boost":
                self.bench.boosts.append((you, effect.bonus, effect.until))
            case "learn":
                self.add(f"spells:{you}", f"spell-{effect.what}")
            case "compel":
                self.wish(f"use:{TRINKET}")
                self.do(CONTENT.items[TRINKET].action.effects, you)
            case "kill":
                self.add(here, self.bench.figures[you], -1)
                self.facts = Counter({key: n for key, n in self.facts.items() if not key[0].endswith(f":{you}")})
            case _:
                assert effect.do == "pick"
        return True

    def _on_monster(self, effect, you, it):
        match effect.do:
            case "wound" | "mend":
                return self.add(it, "damage", effect.amount if effect.do == "wound" else -effect.amount)
            case "weapon":
                dealt = CONTENT.items[self.weapon].weapon.damage + effect.modifier + self.bonus(you, "damage")
                return self.add(it, "damage", dealt)
            case "daze":
                return self.add(it, "stun", effect.amount)
            case "maul":
                return self.add(f"tokens:{you}", "damage", self.back(it).damage + effect.modifier)
            case "special":
                self.do(self.back(it).effects, you, it)
            case "prowl":
                to, beyond = onward(self.spaces[it], effect.amount), onward(self.spaces[it], effect.amount + 1)
                self.wish(f"move:{to}", too_far=f"move:{beyond}")
                self.shift(self.kind(it).id, self.spaces[it], to)
                self.spaces[it] = to
            case "sample":
                self.add(it, "sample")
            case _:
                assert effect.do == "deliver"
                self.add(self.spaces[it], "sample", self.facts[it, "sample"])
                return self.add(it, "sample", -99)
        return True

    def _on_table(self, effect, you, it):
        space = self.space_at(effect.at, you)
        match effect.do:
            case "threat":
                return self.add("threat", "", effect.amount)
            case "draw":
                self.add(f"hand:{effect.what}", effect.what, effect.amount)
            case "place" | "remove":
                self.wish(space)
                where = room_of(space) if effect.what in ("fire", "darkness") else space
                return self.add(where, effect.what, 1 if effect.do == "place" else -1)
            case "spawn" | "raise":
                self.wish(space, KEEPER)
                if effect.do == "raise":
                    self.add(space, "corpse", -1)
                self.appear(effect.what, space)
            case "smash" | "shove":
                self.add(f"tile-bench@{DOOR}", "barrier", -1)
                if effect.do == "shove":
                    self.add(AISLE[0], "barrier")
            case "choose":
                self.wish(self.option)
                self.do(effect.options[self.option - 1].effects, you, it)
            case _:
                assert effect.do == "reset"  # It changes no count, so it has a test of its own.
        return True


class Bench(CardBench):
    """A game in Advise. The hero and the ally stand in the aisle; the stranger and a post are shut in the annex."""

    kept = ("felt",)

    def __init__(self, hero="hero", trait=1):
        super().__init__(matches.start(GAME, 4, seed=1, mode="advise", content=CONTENT))
        self.trait = trait
        self.figures = {HERO: f"figure-{hero}", ALLY: "figure-ally", STRANGER: "figure-stranger"}
        self.foe, self.boosts, self.felt, self.holding, self._seen = "", [], set(), set(), (None, None)
        for option in ("go-on", "a", hero, trait, trait, "ally", 1, 1, "stranger", 1, 1, "go-on"):
            self.game.answer(str(option))
        self.recruited = facts_of(self.view())
        for (who, figure), space in zip(self.figures.items(), (AISLE[0], AISLE[-1], ANNEX), strict=True):
            self.put(figure, space)
            for piece in self.pieces(f"items:{who}") + self.pieces(f"spells:{who}"):
                self.put(piece, "box")
        self.put(POST, ANNEX)
        self._clear_away()
        self.game.answer(str(HERO))

    def _clear_away(self):
        """A view costs by the piece, and cards are fetched from the box as they are wanted."""
        piles = {piece["place"] for piece in self.view()["pieces"] if piece["place"].startswith(("supply:", "deck:"))}
        kept = {pile: KEPT.get(pile, 0 if pile.endswith("-combat") else 3) for pile in piles if "piece" not in pile}
        self.move_all([piece for pile in sorted(kept) for piece in self.pieces(pile)[kept[pile] :]], "box")

    def view(self):
        if self._seen[0] is not self.match.state:
            self._seen = self.match.state, self.game.view(KEEPER)
        return self._seen[1]

    @property
    def asking(self):
        return self.kind, self.match.prompt.seat

    def pieces(self, place):
        return [piece["id"] for piece in self.view()["pieces"] if piece["place"] == place]

    def attributes(self, who):
        card = CONTENT.cast[self.figures[who].replace("figure", "character")]
        return msgspec.structs.asdict(card.body[self.trait - 1]) | msgspec.structs.asdict(card.mind[self.trait - 1])

    # Setting scenes

    def put(self, piece, where, up=None):
        place, _, spot = where.partition("@")
        self.game.edit("move", piece=piece, to=place, spot=spot)
        if up is not None:
            self.game.edit("flip", piece=piece, up=up)

    def move_all(self, pieces, where):
        """As one step of undo."""
        place, _, spot = where.partition("@")
        edits = [{"do": "move", "piece": piece, "to": place, "spot": spot} for piece in pieces]
        self.match.edit(msgspec.convert(edits, list[AnyEdit]))

    def supply(self, token, where, count=1):
        pieces = self.pieces(f"supply:{token}")[:count]
        assert len(pieces) == count
        self.move_all(pieces, where)

    def give(self, card, who=HERO):
        self.put(card, f"items:{who}")

    def face(self, monster, distance=0):
        self.foe = f"{monster}#1"
        self.put(self.foe, AISLE[distance])

    def stack(self, card):
        self.put(card, f"deck:{card.split('-')[1]}-combat")

    def go_to(self, kind, seat=KEEPER):
        """Everybody passes until then."""
        while self.asking != (kind, seat):
            self._pass()
        return self

    def _pass(self):
        if self.kind == "monster-attacks":
            lasting = (each for each in self.boosts if each[2] == "next-round")
            self.boosts = [(who, bonus, "round") for who, bonus, _ in lasting]
        self.game.answer(next((each for each in PASSES if each in self.options), self.options[0]))

    def next_turn(self):
        """The hero's."""
        self._pass()
        self.go_to("turn", HERO)

    # Playing

    def check(self, expected, *answers):
        """Gives the answers, makes the expected choices and rolls its dice, and compares the table."""
        self.game.supply_dice(*expected.dice, 10)  # One spare shows whether too many were rolled.
        for answer in answers:
            self.game.answer(answer)
        wishes = list(expected.wishes)
        while self.kind not in RESTS:
            wish = next((each for each in wishes if each[0] in self.options), None)
            if wish:
                del wishes[: wishes.index(wish) + 1]
                assert self.asking[1] == wish[1], f"the wrong player chooses: {self.view()['prompt']['text']}"
                assert wish[2] not in self.options
                self.game.answer(wish[0])
            elif self.kind == "puzzle":
                self.game.answer(puzzle_solver.plan(self.play).moves[0])
            else:
                self.game.answer(next(each for each in SHRUGS if each in self.options))
        facts, story = facts_of(self.view()), "\n".join(self.view()["log"][-12:])
        wrong = {key: (n, facts[key]) for key in facts | expected.facts if (n := expected.facts[key]) != facts[key]}
        assert not wrong, f"(expected, table): {wrong}\n{story}"
        assert self.match.dice == [10], story
        self.match.dice.clear()

    def use(self, card, ability, passing=True, option=1, evading=True):
        expected = Expectation(self, passing, option)
        is_thrown = card in CONTENT.items and CONTENT.items[card].weapon
        if not ability.free and not is_thrown:
            expected.evade(evading)
        if ability.discard:
            expected.add("items:2", card, -1)
        expected.do(ability.effects)
        self.check(expected, f"use:{card}")

    def pull(self, lever, passing=True):
        self.give(card := f"item-lever-{lever}")
        self.use(card, CONTENT.items[card].action, passing)

    def strike(self, card, weapon, passing=True):
        self.stack(card)
        expected = Expectation(self, passing)
        expected.weapon, expected.fighting = weapon, True
        expected.do(CONTENT.combat_cards[card].top.effects, HERO, self.foe)
        self.check(expected, f"attack:{weapon or 'unarmed'}:{self.foe}")

    def suffer(self, card, passing=True):
        self.stack(card)
        expected, fight = Expectation(self, passing), CONTENT.combat_cards[card]
        expected.chooser, expected.fighting = HERO if fight.against == "hiding" else KEEPER, True
        expected.do(fight.bottom.effects, HERO, self.foe)
        self.check(expected, f"attack:{self.foe}:{HERO}")


@cache
def _waiting_at(kind):
    return Bench().go_to(kind, HERO if kind == "turn" else KEEPER)


@contextmanager
def bench_at(kind):
    """Shared, as a new game costs more than undoing."""
    with _waiting_at(kind).trying() as bench:
        bench.felt.clear()
        yield bench
