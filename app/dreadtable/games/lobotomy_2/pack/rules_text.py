"""Rules text, written from the data that the referee runs, so that a card does what it says."""

from collections import Counter
from collections.abc import Sequence

from dreadtable.games.lobotomy_2.pack.content import Content, Goal, Item, Upgrade
from dreadtable.games.lobotomy_2.pack.vocabulary import COLOURS, Ability, Bonus, Cost, Effect, Perk
from dreadtable.table.words import counted, listed, literal

ICONS = {
    "strength": "arm_flex", "dexterity": "run_fast", "wisdom": "owl", "imagination": "lightbulb_on", "any": "asterisk",
    "fire": "fire", "frost": "snowflake", "stun": "star_four_points", "infection": "biohazard",
}  # fmt: skip
JUNK_ICONS = {
    "glass": "glass_fragile", "wood": "fence", "rope": "lasso", "paper": "note_text", "pipe": "pipe",
    "rock": "hexagon_multiple", "any": "asterisk",
}  # fmt: skip
UNTIL = {"turn": "this turn", "round": "this round", "next-round": "until next round ends", "game": "from now on"}
LESSONS = {
    "searching": "you can *Search* lockers and *Loot*",
    "abilities": "you can use *abilities*",
    "trading": "you can *Trade*",
    "upgrades": "you can *Upgrade* cards and characters",
    "spawns": "monsters *spawn* each round",
    "hunt": "the *Huntmaster* advances each round",
}
CONDITIONS = {
    "alone": "when alone", "together": "when in company", "wounded": "when wounded", "unhurt": "when unhurt",
    "bloodied": "at half Health or less", "engaged": "with an enemy in the space",
    "clear": "with no enemy in the space", "outnumbered": "with 2 or more enemies in the space",
    "manic": "with 4 or more insanity", "calm": "with no insanity", "aura": "under the Aura",
    "melee": "against a foe in the same space", "ranged": "against a foe in another space",
    "unarmed": "when bare-handed", "foe-wounded": "against a wounded foe", "foe-unhurt": "against an unhurt foe",
    "foe-burning": "against a burning foe", "foe-frozen": "against a frosted foe",
    "foe-stunned": "against a stunned foe", "foe-basic": "against a basic monster", "foe-elite": "against an elite",
    "foe-boss": "against a boss", "hit": "if it wounds", "missed": "if it does not wound", "kill": "if it kills",
}  # fmt: skip
MOMENTS = {
    "attack": "after attacking", "defeat": "on defeating a monster", "defeat-elite": "on defeating an elite or boss",
    "wounded": "on being wounded", "block": "on escaping an attack unharmed", "heal": "on healing anyone",
    "search": "after searching", "loot": "after looting", "door": "on opening a door", "enter": "on entering a space",
    "flee": "on leaving a monster", "med": "on taking a med", "trade": "after trading",
    "upgrade": "on upgrading a card", "ability": "on using an ability", "death": "on dying",
    "respawn": "on respawning", "turn-start": "as the turn begins", "turn-end": "as the turn ends",
    "round-start": "as each round begins", "round-end": "as each round ends", "activation": "before it moves",
    "spawned": "on appearing",
}  # fmt: skip
DEEDS = {
    "attack": ("Make", "attack"), "defeat": ("Defeat", "monster"), "defeat-elite": ("Defeat", "elite or boss"),
    "wounded": ("Live through", "wound"), "block": ("Escape unharmed from", "attack"), "heal": ("Heal", "point"),
    "search": ("Search", "locker"), "loot": ("Loot", "time"), "door": ("Open", "door"), "enter": ("Move", "space"),
    "flee": ("Leave a monster behind", "time"), "med": ("Take", "med"), "trade": ("Make", "trade"),
    "upgrade": ("Buy", "card upgrade"), "ability": ("Use an ability", "time"), "death": ("Die", "time"),
    "respawn": ("Respawn", "time"),
}  # fmt: skip
SUBJECTS = {
    "target": "the target", "characters": "each character", "monsters": "each basic and elite", "bosses": "each boss",
    "allies-near": "each other character", "characters-near": "each character", "monsters-near": "each monster",
    "first": "the First Character", "weakest": "the character with least Health", "nearest": "the nearest character",
    "most-insanity": "the character with most insanity", "most-junk": "the character with most junk",
    "loners": "each character who is alone",
}  # fmt: skip
WHOM = {
    "nearby": "self and allies in the space", "characters": "characters", "monsters": "all monsters",
    "basic": "basic monsters", "elite": "elites", "boss": "bosses",
}  # fmt: skip
STATS = {
    "ap": "AP", "mp": "MP a Move", "insanity": "insanity limit", "items": "item limit", "disorders": "disorder limit",
}  # fmt: skip
PLACES = {
    "here": "here", "target": "in the target's space", "start": "at the start", "near": "close by", "far": "far off",
    "random": "somewhere",
}  # fmt: skip
ROLLS = {"attack": "an attack", "defence": "a defence", "test": "a test"}
NO_BOSS = " (not a boss)"
SUCCESS = {"attack": ("hit", "hits"), "defence": ("shield", "shields"), "test": ("success", "successes")}
UNTOLD = ("chapter", "card", "discard", "tile", "teach", "remember", "victory", "defeat", "wall")  # a story's secrets


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def keyword(name: str) -> str:
    family, _, attribute = name.partition("-")
    icon = f"{{{ICONS[family]}}} " if family in ICONS else ""
    return f"{icon}*{'AoE' if name == 'aoe' else family.title()}*{f' ({attribute.title()})' if attribute else ''}"


