"""The computer as the Hero and as Evil."""

import random

import pytest
from msgspec.structs import replace

from dreadtable import matches
from dreadtable.games import content_of
from dreadtable.games.alone.bots.own_map import OwnMap
from dreadtable.games.alone.pack.compass import cell_of, level_of
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.referee import computer
from dreadtable.referee.secrecy.view import MEMORY
from dreadtable.simulate.games import Plan, results
from tests.bots import assert_cannot_cheat, play_out, start, turns
from tests.games.alone.scene import EVIL, HERO, HIT, MISS, WAIT, scene, short
from tests.games.alone.test_secrets import restore, scramble

HOUSE_RULES = {
    "map": "evil",
    "hands": "open",
    "memory": "keep",
    "abilities": "ask",
    "attacks": "pooled",
    "limit": "action",
    "standard": "move",
    "spawning": "unrevealed",
    "upgrade": "spendable",
}


def hint(table, seat=HERO):
    return short(computer.hint(table.game._match, seat).option)


def left_to_the_hero(table):
    """The Hero's answers, as the computer plays on against an Evil with no cards."""
    match = table.game._match
    match.set_players(("smart", "smart"))
    for prompt in turns(match, 200):
        if prompt.seat == HERO:
            yield match


def test_neither_side_can_cheat():
    tried = assert_cannot_cheat(start("alone", 3, seed=2), every=9, most=130)

    assert tried >= {"alone.act", "alone.locate", "alone.window", "alone.plot"}


@pytest.mark.rule("secret.map")
def test_the_hero_does_the_same_on_another_map_with_the_same_labyrinth():
    match, rng, compared = start("alone", 2, seed=4), random.Random(4), 0

    def reading():
        return computer.think(match, HERO, "smart"), [match.odds(o.id, HERO) for o in match.prompt.options]

    for number, prompt in enumerate(turns(match, 110)):
        if prompt.kind == "alone.act" and number % 2:
            honest, state = reading(), match.state
            scramble(match, rng)
            assert reading() == honest
            restore(match, state)
            compared += 1
    assert compared > 5


@pytest.mark.parametrize(
    ("bot", "seats", "options"),
    [
        ("hero=smart,evil=gentle", 2, {}),
        ("hero=rush,evil=steady", 3, {}),
        ("hero=smart,evil=rush", 2, {"character": "pilot"}),
        ("smart", 4, HOUSE_RULES),
    ],
    ids=["gentle", "steady", "rush", "house-rules"],
)
@pytest.mark.long
def test_a_whole_game_ends(bot, seats, options):
    assert play_out(start("alone", seats, bot, seed=6, **options)).side in ("hero", "evil")


def test_a_saved_game_goes_on_as_it_would_have(tmp_path):
    match = start("alone", 2, seed=5)
    next(prompt for number, prompt in enumerate(turns(match)) if number > 40 and prompt.kind == "alone.act")
    matches.store_of(match).write(tmp_path / "save")

    assert computer.think(matches.load(tmp_path / "save"), HERO, "smart") == computer.think(match, HERO, "smart")


# The Hero


def test_the_hero_locates_the_missions_rooms_first():
    table = scene(at="1A3")

    assert hint(table.do("bullet-time")) == "locate"
    first = hint(table.do("locate"))
    assert {first, hint(table.do(first))} == {"tile-control-room", "tile-laboratory"}


def test_the_hero_finds_the_stairs_and_keeps_a_true_map_of_both_levels():
    table = scene(at="2B4")
    for match in left_to_the_hero(table):
        known = computer.bot_view(match, HERO, "smart")
        own_map, the_map = OwnMap(known.play, known.memory), map_of(match.play())
        across, down = (true - own for true, own in zip(cell_of(the_map.hero), own_map.at[1], strict=True))
        true = {cell_of(s): the_map.kind(s) for s in the_map.tiles if level_of(s) == level_of(the_map.hero)}
        drawn = {(x + across, y + down): s.kind for (n, (x, y)), s in own_map.sectors.items() if n == own_map.patch}
        assert drawn.items() <= true.items()

    assert table.ending == ("escape", "hero")
    assert {patch % 2 for patch, _ in own_map.sectors} == {0, 1}


