"""Verbs that move the story on, or end it."""

from msgspec.structs import replace

from dreadtable.gamekit.staging import major
from dreadtable.games.lobotomy_2.pack.content import content, handout_id
from dreadtable.games.lobotomy_2.pack.rules_text import LESSONS
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, story_so_far
from dreadtable.games.lobotomy_2.rules.story import nightmares
from dreadtable.games.lobotomy_2.rules.story.chapters import ReadChapter, join_battle
from dreadtable.games.lobotomy_2.rules.story.current_scenario import scenario
from dreadtable.games.lobotomy_2.rules.story.endings import NextScenario, following_scenario, in_campaign
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold


def read_chapter(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    return [ReadChapter(effect.what, replace(cause, actor=name or cause.actor))]


def teach(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    marks.WITHHELD.set(play, tuple(lesson for lesson in marks.WITHHELD.get(play) if lesson != effect.what))
    play.say(f"{{school}} From now on, {LESSONS[effect.what]}.", "reveal")
    return ()


def remember(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    if effect.what not in story_so_far(play):
        marks.LEARNT.add(play, effect.what)
    return ()


def make_death_final(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    """Once Death Is Final, dead characters no longer respawn (Character Death)."""
    if not marks.DEATH_IS_FINAL.get(play):
        marks.DEATH_IS_FINAL.set(play)
        play.say("{skull} *Death is final.* Nobody comes back now.", "death")
    return ()


def begin_final_battle(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    """In the Final Battle death is permanent, and the characters must beat the Huntmaster (The Hunt Track and Monster
    Empowerment).
    """
    if marks.FINAL_BATTLE.get(play):
        return ()
    marks.FINAL_BATTLE.set(play)
    play.say(
        "{bugle} *The final battle.* Defeat the Huntmaster.",
        "story",
        moment=major(play, "chapter", "The final battle", picture="The final battle"),
    )
    make_death_final(play, effect, cause, name)
    return join_battle(play, cause, *effect.at[:1])


def play_card(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    tale = content(play).tales[cause.tale]
    name = handout_id(tale, effect.what)
    card, printed = name if name in play.pieces else play.add(name, BOX), content(play).handouts[name][1]
    if play.pieces[card].place != "goals":
        play.move(card, "goals")
        play.flip(card, True)
        play.ran(name)
        tokens.give(play, card, "cooldown", printed.goal.rounds if printed.goal else 0)
        if printed.goal:
            marks.GOALS_BEGUN.add(play, tale.code)
        play.say(f"{'A new goal' if printed.goal else 'Now in play'}: {bold(printed.name)}.", "draw", about=[card])
    return ()


def discard_card(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    for card in play.copies("goals", handout_id(content(play).tales[cause.tale], effect.what)):
        tokens.put_away(play, card)
        play.say(f"{monsters.called(play, card)} is over.", "card")
    return ()


def end_scenario(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    """A scenario, or a Nightmare, is won or lost (Winning, Or Losing, The Game)."""
    won = effect.do == "victory"
    if cause.tale and cause.tale != scenario(play).code:
        return nightmares.end_nightmare(play, cause, won)
    ending = (
        "victory" if won else "all-dead" if marks.DEATH_IS_FINAL.get(play) and not characters.living(play) else "caught"
    )
    goes_on = following_scenario(play) is not None if won else in_campaign(play)
    (marks.INTERLUDE if goes_on else marks.ENDING).set(play, ending)
    marks.ACTIVE.clear(play)
    play.say(f"{bold(scenario(play).name)} is {'won' if won else 'lost'}.", "story" if won else "death")
    play.abandoned = True
    return [NextScenario()] if goes_on else ()
