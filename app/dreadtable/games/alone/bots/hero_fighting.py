"""What the computer Hero knows at a decision, and whether it should Fight."""

from functools import cached_property
from typing import NamedTuple

from dreadtable.games.alone.bots import item_worth
from dreadtable.games.alone.bots.mission_plans import MissionPlan, MissionPlans
from dreadtable.games.alone.bots.typed_facts import BotWithFacts
from dreadtable.games.alone.pack.content import TRACKS, Effect
from dreadtable.games.alone.rules import hero, marks, missions
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.actions.declaring import REGULAR_ACTIONS
from dreadtable.games.alone.rules.board.hero_view import HeroView, hero_view
from dreadtable.games.alone.rules.board.hidden_map import creature
from dreadtable.games.alone.rules.combat import odds
from dreadtable.games.alone.rules.items import using_cards
from dreadtable.games.alone.rules.items.using_cards import CardUse
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice
from dreadtable.table.words import literal

DESPERATE = 5  # Life and Self Control together
FIGHT_COST = 0.8  # of an Action spent on a Creature that could be run from


class Attack(NamedTuple):
    gain: float
    kill: float
    option: str
    figure: str


class HeroFighting(BotWithFacts):
    @cached_property
    def seen(self) -> HeroView:
        return hero_view(self.play)

    @cached_property
    def creatures_here(self) -> list[str]:
        return [each.id for each in self.seen.here.all("creature")]

    @cached_property
    def card_uses(self) -> dict[str, CardUse]:
        return {option: each for option, each in using_cards.all_uses(self.play) if option in self.options}

    @cached_property
    def plans(self) -> MissionPlans:
        held = (each.use for _, each in using_cards.all_uses(self.play))
        return MissionPlans(
            self.play, self.memory, any(item_worth.does(use, "light") for use in held), self.level != RUSH
        )

    @cached_property
    def mission_plan(self) -> MissionPlan:
        return self.plans.all[0]

    @cached_property
    def health(self) -> int:
        return sum(hero.health(self.play, track) for track in TRACKS)

    @property
    def way(self) -> str:
        return next(iter(self.mission_plan.heading.ways), "")

    @property
    def is_home_straight(self) -> bool:
        return (
            missions.is_final(self.play, self.mission_plan.card)
            and bool(self.mission_plan.task)
            and self.mission_plan.effort <= 5
        )

    def using(self, verb: str, action: str | None = None) -> str:
        """A use with that verb, a free one if there is one."""
        found = (
            o for o, each in self.card_uses.items() if each.use.action == action and item_worth.does(each.use, verb)
        )
        return min(found, key=lambda option: self.card_uses[option].cost, default="")

    def name(self, figure: str) -> str:
        return literal(creature(self.play, figure).name)

    def is_in_the_way(self, figure: str) -> bool:
        task = self.mission_plan.task
        return bool(
            task and task.needs == "quiet" and task.room == self.seen.here.kind and figure in self.creatures_here
        )

    def attack(self, option: str, effects: tuple[Effect, ...], figure: str, price: float = 0) -> Attack:
        play, lit = self.play, self.seen.here.lit
        kill, wound = odds.kill_and_wound(play, odds.attack_pool(play, effects[0], lit), odds.needs(play, figure))
        in_the_way = 6 if self.is_in_the_way(figure) else 0
        kill_worth = item_worth.kill_worth(play, figure) + in_the_way
        gain = (
            (kill + item_worth.WOUND * wound) * kill_worth - price - sum(e.amount for e in effects if e.do == "damage")
        )
        if any(effect.do == "repel" for effect in effects) and creature(play, figure).ability:
            gain += (1 - kill) * (1 + in_the_way)
        return Attack(gain, kill, option, figure)

    @cached_property
    def attacks(self) -> list[Attack]:
        found = [
            self.attack(each.id, (REGULAR_ACTIONS["fight"],), each.figure) for each in ids.Fight.among(self.options)
        ]
        for option, each in self.card_uses.items():
            if each.use.action and (first := each.use.effects[0]).do in item_worth.WEAPONS:
                price = each.cost * (2 if item_worth.boss(self.play) else 0.35)
                for figure in self.seen.targets(first.at == "sight"):
                    is_boss = figure.component == item_worth.boss(self.play)
                    found.append(
                        self.attack(option, each.use.effects, figure.id, 0.5 * each.cost if is_boss else price)
                    )
        return sorted(found, key=lambda attack: -attack.gain)

    def fight(self) -> Choice | None:
        for attack in self.attacks:
            name = self.name(attack.figure)
            if not creature(self.play, attack.figure).ability and attack.gain > 0:
                return Choice(attack.option, f"Killing the {name} wins the game, and this is your best attack.")
            if self.is_in_the_way(attack.figure):
                return Choice(attack.option, f"The Mission cannot be done with the {name} here.")
        if not self.attacks or self.level == RUSH or self.is_home_straight:
            return None
        attack = self.attacks[0]
        last = self.facts["which"] != "first" or not (marks.BULLET_TIME.get(self.play) or self.offered("bullet-time"))
        damages = [
            item_worth.expected_damage(self.play, f, self.seen.here.lit)
            * (1 - attack.kill if f == attack.figure else 1)
            for f in self.creatures_here
        ]
        if attack.gain > (0 if self.facts["which"] == "extra" else FIGHT_COST) + (0.5 if last else 0.2) * sum(damages):
            return Choice(
                attack.option, f"The {self.name(attack.figure)} will hound you, and you have a fair shot at it."
            )
        return None
