"""Set-up, statistics and Checks."""

import pytest

import dreadtable
from tests.games.coma_ward.scene import FAIL, PASS, SHIPPED, START, brink, roll, scene, start

DECKS = ("room", "hallucination-room", "hallucination", "item")


def quirk_of(table, seat):
    return table.names(f"secrets:{seat}", seat)


@pytest.mark.rule("setup.board")
def test_the_hospital_has_four_floors_and_no_tiles():
    table = start(pack=SHIPPED)
    spaces = {piece["id"] for piece in table.pieces("board") if piece["kind"] == "space"}
    places = ["stairs", "elevator", *(f"h{n}" for n in range(1, 7)), *(f"{side}{n}" for side in "ns" for n in "1234")]
    assert spaces == {f"space-{floor}-{place}" for floor in "b123" for place in places}
    assert not [piece for piece in table.view()["pieces"] if piece["spot"] == "room"]


@pytest.mark.rule("setup.decks")
def test_the_decks_have_the_boxes_counts_and_lie_face_down():
    table = start(pack=SHIPPED)
    assert [table.count(f"deck:{deck}") for deck in DECKS] == [25, 11, 61, 52]
    assert not any(card["up"] for deck in DECKS for card in table.pieces(f"deck:{deck}"))


@pytest.mark.rule("setup.decks")
def test_each_deck_is_shuffled():
    tops = {deck: set() for deck in DECKS}
    for seed in range(4):
        table = start(seed=seed, mode="sandbox", pack=SHIPPED)
        for deck in DECKS:
            card = table.pieces(f"deck:{deck}")[-1]
            table.put(card["id"], "board")
            tops[deck] |= {piece["id"] for piece in table.pieces("board") if piece["kind"] == deck}
    assert all(len(seen) > 1 for seen in tops.values()), tops


@pytest.mark.rule("setup.player", "setup.start")
@pytest.mark.parametrize("seats", [2, 6])
def test_everyone_wakes_alike_at_the_nurses_station(seats):
    table = start(seats)
    assert len(set(table.roles.values())) == seats
    for seat, role in table.roles.items():
        assert (table.at(seat), table.health(seat), table.terror(seat), table.items(seat)) == (START, 5, 3, [])
        assert [(piece["id"], piece["up"]) for piece in table.pieces(f"neurosis:{seat}")] == [
            (f"neurosis-{role}", True)
        ]


@pytest.mark.rule("setup.player")
def test_a_seat_chooses_its_neurosis_or_takes_one_at_random():
    assert start(neurosis_1="edgy").roles[1] == "edgy"
    drawn = [start(seed=seed, neurosis_1="random").roles for seed in range(8)]
    assert len({roles[1] for roles in drawn}) > 1
    assert all(roles[1] != roles[2] for roles in drawn)


def test_seats_take_the_neuroses_not_asked_for_in_order():
    assert start(3, neurosis_1="edgy").roles == {1: "edgy", 2: "ann", 3: "bob"}


@pytest.mark.parametrize("seats", [1, 7])
def test_two_to_six_play(seats):
    with pytest.raises(dreadtable.DreadtableError):
        start(seats)


@pytest.mark.rule("setup.quirk")
def test_each_has_one_random_quirk_and_the_rest_are_gone():
    table = start(3)
    dealt = [quirk for seat in (1, 2, 3) for quirk in quirk_of(table, seat)]
    assert len(dealt) == len(set(dealt)) == 3
    places = sorted(piece["place"] for piece in table.view()["pieces"] if piece["kind"] == "quirk")
    assert places == ["secrets:1", "secrets:2", "secrets:3"]
    assert len({quirk_of(start(seed=seed), 1)[0] for seed in range(6)}) > 1


@pytest.mark.rule("setup.first")
def test_the_first_seat_starts_unless_lots_are_drawn():
    assert {start(3, seed=seed).asked[1] for seed in range(6)} == {1}
    tables = [start(3, seed=seed, first="random") for seed in range(8)]
    assert len({table.asked[1] for table in tables}) > 1
    assert all(table.asked[1] == table.mark("first") for table in tables)


@pytest.mark.rule("variant.no-quirks")
def test_without_quirks_none_is_dealt_or_paid():
    table = start(quirks="off")
    assert table.asked == ("turn", 1)
    assert not [piece for piece in table.view()["pieces"] if piece["kind"] == "quirk"]
    table = brink(quirks="off").do("move:2-h3 move:2-n2 rummage", *PASS)
    assert (table.mark("phase"), table.terror(1), table.terror(2), table.counters()) == ("phenomenon", 3, 3, 0)


@pytest.mark.rule("stat.body")
@pytest.mark.parametrize(("health", "strength", "dexterity"), [(5, 3, 4), (4, 2, 3), (3, 2, 2), (1, 1, 1)])
def test_health_sets_strength_and_dexterity(health, strength, dexterity):
    table = scene(health=f"{health},{health}").do("attack:2 dodge", *roll(0, strength + dexterity + 2))
    assert (table.dice, table.defence) == (strength, dexterity + 2)


@pytest.mark.rule("stat.focus", "check.pool", "example.pool")
@pytest.mark.parametrize(("terror", "focus"), [(0, 8), (3, 5), (6, 3), (10, 1)])
def test_terror_sets_the_focus_dice(terror, focus):
    assert scene(terror=terror).do("rummage", *roll(0, 9)).dice == focus


