"""Every card of the shipped pack, played through the referee. The cases come from the pack, and follow any retuning."""

import re
from itertools import combinations

import pytest

from dreadtable import games
from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import CLUES, MOST_HEALTH, MOST_TERROR, SEARCH, STATS, Effect
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, players
from dreadtable.games.coma_ward.rules.envelopes import epilogue
from dreadtable.games.coma_ward.rules.items import clues
from dreadtable.games.coma_ward.rules.movement import moving
from dreadtable.table.layout import BOX
from dreadtable.table.words import plain
from tests.games.card_bench import effects_in
from tests.games.coma_ward.cards.bench import (
    FAR,
    FIDGET,
    NEAR,
    PACK,
    SEATS,
    WATCHER,
    YOU,
    Bench,
    faces,
    forks,
    situations,
)

DESIGNS = {design.id: design for design in games.rules_of("coma-ward").components(PACK)}
ITEMS = {f"item-{item.id}": item for item in PACK.items}
DREAMS = {f"room-{room.id}" for room in PACK.hallucination_rooms}
RESULTS = [(name, n) for name, (_, results) in PACK.hallucination_cards.items() for n in range(1, len(results) + 1)]
SIDES = {
    (name, side): getattr(each, side) for name, each in PACK.neurosis_strips.items() for side in ("front", "hidden")
}
TIERS = [(*key, n) for key, side in SIDES.items() for n in range(len(side.tiers))]
PAYOFFS = [(name, n) for name, quirk in PACK.quirk_cards.items() for n in range(len(quirk.payoffs))]
FLOOD = next(each.id for each in PACK.phenomena if each.mechanism == "flood")


def having(cards, field, kind=None):
    return [name for name, card in cards.items() if getattr(card, field) and (kind is None or card.type == kind)]


def last_effect(name, option):
    return PACK.hallucination_cards[name][1][option - 1].effects[-1]


def play_every_way(effects, foretell, when=(), **arrangement):
    """In each situation that matters and down each branch. Every effect must somewhere make a difference."""
    felt = set()
    for situation in situations(effects, when):
        for fork in forks(effects):
            foretell(bench := Bench(effects, situation, fork, **arrangement))
            felt |= bench.settle()
    assert [effect for effect in effects_in(*effects) if effect not in felt] == []


# Rooms


@pytest.mark.parametrize("name", PACK.room_cards)
def test_a_room_is_revealed(name):
    room = PACK.room_cards[name]

    def reveal(bench):
        bench.stack(name, "room")
        health_and_terror.restore(
            bench.draft, YOU, 4, players.terror(bench.draft, YOU)
        )  # to outlive any first time too
        bench.begin().walk(bench.room)

    def swap(bench):
        bench.stack(name, "hallucination-room")
        card = bench.give("item-trip")
        bench.begin().answer("turn", f"use:{card}")
        bench.use(card)

    play_every_way(room.revealed, swap if name in DREAMS else reveal, tile="room-blank" if name in DREAMS else "")


@pytest.mark.parametrize("name", [name for name, room in PACK.room_cards.items() if room.first_time or room.stop])
def test_stopping_in_a_room_works_once_a_turn(name):
    room = PACK.room_cards[name]

    def enter(bench):
        bench.stand(YOU, bench.door)
        bench.begin().walk(bench.room)

    play_every_way((*room.first_time, *room.stop), enter, tile=name)

    enter(bench := Bench(situation=["not hurt"], tile=name))
    bench.walk(bench.door)
    bench.walk(bench.room)
    bench.settle()


@pytest.mark.parametrize("name", having(PACK.room_cards, "first_time"))
def test_a_first_time_is_each_players_own(name):
    for visitor in (YOU, NEAR):
        bench = Bench((*PACK.room_cards[name].first_time, *PACK.room_cards[name].stop), tile=name)
        bench.stand(YOU, bench.door)
        bench.draft.flip(hospital.token(bench.draft, players.character_token(bench.draft, visitor), bench.room), False)
        bench.begin().walk(bench.room)
        bench.settle()


@pytest.mark.parametrize("name", having(PACK.room_cards, "turn_end"))
def test_ending_a_turn_in_a_room(name):
    play_every_way(PACK.room_cards[name].turn_end, lambda bench: bench.begin().end_turn(), tile=name)


