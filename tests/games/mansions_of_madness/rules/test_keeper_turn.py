"""The keeper's turn: trading, threat, actions, monsters and events."""

import pytest

from tests.games.mansions_of_madness.scene import (
    ANN,
    BOB,
    FAIL,
    PASS,
    Scene,
    attack,
    move,
    space,
    use,
    varies,
)

rule = pytest.mark.rule


@rule("keeper.order")
def test_the_keepers_turn_is_trading_threat_actions_attacks_event():
    scene = Scene("stun", "zombie:A", at="A A", time=2, stop="trade read")

    def now():
        return scene.kind, scene.stun(), scene.threat, len(scene.pieces("past-events"))

    assert scene.do("end", "end") and now() == ("trade", 1, 0, 0)
    assert scene.do("done") and now() == ("keeper-actions", 0, 2, 0)
    assert scene.do("done") and now() == ("monster-attacks", 0, 2, 0)
    assert scene.refuses("act:scheme")
    assert scene.do("done").kind == "read" and scene.do("go-on").turn == (2, ANN)


@rule("trade.space")
def test_any_number_of_cards_of_the_six_types_change_hands_both_ways():
    goods = ["brass-key", "lantern", "axe", "charm", "dog", "tome"]
    scene = Scene({ANN: " ".join(goods), BOB: "club"}, at="A A", stop="trade").until("trade")
    scene.do(*(f"give:item-{name}:3" for name in goods), "give:item-club:2")
    assert (scene.items(ANN), scene.items(BOB)) == ({"club"}, set(goods))


@rule("trade.space")
def test_nothing_else_is_traded_or_dropped_and_nothing_leaves_the_space():
    scene = Scene("axe 2a bolt-1 limp", at="A A B", seats=4, stop="trade").until("trade")
    assert scene.options == {"give:item-axe:3", "give:item-keepsake#8:3", "give:item-keepsake#7:2", "next", "done"}
    assert scene.refuses("give:clue-plain-2a:3") and scene.refuses("give:item-axe:4")


@rule("trade.space")
def test_there_is_no_trading_across_a_room_or_in_ones_own_turn():
    assert "trade" not in Scene("axe", at="A B").keepers_turn().seen
    assert Scene("axe", at="A A").refuses("give:item-axe:3")


@rule("threat.gain", "example.threat")
@pytest.mark.parametrize(("seats", "threat"), [(2, 1), (3, 2), (4, 3), (5, 4)])
def test_threat_comes_at_one_for_each_investigator_player(seats, threat):
    assert Scene(seats=seats).keepers_turn().threat == threat


@rule("threat.gain", "supply.tokens")
def test_threat_is_kept_and_has_no_cap():
    scene = Scene(threat=11, actions="hoard").keepers_turn()
    assert scene.threat == 13
    assert scene.act("hoard").next_round().keepers_turn().threat == 35


@rule("threat.gain")
def test_an_eliminated_player_still_brings_threat():
    scene = Scene("lens poison").do(use("lens"), use("poison"), BOB)
    assert scene.mark("eliminated") and scene.keepers_turn().threat == 2


@rule("keeper.actions")
def test_actions_repeat_for_as_long_as_they_are_paid_for():
    scene = Scene(threat=3).keepers_turn().act("doom")
    assert (scene.threat, scene.mark("tally:doom")) == (3, 1)
    assert (scene.act("doom").threat, scene.mark("tally:doom")) == (1, 2) and scene.refuses("act:doom")
    assert scene.act("scheme").threat == 0 and scene.refuses("act:scheme")


@rule("keeper.actions")
def test_a_cards_own_limit_holds_for_one_turn():
    scene = Scene().keepers_turn().act("omen")
    assert scene.refuses("act:omen") and "act:omen" in scene.next_round().keepers_turn().options


