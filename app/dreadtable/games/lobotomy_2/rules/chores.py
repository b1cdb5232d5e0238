"""What the referee will do on request in Sandbox, what can be taken back from it, and what can be adjusted."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.rules import characters, marks, setup
from dreadtable.games.lobotomy_2.rules.cards.causes import caused
from dreadtable.games.lobotomy_2.rules.rounds import PHASES, MonsterPhase, NewRound
from dreadtable.games.lobotomy_2.rules.story import nightmares
from dreadtable.games.lobotomy_2.rules.story.chapters import ReadChapter
from dreadtable.games.lobotomy_2.rules.story.current_scenario import scenario
from dreadtable.games.lobotomy_2.rules.story.endings import CheckTable
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.chores import Chore
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps

CLASSES = {
    "upkeep": "Maintenance",
    "hunt": "The Hunt",
    "bosses": "Bosses",
    "moves": "Monsters' moves",
    "spawns": "Spawning",
    "attacks": "Monsters' attacks",
    "wounds": "An attack's result",
    "cards": "Cards' effects",
}
AMOUNTS = {
    "attack": "Attack dice",
    "defence": "Defence dice",
    "test": "Test dice",
    "dealt": "Wounds dealt",
    "taken": "Wounds taken",
    "ap": "Action points",
    "mp": "Movement",
    "cost": "Insanity cost",
}


class PickChapter(Decision, frozen=True, tag="lobotomy.pick-chapter"):
    """In Sandbox, the players name a chapter by its Chapter Identification code alone, since a title could give
    something away (Reading the Chapter Identification).
    """

    on_request = True

    def _chapters(self, play: Play) -> dict[str, tuple[str, str]]:
        tales = (content(play).tales[code] for code in (scenario(play).code, *nightmares.live(play)))
        return {f"{tale.code}-{chapter.id}": (tale.code, chapter.id) for tale in tales for chapter in tale.chapters}

    def ask(self, play: Play) -> Prompt:
        codes = self._chapters(play)
        options = [
            *(Option(code, code) for code in codes if code not in marks.CHAPTERS_READ.get(play)),
            Option("none", "None"),
        ]
        return characters.asking_all(play, "*Which chapter does your card send you to?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "none":
            return ()
        tale, chapter = self._chapters(play)[option]
        return [ReadChapter(chapter, replace(caused(play, ""), tale=tale))]


def chores(play: Play) -> list[Chore]:
    if steps := setup.opening(play):
        return [Chore("begin", "Begin the story", (*steps, NewRound(alone=True)))]
    parts = {name: MonsterPhase(name, alone=True) for name in PHASES}
    return [
        Chore("monsters", "The whole Monster phase", (*parts.values(), NewRound(alone=True))),
        Chore("hunt", "The Hunt", (parts["hunt"],)),
        Chore("moves", "Bosses and moves", (parts["bosses"], parts["moves"])),
        Chore("spawns", "Spawn", (parts["spawns"],)),
        Chore("attacks", "Monsters attack", (parts["attacks"],)),
        Chore("round", "Next round", (parts["end"], NewRound(alone=True))),
        Chore("review", "Check goals and deaths", (CheckTable(),)),
        Chore("chapter", "Read a chapter", (PickChapter(),)),
    ]
