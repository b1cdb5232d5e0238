"""Plays the shipped cards among plain dummies, and holds the referee to a forecast made from the cards' data alone.

Every `Bench` action forecasts the dice and the whole table, plays through the prompts, and asserts that both match.
"""

from collections import Counter
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

import dreadtable
from dreadtable import games, matches
from dreadtable.games.lobotomy_2 import perks, tokens
from dreadtable.games.lobotomy_2.pack.content import AURA, Card, Character, Item, Monster, Scenario
from dreadtable.games.lobotomy_2.rounds import MonsterPhase
from dreadtable.games.lobotomy_2.vocabulary import AFFLICTIONS, ATTRIBUTES, COLOURS_FOR, Bonus, Cost, Perk, Stats
from dreadtable.referee.attempts import Attempt
from dreadtable.table.maps.site import put, site, space_of
from tests.playing import put_back

PACK = games.content_of("lobotomy-2", None)

# A straight corridor, in sight from end to end: LINE[n] is at range n from LINE[0].
LINE = ("tile-cells@F", "tile-cells@G", "tile-ward@D", "tile-ward@E", "tile-theatre@D", "tile-theatre@C")
START, SEALED, ASIDE = "tile-cells@A", "tile-cells@B", "tile-cells@H"  # cells next to LINE[0], out of its sight
ALLY, OTHER = "figure-ally", "figure-other"
STICK, LEVERS, UNARMED = "weapon-stick#1", "equipment-levers", "unarmed"
COMBAT = ATTRIBUTES[:3]
CONDITIONS = ("fire", "frost", "stun")
COUNTERS = ("wound", "insanity", *CONDITIONS, *(f"attribute-{each}" for each in ATTRIBUTES))
LIMITS = {"insanity": 6, "items": 6, "disorders": 4, "ap": 3, "mp": 2}
SUCCESSES = {"attack": "S", "defence": "HB", "test": "TB"}
SYMBOLS = {"lightning": "L", "insanity": "I", "blank": "-"}
PULLS = {each: {"do": "test", "attribute": each} for each in ATTRIBUTES} | {
    "insanity": {"do": "gain", "what": "insanity", "amount": 20},
    "items": {"do": "gain", "what": "weapon", "amount": 11},
    "disorders": {"do": "gain", "what": "disorder", "amount": 7},
}


def _patient(name, health):
    side = {"health": health, "strength": 3, "dexterity": 4, "wisdom": 5, "imagination": 6}
    card = {"id": name, "name": name.title(), "colour": "#808080", "shape": "circle", "disorders": ["ocd"]}
    return msgspec.convert(card | {"quest": {"deed": "death", "amount": 9}, "blue": side, "red": side}, Character)


def _dummy(name, rank, count, movement=1, attacks=({"range": [0, 1], "attack": {"green": 4, "red": 1}},)):
    form = {"health": 60, "movement": movement, "attacks": attacks, "defence": {"blue": 1, "successes": 1}, "flee": {}}
    return msgspec.convert({"id": name, "name": name.title(), "rank": rank, "count": count, "normal": form}, Monster)


def _with_dummies():
    patients = (_patient("hero", 40), _patient("ally", 70), _patient("other", 80))
    brutes = (_dummy(f"brute-{rank}", rank, 1) for rank in ("basic", "elite", "boss"))
    dummies = (*brutes, _dummy("post", "basic", 8, 0, ()))
    levers = [{"type": "active", "effects": [effect]} for effect in PULLS.values()]
    laid = {
        "tiles": [{"tile": tile, "x": x, "y": 0} for x, tile in enumerate(("cells", "ward", "theatre"))],
        "start": ["cells.A"],
        "walls": ["cells.B/cells.F"],
        "open": ["theatre.D/theatre.C"],
    }
    tale = {"id": "bench", "code": "S99", "name": "Bench", "victory": "Won.", "defeat": "Lost.", "maps": [laid]}
    chapters = {"chapters": [{"id": "A", "title": "Bench", "text": "Begin."}]}
    return replace(
        PACK,
        characters=(*PACK.characters, *patients),
        monsters=(*PACK.monsters, *dummies),
        figures=PACK.figures | {each.id: PACK.figures["huntmaster"] for each in (*patients, *dummies)},
        basic_weapons=(*PACK.basic_weapons, Item(id="stick", name="Stick", key="strength", range=(0, 1), count=3)),
        equipment=(*PACK.equipment, msgspec.convert({"id": "levers", "name": "Levers", "abilities": levers}, Item)),
        disorders=PACK.disorders | {"ocd": (*PACK.disorders["ocd"], *(Card(id=f"s{n}", name="Spare") for n in "123"))},
        campaign=(*PACK.campaign, msgspec.convert(tale | chapters, Scenario)),
    )


CONTENT = _with_dummies()


def kind(piece):
    return piece.partition("#")[0]


def is_character(name):
    return name.startswith("figure-")


def face(colour, result):
    return PACK.dice[colour][result - 1]


def plain(roll):
    """The best result that shows nothing but successes, on both colours of a roll."""
    shown = {result: "".join(face(colour, result) for colour in COLOURS_FOR[roll]) for result in range(1, 7)}
    fitting = (result for result, symbols in shown.items() if set(symbols) <= set(SUCCESSES[roll]))
    return max(fitting, key=lambda result: len(shown[result]))


def times(bonus, x):
    return replace(
        bonus, **{name: getattr(bonus, name) * x for name in ("green", "red", "blue", "brown", "successes", "rerolls")}
    )


class Power(NamedTuple):
    card: str
    place: int
    ability: object
    source: str

    @property
    def id(self):
        return f"{self.card}:{self.place}"


class Cause(NamedTuple):
    source: str
    actor: str
    target: str = ""
    x: int = 1
    wounds: int = 0
    kill: bool = False
    hazard: bool = False


