"""Players who seek their goals. They keep nothing between calls, so they can take up any game at any prompt.

The Hero cheats in one way: by reading the Map behind the screen.
"""

import heapq
from functools import cached_property

from dreadtable.games.alone import dice, hero, inventory, labyrinth, missions, uses
from dreadtable.games.alone.causes import is_useful
from dreadtable.games.alone.chart import FAR, chart, creature
from dreadtable.games.alone.compass import COMPASS
from dreadtable.games.alone.content import HERO, TRACKS, content
from dreadtable.games.alone.fighting import Blow
from dreadtable.games.alone.looking import LCU_REACH
from dreadtable.games.alone.turn import PLAIN

PASSES = ("pass", "back", "done", "auto", "hero")
FAIR_ODDS = 0.45  # of a kill, below which the Hero would rather run
ARMED = 0.55  # telling blows to expect from the Inventory, for each that a Boss needs
# What an effect is worth to whoever holds its card. Any other is worth 1.
WORTH = {
    "fight": 6, "wound": 6, "light": 4, "move": 4, "heal": 3, "prevent": 3, "reroll": 3, "interact": 3,
    "damage": 4, "worsen": 4, "attack": 5, "teleport": 4, "prowl": 3, "setback": 5, "spawn": 2, "dice": 3, "cancel": 3,
}  # fmt: skip


def choose(game, evil="keen"):
    """The id of an option of the current prompt. A `keen` Evil plays cards that do something; an `idle` one passes."""
    prompt = game._sitting.prompt
    player = Hero(game) if prompt.seat == HERO else Evil(game)
    answer = getattr(player, "on_" + prompt.kind.removeprefix("alone."), None)
    trying = answer and (prompt.seat == HERO or evil != "idle")
    return (trying and answer()) or player.offered(*PASSES) or player.options[0]


def verbs(effects):
    return {effect.do for effect in effects}


class Player:
    def __init__(self, game):
        self.play, self.agenda = game._sitting.play(), game._sitting.state.agenda[::-1]
        self.step = self.agenda[0]
        self.options = [option.id for option in game._sitting.prompt.options]
        self.pack, self.plan = content(self.play), chart(self.play)

    def offered(self, *wanted):
        return next((option for option in wanted if option in self.options), None)

    def starting(self, prefix):
        return [option for option in self.options if option.startswith(prefix)]


class Evil(Player):
    """The referee aims the cards."""

    def worth(self, option):
        effects = self.step.at.effects(self.play, self.pack.reactions[self.play.pieces[option[5:]].component])
        hero_rolled = self.step.at.moment == "rolled"
        useful = (e for e in effects if is_useful(self.play, [e]) and not (hero_rolled and not dice.hits(self.play)))
        return sum(WORTH.get(effect.do, 1) for effect in useful)

    def on_window(self):
        if self.step.page:
            return next(iter(self.starting("spend:")), None)
        best = max(self.starting("play:"), key=self.worth, default=None)
        worth = self.worth(best) if best else 0
        lurking = any(self.plan.here("creature", sector) for sector in self.plan.adjacent().values())
        if lurking and worth < WORTH["prowl"] and self.offered("page:standard"):
            return "page:standard"
        # A Turn's second card takes two slots, so it has to be a good one.
        return best if worth >= (WORTH["damage"] if self.play.number("reactions") else 1) else None


