"""Plays every shipped card. The bench asserts each play against a forecast; these set the scenes that matter."""

import msgspec
import pytest

from dreadtable.games.mansions_of_madness.vocabulary import ATTRIBUTES, Bonus
from tests.games.mansions_of_madness.card_bench import (
    AISLE,
    ALLY,
    ANNEX,
    CLOSET,
    CONTENT,
    DOOR,
    HEALTH,
    HERO,
    INJURY,
    INSANITY,
    KEEPER,
    PACK,
    STICK,
    TRINKET,
    YARD,
    Bench,
    Forecast,
    bench_at,
    effects_in,
)

ITEMS = {f"item-{card.id}": card for card in (*PACK.starting_items, *PACK.exploration)}
BOTH = (True, False)


def cases(cards, wanted=lambda card: True):
    names = [name for name, card in cards.items() if wanted(card)]
    return pytest.mark.parametrize("name", names)


# Scenes


def prime(b, effects, you=HERO):
    """Gives each effect something to work on, and more of it than the effect can use up."""
    for effect in effects_in(effects):
        for who in {"ally": [ALLY], "room": [HERO, ALLY]}.get(effect.who, [you]):
            if effect.do in ("heal", "soothe"):
                b.supply("damage" if effect.do == "heal" else "horror", f"tokens:{who}", effect.amount + 1)
        match effect.do:
            case "cure":
                b.put(INJURY, f"trauma:{ALLY}", up=True)
                b.put(INSANITY, f"trauma:{ALLY}", up=True)
            case "drop" | "lose" | "compel":
                b.give(TRINKET)
                b.give(STICK)
            case "mend":
                b.supply("damage", b.foe, effect.amount + 1)
            case "remove":
                b.supply(effect.what, AISLE[0] if effect.at == "here" else CLOSET)
            case "raise":
                b.supply("corpse", CLOSET)
            case "deliver":
                b.supply("sample", b.foe, 2)
                b.supply("altar", AISLE[0])
            case "spawn" | "place" if effect.at in ("altar", "vent", "darkness", "spread"):
                b.supply("campfire" if effect.at == "spread" else effect.at, CLOSET)
        if effect.who == "ally":
            prime(b, effect.then, ALLY)


def bring_foe(b, effects):
    """At the limit of the card's reach."""
    for effect in effects_in(effects):
        if effect.monster != "it" and not b.foe:
            b.face(effect.what or "humanoid", 3 if effect.monster == "room" else effect.within)


def arrange(b, condition, holds):
    (b.holding.add if holds else b.holding.discard)(condition)
    match condition:
        case "alone" | "together":
            b.put("figure-ally", ANNEX if holds == (condition == "alone") else AISLE[-1])
        case "indoors" | "outdoors":
            b.put("figure-hero", YARD if holds == (condition == "outdoors") else AISLE[0])
        case "dark" | "fire":
            b.supply("darkness" if condition == "dark" else "fire", AISLE[0], holds)
        case "hurt":
            b.supply("damage", "tokens:2", holds)
        case _:
            b.give({"armed": STICK, "clue": "clue-bench-note"}[condition], HERO if holds else ALLY)


def outcomes(b, *lists):
    """A pass and a fail if anything is tested, each taken back. By the end, every effect must have done something."""
    effects = set(effects_in(*lists))
    for passing in BOTH if any(effect.do in ("test", "spawn", "special") for effect in effects) else [True]:
        with b.trying():
            yield passing
    assert effects <= b.felt


def branches(effects):
    """Each option of a card that begins with a choice, or else the whole card."""
    return enumerate([option.effects for option in effects[0].options] or [effects], 1)


# Bonuses


def probe(b, field, barred=""):
    """Does what that part of a bonus bears on. The forecast knows whether the bonus is in force."""
    if field == "moves":
        reach = 3 + Forecast(b).bonus(HERO, "moves")
        assert [f"move:{space}" in b.options for space in AISLE[reach : reach + 2]] == [True, False]
    elif field == "puzzle":
        actions = b.attributes(HERO)["intellect"] + Forecast(b).bonus(HERO, "intellect")
        actions += Forecast(b).bonus(HERO, "puzzle")
        b.put("lock-sigil-door", CLOSET)
        b.game.answer(f"move:{CLOSET}")
        assert b.view()["marks"].get("puzzle-actions", 0) == actions
    else:
        assert field == "bars"
        assert is_allowed(b, barred) == (barred not in bars_in_force(b))


