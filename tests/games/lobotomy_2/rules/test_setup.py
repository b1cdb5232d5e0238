from collections import Counter

import pytest

import dreadtable
from tests.games.lobotomy_2.scene import Scene, Table, start

rule = pytest.mark.rule


def begun(*scenario, **setup):
    return Table(start(*scenario, **setup)).begin()


def players(table):
    return [each["player"] for each in table.view()["cast"]]


@rule("seats.count")
@pytest.mark.parametrize(
    ("seats", "owners"), [(1, [1, 1, 1]), (2, [1, 1, 2, 2]), (3, [1, 2, 3]), (4, [1, 2, 3, 4]), (5, [1, 2, 3, 4, 5])]
)
def test_a_lone_player_runs_three_characters_and_a_pair_two_each(seats, owners):
    assert players(Table(start(seats=seats))) == owners


@rule("seats.count")
@pytest.mark.parametrize("setup", [{"seats": 0}, {"seats": 6}, {"seats": 3, "characters": 2}, {"characters": 6}])
def test_there_are_one_to_five_players_and_at_least_as_many_characters(setup):
    with pytest.raises(dreadtable.DreadtableError):
        start(**setup)
    assert players(Table(start(seats=1, characters=5))) == [1] * 5


@rule("seats.by-character", "example.order", "round.turns")
def test_turns_go_by_character_whoever_plays_it():
    table, order = begun(seats=2), []
    for _ in range(8):
        order.append((table.prompt["role"], table.prompt["seat"]))
        table.answer("end")
    assert order == [(1, 1), (2, 1), (3, 2), (4, 2), (2, 1), (3, 2), (4, 2), (1, 1)]


@rule("mode.difficulty")
@pytest.mark.parametrize(
    ("level", "junk"), [("easiest", 4), ("easier", 3), ("normal", 0), ("harder", 2), ("hardest", 1)]
)
def test_a_difficulty_card_applies_at_the_level_picked_and_normal_draws_none(level, junk):
    table = begun(difficulty=level)
    assert (len(table.pieces("difficulty")), table.junk()) == (min(junk, 1), junk)


@rule("mode.difficulty")
def test_difficulty_cards_are_drawn_at_random_and_add_up():
    table = begun(difficulty="harder", difficulty_cards=2)
    assert (len(set(table.names("difficulty"))), table.junk()) == (2, 4)
    assert len({begun(difficulty="harder", seed=seed).names("difficulty")[0] for seed in range(6)}) > 1


@rule("mode.three-characters")
@pytest.mark.parametrize(("seats", "cards", "junk"), [(1, 1, 4), (3, 1, 4), (2, 0, 0), (5, 0, 0)])
def test_three_characters_get_one_card_at_easiest_by_default(seats, cards, junk):
    table = begun(seats=seats, difficulty=None)
    assert (len(table.pieces("difficulty")), table.junk()) == (cards, junk)


@rule("setup.board")
def test_the_scenario_lays_the_tiles_doors_walls_and_figures():
    table = begun("furnished")
    edges = {(each["kind"], each["spot"], each["up"]) for each in table.pieces("tile-wing") if "," in each["spot"]}
    assert edges == {
        *(("door", spot, True) for spot in ("1,2", "1,10", "8,1")),
        ("door", "11,6", False),
        ("wall", "4,1", True),
        ("wall", "3,2", False),
        ("wall", "4,3", False),
    }
    assert (table.names("board"), [table.where(who) for who in (1, 2, 3)]) == (["tile-wing"], ["B", "C", "D"])


@rule("setup.lockers")
def test_lockers_are_dealt_at_random_and_face_down():
    dealt = set()
    for seed in range(5):
        table = begun(seed=seed)
        lockers = [piece for piece in table.pieces("tile-wing") if piece["kind"] == "locker"]
        assert sorted((each["spot"], each["component"]) for each in lockers) == [("J", None), ("L", None)]
        dealt.add(peek(table, lockers[0]))
    assert len(dealt) > 1


