"""Exact odds. Re-rolls are counted as if used; skill points, and any card that the keeper may play, are not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import MonsterToken, Spell, Weapon
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect, Effects
from dreadtable.games.mansions_of_madness.rules import hidden_possibilities
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import modifiers
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.modifiers import PendingTest
from dreadtable.games.mansions_of_madness.rules.combat import combat_cards
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters
from dreadtable.protocol.odds import Odds, percent
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.words import counted, listed, literal

if TYPE_CHECKING:
    from icepool import Die

OUTRIGHT = 999


class Result(Struct, frozen=True, order=True):
    dealt: int = 0  # to the monster
    damage: int = 0  # this and horror: to the investigator
    horror: int = 0
    failed: bool = False  # any test
    rerolled: bool = False


Branches = Sequence[
    tuple[PendingTest | None, Effects, Effects]
]  # equally likely: a test, if any, and what follows each way


def _mixed(outcomes: Sequence[Any], times: Sequence[int] | int = 1) -> Die[Result]:
    from icepool import Die  # It is slow to import, and a simulation never needs it.

    return Die(outcomes, times=times)


@cache
def _test_results(target: int, own: bool, keepers: bool) -> tuple[tuple[tuple[bool, bool], int], ...]:
    """Whether the test is passed, and whether the investigator's re-roll went on it, each with its weight."""
    from icepool import d10

    roll = d10 <= target
    passed: Any = roll.map(lambda again: (again, False)) if keepers else (True, False)
    second = roll.if_else(roll, False) if keepers else roll  # He may force a pass by the trait's re-roll, too.
    failed: Any = second.map(lambda again: (again, True)) if own else (False, False)
    return tuple(roll.if_else(passed, failed).simplify().items())


class Situation(Struct, frozen=True):
    """One investigator, and one monster with one back, as some effects fall on them."""

    play: Play
    who: int
    back: MonsterToken | None = None
    weapon: Weapon | None = None
    combat: bool = False
    skill: bool = False
    mortal: bool = True  # whether the monster can be killed outright

    def tested(self, pending: PendingTest, passed: Effects, failed: Effects, so_far: Result) -> Die[Result]:
        play = self.play
        own = not so_far.rerolled and bool(modifiers.rerolls(play, pending.who, pending.attribute))
        results = _test_results(pending.target(play, self.skill), own, modifiers.keeper_rerolls(play, pending.combat))
        ways = [
            self.after(
                passed if good else failed,
                replace(so_far, failed=so_far.failed or not good, rerolled=so_far.rerolled or spent),
            )
            for (good, spent), _ in results
        ]
        return _mixed(ways, [weight for _, weight in results])

    def after(self, effects: Effects, so_far: Result) -> Result | Die[Result]:
        if not effects:
            return so_far
        effect, rest = effects[0], effects[1:]
        if effect.who == "others" or not investigators.meets(self.play, self.who, effect.when):
            return self.after(rest, so_far)
        rest = (*effect.then, *rest)
        if effect.do == "test":
            pending = PendingTest(self.who, effect.attribute or "luck", effect.modifier, combat=self.combat)
            return self.tested(pending, (*effect.passed, *rest), (*effect.failed, *rest), so_far)
        if effect.do == "special" and self.back:
            rest = (*self.back.effects, *rest)
        return self.after(rest, self._with(effect, so_far))

    def _with(self, effect: Effect, so_far: Result) -> Result:
        play, who = self.play, self.who
        amount = effect.amount + effect.each * len(investigators.players(play))
        match effect.do:
            case "weapon" if self.weapon:
                amount = self.weapon.damage + effect.modifier + investigators.change(play, who, "damage")
                return replace(so_far, dealt=so_far.dealt + preview_adjusted(play, "dealt", who, max(0, amount)))
            case "wound":
                return replace(so_far, dealt=so_far.dealt + preview_adjusted(play, "dealt", who, max(0, amount)))
            case "slay" if self.mortal:
                return replace(so_far, dealt=OUTRIGHT)
            case "damage" | "maul":
                amount = self.back.damage + effect.modifier if effect.do == "maul" and self.back else amount
                return replace(so_far, damage=so_far.damage + preview_adjusted(play, "taken", who, max(0, amount)))
            case "kill":
                return replace(so_far, damage=OUTRIGHT)
            case "horror":
                return replace(so_far, horror=so_far.horror + max(0, amount))
        return so_far

    def die(self, branches: Branches) -> Die[Result]:
        start = Result()
        return _mixed([self.tested(c, a, b, start) if c else self.after(a, start) for c, a, b in branches] or [start])


