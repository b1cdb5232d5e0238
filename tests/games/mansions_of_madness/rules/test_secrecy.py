"""Who may see what."""

import json

import pytest

from tests.games.mansions_of_madness.scene import ANN, BOB, FAIL, KEEPER, PASS, Scene, attack, play, use

rule = pytest.mark.rule


def told(scene, seat):
    """Everything in a seat's view, as text."""
    return json.dumps(scene.game.view(seat))


def knowers(scene, *words):
    """The seats, with 0 for the public view, whose view has any of these words."""
    views = {seat: told(scene, seat or None) for seat in (0, KEEPER, ANN, BOB)}
    return {seat for seat, view in views.items() if any(word in view for word in words)}


EVERYONE = {0, KEEPER, ANN, BOB}


@rule("secret.keeper")
@pytest.mark.parametrize(
    "words",
    [
        ("choice-1c", "The hunt"),
        ("objective-plain-hunt", "Kill the boss"),
        ("mythos-sting", "Sting"),
        ("trauma-limp", "Limp"),
    ],
    ids=["answers", "objective", "mythos", "trauma"],
)
def test_only_the_keeper_sees_his_answers_objective_and_hands(words):
    assert knowers(Scene(answers="ca", hand="sting limp", threat=1, stop="mythos-window"), *words) == {KEEPER}


@rule("secret.keeper")
def test_a_window_looks_the_same_whatever_he_holds():
    playable, useless = (Scene(hand=name, stop="mythos-window").game.view(ANN) for name in ("chill", "blow"))
    assert playable["prompt"] == useless["prompt"] and not playable["prompt"]["options"]


@rule("secret.keeper")
def test_what_has_been_read_out_can_be_heard_again_and_nothing_else():
    def pages(scene):
        found = []
        for page in sorted(scene.do("journal").options - {"back"}):
            found.append(scene.answer(page).prompt["reading"][1])
            if scene.settle().kind == "turn":
                scene.do("journal")
        scene.do("back")
        return sorted(found)

    scene = Scene(at="I")
    assert pages(scene) == ["The plain introduction.", "Try the study."]
    assert pages(scene.do("explore")) == ["The plain introduction.", "Try the cellar.", "Try the study."]
    assert scene.spent == (0, 1)


@rule("secret.unseen")
def test_nobody_sees_an_events_face_early_or_its_other_branches_ever():
    scene = Scene(time=2, stop="read")
    assert knowers(scene, "event-plain", "branch") == set() and knowers(scene, '"timer_sand", 2, 3') == EVERYONE
    scene.until("read")
    assert knowers(scene, "red branch") == EVERYONE
    assert knowers(scene, "green branch", "blue branch", "second event") == set()


@rule("secret.unseen")
def test_nobody_sees_a_spells_back_before_the_roll():
    scene = Scene("tome", "zombie:B", tops="bolt-2", stop="test").do(use("tome")).next_round().do("cast:bolt")
    assert scene.kind == "test" and knowers(scene, "spell-bolt-", "Second.") == set()


@rule("secret.rooms")
def test_investigators_see_only_the_backs_in_a_room_until_a_card_is_turned():
    scene = Scene(at="E", rooms={"K": "jammed rubble axe"})
    backs = [piece["kind"] for piece in scene.game.view(ANN)["pieces"] if piece["spot"] == "K"]
    assert backs == ["exploration", "obstacle", "lock"]
    assert knowers(scene, "jammed", "Jammed", "rubble", "Rubble", "item-axe") == {KEEPER}
    scene.go("K", dice=[PASS]).do("explore", dice=[FAIL])
    assert (knowers(scene, "obstacle-rubble"), knowers(scene, "item-axe")) == (EVERYONE, {KEEPER})
    assert knowers(scene.next_round().do("explore", dice=[PASS]), "item-axe") == EVERYONE


@rule("secret.monster")
def test_a_monsters_back_is_the_keepers_until_it_is_damaged():
    scene = Scene("dart", "hound:B")
    assert knowers(scene, "back-hound") == {KEEPER}
    assert knowers(scene.do(use("dart")), "back-hound") == EVERYONE


@rule("secret.monster")
def test_a_dead_monsters_back_is_hidden_again():
    assert knowers(Scene("dart wand", "hound:B").do(use("dart"), use("wand")), "back-hound") == {KEEPER}