def conditions(when: Sequence[str]) -> str:
    return listed([CONDITIONS[each] for each in when])


def reach(span: tuple[int, int]) -> str:
    return "own space" if not span[1] else f"range {span[0]}-{span[1]}" if span[0] != span[1] else f"range {span[0]}"


def dice_note(colours: Sequence[str]) -> str:
    return " ".join(f"{count} {{{colour}_die}}" for colour, count in Counter(colours).items()) or "no dice"


def junk_price(kinds: Sequence[str]) -> str:
    named = ((f"{n} " if n > 1 else "") + kind for kind, n in Counter(kinds).items() if kind != "any")
    return " + ".join([*named, *([f"any {kinds.count('any')} junk"] if "any" in kinds else [])])


def cost_text(cost: Cost) -> str:
    parts = ((cost.ap, "AP"), (cost.insanity, "{brain}"), (cost.junk, "junk"), (cost.wounds, "{water}"))
    return ", ".join(f"{amount} {unit}" for amount, unit in parts if amount)


def price(ability: Ability, x: int) -> str:
    spent = [cost_text(ability.cost), f"{x or 'X'} {{brain}}" if ability.x else ""]
    spent += [
        f"{ability.cooldown} {{timer_sand}}" if ability.cooldown else "",
        "tap" if ability.tap else "",
        "discard" if ability.discard else "",
    ]
    return ", ".join(filter(None, spent)) or "Free"


def goal_action_price(goal: Goal) -> str:
    test = f"{{{ICONS[goal.attribute]}}} {goal.needs or 'test'}" if goal.attribute else ""
    return ", ".join(filter(None, (cost_text(goal.cost) or "Free", test)))


def bonus_text(pack: Content, bonus: Bonus, roll: str, signed: bool = True) -> str:
    sign, (one, many) = "+" if signed else "", SUCCESS[roll]
    parts = [f"{n:{sign}} {{{colour}_die}} {colour}" for colour in COLOURS if (n := getattr(bonus, colour))]
    if bonus.successes:
        parts.append(f"{bonus.successes:+} {one if abs(bonus.successes) == 1 else many}")
    if bonus.rerolls:
        parts.append(f"re-roll {bonus.rerolls}")
    if bonus.reach:
        parts.append(f"+{bonus.reach} range")
    parts += map(keyword, bonus.keywords)
    told = [", ".join(parts)] if parts else []
    if bolt := bonus.bolt:
        each = [f"+{counted(bolt.successes, one, many)} each"] if bolt.successes else []
        told.append(
            "{lightning_bolt} " + ", ".join([*each, *map(keyword, bolt.keywords), *_clauses(pack, bolt.effects)])
        )
    if bonus.effects:
        told.append(f"{'then' if told else 'afterwards,'} {listed(_clauses(pack, bonus.effects))}")
    return "; ".join(told)


def _perk_clause(pack: Content, perk: Perk) -> str:
    rolls = (("attack", "attacks"), ("defence", "defence"), ("test", "tests"), ("search", "searches"))
    told = [
        f"{label}: {bonus_text(pack, getattr(perk, field), field.replace('search', 'test'))}"
        for field, label in rolls
        if getattr(perk, field)
    ]
    stats = ((name, getattr(perk.stats, name)) for name in perk.stats.__struct_fields__) if perk.stats else ()
    told += [f"{change:+} {STATS.get(name, name.title())}" for name, change in stats if change]
    if perk.immune:
        told.append(f"immune to {listed([keyword(each) for each in perk.immune])}")
    told += [f"moves with *{gait.title()}*" for gait in perk.gait]
    if perk.calms:
        told.append(f"no {listed([monster_name(pack, name) for name in perk.calms], 'or')} in the space attacks")
    if perk.softens:
        told.append("attackers roll green dice for red")
    return "; ".join(told)