class Pool:
    def __init__(self, roll, row, parts, luck):
        """`luck` is a symbol for an attack's first die to show, or as many dice of another roll as can."""
        self.roll, self.parts = roll, list(parts)
        dice = Counter()
        for source, bonus in parts:
            for colour in COLOURS_FOR[roll]:
                first = next((each for each in dice if each[0] == colour), None)
                dice[first if getattr(bonus, colour) < 0 else (colour, source)] += getattr(bonus, colour)
        dice = [("green" if row == "softened" else colour, source) for colour, source in dice.elements()]
        self.tray = Counter((row, *die) for die in dice)
        self.results = [plain(roll)] * len(dice)
        if luck and dice:
            colour = dice[0][0] if roll == "attack" else min(colour for colour, _ in dice)
            lucky = next(result for result in range(1, 7) if luck in face(colour, result))
            self.results = [lucky, *self.results[1:]] if roll == "attack" else [lucky] * len(dice)
        self.faces = [face(colour, result) for (colour, _), result in zip(dice, self.results, strict=True)]

    def count(self, symbols):
        return sum(symbol in symbols for symbol in "".join(self.faces))

    def score(self):
        added = (b.successes + (b.bolt.successes * self.count("L") if b.bolt else 0) for _, b in self.parts)
        return max(0, self.count(SUCCESSES[self.roll]) + sum(added))

    def _live(self):
        return [*self.parts, *((source, b.bolt) for source, b in self.parts if b.bolt and self.count("L"))]

    def keywords(self):
        return {keyword for _, each in self._live() for keyword in each.keywords}

    def effects(self):
        return [(source, effect) for source, each in self._live() for effect in each.effects]

    def pierce(self):
        best = max(self.faces, key=lambda f: (f.count("H") + f.count("B"), "L" in f, "I" in f), default="")
        if set(best) & set("HB"):
            self.faces.remove(best)


