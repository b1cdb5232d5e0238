"""What the referee will do on request in Sandbox, what can be taken back from it, and what can be adjusted."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import characters, nightmares, setup
from dreadtable.games.lobotomy_2.causes import caused
from dreadtable.games.lobotomy_2.endings import Review
from dreadtable.games.lobotomy_2.pack.content import content, scenario
from dreadtable.games.lobotomy_2.rounds import PHASES, MonsterPhase, NewRound
from dreadtable.games.lobotomy_2.story import Read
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
    """By code alone, since a title could give something away."""

    on_request = True

    def ask(self, play: Play) -> Prompt:
        tales = (content(play).tales[code] for code in (scenario(play).code, *nightmares.live(play)))
        codes = [f"{tale.code}-{chapter.id}" for tale in tales for chapter in tale.chapters]
        options = [*(Option(code, code) for code in codes if code not in play.words("read")), Option("none", "None")]
        return characters.asking(play, characters.leader(play), "*Which chapter does your card send you to?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        tale, _, chapter = option.partition("-")
        return [Read(chapter, replace(caused(play, ""), tale=tale))] if chapter else ()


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
        Chore("review", "Check goals and deaths", (Review(),)),
        Chore("chapter", "Read a chapter", (PickChapter(),)),
    ]
