"""Plays every shipped Mythos, Trauma, Keeper Action and Combat card, and every monster."""

from tests.games.mansions_of_madness.cards.bench import (
    AISLE,
    CLOSET,
    CONTENT,
    DOOR,
    HEALTH,
    HERO,
    KEEPER,
    PACK,
    TRINKET,
    Expectation,
    bench_at,
)
from tests.games.mansions_of_madness.cards.scenes import (
    BOTH,
    arrange,
    branches,
    bring_foe,
    cases,
    outcomes,
    prime,
    probe_bonus,
    probe_boosts,
)

# The keeper's cards


def hold(b, card):
    b.put(card, f"hand:{card.partition('-')[0]}", up=True)


def playing_mythos(b, name, passing=True):
    expected = Expectation(b, passing)
    expected.chooser = KEEPER
    expected.add("hand:mythos", "mythos", -1)
    expected.add("threat", "", -PACK.mythos_cards[name].cost)
    return expected


@cases(PACK.mythos_cards, lambda card: not card.face_down)
def test_a_mythos_card(name):
    card = PACK.mythos_cards[name]
    with bench_at("mythos-window") as b:
        hold(b, name)
        for condition in card.when:
            arrange(b, condition, False)
            assert f"play:{name}" not in b.options
            arrange(b, condition, True)
        bring_foe(b, card.effects)
        prime(b, card.effects)
        for passing in outcomes(b, card.effects):
            expected = playing_mythos(b, name, passing)
            expected.do(card.effects)
            b.check(expected, f"play:{name}")
            probe_boosts(b)


@cases(PACK.mythos_cards, lambda card: card.face_down)
def test_a_face_down_mythos_card_waits_for_the_next_turn_s_end(name):
    effects = PACK.mythos_cards[name].effects
    with bench_at("mythos-window") as b:
        hold(b, name)
        expected = playing_mythos(b, name)
        expected.add("whispers:2", name)
        b.check(expected, f"play:{name}")
        b.check(Expectation(b), "end")
        b.next_turn()
        for passing in outcomes(b, effects):
            for holds in BOTH:
                with b.trying():
                    for condition in effects[0].when:
                        arrange(b, condition, holds)
                    expected = Expectation(b, passing)
                    expected.add("whispers:2", name, -1)
                    expected.do(effects)
                    b.check(expected, "end")


def test_mythos_cards_are_offered_in_the_rooms_that_they_name():
    cards = {name: card for name, card in PACK.mythos_cards.items() if card.rooms}
    with bench_at("mythos-window") as b:
        for name in cards:
            hold(b, name)
        for n, tile in enumerate(PACK.tiles, 1):
            b.game.edit("move", piece=f"tile-{tile.id}", to="board", x=0, y=1500 * n)
        for tile, room in ((each, room) for each in PACK.tiles for room in each.rooms):
            b.put("figure-hero", f"tile-{tile.id}@{room.spaces[0]}")
            wanted = {f"play:{name}" for name, card in cards.items() if set(card.rooms) & set(room.name.split())}
            assert {option for option in b.options if option.startswith("play:")} == wanted, room.name


@cases(PACK.mythos_cards, lambda card: any(effect.do == "reset" for effect in card.effects))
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
    assert b.kind == "trauma-window"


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
            expected = Expectation(b)
            expected.chooser = KEEPER
            expected.add("hand:trauma", "trauma", -1)
            if card.bonus or card.each_turn:
                expected.add("trauma:2", name)
            expected.do(card.effects)
            b.check(expected, f"play:{name}")
            probe_bonus(b, card.bonus)
            if card.each_turn:
                b.go_to("monster-attacks").game.answer("done")
                for passing in outcomes(b, card.each_turn):
                    expected = Expectation(b, passing)
                    expected.do(card.each_turn)
                    b.check(expected, str(HERO))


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
                expected = Expectation(b, passing, option)
                expected.chooser = KEEPER
                expected.add("threat", "", -card.cost)
                expected.do(card.effects)
                b.check(expected, f"act:{card.id}")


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


@cases(PACK.combat_cards)
def test_a_combat_card_s_top(name):
    card = PACK.combat_cards[name]
    kinds = {"unarmed": [""], "melee": ["item-sharp", "item-blunt"]}.get(card.weapon, [f"item-{card.weapon}"])
    with bench_at("turn") as b:
        b.face(name.split("-")[1])
        prime(b, card.top.effects)
        for weapon in filter(None, kinds):
            b.give(weapon)
        for passing in outcomes(b, card.top.effects):
            b.strike(name, kinds[-1] if passing else kinds[0], passing)


@cases(PACK.combat_cards, lambda card: card.against != "barrier")
def test_a_combat_card_s_bottom(name):
    card = PACK.combat_cards[name]
    with bench_at("monster-attacks") as b:
        b.face(name.split("-")[1])
        prime(b, card.bottom.effects)
        if card.against == "hiding":
            b.put("hiding-space#1", AISLE[0])
            b.put("figure-hero", "hiding-space#1@inside")
        for passing in outcomes(b, card.bottom.effects):
            b.suffer(name, passing)
            probe_boosts(b)


@cases(PACK.combat_cards, lambda card: card.against == "barrier")
def test_a_combat_card_against_a_barrier(name):
    effects, breed = PACK.combat_cards[name].bottom.effects, name.split("-")[1]
    with bench_at("turn") as b:
        b.put("barrier#1", AISLE[0])
        b.game.answer(f"bar:tile-bench/{DOOR}")
        b.go_to("keeper-actions")
        b.face(breed)
        b.stack(name)
        expected = Expectation(b)
        expected.do(effects, it=b.foe)
        if any(effect.do in ("smash", "shove") for effect in effects):
            expected.wish(f"move:{CLOSET}", KEEPER)
            expected.shift(breed, AISLE[0], CLOSET)
        b.check(expected, "act:nudge", b.foe, f"move:{CLOSET}")
        assert set(effects) <= b.felt


def face_back(b, name):
    b.face(name.removeprefix("back-").rpartition("-")[0])
    b.put(b.pieces(b.foe)[0], "box")
    b.put(name, b.foe)
    return CONTENT.monster_types[b.foe.partition("#")[0]].breed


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


@cases(PACK.monster_types)
def test_a_monster_s_horror_and_awareness(name):
    for passing in BOTH:
        with bench_at("turn") as b:
            b.pull(name, passing)
            b.give(TRINKET)
            b.use(TRINKET, CONTENT.items[TRINKET].action, evading=passing)