def peek(table, hidden):
    """Turns a hidden piece up by hand, to learn what it is."""
    table.game.set_mode("sandbox")
    table.game.edit("move", piece=hidden["id"], to="board")
    table.game.edit("flip", piece=hidden["id"], up=True)
    return next(piece["component"] for piece in table.game.view()["pieces"] if piece["key"] == hidden["key"])


@rule("setup.monsters")
def test_starting_monsters_come_out_of_a_pool_of_the_scenario_s_types():
    table = begun("furnished")
    assert (table.standing("hound"), table.standing("porter")) == (["Z"], ["Q"])
    assert Counter(table.names("pool")) == {"hound": 2, "dummy": 4, "porter": 1}
    cards = {card["id"]: card["up"] for card in table.pieces("bestiary")}
    assert cards == {"card-hound": True, "card-dummy": True, "card-porter": True}


@rule("setup.decks")
def test_the_bags_are_filled_and_the_decks_laid_face_down():
    table = begun()
    sizes = {"bag:junk": 36, "bag:med": 17, "deck:weapon": 17, "deck:equipment": 14, "deck:spawn": 22}
    sizes |= {"deck:aggression": 3, "deck:anxiety": 3, "deck:ocd": 1, "deck:schizophrenia": 1, "deck:memory": 0}
    assert {place: table.names(place) for place in sizes} == {place: [None] * size for place, size in sizes.items()}
    assert begun("nightmare").names("deck:memory") == [None] * 5


@rule("setup.decks")
@pytest.mark.parametrize("deck", ["weapon", "equipment", "aggression", "spawn", "memory", "nightmare"])
def test_each_deck_is_shuffled(deck):
    tables = [begun("nightmare", seed=seed) for seed in range(4)]
    assert len({peek(table, table.pieces(f"deck:{deck}")[-1]) for table in tables}) > 1


@rule("setup.character")
def test_each_character_of_a_lone_player_starts_with_its_own_kit():
    table = Table(start(seats=1)).answer("weapon-shard")
    assert table.refuses("weapon-shard")
    table.answer("weapon-club", "weapon-scroll").begin()
    kits = {1: ("shard", "aggression anxiety"), 2: ("club", "ocd schizophrenia"), 3: ("scroll", "aggression anxiety")}
    for who, (weapon, disorders) in kits.items():
        assert table.loadout(who) == {"equipment-straitjacket", f"weapon-{weapon}"}
        assert sorted(card["kind"] for card in table.pieces(f"mind:{who}")) == disorders.split()
        assert (table.pieces(f"sheet:{who}")[0]["up"], table.meds(who), table.junk(who)) == (True, 1, 0)
        assert table.insanity(who) == 0


@rule("setup.first")
def test_the_players_pick_the_first_character_and_then_read_the_opening():
    table = Table(start("story")).answer("weapon-club", "weapon-sling", "weapon-scroll")
    assert (table.kind, table.options, table.mark("read")) == ("choose-first", {"1", "2", "3"}, None)
    assert "The opening words." in table.answer(3).prompt["reading"]
    assert (table.answer("go-on").turn, table.tokens(3)["first-character"]) == ((1, 3), 1)


@rule("setup.hunt")
def test_the_track_is_twelve_hidden_cards_with_the_aura_sixth():
    table = begun()
    assert (table.hunt, table.track[:5], table.track[6:]) == (0, [None] * 5, [None] * 6)
    assert not table.pieces("hunt:6")[0]["up"]
    one, other = (Scene(hunt=12, seed=seed).track for seed in (1, 2))
    assert (one[5], other[5], len(set(one))) == ("hunt-aura", "hunt-aura", 12)
    assert one[:5] != other[:5] and one[6:] != other[6:]


@rule("setup.hunt", "setup.character", "mode.campaign")
@pytest.mark.parametrize("scenario", ["campaign", "nightmare"])
def test_the_shipped_modes_are_set_up_by_the_rules(scenario):
    table = Table(start(scenario, shipped=True))
    while table.kind != "choose-first":
        table.answer(min(table.options))
    for who in (1, 2, 3):
        assert (len(table.loadout(who)), table.meds(who), table.where(who) is not None) == (2, 1, True)
    table.begin()
    assert (table.hunt, len(table.track), peek(table, table.pieces("hunt:6")[0])) == (0, 12, "hunt-aura")
