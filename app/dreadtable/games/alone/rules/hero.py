"""The Hero sheet: the Health tracks, the Round marker, Turn tokens, Adrenaline, Experience and the Radar."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import HERO, TRACKS, TURNS, UNLOCKED, Character, Stats, content, numbers
from dreadtable.games.alone.pack.rules_text import ABILITY_NAMES, TRACK_NAMES
from dreadtable.games.alone.rules import marks
from dreadtable.games.alone.rules.board.hidden_map import creature
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.referee.play import Play
from dreadtable.table.state import Piece

MARKERS = (*TRACKS, "round")
BEARINGS = ("north", "east", "south", "west", "stairs", "other")
NOISE, MOST_NOISES, MOST_RECORDS = "Noise:", 4, 10


def name(play: Play) -> str:
    return play.name(HERO)


def card(play: Play) -> str:
    return next((each.id for each in play.of_kind("character", "character")), "")


def character(play: Play) -> Character:
    return content(play).cast[play.pieces[card(play)].component]


def marker(play: Play, track: str) -> Piece:
    return play.pieces[play.copies(f"track:{track}", f"{track}-marker")[-1]]


def has_markers(play: Play) -> bool:
    return all(play.copies(f"track:{track}", f"{track}-marker") for track in MARKERS)


def health(play: Play, track: str) -> int:
    return marker(play, track).value


def shift(play: Play, track: str, change: int) -> int:
    """Returns how far the marker moved."""
    old = marker(play, track)
    return play.count(old.id, old.value + change) - old.value


def cap(play: Play) -> int:
    """The position of the Round marker sets the most that either track can recover to (Healing Cap)."""
    return numbers(play).caps[marker(play, "round").value]


def heal(play: Play, track: str, amount: int, capped: bool = True) -> None:
    """Recovering stops at the cap, and a track that is already beyond it recovers nothing (Healing Cap)."""
    if gained := shift(play, track, max(0, min(amount, cap(play) - health(play, track))) if capped else amount):
        tell(play, f"{name(play)} recovers *{gained} {TRACK_NAMES[track]}*.", "marker")
    else:
        tell(play, f"{TRACK_NAMES[track]} cannot heal past the cap of {cap(play)}.")


def due(play: Play) -> int:
    """The damage about to be taken."""
    return next(reversed(marks.DAMAGE_DUE.get(play)), 0)


def change_due(play: Play, change: int) -> None:
    if marks.DAMAGE_DUE.get(play):
        marks.DAMAGE_DUE.set(play, (*marks.DAMAGE_DUE.get(play)[:-1], max(0, due(play) + change)))


def is_nightmare(play: Play) -> bool:
    return has_markers(play) and not marker(play, "round").up


def stats(play: Play, piece: str) -> Stats:
    """The Creature Stats table, which is flipped to its Nightmare side in Nightmare Mode (Nightmare Mode)."""
    printed = creature(play, piece)
    return printed.nightmare if is_nightmare(play) else printed.normal


def adrenaline(play: Play) -> int:
    return len(play.copies("adrenaline", "adrenaline"))


def adrenaline_pool(play: Play) -> int:
    """It goes by the lower of Life and Self Control (Replenish Adrenaline). Cold Blood adds 1 (Gaining Experience)."""
    lowest = min(health(play, track) for track in TRACKS)
    _, tokens = max(row for row in numbers(play).adrenaline if row[0] <= lowest)
    return tokens + 1 if has_ability(play, "cold-blood") else tokens


def turn_tokens(play: Play, up: bool) -> list[str]:
    return [each.id for each in play.of_kind("turns", "turn") if each.up == up]


def clock(play: Play) -> int:
    """Turns begun, since the start."""
    return max(0, marks.ROUND.get(play) - 1) * TURNS + len(turn_tokens(play, False))


def xp(play: Play, ability: str) -> int:
    return len(play.copies(f"xp:{ability}", "charge"))


def has_ability(play: Play, ability: str) -> bool:
    return xp(play, ability) >= UNLOCKED


def gain_experience(play: Play, ability: str) -> None:
    """Killing a Creature gives an Experience Point in its type's Ability. The second unlocks the Ability, and there is
    no third (Gaining Experience).
    """
    if not has_ability(play, ability):
        stock.give(play, "charge", f"xp:{ability}", 1)
        gained = "unlocks" if has_ability(play, ability) else "gains 1 XP in"
        tell(play, f"{name(play)} {gained} *{ABILITY_NAMES[ability]}*.", "token")


def record(play: Play, words: str) -> None:
    """Adds a line to the Radar, which keeps track of Noises and Locate answers (How to Interpret Noise)."""
    stamp = f"R{marks.ROUND.get(play)} T{len(turn_tokens(play, False))}" if marks.ROUND.get(play) else "Start"
    lines = (f"{stamp}, {words}", *marks.RADAR.get(play))
    stale = [line for line in lines if NOISE in line][MOST_NOISES:]  # so that they never crowd out an answer
    marks.RADAR.set(play, tuple(line for line in lines if line not in stale)[:MOST_RECORDS])


def clear_radar(play: Play) -> None:
    """Its tokens point from where the Hero stood."""
    for bearing in BEARINGS:
        stock.give(play, "noise", f"radar:{bearing}", -len(play.inside(f"radar:{bearing}")))