def probe_test(b, field, passing):
    if field in ATTRIBUTES:
        b.pull(field, passing)
    elif field == "horror":
        b.pull("zombie", passing)
    elif field == "evade":
        b.face("beast")
        b.give(TRINKET)
        b.use(TRINKET, CONTENT.items[TRINKET].action, evading=passing)
    else:
        b.face("beast")
        b.give(STICK)
        b.supply("darkness", AISLE[0], field == "light")
        b.strike("combat-beast-blunt", STICK, passing)


def bars_in_force(b):
    cards = (CONTENT.traumas[name] for name in Forecast(b).held(HERO, "trauma"))
    bonuses = [card.bonus for card in cards] + [bonus for who, bonus, _ in b.boosts if who == HERO]
    return {deed for bonus in bonuses if bonus for deed in bonus.bars}


def is_allowed(b, deed):
    match deed:
        case "running":
            return f"move:{AISLE[3]}" in b.options
        case "spells":
            b.put("spell-lull-1", "spells:2")
            return "cast:lull" in b.options
        case "weapons":
            b.face("beast")
            b.give(STICK)
            return f"attack:{STICK}:{b.foe}" in b.options
        case "skill":
            b.give("item-lever-lore")
            b.game.answer("use:item-lever-lore")
            return "skill" in b.options
    b.put("figure-ally", AISLE[0])
    b.give(TRINKET)
    b.go_to("turn", 4).game.answer("end")
    return f"give:{TRINKET}:{ALLY}" in b.options


def probe_bonus(b, bonus):
    for field in (name for name, value in msgspec.structs.asdict(bonus or Bonus()).items() if value):
        tested = field not in ("moves", "puzzle", "bars")
        for case in BOTH if tested else bonus.bars if field == "bars" else [""]:
            with b.trying():
                (probe_test if tested else probe)(b, field, case)


def probe_boosts(b, who=HERO):
    """In each round that they last, and in the one after."""
    bonuses = [bonus for owner, bonus, _ in b.boosts if owner == who]
    if bonuses and b.foe:
        b.put(b.foe, "pool")
    while bonuses:
        b.go_to("turn", HERO)
        for bonus in bonuses:
            probe_bonus(b, bonus)
        if not b.boosts:
            return
        b.next_turn()


# Items and traits


def play_ability(b, card, ability):
    for option, effects in branches(ability.effects):
        with b.trying():
            if effects[0].do in ("heal", "soothe", "cure", "remove") or effects[0].monster != "it" or ability.when:
                assert f"use:{card}" not in b.options
            bring_foe(b, effects)
            if effects[0].monster == "target":
                with b.trying():
                    b.face("humanoid", effects[0].within + 1)
                    assert f"use:{card}" not in b.options
            prime(b, effects)
            for passing in outcomes(b, effects):
                b.use(card, ability, passing, option)
                assert f"use:{card}" not in b.options
                assert bool(b.view()["marks"].get("acted")) != ability.free
                probe_boosts(b)


@cases(ITEMS, lambda item: item.action)
def test_an_item_s_action(name):
    with bench_at("turn") as b:
        b.give(name)
        play_ability(b, name, ITEMS[name].action)


@cases(ITEMS, lambda item: item.bonus)
def test_an_item_s_bonus(name):
    with bench_at("turn") as b:
        b.give(name)
        probe_bonus(b, ITEMS[name].bonus)


@cases(ITEMS, lambda item: item.weapon)
def test_a_weapon(name):
    weapon = ITEMS[name].weapon
    with bench_at("turn") as b:
        b.give(name)
        b.face("beast", weapon.range + 1)
        assert f"attack:{name}:{b.foe}" not in b.options
        b.face("beast", weapon.range)
        b.strike(f"combat-beast-{weapon.kind}", name)


@cases(ITEMS, lambda item: item in PACK.exploration)
def test_finding_a_card(name):
    item = ITEMS[name]
    with bench_at("turn") as b:
        b.put(name + "#1" * (item.count > 1), AISLE[0], up=False)
        for passing in outcomes(b, item.found):
            forecast = Forecast(b, passing)
            forecast.add("aisle", name, -1)
            forecast.add("items:2", name, bool(item.types))
            forecast.do(item.found)
            b.play(forecast, "explore")