class Hero(Player):
    # The way

    def toll(self, sector, way, to):
        here = self.plan.here
        harms = 3 * len(here("creature", to)) + len(here("condition", to)) + len(here("danger", to)) / 2
        return 1 + self.plan.is_blocked(sector, way) + harms

    @cached_property
    def routes(self):
        """To each Sector, the cost and the ways to take."""
        found, queue = {}, [(0, (), self.plan.hero)]
        while queue:
            cost, ways, at = heapq.heappop(queue)
            if at not in found:
                found[at] = cost, ways
                for way, to in self.plan.links[at].items():
                    heapq.heappush(queue, (cost + self.toll(at, way, to), (*ways, way), to))
        return found

    def cost(self, sector):
        return self.routes.get(sector, (FAR,))[0]

    def switches(self, room):
        """Each LCU that can light that Sector, and the way to point it."""
        found = {}
        for lcu in self.plan.things["lcu"].values():
            for way in (way for way in COMPASS if way in self.plan.adjacent(lcu)):
                line = [lcu]
                while len(line) <= LCU_REACH and way in self.plan.adjacent(line[-1]):
                    line.append(self.plan.links[line[-1]][way])
                if room in line:
                    found[lcu] = way
        return found

    @cached_property
    def has_lamp(self):
        held = [use for item in inventory.items(self.play).values() for use in item.uses]
        return any("light" in verbs(use.effects) for use in (*held, hero.character(self.play).power))

    def is_dark(self, task):
        return task.needs == "light" and not self.plan.is_lit(self.plan.find(task.room))

    def errand(self, card):
        """The effort left in a Mission, the next Sector to be in, and the task to do there."""
        tasks = missions.tasks_left(self.play, card)
        if not tasks:
            return 0, self.plan.things["creature"].get(self.boss, self.plan.hero), None
        if not missions.dealt(self.play)[card].ordered:
            tasks.sort(key=lambda task: self.cost(self.plan.find(task.room)))
        rooms = [self.plan.find(task.room) for task in tasks]
        effort = self.cost(rooms[0]) + sum(task.interacts for task in tasks) + self.plan.steps(rooms[0])[rooms[-1]]
        if self.is_dark(tasks[0]) and not self.has_lamp:
            switch = min(self.switches(rooms[0]), key=self.cost, default=None)
            return effort + (LCU_REACH * 2 if switch else FAR), switch or rooms[0], tasks[0]
        return effort, rooms[0], tasks[0]

    @cached_property
    def aim(self):
        """The Mission in hand, with its next Sector and task."""
        cards = list(missions.open_ones(self.play))
        cards = [card for card in cards if missions.is_final(self.play, card)] or cards
        card = min(cards, key=lambda card: self.errand(card)[0])
        return card, *self.errand(card)[1:]

    @cached_property
    def ways(self):
        goal = self.aim[1]
        if self.is_outgunned:
            fresh = (s for s in self.plan.tiles if self.plan.room(s) and not self.plan.here("scavenged", s))
            safe = [s for s in fresh if not self.plan.here("creature", s)]
            goal = min(safe or self.plan.tiles.keys() - {self.plan.hero}, key=lambda s: (self.cost(s), s))
        return self.routes.get(goal, (FAR, ()))[1]

    # Fighting

    @cached_property
    def boss(self):
        return next((p for p in self.plan.things["creature"] if not creature(self.play, p).ability), None)

    def odds(self, effect, damage):
        return dice.chance(self.play, effect.amount, damage) if effect.do == "fight" else float(effect.amount >= damage)

    def needs(self, piece):
        """The damage that would tell on it, and the damage that would kill it."""
        wound, kill = creature(self.play, piece).life
        return (wound, wound + kill) if self.play.pieces[piece].up else (kill, kill)

    def firepower(self, card, damage):
        held = (each for _, each in uses._every(self.play) if each.card == card)
        blows = (each for each in held if each.use.effects[0].do in ("fight", "wound"))
        charges = inventory.charges(self.play, card)
        return max((charges // each.cost * self.odds(each.use.effects[0], damage) for each in blows), default=0)

    @cached_property
    def is_outgunned(self):
        if not self.boss:
            return False
        face_to_face = self.plan.things["creature"][self.boss] == self.plan.hero
        damage = self.needs(self.boss)[0] if face_to_face else max(creature(self.play, self.boss).life)
        power = sum(self.firepower(card, damage) for card in inventory.items(self.play))
        return not power if face_to_face else power < ARMED * (1 + self.play.pieces[self.boss].up)

    @cached_property
    def figures(self):
        known = labyrinth.revealed(self.play)
        return {copy: true for s in known for copy, true in labyrinth.copies(self.play, "creature", s).items()}

    def attacks(self, piece):
        """Each way to attack it: the odds of a telling blow, those of a kill, and the option."""
        here = self.plan.things["creature"][piece] == self.plan.hero
        plain = {option: PLAIN["fight"] for option in self.starting("fight:") if self.figures[option[6:]] == piece}
        armed = {option: use.effects[0] for option, use in self.uses.items() if use.action == "fight"}
        for option, effect in (plain | armed).items():
            if here or effect.at == "sight":
                yield *(self.odds(effect, damage) for damage in self.needs(piece)), option

    def fight(self):
        task = self.aim[2]
        in_the_way = task and task.needs == "quiet" and self.plan.room(self.plan.hero) == task.room
        if self.boss and self.plan.things["creature"][self.boss] in labyrinth.sight(self.play):
            telling, _, option = max(self.attacks(self.boss), default=(0, 0, None))
            if telling:
                return option
        attacks = [each for piece in self.plan.here("creature") for each in self.attacks(piece.id)]
        if in_the_way:
            return max(attacks, key=lambda each: each[0] + each[1], default=(None,))[-1]
        # Charges are kept for the Boss.
        hoarding = any(mission.boss for mission in missions.dealt(self.play).values())
        fair = [each for each in attacks if each[1] >= FAIR_ODDS and not (hoarding and each[2] in self.uses)]
        return max(fair, key=lambda each: each[1], default=(None,))[-1]

    # The Turn

    @cached_property
    def uses(self):
        return {option: uses.means(self.play, option).use for option in self.starting("use:")}

    def using(self, verb, action=None):
        return next((o for o, use in self.uses.items() if use.action == action and verb in verbs(use.effects)), None)

    def opening(self, deed):
        """What is worth doing before that Action."""
        health = {track: hero.health(self.play, track) for track in TRACKS}
        tokens, turns = hero.adrenaline(self.play), len(hero.turn_tokens(self.play, True))
        fighting = deed.startswith("fight:") or (deed in self.uses and self.uses[deed].action == "fight")
        _, sector, task = self.aim
        groping = task and self.is_dark(task) and sector == self.plan.hero
        pressed = fighting or self.plan.here("creature")
        card = inventory.companion(self.play)
        parting = card and self.pack.companions[self.play.pieces[card].component].sacrifice
        parting = parting and is_useful(self.play, parting[:1]) and inventory.charges(self.play, card) <= 2
        return (
            self.using("heal")
            or ((fighting or groping) and self.using("light"))
            or (not tokens and pressed and self.using("adrenaline"))
            or (parting and self.offered("sacrifice"))
            or ((pressed or tokens > 1 or turns <= 2) and self.offered("bullet-time"))
            or (
                (sum(health.values()) <= 6 or tokens >= turns)
                and self.offered(*(f"recover:{track}" for track in sorted(TRACKS, key=health.get)))
            )
        )

    def work(self):
        card, sector, task = self.aim
        if sector != self.plan.hero or not task:
            return None
        if option := self.offered(f"task:{card}"):
            several = task.interacts - missions.progress(self.play, card)[task.room] > 1
            return (several and self.using("interact", "interact")) or option
        if self.is_dark(task):
            return self.on_interact() or self.using("light", "explore")
        return None

    def search(self):
        if self.plan.here("creature"):
            return None
        room = (self.is_outgunned or len(inventory.items(self.play)) < 4) and self.offered("scavenge:room")
        near_a_room = len(self.ways) == 1 and self.plan.room(self.plan.links[self.plan.hero][self.ways[0]])
        if room or (self.is_outgunned and not near_a_room):
            return self.using("scavenge", "scavenge") or room or self.offered("scavenge")
        return None

    def walk(self):
        if not self.ways:
            return None
        way, to = self.ways[0], self.plan.links[self.plan.hero][self.ways[0]]
        unseen = [] if to in labyrinth.revealed(self.play) else self.plan.here("creature", to)
        fright = sum(hero.stats(self.play, piece.id).fright for piece in unseen)
        if fright > 1 and not self.plan.here("creature") and self.offered(f"explore:{way}"):
            return self.using("explore", "explore") or f"explore:{way}"
        runs = len(self.ways) > 1 and way in self.plan.adjacent() and self.ways[1] in self.plan.adjacent(to)
        return (runs and self.using("move", "move")) or self.offered(f"move:{way}", f"unblock:{way}")

    def on_act(self):
        deed = self.work() or self.fight() or self.search() or self.walk() or self.offered("done", "scavenge")
        return (self.step.which == "first" and self.opening(deed or "")) or deed

    # What an Action or a card goes on to ask

    def on_move(self):
        return self.offered(*(f"move:{way}" for way in self.ways[:1]))

    def on_explore(self):
        return self.offered(*(f"explore:{way}" for way in self.ways[:1]))

    def on_fight(self):
        pieces = {option: self.figures[option[6:]] for option in self.starting("fight:")}
        return min(pieces, key=lambda option: (pieces[option] != self.boss, self.needs(pieces[option])[1]))

    on_wound = on_fight

    def on_scavenge(self):
        return self.offered("scavenge:room")

    def on_interact(self):
        card, _, task = self.aim
        way = task and self.switches(self.plan.find(task.room)).get(self.plan.hero)
        return self.offered(f"task:{card}", f"repair:{way}")

    def on_block(self):
        """Against a Creature just behind, unless the Hero will want that Door."""
        for way, to in self.plan.adjacent().items():
            if self.plan.here("creature", to) and self.ways and self.ways[0] != way and self.offered(f"block:{way}"):
                return f"block:{way}"
        return None

    def on_clear(self):
        return self.options[0]

    def on_locate(self):
        return next(option for option in self.options if option not in self.step.named)

    def on_respond(self):
        if self.step.trigger == "rolled" and self.offered(*self.uses):
            blow = next(step for step in self.agenda if isinstance(step, Blow))
            if len(dice.hits(self.play)) >= self.needs(blow.piece)[0]:
                return self.offered("ability")
        return self.offered("ability", *self.uses)

    def on_rummage(self):
        return "ability"

    def keeping(self, option):
        """What the Item that the option ends with is worth."""
        card = option.partition(":")[2]
        first = inventory.items(self.play)[card].uses[0].effects[0]
        return WORTH.get(first.do, 1), inventory.is_upgraded(self.play, card), inventory.charges(self.play, card)

    def on_trim(self):
        return min(self.options, key=self.keeping)

    def on_upgrade(self):
        if self.step.card:
            return min(self.starting("from:"), key=self.keeping)
        return max(self.starting("upgrade:"), key=self.keeping)

    def on_recharge(self):
        return max(self.options, key=self.keeping)

    def on_heal(self):
        return min(self.options, key=lambda option: hero.health(self.play, option[5:]))

    def on_learn(self):
        return max(self.options, key=lambda skill: (hero.xp(self.play, skill), skill in ("dexterity", "precision")))

    def on_rescue(self):
        return self.options[0]

    def on_repel(self):
        """Not the Boss, nor down the way that the Hero is going."""
        pushes = (option.split(":") for option in self.starting("repel:"))
        good = (push for push in pushes if self.figures[push[1]] != self.boss and push[2] not in self.ways[:1])
        return ":".join(next(good, ()))
