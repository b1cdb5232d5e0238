"""Scenes in which one part of a card must make a difference, for `test_cards`."""

from collections import Counter

from dreadtable.games.lobotomy_2.pack.content import AURA
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES, Bonus, Effect, Stats
from dreadtable.packs.walking import walk
from tests.games.lobotomy_2.cards.bench import Bench
from tests.games.lobotomy_2.cards.dummies import (
    ALLY,
    CONDITIONS,
    LINE,
    OTHER,
    PACK,
    SEALED,
    START,
    STICK,
    SYMBOLS,
    UNARMED,
)
from tests.games.lobotomy_2.cards.forecast import Forecast
from tests.games.lobotomy_2.cards.pools import is_character

OPPOSITES = {
    "alone": "together",
    "wounded": "unhurt",
    "engaged": "clear",
    "melee": "ranged",
    "foe-wounded": "foe-unhurt",
}


FOE_TOKENS = {"foe-burning": "fire", "foe-frozen": "frost", "foe-stunned": "stun", "foe-wounded": "wound"}


def effects_in(*parts):
    """All but those inside a boost's perk, which is played by itself."""
    return [part for keys, part in walk(parts) if isinstance(part, Effect) and "perk" not in keys]


def assert_felt(b, *wanted):
    assert not (missed := set(wanted) - b.felt), f"the scene gave no chance to {missed}"


def fresh(role="hero"):
    b = Bench(role)
    b.foe = b.add("brute-basic")
    return b


def swap_foe(b, monster):
    space = b.space(b.foe)
    b.dismiss(b.foe)
    b.foe = b.add(monster, space)


def rival(b, holder):
    return b.foe if is_character(holder) else b.hero


