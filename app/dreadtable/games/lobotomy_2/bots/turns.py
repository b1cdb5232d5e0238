"""A character's turn: the free actions that are worth taking, and then the plan."""

from collections.abc import Mapping
from typing import Any

from dreadtable.games.lobotomy_2.bots import gear, jobs
from dreadtable.games.lobotomy_2.bots.ability_worth import AbilityUse, Judge, cost_of
from dreadtable.games.lobotomy_2.bots.planning import Deed, Planner
from dreadtable.games.lobotomy_2.rules import characters, monsters, tokens
from dreadtable.games.lobotomy_2.rules.actions import upgrading
from dreadtable.games.lobotomy_2.rules.cards import costs
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import Power
from dreadtable.games.lobotomy_2.rules.option_ids import (
    GainDisorder,
    GoalAction,
    Move,
    OpenDoor,
    TradeWith,
    Untap,
    UpgradeAttribute,
    UpgradeRow,
    UsePower,
)
from dreadtable.protocol.prompts import Option
from dreadtable.referee.bots import Choice
from dreadtable.referee.play import Play

WORTH_JUNK = 0.12  # the least that an upgrade must give for each piece


def best_upgrade(play: Play, who: int) -> Choice | None:
    """It saves up when a far better row is nearly in reach."""
    legal = {row.id: UpgradeRow.parse(row.id) for row in upgrading.rows(play, who) if not row.why_not}
    worths, held = gear.upgrades(play, who), len(characters.pouch(play, who, "junk"))
    if legal and jobs.deed_worth(play, "upgrade"):
        return Choice(max(legal, key=lambda option: worths.get(option, 0)), "Every upgrade counts for the goal.")
    least = WORTH_JUNK if held > 3 else max(WORTH_JUNK, 0.35 * max(worths.values(), default=0))
    for option in sorted(legal, key=lambda option: -worths.get(option, 0)):
        card, number = legal[option].card, legal[option].row
        left = held - len(gear.item_of(play, card).upgrades[number - 1].junk)
        if worths.get(option, 0) >= least and left >= gear.junk_owed(play):
            return Choice(option, f"Your junk does most good on {monsters.called(play, card)}.")
    return None


def pick_up(play: Play, options: Mapping[str, Option]) -> Choice | None:
    for card, goal in jobs.aims(play):
        for action in GoalAction.among(options) if goal.kind == "carry" else ():
            if action.card == card:
                return Choice(action.id, f"It is free to pick up, and {monsters.called(play, card)} needs it carried.")
    return None