# Hallucinations


@pytest.mark.parametrize(("name", "option"), RESULTS)
def test_a_hallucination(name, option):
    scene, results = PACK.hallucination_cards[name]
    result, benches = results[option - 1], []

    def hallucinate(bench):
        bench.draft.flip(bench.draft.add(name, "deck:hallucination"), False)
        for mark in hospital.at(bench.draft, "pill", bench.room):
            if mark.component == players.character_token(bench.draft, YOU):
                bench.draft.remove(mark.id)
        bench.begin().hallucinate(str(option))
        bench.carry_out(result.effects)
        benches.append(bench)

    play_every_way(result.effects, hallucinate)

    _, told, outcome = benches[0].pages[:3]
    assert plain(told[1]) == scene.scene and plain(outcome[1]).startswith(result.text)


@pytest.mark.parametrize(("name", "option"), [key for key in RESULTS if last_effect(*key).do == "moves"])
def test_moves_from_a_hallucination_are_made_at_once(name, option):
    effects = PACK.hallucination_cards[name][1][option - 1].effects
    (bench := Bench(effects, after="no")).stack(name, "hallucination")
    bench.begin().hallucinate(str(option))
    bench.carry_out(effects)
    bench.settle("extra-moves")
    assert moving.moves_left(bench.match.play(), YOU) == effects[-1].amount and f"move:{bench.door}" in bench.options


# Items


@pytest.mark.parametrize("name", having(ITEMS, "effects"))
def test_food_or_medicine_is_used_up(name):
    def use(bench):
        card = bench.give(name)
        bench.begin().answer("turn", f"use:{card}")
        bench.use(card)

    play_every_way(ITEMS[name].effects, use)


@pytest.mark.parametrize("name", having(ITEMS, "effects"))
def test_food_or_medicine_is_given_to_the_willing(name):
    def dose(bench):
        card = bench.give(name)
        bench.begin().answer("turn", f"dose:{NEAR}:{card}")
        bench.answer("consent", "yes", NEAR)
        bench.use(card, NEAR)

    play_every_way([each for each in ITEMS[name].effects if each.do != "moves"], dose)  # It is not their turn.


@pytest.mark.parametrize("name", having(ITEMS, "forceable"))
def test_medicine_is_forced_by_a_winning_attack(name):
    def inject(bench, margin=1):
        card = bench.give(name)
        bench.begin().attack(f"inject:{NEAR}:{card}", NEAR, margin=margin)
        if margin:
            bench.answer("forced-medicine", "use")
            bench.use(card, NEAR)

    play_every_way(ITEMS[name].effects, inject)
    inject(bench := Bench(), margin=0)
    bench.settle()


@pytest.mark.parametrize("name", having(ITEMS, "effects"))
def test_only_some_medicine_can_be_forced(name):
    card = (bench := Bench()).give(name)
    bench.begin().settle()
    assert (f"inject:{NEAR}:{card}" in bench.options) == ITEMS[name].forceable


def fighting():
    bench = Bench()
    for who in SEATS:
        health_and_terror.restore(bench.draft, who, 5, 5)
    return bench


@pytest.mark.parametrize("name", having(ITEMS, "type", "weapon"))
def test_a_weapon_adds_its_dice_and_deals_its_damage(name):
    (bench := fighting()).give(name)
    bench.begin().attack(f"attack:{NEAR}", NEAR, ITEMS[name].dice)
    bench.want.health[NEAR] -= ITEMS[name].damage
    bench.settle()


@pytest.mark.parametrize("name", having(ITEMS, "type", "weapon"))
def test_a_weapon_leaves_a_hand_free_or_does_not(name):
    (bench := fighting()).give(name)
    bench.give("item-weapon")
    bench.begin().attack(f"attack:{NEAR}", NEAR, ITEMS[name].dice)
    bench.want.health[NEAR] -= ITEMS[name].damage + (1 if ITEMS[name].hands == 1 else 0)
    bench.settle()


@pytest.mark.parametrize("name", having(ITEMS, "armour"))
@pytest.mark.parametrize(("weapon", "damage"), [("item-maul", 4), ("item-weapon", 1)])
def test_armour_lessens_damage_but_not_below_one(name, weapon, damage):
    (bench := fighting()).give(weapon)
    bench.give(name, NEAR)
    bench.begin().attack(f"attack:{NEAR}", NEAR)
    bench.want.health[NEAR] -= max(1, damage - ITEMS[name].armour)
    bench.settle()


