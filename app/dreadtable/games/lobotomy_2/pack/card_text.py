"""The whole text of each kind of card."""

from collections.abc import Collection, Sequence

from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import (
    AURA,
    DISORDERS,
    LEVELS,
    Assault,
    Character,
    Content,
    Difficulty,
    Flee,
    Form,
    Goal,
    Handout,
    Item,
    Locker,
    Rule,
    Side,  # fmt: skip
)
from dreadtable.games.lobotomy_2.pack.rules_text import ICONS, bonus_text, sentences
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES, Ability, Deed
from dreadtable.table.words import counted, in_lines, listed, literal

PREY = {
    "farthest": "the farthest character",
    "weakest": "whoever has least Health",
    "most-insanity": "whoever has most insanity",
    "most-junk": "whoever has most junk",
}
PICKS = {
    "deck": "*Attack:* draws a card from its deck.",
    "cycle": "Takes these in turn, one a round:",
    "d6": "Rolls a d6:",
    "reach": "Uses the first that has a target:",
}


def abilities(pack: Content, listed_: Sequence[Ability]) -> str:
    return in_lines(*(rules_text.ability_text(pack, ability) for ability in listed_))


def item(pack: Content, card: Item, bought: Collection[int] = ()) -> str:
    head = ""
    if card.key:
        key = "Any combat attribute" if card.key == "any" else card.key.title()
        skill = f", skilled at {card.threshold}" if any(row.skilled for row in card.upgrades) else ""
        bonus = f" {rules_text.capital(bonus_text(pack, card.attack, 'attack'))}." if card.attack else ""
        head = f"{{{ICONS[card.key]}}} *{key}*{skill}, {rules_text.reach(card.range)}.{bonus}"
    guard = (
        f"*{'Defence' if card.key else 'Armour'}:* {bonus_text(pack, card.defence, 'defence', bool(card.key))}."
        if card.defence
        else ""
    )
    rows = [
        f"{{{'checkbox_marked' if number in bought else 'checkbox_blank_outline'}}} *{rules_text.junk_price(row.junk)}*"
        f"{' (skilled)' if row.skilled else ''}: {rules_text.upgrade_text(pack, card, row)}"
        for number, row in enumerate(card.upgrades)
    ]
    untap = f"*Untap:* {rules_text.cost_text(card.untap) or 'free'}." if card.untap else ""
    return in_lines(head, guard, abilities(pack, card.abilities), untap, *rows)


def deed(pack: Content, what: Deed, amount: int, foe: str = "") -> str:
    verb, thing = rules_text.DEEDS[what]
    if foe in pack.monster_types:
        name = rules_text.monster_name(pack, foe)
        if pack.monster_types[foe].rank == "boss":
            return f"{verb} {name.replace('The ', 'the ', 1)}"
        return (
            f"{verb} {f'an {name}' if name[0] in 'AEIOU' else f'a {name}'}"
            if amount == 1
            else f"{verb} {amount} {name}s"
        )
    thing = f"{foe} monster" if foe else thing
    return f"{verb} {amount} {thing if amount == 1 else thing.replace('elite or boss', 'elites or bosse') + 's'}"


def scores(side: Side) -> str:
    return f"{{heart}} *{side.health}*  " + "  ".join(f"{{{ICONS[a]}}} *{getattr(side, a)}*" for a in ATTRIBUTES)


def character(pack: Content, who: Character, insane: bool) -> str:
    side = who.red if insane else who.blue
    quest = "" if insane else f"*Quest:* {deed(pack, who.quest.deed, who.quest.amount)}."
    named = ", ".join(f"{{{ICONS[each]}}} {each.title()}\u00a0*{getattr(side, each)}*" for each in ATTRIBUTES)
    head = f"{{heart}} Health *{side.health}*, {named}. {listed([DISORDERS[each] for each in who.disorders])}."
    return in_lines(head, abilities(pack, side.abilities), quest)


def assault(pack: Content, each: Assault, named: bool = True) -> str:
    faces = f" ({', '.join(map(str, each.faces))})" if each.faces else ""
    aim = ", ".join(
        filter(
            None, (rules_text.reach(each.range) if each.range[1] else "", "everyone in reach" if each.everyone else "")
        )
    )
    dice = bonus_text(pack, each.attack, "attack", False) if each.attack else ""
    dice = dice if named or not dice else f"attacks with {dice}"
    blow = rules_text.capital("; ".join(filter(None, (aim, dice)))) + "." if aim or dice else ""
    told = " ".join(filter(None, (sentences(pack, each.before), blow, sentences(pack, each.effects))))
    told = told.replace(rules_text.NO_BOSS, "")
    return f"*{literal(each.name)}{faces}:* {told}" if named else told


