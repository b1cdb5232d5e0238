"""The rest of a turn: what to do here, where to go, and what to do there."""

from functools import cached_property
from typing import NamedTuple

from dreadtable.gamekit import odds
from dreadtable.gamekit.odds import at_least
from dreadtable.games.lobotomy_2.bots import fighting, gear, jobs
from dreadtable.games.lobotomy_2.bots.danger import Danger
from dreadtable.games.lobotomy_2.bots.fighting import Blow
from dreadtable.games.lobotomy_2.bots.measures import FAR, distances, loss, time_left
from dreadtable.games.lobotomy_2.pack.content import Goal
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.actions import attack_action, moving
from dreadtable.games.lobotomy_2.rules.board import range_and_sight
from dreadtable.games.lobotomy_2.rules.board.locations import tokens_on_map
from dreadtable.games.lobotomy_2.rules.cards import costs, inventory, modifiers
from dreadtable.games.lobotomy_2.rules.cards.triggers import is_taught, is_used
from dreadtable.games.lobotomy_2.rules.odds import roll_odds
from dreadtable.games.lobotomy_2.rules.option_ids import AttackWith, GoalAction, Move, SearchLocker
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.story import goals
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.maps.board_map import map_of, space_of

STIR = 0.15  # the least that makes a move worth the trouble
SOON = 0.03  # for acting before moving, when all else is equal
IDLE = 0.4  # for an action point left unspent on the way: a danger that is put off must still be met
DETOUR = 4  # the most MP that it goes out of its way
SUCCESSES_AN_ACTION = 2.3


class Deed(NamedTuple):
    """One action point's worth of work."""

    worth: float
    option: str
    why: str
    foe: str = ""


class Plan(NamedTuple):
    worth: float
    first: Deed | None  # before going
    space: str


def _first(deeds: list[Deed]) -> Deed | None:
    """Looting can wait until the dice have shown whether there is time for it."""
    return min(deeds, key=lambda deed: deed.option == "loot", default=None)