def arrange(b, holder, condition, holds):
    """Makes a condition hold, or only just fail."""
    if opposite := next((one for one, other in OPPOSITES.items() if other == condition), None):
        condition, holds = opposite, not holds
    here, foe = b.space(holder), rival(b, holder)
    match condition:
        case "alone" if is_character(holder):
            b.place(b.hero if holder == ALLY else ALLY, START if holds else here)
        case "alone" | "outnumbered":
            if holds == (condition == "outnumbered"):
                b.add("post", here)
        case "engaged" | "melee":
            b.place(b.foe, LINE[0] if holds else LINE[1])
        case "wounded":
            b.set(holder, "wound", int(holds))
        case "bloodied":
            b.set(holder, "wound", (b.printed_health(holder) + 1) // 2 - (not holds))
        case "manic":
            b.set(holder, "insanity", 3 + holds)
        case "calm":
            b.set(holder, "insanity", int(not holds))
        case "aura":
            b.edit(lambda play: play.flip(AURA, holds))
        case "unarmed":
            b.weapon = UNARMED if holds else STICK
        case "foe-basic" | "foe-elite" | "foe-boss":
            swap_foe(b, f"brute-{condition[4:]}" if holds else "brute-basic" if "elite" in condition else "brute-elite")
        case _:
            b.set(foe, FOE_TOKENS[condition], int(holds))


def scenes(b, holder, conditions):
    """One in which they all hold, and one for each in which it alone fails. Yields whether they hold."""
    for failing in (None, *conditions):
        with b.trying():
            for condition in conditions:
                arrange(b, holder, condition, condition != failing)
            yield failing is None


def prime(b, holder, effects, centre=""):
    """Gives each effect something to work on, and something just out of its reach."""
    at, moved = LINE.index(centre or b.space(holder)), 0
    for who, within in {(effect.who, effect.within) for effect in effects if effect.who.endswith("-near")}:
        for name, space in zip((ALLY, OTHER), LINE[at + within :], strict=False):
            if who == "monsters-near":
                b.add("post", space)
            elif is_character(holder):
                b.place(name, space)
    for effect in effects:
        if is_character(holder) and (effect.do == "blink" or effect.stealth):
            b.add("post", b.space(holder))  # with the foe, that is two, who would hold anyone else
        elif effect.do == "move" and effect.who == "monsters":
            b.add("brute-elite", LINE[4])
        elif effect.do == "move":
            moved += effect.amount
        elif effect.do == "strike":
            b.add("post", LINE[at + moved])
        elif effect.do == "cure":
            ills = {"": CONDITIONS, "infection": ["attribute-imagination"]}.get(effect.what, [effect.what])
            for name, ill in ((name, ill) for name in b.party for ill in ills):
                b.set(name, ill, 1)
        elif effect.do == "lose" and effect.what == "med":
            for n in (1, 2):
                b.edit(lambda play, n: play.flip(play.take("med-blue", "bag:med", f"pouch:{n}"), True), n)
        if effect.who == "weakest":
            b.set(ALLY, "wound", 50)


def outcomes(b, effects):
    """Each way that the effects could go: each choice, a failed test, a kill, and an attack that does not wound."""
    choices = max((len(effect.options) for effect in effects), default=0)
    turns = ["", *range(1, choices), *{"test"} & {effect.do for effect in effects}]
    for turn in (*turns, *sorted({"kill", "hit", "missed"} & {each for effect in effects for each in effect.when})):
        with b.trying():
            if turn == "test":
                b.luck = dict.fromkeys(b.party, "-")
            elif turn == "kill":
                b.set(b.foe, "wound", Forecast(b).stat(b.foe, "health") - 1)
            elif turn in ("hit", "missed"):
                for name in (b.hero, b.foe):
                    b.boost(name, defence=Bonus(successes=30))
            b.choice = turn if isinstance(turn, int) else 0
            yield turn


def prove_roll(b, holder, roll, bonus, act, effects=(), applies=True):
    """`act` makes the roll: once plain and, if lightning does anything, once with it."""
    effects = effects_in(bonus, effects)
    with b.trying():
        b.felt -= {"margin", "rerolls", "aoe", "counterattack"}
        prime(b, holder, effects)
        if "aoe" in bonus.keywords:
            b.place(ALLY, b.space(rival(b, holder)))
            b.add("post", b.space(rival(b, holder)))
        if bonus.rerolls and roll == "defence":
            b.boost(holder, defence=Bonus(blue=bonus.rerolls))
        for lightning in {False, bool(bonus.bolt)}:
            for _ in outcomes(b, effects):
                b.luck |= {holder: "L"} if lightning else {}
                act()
    if applies:
        words = {*bonus.keywords, *(bonus.bolt.keywords if bonus.bolt else ())} & {"aoe", "counterattack"}
        if bonus.rerolls:
            words.add("rerolls")
        if roll != "test":
            words.add("margin")
        assert_felt(b, *effects, *words)


def roller(b, holder, roll):
    return {
        "attack": lambda: b.attack(holder, rival(b, holder)),
        "defence": lambda: b.attack(rival(b, holder), holder),
        "test": lambda: b.use(b.lever("wisdom")),
        "search": b.search,
    }[roll]


def prove_weapon_range(b):
    least, most = Forecast(b).arm(b.hero, b.weapon)[1]
    with b.trying():
        for distance in {max(0, least - 1), least, most, most + 1}:
            b.place(b.foe, LINE[distance])
            assert (f"attack:{b.weapon}:{b.foe}" in b.options) == (least <= distance <= most), distance


def prove_health(b, name):
    health = Forecast(b).stat(name, "health")
    b.set(name, "wound", health - 1)
    assert b.space(name) and b.play.pieces[name].up
    b.set(name, "wound", health)
    assert not (b.space(name) and b.play.pieces[name].up)


def prove_stat(b, holder, which):
    wanted = Forecast(b).stat(holder, which)
    if which == "health":
        prove_health(b, holder)
    elif which in (*ATTRIBUTES, "insanity"):
        b.use(b.lever(which))
    elif which == "ap":
        b.begin_turn(holder)
    elif which == "mp":
        b.walk()
    elif which == "movement":
        b.place(holder, LINE[-1])
        b.phase("bosses" if b.rank(holder) == "boss" else "moves")
    else:
        b.run(f"use:{b.lever(which).id}")
        kinds = Counter(b.play.component(piece.id).kind for piece in b.held(holder))
        assert sum(kinds[each] for each in (("weapon", "equipment") if which == "items" else PACK.disorders)) == wanted


def prove_gait(b, holder, gait):
    has = gait in Forecast(b).granted(holder, "gait")
    if gait == "stealth":
        b.add("post", b.space(holder))
        assert (f"move:{LINE[1]}" in b.options) == has
    elif is_character(holder):
        assert (f"move:{SEALED}" in b.options) == has
    else:
        b.place(holder, SEALED)
        b.boost(holder, stats=Stats(movement=10))
        b.run_phase("bosses" if b.rank(holder) == "boss" else "moves")
        assert (b.space(holder) != SEALED) == has


def prove_perk(b, holder, perk, applies=True):
    for roll in ("attack", "defence", "test", "search"):
        if bonus := getattr(perk, roll):
            prove_roll(b, holder, roll.replace("search", "test"), bonus, roller(b, holder, roll), applies=applies)
    if perk.attack and perk.attack.reach:
        prove_weapon_range(b)
    for which in (which for which in Stats.__struct_fields__ if perk.stats and getattr(perk.stats, which)):
        with b.trying():
            prove_stat(b, holder, which)
    for bonus in [Bonus(keywords=(keyword,)) for keyword in perk.immune] + ([Bonus(red=1)] if perk.softens else []):
        with b.trying():
            b.boost(rival(b, holder), attack=bonus)
            b.attack(rival(b, holder), holder)
    for gait in perk.gait:
        with b.trying():
            prove_gait(b, holder, gait)
    for monster in perk.calms:
        with b.trying():
            swap_foe(b, monster)
            b.attack(b.foe, holder)
            b.place(b.foe, b.space(ALLY))
            b.attack(b.foe, ALLY)


def is_live(b, holder, perk):
    forecast, fields = Forecast(b), ("attack", "defence", "test", "search", "stats", "immune", "gait", "calms")
    field = next((field for field in fields if getattr(perk, field)), "softens")
    return perk in [each for _, each in forecast.perks(holder, field, rival(b, holder), b.weapon == UNARMED)]


def confront(b, holder):
    """Sets up a fight between the holder and its rival, with the turn and the monsters' attention on them."""
    if not is_character(holder):
        b.foe = holder
        b.place(holder, b.space(b.hero))
    elif holder != b.hero:
        for name in (holder, b.foe):
            b.place(name, b.space(b.hero))
        b.boost(b.hero, stats=Stats(health=99))
        b.begin_turn(holder)


def prove_boosts(b, effects, target=""):
    """Each holds until its time is up, and no longer."""
    for effect in (effect for effect in effects if effect.do == "boost"):
        holder = {"self": b.hero, "characters": ALLY, "target": target, "monsters": b.foe}[effect.who]
        holder = b.foe if effect.who == "self" and b.assault else holder
        lapses = {"turn": 1, "round": 2, "next-round": 3, "game": 9}[effect.until]
        with b.trying():
            for step, wait in enumerate((lambda: 0, b.end_turn, *[lambda: b.phase("end")] * 2)):
                wait()
                if step in (0, lapses - 1, lapses):
                    with b.trying():
                        confront(b, holder)
                        assert is_live(b, holder, effect.perk) == (step < lapses)
                        prove_perk(b, holder, effect.perk, step < lapses)


def provoke(b, holder, moment, again):
    match moment:
        case "wounded" | "block" | "attack" | "med":
            if moment == "block":
                b.boost(holder, defence=Bonus(successes=20))
            if moment == "med":
                b.stock("med-green")
            roller(b, holder, "attack" if moment in ("attack", "med") else "defence")()
        case "upgrade":
            b.upgrade(b.give(f"equipment-{PACK.basic_equipment.id}"), int(again))
        case "turn-start":
            b.begin_turn(holder)
        case "activation":
            b.phase("bosses" if b.rank(holder) == "boss" else "moves")
        case "round-end":
            b.phase("end")
        case "loot":
            b.begin_turn(holder)
            b.loot()
        case _:
            {"turn-end": b.end_turn, "flee": b.walk, "enter": b.walk, "door": b.open_door, "search": b.search}[moment]()


def prove_trigger(b, holder, ability):
    """Twice, for the sake of `once`."""
    effects = effects_in(ability.effects)
    with b.trying():
        prime(b, holder, effects)
        spaces = {name: b.space(name) for name in (b.hero, b.foe)}
        for again in (False, True):
            for name, space in spaces.items():
                b.place(name, space)
            provoke(b, holder, ability.on, again)
    assert_felt(b, *effects)


def beneficiaries(b, owner, whom):
    """Sets a scene for each figure that an ability covers, and for one that it does not. Yields it, and which."""
    if whom in ("own", "nearby", "characters"):
        yield owner if whom != "characters" else b.hero, True
    if whom == "nearby":
        for near in (True, False):
            with b.trying():
                friend = ALLY if is_character(owner) else b.add("brute-basic")
                confront(b, friend)
                b.place(owner, LINE[0] if near else SEALED)
                yield friend, near
    for rank in ("basic", "elite") if whom in ("monsters", "basic", "elite") else ():
        with b.trying():
            if b.foe != owner:
                b.dismiss(b.foe)
            b.foe = b.add(f"brute-{rank}")
            yield b.foe, whom in ("monsters", rank)


def prove_passive(b, owner, power):
    ability = power.ability
    for holder, covered in beneficiaries(b, owner, ability.whom):
        for holds in scenes(b, holder, ability.when if covered else ()):
            if ability.on:
                prove_trigger(b, holder, ability)
            else:
                assert is_live(b, holder, ability) == (holds and covered)
                prove_perk(b, holder, ability, holds and covered)


def is_limited(ability):
    return bool(ability.cooldown or ability.tap or ability.discard or ability.once)


def afford(b, ability):
    b.set(b.hero, "insanity", max(2, ability.cost.insanity + (b.x if ability.x else 0) + 1))


def prove_aim(b, power):
    """At each end of its range and just outside, and out of sight."""
    ability, (least, most) = power.ability, power.ability.range
    mover = b.foe if ability.type == "attack" or ability.target == "monster" else ALLY
    spots = {LINE[n]: least <= n <= most for n in (max(0, least - 1), least, most, most + 1)}
    with b.trying():
        for space, wanted in (spots | {START: ability.unseen and least <= 1 <= most}).items():
            b.place(mover, space)
            assert b.can_aim(power, space if ability.target == "space" else mover) == wanted, space
        assert b.can_aim(power, b.hero) == (ability.target == "character" and not least)


def prove_action(b, power):
    ability, option, target = power.ability, f"use:{power.id}", ""
    effects = effects_in(ability.effects)
    if ability.origin:
        assert option not in b.options
        b.place(ability.origin, LINE[0])
        b.place(b.hero, LINE[3])
    if ability.type == "attack" or ability.target != "self":
        prove_aim(b, power)
        space = LINE[ability.range[1]]
        target = {"ally": ALLY, "character": ALLY, "space": space}.get(ability.target, b.foe)
        if target != space:
            b.place(target, space)

    def act():
        b.use(power, target)
        if is_limited(ability):
            with b.trying():
                refill(b, ability)
                assert option not in b.options
        prove_boosts(b, effects, target)

    if ability.type == "attack":
        prove_roll(b, b.hero, "attack", ability.attack or Bonus(), act, ability.effects)
        return
    prime(b, b.hero, effects, target if ability.target == "space" else "")
    for _ in outcomes(b, effects):
        act()
    assert_felt(b, *effects)


def refill(b, ability):
    """So that nothing but a limit on its use stands in an ability's way."""
    afford(b, ability)
    b.mark("ap", 3)
    b.place(b.hero, LINE[0])
    if ability.is_action:
        b.add("post", LINE[ability.range[0]])
    else:
        b.place(b.foe, LINE["ranged" in ability.when])


def prove_addition(b, power, holds):
    """A Weapon Attack, Defence or symbol ability."""
    ability = power.ability
    roll = {"weapon-attack": "attack", "defence": "defence"}.get(ability.type, ability.roll)
    throw = roller(b, b.hero, roll)
    b.luck = {b.hero: SYMBOLS[ability.symbol]} if ability.type == "symbol" else {}

    def is_offered():
        with b.trying():
            throw()
            return any(f":{power.id}:" in option for option in b.offered)

    def act():
        b.using = b.hero, power
        throw()
        if b.space(b.foe):
            refill(b, ability)
            assert is_offered() != is_limited(ability)

    if holds:
        prove_roll(b, b.hero, roll, getattr(ability, roll) or Bonus(), act, ability.effects)
    else:
        assert not is_offered()


def prove_ability(b, owner, card, place):
    power = next(power for power in b.powers(owner) if (power.card, power.place) == (card, place))
    if power.ability.type == "passive":
        prove_passive(b, owner, power)
        return
    afford(b, power.ability)
    for holds in scenes(b, owner, power.ability.when):
        if not power.ability.is_action:
            prove_addition(b, power, holds)
        elif holds:
            prove_action(b, power)
        else:
            assert f"use:{power.id}" not in b.options
