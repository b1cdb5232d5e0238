"""The command line. Bad input exits 2 with one message."""

import argparse
import json
import multiprocessing
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from dreadtable import matches, spoilers
from dreadtable.api import Game
from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import game_of
from dreadtable.games import SANDBOX, content_of, game_ids, read_pack, rules_for, rules_of
from dreadtable.intent import names_file, wants_window
from dreadtable.packs.reading import MANIFEST, open_pack
from dreadtable.packs.sources import is_zip
from dreadtable.protocol.players import PERSON
from dreadtable.protocol.view import MODES
from dreadtable.referee.computer import line_up
from dreadtable.referee.match import Match
from dreadtable.saves.files import SUFFIX
from dreadtable.table.words import listed
from dreadtable.ui.system.alerts import tell
from dreadtable.version import VERSION

Arguments = argparse.Namespace
BOT_HELP = "computer seats, such as smart, keeper=smart or 1=smart,2=random"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise DreadtableError(f"{message}. See '{self.prog} --help'.")


def _at_least_one(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' should be a whole number, 1 or more")
    return int(text)


def _chance(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or float(text) > 1:
        raise argparse.ArgumentTypeError(f"'{text}' should be a chance from 0 to 1")
    return float(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text)
    if not found or not (1280 <= int(found[1]) <= 7680 and 720 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"'{text}' should be WIDTHxHEIGHT, from 1280x720 to 7680x4320")
    return int(found[1]), int(found[2])


def _grid(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([1-9][0-9]?)[xX]([1-9][0-9]?)", text)):
        raise argparse.ArgumentTypeError(f"'{text}' should be COLUMNSxROWS, like 3x3")
    return int(found[1]), int(found[2])


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"'{text}' should be KEY=VALUE")
    return key, value.lower()


def parser() -> Parser:
    top = Parser(prog="dreadtable", description="A digital tabletop for horror board games.", allow_abbrev=False)
    top.set_defaults(run=menu)
    top.add_argument("--version", action="version", version=f"Dreadtable {VERSION}")
    bare = "With none, the main menu opens. A save or a pack in place of one is played."
    commands = top.add_subparsers(title="commands", metavar="COMMAND", description=bare)

    def command(run: Callable[[Arguments], int], about: str, starts_game: bool = False) -> Parser:
        sub = commands.add_parser(run.__name__.rstrip("_"), help=about, description=about, allow_abbrev=False)
        sub.set_defaults(run=run)
        if starts_game:
            sub.add_argument("game", metavar="GAME" if run is simulate else "GAME|PACK|SAVE")
            sub.add_argument("--scenario", metavar="ID")
            sub.add_argument("--seats", type=int, metavar="N", help="default: the most that the game takes")
            sub.add_argument("--option", type=_option, action="append", metavar="KEY=VALUE", help="a set-up option")
            sub.add_argument("--pack", type=Path, action="append", help="play with this pack; later ones lie on top")
            sub.add_argument("--seed", type=int, metavar="N")
        if run in (games, simulate, show):
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    sub = command(play, "open a table", True)
    sub.add_argument("--mode", choices=MODES)
    sub.add_argument("--empty", action="store_const", const=True, help="start in Sandbox with everything in the box")
    sub.add_argument("--bot", metavar="WHO", help=f"{BOT_HELP}; people play the rest")
    command(games, "list the games")
    sub = command(simulate, "play games without a window", True)
    sub.add_argument("--games", type=_at_least_one, default=100, metavar="N", help="default: 100")
    sub.add_argument("--jobs", type=_at_least_one, metavar="N", help="default: every core")
    sub.add_argument("--bot", default="random", metavar="WHO", help=f"{BOT_HELP}; default: random")
    sub.add_argument("--meddle", type=_chance, default=0.0, metavar="CHANCE", help="of a hand edit before a decision")
    sub.add_argument("--save-dir", type=Path, metavar="DIR", help="keep each game's save here")
    sub = command(show, "print what a save's table shows")
    sub.add_argument("save", type=Path, metavar="SAVE")
    sub.add_argument("--seat", help="a seat's number or name; default: the public view")
    sub = command(screenshot, "draw a table into a picture", True)
    sub.add_argument("--out", type=Path, required=True, metavar="PNG")
    sub.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH")
    command(check, "list a pack's faults").add_argument("pack", type=Path, metavar="PACK")
    sub = command(import_, "make a pack from pictures, a spreadsheet or another tabletop's file")
    sub.add_argument("path", type=Path, metavar="PATH")
    sub.add_argument("--out", type=Path, required=True, metavar="PACK", help="a new folder, or a .zip")
    sub.add_argument("--game", metavar="GAME", help="default: the one that a spreadsheet fits, or else sandbox")
    sub.add_argument("--deck", metavar="DECK", help="that a spreadsheet replaces, or that a sheet shows")
    sub.add_argument("--encoding", default="", help="of a CSV that is not Unicode, such as windows-1250")
    sub.add_argument("--grid", type=_grid, metavar="COLUMNSxROWS", help="slice a sheet of cards")
    sub.add_argument("--backs", type=Path, metavar="PICTURE", help="the sheet's other side")
    sub.add_argument("--pairing", choices=("mirrored", "same", "one"), default="mirrored", help="of backs with faces")
    sub.add_argument("--images", type=Path, metavar="DIR", help="where Tabletop Simulator's pictures are")
    sub = command(export, "write a deck as CSV, or list the decks")
    sub.add_argument("game", metavar="GAME|PACK")
    sub.add_argument("deck", nargs="?", metavar="DECK")
    sub.add_argument("--out", type=Path, metavar="CSV")
    return top


def _is_pack(path: Path) -> bool:
    return path.is_dir() or is_zip(path) or path.name == MANIFEST


def _is_save(path: Path) -> bool:
    """By its name or its first bytes, so that a damaged save is still offered its backups."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix.lower() == SUFFIX or file.read(6) == b"SQLite"


def _to_play(name: str) -> str:
    """A file that stands in place of a command, as `play` should be given it."""
    path = Path(name)
    try:
        path.stat()
        if not (_is_save(path) or _is_pack(path)):
            kinds = f"A save ends in {SUFFIX}, and a pack is a folder or a .zip that holds a {MANIFEST}"
            raise DreadtableError(f"{name}: this is neither a Dreadtable save nor a pack. {kinds}.")
    except OSError as error:
        raise DreadtableError(f"{name}: it could not be opened ({error.strerror or error}).") from error
    return str(path.absolute())  # A folder may have the name of a game.


def _open(arguments: Arguments) -> tuple[Match, Path | None]:
    game, packs = arguments.game, arguments.pack or []
    if game not in (*game_ids(), SANDBOX) and _is_pack(Path(game)):
        with open_pack(Path(game)) as pack:
            game, packs = rules_for(pack).id, [Path(game), *packs]
    if game in (*game_ids(), SANDBOX):
        content, options = content_of(game, *packs), dict(arguments.option or ())
        seats, scenario, empty = arguments.seats, arguments.scenario, bool(getattr(arguments, "empty", None))
        seen = spoilers.seen(game, [""]) if arguments.seed is None else ()  # A seed must always give the same game.
        return matches.start(game, seats, scenario, options, arguments.seed, "enforce", content, empty, seen), None
    if not Path(game).exists():
        raise DreadtableError(f"'{game}' is neither a save nor a game. The games are: {listed(game_ids())}.")
    for flag in ("scenario", "seats", "option", "pack", "seed", "empty"):
        if getattr(arguments, flag, None) is not None:
            raise DreadtableError(f"--{flag} is for a new game, and {game} is a save.")
    return matches.load(Path(game)), Path(game)


def menu(_: Arguments) -> int:
    from dreadtable.ui import launch

    return launch.run()


def play(arguments: Arguments) -> int:
    from dreadtable.ui import launch

    match, path = _open(arguments)
    match.set_mode(arguments.mode or match.mode)
    if arguments.bot is not None:
        match.set_players(line_up(match.rules, len(match.setup.seats), arguments.bot, PERSON))
    return launch.run(match, path)


def screenshot(arguments: Arguments) -> int:
    from dreadtable.ui import launch

    launch.screenshot(_open(arguments)[0], arguments.size, arguments.out)
    return 0


def games(arguments: Arguments) -> int:
    found = []
    for rules in map(rules_of, game_ids()):
        counts, content = Counter[str](), content_of(rules.id)
        for component in rules.components(content):
            counts += Counter({component.kind: component.count})
        scenarios = [scenario.id for scenario in rules.scenarios(content)]
        about = {"id": rules.id, "title": rules.title, "seats": rules.seat_range, "scenarios": scenarios}
        found.append(about | {"components": counts})
        if not arguments.json:
            print(f"{rules.id}: {rules.title}, {rules.seat_range[0]} to {rules.seat_range[1]} seats")
    if arguments.json:
        print(json.dumps(found, indent=2))
    return 0


def simulate(arguments: Arguments) -> int:
    from dreadtable.simulate import games as simulation

    if not rules_of(arguments.game).refereed:
        raise DreadtableError("A sandbox game has no referee, so it cannot be simulated.")
    plan = simulation.Plan(
        arguments.game,
        content_of(arguments.game, *arguments.pack or ()),
        arguments.seats,
        arguments.scenario,
        dict(arguments.option or ()),
        arguments.meddle,
        arguments.save_dir,
        arguments.bot,
    )
    result, errors = simulation.simulate(
        plan, arguments.games, arguments.seed or 0, arguments.jobs or simulation.cores()
    )
    for error in errors[:10]:
        print(error, file=sys.stderr)
    print(json.dumps(result, indent=2) if arguments.json else "\n".join(f"{key}: {result[key]}" for key in result))
    return 1 if result["errors"] else 0


def show(arguments: Arguments) -> int:
    match, seat = matches.load(arguments.save), None
    if arguments.seat is not None:
        seats = match.setup.seats
        named = [s.number for s in seats if str(s.number) == arguments.seat]
        named += [s.number for s in seats if s.name.casefold() == arguments.seat.casefold()]
        if not named:
            known = listed([f"{s.number} ({s.name})" for s in seats], "or")
            raise DreadtableError(f"{arguments.save} has no seat '{arguments.seat}'. Choose {known}.")
        seat = named[0]
    view = Game(match).view(seat)
    if arguments.json:
        print(json.dumps(view, indent=2))
        return 0
    print(f"{game_of(match).title}, in {match.mode.title()}", *view["log"][-10:], sep="\n")
    if view["prompt"]:
        print(f"{match.setup.seats[view['prompt']['seat'] - 1].name}: {view['prompt']['text']}")
    for line in (*view["problems"], *filter(None, [view["outcome"]])):
        print(line["text"])
    return 0


def check(arguments: Arguments) -> int:
    notes: list[str] = []
    rules, _ = read_pack(arguments.pack, notes=notes)
    what = f"a pack for {rules.title}" if rules.refereed else "a sandbox game"
    print(f"{arguments.pack}: {what}, with no faults.", *notes, sep="\n")
    return 0


def import_(arguments: Arguments) -> int:
    from tqdm import tqdm

    from dreadtable.importers.importing import run_import
    from dreadtable.importers.pictures.card_sheets import SheetLayout
    from dreadtable.importers.request import ImportRequest

    if arguments.backs and not arguments.grid:
        raise DreadtableError("--backs is for a sheet, so it needs --grid.")
    layout = SheetLayout(*arguments.grid)._replace(pairing=arguments.pairing) if arguments.grid else None
    request = ImportRequest(
        arguments.path, arguments.game, arguments.deck, False, layout, arguments.backs, arguments.images
    )
    request.encoding = arguments.encoding
    with tqdm(delay=1, leave=False, disable=None) as bar:

        def progress(doing: str, done: int, total: int) -> None:
            bar.desc, bar.total = doing, total
            bar.update(done - bar.n)

        result = run_import(request, arguments.out, progress=progress)
    print(result, f"Wrote {arguments.out}", sep="\n")
    return 0


def export(arguments: Arguments) -> int:
    from dreadtable.workshop import csv_export, decks
    from dreadtable.workshop.atomic_writes import write_file
    from dreadtable.workshop.pack_draft import built_in_tree, tree_with

    game = arguments.game
    if game not in game_ids() and _is_pack(Path(game)):
        with open_pack(Path(game)) as pack:
            game, tree = rules_for(pack).id, tree_with(pack)
    else:
        tree = built_in_tree(game)
    if arguments.deck is None:
        print(*(deck.path for deck in decks.decks_of(game, tree)), sep="\n")
    elif arguments.out is None:
        raise DreadtableError("Say where the deck should go, with --out.")
    else:
        write_file(arguments.out, csv_export.export_deck(tree, decks.deck_named(game, arguments.deck, tree)))
        print(f"Wrote {arguments.out}")
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A windowed Windows build has no console.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    words = sys.argv[1:] if argv is None else argv
    try:
        if names_file(words):
            words = ["play", _to_play(words[0]), *words[1:]]
        arguments = parser().parse_args(words)
        code: int = arguments.run(arguments)
        sys.stdout.flush()
    except DreadtableError as error:
        tell(error, wants_window(words))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        tell(error, wants_window(words))
        return 1
    return code
