"""What each seat may know. Most tests compare two games that differ only in a secret."""

import pytest

import dreadtable
from tests.games.alone.scene import EVIL, HERO, HIT, WAIT, scene, sectors

rule = pytest.mark.rule


def known(table, seat=HERO):
    """A seat's view, less the numbering of pieces and prompts."""
    view = table.view(seat)
    fields = ("kind", "component", "place", "x", "y", "spot", "angle", "up", "value", "tags", "text")
    pieces = sorted(str([piece.get(field) for field in fields]) for piece in view["pieces"])
    prompt = {key: value for key, value in view["prompt"].items() if key != "id"}
    return pieces, view["marks"], view["log"], prompt


@rule("secret.map")
@pytest.mark.parametrize("seat", [HERO, None])
def test_only_evil_sees_the_map(seat):
    table = scene(lay="worm@1A1")
    assert not [piece for piece in table.view(seat)["pieces"] if piece["kind"].startswith("map-")]
    assert table.pieces("map", EVIL)


@rule("secret.map")
def test_two_corridors_of_one_shape_look_the_same():
    assert known(scene("1B3", "worm@1A1")) == known(scene("2D3", "spores@2A5"))


@rule("secret.map")
def test_the_map_is_shown_when_the_game_ends():
    table = scene(lay="worm@1C3", life=1, control=0).play(WAIT, HIT, HIT, HIT)
    assert table.pieces("map", HERO)


@rule("secret.forget")
@pytest.mark.parametrize(("memory", "kept"), [("forget", 0), ("keep", 1)])
def test_the_switch_that_keeps_a_memory_of_removed_sectors(memory, kept):
    table = scene("1A3", turn=8, memory=memory).play("explore:east")
    assert table.revealed == sectors("1A3 1B3")
    assert table.names("board", HERO).count("tile-cross") == kept
    assert any("Crossing" in line for line in table.view(HERO)["log"]) == bool(kept)


@rule("secret.forget")
def test_undo_does_not_bring_a_removed_level_back():
    table = scene("1A1").play("explore:south").play("explore:stairs").play("move:stairs")
    with pytest.raises(dreadtable.Refused):
        table.undo()


@rule("secret.identity")
def test_noise_tells_neither_type_nor_wounds_nor_number():
    one = scene(lay="worm!@1A1 worm@2A5", hand="sting").do(f"{WAIT} page:standard spend:sting")
    other = scene(lay="spores!@1A3 hybrid@1E1", hand="sting").do(f"{WAIT} page:standard spend:sting")
    assert known(one.play("go:worm:1A2")) == known(other.play("go:spores:1A4"))


@rule("secret.identity")
def test_a_figure_does_not_tell_which_of_its_type_it_is():
    views = [scene(lay=lay).play("explore:east").view(HERO) for lay in ("worm@1D3 worm@1A1", "worm@1A1 worm@1D3")]
    first, second = ([piece for piece in view["pieces"] if piece["kind"] == "creature"] for view in views)
    assert first == second != []


@rule("secret.hands")
@pytest.mark.parametrize(("hands", "ally"), [("own", "?"), ("open", "sting")])
def test_the_switch_that_opens_hands_within_evil(hands, ally):
    table = scene(hand="sting", seats=3, hands=hands)
    assert [table.names("hand:2", seat) for seat in (None, 1, 2, 3)] == [["?"], ["?"], ["sting"], [ally]]
    table.do("explore:east")
    for seat, sees in ((1, False), (3, hands == "open")):
        prompt = table.view(seat)["prompt"]
        assert any("sting" in option["id"] for option in prompt["options"] + prompt["forbidden"]) == sees


@rule("secret.hands")
def test_nobody_sees_into_a_deck():
    table = scene()
    assert {name for seat in (1, 2) for deck in ("1", "2", "items") for name in table.names(f"deck:{deck}", seat)} == {
        "?"
    }


@rule("secret.played")
def test_a_face_up_card_is_public_and_its_hidden_target_is_not():
    one, other = (
        scene(hand="spawn").play(f"{WAIT} play:spawn {how}") for how in ("type:worm at:2A1", "type:spores at:2C2")
    )
    assert one.names("slot:1", HERO) == ["spawn"]
    assert known(one) == known(other)


@rule("secret.played")
def test_a_standard_reaction_stays_unseen_even_when_discarded():
    table = scene(lay="worm@1A1", hand="maul", turn=7).play(f"{WAIT} page:standard spend:maul go:worm:1A2")
    assert table.names("slot:1", HERO) == ["?"]
    assert table.play(WAIT).names("discard:2", HERO) == ["?"]
    assert "maul" not in str(table.view(HERO)).lower()


@rule("secret.danger")
def test_danger_shows_only_in_revealed_sectors_but_its_number_is_told():
    one, other = (
        scene(turn=8).play(f"explore:east at:1D3 {rest}") for rest in ("at:1E3 at:1A1 at:1A2", "at:2A1 at:2A2 at:2A3")
    )
    assert (one.shown("1D3"), known(one)) == (["danger"], known(other))
    assert any("4 Danger" in line for line in one.view(HERO)["log"])


@rule("secret.pauses")
def test_windows_open_whatever_evil_holds():
    one, other = (scene(hand=hand).do("explore:east") for hand in ("early", "on-fight"))
    pauses = 0
    while one.kind != "act":
        assert one.view(HERO)["prompt"] == other.view(HERO)["prompt"]
        one.do("pass"), other.do("pass")
        pauses += 1
    assert (pauses, other.kind) == (3, "act")


@rule("secret.pauses")
def test_a_lie_looks_like_the_truth():
    honest = scene(lay="worm@1A3", hand="lie").play("locate worm lcu play:lie truth truth")
    lying = scene(lay="worm@2A5", hand="lie").play("locate worm lcu play:lie say:2:same")
    assert known(honest) == known(lying)


@rule("secret.public")
def test_everyone_sees_the_dice_tracks_items_companion_and_missions():
    table = scene(lay="worm@1C3", items="rifle", xp="courage", companion=2).play(WAIT, HIT, HIT, HIT)
    places = "dice:roll track:life track:control track:round items item-rifle xp:courage companion companion-bob"
    for place in [*places.split(), "mission:1", "mission:2", "mission:3"]:
        assert table.pieces(place, None) == table.pieces(place, HERO) == table.pieces(place, EVIL) != []
        assert "?" not in table.names(place, None)
