import random
import re

import pytest

import dreadtable
from dreadtable import Refused, matches
from dreadtable.games import content_of, game_ids, rules_of
from dreadtable.packs import trees
from dreadtable.referee import requests
from dreadtable.referee.manual import MOMENTS
from dreadtable.simulate.games import Plan, play_out
from dreadtable.workshop import decks
from dreadtable.workshop.pack_draft import PackDraft
from tests.boxes import HALLS, pack
from tests.playing import asked, inside

WEAPON = "basic_weapons: [{}]"


def until(game, wanted, most=400):
    rng = random.Random(1)
    for _ in range(most):
        if wanted(prompt := asked(game)):
            return prompt
        game.answer(rng.choice([option["id"] for option in prompt["options"] if not option["toggle"]]))
    raise AssertionError("It never came up.")


def is_manual(prompt):
    return prompt["kind"] == "manual"


def armed(tmp_path, moment):
    """Whichever weapon is picked has the text."""
    weapons = (
        f"{{id: w{n}, name: Spoon {n}, key: strength, manual: {{moment: {moment}, text: Stir.}}}}" for n in range(5)
    )
    return dreadtable.start(
        "lobotomy-2", 3, scenario="hundred", seed=2, pack=pack(tmp_path, WEAPON.format(",".join(weapons)), "lobotomy-2")
    )


def test_a_played_card_shows_its_text_and_frees_the_hands_in_enforce_until_done(tmp_path):
    text = "ceremony: [{id: a, name: Chairs, count: 9, symbols: 1, manual: {text: 'Lose *all* {hope}.'}}]"
    game = dreadtable.start(HALLS, 2, seed=1, pack=pack(tmp_path / "pack", text))
    with pytest.raises(Refused):
        game.edit("count", piece="hp#1", value=3)
    assert until(game, is_manual)["text"].startswith("Chairs: Lose *all* {hope}.")
    game.edit("count", piece="hp#1", value=3)
    game.save(tmp_path / "game.dread")
    game = dreadtable.load(tmp_path / "game.dread")
    assert is_manual(asked(game))
    game.answer("done")
    assert (inside(game, "hp:1")[0]["value"], asked(game)["kind"]) == (3, "halls.use-symbol")
    with pytest.raises(Refused):
        game.edit("count", piece="hp#1", value=9)


def test_a_card_for_a_number_asks_its_holder_and_changes_that_number_once(tmp_path):
    game = armed(tmp_path, "ap")
    usual = int(until(game, is_manual)["options"][-1]["label"].split()[-1])
    for option in ("more", "more", "more", "less", "done"):
        game.answer(option)
    assert (asked(game)["kind"], game.view()["marks"]["ap"]) == ("lobotomy.turn", usual + 2)
    game.answer("end")
    until(game, is_manual)
    game.answer("done")
    assert game.view()["marks"]["ap"] == usual


def test_an_answer_that_needs_a_number_is_made_only_once(tmp_path):
    game = armed(tmp_path, "mp")
    turn = until(game, lambda prompt: prompt["kind"] == "lobotomy.turn")
    points, step = (
        game.view()["marks"]["ap"],
        next(o for o in turn["options"] if o["gesture"] and len(o["gesture"]["path"]) == 1),
    )
    game.answer(step["id"])
    allowed = int(until(game, is_manual, 1)["options"][-1]["label"].split()[-1])
    game.answer("more")
    game.answer("done")
    assert (game.view()["marks"]["ap"], game.view()["marks"]["mp"]) == (points - 1, allowed)


@pytest.mark.parametrize(("moment", "holders"), [("turn", 1), ("round", 3)])
@pytest.mark.long
def test_a_card_comes_up_at_its_holders_turn_or_each_round(tmp_path, moment, holders):
    game, seen = armed(tmp_path, moment), []
    until(game, is_manual)
    while is_manual(prompt := asked(game)):
        seen.append(prompt["role"])
        game.answer("done")
    assert sorted(seen) == [1, 2, 3][:holders]


def test_a_card_for_any_time_waits_to_be_used_and_gives_the_decision_back(tmp_path):
    game = armed(tmp_path, "any-time")
    before = until(game, lambda prompt: prompt["kind"] == "lobotomy.turn")
    card = requests.usable_cards(game._match, 0)[0]
    requests.use_card(game._match, 0, card.id)
    assert "Stir." in asked(game)["text"]
    game.answer("done")
    assert asked(game)["options"] == before["options"]


def test_a_room_is_shown_when_it_is_revealed(tmp_path):
    changes = ", ".join(f"'rooms/#{n}/a': {{manual: {{moment: revealed, text: Shiver.}}}}" for n in range(1, 15))
    game = dreadtable.start(HALLS, 2, seed=1, pack=pack(tmp_path, f"change: {{{changes}}}"))
    assert until(game, is_manual)["focus"].startswith("room-")


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.long
def test_games_with_every_card_manual_at_some_moment_finish(tmp_path, game):
    book, rng, moments = PackDraft(pack(tmp_path, "", game)), random.Random(3), [*MOMENTS, *rules_of(game).amounts]
    for deck in (d for d in decks.decks_of(game) if "manual" in d.shape.items[0].fields and d.shape.kind == "list"):
        for n in range(len(trees.at(book.tree, deck.keys))):
            blank = deck.path == "exploration" and not book.get((*deck.keys, n, "types"))
            manual = {"text": "Do it.", "moment": "played" if blank else rng.choice(moments)}
            book.put((*deck.keys, n, "manual"), manual, joined=True)
    verdict = book.check(prove=False)
    assert not verdict.faults
    assert matches.start(game, content=verdict.content).kit.manuals
    fewest = rules_of(game).seat_range[0]
    played = play_out(Plan(game, verdict.content, fewest, bot="1=smart,random"), 1)
    assert (bool(played.outcome), played.errors, played.stumped) == (True, [], [])
    assert content_of(game).packs == ()


BARE = {  # the least that a card of each deck needs besides its text
    "halls-of-horror": {"ceremony": "count: 30"},
    "lobotomy-2": {"hunt_events": "", "memories": "", "equipment": "count: 20", "disorders/ocd": ""},
    "mansions-of-madness": {"mythos": "symbol: house, cost: 0", "trauma": "kind: injury", "keeper_actions": "cost: 1"},
    "alone": {"decks/sinew/cards": "triggers: [move], count: 30", "items": "matrix: chemical, component: chemical"},
    "coma-ward": {"entities": "", "hallucinations": "scene: Fog.", "rooms": "", "items": "type: food"},
}


@pytest.mark.parametrize("game", BARE)
@pytest.mark.long
def test_a_card_needs_no_effects_and_its_face_promises_none(tmp_path, game):
    cards = (
        f"{path}: [{{id: mine{n}, name: Mine, manual: {{text: Sing.}}, {more}}}]"
        for n, (path, more) in enumerate(BARE[game].items())
    )
    mine = content_of(game, pack(tmp_path, f"add: {{{', '.join(cards)}}}", game))
    texts = [each.face.text for each in rules_of(game).pieces(mine) if each.manual]
    assert len(texts) == len(BARE[game])
    assert all(text.endswith("Sing.") and not re.search(r":\*? *(\n|\.)|[Nn]othing|  ", text) for text in texts), texts
    for bot in ("random", "smart"):
        played = play_out(
            Plan(
                game,
                mine,
                rules_of(game).seat_range[0],
                options={"first-deck": "sinew"} if game == "alone" else {},
                bot=bot,
            ),
            2,
        )
        assert (bool(played.outcome), played.errors, played.stumped) == (True, [], [])
