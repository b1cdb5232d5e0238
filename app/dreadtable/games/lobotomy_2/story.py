"""Chapters, what the story remembers, and the final battle."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import characters, monsters, spawning
from dreadtable.games.lobotomy_2.causes import Cause, doing, story_so_far, verb
from dreadtable.games.lobotomy_2.locations import located
from dreadtable.games.lobotomy_2.pack.content import HUNTMASTER, Chapter, content
from dreadtable.games.lobotomy_2.trials import branch_facts, branch_options
from dreadtable.games.lobotomy_2.vocabulary import Branch, Effect
from dreadtable.games.lobotomy_2.wording import LESSONS
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.maps.site import space_of
from dreadtable.table.words import bold, literal


class Read(Decision, frozen=True, tag="lobotomy.read"):
    """A chapter that opens with a choice offers it under the text."""

    chapter: str
    cause: Cause

    def _chapter(self, play: Play) -> Chapter:
        return next(each for each in content(play).tales[self.cause.tale].chapters if each.id == self.chapter)

    def _branches(self, play: Play) -> tuple[Branch, ...]:
        opening = self._chapter(play).effects[:1]
        return opening[0].options if opening and opening[0] == Effect("choose", options=opening[0].options) else ()

    def ask(self, play: Play) -> Prompt:
        chapter, branches = self._chapter(play), self._branches(play)
        who = characters.number_of(play, self.cause.actor) or characters.leader(play)
        options = branch_options(play, branches) or [Option("go-on", "Go on", keys=("return",))]
        text = "This chapter is for you alone." if chapter.private else "Read the chapter aloud."
        prompt = characters.asking(play, who, text + " *Then choose.*" * bool(branches), options)
        heading = f"{self.cause.tale}-{chapter.id}: {literal(chapter.title)}"
        return replace(prompt, secrecy="private" if chapter.private else "open", reading=(heading, chapter.text))

    def facts(self, play: Play) -> Facts:
        return branch_facts(self._branches(play))

    def skipped(self, play: Play) -> Steps:
        self._note(play)
        return ()

    def _note(self, play: Play) -> None:
        chapter, code = self._chapter(play), f"{self.cause.tale}-{self.chapter}"
        play.mark("read", (*play.words("read"), code))
        play.reached.add(code)
        play.say(
            f"{{book_open_variant}} {code}{' is read in private' if chapter.private else f': {bold(chapter.title)}'}.",
            "turn",
        )

    def choose(self, play: Play, option: str) -> Steps:
        chapter, branches = self._chapter(play), self._branches(play)
        self._note(play)
        cause = replace(self.cause, source="" if chapter.private else chapter.title, hazard=True, x=1)
        return doing((*branches[int(option) - 1].effects, *chapter.effects[1:]) if branches else chapter.effects, cause)


@verb("chapter", "nobody")
def _chapter(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    return [Read(effect.what, replace(cause, actor=name or cause.actor))]


@verb("teach", "nobody")
def _teach(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    play.mark("withheld", tuple(lesson for lesson in play.words("withheld") if lesson != effect.what))
    play.say(f"{{school}} From now on, {LESSONS[effect.what]}.", "reveal")
    return ()


@verb("remember", "nobody")
def _remember(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    if effect.what not in story_so_far(play):
        play.mark("learnt", (*play.words("learnt"), effect.what))
    return ()


@verb("final", "nobody")
def _final(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    if not play.number("final"):
        play.mark("final", 1)
        play.say("{skull} *Death is final.* Nobody comes back now.", "death")
    return ()


@verb("battle", "nobody")
def _battle(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    if play.number("battle"):
        return ()
    play.mark("battle", 1)
    play.say("{bugle} *The final battle.* Defeat the Huntmaster.", "story")
    _final(play, effect, cause, name)
    return join_battle(play, cause, *effect.at[:1])


def join_battle(play: Play, cause: Cause, at: str = "near") -> Steps:
    if monsters.is_monster(play, HUNTMASTER):
        return ()
    if not spawning.spare(play, HUNTMASTER):
        play.move(HUNTMASTER if HUNTMASTER in play.pieces else play.add(HUNTMASTER), "pool")
    space = space_of(play, HUNTMASTER) or located(play, at, cause) or located(play, "near", cause)
    return spawning.bring(play, HUNTMASTER, space) if space else ()
