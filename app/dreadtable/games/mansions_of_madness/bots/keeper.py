"""The computer keeper. He weighs each action and card against what its threat could buy later."""

from functools import cached_property

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import investigators, keeper, keeper_turn, monsters, rooms, windows
from dreadtable.games.mansions_of_madness.bots.player import Player
from dreadtable.games.mansions_of_madness.bots.schemes import Scheme, Temper
from dreadtable.games.mansions_of_madness.causes import Cause, possible
from dreadtable.games.mansions_of_madness.pack.content import KeeperAction
from dreadtable.games.mansions_of_madness.vocabulary import Effects
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice
from dreadtable.table.chance import Chance
from dreadtable.table.words import bold

TEMPERS = {
    "gentle": Temper(actions=1, busy=0.7, alert=0.25, plans=False, cruel=False),
    "steady": Temper(actions=2, busy=0.8, alert=0.6, plans=False),
    RUSH: Temper(alert=0, plans=False, pursues=False, thrifty=False, cruel=False),
}
PRESSING = 2.2  # the worth for each threat at which an action is saved up for
PURPOSES = {
    "draw": "it fills your hands",
    "prowl": "it gets a monster where you want it",
    "send": "it gets a monster where you want it",
    "spawn": "it brings another monster",
    "raise": "it turns a corpse into a monster",
    "sample": "your objective needs samples",
    "deliver": "the samples are safe on the altar",
    "attack": "it gives a monster another attack",
    "move": "it sends someone the wrong way",
    "compel": "it wastes one of their cards",
    "place": "it turns more of the house against them",
}


