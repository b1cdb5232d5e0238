"""Each choice that the rulebook gives is offered to its player, at the rulebook's time."""

import pytest

from dreadtable.games.alone.pack.content import Effect, Use
from dreadtable.games.alone.pack.mission_draws import draws
from tests.games.alone.changed_packs import with_changes, with_item, with_reaction
from tests.games.alone.scene import EVIL, HERO, HIT, MISS, SHIPPED, WAIT, content, scene, sectors, shipped

rule = pytest.mark.rule


def heard(table):
    """What the Hero is told at Evil's window."""
    return table.view(HERO)["prompt"]["text"]


# Declaring


@rule("item.action", "turn.action")
def test_an_items_move_declares_its_direction_before_reactions():
    table = scene("1E2", hand="slam", items="boots").do("use:boots:1")
    assert table.asked == ("move", HERO)
    assert "north" in heard(table.do("move:north"))
    table.do("play:slam").rest()
    assert (table.at, table.turns, table.charges("boots")) == ("1E2", 7, 2)


@rule("item.action")
def test_only_the_first_step_of_an_items_move_is_declared():
    assert scene(hand="early", items="boots").play("use:boots:1 move:east move:west").at == "1C3"


@rule("item.action", "turn.action")
@pytest.mark.parametrize(
    ("use", "kind", "answers", "told"),
    [
        ("use:power", "explore", "explore:east", "Explore east"),
        ("use:bullets-a:1", "fight", "fight:worm", "Fight Worm"),
        ("use:acid:1", "wound", "fight:spores", "Fight Spores"),
        ("use:whistle:1", "locate", "lcu", "Light control"),
    ],
)
def test_other_actions_with_a_card_declare_their_targets_first(use, kind, answers, told):
    pack = with_item(Use((Effect("locate"),), "locate"))
    table = scene(lay="worm@1C3 spores@1C3", hand="early", items="bullets-a acid whistle", pack=pack).do(use)
    assert table.asked == (kind, HERO)
    assert table.do(answers).kind == "window" and told in heard(table)


@rule("scavenge.room")
def test_the_rooms_three_cards_are_not_declared_and_may_be_kept_after_a_reaction():
    table = scene("1C2", hand="early").do("scavenge:room")
    assert "Room" not in heard(table)
    table.do("play:early").until("scavenge")
    assert [each["id"] for each in table.prompt["options"] if each["keys"]] == ["scavenge:room"]
    assert (len(table.play("scavenge").items), table.where("scavenged")) == (1, [])


@rule("scavenge.room")
def test_the_rooms_three_cards_take_one_answer_when_evil_passes():
    assert len(scene("1C2", hand="early").play("scavenge:room").items) == 3


@rule("adrenaline.bullet-time")
def test_the_second_action_may_be_declined():
    table = scene().do("bullet-time")
    assert "done" not in table.options
    assert (table.play("explore:east").play("done").turns, table.mark("deeds")) == (7, None)


@rule("explore.danger")
def test_a_hero_who_is_shut_in_may_explore_to_discard_danger():
    table = scene("1E1", "block@1E1:south danger@1E1").play("explore:here clear:danger")
    assert (table.where("danger"), table.revealed, table.turns) == ([], {"1E1"}, 7)


@rule("explore.danger")
def test_an_explore_that_a_blocked_door_stops_still_discards_danger():
    pack = with_reaction(Effect("seal", at="hero"), moment="declared")
    table = scene("1E2", "danger@1E2", hand="study", pack=pack).play("explore:north play:study clear:danger")
    assert (table.where("danger"), table.revealed) == ([], {"1E2"})


# Dice and damage


@rule("companion.ability")
def test_a_companion_helps_once_with_each_attack():
    pack = with_changes("characters", "bob", companion=Use((Effect("cancel"),), trigger="attack"))
    table = scene(lay="cultist@1C3 cultist@1C3", companion=6, pack=pack).do(f"{WAIT} use:companion", *[HIT] * 4)
    assert table.kind == "land"
    assert (table.play("use:companion").life, table.companion) == (10, 4)


@rule("ability.precision", "item.passive")
def test_an_item_may_come_before_an_ability():
    table = scene(lay="worm@1C3", items="brace", xp="precision precision").do("fight:worm", HIT, MISS, MISS, HIT)
    assert table.options == {"use:brace:1", "ability", "done"}
    assert table.play("use:brace:1").wounded("worm") == [True]


