"""Starts and loads games: puts a game's rules and content together with a store."""

import re
import secrets
import sqlite3
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import Game, game_of
from dreadtable.games import SANDBOX, content_of, game_ids, rules_of
from dreadtable.packs.box import Box
from dreadtable.protocol.events import Event
from dreadtable.referee.match import Match
from dreadtable.referee.play import Setup
from dreadtable.referee.settings import settle
from dreadtable.saves import saved_games
from dreadtable.saves.files import InUse
from dreadtable.saves.reading import Damaged, read_save
from dreadtable.saves.store import Header, Store
from dreadtable.table.chance import Chance
from dreadtable.table.components import Component
from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.setups import SetUp, every_piece
from dreadtable.table.skins import Skin
from dreadtable.table.words import counted, listed, one_line

LONGEST_NAME = 24


def start(
    game: str,
    seats: int | Sequence[str] | None = None,
    scenario: str | None = None,
    options: Mapping[str, str] | None = None,
    seed: int | None = None,
    mode: str = "enforce",
    content: object = None,
    empty: bool = False,
    seen: Sequence[str] = (),
    players: Sequence[str] = (),
) -> Match:
    """`players` says who has each of the names. They go with the names, if the game seats those by lot."""
    rules = rules_of(game)
    content = content or content_of(game)
    scenarios = [each.id for each in rules.starts(content)]
    if scenario not in (None, *scenarios):
        raise DreadtableError(f"{rules.title} has no scenario '{scenario}'. Choose {listed(scenarios, 'or')}.")
    seed = secrets.randbits(63) if seed is None else seed % (1 << 63)
    seating_seed = Chance.stream(seed, "seating").seed
    if saved := rules.saved_set_up(content, scenario or scenarios[0]) if not empty else None:
        seats, options, empty = saved.seats if seats is None and saved.seats else seats, saved.options, saved.empty
        scenario, seating_seed = saved.scenario or None, int(saved.lots or seating_seed) % (1 << 64)
    fewest, most = rules.seat_range
    count = most if seats is None else seats if isinstance(seats, int) else len(seats)
    if isinstance(seats, str) or not fewest <= count <= most:
        raise DreadtableError(
            f"{rules.title} seats {fewest} to {most}, not {seats if isinstance(seats, str) else count}."
        )
    scenario = None if empty and rules.saved_set_up(content, scenario or "") else scenario
    check_seats(rules, content, saved.id if saved else scenario, count)
    names = [_tidy(name) for name in seats] if isinstance(seats, Sequence) else [""] * count
    settled = settle(rules.settings(content), rules.role_count(count, options or {}), options or {})
    seated = rules.seat_players(content, names, settled, Chance(seating_seed))
    cast = rules.cast(content, count, settled, Chance(seating_seed))
    bot_seed, guests = Chance.stream(seed, "whims").seed, _guests(game) if empty and rules.refereed else ()
    scenario, start_from = scenario or rules.scenarios(content)[0].id, saved.id if saved else ""
    setup = Setup(game, scenario, seated, settled, empty, guests, cast, tuple(seen), bot_seed, start_from, seating_seed)
    if saved:
        _check_saved_set_up(rules, content, setup, saved)
    mode = "sandbox" if empty or not rules.refereed else mode
    store = Store.create(Header(setup, msgspec.Raw(msgspec.json.encode(content))), rules.step_types)
    match = Match(rules, content, setup, store, mode, seed)
    if players:
        drawn = rules.seat_players(content, [*map(str, range(count))], settled, Chance(seating_seed))
        match.set_players([players[int(seat.name)] for seat in drawn])
    _summarise(match)
    return match


def check_seats(rules: Game, content: object, scenario: str | None, seats: int) -> None:
    for each in rules.scenarios(content):
        if each.id == scenario and seats < each.fewest:
            raise DreadtableError(f"That scenario needs at least {each.fewest} players.")
    if (saved := rules.saved_set_up(content, scenario or "")) and saved.seats not in (0, seats):
        raise DreadtableError(f"That table was saved with {counted(saved.seats, 'player')}.")