def perk_text(pack: Content, perk: Perk) -> str:
    return capital(f"{f'{conditions(perk.when)}, ' if perk.when else ''}{_perk_clause(pack, perk)}.")


def upgrade_text(pack: Content, item: Item, row: Upgrade) -> str:
    """A weapon's rows go without saying "attacks", and armour's without "defence"."""
    text = perk_text(pack, row)
    return capital(text.removeprefix("Attacks: " if item.key else "Defence: " if item.defence else ""))


def monster_name(pack: Content, name: str) -> str:
    return literal(pack.monster_types[name].name) if name in pack.monster_types else f"{name} monster"


def token_name(pack: Content, what: str) -> str:
    return (
        literal(pack.tokens[what].name) if what in pack.tokens else {"sentry": "sentry gun"}.get(what, f"{what} token")
    )


def place_name(pack: Content, at: str) -> str:
    tile, _, letter = at.partition(".")
    if letter:
        return f"in the {literal(pack.floors[f'tile-{tile}'].spaces[letter].name)}"
    return (
        f"at the {token_name(pack, at[6:])}" if at.startswith("token:") else PLACES.get(at, f"at the {at} spawn point")
    )


def _personal(pack: Content, effect: Effect, n: str) -> str:
    """What someone does. "~" marks where the third person adds an s."""
    many, what = "" if n == "1" else "s", effect.what
    units = {"insanity": "{brain} insanity", "ap": "AP", "mp": "MP", "junk": "junk", "equipment": "equipment"}
    unit = units.get(what, f"{'disorder card' if what == 'disorder' else what}{many}")
    where = place_name(pack, effect.at[0]) if effect.at else ""
    match effect.do:
        case "boost" if effect.perk:
            times = f" ({n} times over)" if n != "1" else ""
            when = f"{conditions(effect.perk.when)}, " if effect.perk.when else ""
            return f"get~ a boost {UNTIL[effect.until]}{times} [{when}{_perk_clause(pack, effect.perk)}]"
        case "attack" if effect.bonus:
            times = f"{n} times " if n != "1" else ""
            return f"face~ an attack of {times}{bonus_text(pack, effect.bonus, 'attack', False)}"
        case "test":
            needs = f" ({effect.needs})" if effect.needs else ""
            return f"test~ {(effect.attribute or '').title()}{needs}{_results(pack, effect)}"
        case "choose":
            each = (literal(branch.label) or listed(_clauses(pack, branch.effects)) for branch in effect.options)
            return f"choose~: {'; or '.join(each)}"
        case "cure":
            return f"shed~ {('an ' if what == 'infection' else '') + keyword(what) if what else 'Fire, Frost and Stun'}"
    return {
        "wound": f"take~ {n} {{water}} wound{many}",
        "heal": f"heal~ {n}",
        "kill": f"die~{NO_BOSS}",
        "inflict": f"suffer~ {keyword(what) if what else ''}",
        "gain": f"gain~ {n} {unit}",
        "lose": f"lose~ {n} {unit}",
        "cool": f"take~ {n} {{timer_sand}} off each {'other ' if effect.who == 'self' else ''}card",
        "delay": f"add~ {n} {{timer_sand}} to each disorder card",
        "strike": "make~ a free attack",
        "move": f"*Move~ {n}*{' with *Stealth*' if effect.stealth else ''}",
        "blink": f"*Blink~ {n}*",
        "push": f"fall~ back {n} space{many}{NO_BOSS}",
        "put": f"reappear~ {where}{NO_BOSS if effect.who in ('target', 'monsters-near') else ''}",
    }.get(effect.do, "")


def _results(pack: Content, effect: Effect) -> str:
    results = [("pass", effect.passed), ("fail", effect.failed)]
    results += [
        (
            f"{band.least}+"
            if band.most == 99
            else f"{band.least}-{band.most}"
            if band.least < band.most
            else f"{band.least}",
            band.effects,
        )
        for band in effect.bands
    ]
    told = [f"{name}: {listed(clauses)}" for name, effects in results if (clauses := _clauses(pack, effects))]
    return f" [{'; '.join(told)}]" if told else ""


