"""Rules text, written from a card's data so that it always says what the card does."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from dreadtable.games.coma_ward.pack.content import Effect, Hallucination, Item, Quirk, Result, Room, Side, Tier
from dreadtable.table.words import bold, counted, in_lines, listed, literal

_WHO = {
    "near": "another player here",
    "others": "the others here",
    "here": "everyone here",
    "in-sight": "everyone else In Sight",
    "chosen": "a player of your choice",
    "left": "the player on your left",
    "all": "everyone",
}
_CONDITIONS = {
    "alone": "alone",
    "company": "in company",
    "seen": "In Sight",
    "unseen": "out of sight",
    "in-room": "in a Room",
    "in-hallway": "in a hallway",
    "basement": "in the Basement",
    "top-floor": "on the top Floor",
    "hurt": "at Health 3 or less",
    "unhurt": "at Health 5",
    "calm": "at Terror 3 or less",
    "scared": "at Terror 7 or more",
    "armed": "armed",
    "unarmed": "unarmed",
    "empty-handed": "without Items",
    "laden": "carrying 3 or more Items",
    "still": "unmoved this turn",
    "ran": "you have made 4 or more Moves",
    "passed": "you have passed a Check this turn",
    "failed": "you have failed a Check this turn",
}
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


def conditions(names: Sequence[str]) -> str:
    return listed([_CONDITIONS[name] for name in names])


def _clause(effects: Sequence[Effect]) -> str:
    return ", then ".join(_phrases(effects)) or "nothing"


def _instruction(effect: Effect) -> str:
    n, what = effect.amount, effect.what
    items = counted(n, "Weapon" if what == "weapon" else f"{what.title()} Item".strip())
    share = 6 // max(1, len(effect.options))
    faces = [f"{low}-{low + share - 1}" if share > 1 else str(low) for low in range(1, 7, share)][: len(effect.options)]
    match effect.do:
        case "check":
            results = (
                f"{name}: {_clause(each)}" for name, each in (("pass", effect.passed), ("fail", effect.failed)) if each
            )
            return f"{what.title()} {n}+ ({'; '.join(results)})".removesuffix(" ()")
        case "roll":
            rows = (f"{face}: {_clause(each.effects)}" for face, each in zip(faces, effect.options, strict=True))
            return f"roll a die ({'; '.join(rows)})"
        case "choose":
            return f"choose ({'; or '.join(_clause(each.effects) for each in effect.options)})"
    return {
        "health": f"{n:+} Health",
        "terror": f"{n:+} Terror",
        "draw": f"draw {items}",
        "discard": f"discard {items}",
        "drop": f"drop {items}",
        "salvage": f"take the last {counted(n, 'Item').removeprefix('1 ')} discarded (or draw one, if none is)",
        "take": f"you take {items} from them",
        "dice": f"{n:+} {'die' if abs(n) == 1 else 'dice'} on the next Check",
        "moves": f"{n:+} {'Move' if abs(n) == 1 else 'Moves'} this turn",
        "step": f"{'step' if effect.who == 'you' else 'you move them'} up to {counted(n, 'space')}",
        "place": f"go to {_PLACES.get(what)}",
        "swap": "this tile becomes a Hallucination Room (+1 Terror if it cannot)",
        "portal": f"a Portal opens to {_PLACES.get(what)}",
        "lock": "this Room is locked",
        "unlock": "unlock any Room",
        "unmark": f"{'this' if effect.who == 'you' else 'their own'} Room may be Rummaged again",
        "peek": f"{'your' if effect.who == 'you' else 'their'} Quirk is shown to all",
        "bet": "you share their win, until you bet again",
    }[effect.do]


def _if_met(when: Sequence[str]) -> str:
    return f", if {conditions(when)}" if when else ""


def _head(effect: Effect) -> str:
    if effect.who == "you":
        return f"if {conditions(effect.when)}, " if effect.when else ""
    return f"{_WHO[effect.who]}{_if_met(effect.when)}: "


def _phrases(effects: Sequence[Effect]) -> Iterator[str]:
    """Neighbouring effects share a lead-in such as "if alone,". One that has none says so, if it follows one."""
    for index, (head, alike) in enumerate(groupby(effects, _head)):
        lead = "you, in any case: " if index and not head else head
        yield lead + ", ".join(map(_instruction, alike))


def text(effects: Sequence[Effect]) -> str:
    return " ".join(f"{words[0].upper()}{words[1:]}." for words in _phrases(effects))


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


def _item_lines(card: Item) -> Iterator[str]:
    if card.type == "weapon":
        yield f"*{'One' if card.hands == 1 else 'Two'}-Handed:* +{card.dice} Attack, Damage {card.damage}."
    if card.armour:
        yield f"Combat damage to you is {card.armour} less, but at least 1."
    if card.carry:
        yield f"Carry {card.carry} more."
    if card.stat:
        yield f"+{card.dice} on {card.stat.title()} Checks."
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
    adrenaline = f" +{each.adrenaline} on {side.stat.title()} Checks." if each.adrenaline else ""
    ending = f" *Turn's end*{_if_met(each.when)}: {text(each.then)}" if each.then else ""
    return f"*Terror {each.terror}+.*{adrenaline} *Once a turn:* {text(each.ability)}{ending}"


def neurosis(side: Side) -> str:
    return in_lines(*(tier(side, each) for each in side.tiers))


def quirk(card: Quirk) -> str:
    met = _if_met(card.when)
    own = f"About you, the person: {literal(card.text)} Count it yourself, under *My secrets*."
    counts = own if card.deed == "person" else f"Take a counter each time that you {_DEEDS[card.deed]}{met}."
    return in_lines(
        counts,
        "At the third Clue, by your counters:",
        _headed(*((f"{each.counters}+", each.effects) for each in card.payoffs)),
    )


def hallucination(scene: Hallucination, results: Sequence[Result]) -> str:
    titles = scene.options or ("Then",)
    rows = (
        f"{bold(title)}: {literal(each.text)} {text(each.effects)}"
        for title, each in zip(titles, results, strict=True)
        if each.text or each.effects or scene.options
    )
    return in_lines(literal(scene.scene), *rows)
