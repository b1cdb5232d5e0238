"""Effects, bonuses and goals in words, so that a card cannot say one thing and do another."""

from collections.abc import Sequence

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.pack.content import Content
from dreadtable.games.mansions_of_madness.pack.vocabulary import (
    ATTRIBUTES,
    BREEDS,
    ON_INVESTIGATORS,
    ON_MONSTERS,
    Ability,
    Bonus,
    Effect,
    Goal,
)
from dreadtable.table.words import bold, counted, listed, literal

ICONS = {
    "strength": "arm_flex", "marksmanship": "pistol", "dexterity": "run_fast", "intellect": "head_cog",
    "willpower": "shield_sun", "lore": "book_open_variant", "luck": "clover",
}  # fmt: skip
CONDITIONS = {
    "alone": "alone", "together": "not alone", "dark": "in darkness", "fire": "in a burning room", "hurt": "damaged",
    "shaken": "carrying horror", "insane": "insane", "injured": "carrying an injury", "stunned": "stunned",
    "threatened": "in a monster's room", "hiding": "hiding", "indoors": "indoors", "outdoors": "outdoors",
    "armed": "holding a weapon", "tome": "holding a tome", "clue": "holding a clue",
}  # fmt: skip
MARKERS = {"campfire": "camp fire", "hiding-space": "hiding space"}
_WHO = {
    "ally": "an investigator in {} room", "anyone": "an investigator", "room": "each investigator in {} room",
    "others": "each other investigator in {} room", "all": "each investigator",
}  # fmt: skip
_PLACES = {
    "here": "in {} room", "space": "in {} space", "adjacent": "in a room next to {} own", "any": "in any room",
    "empty": "in a room with no investigator", "occupied": "in a room with an investigator", "outdoors": "outdoors",
    "start": "on the start space", "fire": "in a burning room", "darkness": "in a dark room",
    "spread": "in a room with a camp fire, or next to a burning one",
}  # fmt: skip
_BONUSES = {
    "horror": "to horror tests", "evade": "to evade tests", "combat": "to combat tests", "puzzle": "puzzle actions",
    "moves": "Moves", "damage": "weapon damage",
}  # fmt: skip
_BARS = {
    "running": "run", "spells": "cast spells", "weapons": "use weapons", "trading": "trade",
    "skill": "spend skill points",
}  # fmt: skip
_UNTIL = {"turn": "this turn", "round": "this round", "next-round": "until next round ends", "game": "from now on"}
_THIRD = {"are": "is", "may": "may", "have": "has", "cannot": "cannot", "ignore": "ignores"}
_OWN = {"you": "your", "they": "their", "": "its"}


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def _signed(modifier: int) -> str:
    return f" {modifier:+}" if modifier else ""


def _counted(amount: str, noun: str) -> str:
    """For an amount that `scaled` has written."""
    return f"1 {noun}" if amount == "1" else f"{amount} {noun}s"


def attribute(name: str, modifier: int = 0) -> str:
    return f"{{{ICONS[name]}}} *{name.title()}{_signed(modifier)}*"


def conditions(when: Sequence[str]) -> str:
    return listed([CONDITIONS[each] for each in when])


def bonus_text(bonus: Bonus, singular: bool = False) -> str:
    """What its holder does, beginning with a verb."""
    parts = [f"{getattr(bonus, n):+} {{{ICONS[n]}}} {n.title()}" for n in ATTRIBUTES if getattr(bonus, n)]
    for field, words in _BONUSES.items():
        if amount := getattr(bonus, field):
            is_one = abs(amount) == 1 and not words.startswith("to ")
            parts.append(f"{amount:+} {words.removesuffix('s') if is_one else words}")
    clauses = [f"{'has' if singular else 'have'} {listed(parts)}"] if parts else []
    if bonus.light:
        clauses.append("ignores darkness" if singular else "ignore darkness")
    if bonus.bars:
        clauses.append(f"cannot {listed([_BARS[each] for each in bonus.bars], 'or')}")
    return ", and ".join(clauses)