def _worldly(pack: Content, effect: Effect, n: str) -> str:
    where = listed(list(dict.fromkeys(place_name(pack, at) for at in effect.at if "/" not in at)))
    total = n if len(effect.at) < 2 or not n.isdigit() else str(int(n) * len(effect.at))
    within = f"within {effect.within}" if effect.within else "of this space"
    return {
        "spawn": f"spawn {total} {monster_name(pack, effect.what) if effect.what else 'from the deck'} {where}",
        "place": f"place {total if total != '1' else 'the'} {token_name(pack, effect.what)} {where or 'here'}",
        "remove": f"remove the {token_name(pack, effect.what)}",
        "hunt": f"the Huntmaster goes {'on' if effect.amount > 0 else 'back'} {n.lstrip('-')}",
        "empower": f"Empower {monster_name(pack, effect.what) if effect.what else 'every monster'}",
        "open": "a door opens" if effect.at else f"open every door {within}",
        "breach": "a wall gives way" if effect.at else "breach a wall of this space",
        "final": "death is final",
        "battle": "the final battle begins",
    }.get(effect.do, "").strip()


def _clause(pack: Content, effect: Effect) -> str:
    n = f"{effect.amount if effect.amount != 1 else ''}{effect.die}" if effect.die else str(effect.amount)
    subject = SUBJECTS.get(effect.who, "")
    if effect.who.endswith("-near"):
        subject += f" within {effect.within}" if effect.within else " in the space"
    text = _personal(pack, effect, n)
    if text:
        text = f"{subject} {text.replace('~', 's', 1)}" if subject else text.replace("~", "", 1)
    else:
        text = _worldly(pack, effect, n) + (f", for {subject}" if subject and effect.do == "spawn" else "")
    return f"{conditions(effect.when)}, {text}" if effect.when else text


def _clauses(pack: Content, effects: Sequence[Effect]) -> list[str]:
    return [_clause(pack, each) for each in effects if each.do not in UNTOLD and not (each.given or each.unless)]


def sentences(pack: Content, effects: Sequence[Effect]) -> str:
    return " ".join(f"{capital(clause)}." for clause in _clauses(pack, effects))


def sentence(pack: Content, effect: Effect) -> str:
    if effect.do in UNTOLD:
        return f"Carry out “{effect.do} {literal(effect.what or ' '.join(effect.at))}”."
    return f"{capital(_clause(pack, effect))}."


def _passive(pack: Content, ability: Ability) -> str:
    whom = WHOM.get(ability.whom, "")
    if not ability.on:
        text = perk_text(pack, ability)
        return f"*{capital(whom)}.* {text}" if whom else text
    when = [MOMENTS[ability.on], conditions(ability.when), "once a turn" if ability.once else ""]
    text = capital(f"{', '.join(filter(None, when))}: {listed(_clauses(pack, ability.effects))}.")
    return f"*{capital(whom)}.* {text}" if whom else text


def ability_text(pack: Content, ability: Ability, named: bool = True) -> str:
    name = f"*{literal(ability.name)}.* " if ability.name and named else ""
    if ability.type == "passive":
        return name + _passive(pack, ability)
    kind = (
        f"Spend a{'n' if ability.symbol == 'insanity' else ''} {ability.symbol} in {ROLLS[ability.roll]}"
        if ability.type == "symbol"
        else ability.type.replace("-", " ").title()
    )
    terms = [price(ability, 0).replace("Free", ""), "once a turn" if ability.once else "", conditions(ability.when)]
    head = f"{kind} ({', '.join(filter(None, terms))})" if any(terms) else kind
    roll = ability.roll if ability.type == "symbol" else "defence" if ability.type == "defence" else "attack"
    told = []
    if ability.type == "attack" or ability.target != "self":
        whom = "" if ability.type == "attack" else f"{'an' if ability.target == 'ally' else 'a'} {ability.target}, "
        start = f" from the {token_name(pack, ability.origin)}" if ability.origin else ""
        span = "its space" if ability.origin and not ability.range[1] else reach(ability.range) + start
        told.append(f"{whom}{span}{', unseen too' if ability.unseen else ''}")
    dice = [f"{{{ICONS[ability.key]}}} {ability.key.title()} dice"] if ability.key else []
    if bonus := getattr(ability, roll):
        dice.append(bonus_text(pack, bonus, roll, ability.type != "attack" or bool(ability.key)))
    if dice:
        told.append(", ".join(dice))
    told += [f"{'then ' if dice else ''}{clause}" for clause in _clauses(pack, ability.effects)]
    return f"{name}*{head}:* {'For each X: ' if ability.x else ''}{' '.join(f'{capital(each)}.' for each in told)}"
