"""All that one seat may know. The screen, the log and computer seats read nothing else."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.referee.odds import notes_without_chances, prompt_without_chances
from dreadtable.referee.play import Play, Seat
from dreadtable.referee.prompts import Gesture, Option, Prompt
from dreadtable.referee.rules import Commentary, Outcome, Problem, Rules
from dreadtable.table.sight import SeenPiece, Sight, is_veiled, seen_id
from dreadtable.table.state import Mark, Table
from dreadtable.table.words import plain

MEMORY = "memory:"  # with a seat's number, the one kind of mark that is not public: a computer seat's memory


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


def public_marks(table: Table) -> dict[str, Mark]:
    return {name: value for name, value in table.marks.items() if not name.startswith(MEMORY)}


def view_of(
    rules: Rules,
    sight: Sight,
    play: Play,
    table: Table,
    mode: str,
    seat: int,
    prompt: Prompt | None,
    problems: Sequence[Problem],
    team: Sequence[int],
) -> View:
    outcome = rules.outcome(play)
    eyes = team[0] if outcome and play.kit.veiled and seat not in team else seat  # The screen comes down at the end.

    def seen(name: str) -> str:
        return seen_id(table, play.kit, name, eyes)

    def unveiled(names: Iterable[str]) -> list[str]:
        return [name for name in names if not (play.kit.veiled and is_veiled(table.pieces, play.kit, name, eyes))]

    said = rules.comment(play)
    commentary = replace(
        said,
        good=tuple(map(seen, said.good)),
        idle=tuple(map(seen, unveiled(said.idle))),
        notes={seen(piece): note for piece, note in said.notes.items()},
        focus=seen(said.focus),
        sought=tuple(map(seen, said.sought)),
        details={piece: text for piece, text in said.details.items() if seen(piece) == piece},
        pins={piece: pin for piece, pin in said.pins.items() if seen(piece) == piece},
    )
    return View(
        rules.id,
        mode,
        seat,
        rules.seated(play),
        sight.pieces(table, eyes),
        public_marks(table),
        commentary,
        seen_prompt(prompt, seat, team, seen) if prompt else None,
        tuple(Problem(problem.text, tuple(map(seen, unveiled(problem.pieces)))) for problem in problems),
        outcome,
        play.setup.cast,
    )


def seen_prompt(prompt: Prompt, seat: int, team: Sequence[int], seen: Callable[[str], str]) -> Prompt:
    if prompt.secrecy == "private" and prompt.seat != seat and not (seat in team and prompt.seat in team):
        waiting = prompt.public or "Has something to decide in private."
        return Prompt(
            prompt.seat,
            waiting,
            (),
            "private",
            prompt.focus if prompt.passes and seen(prompt.focus) == prompt.focus else "",
            kind=prompt.kind,
            id=prompt.id,
            role=prompt.role,
            passes=prompt.passes,
            cornered=prompt.cornered,
        )

    def gesture(move: Gesture) -> Gesture:
        return replace(move, piece=seen(move.piece), target=seen(move.target), path=tuple(map(seen, move.path)))

    def option(real: Option) -> Option:
        return replace(real, gesture=real.gesture and gesture(real.gesture), also=tuple(map(gesture, real.also)))

    return replace(
        prompt,
        options=tuple(option(each) for each in prompt.options if each.seat in (0, seat)),
        forbidden=tuple(option(each) for each in prompt.forbidden if each.seat in (0, seat)),
        focus=seen(prompt.focus),
        chosen=tuple(map(seen, prompt.chosen)),
        lent=tuple((seen(piece), place) for piece, place in prompt.lent),
        passes=(),
    )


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
