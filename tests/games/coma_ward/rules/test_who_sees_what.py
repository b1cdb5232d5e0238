"""Who may see what."""

import re

import pytest

from tests.games.coma_ward.scene import FAIL, PASS, brink, phenomenon, scene, start

VIEWERS = (None, 1, 2)


def sees(table, words, viewers=VIEWERS):
    return [seat for seat in viewers if words.lower() in table.text(seat).lower()]


@pytest.mark.rule("secret.decks")
@pytest.mark.parametrize("seat", VIEWERS)
def test_nobody_sees_into_a_deck(seat):
    table = start()
    for deck in ("room", "hallucination-room", "hallucination", "item"):
        cards = table.pieces(f"deck:{deck}", seat)
        assert cards
        assert all(card["component"] is None and card["id"].startswith("?") for card in cards)
    assert not re.search("item-broom|room-shock|room-warped|scene-", table.text(seat))


@pytest.mark.rule("secret.quirk")
def test_only_its_owner_sees_a_quirk():
    table = start(3)
    (quirk,) = table.contents("secrets:1", 1)
    assert table.asked == ("look", 1)
    assert sees(table, quirk, (None, 1, 2, 3)) == [1]


@pytest.mark.rule("secret.quirk")
def test_counters_are_posted_as_the_turn_ends():
    table = scene("2-stairs", quirk="climber,rider").do("move:3-stairs")
    assert table.counters() == 0
    assert table.do("end").counters() == 1
    assert sees(table, "climber") == [1]


@pytest.mark.rule("secret.quirk")
def test_a_deed_looks_the_same_whatever_the_quirk():
    def after(quirk):
        view = scene("2-stairs", quirk=f"{quirk},rider").do("move:3-stairs").view(2)
        return view["marks"], view["log"], view["prompt"]

    assert after("climber") == after("hummer")


@pytest.mark.rule("secret.quirk")
def test_an_effect_may_show_a_quirk():
    table = scene(items="wine", quirk="climber,rider").do("use:wine")
    assert (table.contents("secrets:1"), table.contents("secrets:2")) == (["climber"], ["?"])


@pytest.mark.rule("secret.hallucination")
def test_only_the_chosen_result_is_ever_shown():
    table = scene(sees="doors-1").do("rummage", *FAIL)
    assert not sees(table, "result-", (None, 1))
    assert "result-left-a" in repr(table.answer("1").prompt)
    assert not sees(table, "result-right") + sees(table, "doors-1")
    assert not sees(table.read(), "result-right") + sees(table, "doors-1")
    assert table.contents("discard:hallucination", 2) == ["?"]


@pytest.mark.rule("secret.hallucination")
def test_two_versions_ask_alike():
    first, second = (scene(sees=f"doors-{version}").do("rummage", *FAIL).view(1) for version in (1, 2))
    assert all(first[key] == second[key] for key in ("prompt", "marks", "log"))


@pytest.mark.rule("secret.neurosis")
def test_the_hidden_side_is_unnamed_until_flipped():
    table = scene(terror=0)
    assert not sees(table, "hidden-ann")
    assert sees(table.do("flip"), "hidden-ann") == list(VIEWERS)
    assert not table.pieces("neurosis:1", 2)[0]["up"]


@pytest.mark.rule("secret.envelope")
def test_only_the_opened_envelope_shows():
    table = brink(None, clues=(2, 1))
    assert not sees(table, "-sealed") + sees(table, "envelope-")
    table.do("rummage", *PASS).answer("rules")
    for seat in VIEWERS:
        assert set(re.findall(r"(?:name|intro|rules|envelope)-(\d+)", table.text(seat))) == {"1"}


@pytest.mark.rule("secret.role")
def test_only_its_owner_sees_a_role():
    table = phenomenon(2, seats=3)
    roles = {seat: table.contents(f"secrets:{seat}", seat)[0] for seat in (1, 2, 3)}
    assert sorted(roles.values()) == ["envelope-2-impostor", "envelope-2-patient", "envelope-2-patient"]
    (impostor,) = (seat for seat, role in roles.items() if role.endswith("impostor"))
    assert sees(table, "-impostor", (None, 1, 2, 3)) == [impostor]
    assert [table.contents(f"secrets:{seat}", 1) for seat in (2, 3)] == [["?"], ["?"]]


@pytest.mark.rule("secret.role")
def test_prompts_do_not_betray_a_role():
    def watched(seed):
        table, prompts = phenomenon(2, seats=3, seed=seed), []
        impostor = next(seat for seat in (1, 2, 3) if "impostor" in table.contents(f"secrets:{seat}", seat)[0])
        for _ in range(5):
            prompts.append((table.asked, table.options, table.view()["prompt"]["text"]))
            table.answer("end" if table.kind == "turn" else "go-on")
        return impostor, prompts

    impostors, prompts = zip(*map(watched, range(5)), strict=True)
    assert len(set(impostors)) > 1
    assert all(seen == prompts[0] for seen in prompts)


@pytest.mark.rule("secret.epilogue")
def test_only_the_earned_epilogue_is_read():
    table = phenomenon().mode("sandbox").put("envelope-3-band", "items:2").arrange()
    assert not sees(table.answer("rules"), "epilogue-")
    table.read().do("end end end")
    assert set(re.findall(r"epilogue-(\w+)", table.text())) == {"discharged"}


@pytest.mark.rule("secret.open")
@pytest.mark.parametrize("seat", VIEWERS)
def test_finds_rooms_dice_and_tracks_are_public(seat):
    table = scene(lay="item-axe@2-h1", draws="tea clue-5").do("move:2-s2 rummage", *PASS, *PASS)
    assert (table.contents("items:1", seat), table.contents("clues", seat)) == (["tea"], ["clue-5"])
    assert "plain" in table.contents("space-2-s2", seat)
    assert table.contents("space-2-h1", seat) == ["axe"]
    assert sorted(die["value"] for die in table.pieces("dice:check", seat)) == sorted(PASS)
    assert [table.pieces(f"{track}:1", seat)[0]["value"] for track in ("health", "terror")] == [5, 3]