def scaled(amount: int, each: int, players: int = 0) -> str:
    """With `players`, the sum is worked out."""
    if players or not each:
        return str(amount + each * players)
    return f"({amount}, and {each} for each investigator)" if amount else f"({each} for each investigator)"


def worked_out(effects: Sequence[Effect], players: int) -> Sequence[Effect]:
    """With each amount "per investigator" multiplied out, for reading aloud. With no `players` they stay as printed."""

    def done(effect: Effect) -> Effect:
        amount, health = effect.amount + effect.each * players, effect.health + effect.health_each * players
        inner = {name: tuple(map(done, getattr(effect, name))) for name in ("passed", "failed", "then")}
        return replace(effect, amount=amount, each=0, health=health, health_each=0, **inner)

    return [done(effect) for effect in effects] if players else effects


def _extra_health(effect: Effect) -> str:
    parts = [f"{effect.health} extra health"] if effect.health else []
    if effect.health_each:
        parts.append(f"{effect.health_each} {'more' if parts else 'extra health'} for each investigator")
    return f", with {listed(parts)}" if parts else ""


def place(pack: Content, at: str, own: str = "your") -> str:
    if at in _PLACES:
        return _PLACES[at].format(own)
    room = pack.rooms.get(at.partition(".")[0])
    return f"in the {bold(room.name)}" if room else f"at {a(MARKERS.get(at, at))}"


def card_name(pack: Content, card: str) -> str:
    found = [item for item in pack.items.values() if item.id == card]
    return bold(found[0].name) if len(found) == 1 else "the last clue" if card[0] == "1" else f"clue {card[0]}"


def _times(count: str) -> str:
    return {"1": "", "2": " twice"}.get(count, f" {count} times")


def _creature(pack: Content, what: str) -> str:
    return literal(pack.monster_types[what].name) if what in pack.monster_types else f"{what} monster".strip()


def _is_name(pack: Content, what: str) -> bool:
    return what not in ("", *pack.monster_types, *BREEDS)


def _monster(pack: Content, effect: Effect, own: str) -> str:
    if effect.monster == "it":
        return "it"
    kind, many = _creature(pack, effect.what), effect.monster in ("room", "all")
    noun = bold(effect.what) if _is_name(pack, effect.what) else f"each {kind}" if many else a(kind)
    reach = f" within range {effect.within}" if effect.within else f" in {own} space"
    return noun + {"target": reach, "room": f" in {own} room"}.get(effect.monster, "")


def _predicate(pack: Content, effect: Effect, own: str, fighting: bool) -> str:
    """What an investigator does, beginning with a verb in the plural."""
    n, what = scaled(effect.amount, effect.each), effect.what
    spaces, points = _counted(n, "space"), _counted(n, "skill point")
    held = (
        "the weapon"
        if what == "weapon" and fighting
        else a("equipment card" if what == "equipment" else what or "item")
    )
    return {
        "test": f"test {attribute(effect.attribute or 'luck', effect.modifier)}",
        "damage": f"take {n} damage",
        "horror": f"take {n} horror",
        "heal": f"heal {n} damage",
        "soothe": f"heal {n} horror",
        "stun": f"are stunned{_times(n)}",
        "rouse": f"discard {n} stun",
        "cure": f"discard {a(what or 'trauma')}",
        "kill": "are killed",
        "skill": f"gain {points}" if effect.amount >= 0 else f"lose {counted(-effect.amount, 'skill point')}",
        "move": f"are moved up to {spaces} by the keeper",
        "run": f"may move {spaces} without evading",
        "put": f"are placed {place(pack, effect.at or 'any', own)}",
        "boost": f"{bonus_text(effect.bonus or Bonus())} {_UNTIL[effect.until]}",
        "learn": f"gain the spell {next((bold(each.name) for each in pack.spells if each.id == what), '')}",
        "drop": f"drop {held}",
        "lose": f"discard {held}",
        "expose": "are no longer hiding",
        "compel": "use an item or a spell of the keeper's choice",
    }[effect.do]


