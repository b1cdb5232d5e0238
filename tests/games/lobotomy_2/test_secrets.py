import pytest
import yaml

from tests.games.lobotomy_2.scene import (
    PACK,
    Scene,
    Table,
    blue,
    put,
    section,
    start,
)

rule = pytest.mark.rule

LOCKERS = [f"locker-{number}" for number in range(1, 7)]
JUNK = ("glass", "wood", "rope", "paper", "pipe", "rock")
ANXIETY = section("cards", "disorders")["anxiety"]
NUMBERS = [f"number-{number}#1" for number in (1, 2)]


def views(table):
    """All that the table and each player is shown: pieces, log, tooltips, options and odds."""
    return [table.game.view(seat) for seat in (None, 1, 2, 3)]


def twins(pieces, pile, deal=(), **position):
    """Two scenes whose `pile` was stacked in opposite orders, shuffled alike, and then dealt to these places.

    Pieces that have no deck or bag are piled on the `board`.
    """
    scenes = []
    for order in (pieces, pieces[::-1]):
        stacking = [("group", {"pieces": order})] if pile == "board" else [put(piece, pile) for piece in order]
        scene = Scene(edits=[put(piece, pile) for piece in pieces] + stacking, mode="sandbox", **position)
        heap = next((piece["id"] for piece in scene.pieces("board") if piece["kind"] == "pile"), pile)
        game = scene.game
        game.edit("shuffle", place=heap)
        for piece, (place, spot) in zip(Table(game).pieces(heap), deal, strict=False):
            game.edit("move", piece=piece["id"], to=place, spot=spot)
        game.set_mode("enforce", restart=True)
        scenes.append(Table(game))
    return scenes


def alike(scenes):
    first, second = map(views, scenes)
    return first == second


@pytest.fixture(scope="module")
def other_pack(tmp_path_factory):
    """The tests' pack with its decks in reverse order, other lockers, other Hunt cards and another chapter B and C."""
    folder = tmp_path_factory.mktemp("pack")
    for file in PACK.glob("*.yaml"):
        text = file.read_text(encoding="utf-8")
        for old, new in [("marmalade", "treacle"), ("quince", "medlar"), ("Gooseberry", "Damson"), ("Annex", "Attic")]:
            text = text.replace(old, new)
        if file.stem in ("pack", "cards"):
            sections = yaml.safe_load(text)
            for name in {"lockers", "spawns", "weapons", "equipment"} & set(sections):
                sections[name].reverse()
            for event in sections.get("hunt_events", [])[1:]:
                event |= {"id": f"other-{event['id']}", "name": f"Other {event['name']}"}
            text = yaml.safe_dump(sections, sort_keys=False)
        (folder / file.name).write_text(text, encoding="utf-8")
    return folder


def begun_with_each(other_pack, scenario):
    return [Table(start(scenario, pack=pack)).begin() for pack in (None, other_pack)]


@rule("secret.lockers", "secret.hunt", "secret.draws")
def test_the_set_up_gives_away_no_locker_hunt_card_or_deck(other_pack):
    tables = begun_with_each(other_pack, "busy")
    assert alike(tables)
    assert not alike([table.finish_round() for table in tables])


@rule("secret.lockers")
def test_a_locker_is_hidden_until_searched_and_then_shown_before_meds_are_spent():
    scenes = twins(LOCKERS, "bag:locker", [("tile-wing", "A")], has="med-blue")
    assert alike(scenes)
    for scene in scenes:
        scene.dice(blue("- - - -")).answer(scene.search)
    assert [scene.kind for scene in scenes] == ["sway", "sway"]
    shown = [{piece["component"] for piece in scene.view()["pieces"] if piece["kind"] == "locker"} for scene in scenes]
    assert len(shown[0] | shown[1]) == 3


@rule("secret.lockers", "secret.draws")
@pytest.mark.parametrize(("ware", "cards"), [("weapon", "weapons"), ("equipment", "equipment")])
def test_what_a_locker_sells_is_hidden_until_paid_for(ware, cards):
    pieces = [f"{ware}-{card['id']}" for card in section("cards", cards)]
    scenes = twins(pieces, f"deck:{ware}", lockers={"A": 1})
    for scene in scenes:
        scene.dice(blue("TT TT - -")).answer(scene.search)
    assert scenes[0].kind == "buy" and alike(scenes)
    assert len({tuple(scene.answer(f"buy:{ware}").items()) for scene in scenes}) == 2


@rule("secret.hunt")
def test_a_hunt_card_is_hidden_until_a_hunt_phase_reaches_it_and_then_stays_open():
    steps = [(f"hunt:{step}", "") for step in range(1, 13) if step != 6]
    spare = Scene(hunt=12).track
    scenes = twins([card for card in spare if card != "hunt-aura"], "board", steps, has="equipment-levers")
    assert alike(scenes)
    assert alike([scene.pull("die") for scene in scenes]) and scenes[0].hunt == 1
    first, second = (scene.finish_round().track for scene in scenes)
    assert first[:2] != second[:2] and None not in first[:2] and first[2:5] == [None] * 3


@rule("secret.draws")
@pytest.mark.parametrize(
    ("pile", "pieces", "before", "draw"),
    [
        ("bag:junk", [f"junk-{kind}#{copy}" for kind in JUNK for copy in range(1, 7)], [], ["loot"]),
        ("deck:anxiety", [f"anxiety-{card['id']}" for card in ANXIETY], ["improve"], ["disorder:anxiety"]),
        ("deck:dealer-card", ["boss-dealer-low", "boss-dealer-high"], ["end", "end"], ["end"]),
    ],
    ids=["junk", "disorder", "boss"],
)
def test_the_order_of_a_bag_or_deck_is_hidden_until_drawn(pile, pieces, before, draw):
    scenes = twins(pieces, pile, has="insanity*6", monsters="dealer:A")
    assert alike([scene.answer(*before) for scene in scenes])
    assert not alike([scene.answer(*draw) for scene in scenes])


@rule("secret.tokens")
def test_a_question_mark_token_is_hidden_until_the_scenario_turns_it():
    scenes = twins(NUMBERS, "board", [("tile-wing", "C"), ("tile-wing", "D")], scenario="errands", at="C")
    assert alike(scenes)
    assert {scene.pick("goal:s1-ec3").ending for scene in scenes} == {"victory", None}


@rule("secret.story")
def test_chapters_cards_and_tiles_are_hidden_until_triggered(other_pack):
    tables = begun_with_each(other_pack, "story")
    assert alike(tables)
    assert not any(word in str(views(tables[0])).lower() for word in ("annex", "s3-ec3", "s3-b"))
    assert not alike([table.go("B") for table in tables])


@rule("secret.story", "story.chapters")
def test_a_private_chapter_is_shown_to_its_reader_alone():
    table = Table(start("story")).begin().go("B").answer("go-on").go("C")
    assert table.prompt["secrecy"] == "private"
    assert ["quince" in str(view) for view in views(table)] == [False, True, False, False]
    assert not any("quince" in str(view) for view in views(table.answer("go-on"))[2:])


@rule("secret.draws")
def test_undoing_a_draw_does_not_buy_another_try():
    scene = Scene()
    draws = set()
    for _ in range(4):
        draws.add(tuple(scene.answer("loot").names("pouch:1")))
        scene.undo()
    assert (len(draws), scene.junk()) == (1, 0)
