"""The odds on hover, against the real rules: by seeded play, or by every face of a die."""

import math
from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from dreadtable.games.coma_ward.rules import players
from dreadtable.games.coma_ward.rules.checks import pools
from dreadtable.games.coma_ward.rules.envelopes import roles
from dreadtable.protocol.odds import percent, without_chances
from dreadtable.referee.agenda import advance
from tests.games.coma_ward.scene import roll, scene
from tests.games.coma_ward.ward import Ward

TRIES = 200


def chances(match, option, seat=0):
    return dict(match.odds(option, seat).chances)


def replays(match, *answers, tries=TRIES, dice=None):
    """The tables that the answers lead to, each with other dice and another order of Rooms."""
    for seed in range(tries):
        play, agenda = match.play(replace(match.state.table, seed=seed)), list(match.state.agenda)
        play.dice[:] = dice[seed] if dice else ()
        play.shuffle("deck:room")
        for option in answers:
            step = agenda.pop()
            advance(match.rules, play, agenda, lambda: step.choose(play, option), (), False)  # noqa: B023
        yield play


def assert_near(chance, happened):
    happened = list(happened)
    assert 0.02 < chance < 0.98
    assert sum(happened) / len(happened) == pytest.approx(
        chance, abs=3 * math.sqrt(chance * (1 - chance) / len(happened))
    )


def told(play, words):
    return any(words in beat.event.text for beat in play.beats)


@pytest.mark.parametrize("dice", [1, 4, 9])
def test_a_pool_agrees_with_splitting_every_four_by_hand(dice):
    rolling, scores = Counter({(dice, 0): 1.0}), Counter()
    for _ in range(250):
        before, rolling = rolling, Counter()
        for (left, scored), chance in before.items():
            if not left or scored == 5:
                scores[scored] += chance
                continue
            for after, faces in (((left - 1, scored), 3), ((left + 1, scored), 1), ((left - 1, scored + 1), 2)):
                rolling[after] += chance * faces / 6

    for needed in range(1, 6):
        assert pools.chance(dice, needed) == pytest.approx(sum(scores[n] for n in range(needed, 6)), abs=1e-9)


@pytest.mark.parametrize(
    ("number", "option", "at"), [(3, "rummage", "2-n2"), (3, "force", "2-h4"), (1, "main:coax", "b-n2")]
)
def test_a_check(number, option, at):
    ward = Ward(number).supply("lock", "2-s3")
    ward.put(at, ward.seat).give(ward.seat, "item-reading-glasses")
    option = ward.first_offer(option)

    (chance,) = chances(ward.match, option).values()

    assert_near(chance, (told(play, "has *passed*") for play in replays(ward.match, option)))
    printed = next(each.odds for each in ward.match.prompt.options if each.id == option)
    assert printed == f"{without_chances(printed)} · {percent(chance)}" and without_chances(printed).endswith("+")


def test_a_reveal_allows_for_the_unseen_rooms_but_not_for_the_top_one():
    tables = [scene("2-h1", terror="3", room=top).game._match for top in ("plain", "bare")]

    (chance,) = chances(tables[0], "move:space-2-n1").values()

    assert tables[0].odds("move:space-2-n1", 1) == tables[1].odds("move:space-2-n1", 1)
    assert chance < pools.passing(tables[0].play(), 1, "focus", 3)
    assert_near(chance, (told(play, "*passed* a Focus Check") for play in replays(tables[0], "move:space-2-n1")))


def test_the_elevator():
    match = scene("b-elevator").game._match
    plays = list(replays(match, "elevator", tries=6, dice=list(product(range(1, 7)))))

    results = {"Any Floor": "any Floor", "One Floor": "one Floor", "Stuck": "is stuck"}
    counted = {name: sum(told(play, words) for play in plays) / 6 for name, words in results.items()}

    assert chances(match, "elevator") == counted