@rule("secret.monster")
def test_a_back_shows_while_its_monster_deals_damage_and_no_longer():
    scene = Scene("", "maniac:A", tops="graze", stop="trauma-window").until("monster-attacks").do("attack:maniac:2")
    assert knowers(scene, "back-maniac") == EVERYONE
    assert knowers(scene.do("pass").until("turn"), "back-maniac") == {KEEPER}


@rule("secret.monster")
def test_a_back_shows_for_the_damage_of_a_failed_evade_but_not_for_an_attack_that_misses():
    assert knowers(Scene("", "maniac:A", stop="trauma-window").go("B", dice=[FAIL]), "back-maniac") == EVERYONE
    scene = Scene("", "maniac:A", tops="punch", stop="test").until("monster-attacks").do("attack:maniac:2")
    assert knowers(scene, "back-maniac") == {KEEPER}


@rule("secret.monster", "secret.combat")
def test_a_special_attacks_outcomes_show_before_the_skill_point_is_decided():
    scene = Scene("", "cult-leader:A", tops="cut", stop="test").until("monster-attacks").do("attack:cult-leader:2")
    view = scene.game.view(ANN)
    assert "skill" in scene.options and "back-cult-leader-1" in {piece["id"] for piece in view["pieces"]}
    assert "skill point" in view["prompt"]["text"] and "2 horror" in view["prompt"]["text"]


@rule("secret.combat")
def test_a_combat_cards_outcomes_show_before_the_skill_point_is_decided():
    scene = Scene("axe", "zombie:A", tops="swing", stop="test")
    assert knowers(scene, "combat-humanoid-swing") == set()
    text = scene.do(attack("zombie#1", "axe")).game.view(ANN)["prompt"]["text"].lower()
    assert "skill" in scene.options and "weapon's damage" in text and "drop" in text
    assert knowers(scene, "combat-humanoid-swing") == EVERYONE


@rule("secret.mythos")
def test_played_cards_are_public():
    scene = Scene(hand="chill nerves", stop="mythos-window trauma-window").do(play("chill"), play("nerves"))
    assert knowers(scene, "mythos-chill") == knowers(scene, "trauma-nerves") == EVERYONE


@rule("secret.mythos")
def test_a_face_down_mythos_card_is_for_its_victim_and_the_keeper():
    scene = Scene(hand="murmur", stop="mythos-window").do(play("murmur"))
    assert (scene.kind, knowers(scene, "murmur", "Murmur")) == ("whisper", {KEEPER, ANN})
    assert knowers(scene.answer("go-on"), "murmur", "Murmur") == {KEEPER, ANN}


@rule("secret.talk")
@pytest.mark.parametrize(
    ("kind", "answers"),
    [
        ("turn", []),
        ("drop", ["drop"]),
        ("puzzle", ["explore"]),
        ("next-turn", ["end"]),
        ("trade", ["end", 3, "end", "end"]),
    ],
)
def test_the_investigators_decide_everything_in_front_of_the_keeper(kind, answers):
    scene = Scene("axe", at="A A", seats=4, rooms={"A": "dynamo"}, stop="next-turn trade").do(*answers)
    theirs = scene.game.view(scene.prompt["seat"])
    offered = {option["id"] for option in theirs["prompt"]["options"]}
    assert (scene.kind, scene.prompt["secrecy"], scene.options) == (kind, "open", offered)
    assert set(theirs["log"]) <= set(scene.view()["log"])
    assert {piece["id"] for piece in theirs["pieces"] if piece["component"]} <= {
        each["id"] for each in scene.view()["pieces"]
    }


@rule("secret.keeper")
def test_everyone_sees_the_keepers_threat_and_action_cards():
    scene = Scene(threat=5).keepers_turn()
    assert knowers(scene, "action-scheme") == knowers(scene, "7 threat") == EVERYONE
    assert [piece["value"] for piece in scene.pieces("threat", ANN)] == [7]


@rule("secret.keeper")
def test_only_the_keeper_sees_his_passing_and_the_order_of_his_armed_cards():
    scene = Scene(hand="chill", stop="mythos-window").do("arm", "card:mythos-chill", "who:3", "when:move", "until:harm")
    assert {"passing", "armed"} <= scene.view()["marks"].keys()
    assert {"passing", "armed"}.isdisjoint(scene.view(ANN)["marks"])
