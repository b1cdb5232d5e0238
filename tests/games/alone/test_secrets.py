"""The unrevealed Map and Evil's hands can change, and the Hero is shown exactly the same."""

import random
import re
from types import MappingProxyType

import msgspec
import pytest
from msgspec.structs import replace

from dreadtable import Game, Refused, matches
from dreadtable.games.alone.pack import compass
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import MAP, RESERVE, map_of, role_of
from dreadtable.referee.attempts import Attempt
from dreadtable.referee.journal import State
from dreadtable.table.sight import is_seen
from tests.games.alone.player import choose
from tests.ui.person import Person

LOOSE = ("creature", "danger", "lcu", "condition", "goal")


def started(seed):
    return matches.start("alone", 2 + seed % 3, options={"difficulty": "easy"}, seed=seed)


def play_on(match, rng, decisions):
    for _ in range(decisions):
        if match.prompt:
            match.answer(choose(Game(match)) if rng.random() < 0.7 else rng.choice(match.prompt.options).id)


def redraw_the_unknown(play, rng):
    """Other shapes, lights and contents. A Sector behind a known way out keeps its shape, as that way must stay."""
    the_map, known = map_of(play), labyrinth.revealed(play)
    bordering = {to for sector in known for to in the_map.links[sector].values()}
    unknown = [sector for sector in the_map.tiles if sector not in known]
    for sector in unknown:
        tile = the_map.tiles[sector]
        play.flip(tile.id, rng.random() < 0.5)
        if sector not in bordering and not the_map.room(sector):
            play.change(tile.id, component=f"map-tile-{rng.choice(list(compass.SHAPES))}", angle=90 * rng.randrange(4))
    hidden = [piece for sector in unknown for piece in the_map.contents[sector]] + play.inside(RESERVE)
    for piece in (each for each in hidden if role_of(each) in LOOSE):
        play.move(piece.id, the_map.tiles[rng.choice(unknown)].id)
        play.flip(piece.id, role_of(piece) != "creature" or rng.random() < 0.5)


def move_the_hero_elsewhere(play, rng):
    """The Levels change places, and what is known slides to another part of its sheet, if it can."""
    the_map, known = map_of(play), labyrinth.revealed(play)
    level, origin = compass.level_of(the_map.hero), play.pieces["bearings"].spot
    needed = {origin, *known, *(to for sector in known for to in the_map.links[sector].values())}
    cells = [compass.cell_of(sector) for sector in needed if compass.level_of(sector) == level]
    across, down = (rng.randint(-min(line), compass.SIDE - 1 - max(line)) for line in zip(*cells, strict=True))

    def moved(sector):
        (column, row), own = compass.cell_of(sector), compass.level_of(sector) == level
        cell = ((column + across) % compass.SIDE, (row + down) % compass.SIDE) if own else (column, row)
        return compass.sector_at(3 - compass.level_of(sector), *cell)

    for sector, tile in the_map.tiles.items():
        play.move(tile.id, MAP, *compass.on_map(moved(sector)))
    play.change("bearings", spot=moved(origin))


def scramble(match, rng):
    play, agenda = match.play(), msgspec.json.encode(match.state.agenda).decode()
    if "map-" not in agenda:
        redraw_the_unknown(play, rng)
    if not re.search(r'"[12][A-E][1-5]"', agenda):
        move_the_hero_elsewhere(play, rng)
    labyrinth.draw(play)
    table, names = play.table(), {}
    pieces = dict(table.pieces)
    for kind in ("reaction", "item"):
        cards = [p for p in table.pieces.values() if play.component(p.id).kind == kind]
        cards = [p for p in cards if not is_seen(table.pieces, play.kit, p, 1) and f'"{p.id}"' not in agenda]
        for old, new in zip(cards, rng.sample(cards, len(cards)), strict=True):
            orders = rng.choice(["", "armed"]) if old.place.startswith("hand:") else ""
            pieces[new.id] = replace(old, id=new.id, component=new.component, text=orders)
            names[old.id] = new.id
    places = {place: tuple(names.get(name, name) for name in inside) for place, inside in table.places.items()}
    other = replace(table, pieces=MappingProxyType(pieces), places=MappingProxyType(places), seed=rng.getrandbits(60))
    restore(match, State(other, match.state.agenda))


def restore(match, state):
    match.state = state
    match.commit(Attempt(lambda *_: (), by_hand=True))


def shown(match):
    game, refusals = Game(match), []
    views = [game.view(), game.view(1)]
    for view in views:
        view["prompt"].pop("id")
    for option in views[1]["prompt"]["forbidden"]:
        with pytest.raises(Refused) as refusal:
            game.answer(option["id"])
        refusals.append((str(refusal.value), refusal.value.rule))
    return views, refusals


def frame(match):
    person = Person(match)
    person.rest()
    pixels = person.pixels()
    person.app.window.destroy()
    return pixels


@pytest.mark.rule("secret.map", "secret.hands", "secret.identity", "secret.danger", "secret.pauses")
@pytest.mark.parametrize("seed", range(5))
def test_the_heros_view_prompts_refusals_and_log_do_not_depend_on_what_is_hidden(seed):
    match, rng, compared = started(seed), random.Random(seed), 0
    while match.prompt and compared < 14:
        before, state, evils = shown(match), match.state, Game(match).view(2)
        scramble(match, rng)
        assert shown(match) == before
        assert Game(match).view(2)["pieces"] != evils["pieces"]
        restore(match, state)
        compared += 1
        play_on(match, rng, rng.randrange(1, 12))
    assert compared > 5


@pytest.mark.rule("secret.map")
@pytest.mark.parametrize("seed", range(2))
def test_the_drawn_frame_does_not_depend_on_what_is_hidden(seed):
    match, rng = started(seed), random.Random(seed)
    play_on(match, rng, 25 + 9 * seed)
    before = frame(match)
    scramble(match, rng)
    assert frame(match) == before


def test_the_same_start_looks_the_same_on_any_sheets():
    """Even the keys of the pieces, which count all that has been made."""
    keys = set()
    for seed in range(8):
        view = Game(matches.start("alone", 2, options={"difficulty": "impossible"}, seed=seed)).view(1)
        keys.add(next(piece["key"] for piece in view["pieces"] if piece["kind"] == "tile"))
    assert len(keys) == 1
