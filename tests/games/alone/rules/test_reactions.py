"""Evil's cards, the Reaction track and Danger."""

import pytest

from tests.games.alone.scene import HIT, MISS, WAIT, scene

rule = pytest.mark.rule
BY_ACTION = "on-move on-explore on-fight on-locate on-scavenge on-interact"


def filled(table):
    return [slot for slot in range(1, 9) if table.count(f"slot:{slot}")]


@rule("evil.limit")
def test_two_cards_a_turn_and_none_before_the_action():
    table = scene(hand="early late sting sting")
    assert table.kind == "act"
    assert table.do("explore:east play:early play:late").windows() == []
    assert (table.control, table.count("hand:2")) == (10, 2)
    assert table.play(f"{WAIT} play:sting").control == 9


@rule("evil.limit")
def test_damage_cards_count_towards_the_limit():
    assert scene(hand="maul gash sting").do("explore:east play:maul play:gash").windows() == []


@rule("evil.limit")
@pytest.mark.parametrize(("limit", "more"), [("turn", False), ("action", True)])
def test_the_switch_that_allows_two_cards_for_each_action(limit, more):
    table = scene(hand="early early early", limit=limit).play("bullet-time explore:east play:early play:early")
    assert bool(table.do("explore:west").windows()) == more


@rule("evil.trigger")
@pytest.mark.parametrize(
    ("answers", "action"),
    [
        ("move:east", "move"),
        ("explore:east", "explore"),
        ("fight:worm", "fight"),
        (WAIT, "locate"),
        ("scavenge", "scavenge"),
        ("repair:east", "interact"),
        ("use:whistle:1", "locate"),
    ],
)
def test_a_card_must_match_the_action(answers, action):
    table = scene(lay="worm@1C3 lcu@1C3", hand=BY_ACTION, items="whistle")
    assert table.do(answers).windows() == [{f"on-{action}"}]


@rule("evil.trigger")
def test_both_actions_of_bullet_time_count_and_only_for_that_turn():
    table = scene(hand=BY_ACTION).play("bullet-time move:east")
    assert table.do("explore:east").windows() == [{"on-move", "on-explore"}]
    assert table.do("scavenge").windows() == [{"on-scavenge"}]


@rule("evil.trigger")
def test_an_items_extra_action_counts_too():
    table = scene(lay="cultist@1E3", hand=BY_ACTION, items="boots+")
    assert table.do("use:boots:2 move:east move:east fight:cultist").windows() == [{"on-move", "on-fight"}]


@rule("evil.damage-trigger")
def test_damage_cards_answer_their_own_kind_of_damage():
    table = scene(lay="parasite@1D3", hand="gash dread")
    assert table.do("scavenge").windows() == []
    assert table.do("move:east", MISS, MISS).windows() == [{"dread"}]
    assert table.play(f"{WAIT} play:gash", HIT, MISS).health == (10, 11)


@rule("evil.timing", "evil.windows")
def test_each_instant_has_its_moment_and_other_cards_wait_for_the_end():
    table = scene(lay="cultist@1D3", hand="early trip late sting parry fury gash")
    moving = [{"early"}, {"trip"}, {"late"}, {"sting"}, {"fury"}, {"gash"}]
    assert table.do("move:east", HIT, HIT).windows() == moving
    assert table.do("fight:cultist", HIT, *[MISS] * 3).windows() == [
        {"early"},
        {"parry"},
        {"late"},
        {"sting"},
        {"fury"},
    ]


@rule("evil.timing")
def test_a_card_is_refused_outside_its_moment_or_trigger():
    table = scene(hand="sting on-move").do("explore:east")
    assert table.refusal("play:sting") == "evil.timing"
    while "play:sting" not in table.options:
        table.routine("play:sting")
    assert table.refusal("play:on-move") == "evil.trigger"


@rule("evil.windows")
def test_a_card_on_the_dice_changes_the_roll():
    table = scene(lay="cultist@1C3", hand="parry fury").play("fight:cultist play:parry play:fury", *[HIT] * 5)
    assert (table.wounded("cultist"), table.life) == ([False], 9)