def _flee(pack: Content, flee: Flee | None) -> str:
    if flee is None:
        return "No one can flee it."
    free = (
        f"free with {{{ICONS[flee.attribute]}}} {flee.attribute.title()} {flee.least}+. Otherwise: "
        if flee.attribute
        else ""
    )
    price = sentences(pack, flee.price).replace("The target", "The character")
    return f"*Flee:* {free + price if price else 'freely.'}"


def monster(pack: Content, form: Form) -> str:
    head = f"{{heart}} *{form.health}*{' a character' if form.per_character else ''}   {{shoe_print}} *{form.movement}*"
    return in_lines(
        head + (f"   Hunts {PREY[form.prey]}." if form.prey in PREY else ""),
        PICKS.get(form.picks, ""),
        *(assault(pack, each) for each in form.attacks),
        f"*Defence:* {bonus_text(pack, form.defence, 'defence', False) or 'none'}.",
        abilities(pack, form.abilities),
        _flee(pack, form.flee),
    )


def locker(inside: Locker) -> str:
    prices = [
        f"{ware.title()} *{getattr(inside, ware)}*" for ware in ("weapon", "equipment", "med") if getattr(inside, ware)
    ]
    wares = f"{listed(prices)} {{star}}" if prices else "Nothing to buy"
    return f"{wares}. {f'*{inside.junk}* free' if inside.junk else 'No'} junk."


def event(pack: Content, card: Rule) -> str:
    aura = "Every monster is *Empowered*, and characters who have done their quests can turn *INSANE!*"
    return " ".join(filter(None, (aura if f"hunt-{card.id}" == AURA else "", sentences(pack, card.effects))))


def level(pack: Content, card: Difficulty, name: str) -> str:
    chosen = getattr(card, name)
    return " ".join(
        filter(None, (sentences(pack, chosen.effects), abilities(pack, chosen.abilities).replace("\n", " ")))
    )


def difficulty(pack: Content, card: Difficulty) -> str:
    return in_lines(*(f"*{name.title()}:* {level(pack, card, name)}" for name in LEVELS))


def _is_repeated(goal: Goal) -> bool:
    return goal.keeps or any(effect.do == "place" and effect.what == goal.what for effect in goal.each)


def aim(pack: Content, goal: Goal, amount: int) -> str:
    """A goal in a few words."""
    token = rules_text.token_name(pack, goal.what)
    there = rules_text.place_name(pack, goal.at).removeprefix("in ").removeprefix("at ") if goal.at else ""
    match goal.kind:
        case "deed":
            return deed(pack, goal.deed or "defeat", amount, goal.what)
        case "reach":
            return f"Get {'everyone' if goal.everyone else 'someone' if amount == 1 else f'{amount} of you'} to {there}"
        case "carry":
            return f"Carry {'the' if amount == 1 else amount} {token} to {there}"
        case "survive":
            return f"Last for {counted(goal.rounds, 'round')}"
    several = f"the {token}" if amount == 1 or _is_repeated(goal) else f"{amount} {token} tokens"
    return f"{literal(goal.action)}, at {'the ? tokens' if goal.find else several}"


def handout(pack: Content, card: Handout) -> str:
    goal = card.goal
    if goal is None:
        return abilities(pack, card.abilities)
    how = ""
    if goal.kind == "use":
        test = f", test {goal.attribute.title()}{f' ({goal.needs})' if goal.needs else ''}" if goal.attribute else ""
        often = f"{goal.amount} {'successes' if goal.attribute and not goal.needs else 'times'}"
        often = f"{'Gather' if goal.attribute and not goal.needs else 'Do it'} {often}"
        if goal.per_character:
            often += " a character"
        total = f" {often}." if _is_repeated(goal) and (goal.amount > 1 or goal.per_character) else ""
        how = f"Each try: {rules_text.cost_text(goal.cost) or 'free'}{test}.{total}"
    each = ", for each character" if goal.per_character and not (goal.kind == "use" and _is_repeated(goal)) else ""
    limit = f", within {counted(goal.rounds, 'round')}" if goal.rounds and goal.kind != "survive" else ""
    results = (("Each time", goal.each), ("On a failure", goal.failed), ("At a wrong one", goal.wrong))
    return in_lines(
        f"*{aim(pack, goal, goal.amount)}*{each}{limit}.",
        how,
        *(f"{name}: {told}" for name, effects in results if (told := sentences(pack, effects))),
        abilities(pack, card.abilities),
    )
