"""Whatever is hidden can change, and the investigators are shown exactly the same."""

import random
from collections import defaultdict
from types import MappingProxyType

import msgspec
import pytest
from msgspec.structs import replace

from dreadtable import Game, matches
from dreadtable.games import content_of
from dreadtable.referee.attempts import Attempt
from dreadtable.referee.journal import State
from dreadtable.table.sight import is_seen
from tests.ui.person import Person

GAME = "mansions-of-madness"
STORIES = [story.id for story in content_of(GAME).stories]
OPTIONS = {"keeper-skill": "on", "game-length": "on"}


def played(seed, decisions):
    match, rng = matches.start(GAME, 2 + seed % 4, STORIES[seed % 5], OPTIONS, seed), random.Random(seed)
    for _ in range(decisions):
        if match.prompt:
            match.answer(rng.choice(match.prompt.options).id)
    return match


def lot(match, piece):
    """Pieces that could stand in for each other, by all that their backs say."""
    printed = match.kit.components[piece.component]
    if event := match.content.events.get(piece.component):
        return piece.component[-1], event.timer
    if printed.kind in ("monster-token", "story-choice"):
        return piece.component[:-1]
    return printed.kind


def scramble(match, rng):
    """Other cards in every hidden place, other standing orders and other dice to come."""
    table, agenda = match.state.table, msgspec.json.encode(match.state.agenda).decode()
    watchers = [0, *range(2, len(match.setup.seats) + 1)]
    lots = defaultdict(list)
    for piece in table.pieces.values():
        hidden = not any(is_seen(table.pieces, match.kit, piece, seat) for seat in watchers)
        if hidden and f'"{piece.id}"' not in agenda and piece.id not in table.marks.get("read", ()):
            lots[lot(match, piece)].append(piece)
    pieces, names = dict(table.pieces), {}
    for alike in lots.values():
        for old, new in zip(alike, rng.sample(alike, len(alike)), strict=True):
            orders = rng.choice(["", "0:any", "2:move"]) if old.place.startswith("hand:") else ""
            pieces[new.id] = replace(old, id=new.id, component=new.component, text=orders)
            names[old.id] = new.id
    places = {place: tuple(names.get(name, name) for name in inside) for place, inside in table.places.items()}
    other = replace(table, pieces=MappingProxyType(pieces), places=MappingProxyType(places), seed=rng.getrandbits(60))
    match.state = State(other, match.state.agenda)
    match.commit(Attempt(lambda *_: (), by_hand=True))


def shown(match):
    views = [Game(match).view(seat) for seat in (None, *range(2, len(match.setup.seats) + 1))]
    for view in views:
        (view["prompt"] or {}).pop("id", None)
    return views


def frame(match):
    person = Person(match)
    person.rest()
    pixels = person.pixels()
    person.app.window.destroy()
    return pixels


@pytest.mark.rule("secret.keeper", "secret.unseen", "secret.rooms", "secret.monster")
@pytest.mark.parametrize("seed", range(5))
def test_the_views_prompts_and_log_do_not_depend_on_what_is_hidden(seed):
    match, rng, compared = played(seed, 0), random.Random(seed), 0
    while match.prompt and compared < 12:
        before, state, keepers = shown(match), match.state, Game(match).view(1)
        scramble(match, rng)
        assert shown(match) == before
        assert Game(match).view(1)["pieces"] != keepers["pieces"]
        match.state = state
        match.commit(Attempt(lambda *_: (), by_hand=True))
        compared += 1
        for _ in range(rng.randrange(1, 40)):
            if match.prompt:
                match.answer(rng.choice(match.prompt.options).id)
    assert compared > 3


@pytest.mark.parametrize("seed", range(3))
def test_nor_does_the_drawn_frame(seed):
    match = played(seed, 90 + 37 * seed)
    before = frame(match)
    scramble(match, random.Random(seed))
    assert frame(match) == before


@pytest.mark.parametrize("story", STORIES)
def test_no_pause_tells_what_the_keeper_holds(story):
    """Two keepers with different cards both pass, and the game stops at the same points."""
    twins = [played(STORIES.index(story), 60) for _ in range(2)]
    for match in twins:
        for name in ("hand:mythos", "hand:trauma"):
            for card in match.state.table.places.get(name, ()):
                match.commit(Attempt(lambda play, _, card=card: play.change(card, text="") or (), by_hand=True))

    def empty_hands(play, _):
        for card in (*play.places.get("hand:mythos", ()), *play.places.get("hand:trauma", ())):
            play.move(card, "box")
        return ()

    twins[1].commit(Attempt(empty_hands, by_hand=True))
    rng, windows = random.Random(1), 0
    while twins[0].prompt and windows < 15:
        asked = [match.view().prompt for match in twins]
        if "mansions.excess" in (asked[0].kind, asked[1].kind) or (
            asked[0].secrecy == "private" and not asked[0].passes
        ):
            twins[0].answer(twins[0].prompt.options[-1].id)
            if asked[1].kind == asked[0].kind and not asked[1].passes:
                twins[1].answer(twins[1].prompt.options[-1].id)
            continue
        assert (asked[0].kind, asked[0].text, asked[0].passes) == (asked[1].kind, asked[1].text, asked[1].passes)
        windows += asked[0].kind.endswith("window")
        option = asked[0].passes[0].id if asked[0].passes else rng.choice(asked[0].options).id
        for match in twins:
            match.answer(option)
    assert windows >= 10


@pytest.mark.parametrize("story", STORIES)
def test_the_first_answer_which_picks_the_objective_leaves_no_trace(story):
    games = [Game(matches.start(GAME, 3, story, seed=4)) for _ in "abc"]
    for game, letter in zip(games, "abc", strict=True):
        game.answer("go-on")
        game.answer(letter)
        while not game.view()["marks"].get("round"):
            game.answer(game.view(game.view()["prompt"]["seat"])["prompt"]["options"][0]["id"])
    assert games[0].view() == games[1].view() == games[2].view()
    assert games[0].view(1) != games[1].view(1)
