"""Rules text, written from the data that the referee runs, so that a card does what it says."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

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
    "melee": "against a foe in your space", "ranged": "against a foe in another space",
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
    "target": "the target", "characters": "each character", "monsters": "each monster but a boss",
    "bosses": "each boss",
    "allies-near": "each other character", "characters-near": "each character", "monsters-near": "each monster",
    "first": "the First Character", "weakest": "the character with least Health", "nearest": "the nearest character",
    "most-insanity": "the character with most insanity", "most-junk": "the character with most junk",
    "loners": "each character who is alone",
}  # fmt: skip
WHOM = {
    "nearby": "everyone of this side in the space", "characters": "characters", "monsters": "all monsters",
    "basic": "basic monsters", "elite": "elites", "boss": "bosses",
}  # fmt: skip
STATS = {"ap": "AP", "mp": "space each Move"}
LIMITS = {"insanity": "an insanity limit", "items": "an item limit", "disorders": "a disorder limit"}
PLACES = {
    "here": "here", "target": "in the target's space", "start": "at the start", "near": "close by", "far": "far off",
    "random": "somewhere",
}  # fmt: skip
ROLLS = {"attack": "an attack", "defence": "a defence", "test": "a test"}
OCCASIONS = {"attack": "when attacking", "defence": "when defending", "test": "in a test", "search": "when searching"}
USES = {
    "active": "on your turn", "attack": "as an attack", "weapon-attack": "before a weapon's roll",
    "defence": "when attacked",
}  # fmt: skip
BOLT = "{lightning_bolt}"
NO_BOSS = ", unless it is a boss"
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
    least, most = span
    if not most:
        return "in the same space"
    away = f"{counted(most, 'space')} away"
    return f"up to {away}" if not least else away if least == most else f"{least} to {away}"


def dice_note(colours: Sequence[str]) -> str:
    return " ".join(f"{count} {{{colour}_die}}" for colour, count in Counter(colours).items()) or "no dice"


def junk_price(kinds: Sequence[str]) -> str:
    named = ((f"{n} " if n > 1 else "") + kind for kind, n in Counter(kinds).items() if kind != "any")
    return listed([*named, *([f"any {kinds.count('any')} junk"] if "any" in kinds else [])])


def cost_text(cost: Cost) -> str:
    wounds = counted(cost.wounds, "wound") if cost.wounds else ""
    parts = ((cost.ap, "AP"), (cost.insanity, "insanity"), (cost.junk, "junk"))
    return listed([*(f"{amount} {unit}" for amount, unit in parts if amount), *filter(None, [wounds])])


def price(ability: Ability, x: int) -> str:
    """Short enough for a label: the card itself says how long it rests."""
    spent = [cost_text(ability.cost), f"{x or 'any'} insanity" if ability.x else ""]
    spent.append("one use" if ability.tap or ability.discard else "")
    return ", ".join(filter(None, spent)) or "Free"


def goal_action_price(goal: Goal) -> str:
    test = f"{goal.attribute.title()} test" if goal.attribute else ""
    return ", ".join(filter(None, (cost_text(goal.cost) or "Free", test)))


def _dice(counts: dict[str, int], more: str = "") -> str:
    named = listed([f"{n} {more}{{{colour}_die}}\u00a0{colour}" for colour, n in counts.items()])
    return f"{named} {'die' if sum(counts.values()) == 1 else 'dice'}"


def _roll_clauses(bonus: Bonus, roll: str, is_added: bool) -> list[str]:
    counts = {colour: getattr(bonus, colour) for colour in COLOURS}
    more, fewer = {c: n for c, n in counts.items() if n > 0}, {c: -n for c, n in counts.items() if n < 0}
    told = [f"roll {_dice(more, 'more ' if is_added else '')}"] if more else []
    if fewer:
        told.append(f"roll {_dice(fewer, 'fewer ')}")
    if bonus.successes:
        told.append(f"{'add' if bonus.successes > 0 else 'lose'} {counted(abs(bonus.successes), *SUCCESS[roll])}")
    if bonus.rerolls:
        told.append(f"re-roll {'a die' if bonus.rerolls == 1 else f'up to {bonus.rerolls} dice'}")
    if bonus.reach:
        told.append(f"reach {counted(bonus.reach, 'space')} further")
    if bonus.keywords:
        told.append(f"gain {listed([keyword(each) for each in bonus.keywords])}")
    return told


def bonus_sentences(pack: Content, bonus: Bonus, roll: str, is_added: bool = True, first: str = "") -> list[str]:
    """Without capitals or full stops. `first` is a clause that comes before the rest."""
    clauses, bolt = [*filter(None, [first]), *_roll_clauses(bonus, roll, is_added)], bonus.bolt
    told = [listed(clauses)] if clauses else []
    if bolt and bolt.successes:
        told.append(f"each {BOLT} adds {counted(bolt.successes, *SUCCESS[roll])}")
    if bolt and (bolt.keywords or bolt.effects):
        gains = [f"gain {listed([keyword(each) for each in bolt.keywords])}"] if bolt.keywords else []
        told.append(f"with any {BOLT}, {listed([*gains, *_clauses(pack, bolt.effects)])}")
    if bonus.effects:
        told.append(f"afterwards, {listed(_clauses(pack, bonus.effects))}")
    return told


def in_sentences(told: Iterable[str]) -> str:
    return " ".join(f"{capital(each)}." for each in told if each)


def bonus_text(pack: Content, bonus: Bonus, roll: str, is_added: bool = True) -> str:
    return in_sentences(bonus_sentences(pack, bonus, roll, is_added))


def _opening_with(words: str, told: list[str]) -> list[str]:
    return [f"{words}, {told[0]}", *told[1:]] if words and told else told


def _occasion_when(occasion: str, when: str) -> str:
    joined = " ".join(filter(None, (occasion, when)))
    return joined.replace("attacking against", "attacking").replace("attacked against", "attacked by")


def _stat_change(name: str, change: int) -> str:
    if name in LIMITS:
        return f"{LIMITS[name]} {abs(change)} {'higher' if change > 0 else 'lower'}"
    return f"{change:+} {STATS.get(name, name.title())}"


def _perk_sentences(pack: Content, perk: Perk, unsaid: str = "") -> list[str]:
    """`unsaid` is a kind of roll that goes without saying."""
    told, when = [], conditions(perk.when)
    for field, occasion in OCCASIONS.items():
        if bonus := getattr(perk, field):
            opening = _occasion_when("" if field == unsaid else occasion, when)
            told += _opening_with(opening, bonus_sentences(pack, bonus, field.replace("search", "test")))
    stats = ((name, getattr(perk.stats, name)) for name in perk.stats.__struct_fields__) if perk.stats else ()
    changes = [_stat_change(name, change) for name, change in stats if change]
    standing = [f"have {listed(changes)}"] if changes else []
    if perk.immune:
        standing.append(f"ignore {listed([keyword(each) for each in perk.immune])}")
    standing += (f"move with *{gait.title()}*" for gait in perk.gait)
    rest = [listed(standing)] if standing else []
    if perk.calms:
        rest.append(f"no {listed([monster_name(pack, name) for name in perk.calms], 'or')} in this space attacks")
    if perk.softens:
        rest.append("attackers roll green dice in place of red")
    return [*told, *_opening_with(when, rest)]


def perk_text(pack: Content, perk: Perk) -> str:
    return in_sentences(_perk_sentences(pack, perk))


def upgrade_text(pack: Content, item: Item, row: Upgrade) -> str:
    return in_sentences(_perk_sentences(pack, row, "attack" if item.key else "defence" if item.defence else ""))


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
    units = {
        "insanity": "{brain} insanity",
        "ap": "AP",
        "mp": f"space{many} of movement",
        "junk": "junk",
        "equipment": "equipment",
    }
    unit = units.get(what, f"{'disorder card' if what == 'disorder' else what}{many}")
    where = place_name(pack, effect.at[0]) if effect.at else ""
    match effect.do:
        case "boost" if effect.perk:
            times = f", {n} times over" if n != "1" else ""
            return f"gain~ this {UNTIL[effect.until]}{times}: {'; '.join(_perk_sentences(pack, effect.perk))}"
        case "attack" if effect.bonus:
            times = f", {n} times over" if n != "1" else ""
            return f"face~ an attack{times}: {'; '.join(bonus_sentences(pack, effect.bonus, 'attack', False))}"
        case "test":
            needs = f", needing {counted(effect.needs, *SUCCESS['test'])}" if effect.needs else ""
            return f"test~ {(effect.attribute or '').title()}{needs}{_results(pack, effect)}"
        case "choose":
            each = (literal(branch.label) or listed(_clauses(pack, branch.effects)) for branch in effect.options)
            return f"choose~: {'; or '.join(each)}"
        case "cure":
            return f"shed~ {('an ' if what == 'infection' else '') + keyword(what) if what else 'Fire, Frost and Stun'}"
    return {
        "wound": f"take~ {n} {{water}} wound{many}",
        "heal": f"heal~ {n} wound{many}",
        "kill": f"die~{NO_BOSS}",
        "inflict": f"suffer~ {keyword(what) if what else ''}",
        "gain": f"gain~ {n} {unit}",
        "lose": f"lose~ {n} {unit}",
        "cool": f"ready~ each {'other ' if effect.who == 'self' else ''}resting card {n} round{many} sooner",
        "delay": f"rest~ each disorder card {n} round{many} longer",
        "strike": "make~ a free attack",
        "move": f"move~ up to {n} space{many}{', slipping past any monster' if effect.stealth else ''}",
        "blink": f"*Blink~* up to {n} space{many}, through walls",
        "push": f"fall~ back {n} space{many}{NO_BOSS}",
        "put": f"reappear~ {where}{NO_BOSS if effect.who in ('target', 'monsters-near') else ''}",
    }.get(effect.do, "")


def _band(least: int, most: int) -> str:
    return f"with {least} or more" if most == 99 else f"with {least} to {most}" if least < most else f"with {least}"


def _results(pack: Content, effect: Effect) -> str:
    results = [("on a pass", effect.passed), ("on a failure", effect.failed)]
    results += ((_band(band.least, band.most), band.effects) for band in effect.bands)
    told = ((name, _clauses(pack, effects)) for name, effects in results)
    return "".join(f". {capital(name)}, {listed(clauses)}" for name, clauses in told if clauses)


def _monsters(pack: Content, what: str, count: str) -> str:
    name = monster_name(pack, what) if what else "random monster"
    if name.startswith("The "):
        return name.replace("The ", "the ", 1)
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}" if count == "1" else f"{count} {name}s"


def _worldly(pack: Content, effect: Effect, n: str) -> str:
    where = listed(list(dict.fromkeys(place_name(pack, at) for at in effect.at if "/" not in at)))
    total = n if len(effect.at) < 2 or not n.isdigit() else str(int(n) * len(effect.at))
    within = f"within {counted(effect.within, 'space')}" if effect.within else "of this space"
    return {
        "spawn": f"bring in {_monsters(pack, effect.what, total)} {where}",
        "place": f"place {total if total != '1' else 'the'} {token_name(pack, effect.what)} {where or 'here'}",
        "remove": f"remove the {token_name(pack, effect.what)}",
        "hunt": f"the Huntmaster goes {'on' if effect.amount > 0 else 'back'} {n.lstrip('-')} "
        + ("step" if n.lstrip("-") == "1" else "steps"),
        "empower": f"Empower {monster_name(pack, effect.what) if effect.what else 'every monster'}",
        "open": "a door opens" if effect.at else f"open every door {within}",
        "breach": "a wall gives way" if effect.at else "breach a wall of this space",
        "final": "death is final",
        "battle": "the final battle begins",
    }.get(effect.do, "").strip()


def _clause(pack: Content, effect: Effect) -> str:
    n = f"{effect.amount} to {effect.amount * int(effect.die[1:])}" if effect.die else str(effect.amount)
    subject = SUBJECTS.get(effect.who, "")
    if effect.who.endswith("-near"):
        subject += f" within {counted(effect.within, 'space')}" if effect.within else " in the space"
    text = _personal(pack, effect, n)
    if text:
        text = f"{subject} {text.replace('~', 's', 1)}" if subject else text.replace("~", "", 1)
    else:
        text = _worldly(pack, effect, n) + (f", for {subject}" if subject and effect.do == "spawn" else "")
    return f"{conditions(effect.when)}, {text}" if effect.when else text


def _clauses(pack: Content, effects: Sequence[Effect]) -> list[str]:
    told = (each for each in effects if each.do not in UNTOLD and not (each.given or each.unless))
    return _joined([_clause(pack, each) for each in told])


def _joined(clauses: Sequence[str]) -> list[str]:
    """A subject that comes twice running is said once."""
    joined: list[str] = []
    for last, clause in pairwise(["", *clauses]):
        same = re.match(r"(each|the) \w+( but a boss)?( in the space| within \d+ spaces?)? ", clause)
        is_plain = "unless" not in last + clause  # or it would seem to cover both
        if is_plain and same and last.startswith(same[0]) and re.match(r"\w+s\b", last.removeprefix(same[0])):
            joined[-1] += f" and {clause.removeprefix(same[0])}"
        else:
            joined.append(clause)
    return joined


def sentences(pack: Content, effects: Sequence[Effect]) -> str:
    return in_sentences(_clauses(pack, effects))


def sentence(pack: Content, effect: Effect) -> str:
    if effect.do in UNTOLD:
        return f"Carry out “{effect.do} {literal(effect.what or ' '.join(effect.at))}”."
    return f"{capital(_clause(pack, effect))}."


def _passive(pack: Content, ability: Ability) -> str:
    whom = f"*For {WHOM[ability.whom]}:* " if ability.whom in WHOM else ""
    if not ability.on:
        return whom + perk_text(pack, ability)
    when = ["once a turn" if ability.once else "", MOMENTS[ability.on], conditions(ability.when)]
    return whom + in_sentences([f"{', '.join(filter(None, when))}, {listed(_clauses(pack, ability.effects))}"])


def _occasion(ability: Ability) -> str:
    """When it may be used, and what it costs."""
    symbol = {"lightning": f"a {BOLT}", "insanity": "an insanity", "blank": "a blank"}.get(ability.symbol or "", "")
    when = f"in {ROLLS[ability.roll]}" if ability.type == "symbol" else USES[ability.type]
    spent = [symbol if ability.type == "symbol" else "", cost_text(ability.cost), "any insanity" if ability.x else ""]
    paid = f"for {listed([each for each in spent if each])}" if any(spent) else ""
    if ability.once:
        when = "once a turn" if ability.type == "active" else f"once a turn, {when}"
    return capital(", ".join(filter(None, (_occasion_when(when, conditions(ability.when)), paid))))


def _aim(pack: Content, ability: Ability) -> str:
    if ability.type != "attack" and ability.target == "self":
        return ""
    target = "monster" if ability.type == "attack" else ability.target
    start = f"the {token_name(pack, ability.origin)}" if ability.origin else ""
    span = reach(ability.range)
    if start:
        span = f"{span} from {start}" if ability.range[1] else f"in the space of {start}"
    return f"pick {'an' if target == 'ally' else 'a'} {target} {span}{', even out of sight' if ability.unseen else ''}"


def _afterwards(ability: Ability) -> str:
    if ability.discard:
        return "then discard this"
    if ability.cooldown:
        return f"this then rests for {counted(ability.cooldown, 'round')}"
    return "this is then spent" if ability.tap else ""


def ability_text(pack: Content, ability: Ability, named: bool = True) -> str:
    name = f"*{literal(ability.name)}.* " if ability.name and named else ""
    if ability.type == "passive":
        return name + _passive(pack, ability)
    roll = ability.roll if ability.type == "symbol" else "defence" if ability.type == "defence" else "attack"
    base = f"roll your {ability.key.title()} dice" if ability.key else ""
    is_added = ability.type != "attack" or bool(ability.key)
    dice = bonus_sentences(pack, getattr(ability, roll) or Bonus(), roll, is_added, base)
    effects = [f"{'then ' if dice else ''}{clause}" for clause in _clauses(pack, ability.effects)]
    does = _opening_with("for each insanity" if ability.x else "", [*dice, *effects])
    return f"{name}*{_occasion(ability)}:* {in_sentences([_aim(pack, ability), *does, _afterwards(ability)])}"
