"""Puzzles. Pieces are numbered as in pack/pack.yaml."""

import pytest

import dreadtable
from tests.games.mansions_of_madness.scene import ANN, BOB, Scene, move, use

rule = pytest.mark.rule
BROKEN = (2, 1, 6, 7)  # no few turns mend this


def wiring(*pieces, top=None, has="", **more):
    """Ann is searching, and has met a square of four pieces from red, west of p0, to blue, east of p1."""
    scene = Scene(has, at="A A", rooms={"A": "fuse axe"}, **more).do("explore")
    return scene.arrange("wiring", *pieces or BROKEN, top=top)


def door(lock, **more):
    """Ann is trying to get from C to I."""
    return Scene(at="C C", rooms={"I": f"{lock} axe"}, **more).go("I")


def actions(scene):
    return scene.mark("puzzle-actions") or 0


def solved(scene):
    return not scene.pieces("puzzles")


def pieces(scene):
    """Each piece's number and angle, by rows."""
    mat = scene.mat
    return [(int(mat[spot][0].rpartition("-")[2]), mat[spot][1]) for spot in sorted(mat) if spot[0] == "p"]


@rule("puzzle.interrupt", "puzzle.solved")
def test_a_solved_puzzle_is_cleared_away_and_the_search_goes_on():
    scene = wiring(3, 6, 5, 2).do("swap:1:3")
    assert (scene.items(), scene.spent, scene.turn, scene.threat) == ({"axe"}, (0, 1), (1, ANN), 1)
    assert solved(scene) and scene.names("discard:obstacle") == ["fuse"]
    assert [piece["up"] for piece in scene.pieces("deck:wiring-piece")] == [False] * 10


@rule("puzzle.interrupt")
@pytest.mark.parametrize(("answer", "space"), [("swap:0:1", "I"), ("stop", "C")])
def test_a_puzzle_at_a_door_is_part_of_the_move(answer, space):
    scene = door("runes").arrange("rune-7", 2, 1, 3, 4, 5, 6).do(answer)
    assert (scene.where(), scene.spent, scene.turn) == (space, (1, 0), (1, ANN))


@rule("puzzle.deal", "example.puzzle-deal")
def test_a_puzzle_is_dealt_at_random_by_rows_with_arrows_up_when_first_met():
    deals = []
    for seed in (1, 2):
        scene = Scene(rooms={"A": "dynamo axe"}, seed=seed)
        assert solved(scene)
        mat = scene.do("explore").mat
        assert set(mat) == {"tile", *(f"p{n}" for n in range(7))} and mat["tile"][0] == "set-up-wiring-2"
        assert {angle for _, angle in mat.values()} == {0} and len(scene.pieces("deck:wiring-piece")) == 3
        assert (scene.kind, scene.spent) == ("puzzle", (0, 1))
        deals.append(mat)
    assert deals[0] != deals[1]


@rule("puzzle.deal")
def test_a_rune_puzzle_is_dealt_shuffled_from_its_own_pieces():
    deals = [pieces(door("runes", seed=seed)) for seed in (1, 2)]
    assert deals[0] != deals[1] and sorted(deals[0]) == sorted(deals[1]) == [(n, 0) for n in range(1, 7)]


def test_a_puzzle_dealt_solved_is_solved():
    scene = Scene(rooms={"A": "bell-wire axe"}).mode("sandbox")
    for number in (1, 2, 4, 5, 6, 7, 8, 9, 10):
        scene.put(f"wiring-piece-{number}", "box")
    scene.mode("enforce").do("explore")
    assert (scene.items(), "puzzle" in scene.seen) == ({"axe"}, False)


def test_when_pieces_run_short_the_oldest_puzzle_gives_up_its_own():
    scene = Scene(at="A I", rooms={"A": "dynamo", "I": "fuse"}).do("explore", "stop", "end", "explore")
    assert (scene.names("puzzles"), len(pieces(scene))) == (["puzzle-wiring-1"], 4)
    assert len(pieces(scene.do("stop").next_round().do("explore"))) == 7


@rule("puzzle.budget")
@pytest.mark.parametrize(("traits", "intellect"), [("11", 4), ("12", 6)])
def test_there_are_as_many_puzzle_actions_as_intellect(traits, intellect):
    scene = wiring(traits=traits).do(*["turn:3:cw"] * (intellect - 1))
    assert actions(scene) == 1
    assert scene.do("turn:3:cw").options == {"skill", "stop"} and scene.refuses("turn:3:cw")


@rule("puzzle.budget")
def test_an_attempt_can_be_given_up_and_its_actions_are_not_kept():
    scene = wiring().do("turn:3:cw", "stop")
    assert (scene.turn, scene.room("A")) == ((1, ANN), "FUSE axe")
    assert actions(scene.next_round().do("explore")) == 4


