"""The shipped pack: the box's counts, and faces that can be drawn."""

import json
import re
from collections import Counter

import pytest
from fonticon_mdi7 import MDI7
from msgspec.structs import replace

from dreadtable import cli
from dreadtable.art.theme import THEME
from dreadtable.folders import bundled
from dreadtable.games import content_of, rules_of
from dreadtable.table.words import plain, runs

GAME = "lobotomy-2"
BOX = {
    "tile": 9, "character": 9, "character-figure": 9, "basic-monster": 24, "elite-card": 7, "boss-card": 9,
    "boss-monster": 9, "huntmaster-card": 10, "wendigo-card": 5, "aggression": 20, "anxiety": 20, "ocd": 20,
    "schizophrenia": 20, "basic-equipment": 5, "basic-weapon": 6, "equipment": 30, "weapon": 33, "spawn": 30,
    "hunt-event": 18, "scenario-card": 61, "nightmare": 12, "memory": 12, "difficulty": 6, "locker": 27, "junk": 36,
    "med": 20, "door": 36, "wall": 12, "attribute": 16, "number": 20, "letter": 10, "wound": 63, "cooldown": 40,
    "insanity": 39, "upgrade": 34, "condition": 21, "spike": 13, "memory-token": 12, "scenario-token": 46, "mine": 1,
    "sentry": 1, "first-character": 1, "die": 23,
}  # fmt: skip


@pytest.fixture(scope="module")
def faces():
    designs = rules_of(GAME).components(content_of(GAME))
    return [face for design in designs for face in (design.face, design.back) if face]


def test_the_box_is_complete(capsys):
    cli.main(["games", "--json"])
    (game,) = [game for game in json.loads(capsys.readouterr().out) if game["id"] == GAME]
    assert {kind: game["components"].get(kind) for kind in BOX} == BOX
    assert (game["seats"], len(game["scenarios"])) == ([1, 5], 7)


def test_every_scenario_is_sound(capsys):
    assert cli.main(["check", str(bundled("content") / GAME)]) == 0, capsys.readouterr().err


def test_no_card_is_another_under_a_new_name():
    pack = content_of(GAME)
    cards = [card for name, card in pack.cards.items() if name not in pack.handouts]
    bare = Counter(replace(card, id="x", name="x", icon="x", flavour="") for card in (*cards, *pack.hunt_events))
    assert max(bare.values()) == 1
    assert len({card.name for card in cards}) == len(cards)


def test_every_icon_exists(faces):
    named = {icon for face in faces for icon in (face.icon, *(i for b in face.badges for i in b.icon.split())) if icon}
    pack = content_of(GAME)
    texts = [face.text for face in faces] + [each.text for tale in pack.tales.values() for each in tale.chapters]
    named |= {run.text for text in texts for run in runs(text) if run.style == "icon"}
    assert {icon for icon in named if icon not in THEME.icons and not hasattr(MDI7, icon)} == set()


def test_rules_text_is_whole(faces):
    texts = [plain(face.text) for face in faces if face.style in ("card", "story", "portrait")]
    assert [text for text in texts if not text or re.search(r"None|~|\.\.|: \.|\bthe The\b|[{}]", text)] == []
