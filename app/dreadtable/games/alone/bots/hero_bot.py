"""The Hero's answers to all that an Action or a card goes on to ask."""

from dreadtable.gamekit.odds import mean
from dreadtable.games.alone.bots import item_worth
from dreadtable.games.alone.bots.hero_fighting import DESPERATE
from dreadtable.games.alone.bots.hero_turn import HeroTurn
from dreadtable.games.alone.pack.content import TRACKS, Effect, content
from dreadtable.games.alone.pack.rules_text import ABILITY_NAMES
from dreadtable.games.alone.rules import hero, missions
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.hidden_map import creature
from dreadtable.games.alone.rules.combat import dice_odds, odds
from dreadtable.games.alone.rules.combat.odds import Needs
from dreadtable.games.alone.rules.items import inventory
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice

BEST_ABILITIES = ("cold-blood", "dexterity", "precision", "courage", "acute-sight")  # the best first


class HeroBot(HeroTurn):
    def choose(self) -> Choice:
        return self.by_kind() or Choice(self.offered("done") or next(iter(self.options)), "Nothing here matters much.")

    # Getting about

    def on_move(self) -> Choice:
        if option := self.offered(ids.Move(self.way).id):
            return Choice(option, self.mission_plan.heading.why)
        if self.offered("done"):
            return Choice("done", "Another step would take you out of your way.")
        return Choice(max(self.options, key=self.safety), "Your way is shut, and this is the safest step.")

    def on_explore(self) -> Choice:
        if self.offered(ids.EXPLORE_HERE):
            return Choice(ids.EXPLORE_HERE, "It lets you discard the Danger here.")
        option = self.offered(ids.Explore(self.way).id) or min(
            self.options, key=lambda o: bool(self.seen.toward(ids.Explore.parse(o).way))
        )
        return Choice(option, "See what lies ahead before you walk into it.")

    def on_locate(self) -> Choice:
        named = self.words("named")
        wanted = (each for each in (*self.plans.questions(), *self.options) if each not in named)
        return Choice(self.offered(*wanted), "Its distance tells you most about where to go next.")

    def on_block(self) -> Choice:
        for block in ids.Block.among(self.options) if self.way and self.level != RUSH else ():
            spot = self.seen.toward(block.way)
            behind = [each.component for each in spot.all("creature")] if spot else []
            if behind and block.way != self.way and (self.is_outgunned or item_worth.boss(self.play) not in behind):
                return Choice(block.id, "A Creature is behind that Door, and you are going the other way.")
        return Choice("done", "Nothing is after you through a Door that you can spare.")

    def on_clear(self) -> Choice:
        ahead = self.seen.toward(self.way) if self.way else None
        tokens = [each.id for spot in (ahead, self.seen.here) if spot for each in spot.all("danger")]
        option = self.offered(*(ids.DiscardDanger(token).id for token in tokens)) or next(iter(self.options))
        return Choice(option, "Danger makes Evil's dice and cards stronger.")

    def on_interact(self) -> Choice:
        tasks = (each.id for each in ids.MissionTask.among(self.options))
        option = self.offered(ids.MissionTask(self.mission_plan.card).id, *tasks, ids.Repair(self.way).id)
        return Choice(option or next(iter(self.options)), "It does the most for your Mission.")

    # Fights and harm

    def _target(self, effect: Effect) -> Choice:
        attack = max(self.attack(each.id, (effect,), each.figure) for each in ids.Fight.among(self.options))
        return Choice(attack.option, f"This attack does the most good against the {self.name(attack.figure)}.")

    def on_fight(self) -> Choice:
        return self._target(Effect("fight", self.number("amount")))

    def on_wound(self) -> Choice:
        return self._target(Effect("wound", self.number("amount")))

    def on_repel(self) -> Choice:
        def gain(push: ids.Repel) -> float:
            figure, way = push.figure, push.way
            wanted = not creature(self.play, figure).ability and not self.mission_plan.task
            return (
                -1
                if wanted or way == self.way
                else 0.1 + item_worth.expected_damage(self.play, figure, self.seen.here.lit)
            )

        best = max(ids.Repel.among(self.options), key=gain)
        if gain(best) < 0:
            return Choice("done", "Pushing it would only put it where you have to go.")
        return Choice(best.id, "It cannot attack from there, and is out of your way.")

    def _gain(self, effects: tuple[Effect, ...]) -> float:
        """From a use that answers dice or damage."""
        play, trigger = self.play, self.facts["trigger"]
        if trigger in TRACKS:
            return min(hero.due(play), sum(effect.amount for effect in effects if effect.do == "prevent"))
        before = odds.tray(play)
        after = before.then(*effects)
        if trigger == "attack":
            return before.hits - mean(dice_odds.hits(after))
        needs = Needs(self.number("wound"), self.number("kill"))
        kill_worth = max((item_worth.kill_worth(play, each.id) for each in self.seen.targets(True)), default=3)
        return kill_worth * (item_worth.progress(play, after, needs) - item_worth.progress(play, before, needs))

    def on_respond(self) -> Choice:
        if self.offered("ability"):
            return Choice("ability", "An Ability costs nothing to use.")
        thrift = 0.1 if self.health <= DESPERATE or self.is_home_straight else 0.45
        gains = {
            option: self._gain(each.use.effects) - thrift * max(each.cost, 0.5)
            for option, each in self.card_uses.items()
        }
        best = max(gains, key=gains.__getitem__, default="")
        if not best or gains[best] <= 0 or self.level == RUSH:
            return Choice("done", "It would change too little to be worth using now.")
        helps = "may turn this roll into a telling blow" if self.facts["trigger"] == "rolled" else "lessens the damage"
        return Choice(best, f"{self.options[best].label} {helps}.")

    def on_heal(self) -> Choice:
        option = min(self.options, key=lambda each: hero.health(self.play, ids.Heal.parse(each).track))
        return Choice(option, "It is the lower track, with more room under the cap.")

    # Items and rewards

    def on_scavenge(self) -> Choice:
        return Choice(self.offered(ids.SCAVENGE_ROOM, ids.SCAVENGE), "You may not pass this way again.")

    def on_rummage(self) -> Choice:
        return Choice("ability", "Another Item costs nothing.")

    def on_trim(self) -> Choice:
        def worth(option: str) -> float:
            card = ids.DiscardItem.parse(option).card
            return item_worth.worth(self.play, card) * inventory.charges(self.play, card)

        return Choice(min(self.options, key=worth), "It is the Item that you will miss least.")

    def on_recharge(self) -> Choice:
        option = max(self.options, key=lambda each: item_worth.worth(self.play, ids.Recharge.parse(each).card))
        return Choice(option, "A Charge does the most on that Item.")

    def on_upgrade(self) -> Choice:
        play, items = self.play, inventory.items(self.play)
        if donors := ids.TakeChargeFrom.among(self.options):
            return Choice(
                min(donors, key=lambda each: item_worth.worth(play, each.card)).id, "Its Charges are worth the least."
            )

        def gain(upgrade: ids.Upgrade) -> float:
            item = items[card := upgrade.card]
            donors = (
                c for c in items if c != card and items[c].matrix == item.component and inventory.charges(play, c)
            )
            better = item_worth.charge_worth(play, item, True) - item_worth.charge_worth(play, item, False)
            return better * inventory.charges(play, card) - min(item_worth.worth(play, donor) for donor in donors)

        best = max(ids.Upgrade.among(self.options), key=gain, default=None)
        if best and gain(best) > 0 and self.level != RUSH:
            return Choice(best.id, "Its Advanced effect is worth more than the Charge that it takes.")
        return Choice(self.offered("done", "back"), "No Upgrade is worth the Charge that it would take.")

    def on_learn(self) -> Choice:
        ability = max(self.options, key=lambda each: (hero.xp(self.play, each), -BEST_ABILITIES.index(each)))
        return Choice(ability, f"{ABILITY_NAMES[ability]} is the best Ability that you are near to unlocking.")

    def _need(self, effect: Effect) -> float:
        """What it is worth to have on call, as things stand."""
        play = self.play
        if effect.do == "heal":
            lost = max(
                hero.cap(play) - hero.health(play, track) for track in TRACKS if effect.what in (track, "either")
            )
            return min(effect.amount, max(1, lost + 2)) * 0.8
        if effect.do == "scavenge":
            return 2.5 if self.is_outgunned else 0.6
        if effect.do == "locate":
            rooms = (room for mission in missions.unfinished(play).values() for room in mission.rooms)
            return 0.15 * sum(not self.plans.own_map.find(room) for room in rooms)
        return item_worth.effects_worth(play, [effect])

    def on_rescue(self) -> Choice:
        def worth(rescue: ids.Rescue) -> float:
            card = content(self.play).companions[self.play.pieces[rescue.card].component]
            return 3 * sum(map(self._need, card.companion.effects)) + sum(map(self._need, card.sacrifice))

        option = max(ids.Rescue.among(self.options), key=worth).id
        return Choice(option, f"{self.options[option].label} can do the most for what is left of your Missions.")