@rule("ability.precision")
def test_going_on_still_uses_the_ability():
    table = scene(lay="worm@1C3", items="brace", xp="precision precision").play("fight:worm done", HIT, MISS, HIT)
    assert (table.wounded("worm"), table.charges("brace")) == ([True], 3)


@rule("item.passive", "evil.windows")
def test_the_hero_may_answer_damage_that_evil_has_raised():
    table = scene(hand="maul gash", items="patch").do(f"{WAIT} play:maul done play:gash")
    assert table.play("use:patch:1").life == 10


@rule("item.passive", "evil.windows")
def test_the_hero_is_not_asked_again_if_evil_changes_nothing():
    table = scene(lay="cultist@1C3", hand="gash", items="patch").do(f"{WAIT} done", HIT, HIT)
    assert table.do("pass").kind == "act"


@rule("evil.windows")
def test_evil_may_answer_a_roll_that_the_hero_has_bettered():
    table = scene(lay="worm@1C3", hand="parry", items="brace").do("fight:worm use:brace:1", HIT, MISS, HIT)
    assert table.play("play:parry").wounded("worm") == [False]


@rule("evil.windows")
def test_evil_is_not_asked_again_if_the_hits_are_the_same():
    table = scene(lay="worm@1C3", hand="parry", items="brace").do("fight:worm use:brace:1", HIT, MISS, MISS)
    assert table.windows() == []


@rule("evil.damage-trigger", "evil.limit")
def test_damage_before_the_action_may_be_answered_and_counts_towards_the_limit():
    pack = with_item(Use((Effect("damage", what="life"),), trigger="turn"))
    table = scene(hand="gash sting sting", items="whistle", pack=pack).play("use:whistle:1 play:gash")
    assert (table.life, table.turns) == (10, 8)
    assert table.do(f"{WAIT} play:sting").windows() == []


@rule("evil.attack")
@pytest.mark.parametrize("ahead", ["until:round", "until:turn", "ask:ends"])
def test_evil_orders_the_attacks_even_after_passing_ahead(ahead):
    table = scene(lay="worm@1C3 spores@1C3", hand="sting").do(f"{WAIT} {ahead}")
    while table.kind == "window":
        table.do("pass")
    assert (table.kind, table.options) == ("attacks", {"worm", "spores"})


@rule("evil.leader", "companion.damage")
@pytest.mark.parametrize(("lay", "kind"), [("worm@1C3 spores@1C3", "attacks"), ("worm@1C3", "land")])
def test_the_teams_open_choices_go_to_its_person(lay, kind):
    table = scene(lay=lay, seats=3, companion=6)
    table.game._match.set_players(("person", "smart", "person"))
    assert table.do(WAIT, *[HIT] * 3).asked == (kind, 3)


@rule("move.opportunity")
def test_being_dragged_away_gives_an_attack_of_opportunity():
    table = scene(lay="worm@1C3", hand="study", pack=with_reaction(Effect("shove")))
    assert (table.play(f"{WAIT} play:study shove:east", HIT).at, table.life) == ("1D3", 11)


@rule("move.fright")
def test_the_worst_fright_comes_first():
    table = scene(lay="parasite@1D3 worm@1D3", items="tape").do("move:east")
    assert "Worm" in table.prompt["text"]


# What Evil says


@rule("evil.truth", "evil.noise")
@pytest.mark.parametrize("answers", [f"{WAIT} play:study auto", f"{WAIT} page:arm arm:study back until:round"])
def test_evil_chooses_a_false_noise_though_the_referee_placed_the_creature(answers):
    table = scene(hand="study", pack=with_reaction(Effect("spawn", noise="false"))).do(answers)
    assert table.play("noise:south").noises == ["south"]


@rule("evil.truth", "evil.noise-doors")
def test_a_liar_may_keep_a_true_silence():
    table = scene(lay="block@1E1:south", hand="study", pack=with_reaction(Effect("spawn", noise="false")))
    assert table.play(f"{WAIT} play:study type:spores at:1E1 done").noises == []


@rule("evil.truth")
def test_every_distance_that_could_be_true_can_be_a_lie():
    table = scene("2C3", hand="lie", mode="advise")
    for _, stairs in table.on_map("stairs-b"):
        table.edit("move", piece=stairs["id"], to="box")
    table.do(f"{WAIT} play:lie").until("plot")
    farthest = max(table.distances().values())
    assert farthest > 12 and table.offered("say") >= {"0:same", f"{farthest}:other"}