def _needs_back(effects: Effects) -> bool:
    return any(e.do in ("maul", "special") or _needs_back((*e.passed, *e.failed, *e.then)) for e in effects)


def _tally(situation: Situation, branches: Branches, monster: str, seat: int) -> dict[str, float]:
    """Averaged over the backs that the monster may have."""
    play, found = situation.play, dict.fromkeys(("Pass", "Wound", "Kill", "Take damage", "Take horror", "Death"), 0.0)
    backs: Sequence[MonsterToken | None] = (
        hidden_possibilities.possible_tokens(play, monster, seat) if monster else [None]
    )
    hurt = monsters.count(play, monster, "damage") - play.pieces[monster].value if monster else 0
    situation = replace(situation, mortal=not monster or not monsters.is_spared(play, monster))
    health = investigators.health(play, situation.who)
    varying = [each for each in branches if _needs_back((*each[1], *each[2]))]
    alike = [each for each in branches if each not in varying]
    shared = [(situation.die(alike), len(alike))] if alike else []
    for back in backs:
        own = [(replace(situation, back=back).die(varying), len(varying))] if varying else []
        for die, cards in (*shared, *own):
            for result, weight in die.items():
                kills = back is not None and result.dealt >= back.health - hurt
                facts = not result.failed, result.dealt, kills, result.damage, result.horror, result.damage >= health
                for what, holds in zip(found, facts, strict=True):
                    if holds:
                        found[what] += weight * cards / (die.denominator() * len(branches) * len(backs))
    return found


def _sums(play: Play, pending: PendingTest) -> str:
    (name, base), *terms = pending.terms(play)
    sums = "".join(f", {amount:+} {literal(source)}" for source, amount in terms)
    return f"{name} {base}{sums}: {pending.target(play)} or less."


def _rerolls(play: Play, tests: Sequence[PendingTest]) -> Iterator[str]:
    traits = (trait for pending in tests for trait in modifiers.rerolls(play, pending.who, pending.attribute))
    yield from (f"Counts the re-roll of {stock.called(play, trait)}." for trait in dict.fromkeys(traits))
    if any(modifiers.keeper_rerolls(play, pending.combat) for pending in tests):
        yield "Counts the keeper forcing a re-roll."


def _checks(situation: Situation, effects: Effects, source: str = "") -> Iterator[PendingTest]:
    for effect in effects:
        if effect.do == "test":
            yield PendingTest(
                situation.who, effect.attribute or "luck", effect.modifier, source, combat=situation.combat
            )
        yield from _checks(situation, (*effect.passed, *effect.failed, *effect.then), source)


def _odds(
    situation: Situation, branches: Branches, monster: str, seat: int, shown: Sequence[str], reasons: Iterable[str]
) -> Odds:
    """`shown` are always given, and any other harm only if it can happen."""
    play, found = situation.play, _tally(situation, branches, monster, seat)
    tests = [each for pending, a, b in branches for each in (*filter(None, [pending]), *_checks(situation, (*a, *b)))]
    told = [*reasons, *_rerolls(play, tests)]
    if monster and len(backs := hidden_possibilities.possible_tokens(play, monster, seat)) > 1:
        told.append(f"Its health is hidden, so this is an average of the {len(backs)} that it may be.")
    if (
        not situation.skill
        and investigators.can_spend_skill(play, situation.who)
        and all(not c for c, _, _ in branches)
    ):
        better = _tally(replace(situation, skill=True), branches, monster, seat)
        if changed := [f"{what.lower()} {percent(better[what])}" for what in shown if better[what] != found[what]]:
            told.append(f"With a skill point: {listed(changed)}.")
    return Odds(tuple((what, p) for what, p in found.items() if what in shown or (p and what != "Pass")), tuple(told))


def all_passed(play: Play, tests: Sequence[PendingTest]) -> float:
    """By one investigator, whose re-roll goes on the first failure that it covers."""
    die = _mixed([Result()])
    for pending in tests:
        die = die.map(
            lambda so_far, pending=pending: Situation(play, pending.who).tested(pending, (), (), so_far), star=False
        )
    return sum(weight for result, weight in die.items() if not result.failed) / die.denominator()


def of_tests(play: Play, groups: Iterable[tuple[str, Sequence[PendingTest]]], *reasons: str) -> Odds | None:
    """For each group with any tests, the chance to pass them all."""
    made = [(what, tests) for what, tests in groups if tests]
    tests = [pending for _, group in made for pending in group]
    told = (*dict.fromkeys(_sums(play, pending) for pending in tests), *_rerolls(play, tests), *reasons)
    return Odds(tuple((what, all_passed(play, group)) for what, group in made), told) if made else None


