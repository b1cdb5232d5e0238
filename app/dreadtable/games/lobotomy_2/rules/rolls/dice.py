"""Pools of dice in the tray: where each die came from, and what they come to."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import COLOURS_FOR, Bonus, Effect, Roll
from dreadtable.games.lobotomy_2.rules import characters, marks, tokens
from dreadtable.referee.adjustments import adjusted, preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.state import Piece

ROWS = ("dice:attack", "dice:softened", "dice:defence")
SUCCESSES = {"attack": "S", "defence": "HB", "test": "TB"}
SYMBOLS = {"lightning": "L", "insanity": "I", "blank": "-"}
PIERCED, PICKED, PAID = "pierced", "picked", "paid"
GIVEN_UP = "given-up"  # the die that a defender has chosen for Pierce
D6, MOST_DICE = "d6", 30


class Part(Struct, frozen=True, omit_defaults=True):
    source: str
    bonus: Bonus
    printed: bool = False  # on the roller's own card or armour, which Holy cancels


class Pool(Struct, frozen=True, omit_defaults=True):
    roll: Roll
    owner: str
    row: str
    parts: tuple[Part, ...]
    figures: tuple[str, ...] = ()  # that an attack is against, or that a defence is for
    label: str = ""
    needs: int = 0
    gang: tuple[str, ...] = ()  # a target's name for each monster that has already attacked it


@lru_cache(maxsize=32)
def _decoded(text: str) -> Pool:
    return msgspec.json.decode(text, type=Pool)


@remembered
def pools(play: Play) -> list[Pool]:
    """The roll in the tray."""
    return [_decoded(text) for text in marks.POOLS.get(play)]


def keep(play: Play, kept: Sequence[Pool]) -> None:
    marks.POOLS.set(play, tuple(msgspec.json.encode(pool).decode() for pool in kept))


def dice_of(play: Play, pool: Pool) -> list[Piece]:
    """A die that a hand has added counts for the row's first pool."""
    lot, first = f"for:{pool.owner}", next((each for each in pools(play) if each.row == pool.row), pool) == pool
    known = [die for die in play.inside(pool.row) if die.component.startswith("die-")]
    return [die for die in known if lot in die.tags or (first and not any(t.startswith("for:") for t in die.tags))]


def showing(play: Play, die: Piece) -> str:
    """Its symbols, less any that has been spent."""
    if PIERCED in die.tags:
        return ""
    face = content(play).dice[die.component[4:]][die.value - 1]
    for spent in (tag[6:] for tag in die.tags if tag.startswith("spent:")):
        face = face.replace(spent, "", 1)
    return face


def scored(play: Play, die: Piece, roll: str) -> int:
    return sum(map(showing(play, die).count, SUCCESSES[roll]))


def symbols(play: Play, pool: Pool, symbol: str, without: str = "") -> int:
    return sum(showing(play, die).count(symbol) for die in dice_of(play, pool) if die.id != without)


def successes(play: Play, pool: Pool, printed: bool = True, rolled: bool = True, without: str = "") -> int:
    """Only the symbols of the roll's own type count: spikes on an attack, shields on a defence, stars on a test.
    Lightning that gives successes counts each time that it appears (Dice, Rolls and Tests).
    """
    dice = [die for die in dice_of(play, pool) if die.id != without]
    total = sum(scored(play, die, pool.roll) for die in dice) if rolled else 0
    bolts = sum(showing(play, die).count("L") for die in dice)
    for part in pool.parts:
        if printed or not part.printed:
            total += part.bonus.successes
        total += part.bonus.bolt.successes * bolts if part.bonus.bolt else 0
    return max(0, total)


def standing_keywords(parts: Sequence[Part]) -> set[str]:
    return {keyword for part in parts for keyword in part.bonus.keywords}


def keywords(play: Play, pool: Pool, without: str = "") -> set[str]:
    """A keyword applies once a roll, however many lightning bolts or cards give it (Weapon and Ability Special
    Effects).
    """
    bolts = [part.bonus.bolt for part in pool.parts if part.bonus.bolt] if symbols(play, pool, "L", without) else []
    return standing_keywords(pool.parts).union(*(bolt.keywords for bolt in bolts))


def effects(play: Play, pool: Pool) -> list[tuple[str, Effect]]:
    """Each with its source. A special effect applies once a roll, however many cards or lightning bolts give it, so
    only the largest is kept (Weapon and Ability Special Effects).
    """
    given = [(part.source, effect) for part in pool.parts for effect in part.bonus.effects]
    for part in pool.parts if symbols(play, pool, "L") else ():
        given += ((part.source, effect) for effect in (part.bonus.bolt.effects if part.bonus.bolt else ()))
    largest: dict[Effect, tuple[str, Effect]] = {}
    for source, effect in given:
        kind = replace(effect, amount=1)
        if kind not in largest or effect.amount > largest[kind][1].amount:
            largest[kind] = source, effect
    return list(largest.values())


def planned(parts: Sequence[Part], roll: str) -> list[tuple[str, str]]:
    """Each die's colour and source."""
    dice = [(c, part.source) for part in parts for c in COLOURS_FOR[roll] for _ in range(getattr(part.bonus, c))]
    for colour in COLOURS_FOR[roll]:
        for _ in range(-sum(min(0, getattr(part.bonus, colour)) for part in parts)):
            if last := next((die for die in reversed(dice) if die[0] == colour), None):
                dice.remove(last)
    return dice[:MOST_DICE]


def foreseen_dice(play: Play, pool: Pool) -> list[str]:
    """The colours that `cast` would roll."""
    colours = [colour for colour, _ in planned(pool.parts, pool.roll)]
    wanted = preview_adjusted(play, pool.roll, characters.number_of(play, pool.owner), len(colours))
    colours = colours[:wanted] + [COLOURS_FOR[pool.roll][0]] * (wanted - len(colours))
    return ["green"] * wanted if pool.row == "dice:softened" else colours


def add_die(play: Play, pool: Pool, colour: str, source: str) -> str:
    component = f"die-{'green' if pool.row == 'dice:softened' else colour}"
    die = play.take(component, f"supply:{component}", pool.row)
    play.change(die, text=source)
    play.tag(die, f"for:{pool.owner}")
    play.roll(die)
    return die


def clear_tray(play: Play) -> None:
    for die in [die for row in ROWS for die in play.places.get(row, ())]:
        play.change(die, text="")
        tokens.put_away(play, die)
    marks.POOLS.clear(play)
    marks.REROLLS_SPENT.clear(play)


def cast(play: Play, rolled: Sequence[Pool]) -> list[str]:
    """Rolls the pools together, in order, and returns the dice."""
    clear_tray(play)
    keep(play, rolled)
    thrown: list[str] = []
    for pool in rolled:
        dice = planned(pool.parts, pool.roll)
        wanted = adjusted(play, pool.roll, characters.number_of(play, pool.owner), len(dice))
        dice = dice[:wanted] + [(COLOURS_FOR[pool.roll][0], "Adjusted")] * (wanted - len(dice))
        thrown += [add_die(play, pool, colour, source) for colour, source in dice]
    return thrown


def roll_d6(play: Play) -> int:
    clear_tray(play)
    play.move(D6 if D6 in play.pieces else play.add(D6), ROWS[0])
    return play.roll(D6)
