"""Rules text, written from the data that the referee runs, so that the two cannot disagree."""

from collections.abc import Sequence

from dreadtable.games.halls_of_horror.pack.content import AMMO, ITEMS, CeremonyCard, Content, Effect, Room, Slot
from dreadtable.table.words import bold, counted, listed, literal

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
POWERS = {
    "tough": ("Tough", "takes 1 less from each source of damage, down to its minimum"),
    "quarterback": ("Quarterback", "1 Resolve makes a foe re-roll a success"),
    "lucky": ("Lucky", "starts with 3 Resolve"),
    "problem-solver": ("Problem Solver", "draws 1 more card at puzzles and Exits"),
    "calm": ("Calm Under Pressure", "each Resolve re-rolls any number of dice"),
    "every-shot": ("Every Shot Counts", "finds 1 more Bullet or Shell each time"),
    "grapple": ("Grapple Master", "unarmed Attacks succeed on 4+"),
    "acrobatic": ("Acrobatic", "1 Resolve makes Escape succeed on 2+"),
}
WHO = {
    "chosen": "A Participant of your choice",
    "all": "Every Participant",
    "alone": "Everyone with no other Participant in their Room",
    "together": "Everyone sharing a Room with another Participant",
    "near-killer": "Everyone in or next to the Killer's Room",
    "armed": "Everyone holding a weapon",
    "panicked": "Everyone who is Panicked",
    "most-keys": "Of those with Keys, the one with most",
    "most-hp": "Whoever has the most HP",
    "least-hp": "Whoever has the least HP",
    "most-resolve": "Whoever has the most Resolve",
    "fewest-items": "Whoever has the fewest items",
}


def thing(pack: Content, gain: str, amount: int = 1) -> str:
    """ "2 {icon} *Bullets*", "a {icon} *Knife*"."""
    printed = pack.things[gain]
    name = printed.name + ("s" if amount != 1 and gain in ("key", "bullet", "shell") else "")
    lead = {"panic": "", "exit": "an "}.get(gain, "a " if gain in ITEMS else f"{amount} ")
    return f"{lead}{{{printed.icon}}} {bold(name)}"


def short(pack: Content, gain: str) -> str:
    return f"{{{pack.things[gain].icon}}} {literal(pack.things[gain].name)}"


def slot_text(pack: Content, slot: Slot) -> str:
    text = thing(pack, slot.gives, slot.amount)
    if slot.extra_ammo and slot.gives in AMMO:
        text += f" with {thing(pack, AMMO[slot.gives], pack.things[slot.gives].loaded + slot.extra_ammo)}"
    return text + (f" with the {bold(pack.things[slot.also].name)}" if slot.also else "")


def price(pack: Content, room: Room) -> str:
    parts = [f"hold {thing(pack, room.needs)}"] if room.needs else []
    if room.cost:
        what, amount = room.cost.what, room.cost.amount
        parts.append(f"pay *{amount} HP*" if what == "hp" else f"spend {thing(pack, what, amount)}")
    return listed(parts)


def room_text(pack: Content, room: Room) -> str:
    prizes = [slot_text(pack, slot) for slot in room.slots]
    terms = f"You must {price(pack, room)}. " if price(pack, room) else ""
    draw = f"Draw *{room.draw}* cards."
    if room.kind == "exit":
        return f"With {thing(pack, 'key', 2)}, Search here. {draw} If two match, you escape and win."
    if room.kind == "automatic":
        return f"{terms}Search to take {prizes[0]}, with no draw."
    if room.kind == "trial":
        ends = ", and the Room is exhausted" if room.slots[-1].frame == "octagon" else ""
        return f"{terms}{draw} If two match, gain {prizes[0]}. If not, take {prizes[-1]}{ends}."
    if room.kind == "puzzle":
        shuts = "It *shuts in* its first visitor, if alone. " if room.traps else terms
        tries = listed([f"{prize} on the {nth} try" for prize, nth in zip(prizes[:-1], ORDINALS, strict=False)], "or")
        failing = f"Fail {len(prizes)} times and take {prizes[-1]}."
        return f"{shuts}{draw} Two that match solve it, and win {tries}. {failing}"
    limit = {"none": "", "square": " (once)", "octagon": " (which empties the Room)"}
    finds = listed([prize + limit[slot.frame] for prize, slot in zip(prizes, room.slots, strict=True)], "or")
    return (
        f"{terms}You may find {finds}. A Search draws *{room.draw}* cards, and the find with most cards is yours."
        " A tie goes to the first named."
    )


def item_text(pack: Content, item: str) -> str:
    printed = pack.things[item]
    if item == "first-aid":
        return f"Use a Search to discard this and heal *{printed.heals} HP*."
    if item == "vest":
        return "Stops the whole of the next hit in combat, then is discarded."
    text = f"Attack succeeds on *{printed.hits_on}+* and deals {thing(pack, 'damage', printed.damage)}."
    if item in AMMO:
        text += f" Each Attack spends {thing(pack, AMMO[item])}. It comes with {printed.loaded}."
    return text


def predicate(pack: Content, effect: Effect) -> str:
    """The predicate of a sentence about one Participant."""
    amount, what = effect.amount, effect.what or ""
    match effect.do:
        case "damage":
            return f"takes {thing(pack, 'damage', amount)}"
        case "heal":
            return f"heals *{amount} HP*"
        case "gain":
            return f"{'takes' if what == 'panic' else 'gains'} {thing(pack, what, amount)}"
        case "lose" if what == "item":
            return f"discards {counted(amount, 'item')} of their choice"
        case "lose":
            return f"{'sheds' if what == 'panic' else 'loses'} {thing(pack, what, amount)}"
        case "pay":
            return f"spends {thing(pack, what, amount)} or {listed([predicate(pack, bad) for bad in effect.otherwise])}"
        case _:
            return f"is moved {counted(amount, 'Room')}, where you choose"


def effect_text(pack: Content, effect: Effect) -> str:
    amount = effect.amount
    change = f"{'gains' if amount > 0 else 'loses'} {abs(amount)}"
    sentences = {
        "gift": f"Put a {{gift}} *Gift* in {'an empty Room' if amount == 1 else f'each of {amount} empty Rooms'}.",
        "lock": f"{{lock}} *Lock* {counted(amount, 'Room')}.",
        "reveal": f"Reveal {counted(amount, 'unexplored Room')}.",
        "exhaust": f"Exhaust {counted(amount, 'empty Room')} with no Key on offer.",
        "restock": f"In {counted(amount, 'Room')} that can still be Searched, uncover the leftmost spent reward.",
        "killer-hp": f"The Killer {change} *HP*{'' if amount > 0 else ', to no less than 1'}.",
        "rage": f"The Killer {change} {{fire}} *Rage*.",
        "stun": "*Stun* the Killer.",
        "activate": "*Activate* the Killer, unless he is at 0 HP.",
        "killer-move": f"Move the Killer up to {counted(amount, 'Room')}.",
        "killer-place": "Move the Killer to any empty Room.",
    }
    if effect.do == "choose":
        return "*Choose:* " + " *Or:* ".join(effect_text(pack, option) for option in effect.options)
    return sentences.get(effect.do) or f"{WHO[effect.who]} {predicate(pack, effect)}."


def card_text(pack: Content, card: CeremonyCard) -> str:
    lead: Sequence[str] = ["Spend the symbols first."] if card.symbols_first else []
    if lead or card.effects or card.manual:
        return " ".join([*lead, *(effect_text(pack, effect) for effect in card.effects)])
    return "Nothing but its symbols: spend them on the Killer."
