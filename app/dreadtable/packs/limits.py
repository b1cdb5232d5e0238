"""How large anything read from a user may be. docs/packs.md states them, and a test holds it to these figures."""

from dreadtable.errors import DreadtableError

MB = 1_000_000
TEXT_BYTES = 8 * MB  # a YAML file, a spreadsheet or an SVG
FILE_BYTES = 200 * MB  # any other file in a pack, and another tabletop's save
UNPACKED_BYTES = 4000 * MB
FILES = 20_000
PIXELS = 160_000_000
DEEPEST = 40
ALIASES = 10_000
VALUES = 500_000  # aliases can make a few lines stand for billions
PIECES = 20_000


class TooLarge(DreadtableError):
    def __init__(self, name: object, what: str, limit: str) -> None:
        super().__init__(f"{name}: this is past the limit on {what}, which is {limit}.")


def megabytes(size: int) -> str:
    return f"{size // MB:,} MB"


def check_size(name: object, size: int, most: int) -> None:
    if size > most:
        raise TooLarge(name, "file size", megabytes(most))


def check_pieces(name: object, count: int) -> None:
    if count > PIECES:
        raise TooLarge(name, "piece count", f"{PIECES:,}")