def _on_investigators(pack: Content, effect: Effect, you: str, fighting: bool) -> str:
    own, when = _OWN[you], conditions(effect.when)
    if effect.who == "you":
        action = "" if effect.do == "pick" else _predicate(pack, effect, own, fighting)
        if action and (you != "you" or action.split()[0] in _THIRD):
            action = f"{you} {action}"
        return ", ".join(filter(None, (f"if {you} are {when}", action))) if when else action
    subject = _WHO[effect.who].format(own) + (f" who is {when}" if when else "")
    if effect.do == "pick":
        return f"{'choose' if effect.who in ('ally', 'anyone') else 'for'} {subject}"
    verb, _, rest = _predicate(pack, effect, "their", fighting).partition(" ")
    return f"{subject} {_THIRD.get(verb, verb + 's')} {rest}"


def _on_monsters(pack: Content, effect: Effect, you: str) -> str:
    it, n = _monster(pack, effect, _OWN[you]), scaled(effect.amount, effect.each)
    more, them = _signed(effect.modifier), "them" if you == "they" else "you"
    return {
        "wound": f"{it} takes {n} damage",
        "weapon": f"deal your weapon's damage{more}",
        "daze": f"stun {it}{_times(n)}",
        "slay": f"kill {it}, unless the story needs it",
        "mend": f"{it} heals {n} damage",
        "prowl": f"move {it} up to {_counted(n, 'space')}",
        "send": f"place {it} {place(pack, effect.at or 'any', _OWN[you])}",
        "maul": f"{it} deals {them} its damage{more}",
        "special": f"{it} makes its special attack",
        "attack": f"{it} attacks",
        "sample": f"{it} takes a sample from an investigator in its space",
        "deliver": f"{it} leaves its samples on an altar in its space",
    }[effect.do]


def _on_table(pack: Content, effect: Effect, you: str, fighting: bool) -> str:
    n, what = scaled(effect.amount, effect.each), effect.what
    at = place(pack, effect.at or "here", _OWN[you])
    if effect.do == "choose":
        parts = (text(pack, each.effects, you, fighting) or "Do nothing." for each in effect.options)
        return "choose one:" + "".join(f"\n\u2022 {part}" for part in parts).rstrip(".")
    if effect.do == "spawn":
        kind = _creature(pack, what)
        whom = f"{bold(effect.name)}, {a(kind)}," if effect.name else a(kind) if n == "1" else f"{n} {kind} figures"
        return f"place {whom} {at}{_extra_health(effect)}"
    noun = MARKERS.get(what, what)
    marker = what if what in ("fire", "darkness") else a(noun) if n == "1" else f"{n} {noun}s"
    times = f",{_times(n)}" if n != "1" and marker == what else ""
    return {
        "place": f"place {marker} {at}{times}",
        "remove": f"remove {marker} {at}{times}",
        "raise": f"turn {'a corpse' if n == '1' else f'{n} corpses'} into {a(_creature(pack, what))}",
        "reset": "reset an open puzzle",
        "smash": "the barrier is destroyed",
        "shove": "the barrier is pushed off the door",
        "threat": f"the keeper {f'gains {n}' if effect.amount >= 0 else f'loses {-effect.amount}'} threat",
        "draw": f"the keeper draws {_counted(n, what.title() + ' card')}",
        "reveal": "reveal the objective",
        "count": f"the tally of {literal(what)} goes {'up' if effect.amount >= 0 else 'down'} by {n.lstrip('-')}",
        "win": "the keeper wins" if what == "keeper" else "the investigators win",
        "tell": "",
    }[effect.do]