TIE = {"at": "1A1", "lay": "worm@1B1 worm@2A1"}


@rule("locate.answer")
def test_a_tie_between_levels_names_the_other_level():
    assert scene(**TIE).locate("creature", "stairs")[0] == (1, "other")


@rule("locate.answer")
def test_evil_may_order_that_a_tie_names_this_level():
    table = scene(**TIE, hand="early").do("locate creature stairs page:arm tie:same back")
    assert "tie-same" not in table.view(HERO)["marks"]
    assert table.rest().answers()[0] == (1, "same")


@rule("locate.answer", "evil.truth")
def test_either_side_of_a_tie_costs_no_lie():
    table = scene(**TIE, hand="lie").play("locate creature stairs play:lie say:1:same say:9:same")
    assert table.answers() == [(1, "same"), (9, "same")]


@rule("locate.targets")
def test_either_stairs_a_condition_and_a_mission_token_are_targets():
    table = scene("1A2", "condition-drip@1A5")
    assert table.locate("stairs-a", "stairs-b") == [(1, "same"), (7, "same")]
    assert table.locate("condition", "goal") == [(3, "same"), (4, "same")]


@rule("evil.share")
def test_the_leader_shares_out_an_armed_cards_draw():
    assert scene(hand="study", seats=3).do(f"{WAIT} page:arm arm:study back until:round").asked == ("deal", EVIL)


@rule("evil.danger-place")
def test_evil_need_not_place_all_its_danger():
    assert scene(turn=8).play(f"{WAIT} at:1D3 done").where("danger") == ["1D3"]


@rule("evil.standard", "evil.spawn")
def test_a_standard_reaction_may_spawn_and_the_referee_does_if_nothing_can_close_in():
    table = scene(lay="worm@1C3", hand="sting").play(f"{WAIT} page:standard spend:sting auto")
    assert len(table.where("spores|parasite|cultist|hybrid|worm")) == 2


# Adjacent Sectors


@rule("stairs.adjacent", "light.cards")
def test_a_card_lights_the_far_end_of_stairs_without_revealing_it():
    table = scene("1A1", items="lamp+").do("use:lamp:2")
    assert (table.lit, table.revealed) == (sectors("1A1 1A2 1B1 2A1"), sectors("1A1 1A2 1B1"))


@rule("door.blocked")
def test_a_scan_stops_at_a_blocked_door():
    table = scene(lay="block@1C2:south", items="whistle", pack=with_item(Use((Effect("scan"),), "explore")))
    assert table.play("use:whistle:1").revealed == sectors("1C3 1B3 1D3 1C4")


@rule("item.upgrade")
def test_the_upgraded_flare_lights_all_that_the_basic_one_does():
    basic, advanced = content(SHIPPED).item_cards["item-magnesium-flare"].uses
    assert set(basic.effects[1:]) <= set(advanced.effects)


# Missions and set-up


@rule("reward.normal", "health.cap")
def test_the_mid_game_round_raises_the_cap_before_a_missions_reward_heals():
    pack = with_changes("starting_missions", "rescue", reward=(Effect("heal", 3, "life"),))
    table = scene("1E1", life=4, marker=1, difficulty="normal", pack=pack).play("task:rescue")
    assert (table.life, table.reading("round")) == (6, 2)


@rule("evil.missions")
def test_one_starting_mission_is_a_bonus_and_the_other_a_handicap():
    pack, drawn = content(SHIPPED), set()
    for final in pack.final_missions:
        for first, second, _ in draws(pack, final):
            assert bool(first.each_round) != bool(second.each_round)
            drawn |= {first.id, second.id}
    assert drawn == {each.id for each in pack.starting_missions}


@rule("evil.decks", "evil.start-threats")
def test_evil_may_deal_and_place_its_threats_on_the_referees_map():
    table = shipped(seats=3, map="threats")
    assert (table.kind, table.count("hand:2"), len(table.where("stairs-.|hero-.*"))) == ("deal", 0, 5)
    table.do("draw:1:3 " * 12).until("plot")
    assert table.offered("type")
    assert (table.rest().count("hand:3"), len(table.where("danger")), table.turns) == (12, 6, 8)
