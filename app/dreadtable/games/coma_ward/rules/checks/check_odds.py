"""The odds of Checks and of cards' rolls, from what lies face up. No Quirk, Role or hidden card bears on them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from dreadtable.gamekit.dice import dice_in_words
from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import MOST_HEALTH, MOST_TERROR, SEARCH, Effect, content
from dreadtable.games.coma_ward.rules import card_conditions, hospital, marks
from dreadtable.games.coma_ward.rules.checks import pools
from dreadtable.games.coma_ward.rules.checks.pools import SPLITTING, State
from dreadtable.protocol.odds import Odds, percent
from dreadtable.referee.play import Play
from dreadtable.table.words import counted, literal

Outcomes = dict[State, float]


def pool_in_words(
    play: Play, who: int, stat: str, extra: tuple[str, int] = ("", 0), supposing: State | None = None
) -> str:
    """A pool, and where its dice come from."""
    parts = [*pools.terms(play, who, stat, supposing), extra]
    count = pools.pool(play, who, stat, extra[1], supposing)
    rest = ("adjusted", count - max(1, sum(dice for _, dice in parts)))
    return f"*{dice_in_words(count)}:* {literal(pools.source([*parts, rest]))}."


def _changed(state: State, effect: Effect) -> State:
    health, terror, bonus = state
    if effect.do == "terror":
        health -= max(0, terror + effect.amount - MOST_TERROR)
        terror = max(0, min(MOST_TERROR, terror + effect.amount))
    elif effect.do == "health":
        health += effect.amount
    elif effect.do == "dice":
        bonus += effect.amount
    return State(max(0, min(MOST_HEALTH, health)), terror, bonus)


def on_oneself(play: Play, who: int, effects: Iterable[Effect]) -> list[Effect]:
    return [
        each for each in effects if each.who in ("you", "here", "all") and card_conditions.meets(play, who, each.when)
    ]


def _branches(play: Play, who: int, effect: Effect, state: State) -> list[tuple[Sequence[Effect], State, float]]:
    if state.health and effect.do == "check":
        passed, spent = _passing(play, who, effect.what, effect.amount, {state: 1}), state._replace(bonus=0)
        return [(effect.passed, spent, passed), (effect.failed, spent, 1 - passed)]
    if state.health and effect.do == "roll":
        return [(each.effects, state, 1 / len(effect.options)) for each in effect.options]
    return [((), _changed(state, effect) if state.health else state, 1)]


def after(play: Play, who: int, effects: Iterable[Effect], state: State | None = None) -> Outcomes:
    """How the effects may leave a player. What they would choose meanwhile is left out."""
    futures: Outcomes = {state or pools.state(play, who): 1}
    for effect in on_oneself(play, who, effects):
        before, futures = futures, defaultdict(float)
        for was, chance in before.items():
            for inner, start, share in _branches(play, who, effect, was):
                for end, part in after(play, who, inner, start).items():
                    futures[end] += chance * share * part
    return futures


def _passing(play: Play, who: int, stat: str, needed: int, futures: Outcomes) -> float:
    pooled = ((pools.pool(play, who, stat, 0, state), chance) for state, chance in futures.items() if state.health)
    return sum(chance * pools.chance(dice, needed) for dice, chance in pooled)


def passing_after(play: Play, who: int, stat: str, needed: int, effects: Iterable[Effect]) -> float:
    return _passing(play, who, stat, needed, after(play, who, effects))


def of_check(play: Play, who: int, stat: str, needed: int, first: Sequence[Effect] = ()) -> Odds:
    futures = after(play, who, first)
    likeliest = max(futures, key=futures.__getitem__)
    passed = _passing(play, who, stat, needed, futures)
    return Odds(
        ((f"Pass {stat.title()} {needed}+", passed),), (pool_in_words(play, who, stat, supposing=likeliest), SPLITTING)
    )


def of_effects(play: Play, who: int, effects: Iterable[Effect]) -> Odds | None:
    """Of the first roll among them."""
    own = on_oneself(play, who, effects)
    for index, effect in enumerate(own):
        if effect.do == "check":
            return of_check(play, who, effect.what, effect.amount, own[:index])
        if effect.do == "roll":
            results = [rules_text.text(each.effects).removesuffix(".") or "Nothing" for each in effect.options]
            return Odds(
                tuple((each, results.count(each) / len(results)) for each in dict.fromkeys(results)), ("One die.",)
            )
    return None


def of_preparing(play: Play, who: int, effects: Sequence[Effect], checks: Iterable[tuple[str, int]]) -> Odds | None:
    """What the effects would make of the Checks on offer."""
    rows, before = [], []
    for stat, needed in dict.fromkeys(checks):
        now, then = pools.passing(play, who, stat, needed), passing_after(play, who, stat, needed, effects)
        if percent(now) != percent(then):
            rows.append((f"Then pass {stat.title()} {needed}+", then))
            before.append(f"Without it, {stat.title()} {needed}+ is {percent(now)}.")
    return Odds(tuple(rows), tuple(before)) if rows else None


def of_reveal(play: Play, who: int) -> Odds:
    """The tile's own effect comes before the Check, so this is the mean over the tiles that nobody has seen."""
    laid = {play.pieces[tile].component for tile in hospital.lying(play, "room") if play.pieces[tile].up}
    seen = laid.union(marks.SWAPPED_ROOMS.get(play))
    unseen = [room.revealed for room in content(play).rooms if f"room-{room.id}" not in seen] or [()]
    passed = sum(passing_after(play, who, "focus", SEARCH, effects) for effects in unseen) / len(unseen)
    tiles = f"It allows for what the {counted(len(unseen), 'unseen Room')} may do first."
    return Odds(((f"Pass Focus {SEARCH}+", passed),), (pool_in_words(play, who, "focus"), SPLITTING, tiles))


def elevator_works(play: Play, floor: int) -> float:
    return sum(each != "stuck" for each in content(play).floors[floor].elevator) / 6


def of_elevator(play: Play, floor: int, tries: int) -> Odds:
    faces, works = content(play).floors[floor].elevator, elevator_works(play, floor)
    names = {"any": "Any Floor", "next": "One Floor", "stuck": "Stuck"}
    reasons = ["One die, for 1 Move."]
    if tries > 1:
        reasons.append(f"Within {tries} tries, it works {percent(1 - (1 - works) ** tries)} of the time.")
    return Odds(tuple((name, faces.count(face) / 6) for face, name in names.items()), tuple(reasons))