class Turn:
    def __init__(self, planner: Planner, options: Mapping[str, Option], memory: dict[str, Any]) -> None:
        self.planner, self.play, self.who = planner, planner.play, planner.who
        self.options, self.memory = options, memory

    def choose(self) -> Choice:
        planner = self.planner
        if choice := pick_up(self.play, self.options) or self._door_for_goal():
            return choice
        if not planner.spare and (choice := self._housekeeping()):  # Even a free action loses spare MP.
            return choice
        uses = self._ability_uses()
        actions = [
            Deed(weighed.worth / power.ability.cost.ap, option, weighed.why, weighed.target)
            for option, (power, weighed) in uses.items()
            if power.ability.cost.ap and weighed.worth > 0
        ]
        free = {option: weighed for option, (power, weighed) in uses.items() if not power.ability.cost.ap}
        option = max(free, key=lambda option: free[option].worth, default="")
        best = Choice(option, free[option].why) if option and free[option].worth > 0 else None
        if best and not planner.spare:
            return best
        plan = planner.plan(set(self.options), actions)
        if plan.first is None and plan.space != planner.here:
            return Choice(Move(plan.space).id, planner.why_go(plan.space))
        if planner.spare and (choice := self._door_ahead() or self._housekeeping() or best):
            return choice
        if plan.first:
            return Choice(plan.first.option, plan.first.why or planner.why_swing(plan.first.option))
        return self._untap(idle=True) or Choice("end", self._why_end())

    def _why_end(self) -> str:
        if not self.planner.ap:
            return "Your action points are spent, and no free action would help."
        if not self.planner.gap(self.planner.here):
            return f"You are where you should be, {self.planner.job.purpose}."
        return "Going on would cost the party more than it gains."

    def _ability_uses(self) -> dict[str, tuple[Power, AbilityUse]]:
        found = {use.id: costs.power_named(self.play, self.who, use.power) for use in UsePower.among(self.options)}
        judge = Judge(self.planner)
        return {option: (power, judge.best(power)) for option, power in found.items() if power}

    def _doors(self) -> dict[str, str]:
        doors = self.planner.map.doors.get(self.planner.here, {})
        return {OpenDoor(door).id: beyond for door, beyond in doors.items() if OpenDoor(door).id in self.options}

    def _door_for_goal(self) -> Choice | None:
        wanted = jobs.deed_worth(self.play, "door") and (self.planner.spare or not self.planner.hold)
        return next((Choice(door, "Every door opened counts for the goal.") for door in self._doors() if wanted), None)

    def _door_ahead(self) -> Choice | None:
        planner = self.planner
        ahead = (door for door, beyond in self._doors().items() if planner.gap(beyond) + 2 == planner.gap(planner.here))
        return next((Choice(door, "The spare MP opens the next door on your way.") for door in ahead), None)

    def _housekeeping(self) -> Choice | None:
        play, who = self.play, self.who
        if "loadout" in self.options:
            for card in gear.loadout(play, who):
                if play.pieces[card].place.startswith("pack"):
                    return Choice("loadout", f"{monsters.called(play, card)} is better than what you have to hand.")
        if "improve" in self.options and improvement(play, who):
            return Choice("improve", "Six insanity buys something that lasts, and you can hold no more.")
        if "workshop" in self.options and (upgrade := best_upgrade(play, who)):
            return Choice("workshop", upgrade.why)
        return self._offer() or self._untap(idle=False)

    def _offer(self) -> Choice | None:
        """Each card to each friend just once, so that a refusal is the end of it."""
        play, offered = self.play, self.memory.get("offered", [])
        for friend in (trade.character for trade in TradeWith.among(self.options)):
            for card in (card for card in gear.gifts(play, self.who, friend) if f"{card}/{friend}" not in offered):
                self.memory["offered"] = [*offered, f"{card}/{friend}"]
                why = f"{play.role_name(friend)} would do more with {monsters.called(play, card)}."
                return Choice(TradeWith(friend).id, why)
        return None

    def _untap(self, idle: bool) -> Choice | None:
        for untap in Untap.among(self.options):
            cost = gear.item_of(self.play, untap.card).untap
            if cost and (idle or not cost.ap) and cost_of(self.play, self.who, cost) < 0.8:
                return Choice(untap.id, f"{monsters.called(self.play, untap.card)} is cheap to make ready again.")
        return None


def improvement(play: Play, who: int) -> Choice | None:
    """Nothing, when the insanity is better kept for abilities."""
    legal = [each.id for each in upgrading.improvements(play, who) if not each.why_not]
    name = characters.figure(play, who)
    if "insane" in legal:
        return Choice("insane", "Your INSANE! side has more Health, more dice and better abilities.")
    keys = [gear.item_of(play, card).key for card in gear.loadout(play, who)[:1]]
    for key in (*keys, *(goal.attribute for _, goal in jobs.aims(play) if goal.keeps)):
        if key and UpgradeAttribute(key).id in legal:
            return Choice(UpgradeAttribute(key).id, f"You are about to roll a good deal of {key.title()}.")
    decks = GainDisorder.among(legal)
    if decks and gear.has_room(play, who, "disorders"):
        return Choice(GainDisorder(gear.thinnest(play, who)).id, "You have room for another disorder card.")
    raised = UpgradeAttribute.among(legal)
    thrifty = any(each.cost.insanity or each.x for each in characters.side(play, who).abilities)
    if raised and not (thrifty and tokens.count(play, name, "wound")):
        return Choice(raised[0].id, "A higher attribute helps with tests and fleeing, and guards against Infection.")
    return None
