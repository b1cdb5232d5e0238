"""What the book prints of the content, checked on the shipped pack: the Creature table, counts, and three Items."""

import pytest

from tests.games.alone.scene import HIT, MISS, SHIPPED, TYPES, WAIT, WAYS, content, shifted, shipped, short

rule = pytest.mark.rule
# To Wound and to kill; the Ability; then dark dice, lit dice, Fright and distance, normally and in Nightmare Mode.
TABLE = {
    "spores": ((1, 1), "courage", (3, 2, 1, 3), (4, 3, 2, 2)),
    "parasite": ((2, 1), "cold-blood", (2, 1, 1, 4), (3, 2, 2, 3)),
    "cultist": ((2, 2), "acute-sight", (2, 2, 0, 4), (3, 3, 1, 3)),
    "hybrid": ((2, 1), "precision", (2, 1, 2, 3), (3, 2, 3, 2)),
    "worm": ((2, 2), "dexterity", (3, 0, 2, 5), (4, 1, 3, 4)),
}
EACH = [pytest.param(name, marks=rule(f"creature.{name}")) for name in TABLE]


def bare(**options):
    """A game in Advise with nothing on the Map to meet, and no Items."""
    return shipped(mode="advise", difficulty="impossible", **options).rest().sweep()


def bullets():
    return [item.id for item in content(SHIPPED).items if item.bullets]


def route(table, steps):
    """Some ways that lead that far on the Hero's Level, and the Sector reached."""
    graph, far = table.graph(), table.distances()
    at, ways = table.at, []
    goal = next(to for to in sorted(far) if far[to] == steps and to[0] == at[0])
    middle = [to for to in graph[at] if goal in graph[to]][:1] if steps == 2 else []
    for to in [*middle, goal]:
        ways.append(graph[at][to]["way"])
        at = shifted(at, *WAYS[ways[-1]])
    return ways, at


@pytest.mark.parametrize("nightmare", [False, True], ids=["normal", "nightmare"])
@pytest.mark.parametrize("name", EACH)
def test_a_creatures_dice_fright_and_distance(name, nightmare):
    table = bare(standard="spawn")
    if nightmare:
        table.edit("flip", piece="round-marker", up=False)
    (way,), at = route(table, 1)
    table.lay(f"{name}@{at}").play(f"move:{way}", *[HIT] * 12)
    dark, fright = 12 - table.life, 12 - table.control
    table.lay(f"lit@{at}").do(f"{WAIT} page:standard")
    table.do(f"spend:{min(table.offered('spend'))} spawn type:{name}")
    far = table.distances()
    distance = min(far[to] for to in table.offered("at"))
    table.play(f"at:{max(far, key=far.get)}")
    assert (dark, 12 - dark - table.life, fright, distance) == TABLE[name][2 + nightmare]


@pytest.mark.parametrize("name", EACH)
def test_a_creatures_thresholds_and_ability(name):
    (wound, kill), ability = TABLE[name][:2]
    table = bare()
    table.lay(f"{name}@{table.at}")
    attack = [MISS] * TABLE[name][2][0]
    for hits, left in [(wound - 1, [False]), (wound, [True]), (kill - 1, [True]), (kill, [])]:
        assert table.play(f"fight:{name}", *[HIT] * hits, *[MISS] * (2 - hits), *attack).wounded(name) == left
    assert table.xp(ability) == 1


@rule("evil.pool")
def test_the_counts():
    pack, table = content(SHIPPED), bare()
    assert (len(pack.items), len(bullets()), len(pack.characters)) == (21, 3, 4)
    assert len(pack.starting_missions) + len(pack.final_missions) == 24
    assert [sum(card.count for card in deck.cards) for deck in pack.decks] == [26] * 4
    assert [table.names("reserve").count(name) for name in TYPES] == [3] * 5


@rule("example.worm", "fight.no-carry")
@pytest.mark.parametrize("number", range(3))
def test_two_charges_of_bullets_wound_a_worm_and_the_third_hit_is_lost(number):
    table, item = bare(), short(bullets()[number])
    table.lay(f"worm@{table.at}").give(item).play(f"use:{item}:2", HIT, HIT, MISS, HIT, HIT, MISS, MISS)
    assert (table.wounded("worm"), table.charges(item), table.life) == ([True], 1, 11)
    assert table.play("fight:worm", HIT, *[MISS] * 4).wounded("worm") == [True]


@rule("example.jet-pack")
def test_an_upgraded_jet_pack_moves_two_and_fights_and_armor_rerolls_the_answer():
    table = bare()
    (first, second), at = route(table, 2)
    table.lay(f"cultist@{at}").give("jet-pack+ armor")
    table.do(f"use:jet-pack:2 move:{first} move:{second} fight:cultist", HIT, HIT, HIT, HIT, MISS, MISS)
    assert table.view()["marks"]["deeds"] == ["move", "fight"]
    table.play("use:armor:1")
    assert (table.at, table.wounded("cultist"), table.life, table.turns) == (at, [True], 12, 7)
    assert (table.charges("jet-pack"), table.charges("armor")) == (2, 2)
