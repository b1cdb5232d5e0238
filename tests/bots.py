"""Checks that every game's computer seats and odds are held to."""

import random
from collections import defaultdict

from msgspec.structs import replace

from dreadtable import matches
from dreadtable.referee import computer
from dreadtable.referee.journal import State
from dreadtable.referee.secrecy.view import MEMORY
from dreadtable.table.sight import is_seen, is_veiled
from dreadtable.table.state import Table


def start(game, seats=None, bot="smart", seed=1, scenario=None, **options):
    match = matches.start(game, seats, scenario, options, seed)
    match.set_players(computer.line_up(match.rules, len(match.setup.seats), bot, "person"))
    return match


def turns(match, most=10_000):
    """Stops before each of the computer's answers. A seat that is stumped fails the test."""
    player = computer.Computer(match)
    for _ in range(most):
        if not player.is_due:
            return
        yield match.prompt
        player.step()


def play_out(match):
    for _ in turns(match):
        pass
    return match.outcome


def scrambled(match, seat, rng):
    """The table with all that the seat cannot see changed: designs, values, the seed and other seats' memories."""
    table, kit = match.state.table, match.kit
    kinds, pieces = defaultdict(list), dict(table.pieces)
    for piece in table.pieces.values():
        if not is_seen(table.pieces, kit, piece, seat):
            kinds[kit.components[piece.component].kind].append(piece)
    for hidden in kinds.values():
        for piece, other in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
            pieces[piece.id] = replace(piece, component=other.component, value=other.value, text=other.text)
            if is_veiled(table.pieces, kit, piece.place, seat):
                pieces[piece.id] = replace(pieces[piece.id], x=other.x, y=other.y, up=other.up)
    marks = {name: value for name, value in table.marks.items() if name == f"{MEMORY}{seat}" or MEMORY not in name}
    return Table(pieces, table.places, marks, rng.getrandbits(60), rng.getrandbits(10), table.aliases)


def assert_cannot_cheat(match, every=3, most=400):
    """Returns the kinds of prompt at which it was tried."""
    rng, tried = random.Random(0), set()
    for number, prompt in enumerate(turns(match, most)):
        if number % every and prompt.kind in tried:
            continue
        tried.add(prompt.kind)
        real, seat, level = match.state, prompt.seat, match.players[prompt.seat - 1]

        def reckoned(seat=seat, prompt=prompt):
            return [match.odds(option.id, seat) for option in prompt.options if option.seat in (0, seat)]

        honest = computer.think(match, seat, level), reckoned()
        match.state = State(scrambled(match, seat, rng), real.agenda)
        assert (computer.think(match, seat, level), reckoned()) == honest, prompt.kind
        assert honest[0].choice.why, prompt.kind
        match.state = real
    return tried
