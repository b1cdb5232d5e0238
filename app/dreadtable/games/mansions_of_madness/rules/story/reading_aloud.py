"""What is read aloud: the introduction, clues, events and the objective. All of it can be heard again."""

from dreadtable.games.mansions_of_madness.pack import card_text, effect_text
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Clue, StoryEvent, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import Branch
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper
from dreadtable.games.mansions_of_madness.rules.pieces.stories import story
from dreadtable.protocol.prompts import GO_ON, WHEN_READ, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import literal


def branch_of(play: Play, event: StoryEvent) -> Branch:
    """The part of an Event card that matches the keeper's story choice marker (Event Step)."""
    return event.branches[(keeper.answer(play, event.question) or 0) % len(event.branches)]


def prologue(play: Play) -> str:
    asked = enumerate(story(play).questions, 1)
    answers = (question.answers[(keeper.answer(play, n) or 0) % len(question.answers)] for n, question in asked)
    return "\n".join(literal(answer.prologue) for answer in answers if answer.prologue)


def page(play: Play, name: str) -> tuple[str, str]:
    """A heading and a passage, as they were read out. Working them out again would consult the keeper's answers."""
    heading, passage = (*marks.PASSAGE.of(name).get(play), "", "")[:2]
    return heading, passage


def _compose(play: Play, name: str) -> tuple[str, str]:
    """For `introduction`, `prologue` or a card's design."""
    pack, now, players = content(play), story(play), len(investigators.players(play))
    if event := pack.events.get(name):
        branch = branch_of(play, event)
        return literal(
            event.name
        ), f"{literal(branch.text)}\n{effect_text.text(pack, effect_text.worked_out(branch.effects, players), '')}"
    if objective := pack.objectives.get(name):
        terms = card_text.objective(pack, objective, players)
        return literal(objective.name), f"{literal(objective.text)}\n{terms}"
    if isinstance(clue := pack.items.get(name), Clue):
        return f"{'The last clue' if clue.level == 1 else 'A clue'}: {literal(clue.name)}", card_text.item(pack, clue)
    return (
        (literal(now.name), literal(now.introduction)) if name == "introduction" else ("Where to begin", prologue(play))
    )


def read_out(play: Play, name: str, seat: int = KEEPER) -> Steps:
    if name not in marks.READ_ALOUD.get(play):
        marks.READ_ALOUD.add(play, name)
    heading, passage = _compose(play, name)
    marks.PASSAGE.of(name).set(play, (heading, passage))
    return [ReadAloud(heading, passage, seat)] if passage.strip() else ()


class ReadAloud(Decision, frozen=True, tag="mansions.read"):
    """The keeper reads the story's introduction, a clue, an event or the objective aloud (Investigator Setup, Explore
    Action, Event Step).
    """

    heading: str
    passage: str
    seat: int = KEEPER

    def ask(self, play: Play) -> Prompt:
        return Prompt(
            self.seat,
            "*Go on* when this has been read.",
            (GO_ON,),
            reading=(self.heading, self.passage),
            alone=WHEN_READ,
        )

    def choose(self, play: Play, option: str) -> Steps:
        return ()


class Journal(Decision, frozen=True, tag="mansions.journal"):
    """The investigators may ask the keeper to repeat anything that he has read out (Secrecy). It opens at the latest
    clue.
    """

    seat: int
    name: str = ""

    def applies(self, play: Play) -> bool:
        return bool(marks.READ_ALOUD.get(play))

    def ask(self, play: Play) -> Prompt:
        pages = {name: page(play, name) for name in marks.READ_ALOUD.get(play)}
        leads = [name for name in pages if name.startswith(("clue-", "prologue", "objective-"))] or list(pages)
        shown = self.name if self.name in pages else leads[-1]
        options = [Option(name, heading) for name, (heading, passage) in pages.items() if passage]
        options.append(Option("back", "Close", keys=("delete", "return", "o", "escape")))
        return Prompt(
            self.seat, "*The story so far.* Pick a page to hear it again.", tuple(options), reading=pages[shown]
        )

    def choose(self, play: Play, option: str) -> Steps:
        return () if option == "back" else [Journal(self.seat, option)]
