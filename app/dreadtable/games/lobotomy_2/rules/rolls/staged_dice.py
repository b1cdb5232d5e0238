"""The dice in the tray, as they are shown: what each counts for, and what each roller has in all."""

from dreadtable.gamekit.dice import successes_in_words
from dreadtable.gamekit.staging import staged
from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES
from dreadtable.games.lobotomy_2.rules import monsters, staging, tokens
from dreadtable.games.lobotomy_2.rules.rolls import dice
from dreadtable.games.lobotomy_2.rules.rolls.dice import Pool
from dreadtable.protocol.moments import Die, Moment, Throw
from dreadtable.referee.play import Play
from dreadtable.table.state import Piece
from dreadtable.table.words import bold, counted, literal

UNITS = {"attack": ("hit", "hits"), "defence": ("shield", "shields"), "test": ("success", "successes")}
SYMBOL_NAMES = {"L": "lightning", "I": "insanity"}


def _extra_hits(play: Play, pool: Pool) -> dict[str, int]:
    if pool.roll != "attack" or len(pool.figures) > 1:
        return {}
    return {"ganging up": pool.gang.count(pool.figures[0]), "burning": tokens.count(play, pool.figures[0], "fire")}


def total(play: Play, pool: Pool) -> str:
    """In words, with whatever was added that is not on the dice."""
    extra = _extra_hits(play, pool)
    added = [f"{part.bonus.successes:+} {literal(part.source)}" for part in pool.parts if part.bonus.successes]
    added += (f"+{amount} for {reason}" for reason, amount in extra.items() if amount)
    added += map(rules_text.keyword, sorted(dice.keywords(play, pool)))
    score = counted(dice.successes(play, pool) + sum(extra.values()), *UNITS[pool.roll])
    return f"*{score}* ({', '.join(added)})" if added else f"*{score}*"


def _die(play: Play, pool: Pool, die: Piece) -> Die:
    scored, face = dice.scored(play, die, pool.roll), dice.showing(play, die)
    scored += face.count("L") * sum(part.bonus.bolt.successes for part in pool.parts if part.bonus.bolt)
    words = [counted(scored, *UNITS[pool.roll])] if scored else []
    words += (name for symbol, name in SYMBOL_NAMES.items() if symbol in face)
    return Die(die.id, "pierced" if dice.PIERCED in die.tags else "\n".join(words) or "nothing", scored > 0)


def _throw(play: Play, pool: Pool) -> Throw:
    rolled = tuple(_die(play, pool, die) for die in dice.dice_of(play, pool))
    verbs = {"attack": " attacks", "defence": " defends", "test": ""}
    return Throw(pool.row, rolled, bold(pool.label) + verbs[pool.roll], total(play, pool))


def _title(play: Play, pool: Pool) -> str:
    sources = [part.source for part in pool.parts]
    if pool.roll == "test":
        return literal(f"{pool.label} tests {sources[0]}")
    weapon = next((each for each in sources if each.lower() not in ATTRIBUTES), pool.label)
    means = "" if weapon == pool.label else f" with {weapon}"
    return literal(f"{pool.label} attacks {monsters.title(play, pool.figures[0])}{means}")


@staged
def tray(play: Play) -> Moment | None:
    if not (pools := dice.pools(play)):
        return None
    first = pools[0]
    needed = f"It takes *{successes_in_words(first.needs)}*" if first.needs else ""
    return Moment(
        "throw",
        _title(play, first),
        staging.figures(play, first.owner, *(name for pool in pools for name in pool.figures)),
        throws=tuple(_throw(play, pool) for pool in pools),
        needed="Each hit beyond the shields is a wound" if first.roll == "attack" else needed,
    )


@staged
def one_die(play: Play, title: str, verdict: str, roller: str = "") -> Moment:
    throw = Throw(dice.ROWS[0], (Die(dice.D6, "", True),))
    return Moment("roll", title, staging.figures(play, roller), throws=(throw,), verdict=verdict)