def _check_saved_set_up(rules: Game, content: object, setup: Setup, saved: SetUp) -> None:
    """It may have a hand for a seat that nobody has taken, or another game's piece that has gone."""
    kit = Kit(rules.components(content), rules.layout(content, setup).places, setup.guests)
    laid = [each for pieces in saved.places.values() for each in every_piece(pieces)]
    strange = [name for name in saved.places if name not in (BOARD, BOX, *kit.places)]
    strange += [each.piece for each in laid if each.piece not in kit.components]
    if strange:
        raise DreadtableError(f"The set-up '{saved.name}' names '{strange[0]}', which this table has no place for.")


def _guests(host: str) -> tuple[Component, ...]:
    """Every other game's components, renamed so that no rule of this game takes them for its own."""
    return tuple(
        replace(each, id=f"{game}/{each.id}", kind=each.kind if each.face.style == "die" else f"{game}/{each.kind}")
        for game in game_ids()
        if game != host
        for each in rules_of(game).components(content_of(game))
        if each.count and not each.sealed
    )


def _tidy(name: str) -> str:
    return re.sub(" +", " ", one_line(name)).strip()[:LONGEST_NAME]


def load(path: Path) -> Match:
    """The game comes back in memory. The file is not written until it is saved to."""
    header, database = read_save(path)
    if header.setup.game not in (*game_ids(), SANDBOX):
        raise DreadtableError(f"{path}: this is a save of '{header.setup.game}', which this Dreadtable does not have.")
    try:
        return _seated(header, database)
    except (
        msgspec.DecodeError,
        sqlite3.Error,
        LookupError,
        TypeError,
        ValueError,
        RecursionError,
        DreadtableError,
    ) as error:
        raise Damaged(path, "its table does not match its game") from error


def _seated(header: Header, database: sqlite3.Connection) -> Match:
    rules = rules_of(header.setup.game)
    store, content = Store(database, rules.step_types), msgspec.json.decode(header.content, type=rules.schema)
    match = Match(rules, content, header.setup, store, store.mode)
    match.view()
    _summarise(match)
    return match


def _summarise(match: Match) -> None:
    store, names = store_of(match), tuple(seat.name for seat in match.setup.seats)
    store.summarise(
        replace(store.summary, game=match.rules.id, title=game_of(match).name_of(match.content), players=names)
    )


def branch(match: Match, number: int) -> Match:
    """A new game, from one of this one's states. This one is left as it is."""
    database = store_of(match).until(number, Event("This game branched from another here.", "undo"))
    made = _seated(_header(match), database)
    store = store_of(made)
    store.summarise(replace(store.summary, name=f"{store.summary.name or store.summary.title}, branched"))
    return made


def _header(match: Match) -> Header:
    return Header(match.setup, msgspec.Raw(msgspec.json.encode(match.content)))


def store_of(match: Match) -> Store:
    assert isinstance(match.journal, Store)
    return match.journal


def autosave(match: Match, path: Path | None = None) -> str:
    """Writes every action from now on to `path`, or to a new save. Returns anything that the players should know."""
    try:
        store_of(match).follow(path or saved_games.new_path(match.rules.id))
    except InUse:
        autosave(match)
        return "That game is open in another window, so this is a copy of it. The other is not affected."
    return ""


def rescue(match: Match) -> Path | None:
    """Where the game is safe, after trying the temporary folder if its own file cannot be written."""
    store = store_of(match)
    spare = Path(tempfile.gettempdir()) / saved_games.new_path(match.rules.id).name
    for path in (store.file.path if store.file else saved_games.new_path(match.rules.id), spare):
        with suppress(DreadtableError):
            store.write(path)
            return path
    return None


def box_of(match: Match) -> Box:
    assert isinstance(match.content, Box)
    return match.content


def reskin(match: Match, skins: Mapping[str, Skin]) -> None:
    """Pictures change no rule, so undo leaves them be."""
    match.set_pictures(replace(box_of(match), skins=dict(skins)))
    store_of(match).keep("header", msgspec.json.encode(_header(match)))
