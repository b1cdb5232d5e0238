"""A roll that is about to be made, or changed, as chances. The odds on the screen and the computer share it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dreadtable.gamekit.odds import Spread
from dreadtable.games.lobotomy_2.pack.content import Locker, content
from dreadtable.games.lobotomy_2.rules import characters, marks, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.odds import dice_odds
from dreadtable.games.lobotomy_2.rules.odds.dice_odds import Faces, Hand, Terms
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part, Pool
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import test_parts
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered

STRONG = ("red", "brown")
PLENTY = 99  # a base that no adjustment takes below 0


class Change(NamedTuple):
    """To a roll that lies in the tray."""

    again: frozenset[str] = frozenset()
    med: str = ""
    spent: tuple[str, str] = ("", "")  # a die, and its symbol
    parts: tuple[Part, ...] = ()


AS_IT_IS = Change()


@lru_cache(maxsize=1024)
def _hand(roll: str, faces: tuple[Faces, ...], parts: tuple[Part, ...], rerolls: int) -> Hand:
    bolts = [part.bonus.bolt for part in parts if part.bonus.bolt]
    return Hand(
        roll,
        faces,
        rerolls,
        sum(part.bonus.successes for part in parts),
        sum(part.bonus.successes for part in parts if part.printed),
        sum(bolt.successes for bolt in bolts),
        frozenset(dice.standing_keywords(parts)),
        frozenset(keyword for bolt in bolts for keyword in bolt.keywords),
        bool(bolts),
    )


def rerolls_of(play: Play, pool: Pool) -> int:
    """Only characters re-roll."""
    if not characters.number_of(play, pool.owner):
        return 0
    foes = (name for name in pool.figures if pool.roll == "attack" and not characters.number_of(play, name))
    stunned = any(tokens.count(play, foe, "stun") for foe in foes)
    return dice.MOST_DICE if stunned else sum(part.bonus.rerolls for part in pool.parts)


@remembered
def unrolled(play: Play, pool: Pool) -> Hand:
    colours, faces = sorted(dice.foreseen_dice(play, pool), key=STRONG.__contains__, reverse=True), content(play).dice
    return _hand(pool.roll, tuple(faces[colour] for colour in colours), pool.parts, rerolls_of(play, pool))


def in_tray(play: Play, pool: Pool, change: Change = AS_IT_IS) -> Hand:
    faces, lying = content(play).dice, list[Faces]()
    for die in dice.dice_of(play, pool):
        face = dice.showing(play, die)
        face = face.replace(change.spent[1], "", 1) if die.id == change.spent[0] else face
        lying.append(faces[die.component[4:]] if die.id in change.again else (face,))
    if change.med:
        lying.append(faces["green" if pool.row == "dice:softened" else change.med])
    if pool.roll != "defence":  # Nothing tells these dice apart, and as one they are quicker to count.
        kept = "".join(sorted(symbol for each in lying if len(each) == 1 for symbol in each[0] if symbol not in "-I"))
        lying = [each for each in lying if len(each) > 1] + [(kept,)]
    return _hand(pool.roll, tuple(sorted(lying)), (*pool.parts, *change.parts), 0)


@remembered
def terms(play: Play, actor: str, target: str, gang: int) -> Terms:
    return Terms(
        frozenset(modifiers.immunities(play, target)),
        actor in play.pieces and "dodge" in modifiers.immunities(play, actor),
        bool(tokens.count(play, target, "fire")),
        gang,
        play.option("conditions") == "always",
        play.option("holy") == "all",
        preview_adjusted(play, "dealt", characters.number_of(play, actor), PLENTY) - PLENTY,
        preview_adjusted(play, "taken", characters.number_of(play, target), PLENTY) - PLENTY,
        bool(characters.number_of(play, target)),
    )


def facing(pools: Sequence[Pool], target: str) -> tuple[Pool, Pool]:
    """The attack on a figure, and its defence."""
    attack, defence = (pool for pool in pools if target in pool.figures)
    return attack, defence


def wounds(play: Play, pools: Sequence[Pool], target: str) -> Spread:
    attack, defence = facing(pools, target)
    bearing = terms(play, attack.owner, target, attack.gang.count(target))
    return dice_odds.wounds(unrolled(play, attack), unrolled(play, defence), bearing)


def wounds_after(play: Play, own: Sequence[Pool], change: Change, target: str) -> Spread:
    """Of the attack in the tray, once its `own` pools are changed."""
    sides = facing(dice.pools(play), target)
    attack, defence = (in_tray(play, pool, change if pool in own else AS_IT_IS) for pool in sides)
    return dice_odds.wounds(attack, defence, terms(play, sides[0].owner, target, sides[0].gang.count(target)))


def test_pool(play: Play, name: str, attribute: str, searching: bool = False) -> Pool:
    return Pool("test", name, "dice:defence", test_parts(play, name, attribute, searching))


@remembered
def tested(play: Play, name: str, attribute: str, searching: bool) -> Spread:
    return dice_odds.successes(unrolled(play, test_pool(play, name, attribute, searching)))


def unopened(play: Play) -> list[Locker]:
    """Any of these may be the next."""
    printed, searched = content(play).locker_faces, marks.SEARCHED.get(play)
    return [locker for name, locker in printed.items() if name not in searched] or list(printed.values())
