"""Rules text, written from a card's data so that it always says what the card does."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from dreadtable.games.coma_ward.pack.content import Effect, Hallucination, Item, Quirk, Result, Room, Side, Tier
from dreadtable.table.words import bold, counted, in_lines, listed, literal

_WHO = {
    "near": "another player here",
    "others": "everyone else here",
    "here": "everyone here",
    "in-sight": "everyone else In Sight",
    "chosen": "a player of your choice",
    "left": "the player on your left",
    "all": "everyone",
}
_CONDITIONS = {
    "alone": "are alone",
    "company": "have company",
    "seen": "are In Sight of someone",
    "unseen": "are out of everyone's sight",
    "in-room": "are in a Room",
    "in-hallway": "are in a hallway",
    "basement": "are in the Basement",
    "top-floor": "are on the top Floor",
    "hurt": "have 3 Health or less",
    "unhurt": "have 5 Health",
    "calm": "have 3 Terror or less",
    "scared": "have 7 Terror or more",
    "armed": "hold a Weapon",
    "unarmed": "hold no Weapon",
    "empty-handed": "carry no Items",
    "laden": "carry 3 or more Items",
    "still": "have not moved this turn",
    "ran": "have made 4 or more Moves",
    "passed": "have passed a Check this turn",
    "failed": "have failed a Check this turn",
}
_IRREGULAR = {"are": "is", "have": "has", "carry": "carries", "go": "goes", "may": "may"}
_PLACES = {
    "start": "the Floor 2 Nurses' Station",
    "entrance": "the Entrance",
    "stairs": "this Floor's Stairs",
    "elevator": "this Floor's Elevator",
    "above": "the hallway above",
    "below": "the hallway below",
    "basement": "the Basement hallway",
    "player": "another player's space",
    "room": "a Room of your choice",
}
_DEEDS = {
    "stairs": "take a flight of Stairs",
    "elevator": "call the Elevator",
    "reveal": "reveal a Room",
    "rummage": "Rummage",
    "hallucinate": "hallucinate",
    "suspense": "roll two or more 4s in a Check",
    "trade": "trade (once a turn)",
    "consume": "use Food or Medicine",
    "drop": "drop an Item",
    "attack": "attack or Steal",
    None: "end your turn",
}


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def emphasised(markup: str) -> str:
    return f"*{markup.replace('*', '')}*" if markup else ""


def _third_person(predicate: str) -> str:
    verb, _, rest = predicate.partition(" ")
    return f"{_IRREGULAR.get(verb, verb + 's')} {rest}"


def conditions(names: Sequence[str]) -> str:
    return f"you {listed([_CONDITIONS[name] for name in names])}"


def _if_met(when: Sequence[str]) -> str:
    return f", if {conditions(when)}" if when else ""


def _subject(effect: Effect) -> str:
    met = listed([_third_person(_CONDITIONS[name]) for name in effect.when])
    return _WHO[effect.who] + (f" who {met}" if met else "")


def _predicate(effect: Effect, own: str) -> str:
    """What a player does, as an order: it follows "you", or nothing."""
    n, what = abs(effect.amount), effect.what
    change, more = ("gain", "more") if effect.amount >= 0 else ("lose", "fewer")
    items = counted(n, "Weapon" if what == "weapon" else f"{what.title()} Item".strip())
    return {
        "check": f"make a {what.title()} Check, needing {n}",
        "roll": "roll a die",
        "choose": "choose one",
        "health": f"{change} {n} Health",
        "terror": f"{change} {n} Terror",
        "draw": f"draw {items}",
        "discard": f"discard {items}",
        "drop": f"drop {items}",
        "salvage": f"take the last {counted(n, 'Item').removeprefix('1 ')} discarded (or draw one, if none is)",
        "take": f"give you {items} of your choice",
        "dice": f"roll {n} {more} {'die' if n == 1 else 'dice'} on {own} next Check",
        "moves": f"{change} {counted(n, 'Move')} this turn",
        "step": f"{'step' if effect.who == 'you' else 'are moved, by you,'} up to {counted(n, 'space')}",
        "place": f"go to {_PLACES.get(what)}",
        "swap": f"turn {own} tile into a Hallucination Room (or gain 1 Terror, if it cannot be)",
        "portal": f"open a Portal to {_PLACES.get(what)}",
        "lock": f"lock {own} Room",
        "unlock": "unlock any Room",
        "unmark": f"may Rummage {own} Room again",
        "peek": f"show {own} Quirk to all",
        "bet": "become your bet: you share their win, until you bet again",
    }[effect.do]


def _outcomes(effect: Effect) -> list[str]:
    """What may follow a Check, a roll or a choice."""
    labelled: Iterable[tuple[str, Sequence[Effect]]]
    if effect.do == "roll":
        share = 6 // max(1, len(effect.options))
        faces = (f"On {low} to {low + share - 1}" if share > 1 else f"On {low}" for low in range(1, 7, share))
        labelled = zip(faces, (each.effects for each in effect.options), strict=False)
    elif effect.do == "choose":
        labelled = (("Or" if index else "Either", each.effects) for index, each in enumerate(effect.options))
    else:
        labelled = (pair for pair in (("Pass", effect.passed), ("Fail", effect.failed)) if pair[1])
    return [f"*{label}:* {text(effects) or 'Nothing happens.'}" for label, effects in labelled]


def _runs(effects: Sequence[Effect]) -> Iterator[list[Effect]]:
    """Effects that share a sentence: the same players under the same conditions, up to one with outcomes."""
    run: list[Effect] = []
    for effect in effects:
        if run and ((run[-1].who, run[-1].when) != (effect.who, effect.when) or _outcomes(run[-1])):
            yield run
            run = []
        run.append(effect)
    if run:
        yield run


def _sentence(run: Sequence[Effect]) -> str:
    if run[0].who != "you":
        return f"{_subject(run[0])} {listed([_third_person(_predicate(each, 'their')) for each in run])}"
    said = listed([_predicate(each, "your") for each in run])
    said = f"you {said}" if said.startswith("may ") else said
    return f"if {conditions(run[0].when)}, {said}" if run[0].when else said


def text(effects: Sequence[Effect]) -> str:
    said: list[str] = []
    has_branched = False
    for run in _runs(effects):
        words, outcomes = _sentence(run), _outcomes(run[-1])
        said += ["*In any case:*"] if has_branched else []
        said += [f"{words[0].upper()}{words[1:]}.", *outcomes]
        has_branched = bool(outcomes)
    return " ".join(said)


def sentence(effect: Effect) -> str:
    return text([effect])


def _headed(*parts: tuple[str, Sequence[Effect]]) -> str:
    return in_lines(*(f"*{heading}:* {text(effects)}" for heading, effects in parts if effects))


def room(card: Room) -> str:
    return _headed(
        ("When revealed", card.revealed),
        ("The first time you stop here", card.first_time),
        ("If you end a Move here", card.stop),
        ("If you end your turn here", card.turn_end),
    )


def _more_dice(count: int) -> str:
    return counted(count, "more die", "more dice")


def _item_lines(card: Item) -> Iterator[str]:
    if card.type == "weapon":
        hands = "One" if card.hands == 1 else "Two"
        yield f"*{hands}-Handed.* Attack with {_more_dice(card.dice)}, for {card.damage} damage."
    if card.armour:
        yield f"Combat damage to you is {card.armour} less, but at least 1."
    if card.carry:
        yield f"You can carry {counted(card.carry, 'more Item')}."
    if card.stat:
        yield f"Roll {_more_dice(card.dice)} on {card.stat.title()} Checks."
    if card.counts:
        yield "It counts against your limit."
    yield _headed(("Use once", card.effects), ("As your turn ends", card.turn_end))
    if card.forceable:
        yield "It can be forced on a player, by an Attack."
    if card.type == "clue":
        yield "The third Clue opens an envelope."
    if card.type == "special":
        yield "It does not count against your limit."


def item(card: Item) -> str:
    return in_lines(*_item_lines(card))


def tier(side: Side, each: Tier) -> str:
    adrenaline = f" Roll {_more_dice(each.adrenaline)} on {side.stat.title()} Checks." if each.adrenaline else ""
    ending = f" *As your turn ends*{_if_met(each.when)}: {text(each.then)}" if each.then else ""
    return f"*From {each.terror} Terror.*{adrenaline} *Once a turn:* {text(each.ability)}{ending}"


@lru_cache(maxsize=64)
def tier_in_force(side: Side, current: Tier) -> str:
    later = [f"It changes at {each.terror} Terror." for each in side.tiers if each.terror > current.terror]
    return " ".join([tier(side, current).partition("Terror.* ")[2], *later[:1]])


def neurosis(side: Side) -> str:
    return in_lines(*(tier(side, each) for each in side.tiers))


def quirk(card: Quirk) -> str:
    met = _if_met(card.when)
    own = f"About you, the person: {literal(card.text)} Count it yourself, under *My secrets*."
    counts = own if card.deed == "person" else f"Take a counter each time that you {_DEEDS[card.deed]}{met}."
    return in_lines(
        counts,
        "At the third Clue, by your counters:",
        _headed(*((f"{each.counters} or more", each.effects) for each in card.payoffs)),
    )


def hallucination(scene: Hallucination, results: Sequence[Result]) -> str:
    titles = scene.options or ("Then",)
    rows = (
        f"{bold(title)}: {literal(each.text)} {text(each.effects)}"
        for title, each in zip(titles, results, strict=True)
        if each.text or each.effects or scene.options
    )
    return in_lines(literal(scene.scene), *rows)
