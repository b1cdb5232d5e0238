"""The computer's keeper and investigators: whole games, what they may know, and their choices in set scenes."""

import pytest

import dreadtable
from dreadtable.games.mansions_of_madness.rules.pieces import keeper
from dreadtable.referee import computer
from tests import bots
from tests.games.mansions_of_madness.scene import ANN, BOB, GAME, KEEPER, Scene, attack, move, play, use
from tests.games.mansions_of_madness.stories import begin, kind, play_until

EVERY_SWITCH = {
    "keeper-skill": "on", "game-length": "on", "puzzle-timer": "on", "forced": "anywhere", "monster-moves": "one",
    "insane-cost": "1", "spell-tests": "plain", "stunned": "harmless", "puzzle-skill": "any", "all-escape": "everyone",
}  # fmt: skip


def choice(scene, level="smart"):
    match = scene.game._match
    return computer.think(match, match.prompt.seat, level).choice


def pick(scene, level="smart"):
    return choice(scene, level).option


@pytest.mark.parametrize(
    ("story", "bot", "options"),
    [
        ("number-please", "keeper=gentle,smart", {}),
        ("the-winter-dead", "keeper=steady,smart", EVERY_SWITCH),
        ("candlepower", "rush", {}),
    ],
)
def test_a_whole_game_is_played_without_handing_over(story, bot, options):
    assert bots.play_out(bots.start(GAME, 2, bot, 1, story, **options))


def test_neither_side_can_cheat():
    """The scrambling changes the rooms' cards, the answers, the objective, hands, threat, events and all backs."""
    tried = bots.assert_cannot_cheat(bots.start(GAME, 3, "smart", 2, "a-perfect-likeness"), every=7, most=230)

    assert {name[9:] for name in tried} >= {"turn", "test", "puzzle", "keeper-actions", "mythos-window", "prowl"}


def test_investigators_set_out_alike_whatever_the_keeper_has_kept_to_himself():
    """Only the last answer is told of, in the prologue."""

    def first_move(answers):
        game = play_until(begin("number-please", answers), lambda game: kind(game) == "turn")
        return computer.think(game._match, game._match.prompt.seat, "smart").choice

    assert first_move("aaa") == first_move("cba")
    assert "Kitchen" in first_move("aaa").why
    assert "Bathroom" in first_move("aab").why


def test_the_keepers_answers_vary_from_game_to_game():
    def answers(seed):
        match = bots.start(GAME, 2, "smart", seed)
        next(prompt for prompt in bots.turns(match) if prompt.kind == "mansions.choose-investigator")
        return tuple(keeper.answer(match.play(), question) for question in (1, 2, 3))

    assert len({answers(seed) for seed in range(6)}) >= 4


def test_there_is_no_hint_for_a_puzzle():
    scene = Scene(rooms={"A": "fuse axe"}).do("explore")
    assert scene.kind == "puzzle"

    with pytest.raises(dreadtable.Refused, match="Nobody may help"):
        computer.hint(scene.game._match, ANN)


@pytest.mark.parametrize(("answers", "to", "room"), [("aa", "I", "Study"), ("ab", "M", "Kitchen")])
def test_an_investigator_goes_where_the_prologue_points_and_searches(answers, to, room):
    scene = Scene(answers=answers, at="B")

    assert choice(scene) == (move(to), f"It is the way to the *{room}*, where the clue points.")
    assert pick(scene.go(to)) == "explore"


def test_the_better_weapon_is_used_on_a_monster_that_is_nearly_dead():
    scene = Scene("club axe", "zombie:Z", at="Z C", on={"zombie#1": "damage*2"})

    assert pick(scene) == attack("zombie#1", "axe")
    assert pick(scene, "rush") != attack("zombie#1", "axe")


def test_nobody_risks_a_last_point_of_health_to_search():
    def searches(damage):
        return pick(Scene(f"damage*{damage}", "zombie:I maniac:I", at="I")) == "explore"

    assert (searches(0), searches(9)) == (True, False)


def test_the_badly_hurt_heal_and_the_scratched_go_on():
    assert pick(Scene("tonic damage*8", at="Z C")) == use("tonic")
    assert pick(Scene("tonic damage", at="B")) == move("I")


def test_a_skill_point_is_kept_for_a_test_that_matters():
    def answer(has):
        return pick(Scene(has, "zombie:A", stop="test").do(move("B")))

    assert (answer(""), answer("damage*8")) == ("roll", "skill")


def test_a_spare_weapon_is_given_away_and_then_the_next_trader_is_asked():
    scene = Scene("axe pistol", at="A A", stop="trade").until("trade")

    assert pick(scene) == f"give:item-pistol:{BOB}"
    assert pick(scene.do(pick(scene))) == "next"
    assert scene.do("next").prompt["seat"] == BOB
    assert pick(scene) == "done"


def test_the_keeper_moves_a_monster_onto_the_weaker_victim():
    scene = Scene({BOB: "damage*7"}, "zombie:C", at="B D", actions="command").keepers_turn().do("act:command")

    assert pick(scene) == move("D")


def test_the_keeper_works_for_his_objective_where_a_rushing_one_does_not():
    def doom(level):
        scene = Scene(threat=2).keepers_turn()
        while (option := pick(scene, level)) != "done":
            scene.answer(option).settle()
        return scene.mark("tally:doom")

    assert (doom("smart"), doom("rush")) == (2, None)


def test_the_keeper_kills_when_he_can_unless_he_is_gentle():
    scene = Scene("skull horror*7", hand="despair nerves", stop="trauma-window").do(use("skull"))

    assert scene.prompt["seat"] == KEEPER
    assert pick(scene) == play("despair")
    assert pick(scene, "gentle") != play("despair")


def test_the_keeper_leads_the_seeker_away_from_the_clue():
    scene = Scene(at="C", actions="push").keepers_turn().do("act:push")

    assert pick(scene) in {move(letter) for letter in "BDH"}
    assert move("I") in scene.options


def test_the_keeper_passes_ahead_only_with_a_hand_that_all_can_see_is_empty():
    def answer(hand):
        return pick(Scene(hand=hand, stop="mythos-window", each_window=True))

    assert (answer("blow"), answer("limp"), answer("")) == ("pass", "until:harm", "until:keeper")


def test_someone_with_no_clue_to_follow_burns_a_corpse_that_lies_near_a_camp_fire():
    scene = Scene("", "corpse:S campfire:T", at="R I", rooms={"A": "", "R": "", "T": ""})
    while (option := pick(scene)) != "end":
        scene.do(option)

    assert (scene.standing("corpse"), scene.where()) == ([], "T")