@pytest.mark.parametrize("n", [1, 2])
@pytest.mark.parametrize("who", PACK.investigators, ids=lambda who: who.id)
def test_an_investigator_s_traits(who, n):
    b, gear, ability = Bench(who.id, n), who.body[n - 1].gear, who.mind[n - 1].ability
    held = {name: count for (place, name), count in b.recruited.items() if place.endswith(":2")}
    assert held == {"skill": who.skill, f"item-{gear}" if f"item-{gear}" in ITEMS else f"spell-{gear}": 1}
    b.go_to("turn", HERO)
    card = f"trait-{who.id}-mind-{n}"
    if ability.effects:
        play_ability(b, card, ability)
    for attribute in ability.rerolls:
        with b.trying():
            b.give(lever := f"item-lever-{attribute}")
            forecast = Forecast(b)
            forecast.roll(HERO, attribute, passing=False)
            forecast.wish("reroll")
            forecast.do(CONTENT.items[lever].action.effects)
            b.play(forecast, f"use:{lever}")
            assert not Forecast(b).pieces[card]["up"]


# Locks and obstacles


@cases(PACK.bars)
def test_a_lock_or_obstacle(name):
    bar, is_lock = PACK.bars[name], name.startswith("lock-")
    room, deed = ("closet", f"move:{CLOSET}") if is_lock else ("aisle", "explore")

    def getting_past(forecast):
        forecast.add(room, name, -1)
        forecast.do(bar.passed)
        if is_lock:
            forecast.walk(HERO, CLOSET)
        else:
            forecast.shift(TRINKET, "aisle", "items:2")
        return forecast

    with bench_at("turn") as b:
        b.put(TRINKET, AISLE[0])
        b.put(name, CLOSET if is_lock else AISLE[0], up=False)
        prime(b, bar.passed)
        if bar.key or bar.puzzle:
            with b.trying():
                forecast = Forecast(b, False)
                forecast.wish("stop")
                if bar.test:
                    forecast.roll(HERO, bar.test.attribute, bar.test.modifier)
                b.play(forecast, deed)
        if bar.test:
            with b.trying():
                forecast = Forecast(b)
                forecast.roll(HERO, bar.test.attribute, bar.test.modifier)
                b.play(getting_past(forecast), deed)
        if bar.key:
            b.give(f"item-{bar.key}")
        if bar.puzzle:
            b.pull("genius")
        for passing in outcomes(b, bar.passed):
            forecast = getting_past(Forecast(b, passing))
            forecast.add("items:2", f"item-{bar.key}", -bar.spends_key)
            b.play(forecast, deed)


# Spells


@cases(PACK.castings)
@pytest.mark.parametrize("passing", BOTH, ids=["pass", "fail"])
def test_a_spell_s_back(name, passing):
    spell, back = PACK.castings[name]
    effects = back.passed if passing else back.failed
    boosting = any(effect.do == "boost" for effect in effects)
    target = ALLY if spell.target == "ally" and not boosting else HERO
    with bench_at("turn") as b:
        b.put(name, "spells:2", up=False)
        if spell.target == "monster":
            b.face("humanoid", spell.range + 1)
            assert f"cast:{spell.id}" not in b.options
            b.face("humanoid", spell.range)
        prime(b, effects, target)
        forecast = Forecast(b, passing)
        forecast.wish(b.foe or target)
        forecast.roll(HERO, spell.attribute, spell.modifier, "combat" * spell.attack)
        forecast.do(effects, target if passing else HERO, b.foe)
        b.play(forecast, f"cast:{spell.id}")
        assert set(effects) <= b.felt
        probe_boosts(b)


# The keeper's cards


def hold(b, card):
    b.put(card, f"hand:{card.partition('-')[0]}", up=True)


def playing_mythos(b, name, passing=True):
    forecast = Forecast(b, passing)
    forecast.chooser = KEEPER
    forecast.add("hand:mythos", "mythos", -1)
    forecast.add("threat", "", -PACK.omens[name].cost)
    return forecast


