"""Other seats' Roles and Quirks, and results not chosen, can change, and a seat is shown exactly the same."""

import random
from collections import defaultdict
from types import MappingProxyType

import pytest
from msgspec.structs import replace

from dreadtable import Game, matches, spoilers
from dreadtable.games import content_of, rules_of
from dreadtable.referee.attempts import Attempt
from dreadtable.referee.journal import State
from dreadtable.table.sight import is_seen
from dreadtable.table.words import plain
from tests.ui.person import Person

GAME = "coma-ward"
PACK = content_of(GAME)
SECRETIVE = [
    each.id
    for each in PACK.phenomena
    if each.mechanism in ("impostor", "inquiry", "contagion", "waking", "loop", "kin", "vigil")
]
KINDS = ("role", "quirk", "evidence", "hallucination", "item", "room", "hallucination-room", "entity", "choice")


def play_on(match, rng, decisions):
    for _ in range(decisions):
        if match.prompt:
            options = [each.id for each in match.prompt.options]
            match.answer(rng.choice([each for each in options if each.startswith(("main", "rummage"))] or options))


def restore(match, state):
    match.state = state
    match.commit(Attempt(lambda *_: (), by_hand=True))


def scramble(match, rng, watcher):
    """Hidden cards change places. The Hallucination being read becomes another version of its scene."""
    table, agenda, lots = match.state.table, list(match.state.agenda), defaultdict(list)
    reading = getattr(agenda[-1], "card", "") if match.prompt.kind == "coma.hallucination" else ""
    for piece in table.pieces.values():
        kind = match.kit.components[piece.component].kind
        if kind in KINDS and not is_seen(table.pieces, match.kit, piece, watcher) and "shown" not in piece.tags:
            lots[piece.component[:-2] if kind == "hallucination" else kind].append(piece)
    if table.marks.get("met"):
        del lots["role"]  # The watcher may rightly know who is not their kin.
    lots["item"] = [piece for piece in lots["item"] if piece.place == "deck:item"]
    pieces, names = dict(table.pieces), {}
    for alike in lots.values():
        for old, new in zip(alike, rng.sample(alike, len(alike)), strict=True):
            tags = rng.choice([(), ("glove-used",)]) if old.place.startswith("secrets:") else old.tags
            pieces[new.id] = replace(old, id=new.id, component=new.component, tags=tags)
            names[old.id] = new.id
    if reading:
        agenda[-1] = replace(agenda[-1], card=names[reading])
    places = {place: tuple(names.get(name, name) for name in inside) for place, inside in table.places.items()}
    other = replace(table, pieces=MappingProxyType(pieces), places=MappingProxyType(places), seed=rng.getrandbits(60))
    restore(match, State(other, tuple(agenda)))


def shown(match, watcher):
    views = [Game(match).view(), Game(match).view(watcher)]
    for view in views:
        (view["prompt"] or {}).pop("id", None)
    return views


def frame(match):
    person = Person(match)
    person.rest()
    while len(person.app.scenes) > 1:
        person.app.pop()
    person.wait(0)
    pixels = person.pixels()
    person.app.window.destroy()
    return pixels


@pytest.mark.rule("secret.role", "secret.quirk", "secret.hallucination", "secret.decks")
@pytest.mark.parametrize("scenario", ["any"] * 4 + SECRETIVE)
def test_views_prompts_and_log_do_not_depend_on_what_is_hidden(scenario, request):
    rng = random.Random(request.node.name)
    match, changed = matches.start(GAME, 5, scenario, seed=rng.randrange(999)), 0
    for _ in range(10):
        play_on(match, rng, rng.randrange(3, 10))
        if match.prompt:
            watcher, state = rng.randrange(1, 6), match.state
            before = shown(match, watcher)
            scramble(match, rng, watcher)
            if match.state.table.places != state.table.places:
                changed += 1
            assert shown(match, watcher) == before
            restore(match, state)
    assert changed > 2


@pytest.mark.rule("secret.hallucination")
def test_every_version_of_a_scene_is_asked_alike():
    match, rng, versions = matches.start(GAME, 3, seed=2), random.Random(2), set()
    while match.prompt.kind != "coma.hallucination":
        play_on(match, rng, 1)
    before, pixels = shown(match, 1), frame(match)
    while len(versions) < 3:
        scramble(match, rng, 1)
        versions.add(match.state.agenda[-1].card)
        assert shown(match, 1) == before
    assert frame(match) == pixels


@pytest.mark.rule("secret.role")
@pytest.mark.parametrize("scenario", SECRETIVE[:3])
def test_the_drawn_frame_does_not_depend_on_what_is_hidden(scenario):
    match, rng = matches.start(GAME, 6, scenario, seed=1), random.Random(1)
    play_on(match, rng, 20)
    before = frame(match)
    scramble(match, rng, 0)
    assert frame(match) == before


@pytest.mark.rule("secret.envelope")
def test_nothing_in_the_help_the_scenarios_or_the_box_names_a_phenomenon():
    rules = rules_of(GAME)
    faces = (each.face for each in rules.components(PACK) if not each.sealed)
    words = [
        *(f"{face.title} {face.text}" for face in faces),
        *map(str, rules.scenarios(PACK)),
        *map(str, rules.help(PACK)),
    ]
    assert not [each.name for each in PACK.phenomena if each.name in plain(" ".join(words))]
    assert all(
        each.sealed for each in rules.components(PACK) if each.id.count("-") > 1 and each.id.startswith("envelope-")
    )


def test_an_opened_envelope_is_remembered_by_name_and_then_avoided():
    def opened(names):
        seen = spoilers.seen(GAME, names)
        return matches.start(GAME, names, None, {"prologue": "skipped"}, 7, seen=seen)

    first = opened(["Wren", ""])
    Person(first).leave()
    envelope = first.play().word("phenomenon")
    assert [spoilers.seen(GAME, [name]) for name in ("WREN ", "", "Otto")] == [[envelope], [envelope], []]
    assert opened(["Wren", "Otto"]).play().word("phenomenon") != envelope
    assert opened(["Ida", "Otto"]).play().word("phenomenon") == envelope


@pytest.mark.rule("secret.role")
@pytest.mark.parametrize("mechanism", ["impostor", "contagion"])
def test_nobody_is_asked_for_a_secret_pick_or_a_vote_before_reading_their_role(mechanism):
    scenario, asked = next(each.id for each in PACK.phenomena if each.mechanism == mechanism), 0
    for seed in range(6):
        match, rng = matches.start(GAME, 6, scenario, seed=seed), random.Random(seed)
        while match.prompt and match.play().number("round") < 3:
            if match.prompt.kind in ("coma.vote", "coma.sample", "coma.touch"):
                assert str(match.prompt.seat) not in match.play().words("unread")
                asked += 1
            play_on(match, rng, 1)
    assert asked