def test_an_item_that_rolls_and_one_that_adds_dice():
    ward = Ward(3)
    ward.set(who := ward.seat, health=2).give(who, "item-unlabelled-tin", "item-machine-coffee")
    plays = replays(ward.match, "use:item-unlabelled-tin", tries=6, dice=list(product(range(1, 7))))
    assert (
        chances(ward.match, "use:item-unlabelled-tin")["Gain 3 Health"]
        == [players.health(play, who) for play in plays].count(5) / 6
    )

    (foreseen,) = chances(ward.match, "use:item-machine-coffee").values()
    before = chances(ward.match, "rummage")

    assert [foreseen] == list(chances(ward.do("use:item-machine-coffee").match, "rummage").values())
    assert foreseen > before["Pass Focus 3+"]


@pytest.mark.parametrize(("damage", "health"), [("rating", 1), ("margin", 2)])
@pytest.mark.long
def test_an_attack_against_either_defence(damage, health):
    match = scene(items="knife", health=f"{health + 1},{health}", damage=damage).game._match
    dodge, dodge_kill, counter, counter_kill, hit_back, *_ = (c for _, c in match.odds("attack:2", 0).chances)

    dodged, countered = (list(replays(match, "attack:2", response)) for response in ("dodge", "counter"))

    for plays, wins, kills in ((dodged, dodge, dodge_kill), (countered, counter, counter_kill)):
        assert_near(wins, (told(play, "attack succeeds") for play in plays))
        assert_near(kills, (not players.health(play, 2) for play in plays))
    assert_near(hit_back, (players.health(play, 1) <= health for play in countered))


@pytest.mark.parametrize("defence", ["seen", "blind"])
def test_a_defence(defence):
    match = scene(defence=defence).do("attack:2", *(roll(2, 3) if defence == "seen" else ())).game._match
    odds, plays = chances(match, "dodge"), list(replays(match, "dodge"))

    assert_near(odds["Hold"], (players.health(play, 2) == 5 for play in plays))
    assert_near(odds["Step away"], (told(play, "attack fails") for play in plays))
    assert (percent(odds["Hold"]) in match.prompt.options[0].odds) == (defence == "seen")


def test_a_figure_is_killed_only_by_enough_damage():
    ward = Ward(12).supply("shadow", "2-n2")
    option = ward.first_offer("attack:shadow")
    assert list(chances(ward.match, option)) == ["Hit"]

    ward.give(ward.seat, "item-crutch")

    kills = chances(ward.match, option)["and kill"]
    assert_near(kills, (told(play, "is *gone*") for play in replays(ward.match, option)))


def test_smashing():
    ward = Ward(6)
    who = next(each for each in ward.order if each != ward.play.number("dreamer"))
    option = ward.wait(who).put(ward.where("anchor")[0], who).first_offer("main:smash")

    breaks = chances(ward.match, option)["Break it"]

    assert_near(breaks, (told(play, "*smashes*") for play in replays(ward.match, option)))


def test_a_fright_has_the_same_odds_in_the_secret_room_as_in_another():
    ward = Ward(9)
    ward.set(who := ward.seat, terror=10, health=3)
    secret = int(roles.role(ward.play, who).removeprefix("bed-")) - 1
    rooms = ["b-n2", "b-s3", "1-n3", "1-s3", "2-n2", "2-s3", "3-n3", "3-s2"]
    ward.put("2-stairs", 3 - who)

    own, other = (ward.put(rooms[n], who).match.odds("main:stare", 0) for n in (secret, secret - 1))

    assert own == other
    assert_near(dict(own.chances)["Die of fright"], (told(p, "Eliminated") for p in replays(ward.match, "main:stare")))


def test_a_hallucination_has_no_odds():
    match = scene(sees="doors").do("rummage", *roll(0, 5)).game._match

    assert match.prompt.kind == "coma.hallucination"
    assert {match.odds(option.id, 1) for option in match.prompt.options} == {None}