@rule("puzzle.skill", "example.puzzle-skill")
@pytest.mark.parametrize("used", [0, 2, 4])
def test_a_skill_point_adds_luck_to_the_actions_at_any_time(used):
    scene = wiring().do(*["turn:3:cw"] * used, "skill")
    assert (actions(scene), scene.skill()) == (6 - used, 2)
    assert scene.do(*["turn:3:cw"] * (6 - used)).refuses("turn:3:cw")


@rule("puzzle.adjacent")
def test_only_pieces_that_touch_are_swapped():
    scene = wiring()
    assert scene.offered("swap:") == {"0:1", "0:2", "1:3", "2:3"}
    assert scene.refuses("swap:0:3") and scene.refuses("swap:1:2")


@rule("puzzle.swap")
def test_a_swap_costs_one_and_keeps_the_pieces_facing():
    scene = wiring().do("turn:2:cw", "swap:2:3")
    assert (pieces(scene), actions(scene)) == ([(2, 0), (1, 0), (7, 0), (6, 90)], 2)


@rule("puzzle.rotate")
@pytest.mark.parametrize(("way", "angle"), [("cw", 90), ("ccw", 270)])
def test_a_quarter_turn_either_way_costs_one(way, angle):
    scene = wiring().do(f"turn:2:{way}")
    assert (pieces(scene), actions(scene)) == ([(2, 0), (1, 0), (6, angle), (7, 0)], 3)


@rule("puzzle.rotate-tile")
@pytest.mark.parametrize(("lock", "angle"), [("rectangle", 180), ("triangle", 120), ("cross", 90)])
def test_a_locks_tile_turns_by_its_own_step_for_one(lock, angle):
    scene = door(lock)
    before = pieces(scene)
    assert (scene.do("turn:tile:cw").mat["tile"][1], actions(scene), pieces(scene)) == (angle, 3, before)
    assert scene.do("turn:tile:ccw", "turn:tile:ccw").mat["tile"][1] == 360 - angle


@rule("puzzle.rotate-tile")
def test_a_wiring_tile_does_not_turn():
    assert wiring().refuses("turn:tile:cw")


@rule("puzzle.draw")
def test_a_piece_drawn_costs_two_and_must_replace_one_which_goes_under_the_pile():
    scene = wiring(top=9).do("turn:2:cw", "draw")
    assert scene.options == {f"replace:{n}" for n in range(4)} and scene.mat["drawn"][0] == "wiring-piece-9"
    assert (pieces(scene.do("replace:2")), actions(scene)) == ([(2, 0), (1, 0), (9, 0), (7, 0)], 1)
    assert scene.refuses("draw")
    bottom = scene.pieces("deck:wiring-piece")[0]
    assert not bottom["up"]
    assert scene.mode("sandbox").edit("flip", piece=bottom["id"]).names("deck:wiring-piece")[0] == "wiring-piece-6"


@rule("puzzle.draw")
def test_nothing_is_drawn_from_an_empty_pile():
    scene = wiring(mode="advise")
    for piece in scene.pieces("deck:wiring-piece")[1:]:
        scene.put(piece["id"], "box")
    assert "draw" in scene.options
    assert scene.put(scene.pieces("deck:wiring-piece")[0]["id"], "box").refuses("draw")


@rule("puzzle.rune")
def test_a_rune_is_solved_by_swaps_alone_once_every_piece_is_in_place():
    scene = door("runes").arrange("rune-7", 2, 1, 6, 4, 5, 3)
    assert not scene.offered("turn:") and scene.refuses("draw")
    assert not solved(scene.do("swap:0:1"))
    assert solved(scene.do("swap:2:5"))


@rule("puzzle.wiring")
@pytest.mark.parametrize(
    ("layout", "last", "works"),
    [
        ((1, 6, 5, 3), "swap:1:3", True),
        ((4, 6, 5, 7), "swap:1:3", True),
        ((8, 6, 5, 3), "swap:1:3", True),
        ((1, 6, 5, 2), "swap:1:3", False),
        ((1, 6, 5, 8), "swap:1:3", False),
        ((2, 8, 5, 6), "turn:1:cw", False),
        ((4, 6, 10, 7), "swap:1:3", False),
        ((4, 2, 5, 7), "swap:2:3", False),
    ],
    ids=["direct", "round about", "spare ends", "bad joint", "bad end", "bad start", "bad joint below", "gap"],
)
def test_wiring_is_solved_by_a_path_that_matches_at_every_joint(layout, last, works):
    assert solved(wiring(*layout).do(last)) == works


