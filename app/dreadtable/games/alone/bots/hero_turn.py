"""The computer Hero's Turn: what to do before the first Action, and which Action comes first."""

from dreadtable.games.alone.bots import item_worth
from dreadtable.games.alone.bots.hero_actions import HeroActions
from dreadtable.games.alone.bots.hero_fighting import DESPERATE
from dreadtable.games.alone.pack.content import TRACKS, content
from dreadtable.games.alone.pack.rules_text import TRACK_NAMES
from dreadtable.games.alone.rules import hero, marks
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.card_effects import is_useful
from dreadtable.games.alone.rules.items import inventory
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice

KEEP = 2  # Adrenaline, for when it is needed


class HeroTurn(HeroActions):
    def mend(self) -> Choice | None:
        play = self.play
        room = {track: hero.cap(play) - hero.health(play, track) for track in TRACKS}
        closing = len(hero.turn_tokens(play, True)) == 1 or self.health <= DESPERATE + 3
        for option, each in self.card_uses.items():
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
        if (first := effects[0]).do in item_worth.WEAPONS:
            attacks = [self.attack("", effects, each.id) for each in self.seen.targets(first.at == "sight")]
            due = max((attack.gain for attack in attacks), default=0) > (1 if late else 5)
        else:
            due = late and (first.do != "heal" or is_useful(play, effects[:1]))
        return Choice("sacrifice", "Your Companion can do more for you now than by staying.") if due else None

    def opening(self, action: str) -> Choice | None:
        play = self.play
        tokens, turns = hero.adrenaline(play), len(hero.turn_tokens(play, True))
        if choice := self.mend() or self.sacrifice():
            return choice
        stays = not ids.Move.match(action) and not (
            action in self.card_uses and self.card_uses[action].use.action == "move"
        )
        kept = self.plans.is_dark(self.mission_plan.task)
        if self.creatures_here and not kept and (light := self.using("light")):
            return Choice(light, "In the light you hit more often, and most Creatures less.")
        if (
            not (tokens or marks.BULLET_TIME.get(play))
            and (self.creatures_here or self.is_home_straight)
            and self.health > 2
            and (spur := self.using("adrenaline"))
        ):
            return Choice(spur, "It buys a second Action when you most need one.")
        lower = sorted(TRACKS, key=lambda track: hero.health(play, track))
        recover = self.offered(*(ids.Recover(track).id for track in lower))
        ahead = self.seen.toward(self.way) if self.way else None
        pressed = self.creatures_here or self.is_home_straight or (ahead and ahead.all("creature") and not stays)
        if self.offered("bullet-time") and (pressed or tokens > KEEP or tokens >= turns) and not self.wins_with(action):
            why = "Two Actions get you clear, or done, before the Creatures attack."
            return Choice("bullet-time", why if pressed else "Adrenaline is not kept past the Round, so spend it.")
        if recover and (tokens >= turns or self.health <= 3):
            why = "You have Adrenaline to spare" if tokens >= turns else "The next blow could be the last"
            return Choice(recover, f"{why}, and {TRACK_NAMES[ids.Recover.parse(recover).track]} is low.")
        return None

    def wins_with(self, action: str) -> bool:
        return (
            action == ids.MissionTask(self.mission_plan.card).id
            and self.is_home_straight
            and self.mission_plan.effort <= 1
        )

    def on_act(self) -> Choice:
        fight = self.fight()
        work = self.work() if self.mission_plan.effort <= 2 or not fight else None
        action = work or fight or self.scavenge() or self.locate() or self.look() or self.wait() or self.walk()
        action = action or self.idle()
        return (self.facts["which"] == "first" and self.level != RUSH and self.opening(action.option)) or action

    def idle(self) -> Choice:
        if self.facts["which"] == "extra":
            return Choice("done", "An extra Action would gain you nothing here.")
        return self.scavenge_because("There is nothing better to do, and an Item may help.") or Choice(
            next(iter(self.options)), "There is nothing better to do."
        )