class Planner:
    def __init__(self, play: Play, who: int) -> None:
        self.play, self.who, self.map = play, who, map_of(play)
        self.name, self.here = characters.figure(play, who), characters.space(play, who)
        own_turn = marks.ACTIVE.get(play) == who
        self.ap, self.spare = (marks.AP.get(play), marks.MP.get(play)) if own_turn else (0, 0)
        self._deeds: dict[tuple[str, str], list[Deed]] = {}
        self._swung: dict[str, dict[str, list[tuple[str, Blow]]]] = {}
        self._blows: dict[tuple[str, str], Blow] = {}

    @cached_property
    def danger(self) -> Danger:
        return Danger(self.play, self.who)

    @cached_property
    def job(self) -> jobs.Job:
        return jobs.job_of(self.play, self.who)

    @cached_property
    def mp_per_move(self) -> int:
        return max(1, preview_adjusted(self.play, "mp", self.who, moving.allowance(self.play, self.who)))

    @cached_property
    def weapons(self) -> list[attack_action.Weapon]:
        usable = attack_action.weapons(self.play, self.who)
        covered = any(
            not weapon.range[0] and "aoe" not in dice.standing_keywords(weapon.parts) for weapon in usable[:-1]
        )
        return usable[:-1] if covered and attack_action.fists_are_no_better(self.play, self.who, usable) else usable

    # Ground

    @cached_property
    def _steps(self) -> dict[str, int]:
        ghostly = modifiers.has_gait(self.play, self.name, "ethereal")
        return self.map.ranges(self.job.space) if ghostly else distances(self.map, self.job.space)

    def gap(self, space: str) -> int:
        """The MP still to go. A monster to defeat need only be in range of the best weapon."""
        steps = self._steps.get(space, FAR)
        if self.job.foe and steps <= 4:
            best = gear.loadout(self.play, self.who)[:1]
            weapon = next((weapon for weapon in self.weapons if weapon.id in best), self.weapons[-1])
            return max(1, steps) if range_and_sight.out_of_reach(self.play, space, self.job.space, weapon.range) else 0
        return steps

    @property
    def pace(self) -> float:
        """What one MP towards the job is worth."""
        return self.job.drive / max(2, self.mp_per_move)

    def footing(self, space: str) -> float:
        """For ending the turn there."""
        return -self.pace * self.gap(space) - self.danger.at(space).cost

    @cached_property
    def hold(self) -> dict[str, float]:
        """What it is worth to be rid of each monster that keeps the character here."""
        holders = moving.holders(self.play, self.here)
        if not holders or not self.gap(self.here) or modifiers.has_gait(self.play, self.name, "stealth"):
            return {}
        barred, price = moving.flee_check(self.play, self.who, self.here)
        return dict.fromkeys(holders, self.job.drive if barred else (self.toll if price else 0))

    @cached_property
    def toll(self) -> float:
        """For fleeing."""
        price = moving.flee_check(self.play, self.who, self.here)[1]
        flee = monsters.form(self.play, price).flee if price else None
        if flee is None or modifiers.has_gait(self.play, self.name, "stealth"):
            return 0
        return sum(loss(self.play, self.name, each.amount) if each.do == "wound" else 0.6 for each in flee.price)

    def stakes(self, end: str = "") -> dict[str, float]:
        """What each monster will cost, left alone, if the turn ends there."""
        shares = self.danger.at(end or self.here).shares
        freed = {name: shares.get(name, 0) + worth for name, worth in self.hold.items()}
        return shares | freed if freed else shares

    # Work

    @cached_property
    def _foes(self) -> list[tuple[str, str]]:
        return [(name, space_of(self.play, name)) for name in monsters.on_map(self.play)]

    def in_reach(self, space: str, span: tuple[int, int]) -> list[str]:
        ranges = self.map.ranges(space)
        near = ((name, there) for name, there in self._foes if ranges.get(there, FAR) <= span[1])
        if space != self.here:  # Exact sight is costly, so from a space not yet reached it counts on only the next.
            near = (each for each in near if each[1] == space or self.map.ways[space].get(each[1]) == "")
        return [name for name, there in near if not range_and_sight.out_of_reach(self.play, space, there, span)]

    def blow(self, weapon: attack_action.Weapon, foe: str) -> Blow:
        if (weapon.id, foe) not in self._blows:
            self._blows[weapon.id, foe] = fighting.blow(self.play, attack_action.attack_with(self.name, weapon, foe))
        return self._blows[weapon.id, foe]

    def swing(self, option: str) -> Blow:
        return self.blow(*attack_action.chosen(self.play, self.who, option))

    def why_swing(self, option: str) -> str:
        return self.why_attack(self.swing(option), AttackWith.parse(option).monster)

    def why_attack(self, blow: Blow, foe: str) -> str:
        called, sure = monsters.called(self.play, foe), blow.dents[0].kill >= 0.6
        if foe in jobs.wanted_monsters(self.play):
            return f"The goal wants {called} defeated{', and this should do it' if sure else ''}."
        if self.hold.get(foe):
            return f"{called} stands between you and moving on{', and should fall to this' if sure else ''}."
        if len(blow.dents) > 1:
            return f"It catches {len(blow.dents)} monsters at once."
        if self.danger.at(self.here).shares.get(foe):
            return f"{called} will attack this round{' unless it falls, and this should do it' if sure else ''}."
        return f"{called} is in reach, and is better dealt with now."

    def _swings(self, space: str) -> dict[str, list[tuple[str, Blow]]]:
        if space not in self._swung:
            found = self._swung[space] = {}
            for weapon in self.weapons:
                for foe in self.in_reach(space, weapon.range):
                    found.setdefault(foe, []).append((AttackWith(weapon.id, foe).id, self.blow(weapon, foe)))
        return self._swung[space]

    def attacks(self, space: str, end: str) -> list[Deed]:
        """The best on each monster, with the tries after it, which are needed only if it survives."""
        found = []
        for foe, swings in self._swings(space).items():
            stakes = self.stakes(end)
            worth, option, kill = max((blow.worth(stakes), option, blow.dents[0].kill) for option, blow in swings)
            found += [Deed(worth * (1 - kill) ** again, option, "", foe) for again in range(max(1, self.ap))]
        return found

    def _goal_action_worth(self, card: str, goal: Goal) -> list[float]:
        """What each try at a goal's token is worth."""
        play, keen, (got, wanted) = self.play, jobs.drive(self.play, card), goals.progress(self.play, card, goal)
        price = loss(play, self.name, goal.cost.wounds) if goal.cost.wounds else 0
        if not goal.attribute:
            return [1.8 * keen - price] * (wanted - got if goal.keeps else 1)
        spread = roll_odds.tested(play, self.name, goal.attribute, False)
        if goal.failed:
            price += 0.5 * (1 - at_least(spread, max(1, goal.needs)))
        if goal.needs:
            passes = at_least(spread, goal.needs)
            return [2 * keen * passes * (1 - (0 if goal.keeps else passes)) ** again - price for again in range(3)]
        return [keen * (odds.mean(spread) / SUCCESSES_AN_ACTION + 1.5 * at_least(spread, wanted - got)) - price] * 3

    def _search_worth(self, space: str) -> float:
        play = self.play
        dice = odds.mean(roll_odds.tested(play, self.name, "imagination", True))
        laden = len(inventory.counted_cards(play, self.who, "items"))
        worth = (0.25 + 1.1 * time_left(play)) * (0.5 + 0.5 * min(3.5, dice)) * (1 - 0.1 * min(6, laden))
        for other in characters.living(play):  # A locker opens once, so it is left to a far better searcher near by.
            near = distances(self.map, space).get(characters.space(play, other), FAR) <= 2
            if near and modifiers.attribute(play, characters.figure(play, other), "imagination") >= dice + 2:
                worth *= 0.6
        return worth + jobs.deed_worth(play, "search")

    @cached_property
    def work_nearby(self) -> dict[str, list[Deed]]:
        """By space: the goals' tokens, and the lockers."""
        play, found = self.play, dict[str, list[Deed]]()
        steps, most = distances(self.map, self.here), self.spare + self.ap * self.mp_per_move

        def near(what: str, tale: str = "") -> list[tuple[int, str]]:
            lying = ((play.pieces[token].alias, space_of(play, token)) for token in tokens_on_map(play, what, tale))
            return [(key, space) for key, space in lying if steps.get(space, FAR) <= most]

        for card, goal in jobs.aims(play):
            if goal.kind == "use" and not costs.unaffordable(play, self.who, goal.cost, ""):
                why = f"You are on the spot, and {monsters.called(play, card)} is waiting to be done."
                for key, space in near(goal.what, goals.tale_of(play, card)):
                    tries = (
                        Deed(worth, GoalAction(card, key).id, why) for worth in self._goal_action_worth(card, goal)
                    )
                    found.setdefault(space, []).extend(tries)
        why = "A search counts for the goal." if jobs.deed_worth(play, "search") else "The locker may hold better kit."
        for key, space in near("locker") if is_taught(play, "searching") else ():
            found.setdefault(space, []).append(Deed(self._search_worth(space), SearchLocker(key).id, why))
        return found

    @cached_property
    def looting(self) -> list[Deed]:
        if is_used(self.play, "loot") or not is_taught(self.play, "searching"):
            return []
        worth = gear.junk_worth(self.play, self.who) + jobs.deed_worth(self.play, "loot")
        return [Deed(worth, "loot", "Junk buys upgrades, and nothing here is a better use of the action.")]

    def deeds(self, space: str, end: str) -> list[Deed]:
        """Best first."""
        if (space, end) not in self._deeds:
            found = [*self.attacks(space, end), *self.work_nearby.get(space, ()), *self.looting]
            if space == self.job.space != self.here and self.job.quick:
                found += [Deed(0.9 * self.job.drive, "", "")] * self.ap
            self._deeds[space, end] = sorted((deed for deed in found if deed.worth > 0), key=lambda deed: -deed.worth)
        return self._deeds[space, end]

    def prospect(self, space: str) -> float:
        """For being there now, with the action points that are left."""
        deeds, gap = self.deeds(space, space) if self.ap else [], self.gap(space)
        barred = moving.flee_check(self.play, self.who, space)[0] and not modifiers.has_gait(
            self.play, self.name, "stealth"
        )
        walking = (
            [] if barred else [self.pace * min(self.mp_per_move, gap - n) for n in range(0, gap, self.mp_per_move)[:4]]
        )
        return self.footing(space) + sum(sorted([*(deed.worth for deed in deeds), *walking])[::-1][: self.ap])

    def best_of(self, spaces: list[str], unheld: bool) -> tuple[str, float]:
        """Of the spaces that a free move reaches, and what it gains. Staying put gains nothing."""
        now = self.prospect(self.here) + STIR + (0 if unheld else self.toll)
        near = (space for space in spaces if self.gap(space) <= self.gap(self.here) + 2)
        gains = {self.here: 0.0} | {space: self.prospect(space) - now for space in near}
        return max(gains.items(), key=lambda each: each[1])

    def plan(self, options: set[str], uses: list[Deed]) -> Plan:
        """The best of: so many actions here, a move, and the rest there. `uses` are abilities that take an action."""

        def at_hand(end: str) -> list[Deed]:
            legal = (deed for deed in (*self.deeds(self.here, end), *uses) if deed.option in options)
            return sorted(legal, key=lambda deed: -deed.worth)[: self.ap] if self.ap else []

        if not self.ap and not self.spare:
            return Plan(0, None, self.here)
        now = at_hand(self.here)
        idle = IDLE * (self.ap - len(now)) if self.gap(self.here) else 0
        best = Plan(self.footing(self.here) + sum(deed.worth for deed in now) - idle, _first(now), self.here)
        entering, gap = jobs.deed_worth(self.play, "enter"), self.gap(self.here)
        for space, way in moving.ways(self.play, self.who, self.spare + self.ap * self.mp_per_move).items():
            astray = self.gap(space) + way.cost > gap + DETOUR and not entering
            if astray or Move(space).id not in options:
                continue
            going, now = self.footing(space) - STIR - self.toll + entering * len(way.path), at_hand(space)
            for done in range(len(now) + 1):
                left = self.ap - done - max(0, -(-(way.cost - (0 if done else self.spare)) // self.mp_per_move))
                if left < 0:
                    break
                spent = {deed.foe or deed.option for deed in now[:done]}
                then = [d.worth for d in self.deeds(space, space) if (d.foe or d.option) not in spent] if left else []
                worth = going + sum(deed.worth + SOON for deed in now[:done] if deed.foe) + sum(then[:left])
                worth += sum(deed.worth - SOON for deed in now[:done] if not deed.foe)
                worth -= IDLE * max(0, left - len(then)) if self.gap(space) else 0
                if worth > best.worth:
                    best = Plan(worth, _first(now[:done]), space)
        return best

    def why_go(self, space: str) -> str:
        play, there = self.play, monsters.where(self.play, space)
        if self.gap(space) < self.gap(self.here):
            goal = monsters.where(play, self.job.space)
            if self.job.foe and not self.gap(space):
                return f"From {there} you can attack {monsters.called(play, self.job.foe)}."
            return f"You are {'needed in' if space == self.job.space else 'heading for'} {goal}, {self.job.purpose}."
        if jobs.deed_worth(play, "enter"):
            return "Every space that you enter counts for the goal."
        work = next((deed for deed in self.deeds(space, space) if deed.option not in ("", "loot")), None)
        if work and self.ap and self.danger.at(space).cost >= self.danger.at(self.here).cost - 0.5:
            if work.foe:
                return f"From {there} you can attack {monsters.called(play, work.foe)}."
            return f"There is {'a locker' if SearchLocker.match(work.option) else 'work for the goal'} in {there}."
        weak = 2 * tokens.count(play, self.name, "wound") >= modifiers.health(play, self.name)
        return f"You are hurt, and safer in {there}." if weak else f"The party takes fewer blows with you in {there}."