class Forecast:
    """What the cards say should happen: the dice, the answers that it takes, and the table afterwards."""

    def __init__(self, bench):
        self.bench, self.play, self.plan = bench, bench.play, site(bench.play)
        self.cards = [piece.id for name in bench.party for piece in bench.held(name)]
        self.table = bench.read(self.cards)
        self.marks = self.table["marks"]
        self.dice, self.rolls, self.script, self.ganging = [], [], [], []
        self.anywhere = {}  # a kind of monster: the spaces that the referee may pick from

    # What applies

    def figures(self, friends):
        return [name for name, state in self.table.items() if "space" in state and is_character(name) == friends]

    def space(self, name):
        return self.table[name]["space"] if name in self.table else name if "@" in name else ""

    def within(self, friends, centre, distance=0):
        ranges = self.plan.ranges(self.space(centre))
        return [name for name in self.figures(friends) if ranges.get(self.space(name), 99) <= distance]

    def reaches(self, name, other, span):
        start, end = self.space(name), self.space(other)
        return span[0] <= self.plan.ranges(start)[end] <= span[1] and self.plan.sees(start, end)

    def holds(self, conditions, name, foe="", unarmed=False, wounds=0, kill=False):
        if not conditions:
            return True
        own, its = self.table[name], self.table.get(foe, Counter())
        friends, enemies = (len(self.within(is_character(name) == side, name)) for side in (True, False))
        facts = {
            "alone": friends == 1, "together": friends > 1, "wounded": own["wound"], "unhurt": not own["wound"],
            "bloodied": own["wound"] * 2 >= self.bench.printed_health(name), "engaged": enemies, "clear": not enemies,
            "outnumbered": enemies > 1, "manic": own["insanity"] >= 4, "calm": not own["insanity"],
            "aura": self.marks["aura"], "melee": its["space"] == own["space"], "unarmed": unarmed,
            "ranged": foe and its["space"] != own["space"], "foe-wounded": its["wound"], "foe-burning": its["fire"],
            "foe-unhurt": foe and not its["wound"], "foe-frozen": its["frost"], "foe-stunned": its["stun"],
            "hit": wounds, "missed": not wounds, "kill": kill, f"foe-{self.bench.rank(foe)}": True,
        }  # fmt: skip
        return all(facts.get(condition) for condition in conditions)

    def covers(self, whom, name):
        return whom in (name, self.bench.rank(name), "characters" if is_character(name) else "monsters")

    def passives(self, name):
        for owner in (*self.figures(True), *self.figures(False), "difficulty"):
            for power in self.bench.powers(owner):
                whom = power.ability.whom
                near = whom == "nearby" and name in self.within(is_character(owner), owner)
                ready = power.ability.type == "passive" and not self.table.get(power.card, {}).get("cooldown")
                if ready and (near or self.covers(owner if whom == "own" else whom, name)):
                    yield power

    def rows(self, name, card, field):
        item = CONTENT.items[kind(card)]
        bought = [row for n, row in enumerate(item.upgrades) if n in self.bench.bought(card) and getattr(row, field)]
        return [row for row in bought if not row.skilled or self.key(name, item.key)[1].green >= item.threshold]

    def perks(self, name, field, foe="", unarmed=False):
        found = [(power.source, power.ability) for power in self.passives(name)]
        found += [(each.source, each.perk) for each in self.bench.boosts if self.covers(each.holder, name)]
        for piece in self.bench.held(name) if is_character(name) else ():
            item = CONTENT.items.get(piece.component)
            if item and not (item.key and field == "attack"):
                found.append((item.name, Perk(defence=item.defence)))
                found += [(item.name, row) for row in self.rows(name, piece.id, field)]
        return [(s, perk) for s, perk in found if getattr(perk, field) and self.holds(perk.when, name, foe, unarmed)]

    def bonuses(self, name, field, foe="", unarmed=False):
        return [(source, getattr(perk, field)) for source, perk in self.perks(name, field, foe, unarmed)]

    def granted(self, name, field):
        return {word for _, words in self.bonuses(name, field) for word in words}

    def stat(self, name, which):
        if which == "health":
            base = self.bench.printed_health(name)
        else:
            base = LIMITS.get(which) or getattr(self.bench.side(name), which)
        return max(0, base + sum(getattr(stats, which) for _, stats in self.bonuses(name, "stats")))

    def left(self, name):
        return self.stat(name, "health") - self.table[name]["wound"]

    def key(self, name, key):
        key = max(COMBAT, key=lambda each: self.stat(name, each)) if key == "any" else key
        return key.title(), Bonus(green=self.stat(name, key))

    def arm(self, name, weapon):
        """Its parts and its range."""
        parts, (least, most) = [self.key(name, "strength")], (0, 0)
        if item := CONTENT.items.get(kind(weapon)):
            rows = [("Upgrade", row.attack) for row in self.rows(name, weapon, "attack")]
            parts, (least, most) = [self.key(name, item.key), (item.name, item.attack or Bonus()), *rows], item.range
        return parts, (least, most + sum(bonus.reach for _, bonus in parts + self.bonuses(name, "attack")))

    # Costs and triggers

    def change(self, name, what, amount):
        most = self.stat(name, "insanity") if what == "insanity" and amount > 0 else 999
        self.table[name][what] = max(0, min(most, self.table[name][what] + amount))

    def pay(self, name, cost):
        if self.marks["active"] == self.bench.number(name):
            self.marks["ap"], self.marks["mp"] = self.marks["ap"] - cost.ap, 0
        self.change(name, "insanity", -cost.insanity)
        self.change(name, "junk", -cost.junk)
        self.hurt(name, cost.wounds, Cause("", ""))

    def activate(self, name, power):
        """Pays for it, and returns its multiplier."""
        ability, x = power.ability, self.bench.x * power.ability.x
        self.pay(name, replace(ability.cost, insanity=ability.cost.insanity + x))
        if ability.discard:
            del self.table[power.card]
            self.change(name, power.card.partition("-")[0], -1)
        elif power.card in self.table:
            self.table[power.card].update(cooldown=ability.cooldown, tapped=int(ability.tap))
        self.happens("ability", name)
        return x or 1

    def happens(self, moment, name, other=""):
        for power in [power for power in self.passives(name) if power.ability.on == moment]:
            spent = power.ability.once and (name, power.id) in self.bench.used
            if not spent and self.holds(power.ability.when, name, other):
                self.bench.used.add((name, power.id))
                self.effects(power.ability.effects, Cause(power.source, name, other))

    def begin_turn(self, name):
        self.marks["active"], self.marks["ap"], self.marks["mp"] = self.bench.number(name), self.stat(name, "ap"), 0
        self.bench.used.clear()
        self.happens("turn-start", name)

    def spend_point(self, name):
        if not self.marks["mp"]:
            self.marks.update(ap=-1, mp=self.stat(name, "mp"))
        self.marks["mp"] -= 1

    # Rolls

    def pool(self, name, roll, row, parts):
        return Pool(roll, row, parts, self.bench.luck.get(name))

    def throw(self, *pools):
        self.dice += [result for pool in pools for result in pool.results]
        self.rolls += filter(None, [sum((pool.tray for pool in pools), Counter())])

    def _offered(self, name, *types):
        owner, power = self.bench.using or ("", None)
        return power if owner == name and power.ability.type in types else None

    def _added(self, name, power, roll):
        self.bench.using = None
        bonus = times(getattr(power.ability, roll) or Bonus(), self.activate(name, power))
        return power.source, replace(bonus, effects=(*bonus.effects, *power.ability.effects))

    def prepare(self, name, type_, roll):
        if power := self._offered(name, type_):
            self.script.append(("prepare", f"use:{power.id}:{self.bench.x * power.ability.x}"))
        return [self._added(name, power, roll)] if power else []

    def sway(self, name, pool, improvable, stunned=False):
        """Plain dice are re-rolled to the same faces, as far as is allowed. Then come a symbol and a med."""
        most = min(len(pool.faces), 99 if stunned else sum(bonus.rerolls for _, bonus in pool.parts))
        if most and improvable and not self.bench.luck:
            self.dice += [plain(pool.roll)] * most
            self.rolls.append(f"{most} re-rolled")
            self.bench.felt.add("rerolls")
        power = self._offered(name, "symbol")
        if power and power.ability.roll == pool.roll:
            symbol = SYMBOLS[power.ability.symbol]
            place = next(n for n, shown in enumerate(pool.faces) if symbol in shown)
            pool.faces[place] = pool.faces[place].replace(symbol, "", 1)
            pool.parts.append(self._added(name, power, pool.roll))
            self.script.append(("sway", f"spend:{power.id}:"))
        if self.table[name]["med"] and pool.roll == "attack":
            self.throw(extra := Pool("attack", "attack", [("Med", Bonus(green=1))], ""))
            pool.faces += extra.faces
            self.script.append(("sway", "med:green"))
            self.change(name, "med", -1)
            self.happens("med", name)

    def test(self, name, attribute, needs=0, searching=False):
        added = self.bonuses(name, "test") + (self.bonuses(name, "search") if searching else [])
        pool = self.pool(name, "test", "defence", [(attribute.title(), Bonus(blue=self.stat(name, attribute))), *added])
        self.throw(pool)
        self.sway(name, pool, not needs or pool.score() < needs)
        self.change(name, "insanity", pool.count("I"))
        for source, effect in pool.effects():
            self.effects([effect], Cause(source, name))
        self.marks["successes"] = pool.score()
        return pool.score()

    def weapon_attack(self, name, foe, counter=False):
        weapon = self.bench.weapon if name == self.bench.hero else UNARMED
        parts = self.arm(name, weapon)[0] + self.prepare(name, "weapon-attack", "attack")
        self.attack(Cause("", name, foe), parts, unarmed=weapon == UNARMED, counter=counter)

    def _guard(self, name, foe, standing):
        parts = [] if is_character(name) else [(self.bench.monster(name).name, self.bench.side(name).defence)]
        parts += self.bonuses(name, "defence", foe) + self.prepare(name, "defence", "defence")
        if "ethereal" in standing - self.granted(name, "immune"):
            parts = [(source, Bonus(keywords=bonus.keywords, effects=bonus.effects)) for source, bonus in parts]
        return self.pool(name, "defence", "defence", parts)

    def attack(self, cause, parts, personal=True, unarmed=False, counter=False, gang=False):
        actor, targets = cause.actor if personal else "", [cause.target]
        parts = parts + (self.bonuses(actor, "attack", cause.target, unarmed) if personal else [])
        standing = {keyword for _, bonus in parts for keyword in bonus.keywords}
        if "aoe" in standing:
            caught = self.within(True, cause.target) + self.within(False, cause.target) * is_character(cause.actor)
            spared = (cause.actor, cause.target)
            targets += [name for name in caught if name not in spared and "aoe" not in self.granted(name, "immune")]
            self.bench.felt |= {"aoe"} if targets[1:] else set()
        guards = {}
        for name in targets:
            guards[kind(name)] = guards.get(kind(name)) or self._guard(name, actor, standing)
        red = any(bonus.red for _, bonus in parts)
        rows = {name: "softened" if red and self.perks(name, "softens") else "attack" for name in targets}
        pools = {row: self.pool(cause.actor, "attack", row, parts) for row in sorted(set(rows.values()))}
        self.throw(*pools.values(), *guards.values())

        def blow(name):
            return self._blow(pools[rows[name]], deepcopy(guards[kind(name)]), name, gang)

        if is_character(cause.actor) and not cause.hazard:
            short = any(blow(name)[0] < self.left(name) for name in targets if not is_character(name))
            self.sway(cause.actor, pools[rows[cause.target]], short, self.table[cause.target]["stun"])
            self.change(cause.actor, "insanity", sum(pool.count("I") for pool in pools.values()))
        for name in filter(is_character, targets):
            self.sway(name, guards[name], blow(name)[0] and "ethereal" not in blow(name)[1])
        for name, struck in [(name, blow(name)) for name in targets]:
            self._land(cause, name, pools[rows[name]], *struck, personal, counter)
        self.ganging += targets * gang
        if actor in self.table:
            self.happens("attack", actor, cause.target)

    def _blow(self, pool, guard, name, gang):
        immune = self.granted(name, "immune")
        words = {word for word in pool.keywords() if immune.isdisjoint((word, word.partition("-")[0]))}
        if "pierce" in words:
            guard.pierce()
        printed = self.bench.side(name).defence.successes if "holy" in words and not is_character(name) else 0
        shields = 0 if "ethereal" in words else guard.score() - printed
        hits = pool.score() + bool("fire" in words or self.table[name]["fire"]) + self.ganging.count(name) * gang
        self.bench.felt |= {"margin"} if hits > shields else set()
        if "dodge" in guard.keywords() and "aoe" not in words:
            return 0, {"dodged"}, guard
        return max(0, hits - shields) * (1 + ("critical" in words)), words, guard

    def _land(self, cause, name, pool, wounds, words, guard, personal, counter):
        actor, left, answers = cause.actor, self.left(name), guard.keywords() if personal else ()
        main, cause = name == cause.target, cause._replace(target=name, wounds=wounds, kill=wounds >= left)
        if is_character(name):
            self.change(name, "insanity", guard.count("I"))
        if "lifesteal" in words and personal:
            self.change(actor, "wound", -min(left, wounds))
        for what in words.intersection(AFFLICTIONS):
            self.afflict(name, what)
        self.hurt(name, wounds, cause)
        if not wounds:
            self.happens("block", name, actor)
        for source, effect in pool.effects():
            if "dodged" not in words if effect.who == "target" else main or "kill" in effect.when:
                self.effects([effect], cause._replace(source=source))
        for source, effect in guard.effects():
            self.effects([effect], Cause(source, name, actor, wounds=wounds))
        if "deflect" in answers:
            self.hurt(actor, 1, Cause("", name))
        if "counterattack" in answers and not counter and name in self.table:
            self.strike(name, [actor], True)

    def strike(self, name, foes, counter=False):
        if is_character(name):
            span = self.arm(name, self.bench.weapon)[1]
            for foe in [foe for foe in foes if self.reaches(name, foe, span)][:1]:
                self.script.append(("free-attack", f"attack:{self.bench.weapon}:{foe}"))
                self.bench.felt.add("counterattack" if counter else "strike")
                self.weapon_attack(name, foe, counter)
        else:
            assault = next(a for a in self.bench.side(name).attacks if self.reaches(name, foes[0], a.range))
            self.bench.felt.add("counterattack")
            self.attack(Cause("", name, foes[0]), [(self.bench.monster(name).name, assault.attack)], counter=True)

    def hurt(self, name, amount, cause):
        self.change(name, "wound", amount)
        if amount and self.left(name) <= 0:
            self.defeat(name, cause)
        elif amount:
            self.happens("wounded", name, cause.actor)

    def defeat(self, name, cause):
        assert not is_character(name), "the scene should leave the characters alive"
        del self.table[name]
        if is_character(cause.actor) and not cause.hazard:
            self.change(cause.actor, "insanity", 1)
            self.change(cause.actor, "junk", self.bench.rank(name) != "basic")
            self.happens("defeat", cause.actor, name)

    def afflict(self, name, what):
        family, _, attribute = what.partition("-")
        if self.granted(name, "immune").isdisjoint((what, family)):
            if family != "infection":
                self.table[name][what] = 1
            elif is_character(name):
                self.change(name, f"attribute-{attribute or 'imagination'}", 1)

    # Monsters

    def advance(self, name, steps):
        """Towards the hero, who stands at the head of the line."""
        if not self.within(True, name):
            self.table[name]["space"] = LINE[max(0, LINE.index(self.space(name)) - steps)]

    def activation(self, name):
        self.happens("activation", name)
        self.advance(name, self.bench.side(name).movement and self.stat(name, "movement"))

    def _prey(self, name, assault):
        return [other for other in self.figures(True) if self.reaches(name, other, assault.range)]

    def assail(self, name):
        form, wanted = self.bench.side(name), self.bench.assault
        useful = [each for each in form.attacks if each.before or self._prey(name, each)]
        calmed = any(kind(name) in self.granted(other, "calms") for other in self.within(True, name))
        if calmed or not (useful or form.picks == "deck"):
            return
        assault = wanted if form.picks in ("deck", "d6", "cycle") else useful[0]
        if form.picks == "d6":
            self.dice.append(assault.faces[-1])
            self.rolls.append("d6")
        cause = Cause(self.bench.monster(name).name if assault.name == "Attack" else assault.name, name)
        self.effects(assault.before, cause)
        prey = sorted(self._prey(name, assault), key=None if assault.everyone else self.left)
        for other in prey if assault.everyone else prey[:1]:
            if assault.attack:
                bonus = replace(assault.attack, effects=(*assault.attack.effects, *assault.effects))
                self.attack(cause._replace(target=other), [(cause.source, bonus)], gang=self.bench.rank(name) != "boss")
            else:
                self.effects(assault.effects, cause._replace(target=other))
        self.bench.felt |= {assault} if prey or not assault.attack else set()

    # Effects

    def subjects(self, effect, cause):
        party, who = self.figures(True), effect.who
        if who.endswith("-near"):
            centre = cause.target if "@" in cause.target else cause.actor
            near = self.within(who != "monsters-near", centre, effect.within)
            return [name for name in near if name != cause.actor or who == "characters-near"]
        measures = {
            "weakest": self.left,
            "nearest": lambda name: self.plan.ranges(self.space(cause.actor))[self.space(name)],
            "most-insanity": lambda name: -self.table[name]["insanity"],
            "most-junk": lambda name: -self.table[name]["junk"],
        }
        if who in measures:
            return [min(party, key=measures[who])]
        return {
            "self": [cause.actor], "target": [cause.target], "characters": party, "first": party[:1],
            "monsters": [name for name in self.figures(False) if self.bench.rank(name) != "boss"],
            "bosses": [name for name in self.figures(False) if self.bench.rank(name) == "boss"],
            "loners": [name for name in party if self.holds(["alone"], name)],
        }[who]  # fmt: skip

    def effects(self, effects, cause):
        """An effect is `felt` once it has made a difference, so that a test can tell that its scene was a fair one."""
        for effect in effects:
            if not self.holds(effect.when, cause.actor, cause.target, wounds=cause.wounds, kill=cause.kill):
                continue
            amount = effect.amount * cause.x * {None: 1, "d3": 3, "d6": 5}[effect.die]
            if effect.die:
                self.dice.append(5)
                self.rolls.append("d6")
            before = self._state()
            for name in [name for name in self.subjects(effect, cause) if name in self.table]:
                getattr(self, f"do_{effect.do}")(effect, name, amount, cause)
            self.bench.felt |= {effect} if self._state() != before else set()

    def _state(self):
        return tidied(self.table), len(self.rolls), len(self.script), len(self.bench.boosts)

    def do_wound(self, effect, name, amount, cause):
        self.hurt(name, amount, cause)

    def do_heal(self, effect, name, amount, cause):
        self.change(name, "wound", -amount)

    def do_kill(self, effect, name, amount, cause):
        if self.bench.rank(name) != "boss":
            self.defeat(name, cause)

    def do_inflict(self, effect, name, amount, cause):
        self.afflict(name, effect.what)

    def do_cure(self, effect, name, amount, cause):
        for what in {"": CONDITIONS, "infection": ["attribute-imagination"]}.get(effect.what, [effect.what]):
            self.change(name, what, -1)

    def do_gain(self, effect, name, amount, cause):
        number = self.bench.number(name)
        if effect.what in ("ap", "mp"):
            self.marks[effect.what if self.marks["active"] == number else f"ap:{number}"] += amount
        else:
            self.change(name, "equipment" if effect.what == "item" else effect.what, amount)

    def do_lose(self, effect, name, amount, cause):
        self.do_gain(effect, name, -amount, cause)
        if effect.what == "item":
            del self.table[LEVERS]  # the only one that is not basic

    def do_cool(self, effect, name, amount, cause):
        for piece in self.bench.held(name):
            if piece.id in self.table and CONTENT.cards[piece.component].name != cause.source:
                self.change(piece.id, "cooldown", -amount)

    def do_delay(self, effect, name, amount, cause):
        for piece in self.bench.held(name):
            self.change(piece.id, "cooldown", amount * (piece.id.partition("-")[0] in PACK.disorders))

    def do_boost(self, effect, name, amount, cause):
        self.bench.boosts += [perks.Lasting(name, cause.source, effect.perk, effect.until)] * amount

    def do_attack(self, effect, name, amount, cause):
        self.attack(cause._replace(target=name), [(cause.source, times(effect.bonus, amount))], not cause.hazard)

    def do_strike(self, effect, name, amount, cause):
        if is_character(name):
            self.strike(name, self.figures(False))
        else:
            self.assail(name)

    def _along(self, name, amount):
        self.table[name]["space"] = LINE[LINE.index(self.space(name)) + amount]

    def do_move(self, effect, name, amount, cause):
        if not is_character(name):
            self.advance(name, amount)
            return
        fleeing = effect.do == "move" and self.within(False, name)
        self._along(name, amount)
        if fleeing:
            self.happens("flee", name)

    do_blink = do_move

    def do_push(self, effect, name, amount, cause):
        if self.bench.rank(name) != "boss":
            self._along(name, amount)

    def _located(self, at, name, cause):
        if at in ("near", "far"):
            gaps = {
                s: min(self.plan.walks(self.space(n)).get(s, 99) for n in self.figures(True)) for s in self.plan.spaces
            }
            wanted = (1, 2) if at == "near" else [max(gap for gap in gaps.values() if gap < 99)]
            self.anywhere[kind(name)] = {space for space, gap in gaps.items() if gap in wanted}
            return "anywhere"
        return {"here": self.space(cause.actor), "target": self.space(cause.target), "start": START}[at]

    def do_put(self, effect, name, amount, cause):
        if name == cause.actor or self.bench.rank(name) != "boss":
            self.table[name]["space"] = self._located(effect.at[0], name, cause)

    def do_spawn(self, effect, name, amount, cause):
        card = PACK.spawns[0]  # which lies on top of the deck
        point = next(letter for letter, room in PACK.floors["tile-cells"].spaces.items() if room.spawn == card.colour)
        monster = effect.what or card.monster
        for at in (effect.at or ("",)) * amount:
            space = self._located(at, monster, cause._replace(actor=name)) if at else f"tile-cells@{point}"
            self.table[f"{monster}#new{len(self.table)}"] = Counter(space=space)

    def do_open(self, effect, name, amount, cause):
        near = (space for space, steps in self.plan.ranges(self.space(name)).items() if steps <= effect.within)
        self.table["open"] |= Counter({door for space in near for door in self.plan.doors.get(space, ())})

    def do_breach(self, effect, name, amount, cause):
        self.marks["breached"] = 1

    def do_place(self, effect, name, amount, cause):
        self.table["tokens"][effect.what] = self.space(name)

    def do_remove(self, effect, name, amount, cause):
        self.table["tokens"][effect.what] = ""

    def do_hunt(self, effect, name, amount, cause):
        self.change("marks", "hunt", amount)

    def do_empower(self, effect, name, amount, cause):
        self.table["empowered"].update(m.id for m in PACK.monsters if m.empowered and effect.what in ("", m.id))

    def do_test(self, effect, name, amount, cause):
        score = self.test(name, effect.attribute, effect.needs)
        banded = [each for band in effect.bands if band.least <= score <= band.most for each in band.effects]
        self.effects(
            [*(effect.passed if score >= effect.needs else effect.failed), *banded], cause._replace(actor=name)
        )

    def do_choose(self, effect, name, amount, cause):
        self.script.append(("choose", str(self.bench.choice + 1)))
        self.effects(effect.options[self.bench.choice].effects, cause._replace(actor=name))


