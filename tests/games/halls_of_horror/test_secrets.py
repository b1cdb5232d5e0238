import json

import pytest

from tests.games.halls_of_horror.scene import HERE, Scene, Table, content, room_faces, search, start

BLANK = {"component": None, "value": 0, "tags": []}


def views(table, *seats):
    return [table.game.view(seat) for seat in (None, *seats)]


def text(table, *seats):
    return json.dumps(views(table, *seats), ensure_ascii=False)


def choices(table):
    """All that the prompt says, less the opaque ids of its gestures."""
    return [option | {"gesture": None} for option in table.prompt["options"] + table.prompt["forbidden"]]


@pytest.mark.parametrize(
    ("position", "cards"), [({}, ["up", "down", "left", "right", "search"]), ({"at": {2: HERE}}, ["attack", "escape"])]
)
def test_others_see_the_same_table_and_log_whichever_card_was_picked(position, cards):
    seen = [views(Scene(3, **position).answer(card), 2, 3) for card in cards]
    assert all(other == seen[0] for other in seen)


def test_a_blunder_stays_secret_until_the_cards_turn_over():
    sound, blunder = (Scene(3, blunder="on", at={1: "1,0"}, has={1: "resolve"}).answer(card) for card in ("down", "up"))
    assert views(sound, 2, 3) == views(blunder, 2, 3)


def test_others_see_the_same_table_whichever_card_is_picked_in_a_later_turn():
    # Seat 3 played Right last turn, so a repeat must look like any other pick.
    scenes = [Scene(3).turn("right").finish_turn().answer("up", card) for card in ("up", "left", "right", "search")]
    seen = [views(scene, 1, 2) for scene in scenes]
    assert all(other == seen[0] for other in seen)


def test_a_card_is_picked_under_a_mask_and_lies_face_down():
    scene = Scene()
    assert scene.prompt["secrecy"] == "masked"
    assert scene.answer("left").names("played:1") == [None]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_view_of_a_new_game_names_a_hidden_room_gift_or_card(seats):
    table = Table(start(seats, rooms="full"))
    secrets = ["room-", "exit-", "gift-", "reward-"]
    secrets += [f'"mc-{card["id"]}' for card in content("ceremony")["ceremony"]]
    faces = [*room_faces().values(), *content("rooms")["exits"], *content("pack")["gifts"]]
    secrets += [face["name"] for face in faces + content("ceremony")["ceremony"]]
    seen = text(table, *table.roles)
    assert [secret for secret in secrets if secret in seen] == []


def test_hidden_pieces_look_the_same_in_every_deal():
    def hidden(seed):
        return [piece for piece in start(4, seed).view(1)["pieces"] if piece["component"] is None]

    assert hidden(1) == hidden(2) == hidden(3)
    assert all(piece | BLANK == piece for piece in hidden(1))


def test_the_mc_sees_no_hidden_room_gift_or_deck():
    scene = Scene(3, dead=[3], dark=["3,2"], gifts={"1,0": "music-box"}, cards=["gas", "goad", "magnets"]).turn()
    seen = text(scene, 3)
    assert [word for word in ("exit-2", "Garden Gate", "music-box", "Music Box", "agnets") if word in seen] == []


def test_a_gift_is_offered_without_a_hint_of_what_it_holds():
    def offer(gift):
        scene = Scene(gifts={HERE: gift}).turn("search")
        assert gift not in text(scene, 1, 2)
        return [option | {"id": option["id"].split(":")[0]} for option in choices(scene)]

    assert offer("cello-case") == offer("ticking-hatbox")


@pytest.mark.parametrize("room", ["room-3a", "room-13a"])
def test_the_odds_shown_do_not_depend_on_the_order_of_the_rewards(room):
    hand = "key firearm panic damage utility"
    good, bad = (search(room, f"{hand} {rest}", "resolve") for rest in ("key key melee melee", "ammo melee damage"))
    assert choices(good) == choices(bad)
    assert any(option["odds"] for option in choices(good))


def test_only_the_mc_sees_the_cards_drawn_and_only_the_one_played_is_shown():
    scene = Scene(3, dead=[3], cards=["goad", "magnets"]).turn()
    assert scene.view()["prompt"]["secrecy"] == "private"
    assert [word for word in ("goad", "magnets") if word in text(scene, 1, 2).lower()] == []
    assert {piece["component"] for piece in scene.game.view(3)["pieces"] if piece["place"] == "offer:3"} == {
        "mc-goad",
        "mc-magnets",
    }
    seen = text(scene.pick("mc-goad"), 1, 2).lower()
    assert ("mc-goad" in seen, "magnets" in seen) == (True, False)


@pytest.mark.parametrize("card", ["wing-closed", "a-kindness", "servants-stair", "guided-tour", "housekeeping"])
def test_the_rooms_offered_do_not_depend_on_where_a_hidden_exit_is(card):
    # Locking 3,1 would cut off the corner and nothing else.
    position = {
        "killer": "2,2",
        "exhausted": ["3,1"],
        "locked": ["2,0"],
        "dark": ["3,0", "1,2", "3,2"],
        "cards": [card],
    }
    behind, elsewhere = (Scene(rooms={cell: "exit-2"}, **position).turn() for cell in ("3,0", "1,2"))
    assert choices(behind) == choices(elsewhere)
    assert behind.view()["log"] == elsewhere.view()["log"]


def test_a_move_is_offered_alike_whatever_the_hidden_room_is():
    trap, way_out = (Scene(rooms={"2,1": room}, dark=["2,1"]) for room in ("room-13a", "exit-2"))
    assert choices(trap) == choices(way_out)


def test_drawn_rewards_and_belongings_are_public():
    scene = search("room-3a", "key key ammo melee panic", "resolve knife key")
    assert None not in scene.names("drawn")
    assert (len(scene.names("drawn")), scene.has(1)) == (5, {"resolve": 1, "knife": 1, "key": 1})
