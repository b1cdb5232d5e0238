"""What the cards' data alone says should happen, worked out apart from the referee."""

from collections import Counter
from copy import deepcopy

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.vocabulary import AFFLICTIONS, Bonus, Perk
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.table.maps.board_map import map_of
from tests.games.lobotomy_2.cards.dummies import (
    COMBAT,
    CONDITIONS,
    CONTENT,
    LEVERS,
    LIMITS,
    LINE,
    PACK,
    START,
    SYMBOLS,
    UNARMED,
)
from tests.games.lobotomy_2.cards.pools import Cause, Pool, is_character, kind, plain, tidied, times


class Forecast:
    """What the cards say should happen: the dice, the answers that it takes, and the table afterwards."""

    def __init__(self, bench):
        self.bench, self.play, self.plan = bench, bench.play, map_of(bench.play)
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
        ability, x = power.ability, self.bench.x if power.ability.x else 0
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
            self.script.append(("prepare", f"use:{power.id}:{self.bench.x if power.ability.x else 0}"))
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
            caught = self.within(True, cause.target)
            if is_character(cause.actor):
                caught += self.within(False, cause.target)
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
        if gang:
            self.ganging += targets
        if actor in self.table:
            self.happens("attack", actor, cause.target)

    def _blow(self, pool, guard, name, gang):
        immune = self.granted(name, "immune")
        words = {word for word in pool.keywords() if immune.isdisjoint((word, word.partition("-")[0]))}
        if "pierce" in words:
            guard.pierce()
        printed = self.bench.side(name).defence.successes if "holy" in words and not is_character(name) else 0
        shields = 0 if "ethereal" in words else guard.score() - printed
        hits = pool.score() + (1 if "fire" in words or self.table[name]["fire"] else 0)
        hits += self.ganging.count(name) if gang else 0
        self.bench.felt |= {"margin"} if hits > shields else set()
        if "dodge" in guard.keywords() and "aoe" not in words:
            return 0, {"dodged"}, guard
        return max(0, hits - shields) * (2 if "critical" in words else 1), words, guard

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
            self.change(cause.actor, "junk", 0 if self.bench.rank(name) == "basic" else 1)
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
            self.change(piece.id, "cooldown", amount if piece.id.partition("-")[0] in PACK.disorders else 0)

    def do_boost(self, effect, name, amount, cause):
        self.bench.boosts += [modifiers.Lasting(name, cause.source, effect.perk, effect.until)] * amount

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
