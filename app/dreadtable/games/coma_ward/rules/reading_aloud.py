"""The pages that are read out to the whole table."""

from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.protocol.prompts import GO_ON, WHEN_READ, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import literal


class ReadAloud(Decision, frozen=True, tag="coma.read"):
    """A Narrator reads a page aloud: a Clue, a Hallucination's result, or a Phenomenon's Introduction (Glossary of
    Terms: Narrator).
    """

    who: int
    heading: str
    passage: str
    icon: str = ""  # a Hallucination's, whose page is drawn differently

    def ask(self, play: Play) -> Prompt:
        page = (self.heading, self.passage, self.icon) if self.icon else (self.heading, self.passage)
        return Prompt(self.who, "*Read this aloud.*", (GO_ON,), reading=page, alone=WHEN_READ)

    def choose(self, play: Play, option: str) -> Steps:
        return ()


def rules_page(play: Play, who: int) -> Step:
    found = envelope.phenomenon(play)
    return ReadAloud(who, literal(found.name), envelope.filled(play, found.rules))