@cases(PACK.omens, lambda card: not card.face_down)
def test_a_mythos_card(name):
    card = PACK.omens[name]
    with bench_at("mythos-window") as b:
        hold(b, name)
        for condition in card.when:
            arrange(b, condition, False)
            assert f"play:{name}" not in b.options
            arrange(b, condition, True)
        bring_foe(b, card.effects)
        prime(b, card.effects)
        for passing in outcomes(b, card.effects):
            forecast = playing_mythos(b, name, passing)
            forecast.do(card.effects)
            b.play(forecast, f"play:{name}")
            probe_boosts(b)


@cases(PACK.omens, lambda card: card.face_down)
def test_a_face_down_mythos_card_waits_for_the_next_turn_s_end(name):
    effects = PACK.omens[name].effects
    with bench_at("mythos-window") as b:
        hold(b, name)
        forecast = playing_mythos(b, name)
        forecast.add("whispers:2", name)
        b.play(forecast, f"play:{name}")
        b.play(Forecast(b), "end")
        b.next_turn()
        for passing in outcomes(b, effects):
            for holds in BOTH:
                with b.trying():
                    for condition in effects[0].when:
                        arrange(b, condition, holds)
                    forecast = Forecast(b, passing)
                    forecast.add("whispers:2", name, -1)
                    forecast.do(effects)
                    b.play(forecast, "end")


def test_mythos_cards_are_offered_in_the_rooms_that_they_name():
    cards = {name: card for name, card in PACK.omens.items() if card.rooms}
    with bench_at("mythos-window") as b:
        for name in cards:
            hold(b, name)
        for n, tile in enumerate(PACK.tiles, 1):
            b.game.edit("move", piece=f"tile-{tile.id}", to="board", x=0, y=1500 * n)
        for tile, room in ((each, room) for each in PACK.tiles for room in each.rooms):
            b.put("figure-hero", f"tile-{tile.id}@{room.spaces[0]}")
            wanted = {f"play:{name}" for name, card in cards.items() if set(card.rooms) & set(room.name.split())}
            assert {option for option in b.options if option.startswith("play:")} == wanted, room.name


@cases(PACK.omens, lambda card: any(effect.do == "reset" for effect in card.effects))
def test_a_mythos_card_deals_an_open_puzzle_afresh(name):
    def layout():
        return {piece["spot"]: piece["component"] for piece in b.view()["pieces"] if piece["place"] == "puzzle-rune-7"}

    with bench_at("mythos-window") as b:
        hold(b, name)
        b.put("lock-sigil-door", CLOSET)
        for option in ("pass", f"move:{CLOSET}", "stop"):
            b.game.answer(option)
        before = layout()
        b.game.answer(f"play:{name}")
        assert layout().keys() == before.keys()
        assert layout() != before


def harm(b, kind, amount):
    """As far as the keeper's chance to play a trauma."""
    b.give(lever := f"item-lever-{'damage' if kind == 'injury' else 'horror'}-{amount}")
    b.game.answer(f"use:{lever}")
    b.put(lever, "box")
    assert b.asking[0] == "trauma-window"


@cases(PACK.traumas)
def test_a_trauma(name):
    card = PACK.traumas[name]
    with bench_at("mythos-window") as b:
        b.game.answer("pass")
        hold(b, name)
        with b.trying():
            harm(b, "injury" if card.kind == "insanity" else "insanity", HEALTH - 1)
            assert f"play:{name}" not in b.options
        if card.threshold is not None:
            harm(b, card.kind, HEALTH - card.threshold - 1)
            assert f"play:{name}" not in b.options
            b.game.answer("pass")
        harm(b, card.kind, 1)
        prime(b, card.effects)
        for _ in outcomes(b, card.effects):
            forecast = Forecast(b)
            forecast.chooser = KEEPER
            forecast.add("hand:trauma", "trauma", -1)
            forecast.add("trauma:2", name, bool(card.bonus or card.each_turn))
            forecast.do(card.effects)
            b.play(forecast, f"play:{name}")
            probe_bonus(b, card.bonus)
            if card.each_turn:
                b.go_to("monster-attacks").game.answer("done")
                for passing in outcomes(b, card.each_turn):
                    forecast = Forecast(b, passing)
                    forecast.do(card.each_turn)
                    b.play(forecast, str(HERO))