def tidied(table):
    """Without the zeroes, and with monsters by kind, since a card does not say which figure spawns."""
    found = {}
    for name, state in table.items():
        found.setdefault(kind(name), []).append(sorted(f"{what}={n}" for what, n in state.items() if n))
    return {name: sorted(states) for name, states in found.items()}


@cache
def _opening(role):
    """A game at the hero's first turn, kept so that each test starts from the same table without a new set-up."""
    options = {"ties": "referee", "difficulty": "normal"}
    options |= {f"character.{n}": name for n, name in enumerate((role, "ally", "other"), 1)}
    match = matches.start("lobotomy-2", 3, "bench", options, 1, "enforce", CONTENT)
    while match.prompt.kind != "lobotomy.turn":
        match.answer(next((o for o in match.prompt.options if "stick" in o.id), match.prompt.options[0]).id)

    def dress(play, _):
        for n, (name, space) in enumerate(((f"figure-{role}", LINE[0]), (ALLY, START), (OTHER, ASIDE)), 1):
            for piece in (*play.inside(f"mind:{n}"), *play.inside(f"pouch:{n}")):
                tokens.put_away(play, piece.id)
            play.move(f"weapon-stick#{n}", f"loadout:{n}")
            put(play, name, space)
        for n, name in enumerate((f"figure-{role}", ALLY, OTHER), 1):
            play.move(f"ocd-s{n}", f"mind:{n}")
            play.flip(f"ocd-s{n}", True)
            tokens.give(play, f"ocd-s{n}", "cooldown", 3)
            tokens.give(play, name, "wound", 6)
            tokens.give(play, name, "insanity", (2, 1, 4)[n - 1])
            for piece in play.inside("bag:junk")[: (3, 4, 2)[n - 1]]:
                play.move(piece.id, f"pouch:{n}")
        play.move(LEVERS, "pack:1")
        play.flip(LEVERS, True)
        play.move("hunt-marker", "hunt:2")
        for card in (card for step in (1, 2) for card in play.of_kind(f"hunt:{step}", "hunt-event")):
            play.flip(card.id, True)
        top = f"spawn-{PACK.spawns[0].monster}-{PACK.spawns[0].colour}"
        play.move(play.copies("deck:spawn", top)[0], "deck:spawn")
        for boost in _stamina(role):
            perks.begin(play, boost)
        return ()

    match.commit(Attempt(dress, by_hand=True))
    return match, match.state, match.prompt