def of_test(
    play: Play,
    pending: PendingTest,
    skill: bool,
    stakes: tuple[Effects, Effects],
    monster: str,
    arm: Weapon | None,
    seat: int,
) -> Odds:
    """The first chance is of the one roll, as the option prints it."""
    situation = Situation(play, pending.who, None, arm, pending.combat, skill)
    monster = monster if monster in monsters.on_map(play) else ""
    luck = [f"The skill point adds Luck: {pending.target(play, True)} or less."] if skill else []
    odds = _odds(situation, [(pending, *stakes)], monster, seat, ["Pass"], [_sums(play, pending), *luck])
    (_, in_all), *harms = odds.chances
    once = pending.chance(play, skill)
    again = [("After re-rolls", in_all)] if abs(in_all - once) > 1e-9 else []
    return replace(odds, chances=(("Pass", once), *again, *harms))


def of_effects(play: Play, effects: Effects, who: int, source: str, seat: int, monster: str = "") -> Odds | None:
    """For a card with a test on it, as it falls on one investigator."""
    situation = Situation(play, who)
    if who not in investigators.present(play) or not (tests := list(_checks(situation, effects, source))):
        return None
    monster = monster if monster in monsters.on_map(play) else ""
    return _odds(situation, [(None, effects, ())], monster, seat, ["Pass"], (_sums(play, pending) for pending in tests))


def _drawn(play: Play, monster: str, cards: int) -> str:
    return f"Averaged over the {counted(cards, f'{monsters.kind_of(play, monster).breed} Combat card')} that may come."


def of_investigator_attack(play: Play, who: int, weapon: Weapon | None, monster: str, seat: int) -> Odds:
    cards = hidden_possibilities.possible_combat_cards(
        play, monsters.kind_of(play, monster).breed, combat_cards.fits_weapon(weapon)
    )
    situation = Situation(play, who, weapon=weapon, combat=True)
    tests = [pending._replace(modifier=0) for card in cards for pending in _checks(situation, card.top.effects)]
    usual = [f"The usual test is {_sums(play, max(tests, key=tests.count))}"] if tests else []
    branches = [(None, card.top.effects, ()) for card in cards]
    return _odds(situation, branches, monster, seat, ["Wound", "Kill"], [_drawn(play, monster, len(cards)), *usual])


def of_monster_attack(play: Play, monster: str, who: int, seat: int, special: bool = False) -> Odds:
    against = "hiding" if investigators.hiding_place(play, who) else "attack"
    cards = hidden_possibilities.possible_combat_cards(
        play, monsters.kind_of(play, monster).breed, combat_cards.fits_monster_attack(against)
    )
    halves = [(Effect("special"),)] if special else [card.bottom.effects for card in cards]
    reasons = [] if special else [_drawn(play, monster, len(cards))]
    odds = _odds(
        Situation(play, who, combat=True), [(None, e, ()) for e in halves], monster, seat, ["Take damage"], reasons
    )
    return replace(odds, chances=tuple(each for each in odds.chances if each[0] not in ("Wound", "Kill")))


def of_spell(play: Play, who: int, spell: Spell, monster: str, seat: int) -> Odds:
    combat, backs = (
        spell.attack and play.option("spell-tests") == "combat",
        hidden_possibilities.possible_spell_backs(play, spell),
    )
    pending = PendingTest(who, spell.attribute, spell.modifier, spell.name, combat=combat)
    # What follows a pass falls on its target, who may be someone else.
    branches = [(pending, back.passed if spell.target != "ally" else (), back.failed) for back in backs]
    reasons = _sums(play, pending), f"Averaged over the spell's {len(backs)} backs."
    shown = ["Pass", "Wound", "Kill"] if monster else ["Pass"]
    return _odds(Situation(play, who, combat=combat), branches, monster, seat, shown, reasons)


def of_barrier(play: Play, monster: str) -> Odds:
    cards = hidden_possibilities.possible_combat_cards(
        play, monsters.kind_of(play, monster).breed, combat_cards.fits_monster_attack("barrier")
    )
    through = sum(any(effect.do in ("smash", "shove") for effect in card.bottom.effects) for card in cards)
    return Odds((("Past the barrier", through / (len(cards) or 1)),), (_drawn(play, monster, len(cards)),))


def joined(*parts: Odds | None) -> Odds | None:
    made = [part for part in parts if part]
    reasons = dict.fromkeys(reason for part in made for reason in part.reasons)
    return Odds(tuple(each for part in made for each in part.chances), tuple(reasons)) if made else None