@cases(PACK.actions)
def test_a_keeper_action(name):
    card = PACK.actions[name]
    for option, effects in branches(card.effects):
        with bench_at("keeper-actions") as b:
            for condition in effects[0].when:
                with b.trying():
                    b.put("figure-stranger", AISLE[-1])
                    assert f"act:{card.id}" not in b.options
                arrange(b, condition, True)
            bring_foe(b, effects)
            prime(b, effects)
            for passing in outcomes(b, effects):
                forecast = Forecast(b, passing, option)
                forecast.chooser = KEEPER
                forecast.add("threat", "", -card.cost)
                forecast.do(card.effects)
                b.play(forecast, f"act:{card.id}")


@cases(PACK.actions, lambda card: card.limit)
def test_a_keeper_action_s_limit(name):
    card = PACK.actions[name]
    effects = next(branches(card.effects))[1]
    with bench_at("keeper-actions") as b:
        bring_foe(b, effects)
        prime(b, effects)
        for _ in range(card.limit):
            b.game.answer(f"act:{card.id}")
            b.go_to("keeper-actions")
        assert f"act:{card.id}" not in b.options
        b.next_turn()
        assert f"act:{card.id}" in b.go_to("keeper-actions").options


# Combat


@cases(PACK.fights)
def test_a_combat_card_s_top(name):
    card = PACK.fights[name]
    kinds = {"unarmed": [""], "melee": ["item-sharp", "item-blunt"]}.get(card.weapon, [f"item-{card.weapon}"])
    with bench_at("turn") as b:
        b.face(name.split("-")[1])
        prime(b, card.top.effects)
        for weapon in filter(None, kinds):
            b.give(weapon)
        for passing in outcomes(b, card.top.effects):
            b.strike(name, kinds[-passing], passing)


@cases(PACK.fights, lambda card: card.against != "barrier")
def test_a_combat_card_s_bottom(name):
    card = PACK.fights[name]
    with bench_at("monster-attacks") as b:
        b.face(name.split("-")[1])
        prime(b, card.bottom.effects)
        if card.against == "hiding":
            b.put("hiding-space#1", AISLE[0])
            b.put("figure-hero", "hiding-space#1@inside")
        for passing in outcomes(b, card.bottom.effects):
            b.suffer(name, passing)
            probe_boosts(b)


@cases(PACK.fights, lambda card: card.against == "barrier")
def test_a_combat_card_against_a_barrier(name):
    effects, breed = PACK.fights[name].bottom.effects, name.split("-")[1]
    with bench_at("turn") as b:
        b.put("barrier#1", AISLE[0])
        b.game.answer(f"bar:tile-bench/{DOOR}")
        b.go_to("keeper-actions")
        b.face(breed)
        b.stack(name)
        forecast = Forecast(b)
        forecast.do(effects, it=b.foe)
        if any(effect.do in ("smash", "shove") for effect in effects):
            forecast.shift(breed, AISLE[0], CLOSET)
        b.play(forecast, "act:nudge", b.foe, f"move:{CLOSET}")
        assert set(effects) <= b.felt


def face_back(b, name):
    b.face(name.removeprefix("back-").rpartition("-")[0])
    b.put(b.pieces(b.foe)[0], "box")
    b.put(name, b.foe)
    return CONTENT.bestiary[b.foe.partition("#")[0]].breed


@cases(PACK.backs)
def test_a_monster_s_attacks(name):
    effects = PACK.backs[name].effects
    with bench_at("monster-attacks") as b:
        breed = face_back(b, name)
        with b.trying():
            b.suffer(f"combat-{breed}-blunt")
        prime(b, effects)
        for passing in outcomes(b, effects):
            b.suffer(f"combat-{breed}-sharp", passing)
            probe_boosts(b)


@cases(PACK.backs)
def test_a_monster_dies_at_its_health(name):
    with bench_at("turn") as b:
        face_back(b, name)
        b.pull(f"wound-{PACK.backs[name].health - 1}")
        b.give("item-lever-finish")
        b.game.answer("use:item-lever-finish")
        b.game.answer(b.foe)
        assert b.foe in b.pieces("pool")


@cases(PACK.bestiary)
def test_a_monster_s_horror_and_awareness(name):
    for passing in BOTH:
        with bench_at("turn") as b:
            b.pull(name, passing)
            b.give(TRINKET)
            b.use(TRINKET, CONTENT.items[TRINKET].action, evading=passing)
