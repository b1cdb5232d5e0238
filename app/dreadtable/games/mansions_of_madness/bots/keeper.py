"""The computer keeper. He weighs each action and card against what its threat could buy later."""

from functools import cached_property

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.bots.keeper_evaluation import Difficulty, KeeperEvaluator
from dreadtable.games.mansions_of_madness.bots.shared import SharedBot
from dreadtable.games.mansions_of_madness.pack.content import KeeperAction
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effects
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.card_effects import has_target
from dreadtable.games.mansions_of_madness.rules.cards import mythos_and_trauma
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.keeper_turn import keeper_actions
from dreadtable.games.mansions_of_madness.rules.option_ids import (
    AttackVictim,
    PassUntil,
    PlayCard,
    PlayOnInsane,
    SpecialAttack,
    UseAction,
)
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper, monsters, rooms
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice
from dreadtable.table.chance import Chance
from dreadtable.table.words import bold

DIFFICULTIES = {
    "gentle": Difficulty(actions=1, busy=0.7, alert=0.25, plans=False, cruel=False),
    "steady": Difficulty(actions=2, busy=0.8, alert=0.6, plans=False),
    RUSH: Difficulty(alert=0, plans=False, pursues=False, thrifty=False, cruel=False),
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


class KeeperBot(SharedBot):
    @cached_property
    def difficulty(self) -> Difficulty:
        return DIFFICULTIES.get(self.level, Difficulty())

    @cached_property
    def evaluator(self) -> KeeperEvaluator:
        return KeeperEvaluator(self.tasks, self.difficulty)

    @cached_property
    def threat(self) -> int:
        return keeper.threat(self.play)

    @property
    def income(self) -> int:
        return len(investigators.players(self.play))

    @property
    def price(self) -> float:
        """What one threat is worth unspent. A heap of it is worth little."""
        return max(0.17, 1.45 - 0.85 * self.threat / (self.income + 3)) if self.difficulty.thrifty else 0

    def _this_turn(self, share: float) -> bool:
        """A whim that holds for a whole turn."""
        turn = f"temper:{marks.ROUND.get(self.play)}:{marks.ACTIVE.get(self.play)}"
        return share >= 1 or Chance.stream(self.play.setup.bot_seed, turn).happens(share)

    def on_question(self) -> Choice:
        return Choice("random", "Answers left to chance cannot be guessed by those who know you.")

    # His turn

    def _gain(self, action: KeeperAction) -> float:
        return -self.evaluator.of(action.effects, Cause(action.name))

    def on_keeper_actions(self) -> Choice:
        if "back" in self.options:
            return Choice("back", "There is no need to arm a card.")
        for insanity in PlayOnInsane.among(self.options) if self.difficulty.cruel else ():
            if self.evaluator.card(insanity.card, insanity.who) < -0.5:
                name = investigators.called(self.play, insanity.who)
                return Choice(insanity.id, f"{name} is insane, and open to any insanity.")
        if len(marks.CARDS_USED.get(self.play)) >= self.difficulty.actions or not self._this_turn(self.difficulty.busy):
            return Choice("done", "That will do for one turn.")
        actions = [action for _, action in keeper_actions.actions(self.play).values()]
        gains = {action: self._gain(action) for action in actions if UseAction(action.id).id in self.options}
        dear = [each for each in actions if self.threat < each.cost <= self.threat + 2 * self.income]
        later = {each: self._gain(each) / each.cost for each in dear if has_target(self.play, each.effects, Cause(""))}
        saving = max(later, key=later.__getitem__, default=None) if self.difficulty.thrifty else None

        def profit(action: KeeperAction) -> float:
            delays = saving and self.threat - action.cost + self.income < saving.cost
            price = max(self.price, later[saving] * 0.9) if saving and delays else self.price
            return gains[action] / max(1, action.cost) - (price if action.cost else 0)

        best = max(gains, key=profit, default=None)
        if best and profit(best) > 0.01:
            return Choice(
                UseAction(best.id).id, f"{bold(best.name)} does most for its threat: {self._purpose(best.effects)}."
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
            return self._purpose(min(branches, key=lambda each: self.evaluator.of(each, Cause(""))))
        if effect.do == "pick" and effect.then:
            return self._purpose(effect.then)
        return PURPOSES.get(effect.do, "it sets the investigators back")

    def on_monster_attacks(self) -> Choice:
        def worth(attack: AttackVictim | SpecialAttack) -> float:
            if isinstance(attack, AttackVictim):
                return self.evaluator.attack_worth(attack.who, self.board.damage_of(attack.monster))
            effects, cause = monsters.back_of(self.play, attack.monster).effects, Cause("", attack.who, attack.monster)
            return -self.evaluator.of(effects, cause) - 0.5 if self.difficulty.cruel else 0

        attacks = (AttackVictim.match(option) or SpecialAttack.match(option) for option in self.options)
        best = max(filter(None, attacks), key=worth)
        victim = investigators.called(self.play, best.who)
        return Choice(best.id, f"An attack costs no threat, and {victim} can least afford it.")

    def on_prey(self) -> Choice:
        victims = self.evaluator.victims(self.cause.it)
        best = max(filter(str.isdigit, self.options), key=lambda who: victims.get(int(who), 0))
        return Choice(best, f"{investigators.called(self.play, int(best))} can least afford it.")

    def on_prowl(self) -> Choice:
        name, evaluator = self.cause.it, self.evaluator
        spaces = {"stay": self.board.monsters[name]} | self.moves
        best = max(spaces, key=lambda option: evaluator.position_worth(name, spaces[option]))
        if best == "stay":
            return Choice(best, f"{monsters.opening(self.play, name)} is best where it is.")
        if goals := evaluator.mission(name)[0]:
            goal = min(goals, key=lambda each: self.board.distance("humanoid", spaces[best], (each,)))
            return Choice(best, f"It is the way to {rooms.called(self.play, goal)}, where your objective needs it.")
        return Choice(best, self._why_there(spaces[best]))

    def _why_there(self, space: str) -> str:
        party = self.board.party
        if not party:
            return "There is nobody in the house to hunt."
        who = min(party, key=lambda who: self.board.distance("humanoid", space, (party[who],)))
        name = investigators.called(self.play, who)
        return f"There it can attack {name}." if party[who] == space else f"It brings the monster near {name}."

    def on_summon(self) -> Choice:
        if self.effect.do == "send":
            best = max(self.options, key=lambda space: self.evaluator.position_worth(self.cause.it, space))
        else:
            kind = self.board.pack.monster_types[self.effect.what]
            best = max(self.options, key=lambda space: self.evaluator.newcomer(kind, space))
        return Choice(best, self._why_there(best))

    def on_reclaim(self) -> Choice:
        ordinary = [name for name in self.options if name != "none" and not self.play.pieces[name].text]
        if "none" in self.options and (not ordinary or self.evaluator.rate_spawn(self.effect, self.cause) >= 0):
            return Choice("none", "They are all of more use where they are.")
        name = min(ordinary, key=self.evaluator.spare)
        return Choice(name, f"The one in {rooms.called(self.play, self.board.monsters[name])} is of least use.")

    # The investigators' turns

    def _passing(self, why: str) -> Choice:
        """He passes ahead only when all can see that he holds no such card, so that it tells nothing."""
        mythos, trauma = (bool(keeper.hand(self.play, kind)) for kind in keeper.HANDS)
        ahead = () if mythos else ("harm",) if trauma else ("keeper", "turn")
        return Choice(self.offered(*(PassUntil(moment).id for moment in ahead), "pass"), why)

    def on_mythos_window(self) -> Choice:
        if "back" in self.options:
            return Choice("back", "There is no need to arm a card.")
        cards, who, moment = (
            [each.card for each in PlayCard.among(self.options)],
            self.fact("you"),
            self.facts["moment"],
        )
        if not cards or not self._this_turn(self.difficulty.alert):
            return self._passing("You hold nothing to play here.")

        def profit(card: str) -> float:
            mythos, gain = (
                self.board.pack.mythos_cards.get(self.play.pieces[card].component),
                -self.evaluator.card(card, who),
            )
            if mythos is None:
                return gain - 0.3 - (99 if gain > 6 and not self.difficulty.cruel else 0)
            delays = self.threat - mythos.cost + self.income < self.memory.get("saving", 0)
            # With monsters about, the same threat would set one on somebody.
            price = PRESSING if delays else self.price * (1.8 if self.board.monsters else 0.8)
            return gain - 0.2 - mythos.cost * price

        best = max(cards, key=profit)
        if profit(best) <= 0:
            return self._passing("Your cards will do more at another time.")
        name, harm = investigators.called(self.play, who), mythos_and_trauma.HARMS.get(str(moment))
        when = f"follows the {harm}, and costs nothing" if harm else f"is worth its threat against {name} now"
        return Choice(PlayCard(best).id, f"{stock.called(self.play, best)} {when}.")

    on_trauma_window = on_mythos_window

    def on_excess(self) -> Choice:
        def keeping(card: str) -> float:
            mythos = self.board.pack.mythos_cards.get(self.play.pieces[card].component)
            gain = max((-self.evaluator.card(card, who) for who in self.board.party), default=0)
            if mythos is None:
                return gain
            requirements = len(mythos.when) + (1 if mythos.rooms else 0)
            return gain / (1 + requirements) - mythos.cost * self.price

        worst = min(self.options, key=keeping)
        return Choice(worst, f"{stock.called(self.play, worst)} is the least likely to do harm.")

    def on_shift(self) -> Choice:
        if self.fact("begun"):
            return Choice("stay", "They are where you wanted them.")
        who = self.cause.you
        spaces = {"stay": self.board.party[who]} if "stay" in self.options else {}
        spaces |= self.moves
        best = max(spaces, key=lambda option: self.evaluator.setback(who, spaces[option]))
        name = investigators.called(self.play, who)
        return Choice(best, f"{name} is worst off in {rooms.called(self.play, spaces[best])}.")

    on_set_down = on_shift

    def on_compel(self) -> Choice:
        worths = self.evaluator.forced_uses(self.cause.you)
        return Choice(self.best(lambda option: worths.get(option, 1)), "This is the worst moment for them to use it.")

    def on_reroll(self) -> Choice:
        if not self.fact("passed"):
            return Choice("accept", "They have failed already.")
        stake = self.evaluator.of(self.effect.passed, self.cause) - self.evaluator.of(self.effect.failed, self.cause)
        if self.difficulty.cruel and (1 - self.fact("roll") / 10) * stake > 1.8:
            return Choice("reroll", "That pass costs you dearly, and they may well fail a second time.")
        return Choice("accept", "Keep the skill point for a pass that costs you more.")

    def on_pounce(self) -> Choice:
        return Choice("damage", "The damage costs you nothing.")

    def on_appal(self) -> Choice:
        return Choice(self.offered("all", *self.options), "Each has to test, whatever the order.")

    def on_journal(self) -> Choice:
        return Choice("back", "Close the journal to go on.")