@pytest.mark.parametrize(
    "memory",
    ['{"atlas": 7, "room": "nowhere"}', '{"atlas": {"0": [[[[0, 0], "control-room", ["west"], [], [], [], 0]], []]}}'],
    ids=["senseless", "another-maps"],
)
def test_the_hero_wins_through_with_a_stale_memory(memory):
    table = scene(at="1C3")
    table.game._match.answer("bullet-time", remembering={f"{MEMORY}{HERO}": memory})

    turns_taken = max(hero.clock(match.play()) for match in left_to_the_hero(table))

    assert table.ending == ("escape", "hero") and turns_taken < 24


def test_the_hero_does_not_believe_an_answer_that_may_be_a_lie():
    table = scene(at="1A3", hand="lie").do("bullet-time locate tile-control-room tile-laboratory play:lie truth")

    assert hint(table.until("act")) == "locate"


def test_the_hero_shoots_what_bullets_can_kill_and_runs_from_a_worm_unarmed():
    assert hint(scene(lay="spores@1C3", items="bullets-a").do("bullet-time")).startswith("use:bullets-a")
    cornered = scene(lay="worm@1C3").do("locate tile-control-room tile-laboratory", *[MISS] * 3).rest()
    assert hint(cornered) == "bullet-time"
    assert hint(cornered.do("bullet-time")).startswith("move:")


def test_the_hero_adds_a_die_only_when_it_could_tell():
    def respond(*dice):
        return hint(scene(lay="hybrid@1C3", items="brace").do("fight:hybrid", *dice))

    assert (respond(HIT, MISS), respond(MISS, MISS)) == ("use:brace:1", "done")


def test_the_hero_works_at_a_mission_in_its_room():
    assert hint(scene(at="1E1").do("bullet-time")) == "task:rescue"


# Evil


def at_the_turns_end(lay, hand, **how):
    table = scene(lay=lay, hand=hand, **how).do(WAIT)
    while table.kind == "window" and "page:standard" not in table.options:
        table.do("pass")
    return table


def test_evil_pounces_with_the_creature_that_can_reach_the_hero():
    table = at_the_turns_end("worm@1E4 spores@2A3", "prowl sting")

    assert hint(table, EVIL) == "play:prowl"
    assert hint(table.do("play:prowl"), EVIL) == "go:worm:1C3"


def test_evil_spends_a_poor_card_face_down_for_a_last_step():
    table = at_the_turns_end("worm@1D3", "on-move on-fight")

    assert hint(table, EVIL) == "page:standard"
    assert hint(table.do("page:standard"), EVIL) == "spend:on-fight"


def test_evil_keeps_a_card_that_would_do_nothing():
    assert hint(at_the_turns_end("", "prowl blackout", standard="move"), EVIL) == "pass"


def test_evil_takes_the_last_point_whatever_the_slot_costs():
    assert hint(at_the_turns_end("worm@1D3", "sting prowl", life=0, control=1), EVIL) == "play:sting"


def test_evil_shuts_the_door_that_the_hero_has_named():
    table = scene(at="1C2", hand="slam").do("move:north")

    assert hint(table, EVIL) == "play:slam"
    assert hint(table.do("play:slam"), EVIL) == "door:1C2:north"


def test_a_teammate_pays_for_the_standard_reaction_of_a_leader_with_no_cards():
    table = scene(lay="worm@1D3", seats=3, mode="sandbox").deal("on-move", 3).mode("enforce", restart=True).do(WAIT)
    match = table.game._match
    match.set_players(("person", "smart", "smart"))

    play_out(match)

    assert table.where("worm") == ["1C3"]


def test_a_hero_who_finds_no_weapon_for_the_boss_gives_up_the_search():
    pack = content_of("alone")
    hardy = tuple(replace(each, life=(3, 4)) if each.id == "matriarch" else each for each in pack.creatures)
    plan = Plan("alone", replace(pack, creatures=hardy), 2, "nursery", {}, bot="smart")
    assert next(results(plan, [10], 1)).outcome


def test_evil_spawns_with_a_card_that_would_do_nothing_face_up():
    table = at_the_turns_end("", "prowl blackout")

    assert hint(table, EVIL) == "page:standard"
    assert hint(table.do("page:standard spend:prowl"), EVIL) == "spawn"


def test_a_computer_leader_leaves_a_person_to_pay_for_their_own_standard_reaction():
    table = scene(lay="worm@1D3", hand="on-move", seats=3, mode="sandbox").deal("on-fight", 3)
    match = table.mode("enforce", restart=True).do(f"{WAIT} page:standard").game._match
    match.set_players(("person", "smart", "person"))

    assert not computer.Computer(match).is_due