@rule("keeper.forced-use", "example.forced-use")
@pytest.mark.parametrize("trauma", ["", "limp"])
def test_a_sedative_can_be_forced_only_on_someone_with_a_trauma(trauma):
    scene = Scene(f"sedative tonic damage*2 {trauma}", actions="urge", seats=2).keepers_turn().act("urge")
    assert scene.kind == "compel" and scene.refuses(use("sedative")) == (not trauma)
    if trauma:
        assert (scene.do(use("sedative")).traumas(), scene.items()) == (set(), {"tonic"})


@rule("keeper.forced-use")
@pytest.mark.parametrize(("letter", "legal"), [("C", True), ("D", False)])
def test_a_spell_can_be_forced_only_with_a_target_in_range(letter, legal):
    scene = Scene("bolt-1 tome tonic damage", f"zombie:{letter}", actions="urge", seats=2).keepers_turn().act("urge")
    assert ("cast:bolt" in scene.options) == legal


@rule("keeper.hand")
@pytest.mark.parametrize(
    ("kind", "action", "held", "fourth", "fifth"),
    [
        ("mythos", "scheme", "sting chill blow", "shade", "lure"),
        ("trauma", "brood", "limp sprain nerves", "doubt", "panic"),
    ],
)
def test_the_keeper_discards_at_once_to_four_of_a_kind(kind, action, held, fourth, fifth):
    other = "limp sprain" if kind == "mythos" else "sting chill"
    scene = Scene(hand=f"{held} {other}", tops=f"{fourth} {fifth}", actions="brood").keepers_turn()
    assert (scene.act(action).kind, len(scene.hand(kind))) == ("keeper-actions", 4)
    assert scene.act(action).kind == "excess"
    assert scene.options == {f"{kind}-{name}" for name in (*held.split(), fourth, fifth)}
    first, *rest = held.split()
    assert scene.do(f"{kind}-{first}").hand(kind) == {*rest, fourth, fifth}
    assert len(scene.pieces(f"discard:{kind}")) == 1


@rule("monster.move")
@pytest.mark.parametrize(("at", "spaces"), [("A", "BGHCM"), ("I", "CJBD"), ("L", "FRUESV")])
def test_a_monster_moves_over_lines_doors_and_diagonals_but_not_walls(at, spaces):
    scene = Scene("", f"zombie:{at}", at="Z", actions="command").keepers_turn().act("command")
    assert scene.spaces == set(spaces)


@rule("monster.move")
def test_a_monster_ignores_locks_going_in_and_coming_out():
    scene = Scene("", "zombie:N", at="Z", actions="command").keepers_turn().act("command", move("P"))
    assert (scene.where("zombie#1"), scene.room("O")) == ("P", "brass rubble 1a")
    assert scene.act("command", move("N")).where("zombie#1") == "N"


@rule("monster.move", "horror.trigger")
def test_a_monster_passing_through_a_room_is_seen_there():
    scene = Scene("", "zombie:E", at="K", actions="command").keepers_turn().act("command", move("Q"), dice=[FAIL])
    assert (scene.where("zombie#1"), scene.horror()) == ("Q", 1)


@rule("monster.place")
def test_a_monster_is_placed_in_any_space_of_the_room_named_with_its_back_unseen():
    scene = Scene(actions="summon").keepers_turn().act("summon")
    assert scene.spaces == {"I", "J"}
    (zombie,) = (piece for piece in scene.do(space("J")).laid() if piece["kind"] == "monster")
    assert (zombie["component"], zombie["spot"], scene.pieces(zombie["id"])[0]["up"]) == ("zombie", "J", False)


@rule("monster.place")
def test_the_figure_placed_is_a_random_unused_one():
    def back(seed):
        scene = Scene("", "zombie:Y", actions="summon", seed=seed, seats=2).keepers_turn().act("summon", space("J"))
        assert scene.standing("zombie") == ["J", "Y"]
        return next(scene.names(piece["id"])[0] for piece in scene.laid() if piece["spot"] == "J")

    assert varies(back)


