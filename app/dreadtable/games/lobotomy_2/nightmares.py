"""The Daily Nightmare: when Nightmares begin, and what ending one brings."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import belongings, characters, tokens, track
from dreadtable.games.lobotomy_2.causes import Apply, Cause, caused
from dreadtable.games.lobotomy_2.pack.content import content, scenario
from dreadtable.games.lobotomy_2.story import Read
from dreadtable.games.lobotomy_2.vocabulary import Effect
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold

MOST_LIVE, FRESH_AT_ONCE = 3, 2


def live(play: Play) -> list[str]:
    """Their codes."""
    return [card.component.removeprefix("nightmare-").upper() for card in play.of_kind("nightmares", "nightmare")]


def memories(play: Play) -> int:
    return len(play.copies("nightmares", "memory-token"))


def wanted(play: Play) -> int:
    return min(int(play.option("memories")), len(content(play).nightmares))


def due(play: Play) -> list[Step]:
    """A Nightmare is near its end once its second goal is in play, and then another begins."""
    if not scenario(play).nightmares or not play.words("read"):
        return []
    if memories(play) >= wanted(play):
        cause = Cause("", tale=scenario(play).code)
        return [Apply(Effect("victory"), cause, "")]
    codes = live(play)
    fresh = sum(play.words("stages").count(code) < 2 for code in codes)
    room = fresh < FRESH_AT_ONCE and len(codes) < min(MOST_LIVE, wanted(play) - memories(play) + 1)
    return [Dream()] if room and not play.number("battle") and play.of_kind("deck:nightmare", "nightmare") else []


class Dream(Step, frozen=True, tag="lobotomy.dream"):
    def run(self, play: Play) -> Steps:
        card = tokens.draw(play, "nightmare")
        play.move(card, "nightmares")
        play.ran(play.pieces[card].component)
        tale = content(play).tales[live(play)[-1]]
        play.say(f"A Nightmare begins: {bold(tale.name)}.", "reveal")
        return [Read(tale.chapters[0].id, replace(caused(play, tale.name), tale=tale.code))]


def wake(play: Play, cause: Cause, won: bool) -> Steps:
    """Its cards and tokens go; its monsters stay."""
    if cause.tale not in live(play):
        return ()
    tale, prefix = content(play).tales[cause.tale], f"{cause.tale.lower()}-"
    for card in play.copies("nightmares", f"nightmare-{cause.tale.lower()}"):
        play.move(card, BOX)
    for piece in list(play.pieces.values()):
        if cause.tale in piece.tags or (piece.place == "goals" and piece.component.startswith(prefix)):
            tokens.put_away(play, piece.id)
    if not won:
        play.say(f"{bold(tale.name)} is lost.", "dread")
        return track.advance(play, 1, "")
    play.take("memory-token", BOX, "nightmares")
    play.say(f"{bold(tale.name)} is over: *{memories(play)}* of {wanted(play)} Memories.", "story")
    belongings.draw_for(play, characters.number_of(play, cause.actor) or characters.leader(play), "memory")
    return track.advance(play, -1, "")
