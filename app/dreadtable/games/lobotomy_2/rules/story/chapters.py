"""Reading a chapter, and the Huntmaster's entry into the Final Battle."""

from msgspec.structs import replace

from dreadtable.gamekit.effects import numbered
from dreadtable.games.lobotomy_2.pack.content import HUNTMASTER, Chapter, content
from dreadtable.games.lobotomy_2.pack.vocabulary import Branch, Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters
from dreadtable.games.lobotomy_2.rules.board.locations import located
from dreadtable.games.lobotomy_2.rules.cards.card_effects import doing
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.cards.choices import branch_facts, branch_options
from dreadtable.games.lobotomy_2.rules.monster_phase import spawning
from dreadtable.protocol.prompts import WHEN_READ, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.maps.board_map import space_of
from dreadtable.table.words import bold, literal


class ReadChapter(Decision, frozen=True, tag="lobotomy.read"):
    """A chapter is read to all the players, unless it is private, and its instructions are followed. One that opens
    with a choice offers it under the text (Campaigns, Scenarios, and Chapters).
    """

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
        if branches:
            text += " *Then choose.*"
        if chapter.private:
            prompt = characters.asking(play, who, text, options)
        else:
            prompt = characters.asking_all(play, text, options, who)
        heading = literal(chapter.title)
        prompt = replace(prompt, reading=(heading, chapter.text), alone="*What do you do?*" if branches else WHEN_READ)
        return replace(prompt, secrecy="private") if chapter.private else prompt

    def facts(self, play: Play) -> Facts:
        return branch_facts(self._branches(play))

    def skipped(self, play: Play) -> Steps:
        self._note(play)
        return ()

    def _note(self, play: Play) -> None:
        chapter, code = self._chapter(play), f"{self.cause.tale}-{self.chapter}"
        marks.CHAPTERS_READ.add(play, code)
        play.reached.add(code)
        play.say(
            f"{{book_open_variant}} {'A secret chapter' if chapter.private else bold(chapter.title)}.",
            "turn",
        )

    def choose(self, play: Play, option: str) -> Steps:
        chapter, branches = self._chapter(play), self._branches(play)
        self._note(play)
        cause = replace(self.cause, source="" if chapter.private else chapter.title, hazard=True, x=1)
        return doing(
            (*numbered(branches)[option].effects, *chapter.effects[1:]) if branches else chapter.effects, cause
        )


def join_battle(play: Play, cause: Cause, at: str = "near") -> Steps:
    if monsters.is_monster(play, HUNTMASTER):
        return ()
    if not spawning.spare(play, HUNTMASTER):
        play.move(HUNTMASTER if HUNTMASTER in play.pieces else play.add(HUNTMASTER), "pool")
    space = space_of(play, HUNTMASTER) or located(play, at, cause) or located(play, "near", cause)
    return spawning.bring(play, HUNTMASTER, space) if space else ()