@rule("evil.windows")
def test_an_action_made_impossible_is_lost():
    table = scene("1E2", hand="slam").do("move:north play:slam")
    table.rest()
    assert (table.at, table.blocked, table.turns) == ("1E2", {"1E1:south"}, 7)


@rule("evil.standard")
def test_any_card_face_down_moves_one_creature_one_sector_at_the_turns_end():
    table = scene(lay="worm@1A3 spores@1E1", hand="on-fight").do("explore:east")
    assert table.refusal("page:standard") == "evil.standard"
    table.do("page:standard spend:on-fight")
    assert table.offered("go") == {"worm:1A2", "worm:1A4", "worm:1B3", "spores:1E2"}
    table.do("go:worm:1B3")
    assert (table.kind, table.where("worm"), table.control, filled(table)) == ("act", ["1B3"], 12, [1])


@pytest.mark.parametrize(("standard", "spawns"), [("move", False), ("spawn", True)])
@rule("evil.standard", "evil.spawn")
def test_the_switch_that_lets_a_standard_reaction_spawn(standard, spawns):
    table = scene(lay="worm@1A3", hand="sting", standard=standard).do(f"{WAIT} page:standard spend:sting")
    assert ("spawn" in table.options) == spawns
    if spawns:
        assert table.play("spawn type:spores at:1E1").where("spores") == ["1E1"]


@rule("evil.track", "evil.slots")
def test_cards_fill_the_track_in_order_and_a_second_takes_two_slots():
    table = scene(hand="sting sting sting sting")
    assert filled(table.play("explore:east play:sting")) == [1]
    assert filled(table.play("explore:east play:sting play:sting")) == [1, 2, 3, 4]
    assert filled(table.play("explore:east").play("explore:east play:sting")) == [1, 2, 3, 4, 5]


@rule("evil.slots", "evil.danger-income")
def test_a_card_that_does_not_fit_is_illegal_and_a_full_track_earns_nothing():
    table = scene(hand="sting sting sting sting late late late", turn=4)
    table.play("explore:east play:sting play:sting").play("explore:east play:sting play:sting")
    assert table.do("explore:east play:late").windows() == []
    assert filled(table.play("explore:east play:late")) == [1, 2, 3, 4, 5, 6, 7, 8]
    assert table.do("explore:east").windows() == []
    assert (table.turns, table.where("danger")) == (8, [])


@rule("evil.danger-income", "evil.track")
@pytest.mark.parametrize(("cards", "earned"), [((2, 1, 0), 4), ((2, 1, 1), 3), ((2, 0, 2), 2)])
def test_each_symbol_left_showing_earns_a_danger(cards, earned):
    table = scene(hand="sting sting sting sting", turn=6)
    for count in cards:
        table.play("explore:east" + " play:sting" * count)
    assert len(table.where("danger")) == earned


@rule("evil.dangerous")
@pytest.mark.parametrize(
    ("danger", "answers", "control"),
    [
        ("1C3", "scavenge", 10),
        ("1D3", "scavenge", 11),
        ("1C3", "move:east", 10),
        ("1C3", "explore:east clear:danger", 10),
    ],
    ids=["here", "next door", "left behind", "cleared"],
)
def test_a_card_is_dangerous_if_its_action_was_done_in_danger(danger, answers, control):
    assert scene(lay=f"danger@{danger}", hand="sting").play(f"{answers} play:sting").control == control


@rule("evil.dangerous")
@pytest.mark.parametrize(("card", "control"), [("on-move", 10), ("on-explore", 11)])
def test_only_the_triggering_action_makes_a_card_dangerous(card, control):
    table = scene(lay="danger@1C3", hand="on-move on-explore").play("bullet-time move:east")
    assert table.play(f"explore:east play:{card}").control == control


@rule("evil.dangerous")
@pytest.mark.parametrize(("danger", "control"), [("entered", 10), ("declared", 11)])
def test_the_switch_for_moving_into_danger(danger, control):
    assert scene(lay="danger@1D3", hand="sting", danger=danger).play("move:east play:sting").control == control