@rule("monster.supply")
@pytest.mark.parametrize(("choice", "spaces", "damage"), [("zombie#2", "IRT", 0), ("none", "RST", 1)])
def test_with_every_figure_out_the_keeper_may_kill_one_to_place_it(choice, spaces, damage):
    scene = Scene("", "zombie:R zombie:S zombie:T", on={"zombie#2": "damage"}, actions="summon")
    scene.keepers_turn().act("summon", choice, *([] if choice == "none" else [space("I")]))
    assert scene.kind == "keeper-actions"
    assert (scene.standing("zombie"), scene.damage("zombie#2")) == (list(spaces), damage)


@rule("monster.attack")
def test_each_monster_may_attack_once_in_its_own_space_whom_the_keeper_likes():
    scene = Scene("", "hound:A shoggoth:A zombie:B", at="A A").until("monster-attacks")
    assert scene.offered("attack:") == {"hound:2", "hound:3", "shoggoth:2", "shoggoth:3"}
    assert scene.do("attack:hound:3").offered("attack:") == {"shoggoth:2", "shoggoth:3"}
    assert (scene.do("done").damage(ANN), scene.damage(BOB), scene.turn) == (0, 3, (2, ANN))
    assert "attack:hound:2" in scene.until("monster-attacks").options


@rule("monster.class")
@pytest.mark.parametrize(
    ("monster", "breed", "dealt", "taken"),
    [("maniac", "humanoid", 1, 2), ("hound", "beast", 2, 3), ("shoggoth", "eldritch", 3, 4)],
)
def test_a_monsters_class_picks_the_combat_deck(monster, breed, dealt, taken):
    scene = Scene("", f"{monster}:A", tops="punch graze").do(
        attack(monster), dice=[PASS] if breed == "humanoid" else []
    )
    scene.until("monster-attacks").do(f"attack:{monster}:2")
    assert (scene.damage(monster), scene.damage()) == (dealt, taken)
    used = {each for each in ("humanoid", "beast", "eldritch") if scene.pieces(f"discard:{each}-combat")}
    assert used == {breed}


@rule("monster.named", "example.named")
@pytest.mark.parametrize(("seats", "health"), [(2, 7), (4, 11)])
def test_a_named_monster_is_marked_and_has_its_extra_health(seats, health):
    scene = Scene("lens dart razor", answers="ca", seats=seats, mode="advise").do(use("lens"))
    (boss,) = (piece["id"] for piece in scene.game.view()["pieces"] if piece["text"] == "Boss")
    for number in range(1, health - 1):
        scene.put(f"damage#{number}", boss)
    assert (scene.do(use("dart")).damage(boss), scene.where(boss)) == (health - 1, "R")
    assert scene.next_round().do(use("dart")).ending == ("objective", "investigators")


@rule("monster.named")
def test_a_named_monster_is_spared_by_a_card_that_kills_outright():
    scene = Scene("lens wand", "cultist:Y", answers="ca").do(use("lens"), use("wand"))
    assert (scene.standing("zombie"), scene.standing("cultist")) == (["R"], [])


@pytest.mark.parametrize(("levers", "left"), [("lens wand", 3), ("wand", 0)])
def test_so_is_one_that_the_revealed_objective_wants_dead(levers, left):
    scene = Scene(levers, "zombie:K", scenario="other", answers="c").do(*map(use, levers.split()))
    assert len(scene.standing("zombie")) == left


@rule("monster.leader")
def test_a_cult_leader_is_not_a_cultist():
    assert Scene("", "cult-leader:R", actions="rally").keepers_turn().refuses("act:rally")
    scene = Scene("", "cult-leader:R cultist:S cultist:T", actions="rally").keepers_turn().act("rally")
    assert scene.options == {"cultist#1", "cultist#2"}


@rule("monster.sample")
def test_a_sample_is_taken_from_an_investigator_in_the_monsters_space():
    assert Scene("", "zombie:B").keepers_turn().refuses("act:take")
    assert Scene("", "zombie:A").keepers_turn().act("take").tokens("zombie#1", "sample") == 1


