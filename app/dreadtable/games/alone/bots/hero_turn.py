"""The Hero's choice of Action, and of what to do before it."""

from functools import cached_property
from typing import NamedTuple

from dreadtable.games.alone import hero, inventory, missions, odds, uses
from dreadtable.games.alone.bots import gear
from dreadtable.games.alone.bots.errands import Errand, Errands
from dreadtable.games.alone.bots.told import Told
from dreadtable.games.alone.causes import is_useful
from dreadtable.games.alone.chart import creature
from dreadtable.games.alone.locating import targets
from dreadtable.games.alone.pack.content import MOST_ITEMS, TRACKS, Effect, content
from dreadtable.games.alone.shown import Shown, shown
from dreadtable.games.alone.turn import PLAIN
from dreadtable.games.alone.wording import TRACK_NAMES
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice
from dreadtable.table.words import literal

DESPERATE = 5  # Life and Self Control together
FIGHT_COST = 0.8  # of an Action spent on a Creature that could be run from
KEEP = 2  # Adrenaline, for when it is needed
PATIENCE = 20  # Actions spent in search of a weapon, after which the best to hand has to do
CROWD = 2  # damage to expect in a Turn


class Blow(NamedTuple):
    gain: float
    kill: float
    option: str
    figure: str


class HeroTurn(Told):
    @cached_property
    def seen(self) -> Shown:
        return shown(self.play)

    @cached_property
    def foes(self) -> list[str]:
        return [each.id for each in self.seen.here.all("creature")]

    @cached_property
    def means(self) -> dict[str, uses.Means]:
        return {option: each for option, each in uses.every(self.play) if option in self.options}

    @cached_property
    def errands(self) -> Errands:
        held = (each.use for _, each in uses.every(self.play))
        return Errands(self.play, self.memory, any(gear.does(use, "light") for use in held), self.level != RUSH)

    @cached_property
    def errand(self) -> Errand:
        return self.errands.all[0]

    @cached_property
    def health(self) -> int:
        return sum(hero.health(self.play, track) for track in TRACKS)

    @property
    def way(self) -> str:
        return next(iter(self.errand.heading.ways), "")

    @property
    def is_home_straight(self) -> bool:
        return missions.is_final(self.play, self.errand.card) and bool(self.errand.task) and self.errand.effort <= 5

    def using(self, verb: str, action: str | None = None) -> str:
        """A use with that verb, a free one if there is one."""
        found = (o for o, each in self.means.items() if each.use.action == action and gear.does(each.use, verb))
        return min(found, key=lambda option: self.means[option].cost, default="")

    def name(self, figure: str) -> str:
        return literal(creature(self.play, figure).name)

    # Fighting

    def is_in_the_way(self, figure: str) -> bool:
        task = self.errand.task
        return bool(task and task.needs == "quiet" and task.room == self.seen.here.kind and figure in self.foes)

    def blow(self, option: str, effects: tuple[Effect, ...], figure: str, price: float = 0) -> Blow:
        play, lit = self.play, self.seen.here.lit
        kill, wound = odds.kill_and_wound(play, odds.blow(play, effects[0], lit), odds.needs(play, figure))
        bounty = gear.bounty(play, figure) + 6 * self.is_in_the_way(figure)
        gain = (kill + gear.WOUND * wound) * bounty - price - sum(e.amount for e in effects if e.do == "damage")
        if any(effect.do == "repel" for effect in effects) and creature(play, figure).ability:
            gain += (1 - kill) * (1 + 6 * self.is_in_the_way(figure))
        return Blow(gain, kill, option, figure)

    @cached_property
    def blows(self) -> list[Blow]:
        found = [self.blow(option, (PLAIN["fight"],), option[6:]) for option in self.starting("fight:")]
        for option, each in self.means.items():
            if each.use.action and (first := each.use.effects[0]).do in gear.WEAPONS:
                price = each.cost * (2 if gear.boss(self.play) else 0.35)
                for figure in self.seen.targets(first.at == "sight"):
                    is_boss = figure.component == gear.boss(self.play)
                    found.append(self.blow(option, each.use.effects, figure.id, 0.5 * each.cost if is_boss else price))
        return sorted(found, key=lambda blow: -blow.gain)

    def fight(self) -> Choice | None:
        for blow in self.blows:
            name = self.name(blow.figure)
            if not creature(self.play, blow.figure).ability and blow.gain > 0:
                return Choice(blow.option, f"Killing the {name} wins the game, and this is your best attack.")
            if self.is_in_the_way(blow.figure):
                return Choice(blow.option, f"The Mission cannot be done with the {name} here.")
        if not self.blows or self.level == RUSH or self.is_home_straight:
            return None
        blow = self.blows[0]
        last = self.facts["which"] != "first" or not (self.play.number("bullet-time") or self.offered("bullet-time"))
        bites = [gear.bite(self.play, f, self.seen.here.lit) * (1 - blow.kill * (f == blow.figure)) for f in self.foes]
        if blow.gain > FIGHT_COST * (self.facts["which"] != "extra") + (0.5 if last else 0.2) * sum(bites):
            return Choice(blow.option, f"The {self.name(blow.figure)} will hound you, and you have a fair shot at it.")
        return None

    # The other Actions

    def work(self) -> Choice | None:
        play, (card, task, heading, *_) = self.play, self.errand
        for option in self.starting("task:"):
            mission, left = missions.dealt(play)[option[5:]], missions.tasks_left(play, option[5:])
            due = next(t.interacts for t in left if t.room == self.seen.here.kind)
            due -= missions.progress(play, option[5:])[self.seen.here.kind]
            why = f"It brings {literal(mission.name)} an Interact nearer its end."
            if option[5:] == card:
                return Choice((due > 1 and self.using("interact", "interact")) or option, why)
            if len(left) == 1 and not self.foes and self.level != RUSH and not self.is_home_straight:
                return Choice(option, f"You are here anyway, and {literal(mission.name)} has a reward.")
        if task and self.errands.is_dark(task) and not heading.ways:
            room = self.errands.atlas.find(task.room)
            switch = room and self.errands.switch_for(room)
            repair = self.offered(f"repair:{switch[1]}") if switch and switch[0] == self.errands.atlas.at else ""
            if option := self.using("light") or repair or self.using("light", "explore"):
                return Choice(option, "The Mission needs light.")
            return self.rummage("The Mission needs light, and an Item may give it.")
        return None

    def rummage(self, why: str) -> Choice | None:
        option = self.offered("scavenge:room", "scavenge")
        return Choice(self.using("scavenge", "scavenge") or option, why) if option else None

    @cached_property
    def is_outgunned(self) -> bool:
        design = gear.boss(self.play)
        if met := [piece for piece in self.seen.creatures if piece.component == design]:
            self.memory["wounded"] = not met[0].up
            self.memory["sought"] = 0
        if int(self.memory.get("sought", 0)) >= PATIENCE:
            return False
        return gear.is_outgunned(self.play, bool(self.memory.get("wounded")))

    def scavenge(self) -> Choice | None:
        play, hunting = self.play, not self.errand.task
        if hunting and self.is_outgunned:
            flight = max(self.starting("move:"), key=self.safety, default="")
            if (
                self.foes
                and flight
                and self.safety(flight) >= 0
                and (self.has_second_action or not self.offered("scavenge:room"))
            ):
                return Choice(flight, "You have no weapon for the Boss, so get clear and Scavenge.")
            self.memory["sought"] = int(self.memory.get("sought", 0)) + 1
            return self.rummage("You need a better weapon to kill the Boss.")
        if self.foes or self.level == RUSH or self.is_home_straight:
            return None
        held = len(inventory.items(play))
        if self.offered("scavenge:room") and (held < MOST_ITEMS - 1 or self.is_outgunned):
            return self.rummage("A Room gives three Items for one Action.")
        return None

    def locate(self) -> Choice | None:
        ask = self.errand.heading.ask
        option = self.using("locate", "locate") or self.offered("locate")
        if not (ask and option) or (self.foes and self.way and not self.has_second_action):
            return None
        name = literal(targets(self.play).get(ask, "way"))
        return Choice(option, f"You cannot tell the way to the {name} from here, and its distance will help.")

    @property
    def has_second_action(self) -> bool:
        return self.facts["which"] == "first" and bool(self.play.number("bullet-time") or self.offered("bullet-time"))

    def look(self) -> Choice | None:
        way, heading = self.way, self.errand.heading
        if self.foes or self.level == RUSH or not self.offered(f"explore:{way}") or self.seen.toward(way):
            return None
        if not heading.sure and (scan := self.using("scan", "explore")):
            return Choice(scan, "It shows every way on from here, for one Action.")
        item = self.using("explore", "explore") or self.using("scan", "explore")
        if heading.arrives and len(heading.ways) == 1 and way in self.seen.here.doors:
            return Choice(item or f"explore:{way}", "Evil knows that you need that Room, so look before you walk in.")
        if self.play.inside(f"radar:{way}") and (item or self.health <= DESPERATE):
            return Choice(item or f"explore:{way}", "A Noise came from there, and looking first spares a Fright.")
        return None

    def wait(self) -> Choice | None:
        """Before a crowd, so as to go in and out, or in and win, on one Turn's two Actions."""
        play, task, ways = self.play, self.errand.task, self.errand.heading.ways
        ahead = self.seen.toward(self.way) if ways else None
        if self.foes or self.has_second_action or self.level == RUSH or not ahead or self.facts["which"] == "extra":
            return None
        crowd = sum(gear.bite(play, each.id, ahead.lit) for each in ahead.all("creature"))
        actions = 2
        if task and len(ways) == 1:
            actions += task.interacts - missions.progress(play, self.errand.card)[task.room] - self.is_last_task
        refills = len(hero.turn_tokens(play, True)) <= (self.facts["which"] == "first")
        if crowd >= CROWD and actions % 2 == 0 and (hero.adrenaline(play) or refills) and (task or len(ways) > 1):
            return self.rummage("A Turn that ends among those Creatures is costly: go in with Bullet Time instead.")
        return None

    @property
    def is_last_task(self) -> bool:
        card = self.errand.card
        return missions.is_final(self.play, card) and len(missions.tasks_left(self.play, card)) == 1

    def walk(self) -> Choice | None:
        ways, why = self.errand.heading.ways, self.errand.heading.why
        if not (option := self.offered(f"move:{self.way}", f"unblock:{self.way}")):
            return None
        if option.startswith("unblock:"):
            return Choice(option, "That Door is in your way, and going round would take longer.")
        far = len(ways) > 1 or (self.errand.heading.groping and self.errand.effort > 3)
        return Choice((far and self.level != RUSH and self.using("move", "move")) or option, why)

    def safety(self, option: str) -> float:
        spot = self.seen.toward(option.partition(":")[2])
        return len(spot.ways) / 4 - 2 * len(spot.all("creature")) - len(spot.all("danger")) if spot else 0

    # Before the first Action

    def mend(self) -> Choice | None:
        play = self.play
        room = {track: hero.cap(play) - hero.health(play, track) for track in TRACKS}
        closing = len(hero.turn_tokens(play, True)) == 1 or self.health <= DESPERATE + 3
        for option, each in self.means.items():
            for effect in (e for e in each.use.effects if e.do == "heal" and not each.use.action):
                most = max(room[track] for track in TRACKS if effect.what in (track, "either"))
                if most >= (1 if closing else min(2, effect.amount)):
                    return Choice(option, "The cap on healing falls each Round, so heal while you can.")
        return None

    def sacrifice(self) -> Choice | None:
        play = self.play
        if not self.offered("sacrifice"):
            return None
        card = inventory.companion(play)
        effects = content(play).companions[play.pieces[card].component].sacrifice
        late = inventory.charges(play, card) <= 2 or self.health <= DESPERATE + 3
        if (first := effects[0]).do in gear.WEAPONS:
            blows = [self.blow("", effects, each.id) for each in self.seen.targets(first.at == "sight")]
            due = max((blow.gain for blow in blows), default=0) > (1 if late else 5)
        else:
            due = late and (first.do != "heal" or is_useful(play, effects[:1]))
        return Choice("sacrifice", "Your Companion can do more for you now than by staying.") if due else None

    def opening(self, deed: str) -> Choice | None:
        play = self.play
        tokens, turns = hero.adrenaline(play), len(hero.turn_tokens(play, True))
        if choice := self.mend() or self.sacrifice():
            return choice
        stays = not deed.startswith("move:") and not (deed in self.means and self.means[deed].use.action == "move")
        kept = self.errands.is_dark(self.errand.task)
        if self.foes and not kept and (light := self.using("light")):
            return Choice(light, "In the light you hit more often, and most Creatures less.")
        if (
            not (tokens or play.number("bullet-time"))
            and (self.foes or self.is_home_straight)
            and self.health > 2
            and (spur := self.using("adrenaline"))
        ):
            return Choice(spur, "It buys a second Action when you most need one.")
        lower = sorted(TRACKS, key=lambda track: hero.health(play, track))
        recover = self.offered(*(f"recover:{track}" for track in lower))
        ahead = self.seen.toward(self.way) if self.way else None
        pressed = self.foes or self.is_home_straight or (ahead and ahead.all("creature") and not stays)
        if self.offered("bullet-time") and (pressed or tokens > KEEP or tokens >= turns) and not self.wins_with(deed):
            why = "Two Actions get you clear, or done, before the Creatures attack."
            return Choice("bullet-time", why if pressed else "Adrenaline is not kept past the Round, so spend it.")
        if recover and (tokens >= turns or self.health <= 3):
            why = "You have Adrenaline to spare" if tokens >= turns else "The next blow could be the last"
            return Choice(recover, f"{why}, and {TRACK_NAMES[recover[8:]]} is low.")
        return None

    def wins_with(self, deed: str) -> bool:
        return deed == f"task:{self.errand.card}" and self.is_home_straight and self.errand.effort <= 1

    def on_act(self) -> Choice:
        fight = self.fight()
        work = self.work() if self.errand.effort <= 2 or not fight else None
        deed = work or fight or self.scavenge() or self.locate() or self.look() or self.wait() or self.walk()
        deed = deed or self.idle()
        return (self.facts["which"] == "first" and self.level != RUSH and self.opening(deed.option)) or deed

    def idle(self) -> Choice:
        if self.offered("done"):
            return Choice("done", "An extra Action would gain you nothing here.")
        return self.rummage("There is nothing better to do, and an Item may help.") or Choice(
            next(iter(self.options)), "There is nothing better to do."
        )
