"""The Hero's answers to all that an Action or a card goes on to ask."""

from dreadtable.games.alone import hero, inventory, missions, odds, pools
from dreadtable.games.alone.bots import gear
from dreadtable.games.alone.bots.hero_turn import DESPERATE, HeroTurn
from dreadtable.games.alone.chart import creature
from dreadtable.games.alone.odds import Needs
from dreadtable.games.alone.pack.content import TRACKS, Effect, content
from dreadtable.games.alone.wording import SKILL_NAMES
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice

SKILLS = ("cold-blood", "dexterity", "precision", "courage", "acute-sight")  # the best first


def _last(option: str) -> str:
    return option.partition(":")[2]


class Hero(HeroTurn):
    def choose(self) -> Choice:
        return self.by_kind() or Choice(self.offered("done") or next(iter(self.options)), "Nothing here matters much.")

    # Getting about

    def on_move(self) -> Choice:
        if option := self.offered(f"move:{self.way}"):
            return Choice(option, self.errand.heading.why)
        if self.offered("done"):
            return Choice("done", "Another step would take you out of your way.")
        return Choice(max(self.options, key=self.safety), "Your way is shut, and this is the safest step.")

    def on_explore(self) -> Choice:
        option = self.offered(f"explore:{self.way}") or min(
            self.options, key=lambda o: bool(self.seen.toward(_last(o)))
        )
        return Choice(option, "See what lies ahead before you walk into it.")

    def on_locate(self) -> Choice:
        named = self.words("named")
        wanted = (each for each in (*self.errands.questions(), *self.options) if each not in named)
        return Choice(self.offered(*wanted), "Its distance tells you most about where to go next.")

    def on_block(self) -> Choice:
        for option in self.starting("block:") if self.way and self.level != RUSH else ():
            spot = self.seen.toward(_last(option))
            behind = [each.component for each in spot.all("creature")] if spot else []
            if behind and _last(option) != self.way and (self.is_outgunned or gear.boss(self.play) not in behind):
                return Choice(option, "A Creature is behind that Door, and you are going the other way.")
        return Choice("done", "Nothing is after you through a Door that you can spare.")

    def on_clear(self) -> Choice:
        ahead = self.seen.toward(self.way) if self.way else None
        tokens = [each.id for spot in (ahead, self.seen.here) if spot for each in spot.all("danger")]
        option = self.offered(*(f"clear:{token}" for token in tokens)) or next(iter(self.options))
        return Choice(option, "Danger makes Evil's dice and cards stronger.")

    def on_interact(self) -> Choice:
        option = self.offered(f"task:{self.errand.card}", *self.starting("task:"), f"repair:{self.way}")
        return Choice(option or next(iter(self.options)), "It does the most for your Mission.")

    # Fights and harm

    def _target(self, effect: Effect) -> Choice:
        blow = max(self.blow(option, (effect,), _last(option)) for option in self.starting("fight:"))
        return Choice(blow.option, f"This attack does the most good against the {self.name(blow.figure)}.")

    def on_fight(self) -> Choice:
        return self._target(Effect("fight", self.number("amount")))

    def on_wound(self) -> Choice:
        return self._target(Effect("wound", self.number("amount")))

    def on_repel(self) -> Choice:
        def gain(option: str) -> float:
            _, figure, way = option.split(":")
            wanted = not creature(self.play, figure).ability and not self.errand.task
            return -1 if wanted or way == self.way else 0.1 + gear.bite(self.play, figure, self.seen.here.lit)

        best = max(self.starting("repel:"), key=gain)
        if gain(best) < 0:
            return Choice("done", "Pushing it would only put it where you have to go.")
        return Choice(best, "It cannot attack from there, and is out of your way.")

    def _gain(self, effects: tuple[Effect, ...]) -> float:
        """From a use that answers dice or damage."""
        play, trigger = self.play, self.facts["trigger"]
        if trigger in TRACKS:
            return min(hero.due(play), sum(effect.amount for effect in effects if effect.do == "prevent"))
        before = odds.tray(play)
        after = before.then(*effects)
        if trigger == "attack":
            return before.hits - pools.mean(pools.hits(after))
        needs = Needs(self.number("wound"), self.number("kill"))
        bounty = max((gear.bounty(play, each.id) for each in self.seen.targets(True)), default=3)
        return bounty * (gear.progress(play, after, needs) - gear.progress(play, before, needs))

    def on_respond(self) -> Choice:
        if self.offered("ability"):
            return Choice("ability", "An Ability costs nothing to use.")
        thrift = 0.1 if self.health <= DESPERATE or self.is_home_straight else 0.45
        gains = {
            option: self._gain(each.use.effects) - thrift * max(each.cost, 0.5) for option, each in self.means.items()
        }
        best = max(gains, key=gains.__getitem__, default="")
        if not best or gains[best] <= 0 or self.level == RUSH:
            return Choice("done", "It would change too little to be worth using now.")
        helps = "may turn this roll into a telling blow" if self.facts["trigger"] == "rolled" else "lessens the damage"
        return Choice(best, f"{self.options[best].label} {helps}.")

    def on_heal(self) -> Choice:
        option = min(self.options, key=lambda each: hero.health(self.play, _last(each)))
        return Choice(option, "It is the lower track, with more room under the cap.")

    # Items and rewards

    def on_scavenge(self) -> Choice:
        return Choice(self.offered("scavenge:room", "scavenge"), "You may not pass this way again.")

    def on_rummage(self) -> Choice:
        return Choice("ability", "Another Item costs nothing.")

    def on_trim(self) -> Choice:
        def worth(option: str) -> float:
            return gear.worth(self.play, _last(option)) * inventory.charges(self.play, _last(option))

        return Choice(min(self.options, key=worth), "It is the Item that you will miss least.")

    def on_recharge(self) -> Choice:
        option = max(self.options, key=lambda each: gear.worth(self.play, _last(each)))
        return Choice(option, "A Charge does the most on that Item.")

    def on_upgrade(self) -> Choice:
        play, items = self.play, inventory.items(self.play)
        if donors := self.starting("from:"):
            return Choice(min(donors, key=lambda o: gear.worth(play, _last(o))), "Its Charges are worth the least.")

        def gain(option: str) -> float:
            item = items[card := _last(option)]
            donors = (
                c for c in items if c != card and items[c].matrix == item.component and inventory.charges(play, c)
            )
            better = gear.charge_worth(play, item, True) - gear.charge_worth(play, item, False)
            return better * inventory.charges(play, card) - min(gear.worth(play, donor) for donor in donors)

        best = max(self.starting("upgrade:"), key=gain, default="")
        if best and gain(best) > 0 and self.level != RUSH:
            return Choice(best, "Its Advanced effect is worth more than the Charge that it takes.")
        return Choice(self.offered("done", "back"), "No Upgrade is worth the Charge that it would take.")

    def on_learn(self) -> Choice:
        skill = max(self.options, key=lambda each: (hero.xp(self.play, each), -SKILLS.index(each)))
        return Choice(skill, f"{SKILL_NAMES[skill]} is the best Ability that you are near to unlocking.")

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
            return 0.15 * sum(not self.errands.atlas.find(room) for room in rooms)
        return gear.effects_worth(play, [effect])

    def on_rescue(self) -> Choice:
        def worth(option: str) -> float:
            card = content(self.play).companions[self.play.pieces[_last(option)].component]
            return 3 * sum(map(self._need, card.companion.effects)) + sum(map(self._need, card.sacrifice))

        option = max(self.starting("rescue:"), key=worth)
        return Choice(option, f"{self.options[option].label} can do the most for what is left of your Missions.")
