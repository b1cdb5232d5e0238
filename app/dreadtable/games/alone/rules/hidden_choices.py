"""What all of Evil's choices behind the screen have in common."""

from msgspec.structs import replace

from dreadtable.games.alone.rules import evil
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps, tag_of
from dreadtable.table.words import bold

AUTO = Option("auto", "Let the referee choose", keys=("space",), odds="Space")


class HiddenChoice(Decision, frozen=True):
    """All look alike from outside, even one with nothing to choose. `auto` leaves it to the referee."""

    cause: Cause

    def task(self, play: Play) -> str:
        raise NotImplementedError

    def options(self, play: Play) -> list[Option]:
        raise NotImplementedError

    def carry_out(self, play: Play, option: str) -> Steps:
        raise NotImplementedError

    def best(self, play: Play, options: list[Option]) -> Option:
        """The referee's pick."""
        return options[0]

    def facts(self, play: Play) -> Facts:
        return {"plot": tag_of(type(self)).removeprefix("alone.")}

    def ask(self, play: Play) -> Prompt:
        if self.cause.auto:
            return Prompt(evil.leader(play), "", ())
        source, options = bold(self.cause.source), self.options(play)
        return Prompt(
            evil.leader(play),
            f"{source}: {self.task(play) if options else 'there is nothing to choose, but the Hero is not told.'}",
            (*options, AUTO if options else replace(AUTO, label="Go on")),
            "private",
            self.cause.focus(play),
            kind="alone.plot",
            passes=(AUTO,),
            public=f"{source}: Evil chooses in secret.",
        )

    def choose(self, play: Play, option: str) -> Steps:
        if option == AUTO.id:
            return [replace(self, cause=replace(self.cause, auto=True))]
        return self.carry_out(play, option)

    def run(self, play: Play) -> Steps:
        options = self.options(play)
        return self.carry_out(play, self.best(play, options).id) if options else ()