@pytest.mark.rule("stat.focus")
def test_the_shipped_mat_worsens_with_terror_and_wounds():
    def rolled(answer, **how):
        return start(pack=SHIPPED, quirks="off").arrange(**how).do(answer, *roll(0, 12)).dice

    assert rolled("rummage", terror=0) > rolled("rummage", terror=5) > rolled("rummage", terror=10)
    assert rolled("attack:2", health=5) > rolled("attack:2", health=1)


@pytest.mark.rule("stat.health-cap")
@pytest.mark.parametrize(("before", "after"), [(2, 4), (4, 5)])
def test_healing_stops_at_five(before, after):
    assert scene(items="apple", health=before).do("use:apple").health() == after


@pytest.mark.rule("stat.terror-floor")
def test_calming_stops_at_nought():
    table = scene(items="tea", terror=1, health=4).do("use:tea")
    assert (table.terror(), table.health()) == (0, 4)


@pytest.mark.rule("stat.terror-overflow")
@pytest.mark.parametrize(("terror", "health"), [(7, 5), (8, 4), (10, 2)])
def test_each_terror_past_ten_costs_a_health(terror, health):
    table = scene(items="chilli", terror=terror).do("use:chilli")
    assert (table.terror(), table.health()) == (10, health)


@pytest.mark.rule("stat.terror-overflow")
def test_isolation_can_frighten_to_death():
    table = scene("b-h1", terror=10, health=1).do("end")
    assert (table.health(), table.at(), table.asked) == (0, None, ("turn", 2))


@pytest.mark.rule("check.pool")
def test_dice_never_run_out():
    table = scene(terror=0).do("rummage", *[4] * 24, *roll(3, 32))
    assert table.items() == ["fork"]


@pytest.mark.rule("check.modifier")
def test_a_bonus_adds_dice_and_leaves_the_faces():
    table = scene(items="glasses").do("rummage", 3, 3, 3, 3, 3, 5, 5)
    assert sorted(die["value"] for die in table.pieces("dice:check")) == [3, 3, 3, 3, 3, 5, 5]
    assert table.kind == "hallucination"


@pytest.mark.rule("check.modifier")
def test_a_boon_lasts_for_one_check():
    table = scene(items="sugar").do("use:sugar attack:2", *roll(0, 5))
    assert table.dice == 5
    assert table.do("dodge end attack:2", *roll(0, 9)).dice == 3


@pytest.mark.rule("check.modifier")
def test_a_penalty_leaves_at_least_one_die():
    assert scene(items="gin").do("use:gin rummage", *roll(0, 5)).dice == 2
    assert scene(items="gin", terror=9).do("use:gin rummage", *roll(0, 5)).dice == 1


@pytest.mark.rule("check.faces")
@pytest.mark.parametrize(("face", "passes"), [(1, False), (2, False), (3, False), (5, True), (6, True)])
def test_only_fives_and_sixes_succeed(face, passes):
    assert bool(scene().do("rummage", *[face] * 5).items()) == passes


@pytest.mark.rule("check.suspense")
@pytest.mark.parametrize(
    ("dice", "passes"),
    [((5, 5, 4, 1, 1, 1, 1, 5), False), ((5, 1, 4, 1, 1, 5, 5), True), ((4, 4, 1, 1, 1, 5, 1, 5, 5), True)],
)
def test_a_four_scores_nothing_and_brings_two_dice(dice, passes):
    assert bool(scene().do("rummage", *dice).items()) == passes


@pytest.mark.rule("check.target", "check.suspense")
def test_one_die_can_reach_three_successes():
    assert scene(terror=10).do("rummage", 4, 4, 5, 5, 6).items() == ["fork"]


@pytest.mark.rule("check.target")
@pytest.mark.parametrize(("dice", "items"), [(FAIL, 0), (PASS, 1), (roll(5, 5), 1)])
def test_reaching_the_target_passes_and_more_adds_nothing(dice, items):
    assert len(scene().do("rummage", *dice).items()) == items


@pytest.mark.rule("example.suspense")
def test_angelica_rolls_every_four_out():
    table = scene("2-h1,2-h1", terror=4, room="neonatal-ward").do("move:2-n1", 1, 4, 5, 6, 4, 6, 5, 6)
    assert sorted(die["value"] for die in table.pieces("dice:check") if die["value"] != 4) == [1, 5, 5, 6, 6, 6]
    assert (table.items(), table.where("neonatal-ward")) == (["fork"], ["2-n1"])


@pytest.mark.rule("check.force")
@pytest.mark.parametrize("at", ["2-h4", "2-s3"])
@pytest.mark.parametrize(("hits", "locks"), [(1, ["2-s3"]), (2, [])])
def test_forcing_a_door_takes_two_strength_successes_and_the_turn(at, hits, locks):
    table = scene(at, items="broom", lay="lock@2-s3").do("force:2-s3", *roll(hits, 3))
    assert (table.dice, table.where("lock"), table.asked) == (3, locks, ("turn", 2))


@pytest.mark.rule("check.force")
def test_a_lock_stops_entering_leaving_and_sight():
    table = scene("2-h4,2-s3", lay="lock@2-s3")
    assert table.refusal("move:2-s3") == "check.force"
    assert table.do("end").terror() == 4
    assert table.refusal("move:2-h4") == "check.force"
    assert not scene("2-h1", lay="lock@2-s3").offered("force")
