"""What effects are worth to the investigators, in points: about what a step towards the goal is worth."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.bots.board import every_effect
from dreadtable.games.mansions_of_madness.bots.tasks import IDLE, Tasks
from dreadtable.games.mansions_of_madness.effects import on_house, on_investigators
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Item, Spell, Trauma, Weapon
from dreadtable.games.mansions_of_madness.pack.vocabulary import Bonus, Effect, Goal, every_goal
from dreadtable.games.mansions_of_madness.rules import hidden_possibilities, marks
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.modifiers import PendingTest
from dreadtable.games.mansions_of_madness.rules.card_effects import CARDS
from dreadtable.games.mansions_of_madness.rules.combat import combat_cards
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause, is_picked, spaces_at
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters

WIN, COUNT = 100.0, 9.0
PER_POINT = {
    "strength": 0.25, "marksmanship": 0.15, "dexterity": 0.25, "intellect": 0.25, "willpower": 0.3, "lore": 0.05,
    "luck": 0.15, "horror": 0.2, "evade": 0.15, "combat": 0.4, "puzzle": 0.2, "moves": 3.0, "damage": 0.5,
}  # fmt: skip
FORBIDDEN = {"running": 2.0, "spells": 0.2, "weapons": 1.5, "trading": 0.1, "skill": 0.8}


class Evaluator:
    """The method `rate_` and a verb rates that verb for one investigator or monster. Any other counts for nothing."""

    def __init__(self, tasks: Tasks) -> None:
        self.tasks, self.board, self.play = tasks, tasks.board, tasks.play
        self.intent = ""  # attack or puzzle, when one is about to follow

    @cached_property
    def keepers_goals(self) -> list[Goal]:
        return list(every_goal(self.board.objective.keeper)) if self.board.objective else []

    def keeper_wants(self, kind: str, what: str = "") -> int:
        """How far he is from such a goal."""
        goals = (goal for goal in self.keepers_goals if goal.kind == kind and what in ("", goal.what))
        return min(map(self.board.shortfall, goals), default=0)

    @cached_property
    def dark_is_deadly(self) -> bool:
        objective = self.board.objective
        return bool(objective and any("dark" in effect.when for effect in every_effect(objective.each_round)))

    def of(self, effects: Sequence[Effect], cause: Cause) -> float:
        return sum(self.one(effect, cause) for effect in effects)

    def one(self, effect: Effect, cause: Cause) -> float:
        if effect.each:
            effect = replace(effect, amount=effect.amount + effect.each * (len(self.play.seats) - 1), each=0)
        values = [self.on(effect, each) for each in CARDS.subjects(self.play, effect, cause)]
        return self.chosen(values, cause) if is_picked(effect) else sum(values)

    def chosen(self, values: Sequence[float], cause: Cause) -> float:
        return (min if cause.chooser == KEEPER else max)(values, default=0)

    def on(self, effect: Effect, cause: Cause) -> float:
        rate = getattr(self, f"rate_{effect.do}", None)
        then = () if effect.do in ("spawn", "raise") else effect.then
        return float(rate(effect, cause) if rate else 0) + self.of(then, cause)

    # Harm and healing

    def damage(self, who: int, amount: float) -> float:
        """What it would cost. The last points are the dearest, and once the objective is known death is final."""
        health = max(1, investigators.health(self.play, who))
        if amount >= health:
            return self.death(who)
        return amount * (0.45 + 2.5 / (health - amount / 2)) * (1.4 if self.keeper_wants("kills") else 1)

    def death(self, who: int) -> float:
        if self.board.objective:
            return 30 if len(self.board.party) == 1 else 16
        return 16 if self.keeper_wants("kills") else 10

    def horror(self, who: int, amount: float) -> float:
        sanity = investigators.sanity(self.play, who)
        if (insane_needed := self.keeper_wants("insane")) and 0 < sanity <= amount:
            return WIN / 4 if insane_needed == 1 else 6
        return min(amount, max(1, sanity)) * (0.25 + 2 / max(2, sanity)) * (2.5 if insane_needed else 1)

    def rate_damage(self, effect: Effect, cause: Cause) -> float:
        return -self.damage(cause.you, effect.amount)

    def rate_maul(self, effect: Effect, cause: Cause) -> float:
        return -self.damage(cause.you, self.board.damage_of(cause.it) + effect.modifier)

    def rate_special(self, effect: Effect, cause: Cause) -> float:
        backs = hidden_possibilities.possible_tokens(self.play, cause.it, self.board.seat)
        calls = (tuple(each for each in back.effects if each.do != "special") for back in backs)
        return sum(self.of(effects, replace(cause, chooser=KEEPER)) for effects in calls) / len(backs)

    def rate_horror(self, effect: Effect, cause: Cause) -> float:
        return -self.horror(cause.you, effect.amount)

    def rate_kill(self, effect: Effect, cause: Cause) -> float:
        return -self.death(cause.you)

    def rate_heal(self, effect: Effect, cause: Cause) -> float:
        healed = min(effect.amount, investigators.count(self.play, cause.you, "damage"))
        return 1.8 * healed * self.damage(cause.you, 0.5)

    def rate_soothe(self, effect: Effect, cause: Cause) -> float:
        healed = min(effect.amount, investigators.count(self.play, cause.you, "horror"))
        return 1.7 * healed * self.horror(cause.you, 0.5)

    def rate_stun(self, effect: Effect, cause: Cause) -> float:
        return -0.7 - self.tasks.of(cause.you).urgency / 2

    def rate_rouse(self, effect: Effect, cause: Cause) -> float:
        return 0.7

    def rate_skill(self, effect: Effect, cause: Cause) -> float:
        return effect.amount * (1.2 if investigators.count(self.play, cause.you, "skill") < 2 else 0.6)

    def rate_threat(self, effect: Effect, cause: Cause) -> float:
        return -effect.amount * (0.8 if marks.ROUND.get(self.play) > 3 else 0.5)

    def rate_test(self, effect: Effect, cause: Cause) -> float:
        chance = PendingTest(cause.you, effect.attribute or "luck", effect.modifier, combat=cause.combat).chance(
            self.play
        )
        return chance * self.of(effect.passed, cause) + (1 - chance) * self.of(effect.failed, cause)

    def rate_choose(self, effect: Effect, cause: Cause) -> float:
        return self.chosen([self.of(branch.effects, cause) for branch in effect.options], cause)

    # Cards

    def bonus(self, bonus: Bonus | None) -> float:
        """For the rest of the game."""
        if bonus is None:
            return 0
        points: float = sum(getattr(bonus, name) * worth for name, worth in PER_POINT.items())
        if bonus.light:
            points += 0.3 + 0.2 * len(self.board.dark)
        return points - sum(FORBIDDEN[action] for action in bonus.bars)

    def rate_boost(self, effect: Effect, cause: Cause) -> float:
        bonus = effect.bonus or Bonus()
        foes = len(monsters.in_room(self.play, self.board.party[cause.you]))
        now = {"attack": 0.5 * (bonus.combat + bonus.damage), "puzzle": 0.7 * bonus.puzzle}.get(self.intent, 0)
        return (
            now
            + 0.15 * foes * (bonus.evade + bonus.horror)
            + self.bonus(bonus) * (1 if effect.until == "game" else 0.4)
        )

    def trauma(self, card: Trauma, who: int) -> float:
        """What it does to whoever has it, from now on."""
        return self.bonus(card.bonus) + 2 * self.of(card.each_turn, Cause(card.name, who))

    def item(self, item: Item, who: int) -> float:
        needed = item.id in (*(goal.what for goal in self.tasks.goals), *(r.holding for r in self.tasks.rites))
        arm = self.average_damage(who, item.weapon) - self.average_damage(who, None) if item.weapon else 0
        story_worth = 6 if needed or item.types == ("key",) else 0
        return story_worth + self.bonus(item.bonus) + 2 * max(0, arm) + (0.8 if item.action else 0)

    def held(self, card: str, who: int) -> float:
        design, pack = self.play.pieces[card].component, self.board.pack
        return self.trauma(pack.traumas[design], who) if design in pack.traumas else self.item(pack.items[design], who)

    def rate_lose(self, effect: Effect, cause: Cause) -> float:
        if effect.do != "cure":
            cause = replace(cause, chooser=cause.you)
        return self.chosen(
            [-self.held(card, cause.you) for card in on_investigators.cards_at_stake(self.play, effect, cause)], cause
        )

    rate_cure = rate_lose

    def rate_drop(self, effect: Effect, cause: Cause) -> float:
        return max(-1.3, self.rate_lose(effect, cause))

    def rate_learn(self, effect: Effect, cause: Cause) -> float:
        spell = next(each for each in self.board.pack.spells if each.id == effect.what)
        chance = PendingTest(cause.you, spell.attribute, spell.modifier).chance(self.play)
        return max(0, chance - 0.4) * (10 if spell.attack else 6)

    def spell(self, spell: Spell, cause: Cause, ally: int = 0) -> float:
        chance = PendingTest(cause.you, spell.attribute, spell.modifier, combat=spell.attack).chance(self.play)
        passed, failed = self.spell_backs(spell, cause, ally)
        return chance * passed + (1 - chance) * failed

    def spell_backs(self, spell: Spell, cause: Cause, ally: int = 0) -> tuple[float, float]:
        """Passed and failed, over its backs."""
        backs, onto = spell.backs, replace(cause, you=ally or cause.you)
        passed, failed = (sum(self.of(b.passed, onto) for b in backs), sum(self.of(b.failed, cause) for b in backs))
        return passed / len(backs), failed / len(backs)

    # Monsters

    def average_damage(self, who: int, weapon: Weapon | None, breed: str = "humanoid", most: float = 99) -> float:
        """The damage that an attack deals on average, of which no more than `most` is any use."""
        extra, cards = (
            investigators.change(self.play, who, "damage"),
            hidden_possibilities.possible_combat_cards(self.play, breed, combat_cards.fits_weapon(weapon)),
        )

        def dealt(effects: Sequence[Effect]) -> float:
            total = 0.0
            for each in effects:
                if each.do == "test":
                    chance = PendingTest(who, each.attribute or "luck", each.modifier, combat=True).chance(self.play)
                    total += chance * dealt(each.passed) + (1 - chance) * dealt(each.failed)
                elif each.do == "weapon" and weapon:
                    total += min(most, weapon.damage + each.modifier + extra)
                elif each.do == "wound":
                    total += min(most, each.amount)
            return total

        return sum(dealt(card.top.effects) for card in cards) / (len(cards) or 1)

    def is_runner(self, name: str) -> bool:
        """Whether the keeper wins by its getting somewhere."""
        goals = (goal for goal in self.keepers_goals if goal.kind == "reaches" and goal.at)
        return any(monsters.matches(self.play, name, goal.what) for goal in goals)

    def per_wound(self, name: str) -> float:
        """What one damage to a monster is worth."""
        board = self.board
        if name in self.tasks.wanted_dead:
            return 3.5
        menace = 2 + 2.4 * board.damage_of(name) + 2.5 * board.samples(name) + (12 if self.is_runner(name) else 0)
        return menace / board.health_left(name)

    def rate_wound(self, effect: Effect, cause: Cause) -> float:
        return min(effect.amount, self.board.health_left(cause.it)) * self.per_wound(cause.it)

    def rate_weapon(self, effect: Effect, cause: Cause) -> float:
        weapon = investigators.weapon_of(self.play, cause.weapon)
        return self.rate_wound(Effect("wound", (weapon.damage if weapon else 0) + effect.modifier), cause)

    def rate_slay(self, effect: Effect, cause: Cause) -> float:
        return 0 if monsters.is_spared(self.play, cause.it) else self.rate_wound(Effect("wound", 99), cause)

    def rate_daze(self, effect: Effect, cause: Cause) -> float:
        spared = 0 if self.board.is_stunned(cause.it) else 0.5 * self.board.damage_of(cause.it)
        return effect.amount * (spared + 3 if self.is_runner(cause.it) else spared)

    def rate_prowl(self, effect: Effect, cause: Cause) -> float:
        if cause.chooser == KEEPER:
            return -0.3
        return effect.amount * (
            -0.5 if cause.it in self.tasks.wanted_dead else 1.5 if self.is_runner(cause.it) else 0.35
        )

    def rate_spawn(self, effect: Effect, cause: Cause) -> float:
        return -3 * effect.amount

    rate_raise = rate_spawn

    # The house and the objective

    def rate_move(self, effect: Effect, cause: Cause) -> float:
        return -effect.amount * self.tasks.of(cause.you).urgency * 0.8

    def rate_put(self, effect: Effect, cause: Cause) -> float:
        who, task = cause.you, self.tasks.of(cause.you)
        now = self.board.distance(who, self.board.party[who], task.spaces)
        there = (
            self.board.distance(who, space, task.spaces) for space in spaces_at(self.play, effect.at or "any", cause)
        )
        return self.chosen([task.urgency * max(-8, now - distance) for distance in there], cause)

    def rate_run(self, effect: Effect, cause: Cause) -> float:
        task = self.tasks.of(cause.you)
        distance = self.board.distance(cause.you, self.board.party[cause.you], task.spaces)
        return effect.amount * task.urgency if effect.amount + 3 <= distance < 20 else 0

    def rate_reset(self, effect: Effect, cause: Cause) -> float:
        return -1.5

    @cached_property
    def wanted(self) -> set[str]:
        """The rooms that someone is making for."""
        tasks = (self.tasks.of(who) for who in self.board.party)
        return {self.board.plan.room_of[space] for task in tasks if task.urgency > IDLE for space in task.spaces}

    def marker(self, what: str, space: str) -> float:
        """What fire, darkness or a feature there costs them."""
        room, inside = self.board.plan.room_of[space], investigators.in_room(self.play, space)
        cost = 3.0 if self.keeper_wants("rooms", what) else 0
        wanted = 1 if room in self.wanted else 0
        if what == "fire":
            return cost + 0.4 + 1.8 * wanted + 0.6 * len(inside) - 0.8 * len(monsters.in_room(self.play, room))
        if what != "darkness":
            return 0
        unlit = sum(not investigators.change(self.play, who, "light") for who in inside)
        danger = 0.7 + wanted + 3 * unlit if self.dark_is_deadly else 0
        return cost + 0.1 + 0.8 * wanted + 0.15 * unlit + danger

    def rate_place(self, effect: Effect, cause: Cause) -> float:
        sign, spaces = 1 if effect.do == "remove" else -1, on_house.marker_spaces(self.play, effect, cause)
        return self.chosen([sign * self.marker(effect.what, space) for space in spaces], cause)

    rate_remove = rate_place

    def rate_count(self, effect: Effect, cause: Cause) -> float:
        theirs = COUNT if effect.what in self.tasks.tallies else 0
        keepers = 0.7 * COUNT if self.keeper_wants("count", effect.what) else 0
        return effect.amount * (theirs - keepers)

    def rate_win(self, effect: Effect, cause: Cause) -> float:
        return WIN if effect.what == "investigators" else -WIN
