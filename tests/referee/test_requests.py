import pytest

from dreadtable import Refused, matches
from dreadtable.protocol.adjustments import Adjustment
from dreadtable.protocol.prompts import BY_HAND
from dreadtable.referee import adjustments, requests
from dreadtable.table.chance import Chance
from tests.games.halls_of_horror.scene import PAUSE, Scene, roll
from tests.playing import GAME


def adjusted(amount, change, seat=-1, **position):
    scene = Scene(**{"cards": PAUSE} | position)
    scene.game.set_mode("advise")
    requests.adjust(scene.game._match, Adjustment(amount, amount, change, seat))
    return scene


def duel(scene):
    return scene.dice(roll(4), roll(0)).turn("attack", "attack")


@pytest.mark.parametrize(
    ("amount", "change", "position", "play", "expected"),
    [
        ("dice", -1, {"at": {2: "1,1"}}, lambda s: len(duel(s).faces(1)), 3),
        ("dealt", 2, {"at": {2: "1,1"}}, lambda s: duel(s).hp(2), 6),
        ("taken", -1, {"at": {2: "1,1"}}, lambda s: duel(s).hp(2), 9),
        ("draw", 2, {"has": {1: "resolve"}}, lambda s: len(s.turn("search").pieces("drawn")), 5),
        (
            "healing",
            2,
            {"has": {1: "first-aid"}, "hp": {1: 2}},
            lambda s: s.turn("search").answer("first-aid").hp(1),
            7,
        ),
        ("price", -2, {"room": "room-15a", "hp": {1: 3}}, lambda s: s.turn("search").hp(1), 2),
        ("resolve", 1, {"has": {1: "resolve " * 3}}, lambda s: s.turn("search").answer("spend").has(1)["resolve"], 1),
        ("symbols", 3, {}, lambda s: s.turn().mark("symbols"), 4),
        ("ceremony", 2, {}, lambda s: len(s.turn().pieces("offer:1")), 3),
        ("locks", 1, {"room": "room-15a"}, lambda s: s.turn("search").names("roles:1").count("locked"), 2),
    ],
)
def test_each_amount_can_be_adjusted_once_and_the_log_shows_it(amount, change, position, play, expected):
    scene = adjusted(amount, change, **position)
    assert play(scene) == expected
    assert any(line.startswith("Adjusted from") for line in scene.game.view()["log"])
    assert adjustments.adjustments(scene.game._match.play()) == []


def test_an_adjustment_is_only_for_its_seat_and_ends_when_its_card_is_let_go():
    scene = Scene(at={2: "1,1"}, has={1: "knife"}, cards=PAUSE)
    match, adjustment = scene.game._match, Adjustment("taken", "Taken", 3, 1, "knife#1", "belongings:1")
    with pytest.raises(Refused, match="enforcing"):
        requests.adjust(match, adjustment)
    match.set_mode("advise")
    requests.adjust(match, adjustment)
    assert [adjustments.preview_adjusted(match.play(), "taken", seat, 2) for seat in (1, 2)] == [5, 2]
    scene.game.edit("move", piece="knife#1", to="belongings:2")
    assert adjustments.preview_adjusted(match.play(), "taken", 1, 2) == 2


def test_a_roll_made_by_hand_is_resolved_on_request():
    scene = Scene(killer="1,1")
    scene.game.set_mode("sandbox")
    for row, face in (("dice:1", 6), ("dice:killer", 1)):
        for die in scene.pieces(row):
            scene.game.edit("count", piece=die["id"], value=face)
    requests.do_chore(scene.game._match, "roll")
    assert scene.game._match.state.table.pieces["killer-hp"].value == 8


def test_cards_played_by_hand_are_resolved_on_request_and_no_more():
    game = Scene().game
    game.set_mode("sandbox")
    game.edit("move", piece="right#1", to="played:1")
    requests.do_chore(game._match, "actions")
    table = game._match.state.table
    assert (table.pieces["figure-mia"].place, "ceremony-played" in table.places) == ("room-17a", False)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.long
def test_every_class_of_chore_can_be_taken_back(seed):
    match, chance, asked = matches.start(GAME, seed=seed), Chance(seed), set()
    requests.take_back(match, match.rules.chore_classes)
    while match.prompt:
        if match.prompt.kind == BY_HAND:
            asked.add(match.state.agenda[-1].chore)
            match.view()
        options = [option.id for option in match.prompt.options]
        match.answer("referee" if "referee" in options and chance.happens(0.8) else chance.choice(options))
    assert (asked, bool(match.outcome)) == (set(match.rules.chore_classes), True)


def test_real_dice_are_asked_for_after_a_chore_done_by_hand_too():
    scene = Scene(3, at={2: "2,3", 3: "2,3"}, cards=PAUSE)
    requests.take_back(scene.game._match, ["dice", "moves"])
    for card in ("right", "attack", "attack"):
        scene.game.answer(card)
    with pytest.raises(Refused, match="Supply 8"):
        scene.game.answer("done")
    scene.game.supply_dice(*roll(4), *roll(0))
    scene.game.answer("done")
    assert scene.game._match.state.table.pieces["hp#3"].value == 8


def test_no_turn_begins_while_the_killer_is_still_to_be_placed():
    match = matches.start(GAME, mode="advise")
    while match.prompt.kind == "halls.choose-start":
        match.done_by_hand()
    match.done_by_hand()
    assert match.prompt.kind == "halls.place-killer"
    match.set_mode("sandbox")
    with pytest.raises(Refused, match="Put the Killer in a Room"):
        requests.do_chore(match, "ceremony")
