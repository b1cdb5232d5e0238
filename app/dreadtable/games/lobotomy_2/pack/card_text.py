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
    Side,
    Upgrade,
)
from dreadtable.games.lobotomy_2.pack.rules_text import ICONS, bonus_text, in_sentences, sentences
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES, Ability, Bonus, Deed
from dreadtable.table.components import UNBOUGHT, Badge
from dreadtable.table.words import counted, in_lines, listed, literal

PREY = {
    "farthest": "the farthest character",
    "weakest": "whoever has least Health",
    "most-insanity": "whoever has most insanity",
    "most-junk": "whoever has most junk",
}
PICKS = {
    "deck": "It attacks by drawing a card from its own deck.",
    "cycle": "It takes these in turn, one a round.",
    "d6": "It rolls a die to pick its attack.",
    "reach": "It uses the first of these that can reach anyone.",
}


def abilities(pack: Content, listed_: Sequence[Ability]) -> str:
    return in_lines(*(rules_text.ability_text(pack, ability) for ability in listed_))


def numbers(key: str, span: tuple[int, int]) -> tuple[Badge, ...]:
    """A weapon's attribute, which gives its dice, and its range."""
    least, most = span
    reach = Badge("crosshairs", note=str(most) if least == most else f"{least}-{most}")
    return Badge(ICONS[key], note="Any" if key == "any" else key.title()), reach


def _row(pack: Content, card: Item, row: Upgrade, is_bought: bool) -> str:
    gives = rules_text.upgrade_text(pack, card, row)
    if is_bought:
        return f"{{checkbox_marked}} {gives}"
    key = "an attribute" if card.key == "any" else (card.key or "").title()
    skill = f", with {key} {card.threshold} or more" if row.skilled else ""
    return f"{UNBOUGHT} *For {rules_text.junk_price(row.junk)}{skill}:* {gives}"


def item(pack: Content, card: Item, bought: Collection[int] = ()) -> str:
    attack = guard = ""
    if card.key:
        key = "dice for any attribute" if card.key == "any" else f"{card.key.title()} dice"
        told = rules_text.bonus_sentences(pack, card.attack or Bonus(), "attack")
        far = f", {rules_text.reach(card.range)}" if card.range[1] else ""
        attack = in_sentences([f"attack with your {key}{far}", *told])
    if card.defence:
        guard = f"*When attacked:* {bonus_text(pack, card.defence, 'defence', bool(card.key))}"
    price = rules_text.cost_text(card.untap) if card.untap else ""
    untap = f"Ready it again {f'for {price}' if price else 'freely'}." if card.untap else ""
    rows = (_row(pack, card, row, number in bought) for number, row in enumerate(card.upgrades))
    return in_lines(attack, guard, abilities(pack, card.abilities), untap, *rows)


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
    faces = f", on a {listed([str(face) for face in each.faces], 'or')}" if each.faces else ""
    whom = "everyone" if each.everyone else "one character"
    is_aimed = each.everyone or each.range[1] or (each.attack and not named)
    aim = [f"attack {whom} {rules_text.reach(each.range)}"] if is_aimed else []
    dice = rules_text.bonus_sentences(pack, each.attack, "attack", False) if each.attack else []
    parts = (sentences(pack, each.before), in_sentences([*aim, *dice]), sentences(pack, each.effects))
    told = " ".join(filter(None, parts)).replace(rules_text.NO_BOSS, "")
    return f"*{literal(each.name)}{faces}:* {told}" if named else told


def _flee(pack: Content, flee: Flee | None) -> str:
    if flee is None:
        return "No one can leave its space."
    price = sentences(pack, flee.price).replace("The target", "The character")
    if not price:
        return "Anyone may leave its space."
    unless = f", without {flee.attribute.title()} {flee.least} or more" if flee.attribute else ""
    return f"*On leaving it{unless}:* {price}"


def monster(pack: Content, form: Form, characters: int = 0) -> str:
    """With `characters`, its Health is worked out for that many."""
    health = f"*{form.health * (characters or 1) if form.per_character else form.health}*"
    each = " for each character" if form.per_character and not characters else ""
    prey = f", towards {PREY[form.prey]}" if form.prey in PREY else ""
    return in_lines(
        f"{{heart}} Health {health}{each}. {{shoe_print}} It moves *{form.movement}*{prey}.",
        PICKS.get(form.picks, ""),
        *(assault(pack, each) for each in form.attacks),
        f"*Defence:* {bonus_text(pack, form.defence, 'defence', False) or 'It rolls no dice.'}",
        abilities(pack, form.abilities),
        _flee(pack, form.flee),
    )


def locker(inside: Locker) -> str:
    names = {"weapon": "a weapon", "equipment": "equipment", "med": "a med"}
    prices = [f"{name} for *{getattr(inside, ware)}*" for ware, name in names.items() if getattr(inside, ware)]
    wares = f"Successes buy {listed(prices)}." if prices else "There is nothing to buy."
    return f"{wares} It also holds *{inside.junk}* junk." if inside.junk else wares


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
    return f"{literal(goal.action)}, at {'the face-down tokens' if goal.find else several}"


def _attempts(goal: Goal, amount: int, each: str) -> str:
    price = rules_text.cost_text(goal.cost)
    needs = f", needing {goal.needs}" if goal.needs else ""
    test = f", and is a test of {goal.attribute.title()}{needs}" if goal.attribute else ""
    often = f"Gather {amount} successes" if goal.attribute and not goal.needs else f"Do it {amount} times"
    total = f" {often}{each}." if _is_repeated(goal) and (amount > 1 or each) else ""
    return f"Each try {f'costs {price}' if price else 'is free'}{test}.{total}"


def handout(pack: Content, card: Handout, needed: int = 0) -> str:
    """`needed` is its goal's amount, as worked out for a table."""
    goal = card.goal
    if goal is None:
        return abilities(pack, card.abilities)
    amount, each = needed or goal.amount, " for each character" if goal.per_character and not needed else ""
    is_counted_below = goal.kind == "use" and _is_repeated(goal)
    limit = f", within {counted(goal.rounds, 'round')}" if goal.rounds and goal.kind != "survive" else ""
    results = (("Each time", goal.each), ("On a failure", goal.failed), ("At a wrong one", goal.wrong))
    return in_lines(
        f"*{aim(pack, goal, amount)}*{'' if is_counted_below else each}{limit}.",
        _attempts(goal, amount, each) if goal.kind == "use" else "",
        *(f"*{name}:* {told}" for name, effects in results if (told := sentences(pack, effects))),
        abilities(pack, card.abilities),
    )
