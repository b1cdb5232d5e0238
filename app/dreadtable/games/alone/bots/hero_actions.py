"""When the computer Hero takes each Action other than Fight. A method returns nothing if now is not the time."""

from functools import cached_property

from dreadtable.games.alone.bots import item_worth
from dreadtable.games.alone.bots.hero_fighting import DESPERATE, HeroFighting
from dreadtable.games.alone.pack.content import MOST_ITEMS
from dreadtable.games.alone.rules import hero, marks, missions
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.actions.locating import locate_targets
from dreadtable.games.alone.rules.items import inventory
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice
from dreadtable.table.words import literal

PATIENCE = 20  # Actions spent in search of a weapon, after which the best to hand has to do
CROWD = 2  # damage to expect in a Turn


class HeroActions(HeroFighting):
    def work(self) -> Choice | None:
        play, (card, task, heading, *_) = self.play, self.mission_plan
        for offered in ids.MissionTask.among(self.options):
            option = offered.id
            mission, left = missions.dealt(play)[offered.card], missions.tasks_left(play, offered.card)
            due = next(t.interacts for t in left if t.room == self.seen.here.kind)
            due -= missions.progress(play, offered.card)[self.seen.here.kind]
            why = f"It brings {literal(mission.name)} an Interact nearer its end."
            if offered.card == card:
                return Choice((due > 1 and self.using("interact", "interact")) or option, why)
            if len(left) == 1 and not self.creatures_here and self.level != RUSH and not self.is_home_straight:
                return Choice(option, f"You are here anyway, and {literal(mission.name)} has a reward.")
        if task and self.plans.is_dark(task) and not heading.ways:
            room = self.plans.own_map.find(task.room)
            switch = room and self.plans.switch_for(room)
            repair = self.offered(ids.Repair(switch[1]).id) if switch and switch[0] == self.plans.own_map.at else ""
            if option := self.using("light") or repair or self.using("light", "explore"):
                return Choice(option, "The Mission needs light.")
            return self.scavenge_because("The Mission needs light, and an Item may give it.")
        return None

    def scavenge_because(self, why: str) -> Choice | None:
        option = self.offered(ids.SCAVENGE_ROOM, "scavenge")
        return Choice(self.using("scavenge", "scavenge") or option, why) if option else None

    @cached_property
    def is_outgunned(self) -> bool:
        design = item_worth.boss(self.play)
        if met := [piece for piece in self.seen.creatures if piece.component == design]:
            self.memory["wounded"] = not met[0].up
            self.memory["sought"] = 0
        if int(self.memory.get("sought", 0)) >= PATIENCE:
            return False
        return item_worth.is_outgunned(self.play, bool(self.memory.get("wounded")))

    def scavenge(self) -> Choice | None:
        play, hunting = self.play, not self.mission_plan.task
        if hunting and self.is_outgunned:
            flight = max((move.id for move in ids.Move.among(self.options)), key=self.safety, default="")
            if (
                self.creatures_here
                and flight
                and self.safety(flight) >= 0
                and (self.has_second_action or not self.offered(ids.SCAVENGE_ROOM))
            ):
                return Choice(flight, "You have no weapon for the Boss, so get clear and Scavenge.")
            self.memory["sought"] = int(self.memory.get("sought", 0)) + 1
            return self.scavenge_because("You need a better weapon to kill the Boss.")
        if self.creatures_here or self.level == RUSH or self.is_home_straight:
            return None
        held = len(inventory.items(play))
        if self.offered(ids.SCAVENGE_ROOM) and (held < MOST_ITEMS - 1 or self.is_outgunned):
            return self.scavenge_because("A Room gives three Items for one Action.")
        return None

    def locate(self) -> Choice | None:
        ask = self.mission_plan.heading.ask
        option = self.using("locate", "locate") or self.offered("locate")
        if not (ask and option) or (self.creatures_here and self.way and not self.has_second_action):
            return None
        name = literal(locate_targets(self.play).get(ask, "way"))
        return Choice(option, f"You cannot tell the way to the {name} from here, and its distance will help.")

    @property
    def has_second_action(self) -> bool:
        return self.facts["which"] == "first" and bool(marks.BULLET_TIME.get(self.play) or self.offered("bullet-time"))

    def look(self) -> Choice | None:
        way, heading = self.way, self.mission_plan.heading
        if self.creatures_here or self.level == RUSH or not self.offered(ids.Explore(way).id) or self.seen.toward(way):
            return None
        if not heading.sure and (scan := self.using("scan", "explore")):
            return Choice(scan, "It shows every way on from here, for one Action.")
        item = self.using("explore", "explore") or self.using("scan", "explore")
        if heading.arrives and len(heading.ways) == 1 and way in self.seen.here.doors:
            return Choice(
                item or ids.Explore(way).id, "Evil knows that you need that Room, so look before you walk in."
            )
        if self.play.inside(f"radar:{way}") and (item or self.health <= DESPERATE):
            return Choice(item or ids.Explore(way).id, "A Noise came from there, and looking first spares a Fright.")
        return None

    def wait(self) -> Choice | None:
        """Before a crowd, so as to go in and out, or in and win, on one Turn's two Actions."""
        play, task, ways = self.play, self.mission_plan.task, self.mission_plan.heading.ways
        ahead = self.seen.toward(self.way) if ways else None
        if (
            self.creatures_here
            or self.has_second_action
            or self.level == RUSH
            or not ahead
            or self.facts["which"] == "extra"
        ):
            return None
        crowd = sum(item_worth.expected_damage(play, each.id, ahead.lit) for each in ahead.all("creature"))
        actions = 2
        if task and len(ways) == 1:
            actions += task.interacts - missions.progress(play, self.mission_plan.card)[task.room]
            if self.is_last_task:
                actions -= 1
        refills = len(hero.turn_tokens(play, True)) <= (1 if self.facts["which"] == "first" else 0)
        if crowd >= CROWD and actions % 2 == 0 and (hero.adrenaline(play) or refills) and (task or len(ways) > 1):
            return self.scavenge_because(
                "A Turn that ends among those Creatures is costly: go in with Bullet Time instead."
            )
        return None

    @property
    def is_last_task(self) -> bool:
        card = self.mission_plan.card
        return missions.is_final(self.play, card) and len(missions.tasks_left(self.play, card)) == 1

    def walk(self) -> Choice | None:
        ways, why = self.mission_plan.heading.ways, self.mission_plan.heading.why
        if not (option := self.offered(ids.Move(self.way).id, ids.Unblock(self.way).id)):
            return None
        if ids.Unblock.match(option):
            return Choice(option, "That Door is in your way, and going round would take longer.")
        far = len(ways) > 1 or (self.mission_plan.heading.ends_unexplored and self.mission_plan.effort > 3)
        return Choice((far and self.level != RUSH and self.using("move", "move")) or option, why)

    def safety(self, option: str) -> float:
        spot = self.seen.toward(ids.Move.parse(option).way)
        return len(spot.ways) / 4 - 2 * len(spot.all("creature")) - len(spot.all("danger")) if spot else 0
