"""The Daily Nightmare: when Nightmares begin, and what ending one brings."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, tokens
from dreadtable.games.lobotomy_2.rules.cards import inventory
from dreadtable.games.lobotomy_2.rules.cards.card_effects import ApplyEffect
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, caused
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.games.lobotomy_2.rules.story.chapters import ReadChapter
from dreadtable.games.lobotomy_2.rules.story.current_scenario import scenario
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
    if not scenario(play).nightmares or not marks.CHAPTERS_READ.get(play):
        return []
    if memories(play) >= wanted(play):
        cause = Cause("", tale=scenario(play).code)
        return [ApplyEffect(Effect("victory"), cause, "")]
    codes = live(play)
    fresh = sum(marks.GOALS_BEGUN.get(play).count(code) < 2 for code in codes)
    room = fresh < FRESH_AT_ONCE and len(codes) < min(MOST_LIVE, wanted(play) - memories(play) + 1)
    return (
        [StartNightmare()]
        if room and not marks.FINAL_BATTLE.get(play) and play.of_kind("deck:nightmare", "nightmare")
        else []
    )


class StartNightmare(Step, frozen=True, tag="lobotomy.dream"):
    """The top card of the Nightmare deck begins, with its first chapter (The Daily Nightmare; the details are ours)."""

    def run(self, play: Play) -> Steps:
        card = tokens.draw(play, "nightmare")
        play.move(card, "nightmares")
        play.ran(play.pieces[card].component)
        tale = content(play).tales[live(play)[-1]]
        play.say(f"A Nightmare begins: {bold(tale.name)}.", "reveal")
        return [ReadChapter(tale.chapters[0].id, replace(caused(play, tale.name), tale=tale.code))]


def end_nightmare(play: Play, cause: Cause, won: bool) -> Steps:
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
        return hunt_track.advance(play, 1, "")
    play.take("memory-token", BOX, "nightmares")
    play.say(f"{bold(tale.name)} is over: *{memories(play)}* of {wanted(play)} Memories.", "story")
    inventory.draw_for(play, characters.number_of(play, cause.actor) or characters.leader(play), "memory")
    return hunt_track.advance(play, -1, "")