class Keeper(Player):
    @cached_property
    def temper(self) -> Temper:
        return TEMPERS.get(self.level, Temper())

    @cached_property
    def appraisal(self) -> Scheme:
        return Scheme(self.errands, self.temper)

    @cached_property
    def threat(self) -> int:
        return keeper.threat(self.play)

    @property
    def income(self) -> int:
        return len(investigators.players(self.play))

    @property
    def price(self) -> float:
        """What one threat is worth unspent. A heap of it is worth little."""
        return max(0.17, 1.45 - 0.85 * self.threat / (self.income + 3)) if self.temper.thrifty else 0

    def _this_turn(self, share: float) -> bool:
        """A whim that holds for a whole turn."""
        turn = f"temper:{self.play.number('round')}:{self.play.number('active')}"
        return share >= 1 or Chance.stream(self.play.setup.whims, turn).happens(share)

    def on_question(self) -> Choice:
        return Choice("random", "Answers left to chance cannot be guessed by those who know you.")

    # His turn

    def _gain(self, action: KeeperAction) -> float:
        return -self.appraisal.of(action.effects, Cause(action.name))

    def on_keeper_actions(self) -> Choice:
        if "back" in self.options:
            return Choice("back", "There is no need to arm a card.")
        afflictions = {option: option.split(":") for option in self.starting("afflict:")}
        for option, (_, card, who) in afflictions.items() if self.temper.cruel else ():
            if self.appraisal.card(card, int(who)) < -0.5:
                return Choice(
                    option, f"{investigators.called(self.play, int(who))} is insane, and open to any insanity."
                )
        if len(self.play.words("used")) >= self.temper.actions or not self._this_turn(self.temper.busy):
            return Choice("done", "That will do for one turn.")
        actions = [action for _, action in keeper_turn.actions(self.play).values()]
        gains = {action: self._gain(action) for action in actions if f"act:{action.id}" in self.options}
        dear = [each for each in actions if self.threat < each.cost <= self.threat + 2 * self.income]
        later = {each: self._gain(each) / each.cost for each in dear if possible(self.play, each.effects, Cause(""))}
        saving = max(later, key=later.__getitem__, default=None) if self.temper.thrifty else None

        def profit(action: KeeperAction) -> float:
            delays = saving and self.threat - action.cost + self.income < saving.cost
            price = max(self.price, later[saving] * 0.9) if saving and delays else self.price
            return gains[action] / max(1, action.cost) - price * bool(action.cost)

        best = max(gains, key=profit, default=None)
        if best and profit(best) > 0.01:
            return Choice(
                f"act:{best.id}", f"{bold(best.name)} does most for its threat: {self._purpose(best.effects)}."
            )
        self.memory["saving"] = saving.cost if saving and later[saving] > PRESSING else 0
        if not self.threat:
            return Choice("done", "You have no threat left.")
        if saving and later[saving] > self.price:
            return Choice("done", f"Save your threat for {bold(saving.name)}.")
        return Choice("done", "Nothing more is worth its threat this turn.")

    def _purpose(self, effects: Effects) -> str:
        effect = effects[0]
        if branches := [branch.effects for branch in effect.options if branch.effects]:
            return self._purpose(min(branches, key=lambda each: self.appraisal.of(each, Cause(""))))
        if effect.do == "pick" and effect.then:
            return self._purpose(effect.then)
        return PURPOSES.get(effect.do, "it sets the investigators back")

    def on_monster_attacks(self) -> Choice:
        def worth(option: str) -> float:
            deed, name, who = option.split(":")
            plain = self.appraisal.prize(int(who), self.survey.bite(name))
            if deed == "attack":
                return plain
            cause = Cause("", int(who), name)
            return (
                -self.appraisal.of(monsters.back_of(self.play, name).effects, cause) - 0.5 if self.temper.cruel else 0
            )

        best = max(self.starting("attack:", "special:"), key=worth)
        victim = investigators.called(self.play, int(best.split(":")[2]))
        return Choice(best, f"An attack costs no threat, and {victim} can least afford it.")

    def on_prey(self) -> Choice:
        victims = self.appraisal.victims(self.cause.it)
        best = max(self.options, key=lambda who: victims.get(int(who), 0))
        return Choice(best, f"{investigators.called(self.play, int(best))} can least afford it.")

    def on_prowl(self) -> Choice:
        name, scheme = self.cause.it, self.appraisal
        spaces = {"stay": self.survey.monsters[name]} | {move: move[5:] for move in self.starting("move:")}
        best = max(spaces, key=lambda option: scheme.post(name, spaces[option]))
        if best == "stay":
            return Choice(best, f"{monsters.opening(self.play, name)} is best where it is.")
        if goals := scheme.mission(name)[0]:
            goal = min(goals, key=lambda each: self.survey.gap("humanoid", spaces[best], (each,)))
            return Choice(best, f"It is the way to {rooms.called(self.play, goal)}, where your objective needs it.")
        return Choice(best, self._why_there(spaces[best]))

    def _why_there(self, space: str) -> str:
        party = self.survey.party
        if not party:
            return "There is nobody in the house to hunt."
        who = min(party, key=lambda who: self.survey.gap("humanoid", space, (party[who],)))
        name = investigators.called(self.play, who)
        return f"There it can attack {name}." if party[who] == space else f"It brings the monster near {name}."

    def on_summon(self) -> Choice:
        if self.effect.do == "send":
            best = max(self.options, key=lambda space: self.appraisal.post(self.cause.it, space))
        else:
            kind = self.survey.pack.bestiary[self.effect.what]
            best = max(self.options, key=lambda space: self.appraisal.newcomer(kind, space))
        return Choice(best, self._why_there(best))

    def on_reclaim(self) -> Choice:
        name = min((option for option in self.options if option != "none"), key=self.appraisal.spare)
        if "none" in self.options and self.appraisal.rate_spawn(self.effect, self.cause) >= 0:
            return Choice("none", "They are all of more use where they are.")
        return Choice(name, f"The one in {rooms.called(self.play, self.survey.monsters[name])} is of least use.")

    # The investigators' turns

    def _passing(self, why: str) -> Choice:
        """He passes ahead only when all can see that he holds no such card, so that it tells nothing."""
        mythos, trauma = (bool(keeper.hand(self.play, kind)) for kind in keeper.HANDS)
        ahead = () if mythos else ("until:harm",) if trauma else ("until:keeper", "until:turn")
        return Choice(self.offered(*ahead, "pass"), why)

    def on_mythos_window(self) -> Choice:
        if "back" in self.options:
            return Choice("back", "There is no need to arm a card.")
        cards, who, moment = [option[5:] for option in self.starting("play:")], self.fact("you"), self.facts["moment"]
        if not cards or not self._this_turn(self.temper.alert):
            return self._passing("You hold nothing to play here.")

        def profit(card: str) -> float:
            omen, gain = self.survey.pack.omens.get(self.play.pieces[card].component), -self.appraisal.card(card, who)
            if omen is None:
                return gain - 0.3 - 99 * (gain > 6 and not self.temper.cruel)
            delays = self.threat - omen.cost + self.income < self.memory.get("saving", 0)
            # With monsters about, the same threat would set one on somebody.
            price = PRESSING if delays else self.price * (1.8 if self.survey.monsters else 0.8)
            return gain - 0.2 - omen.cost * price

        best = max(cards, key=profit)
        if profit(best) <= 0:
            return self._passing("Your cards will do more at another time.")
        name, harm = investigators.called(self.play, who), windows.HARMS.get(str(moment))
        when = f"follows the {harm}, and costs nothing" if harm else f"is worth its threat against {name} now"
        return Choice(f"play:{best}", f"{stock.called(self.play, best)} {when}.")

    on_trauma_window = on_mythos_window

    def on_excess(self) -> Choice:
        def keeping(card: str) -> float:
            omen = self.survey.pack.omens.get(self.play.pieces[card].component)
            gain = max((-self.appraisal.card(card, who) for who in self.survey.party), default=0)
            return gain / (1 + bool(omen.rooms) + len(omen.when)) - omen.cost * self.price if omen else gain

        worst = min(self.options, key=keeping)
        return Choice(worst, f"{stock.called(self.play, worst)} is the least likely to do harm.")

    def on_shift(self) -> Choice:
        who = self.cause.you
        spaces = {"stay": self.survey.party[who]} if "stay" in self.options else {}
        spaces |= {move: move[5:] for move in self.starting("move:")}
        best = max(spaces, key=lambda option: self.appraisal.setback(who, spaces[option]))
        name = investigators.called(self.play, who)
        return Choice(best, f"{name} is worst off in {rooms.called(self.play, spaces[best])}.")

    on_set_down = on_shift

    def on_compel(self) -> Choice:
        worths = self.appraisal.compulsions(self.cause.you)
        return Choice(self.best(lambda option: worths.get(option, 1)), "This is the worst moment for them to use it.")

    def on_reroll(self) -> Choice:
        stake = self.appraisal.of(self.effect.passed, self.cause) - self.appraisal.of(self.effect.failed, self.cause)
        if self.temper.cruel and (1 - self.fact("roll") / 10) * stake > 1.8:
            return Choice("reroll", "That pass costs you dearly, and they may well fail a second time.")
        return Choice("accept", "Keep the skill point for a pass that costs you more.")

    def on_pounce(self) -> Choice:
        return Choice("damage", "The damage costs you nothing.")

    def on_appal(self) -> Choice:
        return Choice(self.offered("all", *self.options), "Each has to test, whatever the order.")

    def on_journal(self) -> Choice:
        return Choice("back", "Close the journal to go on.")
