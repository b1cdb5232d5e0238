"""The Hero's sheet: health, the Round marker, Turn tokens, Adrenaline, XP and the radar."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.chart import creature
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import HERO, TRACKS, TURNS, UNLOCKED, Character, Stats, content, numbers
from dreadtable.games.alone.wording import SKILL_NAMES, TRACK_NAMES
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
    return numbers(play).caps[marker(play, "round").value]


def heal(play: Play, track: str, amount: int, capped: bool = True) -> None:
    if gained := shift(play, track, max(0, min(amount, cap(play) - health(play, track))) if capped else amount):
        tell(play, f"{name(play)} recovers *{gained} {TRACK_NAMES[track]}*.", "marker")
    else:
        tell(play, f"{TRACK_NAMES[track]} cannot heal past the cap of {cap(play)}.")


def due(play: Play) -> int:
    """The damage about to land. Damage may interrupt damage, so the mark is a stack."""
    return int(play.words("due")[-1]) if play.words("due") else 0


def change_due(play: Play, change: int) -> None:
    if play.words("due"):
        play.mark("due", (*play.words("due")[:-1], str(max(0, due(play) + change))))


def is_nightmare(play: Play) -> bool:
    return has_markers(play) and not marker(play, "round").up


def stats(play: Play, piece: str) -> Stats:
    printed = creature(play, piece)
    return printed.nightmare if is_nightmare(play) else printed.normal


def adrenaline(play: Play) -> int:
    return len(play.copies("adrenaline", "adrenaline"))


def pool(play: Play) -> int:
    lowest = min(health(play, track) for track in TRACKS)
    return max(row for row in numbers(play).adrenaline if row[0] <= lowest)[1] + knows(play, "cold-blood")


def turn_tokens(play: Play, up: bool) -> list[str]:
    return [each.id for each in play.of_kind("turns", "turn") if each.up == up]


def clock(play: Play) -> int:
    """Turns begun, since the start."""
    return max(0, play.number("round") - 1) * TURNS + len(turn_tokens(play, False))


def xp(play: Play, skill: str) -> int:
    return len(play.copies(f"xp:{skill}", "charge"))


def knows(play: Play, skill: str) -> bool:
    return xp(play, skill) >= UNLOCKED


def learn(play: Play, skill: str) -> None:
    if not knows(play, skill):
        stock.give(play, "charge", f"xp:{skill}", 1)
        gained = "unlocks" if knows(play, skill) else "gains 1 XP in"
        tell(play, f"{name(play)} {gained} *{SKILL_NAMES[skill]}*.", "token")


def record(play: Play, words: str) -> None:
    stamp = f"R{play.number('round')} T{len(turn_tokens(play, False))}" if play.number("round") else "Start"
    lines = (f"{stamp}, {words}", *play.words("radar"))
    stale = [line for line in lines if NOISE in line][MOST_NOISES:]  # so that they never crowd out an answer
    play.mark("radar", tuple(line for line in lines if line not in stale)[:MOST_RECORDS])


def clear_radar(play: Play) -> None:
    """Its tokens point from where the Hero stood."""
    for bearing in BEARINGS:
        stock.give(play, "noise", f"radar:{bearing}", -len(play.inside(f"radar:{bearing}")))