def _stamina(role):
    return [perks.Lasting(f"figure-{role}", "Bench", Perk(stats=Stats(health=30)), "game")] * (role != "hero")


class Bench:
    """The hero stands at the head of the line with a stick, and two allies wait in cells. All are a little hurt."""

    def __init__(self, role="hero"):
        self.match, state, prompt = _opening(role)
        self._settle(state, prompt)
        self.game = dreadtable.Game(self.match)
        self.hero = f"figure-{role}"
        self.party = [self.hero, ALLY, OTHER]
        self.boosts, self.used, self.felt, self.offers = _stamina(role), set(), set(), set()
        self.foe, self.weapon = "", STICK
        self.luck = {}  # a figure: the symbol that its rolls show
        self.using = None  # a figure, and the power that it adds to its next roll
        self.assault = None  # for a monster that draws, rolls or cycles
        self.choice, self.x = 0, 2

    def _settle(self, state, prompt):
        put_back(self.match, state, prompt)
        self.match.dice, self.match._toggling, self._play = [], False, None

    @contextmanager
    def trying(self):
        """Afterwards, all is as it was, but for what has been `felt`."""
        state, prompt = self.match.state, self.match.prompt
        kept = vars(self) | {"boosts": list(self.boosts), "used": set(self.used), "luck": dict(self.luck)}
        try:
            yield
        finally:
            vars(self).update(kept)
            self._settle(state, prompt)

    # Reading

    @property
    def play(self):
        if self._play is None or self._play.before is not self.match.state.table:
            self._play = self.match.play()
        return self._play

    @property
    def options(self):
        return {option.id for option in self.match.prompt.options}

    def number(self, name):
        return self.party.index(name) + 1

    def space(self, name):
        return space_of(self.play, name)

    def held(self, name):
        return [p for place in ("loadout", "pack", "mind") for p in self.play.inside(f"{place}:{self.number(name)}")]

    def bought(self, card):
        return [token.value - 1 for token in self.play.inside(card) if token.component == "upgrade"]

    def monster(self, name):
        return CONTENT.bestiary.get(kind(name))

    def rank(self, name):
        return self.monster(name) and self.monster(name).rank

    def side(self, name):
        if is_character(name):
            character = CONTENT.cast[name.removeprefix("figure-")]
            return character.blue if self.play.pieces[f"character-{character.id}"].up else character.red
        return self.monster(name).normal if self.play.pieces[f"card-{kind(name)}"].up else self.monster(name).empowered

    def printed_health(self, name):
        return self.side(name).health * (3 if getattr(self.side(name), "per_character", False) else 1)

    def powers(self, owner):
        if owner == "difficulty":
            cards = [(piece.id, PACK.hardships[piece.id]) for piece in self.play.inside(owner)]
            levels = [(name, card, getattr(card, self.play.word("difficulty"))) for name, card in cards]
            return [Power(name, n, a, card.name) for name, card, level in levels for n, a in enumerate(level.abilities)]
        own = enumerate(self.side(owner).abilities)
        if not is_character(owner):
            return [Power(owner, n, a, a.name or self.monster(owner).name) for n, a in own]
        found = [Power(owner.replace("figure", "character"), n, a, a.name or "Innate") for n, a in own]
        cards = ((piece.id, CONTENT.cards[piece.component]) for piece in self.held(owner))
        return found + [Power(name, n, a, card.name) for name, card in cards for n, a in enumerate(card.abilities)]

    def read(self, cards=()):
        play, table = self.play, {}
        monsters = sorted(p.id for tile in play.places["board"] for p in play.inside(tile) if self.monster(p.id))
        for name in (*self.party, *monsters):
            lying = play.inside(f"tokens:{self.number(name)}" if is_character(name) else name)
            table[name] = Counter(piece.component for piece in lying if piece.component in COUNTERS)
            table[name]["space"] = space_of(play, name)
        for name in self.party:
            for piece in (*self.held(name), *play.inside(f"pouch:{self.number(name)}")):
                family = piece.component.partition("-")[0]
                table[name]["disorder" if family in PACK.disorders else family] += 1
                if piece.id in cards:
                    waiting = len(play.copies(piece.id, "cooldown"))
                    table[piece.id] = Counter(cooldown=waiting, tapped=int(piece.angle > 0))
        marks = ("active", "ap", "mp", "ap:1", "ap:2", "ap:3", "successes")
        table["marks"] = Counter({mark: play.number(mark) for mark in marks})
        table["marks"]["hunt"] = int(play.pieces["hunt-marker"].place.removeprefix("hunt:"))
        table["marks"]["aura"] = int(play.pieces[AURA].up)
        table["marks"]["breached"] = int(SEALED in site(play).ways[LINE[0]])
        table["tokens"] = Counter({token: space_of(play, token) for token in ("mine", "sentry")})
        doors = (door for tile in play.places["board"] for door in play.copies(tile, "door"))
        table["open"] = Counter(door for door in doors if not play.pieces[door].up)
        table["empowered"] = Counter(m.id for m in PACK.monsters if not play.pieces[f"card-{m.id}"].up)
        return table

    # Setting the scene

    def edit(self, change, *arguments):
        def begin(play, _):
            change(play, *arguments)
            return ()

        self.match.commit(Attempt(begin, by_hand=True))

    def place(self, name, space):
        if self.space(name) != space:
            self.edit(put, name, space)

    def mark(self, mark, value):
        self.edit(lambda play: play.mark(mark, value))

    def flip(self, piece):
        self.edit(lambda play: play.flip(piece, False))

    def set(self, name, token, count):
        def change(play):
            tokens.remove(play, name, token, max(0, tokens.count(play, name, token) - count))
            for piece in tokens.give(play, name, token, count - tokens.count(play, name, token)):
                play.flip(piece, not token.startswith("attribute"))

        if tokens.count(self.play, name, token) != count:
            self.edit(change)

    def boost(self, name, **perk):
        self.boosts.append(perks.Lasting(name, "Bench", Perk(**perk), "game"))
        self.edit(perks.begin, self.boosts[-1])

    def add(self, monster, space=LINE[0], bare=False):
        """Unless `bare`, it is a little hurt, has Health to spare and, if a boss, stays where it is put."""
        name = next(p.id for p in self.play.pieces.values() if p.component == monster and not self.space(p.id))
        real, boss = monster in PACK.bestiary, self.rank(name) == "boss"
        stats = Stats(health=60 * real, movement=-9 * boss)
        added = [] if bare or not (real or boss) else [perks.Lasting(name, "Bench", Perk(stats=stats), "game")]
        self.boosts += added

        def change(play):
            put(play, name, space)
            tokens.give(play, name, "wound", 0 if bare else 6)
            for boost in added:
                perks.begin(play, boost)

        self.edit(change)
        return name

    def dismiss(self, name):
        self.edit(tokens.strip, name)
        self.edit(lambda play: play.move(name, "pool"))

    def give(self, component):
        """To the hero. A weapon is the one that they attack with, and armour takes the Straitjacket's place."""
        item, held = PACK.items.get(component), {piece.component: piece.id for piece in self.held(self.hero)}
        if component in held:
            return held[component]

        def change(play):
            if item and item.defence and not item.key:
                tokens.put_away(play, held[f"equipment-{PACK.basic_equipment.id}"])
            play.move(component, "mind:1" if not item else "loadout:1" if item.key or item.defence else "pack:1")
            play.flip(component, True)

        self.edit(change)
        self.weapon = component if item and item.key else self.weapon
        return component

    def stock(self, *components):
        """The hero's junk and meds are these and no more."""

        def change(play):
            for piece in play.inside("pouch:1"):
                tokens.put_away(play, piece.id)
            for component in components:
                play.flip(play.take(component, f"bag:{component.partition('-')[0]}", "pouch:1"), True)

        self.edit(change)

    # Playing

    def _reply(self, asked, script):
        options = [option.id for option in self.match.prompt.options]
        self.offers.update(options)
        if asked == "sway" and not self.luck:
            free = [o for o in options if o.startswith("toggle:") and o[7:] not in self.match.prompt.chosen]
            if free or "reroll" in options:
                return (*free, "reroll")[0]
        if asked in ("stride", "shove"):  # as far down the line as is offered
            return max(options, key=lambda o: next((n for n, space in enumerate(LINE) if o.endswith(space)), -1))
        if script and script[0][0] == asked and (fitting := [o for o in options if o.startswith(script[0][1])]):
            del script[0]
            return fitting[0]
        if asked == "excess":
            return next(piece.id for piece in self.held(self.hero)[::-1] if piece.id in set(options) - self._kept)
        usual = {"prepare": "roll", "sway": "accept", "heal": "wound", "infect": "imagination", "buy": "done"}
        return options[0] if asked in ("give-up", "read", "pick-disorder") else usual[asked]

    def _thrown(self, again=False):
        for beat in (beat for beat in self.match.beats if beat.rolled):
            dice = [beat.table.pieces[die] for die in beat.rolled]
            tray = Counter((die.place[5:], die.component[4:], die.text) for die in dice)
            yield f"{len(dice)} re-rolled" if again else "d6" if dice[0].component == "d6" else tray
            again = False

    def run(self, *answers, begin=None, script=()):
        """Plays on to the next prompt of a turn, and returns the rolls."""
        answers, script, rolls = list(answers), list(script), []
        self.offers, self._kept = set(), {piece.id for piece in self.held(self.hero)}
        if begin:
            self.match.commit(Attempt(begin))
            rolls += self._thrown()
        while answers or self.match.prompt.kind != "lobotomy.turn":
            asked = self.match.prompt.kind.removeprefix("lobotomy.")
            answer = answers.pop(0) if answers else self._reply(asked, script)
            self.game.answer(answer)
            rolls += self._thrown(answer == "reroll")
        assert not script, f"never offered: {script}"
        return rolls

    def check(self, forecast, *answers, begin=None):
        self.game.supply_dice(*forecast.dice)
        rolls = self.run(*answers, begin=begin, script=forecast.script)
        assert rolls == forecast.rolls, f"rolled {rolls}, but the cards say {forecast.rolls}"
        table = self.read(forecast.cards)
        for name, state in table.items():
            if state["space"] in forecast.anywhere.get(kind(name), ()):
                state["space"] = "anywhere"
        found, wanted = tidied(table), tidied(forecast.table)
        wrong = {name: (found.get(name), wanted.get(name)) for name in found | wanted}
        assert found == wanted, f"(found, forecast): { ({n: two for n, two in wrong.items() if two[0] != two[1]}) }"

    def attack(self, name, foe):
        """One attack by a character, or the phase in which a monster makes its own."""
        if not is_character(name):
            self.phase("bosses" if self.rank(name) == "boss" else "attacks")
            return
        forecast = Forecast(self)
        forecast.pay(name, Cost(ap=1))
        forecast.weapon_attack(name, foe)
        self.check(forecast, f"attack:{self.weapon if name == self.hero else UNARMED}:{foe}")

    def use(self, power, target=""):
        forecast, ability, name = Forecast(self), power.ability, self.hero
        x = forecast.activate(name, power)
        if ability.type == "attack":
            bonus = times(ability.attack or Bonus(), x)
            parts = [forecast.key(name, ability.key)] if ability.key else []
            parts.append((power.source, replace(bonus, effects=(*bonus.effects, *ability.effects))))
            forecast.attack(Cause(power.source, name, target), parts, personal=not ability.origin)
        else:
            forecast.effects(ability.effects, Cause(power.source, name, target, x))
        self.check(forecast, f"use:{power.id}", *[f"target:{target}"] * bool(target), *[f"x:{x}"] * ability.x)

    def can_aim(self, power, target):
        with self.trying():
            if f"use:{power.id}" in self.options:
                self.game.answer(f"use:{power.id}")
            return f"target:{target}" in self.options

    def lever(self, name):
        return Power(LEVERS, (place := list(PULLS).index(name)), CONTENT.items[LEVERS].abilities[place], "Levers")

    def walk(self):
        """The hero goes one space down the line."""
        forecast, name = Forecast(self), self.hero
        monsters = forecast.within(False, name)
        for monster in monsters if "stealth" not in forecast.granted(name, "gait") else ():
            flee = self.side(monster).flee
            if not flee.attribute or forecast.stat(name, flee.attribute) < flee.least:
                forecast.effects(flee.price, Cause("", monster, name))
        forecast.spend_point(name)
        forecast.table[name]["space"] = LINE[1]
        for moment in ["flee"] * bool(monsters) + ["enter"]:
            forecast.happens(moment, name)
        self.check(forecast, f"move:{LINE[1]}")

    def open_door(self):
        forecast, option = Forecast(self), min(option for option in self.options if option.startswith("open:"))
        forecast.spend_point(self.hero)
        forecast.table["open"][option.removeprefix("open:")] = 1
        forecast.happens("door", self.hero)
        self.check(forecast, option)

    def loot(self):
        forecast = Forecast(self)
        forecast.pay(self.hero, Cost(ap=1))
        forecast.change(self.hero, "junk", 1)
        forecast.happens("loot", self.hero)
        self.check(forecast, "loot")

    def search(self):
        locker = self.play.inside("bag:locker")[0]
        self.place(locker.id, self.space(self.hero))
        forecast = Forecast(self)
        forecast.pay(self.hero, Cost(ap=1))
        forecast.test(self.hero, "imagination", searching=True)
        forecast.change(self.hero, "junk", PACK.locker_faces[locker.component].junk)
        forecast.happens("search", self.hero)
        self.check(forecast, f"search:{self.play.pieces[locker.id].alias}")

    def upgrade(self, card, row):
        """With exactly the junk that the row names."""
        junk = PACK.items[kind(card)].upgrades[row].junk
        self.stock(*(f"junk-{'paper' if each == 'any' else each}" for each in junk))
        forecast = Forecast(self)
        forecast.pay(self.hero, Cost(junk=len(junk)))
        forecast.happens("upgrade", self.hero)
        self.check(forecast, "workshop", f"upgrade:{card}:{row + 1}")
        assert row in self.bought(card)

    def untap(self, card):
        forecast = Forecast(self)
        forecast.pay(self.hero, PACK.items[card].untap)
        forecast.table[card]["tapped"] = 0
        self.check(forecast, f"untap:{card}")

    def expire(self, *spans):
        self.boosts = [boost for boost in self.boosts if boost.until not in spans]

    def begin_turn(self, name):
        def begin(play, agenda):
            agenda.clear()
            play.mark("phase", "turns")
            play.mark("active", self.number(name))
            return ()

        forecast = Forecast(self)
        forecast.begin_turn(name)
        self.check(forecast, begin=begin)

    def end_turn(self):
        """The hero's. Then it is their turn again."""
        forecast = Forecast(self)
        forecast.happens("turn-end", self.hero)
        self.expire("turn")
        forecast.begin_turn(ALLY)
        self.check(forecast, "end")
        self.begin_turn(self.hero)

    def begin_game(self, effects, source):
        """Goes through the opening again, in which a difficulty card's `effects` are due."""

        def begin(play, agenda):
            agenda.clear()
            play.mark("round", 0)
            play.mark("read", ())
            return ()

        forecast = Forecast(self)
        forecast.effects(effects, Cause(source, self.hero, hazard=True))
        forecast.begin_turn(self.hero)
        self.check(forecast, begin=begin)

    def run_phase(self, name):
        """With no forecast, for a test that makes its own assertions."""
        self.run(begin=lambda *_: [MonsterPhase(name, alone=True)])

    def phase(self, name, event=None):
        """One part of the Monster phase, by itself."""
        chosen = self.assault
        if name == "end" and chosen and self.foe in self.play.pieces and self.side(self.foe).picks == "deck":
            # A boss may draw again as the round ends, and must not repeat the card being proved.
            plain = (card for card in self.monster(self.foe).deck if card.attack and not (card.before or card.effects))
            self.choose_assault(self.foe, next(plain))
        forecast, active = Forecast(self), self.play.number("active")
        forecast.marks["active"] = 0
        monsters = [m for m in forecast.figures(False) if (self.rank(m) == "boss") == (name == "bosses")]
        for monster in monsters if name in ("bosses", "moves") else ():
            forecast.activation(monster)
        for monster in monsters if name in ("bosses", "attacks") else ():
            forecast.assail(monster)
        if name == "hunt":
            forecast.marks.update(hunt=1, aura=int(event.id == "aura"))
            forecast.table["empowered"].update(m.id for m in PACK.monsters if m.empowered and event.id == "aura")
            forecast.effects(event.effects, Cause(event.name, self.hero, hazard=True))
        if name == "end":
            for figure in (*self.party, *forecast.figures(False)):
                forecast.happens("round-end", figure)
            self.expire("turn", "round")
            self.boosts = [replace(each, until=each.until.removeprefix("next-")) for each in self.boosts]
        self.check(forecast, begin=lambda *_: [MonsterPhase(name, alone=True)])
        self.mark("active", active)
        self.assault = chosen

    def choose_assault(self, name, assault):
        """Stacks the deck, or waits for the round, that brings it. A d6 is supplied when it is rolled."""
        self.assault, form = assault, self.side(name)
        if form.picks == "deck":
            self.edit(lambda play: play.move(f"boss-{kind(name)}-{assault.id}", f"deck:{kind(name)}-card"))
        if form.picks == "cycle":
            self.mark("round", form.attacks.index(assault) + 1)