def sentence(pack: Content, effect: Effect, you: str = "you", fighting: bool = False) -> str:
    """`you` is what the investigator concerned is called: you, they, or nothing if there is none."""
    if effect.do in ON_INVESTIGATORS:
        words = _on_investigators(pack, effect, you or ("they" if effect.who == "you" else ""), fighting)
        you = you if effect.who == "you" else "they"
    else:
        words = _on_monsters(pack, effect, you) if effect.do in ON_MONSTERS else _on_table(pack, effect, you, fighting)
        words = f"if {you} are {conditions(effect.when)}, {words}" if effect.when and words else words
    stop = ":" if effect.do == "pick" and effect.who not in ("ally", "anyone") else "."
    parts = [capital(words) + stop] if words else []
    return " ".join(filter(None, [*parts, outcomes(pack, effect.passed, effect.failed, you, fighting),
                                  text(pack, effect.then, you, fighting)]))  # fmt: skip


def outcomes(
    pack: Content,
    passed: Sequence[Effect],
    failed: Sequence[Effect],
    you: str = "you",
    fighting: bool = False,
    labels: tuple[str, str] = ("Pass", "Fail"),
) -> str:
    told = zip(labels, (text(pack, effects, you, fighting) for effects in (passed, failed)), strict=True)
    return " ".join(f"*{label}:* {words}" for label, words in told if words)


def text(pack: Content, effects: Sequence[Effect], you: str = "you", fighting: bool = False) -> str:
    """What follows a test, whichever way it goes, is set apart from its last outcome."""
    words, after_test = [], False
    for effect in effects:
        if said := sentence(pack, effect, you, fighting):
            words.append(f"*Then:* {said}" if after_test else said)
            after_test = bool(effect.passed or effect.failed or effect.then or effect.options)
    return " ".join(words)


def ability_text(pack: Content, ability: Ability) -> str:
    if ability.rerolls:
        return f"After failing a test of {listed([attribute(each) for each in ability.rerolls], 'or')}, roll again."
    needs = [place(pack, ability.at)] if ability.at else []
    needs += [f"holding {card_name(pack, ability.holding)}"] if ability.holding else []
    needs += [f"if you are {conditions(ability.when)}"] if ability.when else []
    head = ", ".join([f"*{'At no cost' if ability.free else 'As your Action'}*", *needs])
    return f"{head}: {text(pack, ability.effects)}" + (" Discard this card." if ability.discard else "")


def goal_text(pack: Content, goal: Goal, players: int = 0) -> str:
    n, what = scaled(goal.amount, goal.each, players), goal.what
    at, one = f" {place(pack, goal.at)}" if goal.at else "", n == "1"
    s, are = ("", "is") if one else ("s", "are")
    party = "all the investigators" if n == "0" else f"{n} investigator{s}"
    status = "on fire" if what == "fire" else "dark"
    creature = _creature(pack, what)
    beings = bold(what) if _is_name(pack, what) else a(creature) if one else f"{n} {creature} figures"
    holding = f", with {card_name(pack, what)}" if what and goal.kind in ("bring", "escape") else ""
    cleared = MARKERS.get(what, what) if _is_name(pack, what) else creature
    words = {
        "time": "the last event is resolved",
        "kills": f"{n} investigator{s} {'has' if one else 'have'} been killed",
        "insane": f"{n} investigator{s} {are} insane",
        "samples": f"{n} sample{s} {are} on an altar",
        "slain": f"{beings} {'has' if one else 'have'} been killed",
        "reaches": f"{beings} {are}{at or ' in play'}",
        "escape": f"{party} {'escapes' if one else 'escape'} from{at.removeprefix(' in')}{holding}",
        "rooms": f"{at.removeprefix(' in ')} is {status}" if at else f"{n} room{s} {are} {status}",
        "corpses": f"{n} corpse{s} {are}{at or ' in play'}",
        "count": f"the tally of {literal(what)} reaches {n}",
        "bring": f"{n} investigator{s} {are}{at}{holding}",
        "clear": f"no {literal(cleared)} is left{at}",
    }[goal.kind]
    return listed([words, *(goal_text(pack, each, players) for each in goal.also)])


def goals_text(pack: Content, goals: Sequence[Goal], players: int = 0) -> str:
    parts = []
    for goal in goals:
        words = goal_text(pack, goal, players)
        parts.append(f"once this is revealed, {words}" if goal.revealed and not players else words)
    return "; or ".join(parts)