@rule("puzzle.wiring")
def test_a_turned_wire_runs_the_way_that_it_now_faces():
    assert solved(wiring(3, 8, 5, 6).do("turn:1:cw"))
    assert solved(wiring(10, 7, 5, 6).do("turn:0:cw", "turn:0:cw"))
    assert not solved(wiring(10, 7, 5, 6).do("turn:0:cw"))


@rule("puzzle.lock")
@pytest.mark.parametrize(
    ("layout", "works"),
    [((14, 7, 1, 12), True), ((14, 13, 1, 12), False), ((14, 7, 8, 12), False), ((14, 7, 1, 15), False)],
    ids=["all match", "upper pieces differ", "tile differs", "lower pieces differ"],
)
def test_a_lock_is_solved_when_every_touching_symbol_matches(layout, works):
    # The tile shows sun and moon to the upper pair, and sun and triangle to the lower.
    assert solved(door("rectangle").arrange("lock", *layout).do("swap:0:1")) == works


@rule("puzzle.lock", "puzzle.rotate-tile")
def test_a_turned_tile_shows_its_symbols_to_other_pieces():
    scene = door("rectangle").arrange("lock", 15, 7, 8, 13)
    assert not solved(scene.do("turn:3:cw")) and solved(scene.do("turn:tile:cw"))


@rule("example.lock-puzzle", "puzzle.adjacent")
def test_pieces_on_either_side_of_the_tile_do_not_adjoin_and_one_wrong_symbol_is_enough():
    scene = door("rectangle").arrange("lock", 14, 7, 8, 12)
    assert scene.refuses("swap:0:2") and not solved(scene.do("swap:0:1"))


@rule("puzzle.persist", "puzzle.once")
def test_the_next_investigator_finds_a_puzzle_as_it_was_left():
    scene = wiring().do("turn:2:cw", "swap:2:3", "stop")
    left = scene.mat
    scene.do("end", "explore")
    assert (scene.mat, scene.prompt["seat"], actions(scene)) == (left, BOB, 4)


@rule("puzzle.once")
def test_one_attempt_at_a_puzzle_in_a_turn():
    scene = door("runes").do("stop")
    if move("I") in scene.options:
        scene.go("I")
    assert (scene.kind, scene.where(), scene.seen.count("puzzle")) == ("turn", "C", 1)
    assert scene.next_round().go("I").kind == "puzzle"


@rule("puzzle.once")
def test_another_puzzle_can_be_tried_in_the_same_turn():
    scene = Scene(at="C", rooms={"I": "runes", "A": "dynamo"}).go("I").do("stop", "explore")
    assert (scene.kind, actions(scene)) == ("puzzle", 4)


@rule("puzzle.reset")
def test_a_reset_shuffles_the_pieces_back_and_deals_afresh():
    scene = Scene(rooms={"A": "dynamo"}, actions="scramble").do("explore", "turn:0:cw", "stop")
    before = [number for number, _ in pieces(scene)]
    after = pieces(scene.keepers_turn().act("scramble"))
    assert [angle for _, angle in after] == [0] * 7 and len(scene.pieces("deck:wiring-piece")) == 3
    assert [number for number, _ in after] != before


@rule("puzzle.no-help")
def test_a_puzzle_action_cannot_be_undone_and_comes_with_no_hint():
    scene = wiring(3, 6, 5, 2)
    assert len({option["odds"] for option in scene.prompt["options"] if option["id"].startswith(("swap", "turn"))}) == 1
    scene.do("turn:2:cw")
    with pytest.raises(dreadtable.DreadtableError):
        scene.undo()
    assert (pieces(scene)[2], actions(scene)) == ((5, 90), 3)


def test_in_advise_a_puzzle_action_can_be_undone():
    assert actions(wiring(mode="advise").do("turn:2:cw").undo()) == 4


@rule("example.no-undo")
def test_turning_a_piece_back_is_a_second_action():
    scene = wiring().do("turn:2:cw", "turn:2:ccw")
    assert (pieces(scene)[2], actions(scene)) == ((6, 0), 2)


@rule("example.puzzle-attempt")
def test_a_turn_a_swap_and_a_draw_use_up_intellect_four():
    scene = wiring(top=9).do("turn:2:cw", "swap:2:3", "draw", "replace:1")
    assert scene.options == {"skill", "stop"}
    assert (scene.do("stop").spent, scene.room("A")) == ((0, 1), "FUSE axe")
    assert pieces(scene) == [(2, 0), (9, 0), (7, 0), (6, 90)]


@rule("puzzle.skill")
def test_a_card_that_forbids_skill_points_forbids_them_in_a_puzzle():
    assert Scene("creed", rooms={"A": "dynamo"}).do(use("creed"), "explore").refusal("skill") == "puzzle.skill"