@rule("monster.sample", "altar.use")
def test_samples_stay_with_their_carrier_until_left_on_the_altar():
    scene = Scene("", "zombie:X cultist:Y", on={"zombie#1": "sample*2"}, answers="ca", actions="command")
    assert scene.keepers_turn().refuses("act:offer")
    scene.act("command", "zombie#1", move("Y"), "stay")
    assert (scene.tokens("zombie#1", "sample"), scene.tokens("cultist#1", "sample"), scene.ending) == (2, 0, None)
    assert (scene.act("offer").tokens("zombie#1", "sample"), scene.ending) == (0, ("objective", "keeper"))


@rule("monster.sample")
def test_samples_are_lost_with_their_carrier():
    scene = Scene("wand", "zombie:Y", on={"zombie#1": "sample*2"}, answers="ca").do(use("wand"))
    assert (len(scene.pieces("supply:sample")), scene.ending) == (4, None)


@rule("event.clock")
def test_an_event_comes_when_the_time_tokens_reach_its_own_number():
    scene = Scene(seats=2)
    clock = [(len(scene.next_round().pieces("time")), len(scene.pieces("past-events"))) for _ in range(6)]
    assert clock == [(1, 0), (2, 0), (0, 1), (1, 1), (0, 2), (1, 2)]
    assert scene.read == ["The red branch.", "The second event."]


@rule("event.branch", "example.event")
@pytest.mark.parametrize(("answers", "colour"), [("ab", "red"), ("ba", "green"), ("ca", "blue")])
def test_only_the_branch_for_the_keepers_answer_is_read_and_applied(answers, colour):
    scene = Scene(answers=answers, time=2).next_round()
    assert scene.read == [f"The {colour} branch."]
    assert [mark for mark in scene.view()["marks"] if mark.startswith("tally:")] == [f"tally:{colour}"]


@rule("supply.decks")
@pytest.mark.parametrize(("kind", "action", "name"), [("mythos", "scheme", "sting"), ("trauma", "brood", "limp")])
def test_an_empty_deck_is_rebuilt_from_its_discards(kind, action, name):
    scene = Scene(hand=name, actions="brood").mode("sandbox")
    for piece in scene.pieces(f"deck:{kind}"):
        scene.put(piece["id"], f"discard:{kind}", up=True)
    discards = set(scene.names(f"discard:{kind}"))
    (drawn,) = scene.mode("enforce").keepers_turn().act(action).hand(kind) - {name}
    assert drawn in discards and not scene.pieces(f"discard:{kind}")
    assert [piece["up"] for piece in scene.pieces(f"deck:{kind}")] == [False] * (len(discards) - 1)


@rule("supply.decks")
def test_a_combat_deck_is_rebuilt_in_the_middle_of_a_draw():
    scene = Scene("", "hound:A", tops="kick").do(attack("hound"))
    assert len(scene.pieces("deck:beast-combat")) == 2
    assert scene.until("monster-attacks").do("attack:hound:2").damage() == 3


@rule("supply.tokens")
@pytest.mark.parametrize(
    ("kind", "lever", "count"), [("horror", "skull", 2), ("stun", "gong", 1), ("damage", "razor", 1)]
)
def test_tokens_do_not_run_out(kind, lever, count):
    scene = Scene(lever).mode("sandbox")
    scene.edit("draw", place=f"supply:{kind}", to="board", count=len(scene.pieces(f"supply:{kind}")), x=-900, y=-900)
    assert scene.mode("enforce").do(use(lever)).tokens(ANN, kind) == count


@rule("trade.space")
def test_someone_who_may_not_trade_cannot_be_given_anything_either():
    assert "trade" not in Scene({ANN: "axe", BOB: "envy"}, at="A A").keepers_turn().seen


@rule("monster.sample")
def test_samples_count_only_on_an_altar():
    scene = Scene("dart", "sample:X*2 hound:R", answers="ca").do(use("dart"))
    assert scene.ending is None
