"""Works out what one seat may know of a table and its prompt."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from dreadtable.protocol.commentary import Commentary
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.protocol.view import Outcome, Problem, Seen, View
from dreadtable.referee.play import Play
from dreadtable.referee.rules import Rules
from dreadtable.table.sight import Sight, is_veiled, seen_id
from dreadtable.table.state import Mark, Table

MEMORY = "memory:"  # with a seat's number, the mark that holds a computer seat's memory


def seen_marks(rules: Rules, table: Table, screened: bool) -> dict[str, Mark]:
    """Sorted, as the order in which they were made can tell of a secret."""
    hidden = {*rules.sealed_marks, *(() if screened else rules.screened_marks)}
    return {name: table.marks[name] for name in sorted(table.marks.keys() - hidden) if not name.startswith(MEMORY)}


def seat_seen_as(play: Play, seat: int, team: Sequence[int], over: bool) -> int:
    """The seat whose sight this one has. The screen comes down at the end."""
    return team[0] if over and play.kit.veiled and seat not in team else seat


def sees_options(prompt: Prompt, seat: int, team: Sequence[int]) -> bool:
    """Whether a seat sees the options."""
    return prompt.secrecy != "private" or prompt.seat == seat or (seat in team and prompt.seat in team)


def as_others_see(prompt: Prompt) -> Prompt:
    """A private prompt, as the other seats see it."""
    return Prompt(
        prompt.seat,
        prompt.public or "Has something to decide in private.",
        (),
        "private",
        kind=prompt.kind,
        id=prompt.id,
        role=prompt.role,
        passes=prompt.passes,
        fixed_buttons=prompt.fixed_buttons,
    )


def _named_in(prompt: Prompt) -> set[str]:
    moves = [move for option in (*prompt.options, *prompt.forbidden) for move in option.gestures]
    return {move.piece for move in moves}.union((move.target for move in moves), *(move.path for move in moves))


class Asked:
    """A prompt, made ready to be shown to several seats."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt, self._named = prompt, _named_in(prompt)

    def seen_by(self, seat: int, team: Sequence[int], seen: Callable[[str], str]) -> Prompt:
        prompt = self.prompt
        if not sees_options(prompt, seat, team):
            in_sight = prompt.passes and seen(prompt.focus) == prompt.focus
            return replace(as_others_see(prompt), focus=prompt.focus if in_sight else "")
        hidden = {name: alias for name in self._named if (alias := seen(name)) != name}

        def gesture(move: Gesture) -> Gesture:
            piece, target, *path = (hidden.get(name, name) for name in (move.piece, move.target, *move.path))
            return replace(move, piece=piece, target=target, path=tuple(path))

        def option(real: Option) -> Option:
            return replace(real, gesture=real.gesture and gesture(real.gesture), also=tuple(map(gesture, real.also)))

        def own(options: tuple[Option, ...]) -> tuple[Option, ...]:
            mine = [each for each in options if each.seat in (0, seat)]
            return tuple(map(option, mine) if hidden else mine)

        return replace(
            prompt,
            options=own(prompt.options),
            forbidden=own(prompt.forbidden),
            focus=seen(prompt.focus),
            chosen=tuple(map(seen, prompt.chosen)),
            shown_elsewhere=tuple((seen(piece), place) for piece, place in prompt.shown_elsewhere),
            passes=(),
        )


def view_of(
    rules: Rules,
    sight: Sight,
    play: Play,
    table: Table,
    mode: str,
    seat: int,
    asked: Asked | None,
    problems: Sequence[Problem],
    team: Sequence[int],
    said: Commentary,
    outcome: Outcome | None,
) -> Seen:
    eyes = seat_seen_as(play, seat, team, outcome is not None)

    def seen(name: str) -> str:
        return seen_id(table, play.kit, name, eyes)

    def unveiled(names: Iterable[str]) -> list[str]:
        return [name for name in names if not (play.kit.veiled and is_veiled(table.pieces, play.kit, name, eyes))]

    commentary = replace(
        said,
        good=tuple(map(seen, said.good)),
        idle=tuple(map(seen, unveiled(said.idle))),
        notes={seen(piece): said.notes[piece] for piece in unveiled(said.notes)},
        focus=seen(said.focus),
        sought=tuple(map(seen, said.sought)),
        details={piece: text for piece, text in said.details.items() if seen(piece) == piece},
        pins={piece: pin for piece, pin in said.pins.items() if seen(piece) == piece},
        health={piece: health for piece, health in said.health.items() if seen(piece) == piece},
        light={name: light for name, light in said.light.items() if seen(name) == name},
    )
    view = View(
        rules.id,
        mode,
        seat,
        rules.seated(play),
        (),
        seen_marks(rules, table, seat in team),
        commentary,
        asked.seen_by(seat, team, seen) if asked else None,
        tuple(Problem(problem.text, tuple(map(seen, unveiled(problem.pieces)))) for problem in problems),
        outcome,
        play.setup.cast,
    )
    return Seen(view, sight.rows(table, eyes))
