"""What effects are worth to the investigators, in points: about what a step towards the goal is worth."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import chances, harm, investigators, markers, monsters, objectives
from dreadtable.games.mansions_of_madness.bots.errands import IDLE, Errands
from dreadtable.games.mansions_of_madness.bots.survey import every_effect
from dreadtable.games.mansions_of_madness.causes import Cause, spaces_at, subjects
from dreadtable.games.mansions_of_madness.chances import Check
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Item, Spell, Trauma, Weapon
from dreadtable.games.mansions_of_madness.vocabulary import ON_INVESTIGATORS, ON_MONSTERS, Bonus, Effect, Goal

WIN, COUNT = 100.0, 9.0
PER_POINT = {
    "strength": 0.25, "marksmanship": 0.15, "dexterity": 0.25, "intellect": 0.25, "willpower": 0.3, "lore": 0.05,
    "luck": 0.15, "horror": 0.2, "evade": 0.15, "combat": 0.4, "puzzle": 0.2, "moves": 3.0, "damage": 0.5,
}  # fmt: skip
BARRED = {"running": 2.0, "spells": 0.2, "weapons": 1.5, "trading": 0.1, "skill": 0.8}


class Appraisal:
    """The method `rate_` and a verb rates that verb for one investigator or monster. Any other counts for nothing."""

    def __init__(self, errands: Errands) -> None:
        self.errands, self.survey, self.play = errands, errands.survey, errands.play
        self.intent = ""  # attack or puzzle, when one is about to follow

    @cached_property
    def keepers_goals(self) -> list[Goal]:
        return list(objectives.every_goal(self.survey.objective.keeper)) if self.survey.objective else []

    def keeper_wants(self, kind: str, what: str = "") -> int:
        """How far he is from such a goal."""
        goals = (goal for goal in self.keepers_goals if goal.kind == kind and what in ("", goal.what))
        return min(map(self.survey.short, goals), default=0)

    @cached_property
    def dark_is_deadly(self) -> bool:
        objective = self.survey.objective
        return bool(objective and any("dark" in effect.when for effect in every_effect(objective.each_round)))

    def of(self, effects: Sequence[Effect], cause: Cause) -> float:
        return sum(self.one(effect, cause) for effect in effects)

    def one(self, effect: Effect, cause: Cause) -> float:
        if effect.each:
            effect = replace(effect, amount=effect.amount + effect.each * (len(self.play.seats) - 1), each=0)
        values = [self.on(effect, each) for each in subjects(self.play, effect, cause)]
        picked = effect.who in ("ally", "anyone") if effect.do in ON_INVESTIGATORS else False
        if picked or (effect.do in ON_MONSTERS and effect.monster in ("target", "chosen")):
            return self.chosen(values, cause)
        return sum(values)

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
        if self.survey.objective:
            return 30 if len(self.survey.party) == 1 else 16
        return 16 if self.keeper_wants("kills") else 10

    def horror(self, who: int, amount: float) -> float:
        sanity = investigators.sanity(self.play, who)
        if (madmen := self.keeper_wants("insane")) and 0 < sanity <= amount:
            return WIN / 4 if madmen == 1 else 6
        return min(amount, max(1, sanity)) * (0.25 + 2 / max(2, sanity)) * (2.5 if madmen else 1)

    def rate_damage(self, effect: Effect, cause: Cause) -> float:
        return -self.damage(cause.you, effect.amount)

    def rate_maul(self, effect: Effect, cause: Cause) -> float:
        return -self.damage(cause.you, self.survey.bite(cause.it) + effect.modifier)

    def rate_special(self, effect: Effect, cause: Cause) -> float:
        backs = chances.backs(self.play, cause.it, self.survey.seat)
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
        return -0.7 - self.errands.of(cause.you).haste / 2

    def rate_rouse(self, effect: Effect, cause: Cause) -> float:
        return 0.7

    def rate_skill(self, effect: Effect, cause: Cause) -> float:
        return effect.amount * (1.2 if investigators.count(self.play, cause.you, "skill") < 2 else 0.6)

    def rate_threat(self, effect: Effect, cause: Cause) -> float:
        return -effect.amount * (0.8 if self.play.number("round") > 3 else 0.5)

    def rate_test(self, effect: Effect, cause: Cause) -> float:
        chance = Check(cause.you, effect.attribute or "luck", effect.modifier, combat=cause.combat).chance(self.play)
        return chance * self.of(effect.passed, cause) + (1 - chance) * self.of(effect.failed, cause)

    def rate_choose(self, effect: Effect, cause: Cause) -> float:
        return self.chosen([self.of(branch.effects, cause) for branch in effect.options], cause)

    # Cards

    def bonus(self, bonus: Bonus | None) -> float:
        """For the rest of the game."""
        if bonus is None:
            return 0
        points: float = sum(getattr(bonus, name) * worth for name, worth in PER_POINT.items())
        return points + bonus.light * (0.3 + 0.2 * len(self.survey.dark)) - sum(BARRED[deed] for deed in bonus.bars)

    def rate_boost(self, effect: Effect, cause: Cause) -> float:
        bonus = effect.bonus or Bonus()
        foes = len(monsters.in_room(self.play, self.survey.party[cause.you]))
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
        needed = item.id in (*(goal.what for goal in self.errands.goals), *(r.holding for r in self.errands.rites))
        arm = self.blow(who, item.weapon) - self.blow(who, None) if item.weapon else 0
        return (
            6 * (needed or item.types == ("key",)) + self.bonus(item.bonus) + 2 * max(0, arm) + 0.8 * bool(item.action)
        )

    def held(self, card: str, who: int) -> float:
        design, pack = self.play.pieces[card].component, self.survey.pack
        return self.trauma(pack.traumas[design], who) if design in pack.traumas else self.item(pack.items[design], who)

    def rate_lose(self, effect: Effect, cause: Cause) -> float:
        return self.chosen(
            [-self.held(card, cause.you) for card in harm.cards_at_stake(self.play, effect, cause)], cause
        )

    rate_cure = rate_lose

    def rate_drop(self, effect: Effect, cause: Cause) -> float:
        return max(-1.3, self.rate_lose(effect, cause))

    def rate_learn(self, effect: Effect, cause: Cause) -> float:
        spell = next(each for each in self.survey.pack.spells if each.id == effect.what)
        chance = Check(cause.you, spell.attribute, spell.modifier).chance(self.play)
        return max(0, chance - 0.4) * (10 if spell.attack else 6)

    def spell(self, spell: Spell, cause: Cause, ally: int = 0) -> float:
        chance = Check(cause.you, spell.attribute, spell.modifier, combat=spell.attack).chance(self.play)
        passed, failed = self.castings(spell, cause, ally)
        return chance * passed + (1 - chance) * failed

    def castings(self, spell: Spell, cause: Cause, ally: int = 0) -> tuple[float, float]:
        """Passed and failed, over its backs."""
        backs, onto = spell.backs, replace(cause, you=ally or cause.you)
        passed, failed = (sum(self.of(b.passed, onto) for b in backs), sum(self.of(b.failed, cause) for b in backs))
        return passed / len(backs), failed / len(backs)

    # Monsters

    def blow(self, who: int, weapon: Weapon | None, breed: str = "humanoid", most: float = 99) -> float:
        """The damage that an attack deals on average, of which no more than `most` is any use."""
        extra, cards = (
            investigators.change(self.play, who, "damage"),
            chances.draws(self.play, breed, chances.tops(weapon)),
        )

        def dealt(effects: Sequence[Effect]) -> float:
            total = 0.0
            for each in effects:
                if each.do == "test":
                    chance = Check(who, each.attribute or "luck", each.modifier, combat=True).chance(self.play)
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
        survey = self.survey
        if name in self.errands.quarry:
            return 3.5
        menace = 2 + 2.4 * survey.bite(name) + 2.5 * survey.samples(name) + 12 * self.is_runner(name)
        return menace / survey.life(name)

    def rate_wound(self, effect: Effect, cause: Cause) -> float:
        return min(effect.amount, self.survey.life(cause.it)) * self.per_wound(cause.it)

    def rate_weapon(self, effect: Effect, cause: Cause) -> float:
        weapon = investigators.weapon_of(self.play, cause.weapon)
        return self.rate_wound(Effect("wound", (weapon.damage if weapon else 0) + effect.modifier), cause)

    def rate_slay(self, effect: Effect, cause: Cause) -> float:
        return 0 if monsters.is_spared(self.play, cause.it) else self.rate_wound(Effect("wound", 99), cause)

    def rate_daze(self, effect: Effect, cause: Cause) -> float:
        fresh = not self.survey.is_stunned(cause.it)
        return effect.amount * (0.5 * self.survey.bite(cause.it) * fresh + 3 * self.is_runner(cause.it))

    def rate_prowl(self, effect: Effect, cause: Cause) -> float:
        if cause.chooser == KEEPER:
            return -0.3
        return effect.amount * (-0.5 if cause.it in self.errands.quarry else 1.5 if self.is_runner(cause.it) else 0.35)

    def rate_spawn(self, effect: Effect, cause: Cause) -> float:
        return -3 * effect.amount

    rate_raise = rate_spawn

    # The house and the objective

    def rate_move(self, effect: Effect, cause: Cause) -> float:
        return -effect.amount * self.errands.of(cause.you).haste * 0.8

    def rate_put(self, effect: Effect, cause: Cause) -> float:
        who, errand = cause.you, self.errands.of(cause.you)
        now = self.survey.gap(who, self.survey.party[who], errand.spaces)
        there = (
            self.survey.gap(who, space, errand.spaces) for space in spaces_at(self.play, effect.at or "any", cause)
        )
        return self.chosen([errand.haste * max(-8, now - gap) for gap in there], cause)

    def rate_run(self, effect: Effect, cause: Cause) -> float:
        errand = self.errands.of(cause.you)
        gap = self.survey.gap(cause.you, self.survey.party[cause.you], errand.spaces)
        return effect.amount * errand.haste * (effect.amount + 3 <= gap < 20)

    def rate_reset(self, effect: Effect, cause: Cause) -> float:
        return -1.5

    @cached_property
    def wanted(self) -> set[str]:
        """The rooms that someone is making for."""
        errands = (self.errands.of(who) for who in self.survey.party)
        return {self.survey.plan.room_of[space] for errand in errands if errand.haste > IDLE for space in errand.spaces}

    def marker(self, what: str, space: str) -> float:
        """What fire, darkness or a feature there costs them."""
        room, inside = self.survey.plan.room_of[space], investigators.in_room(self.play, space)
        cost, wanted = 3.0 * bool(self.keeper_wants("rooms", what)), room in self.wanted
        if what == "fire":
            return cost + 0.4 + 1.8 * wanted + 0.6 * len(inside) - 0.8 * len(monsters.in_room(self.play, room))
        if what != "darkness":
            return 0
        unlit = sum(not investigators.change(self.play, who, "light") for who in inside)
        return cost + 0.1 + 0.8 * wanted + 0.15 * unlit + self.dark_is_deadly * (0.7 + wanted + 3 * unlit)

    def rate_place(self, effect: Effect, cause: Cause) -> float:
        sign, spaces = 1 if effect.do == "remove" else -1, markers.sites(self.play, effect, cause)
        return self.chosen([sign * self.marker(effect.what, space) for space in spaces], cause)

    rate_remove = rate_place

    def rate_count(self, effect: Effect, cause: Cause) -> float:
        theirs = effect.what in self.errands.tallies
        return effect.amount * (COUNT * theirs - 0.7 * COUNT * bool(self.keeper_wants("count", effect.what)))

    def rate_win(self, effect: Effect, cause: Cause) -> float:
        return WIN if effect.what == "investigators" else -WIN