def roll_a(bench, stat):
    """The Bench expects just the dice that the mat, Adrenaline and Clothing add up to."""
    card = bench.give(f"item-{stat}")
    bench.begin().answer("turn", f"use:{card}")
    bench.use(card)
    bench.settle()


@pytest.mark.parametrize("name", having(ITEMS, "stat"))
@pytest.mark.parametrize("stat", STATS)
def test_clothing_adds_dice_to_its_own_stat(name, stat):
    (bench := fighting()).give(name)
    roll_a(bench, stat)


@pytest.mark.parametrize("name", [name for name, item in ITEMS.items() if item.type == "clothing"])
def test_clothing_and_the_limit(name):
    room = MOST_HEALTH + ITEMS[name].carry - (1 if ITEMS[name].counts else 0)
    for over, asked in ((0, "turn"), (1, "shed")):
        (bench := fighting()).give(name)
        for _ in range(room + over):
            bench.give("item-ballast")
        bench.begin().settle(asked)


@pytest.mark.parametrize("name", having(ITEMS, "turn_end"))
def test_an_item_acts_as_the_turn_ends(name):
    def carry(bench):
        bench.give(name)
        bench.begin().end_turn()

    play_every_way(ITEMS[name].turn_end, carry)


@pytest.mark.parametrize("name", having(ITEMS, "type", "clue"))
def test_a_clue_is_read_aloud_and_marks_its_room(name):
    bench = Bench()
    card = bench.stack(name, "item")
    bench.begin().answer("turn", "rummage")
    bench.check(YOU, "focus", SEARCH, True)
    bench.answer("read", "go-on")
    bench.want.deck.pop()
    bench.want.rummaged.add((YOU, bench.room))

    bench.settle()

    assert plain(bench.pages[-1][1]) == ITEMS[name].flavour
    assert clues.found(play := bench.match.play()) == [card]
    assert hospital.lying(play, "clue-marker") == {"clue-marker-1": bench.room}


# Neuroses


def span(name, side, n):
    """The least and the most Terror of a tier."""
    tiers = SIDES[name, side].tiers
    return tiers[n].terror, tiers[n + 1].terror - 1 if tiers[n + 1 :] else MOST_TERROR


def afflicted(bench, name, side):
    bench.deal(name, f"neurosis:{YOU}", side == "front")
    return bench


@pytest.mark.parametrize(("name", "side", "n"), TIERS)
def test_adrenaline(name, side, n):
    own = SIDES[name, side].stat
    other = next(stat for stat in STATS if stat != own)
    least, most = span(name, side, n)
    for stat, terror in ((own, least), (own, most), (other, least)):
        roll_a(afflicted(Bench(terror=terror), name, side), stat)


@pytest.mark.parametrize(("name", "side", "n"), TIERS)
def test_a_neurosis_has_its_ability_once_a_turn(name, side, n):
    ability = SIDES[name, side].tiers[n].ability
    felt = set()
    for situation in situations(ability):
        for fork in forks(ability):
            bench = afflicted(Bench(ability, situation, fork, span(name, side, n)[0] + 2), name, side).begin()
            bench.answer("turn", "neurosis")
            bench.carry_out(ability)
            felt |= bench.settle()
            assert "neurosis" not in bench.options
    assert felt == set(effects_in(*ability))


@pytest.mark.parametrize(("name", "side", "n"), TIERS)
def test_a_neurosis_acts_as_the_turn_ends(name, side, n):
    tier, terror = SIDES[name, side].tiers[n], sum(span(name, side, n)) // 2
    play_every_way(tier.then, lambda bench: afflicted(bench, name, side).begin().end_turn(), tier.when, terror=terror)


@pytest.mark.parametrize(("name", "side", "n"), [key for key in TIERS if "ran" in SIDES[key[:2]].tiers[key[2]].when])
@pytest.mark.parametrize("steps", [3, 4])
def test_moves_really_made_count_as_running(name, side, n, steps):
    bench = afflicted(Bench(situation=["unhurt"], terror=span(name, side, n)[1] - 1), name, side)
    bench.begin().walk(f"space-2-h{7 - steps}", steps)
    bench.end_turn()
    bench.settle()


