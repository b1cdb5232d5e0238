"""All that one seat may know. Screens and computer seats read nothing else."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.protocol.commentary import Commentary
from dreadtable.protocol.odds import notes_without_chances, prompt_without_chances
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.table.sight import Rows, SeenPiece, flattened
from dreadtable.table.state import Mark
from dreadtable.table.words import plain

MODES = ("sandbox", "advise", "enforce")


class Seat(Struct, frozen=True, cache_hash=True):
    number: int  # from 1, clockwise
    name: str
    role: str
    colour: str
    shape: str
    player: int = 0  # for one of the cast, the seat that plays it


class Outcome(Struct, frozen=True):
    ending: str
    side: str
    winners: tuple[int, ...]
    title: str
    text: str


class Problem(Struct, frozen=True):
    """Something on the table that the referee cannot work with."""

    text: str
    pieces: tuple[str, ...] = ()


class View(Struct, frozen=True):
    game: str
    mode: str
    seat: int
    seats: tuple[Seat, ...]
    pieces: tuple[SeenPiece, ...]
    marks: Mapping[str, Mark]
    commentary: Commentary
    prompt: Prompt | None
    problems: tuple[Problem, ...]
    outcome: Outcome | None
    cast: tuple[Seat, ...] = ()
    computers: tuple[int, ...] = ()  # the seats that no person plays

    @property
    def roles(self) -> tuple[Seat, ...]:
        return self.cast or self.seats

    @property
    def asked(self) -> Seat | None:
        if self.prompt is None:
            return None
        return self.cast[self.prompt.role - 1] if self.prompt.role else self.seats[self.prompt.seat - 1]


class Seen(NamedTuple):
    """A view with its pieces kept by place, which is quicker to compare and to bring up to date."""

    view: View
    rows: Rows

    def whole(self) -> View:
        return replace(self.view, pieces=flattened(self.rows))


def without_odds(view: View) -> View:
    said = view.commentary
    return replace(
        view,
        prompt=view.prompt and prompt_without_chances(view.prompt),
        commentary=replace(
            said, captions=notes_without_chances(said.captions), notes=notes_without_chances(said.notes)
        ),
    )


def without_markup(view: View) -> View:
    def option(rich: Option) -> Option:
        return replace(rich, label=plain(rich.label), odds=plain(rich.odds), why_not=plain(rich.why_not))

    prompt, outcome, said = view.prompt, view.outcome, view.commentary
    if prompt:
        options, forbidden = tuple(map(option, prompt.options)), tuple(map(option, prompt.forbidden))
        reading = tuple(map(plain, prompt.reading))
        prompt = replace(prompt, text=plain(prompt.text), options=options, forbidden=forbidden, reading=reading)
        prompt = replace(prompt, passes=tuple(map(option, prompt.passes)), public=plain(prompt.public))
    return replace(
        view,
        prompt=prompt,
        outcome=replace(outcome, title=plain(outcome.title), text=plain(outcome.text)) if outcome else None,
        problems=tuple(replace(problem, text=plain(problem.text)) for problem in view.problems),
        commentary=replace(
            said,
            captions={key: plain(text) for key, text in said.captions.items()},
            notes={key: plain(text) for key, text in said.notes.items()},
            details={key: plain(text) for key, text in said.details.items()},
        ),
    )
