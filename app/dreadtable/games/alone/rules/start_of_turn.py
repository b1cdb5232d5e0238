"""What the Hero may do at the beginning of a Turn: spend Adrenaline, Sacrifice a Companion, or use a card."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.marks import FlagMark
from dreadtable.games.alone.pack import rules_text
from dreadtable.games.alone.pack.content import TRACKS, content
from dreadtable.games.alone.pack.rules_text import TRACK_NAMES
from dreadtable.games.alone.rules import hero, marks
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.items import companions, inventory, using_cards
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps

WhyNot = tuple[str, str] | None  # the reason, and the rule's key


def _why_not_adrenaline(play: Play, purpose: FlagMark) -> WhyNot:
    """Only 1 Adrenaline token may be spent on each purpose in a Turn (Using Adrenaline)."""
    if not hero.adrenaline(play):
        return "You have no Adrenaline left.", "adrenaline.limit"
    if purpose.get(play):
        return "Each use of Adrenaline is once a Turn.", "adrenaline.limit"
    return None


def _why_not_recover(play: Play, track: str) -> WhyNot:
    if hero.health(play, track) < hero.cap(play):
        return None
    return f"{TRACK_NAMES[track]} heals only up to {hero.cap(play)}.", "health.cap"


def options(play: Play) -> list[Option]:
    """Each with any reason against it. All must come before the Turn's first Action (Using Adrenaline; Companions)."""
    late: WhyNot = None
    if marks.ACTIONS_DECLARED.get(play):
        late = "That is done before the Turn's first Action.", "turn.order"
    found: list[tuple[Option, WhyNot]] = []
    for track in TRACKS:
        why = late or _why_not_adrenaline(play, marks.RECOVERED) or _why_not_recover(play, track)
        label, marker = f"+1 {TRACK_NAMES[track]}", Gesture(hero.marker(play, track).id)
        found.append((Option(ids.Recover(track).id, label, marker, not why, odds="1 Adrenaline"), why))
    why, about = late or _why_not_adrenaline(play, marks.BULLET_TIME), "Take two Actions this Turn."
    found.append((Option("bullet-time", "Bullet Time", Gesture(""), not why, odds="1 Adrenaline", about=about), why))
    if card := inventory.companion(play):
        about = rules_text.text(content(play), content(play).companions[play.pieces[card].component].sacrifice)
        found.append((Option("sacrifice", "Sacrifice", Gesture(""), not late, odds="Companion", about=about), late))
    for option in using_cards.offers(play, ("turn",)):
        found.append((replace(option, card="") if late else option, late))
    return [replace(option, why_not=why[0], rule=why[1]) if why else option for option, why in found]


def _recover_health(play: Play, track: str) -> None:
    """1 Adrenaline token recovers 1 Life or 1 Self Control (Recovering Health)."""
    stock.give(play, "adrenaline", "adrenaline", -1)
    marks.RECOVERED.set(play)
    hero.heal(play, track, 1, capped=False)  # At the cap it is forbidden, so it is being done anyway.


def _trigger_bullet_time(play: Play) -> None:
    """1 Adrenaline token buys a second Action, which need not be declared in advance (Bullet Time)."""
    stock.give(play, "adrenaline", "adrenaline", -1)
    marks.BULLET_TIME.set(play)
    tell(play, f"{hero.name(play)} triggers *Bullet Time*.", "token")


def carry_out(play: Play, option: str) -> Steps:
    if ids.UseCard.match(option):
        return using_cards.activate(play, option)
    if option == "sacrifice":
        return companions.sacrifice(play)
    if recover := ids.Recover.match(option):
        _recover_health(play, recover.track)
    else:
        _trigger_bullet_time(play)
    return ()