@pytest.mark.parametrize("name", PACK.neurosis_strips)
def test_a_neurosis_turns_over_at_terror_zero(name):
    afflicted(bench := Bench(terror=1), name, "front").begin().settle()
    assert "flip" not in bench.options

    afflicted(bench := Bench(terror=0), name, "front").begin().answer("turn", "flip")
    bench.settle()
    assert players.side(bench.match.play(), YOU) == SIDES[name, "hidden"] and "flip" not in bench.options


# Quirks


def do_deed(bench, deed):
    """Returns how many counters it should earn."""
    snack = bench.give("item-snack")
    health_and_terror.restore(bench.draft, YOU, 5, 5)
    if deed in ("stairs", "elevator"):
        for who in (YOU, NEAR):
            bench.stand(who, f"space-2-{deed}")
    elif deed == "reveal":
        bench.stand(YOU, "space-2-h1")
        bench.stack("room-blank", "room")
    elif deed == "hallucinate":
        mild = next(
            name
            for name, (_, (first, *_)) in PACK.hallucination_cards.items()
            if {e.do for e in first.effects} == {"terror"}
        )
        bench.stack(mild, "hallucination")
    bench.begin()
    match deed:
        case "stairs":
            bench.walk("space-b-stairs", 2)
        case "elevator":
            bench.answer("turn", "elevator")
            bench.rolls.append(6)
            bench.answer("ride", "stay")
        case "reveal":
            bench.walk("space-2-n1")
        case "hallucinate":
            bench.hallucinate("1")
            bench.carry_out(PACK.hallucination_cards[mild][1][0].effects)
        case "rummage" | "suspense":
            bench.answer("turn", "rummage")
            bench.rolls += [4, 4, *faces(PACK.mat.focus[5] + 2, SEARCH)]
            bench.carry_out([Effect("draw")])
            bench.want.rummaged.add((YOU, bench.room))
        case "trade":
            for kind, option in (("turn", f"trade:{NEAR}"), ("trade", f"toggle:{snack}"), ("trade", "offer")):
                bench.answer(kind, option)
            bench.answer("consent", "yes", NEAR)
            bench.want.items[NEAR].add(bench.want.items[YOU].pop())
        case "consume":
            bench.answer("turn", f"use:{snack}")
            bench.use(snack)
        case "drop":
            bench.answer("turn", "drop")
            bench.answer("drop-items", f"drop:{snack}")
            bench.want.lying[bench.want.items[YOU].pop()] = bench.room
        case "attack":
            bench.attack(f"attack:{NEAR}", NEAR, margin=0)
        case "person":
            bench.answer("turn", "look")
            bench.answer("look", "count")
    return 2 if deed == "stairs" else 1


@pytest.mark.parametrize("name", PACK.quirk_cards)
def test_a_quirk_earns_counters_only_as_it_says(name):
    quirk = PACK.quirk_cards[name]
    for n, situation in enumerate(situations((), quirk.when)):
        (bench := Bench(situation=situation)).deal(name, f"secrets:{YOU}")
        earned = do_deed(bench, quirk.deed)
        bench.end_turn()
        bench.want.counters[YOU] = earned if n == 0 else 0
        bench.settle()
    if quirk.deed:
        (bench := Bench()).deal(name, f"secrets:{YOU}")
        do_deed(bench, "drop" if quirk.deed == "consume" else "consume")
        bench.end_turn()
        bench.settle()


def pay_off(name, counters, effects, situation=(), fork=None):
    bench = Bench(effects, situation, fork)
    bench.deal(name, f"secrets:{YOU}")
    bench.count(counters)
    for clue in having(ITEMS, "type", "clue")[:CLUES]:
        clues.find_clue(bench.draft, bench.draft.add(clue), YOU, bench.room)
    bench.begin().free_actions = False
    if PACK.quirk_cards[name].deed == "person":
        bench.answer("count-quirk", "go-on")
    bench.carry_out(effects)
    bench.want.counters[YOU] = 0
    return bench.settle("read", mid_turn=False)


