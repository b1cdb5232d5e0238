"""A computer investigator. A rushing one follows the clues and the objective, and minds nothing else."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.bots import puzzle_solver
from dreadtable.games.mansions_of_madness.bots.evaluation import Evaluator
from dreadtable.games.mansions_of_madness.bots.shared import SharedBot
from dreadtable.games.mansions_of_madness.bots.turn_planner import LEAD, Plan, Planner
from dreadtable.games.mansions_of_madness.pack.content import BodyTrait
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.investigator_turn import turn_steps
from dreadtable.games.mansions_of_madness.rules.option_ids import AttackWith, Give, MoveTo
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice
from dreadtable.table.words import bold, counted


class InvestigatorBot(SharedBot):
    # Others may give no suggestions or hints while an investigator solves a puzzle (Puzzle Secrecy and Cheating).
    unaided: ClassVar = {"mansions.puzzle": "Nobody may help with a puzzle, and nor may the computer."}

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.tasks)

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.evaluator, self.seat, self.options)

    # Setting out

    def on_choose_investigator(self) -> Choice:
        """Anyone will do, once the party has a head for puzzles."""
        cast = self.board.pack.cast
        intellect = {
            option: max(each.intellect for each in cast[f"character-{option}"].mind) for option in self.options
        }
        party = (investigators.base(self.play, who, "intellect") for who in investigators.players(self.play))
        clever = [option for option in intellect if intellect[option] >= 5] if max(party) < 5 else []
        why = "The party needs someone with a head for puzzles." if clever else "Any of them can do the job."
        return Choice(self.chance.choice(clever or list(intellect)), why)

    def on_choose_trait(self) -> Choice:
        pack = self.board.pack

        def worth(option: str) -> float:
            trait = pack.traits[self.options[option].card]
            if not isinstance(trait, BodyTrait):
                return trait.intellect + trait.willpower + trait.luck / 2 + self.chance.below(4)
            gear = pack.items.get(f"item-{trait.gear}")
            return trait.strength + trait.dexterity + (3 if not gear or gear.weapon else 0) + self.chance.below(5)

        best = max(self.options, key=worth)
        trait = pack.traits[self.options[best].card]
        if isinstance(trait, BodyTrait):
            why = f"Strength {trait.strength} and Dexterity {trait.dexterity}, to fight and to get away"
        else:
            why = f"Intellect {trait.intellect} for puzzles, and Willpower {trait.willpower} against horror"
        return Choice(best, f"{bold(trait.name)} has {why}.")

    # The turn

    def on_next_turn(self) -> Choice:
        for who in self.tasks.seekers:
            if str(who) in self.options:
                name = investigators.called(self.play, who)
                return Choice(str(who), f"{name} is following the clue, and the others can act on what turns up.")
        return Choice(next(iter(self.options)), "Nobody needs to go before anyone else.")

    def on_turn(self) -> Choice:
        if "unhide" in self.options:
            return Choice("unhide", "Nothing gets done in hiding.")
        plan = self.planner.plan()
        self.evaluator.intent = self._intent(plan)
        if (free := max(self.planner.abilities(True), default=None)) and free.worth > 0:
            return Choice(free.option, free.why)
        if plan.action and not plan.path:
            return Choice(plan.action.option, plan.action.why)
        for end in range(len(plan.path), 0, -1):
            option = self.options.get(MoveTo(plan.path[end - 1]).id)
            if option and option.gesture and (option.gesture.path == plan.path[:end] or end == 1):
                return Choice(option.id, self._why_go(plan))
        spent = marks.ACTION_USED.get(self.play) and not turn_steps.moves_left(self.play, self.seat)
        return Choice("end", "You have nothing left to spend." if spent else "You can do no better than to stay here.")

    def _intent(self, plan: Plan) -> str:
        if plan.action and not plan.path and plan.action.purpose.startswith("attack"):
            attack = AttackWith.match(plan.action.option)
            return "attack" if attack and attack.monster in self.tasks.wanted_dead else ""
        board, room = self.board, self.tasks.lead[0]
        card = board.locks.get(room) or board.obstacles.get(room, "")
        lock_or_obstacle = board.lock_or_obstacle(card)
        puzzle = lock_or_obstacle.puzzle if lock_or_obstacle else card and not self.tasks.key_holders
        return "puzzle" if puzzle and plan.action and plan.action.worth == LEAD else ""

    def _why_go(self, plan: Plan) -> str:
        planner, end = self.planner, plan.path[-1]
        if plan.action and (plan.action.option != "explore" or end not in planner.task.spaces):
            return f"In {rooms.called(self.play, end)} you can {plan.action.purpose}."
        if planner.distances[end] < planner.distances[planner.here]:
            return f"It is the way to {planner.task.place}."
        if planner.room_of[planner.here] in self.board.burning:
            return "Whoever ends a turn in the fire is burnt."
        return f"You are safer in {rooms.called(self.play, end)}."

    def on_go_ahead(self) -> Choice:
        return Choice("go-on", "The step is spent either way.")

    def on_use_key(self) -> Choice:
        return Choice("spend", "The key is the sure way past.")

    def on_discard_stun(self) -> Choice:
        return Choice("discard", "Stun costs you a Move, and makes every test harder.")

    def on_run(self) -> Choice:
        if not self.moves:
            return Choice("back", "There is nowhere to run to.")
        best = max(self.moves, key=lambda move: self.planner.resting(self.moves[move]))
        return Choice(best, f"It is the best placed for {self.planner.task.place}.")

    def on_enter(self) -> Choice:
        if "drag" not in self.options:
            return Choice("leave", "The step is spent either way.")
        tasks, to = self.tasks, str(self.facts["to"])
        if tasks.burns_corpses and self.board.party[self.seat] not in self.board.spaces(tasks.rites[0].at):
            return Choice("drag", "The objective needs corpses brought to the fire.")
        if tasks.of(self.seat).action == "burn" and self.board.party[self.seat] not in self.board.marked("campfire"):
            return Choice("drag", "The camp fire is near, and a corpse that is burnt cannot rise.")
        burns = rooms.in_room(self.play, "fire", to) or rooms.in_space(self.play, "campfire", to)
        if self.level != RUSH and not tasks.burns_corpses and burns:
            return Choice("drag", "It will burn there, and cannot then rise.")
        return Choice("leave", "It is no use where you are going.")

    def on_shift(self) -> Choice:
        planner = Planner(self.evaluator, self.cause.you, ())
        best = max(self.moves, key=lambda move: planner.resting(self.moves[move]))
        if planner.resting(self.moves[best]) <= planner.resting(planner.here) and "stay" in self.options:
            return Choice("stay", "You are best off where you are.")
        return Choice(best, f"It is the best placed for {planner.task.place}.")

    on_set_down = on_shift

    def on_prowl(self) -> Choice:
        """A monster is driven away from everyone, or from where the keeper wants it, unless it has to be killed."""
        board, name = self.board, self.cause.it
        if name in self.tasks.wanted_dead:
            return Choice("stay", "It has to die, so keep it in reach.")
        goals = (goal for goal in self.evaluator.keepers_goals if monsters.matches(self.play, name, goal.what))
        away = tuple(s for goal in goals for s in board.spaces(goal.at)) or tuple(board.party.values())
        breed, spaces = monsters.kind_of(self.play, name).breed, {"stay": board.monsters[name]}
        spaces |= self.moves
        best = max(spaces, key=lambda option: board.distance(breed, spaces[option], away))
        return Choice(best, f"It can do least harm from {rooms.called(self.play, spaces[best])}.")

    def on_burn(self) -> Choice:
        return Choice(max(self.options, key=int), "A corpse that is burnt cannot rise.")

    def on_evade(self) -> Choice:
        return Choice(self.offered("all", *self.options), "Each has to be tested for, whatever the order.")

    on_behold = on_evade

    def on_drop(self) -> Choice:
        return Choice("done", "There is no limit to what you can carry.")

    def on_journal(self) -> Choice:
        return Choice("back", "Close the journal to go on with the turn.")

    # Tests

    def _at_stake(self) -> float:
        """How much better a pass is than a failure."""
        evaluator, cause, board = self.evaluator, self.cause, self.board
        card = self.play.pieces.get(cause.card)
        if card and card.component in board.pack.spell_backs:
            passed, failed = evaluator.spell_backs(board.pack.spell_backs[card.component][0], cause)
            return passed - failed
        way_in = card and card.component in board.pack.locks_and_obstacles and rooms.where(self.play, card.id)
        stake = evaluator.of(self.effect.passed, cause) - evaluator.of(self.effect.failed, cause)
        return stake + (self.tasks.of(self.seat).urgency * 1.5 if way_in else 0)

    def on_test(self) -> Choice:
        plain, boosted = self.fact("roll") / 10, self.fact("skill") / 10
        left = investigators.count(self.play, self.seat, "skill")
        price = (0.55 if self.board.objective else 1.2) / max(1, left) ** 0.5
        if "skill" in self.options and self.level != RUSH and (boosted - plain) * self._at_stake() > price:
            return Choice("skill", "Enough hangs on this test to be worth a skill point.")
        return Choice("roll", f"Keep your {counted(left, 'skill point')} for a test that matters more.")

    def on_reroll(self) -> Choice:
        if self.level != RUSH and self.fact("roll") / 10 * self._at_stake() > (1 if self.board.objective else 1.6):
            return Choice("reroll", "This failure costs enough to be worth your one re-roll.")
        return Choice("accept", "Keep the re-roll for a worse failure.")

    def on_puzzle(self) -> Choice:
        play, left = self.play, marks.PUZZLE_ACTIONS.get(self.play)
        plan = puzzle_solver.plan(play)
        luck, move = investigators.attribute(play, self.seat, "luck"), next(iter(plan.moves), "")
        if move in self.options:
            return Choice(
                move, "No piece here fits, so draw one." if move == "draw" else "It is part of the shortest solution."
            )
        spare = investigators.count(play, self.seat, "skill") > 2 and luck > 1
        vital = self.seat in self.tasks.seekers and (plan.cost <= left + luck or spare)
        if "skill" in self.options and self.level != RUSH and vital and move:
            return Choice("skill", f"A skill point gives {counted(luck, 'more action')} towards the clue.")
        return Choice("stop", "No action that you can pay for would help.")

    # Trading

    def _gifts(self) -> Iterator[tuple[float, str, str, int]]:
        """Of this seat's own cards, each with the gain to the party."""
        play, evaluator = self.play, self.evaluator

        def gain(card: str, who: int) -> float:
            held = investigators.items(play, who)
            item = self.board.pack.items[play.pieces[card].component]
            others = [each for name, each in held.items() if name != card]
            if item.weapon:
                best = max(
                    evaluator.average_damage(who, each)
                    for each in (None, *(each.weapon for each in others if each.weapon))
                )
                return max(0, evaluator.average_damage(who, item.weapon) - best)
            if item.action and item.action.effects[0].do == "learn":
                cause = Cause(item.name, who, chooser=who)
                return evaluator.one(item.action.effects[0], cause) / 2
            return 0

        for gift in Give.among(self.options):
            if gift.card in investigators.items(play, self.seat):
                yield gain(gift.card, gift.who) - gain(gift.card, self.seat), gift.id, gift.card, gift.who

    def on_trade(self) -> Choice:
        best = max(self._gifts(), default=None) if self.level != RUSH else None
        if best and best[0] > 0.4:
            _, option, card, other = best
            return Choice(
                option, f"{investigators.called(self.play, other)} can do more with {stock.called(self.play, card)}."
            )
        return Choice(self.offered("next", "done"), "Nobody here can make better use of your cards than you can.")
