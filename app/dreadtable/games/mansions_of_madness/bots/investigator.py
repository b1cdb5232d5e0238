"""A computer investigator. A rushing one follows the clues and the objective, and minds nothing else."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import deeds, investigators, monsters, rooms
from dreadtable.games.mansions_of_madness.bots import puzzling
from dreadtable.games.mansions_of_madness.bots.appraisal import Appraisal
from dreadtable.games.mansions_of_madness.bots.player import Player
from dreadtable.games.mansions_of_madness.bots.turns import LEAD, Plan, Planner
from dreadtable.games.mansions_of_madness.causes import Cause
from dreadtable.games.mansions_of_madness.pack.content import Body
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Choice
from dreadtable.table.words import bold, counted


class Investigator(Player):
    unaided: ClassVar = {"mansions.puzzle": "Nobody may help with a puzzle, and nor may the computer."}

    @cached_property
    def appraisal(self) -> Appraisal:
        return Appraisal(self.errands)

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.appraisal, self.seat, self.options)

    # Setting out

    def on_choose_investigator(self) -> Choice:
        """Anyone will do, once the party has a head for puzzles."""
        cast = self.survey.pack.cast
        wits = {option: max(each.intellect for each in cast[f"character-{option}"].mind) for option in self.options}
        party = (investigators.base(self.play, who, "intellect") for who in investigators.players(self.play))
        clever = [option for option in wits if wits[option] >= 5] if max(party) < 5 else []
        why = "The party needs someone with a head for puzzles." if clever else "Any of them can do the job."
        return Choice(self.chance.choice(clever or list(wits)), why)

    def on_choose_trait(self) -> Choice:
        pack = self.survey.pack

        def worth(option: str) -> float:
            trait = pack.traits[self.options[option].card]
            if not isinstance(trait, Body):
                return trait.intellect + trait.willpower + trait.luck / 2 + self.chance.below(4)
            gear = pack.items.get(f"item-{trait.gear}")
            return trait.strength + trait.dexterity + 3 * bool(not gear or gear.weapon) + self.chance.below(5)

        best = max(self.options, key=worth)
        trait = pack.traits[self.options[best].card]
        if isinstance(trait, Body):
            why = f"Strength {trait.strength} and Dexterity {trait.dexterity}, to fight and to get away"
        else:
            why = f"Intellect {trait.intellect} for puzzles, and Willpower {trait.willpower} against horror"
        return Choice(best, f"{bold(trait.name)} has {why}.")

    # The turn

    def on_next_turn(self) -> Choice:
        for who in self.errands.seekers:
            if str(who) in self.options:
                name = investigators.called(self.play, who)
                return Choice(str(who), f"{name} is following the clue, and the others can act on what turns up.")
        return Choice(next(iter(self.options)), "Nobody needs to go before anyone else.")

    def on_turn(self) -> Choice:
        if "unhide" in self.options:
            return Choice("unhide", "Nothing gets done in hiding.")
        plan = self.planner.plan()
        self.appraisal.intent = self._intent(plan)
        if (free := max(self.planner.powers(True), default=None)) and free.worth > 0:
            return Choice(free.option, free.why)
        if plan.deed and not plan.path:
            return Choice(plan.deed.option, plan.deed.why)
        for end in range(len(plan.path), 0, -1):
            option = self.options.get(f"move:{plan.path[end - 1]}")
            if option and option.gesture and (option.gesture.path == plan.path[:end] or end == 1):
                return Choice(option.id, self._why_go(plan))
        spent = self.play.number("acted") and not deeds.moves_left(self.play, self.seat)
        return Choice("end", "You have nothing left to spend." if spent else "You can do no better than to stay here.")

    def _intent(self, plan: Plan) -> str:
        if plan.deed and not plan.path and plan.deed.purpose.startswith("attack"):
            return "attack" * any(plan.deed.option.endswith(f":{name}") for name in self.errands.quarry)
        survey, room = self.survey, self.errands.lead[0]
        card = survey.locks.get(room) or survey.obstacles.get(room, "")
        bar = survey.bar(card)
        puzzle = bar.puzzle if bar else card and not self.errands.key_holders
        return "puzzle" * bool(puzzle and plan.deed and plan.deed.worth == LEAD)

    def _why_go(self, plan: Plan) -> str:
        planner, end = self.planner, plan.path[-1]
        if plan.deed and (plan.deed.option != "explore" or end not in planner.errand.spaces):
            return f"In {rooms.called(self.play, end)} you can {plan.deed.purpose}."
        if planner.gaps[end] < planner.gaps[planner.here]:
            return f"It is the way to {planner.errand.place}."
        if planner.room_of[planner.here] in self.survey.burning:
            return "Whoever ends a turn in the fire is burnt."
        return f"You are safer in {rooms.called(self.play, end)}."

    def on_enter(self) -> Choice:
        errands, to = self.errands, str(self.facts["to"])
        if errands.burns_corpses and self.survey.party[self.seat] not in self.survey.spaces(errands.rites[0].at):
            return Choice("drag", "The objective needs corpses brought to the fire.")
        burns = rooms.in_room(self.play, "fire", to) or rooms.in_space(self.play, "campfire", to)
        if self.level != RUSH and not errands.burns_corpses and burns:
            return Choice("drag", "It will burn there, and cannot then rise.")
        return Choice("leave", "It is no use where you are going.")

    def on_shift(self) -> Choice:
        planner = Planner(self.appraisal, self.cause.you, ())
        best = max(self.starting("move:"), key=lambda move: planner.resting(move[5:]))
        if planner.resting(best[5:]) <= planner.resting(planner.here) and "stay" in self.options:
            return Choice("stay", "You are best off where you are.")
        return Choice(best, f"It is the best placed for {planner.errand.place}.")

    on_set_down = on_shift

    def on_prowl(self) -> Choice:
        """A monster is driven away from everyone, or from where the keeper wants it, unless it has to be killed."""
        survey, name = self.survey, self.cause.it
        if name in self.errands.quarry:
            return Choice("stay", "It has to die, so keep it in reach.")
        goals = (goal for goal in self.appraisal.keepers_goals if monsters.matches(self.play, name, goal.what))
        away = tuple(s for goal in goals for s in survey.spaces(goal.at)) or tuple(survey.party.values())
        breed, spaces = monsters.kind_of(self.play, name).breed, {"stay": survey.monsters[name]}
        spaces |= {move: move[5:] for move in self.starting("move:")}
        best = max(spaces, key=lambda option: survey.gap(breed, spaces[option], away))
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
        appraisal, cause, survey = self.appraisal, self.cause, self.survey
        card = self.play.pieces.get(cause.card)
        if card and card.component in survey.pack.castings:
            passed, failed = appraisal.castings(survey.pack.castings[card.component][0], cause)
            return passed - failed
        way_in = card and card.component in survey.pack.bars and rooms.where(self.play, card.id)
        stake = appraisal.of(self.effect.passed, cause) - appraisal.of(self.effect.failed, cause)
        return stake + (self.errands.of(self.seat).haste * 1.5 if way_in else 0)

    def on_test(self) -> Choice:
        plain, boosted = self.fact("roll") / 10, self.fact("skill") / 10
        left = investigators.count(self.play, self.seat, "skill")
        price = (0.55 if self.survey.objective else 1.2) / max(1, left) ** 0.5
        if "skill" in self.options and self.level != RUSH and (boosted - plain) * self._at_stake() > price:
            return Choice("skill", "Enough hangs on this test to be worth a skill point.")
        return Choice("roll", f"Keep your {counted(left, 'skill point')} for a test that matters more.")

    def on_reroll(self) -> Choice:
        if self.level != RUSH and self.fact("roll") / 10 * self._at_stake() > (1 if self.survey.objective else 1.6):
            return Choice("reroll", "This failure costs enough to be worth your one re-roll.")
        return Choice("accept", "Keep the re-roll for a worse failure.")

    def on_puzzle(self) -> Choice:
        play, left = self.play, self.play.number("puzzle-actions")
        plan = puzzling.plan(play)
        luck, move = investigators.attribute(play, self.seat, "luck"), next(iter(plan.moves), "")
        if move in self.options:
            return Choice(
                move, "No piece here fits, so draw one." if move == "draw" else "It is part of the shortest solution."
            )
        spare = investigators.count(play, self.seat, "skill") > 2 and luck > 1
        vital = self.seat in self.errands.seekers and (plan.cost <= left + luck or spare)
        if "skill" in self.options and self.level != RUSH and vital and move:
            return Choice("skill", f"A skill point gives {counted(luck, 'more action')} towards the clue.")
        return Choice("stop", "No action that you can pay for would help.")

    # Trading

    def _gifts(self) -> Iterator[tuple[float, str, str, int]]:
        """Of this seat's own cards, each with the gain to the party."""
        play, appraisal = self.play, self.appraisal

        def gain(card: str, who: int) -> float:
            held = investigators.items(play, who)
            item = self.survey.pack.items[play.pieces[card].component]
            others = [each for name, each in held.items() if name != card]
            if item.weapon:
                best = max(
                    appraisal.blow(who, each) for each in (None, *(each.weapon for each in others if each.weapon))
                )
                return max(0, appraisal.blow(who, item.weapon) - best)
            if item.action and item.action.effects[0].do == "learn":
                cause = Cause(item.name, who, chooser=who)
                return appraisal.one(item.action.effects[0], cause) / 2
            return 0

        for option in self.starting("give:"):
            _, card, other = option.split(":")
            if play.pieces[card].place == f"items:{self.seat}":
                yield gain(card, int(other)) - gain(card, self.seat), option, card, int(other)

    def on_trade(self) -> Choice:
        best = max(self._gifts(), default=None) if self.level != RUSH else None
        if best and best[0] > 0.4:
            _, option, card, other = best
            return Choice(
                option, f"{investigators.called(self.play, other)} can do more with {stock.called(self.play, card)}."
            )
        return Choice(self.offered("next", "done"), "Nobody here can make better use of your cards than you can.")