@pytest.mark.parametrize(("name", "n"), PAYOFFS)
def test_a_quirk_pays_off_at_the_third_clue(name, n):
    payoff, *later = PACK.quirk_cards[name].payoffs[n:]
    for counters in {payoff.counters, later[0].counters - 1 if later else payoff.counters + 3}:
        ways = ((situation, fork) for situation in situations(payoff.effects) for fork in forks(payoff.effects))
        felt = set().union(*(pay_off(name, counters, payoff.effects, *way) for way in ways))
        assert felt == set(effects_in(*payoff.effects))


@pytest.mark.parametrize("name", PACK.quirk_cards)
def test_too_few_counters_pay_nothing(name):
    pay_off(name, PACK.quirk_cards[name].payoffs[0].counters - 1, ())


# Entities


@pytest.mark.parametrize("name", PACK.entity_cards)
def test_an_entity_acts_once_a_round(name):
    effects, benches = PACK.entity_cards[name].effects, []

    def haunt(bench):
        bench.draft.move(players.figure(bench.draft, FAR), BOX)
        health_and_terror.restore(bench.draft, FAR, 0, 0)
        bench.give(name, FAR)
        snack = bench.give("item-snack")
        bench.begin().answer("turn", "neurosis")
        bench.carry_out(FIDGET)
        bench.answer("entity", "use", FAR)
        bench.carry_out(effects, FAR)
        bench.answer("turn", f"use:{snack}")
        bench.use(snack)
        benches.append(bench)

    play_every_way(effects, haunt, scenario=FLOOD)

    epilogue.end(play := benches[-1].match.play(), "saved", [WATCHER])
    assert (str(FAR) in play.words("winners")) == any(effect.do == "bet" for effect in effects)


# What the cards say


def printed_effects():
    for name, room in PACK.room_cards.items():
        yield DESIGNS[name].face, (*room.revealed, *room.first_time, *room.stop, *room.turn_end)
    for name, item in ITEMS.items():
        yield DESIGNS[name].face, (*item.effects, *item.turn_end)
    for name, (_, results) in PACK.hallucination_cards.items():
        yield DESIGNS[name].face, [effect for result in results for effect in result.effects]
    for (name, side), card in SIDES.items():
        face = DESIGNS[name].face if side == "front" else DESIGNS[name].back
        yield face, [effect for tier in card.tiers for effect in (*tier.ability, *tier.then)]
    for name, quirk in PACK.quirk_cards.items():
        yield DESIGNS[name].face, [effect for payoff in quirk.payoffs for effect in payoff.effects]
    for name, entity in PACK.entity_cards.items():
        yield DESIGNS[name].face, entity.effects


def wording(effect):
    """A pattern for its number, and for which way that goes."""
    n, change = abs(effect.amount), "gain" if effect.amount > 0 else "lose"
    return {
        "health": f"{change}s? {n} Health",
        "terror": f"{change}s? {n} Terror",
        "moves": f"{change}s? {n} Move",
        "dice": f"{n} {'more' if effect.amount > 0 else 'fewer'} di",
        "check": f"{effect.what} Check, needing {n}",
    }.get(effect.do, "")


def test_a_face_gives_every_number_in_order():
    for face, effects in printed_effects():
        text = plain(face.text)
        for effect in effects_in(*effects):
            found = re.search(wording(effect), text, re.IGNORECASE)
            assert found, (face.title, effect)
            text = text[found.end() :]


def test_different_effects_never_read_alike():
    said = {effect: rules_text.sentence(effect) for _, effects in printed_effects() for effect in effects_in(*effects)}
    assert [(one, other) for one, other in combinations(said, 2) if said[one] == said[other]] == []


@pytest.mark.parametrize("name", [name for name, item in ITEMS.items() if item.type in ("weapon", "clothing")])
def test_equipment_gives_its_numbers(name):
    item, text = ITEMS[name], plain(DESIGNS[name].face.text)
    assert bool(re.search(f"Attack with {item.dice} more di.*, for {item.damage} damage", text)) == (
        item.type == "weapon"
    )
    assert ("Two-Handed" in text) == (item.hands == 2) and ("your limit" in text) == item.counts
    assert (f"{item.armour} less" in text) == bool(item.armour) and (f"{item.carry} more" in text) >= bool(item.carry)
    assert not item.stat or (f"{item.dice} more di" in text and item.stat.title() in text)