@rule("evil.dangerous")
@pytest.mark.parametrize(("danger", "life"), [("1C3", 10), ("1D3", 9)])
def test_a_damage_card_looks_at_where_the_hero_is_now(danger, life):
    assert scene(lay=f"cultist@1D3 danger@{danger}", hand="gash").play("move:east play:gash", HIT, MISS).life == life


@rule("evil.danger-place")
def test_danger_is_placed_silently_one_to_a_sector_and_never_on_the_hero():
    table = scene(lay="danger@1A1", turn=8).do(WAIT).until("plot")
    assert table.offered("at") == set(table.tiles) - {"1C3", "1A1"}
    assert table.do("at:1D3").refusal("at:1D3") == table.refusal("at:1C3") == "evil.danger-place"
    table.play("at:2A1 at:2A2 at:1C2")
    assert (table.where("danger"), table.noises) == (["1A1", "1C2", "1D3", "2A1", "2A2"], [])


@rule("evil.danger-cap", "evil.danger-place")
def test_a_level_holds_eight_danger_and_the_surplus_is_lost():
    lay = " ".join(f"danger@{level}{at}" for level in "12" for at in ("A1", "A2", "A3", "A4", "A5", "B1", "C1"))
    table = scene(lay=lay, turn=8).do(f"{WAIT} at:1E1")
    assert {at[0] for at in table.offered("at")} == {"2"}
    assert table.refusal("at:1E2") == "evil.danger-cap"
    assert not table.do("at:2E5").offered("at")
    assert len(table.rest().where("danger")) == 16


@rule("evil.discard")
def test_played_cards_go_to_their_own_decks_discards():
    table = scene(lay="worm@1A1", hand="sting early maul late", turn=7).play("explore:east play:early")
    table.do("explore:east play:sting page:standard spend:maul").until("deal")
    assert (filled(table), table.count("discard:1"), table.count("discard:2")) == ([], 2, 1)
    assert table.names("hand:2") == ["late"]


@rule("evil.discard")
def test_an_empty_deck_is_reshuffled():
    table = scene(turn=8, mode="advise")
    size = table.count("deck:1")
    table.edit("draw", place="deck:1", to="discard:1", count=size).do(f"{WAIT} draw:1:2")
    assert (table.count("deck:1"), table.count("discard:1"), table.count("hand:2")) == (size - 1, 0, 1)


@rule("evil.refill")
def test_the_team_refills_to_twelve_from_either_deck():
    table = scene(hand="sting sting late", turn=8)
    first, second = table.count("deck:1"), table.count("deck:2")
    table.do("explore:east play:sting" + " draw:1:2" * 3 + " draw:2:2" * 7)
    assert table.kind != "deal"
    assert (table.count("hand:2"), table.count("deck:1"), table.count("deck:2")) == (12, first - 3, second - 7)


@rule("evil.share")
def test_the_leader_splits_a_draw_at_will():
    table = scene(hand="study", seats=4).do("explore:east play:study")
    assert (table.prompt["seat"], table.offered("draw:1")) == (2, {"2", "3", "4"})
    table.play("draw:1:4 draw:2:4")
    assert [table.count(f"hand:{seat}") for seat in (2, 3, 4)] == [0, 0, 2]


@rule("evil.leader")
@pytest.mark.parametrize(("seats", "leaders"), [(2, [2, 2]), (3, [2, 3, 2]), (4, [2, 3, 4, 2])])
def test_the_lead_passes_clockwise_each_round(seats, leaders):
    table = scene(seats=seats, marker=5, hand="sting")
    for number, leader in enumerate(leaders):
        if number:
            table.end_round()
        assert (table.count(f"leader:{leader}"), table.do("explore:east").prompt["seat"]) == (1, leader)
        table.rest()


@rule("evil.leader", "evil.limit")
def test_any_evil_seat_plays_its_own_cards_within_the_teams_limit():
    table = scene(hand="sting", seats=4, mode="sandbox").deal("on-explore", 3).deal("late", 4).mode("enforce")
    table.do("explore:east")
    for seat in (4, 3):
        while not (plays := [o["id"] for o in table.view(seat)["prompt"]["options"] if o["id"].startswith("play:")]):
            table.routine("a play")
        table.answer(*plays)
    assert (table.windows(), table.control, table.count("hand:2")) == ([], 10, 1)
