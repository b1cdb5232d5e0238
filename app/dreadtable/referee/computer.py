"""Computer seats: whose turn it is, what each is shown, and the hand-over when one fails."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import msgspec

from dreadtable.errors import DreadtableError, Refused, RuleFailed
from dreadtable.protocol.players import COMPUTERS, RANDOM, SMART
from dreadtable.protocol.prompts import HANDS_ON, Prompt
from dreadtable.referee.knowledge import KnownPieces
from dreadtable.referee.minds import Choice, Insight
from dreadtable.referee.rules import Rules
from dreadtable.referee.sitting import Sitting
from dreadtable.referee.view import MEMORY, seen_marks, seen_prompt
from dreadtable.table.chance import Chance
from dreadtable.table.sight import seen_id
from dreadtable.table.words import listed

MOST_REPEATS = 30  # of one answer on one table, before it counts as going round in circles


class Stumped(DreadtableError):
    """The computer could not answer, and has left the decision to a person."""

    def __init__(self, seat: int) -> None:
        super().__init__(f"The computer could not decide for seat {seat}.")
        self.seat = seat


class Move(NamedTuple):
    seat: int
    choice: Choice
    memory: str


def line_up(rules: Rules, seats: int, given: str, others: str) -> tuple[str, ...]:
    """Who plays each seat, from `smart`, `keeper=smart,investigators=random` or `1=smart,random`."""
    named: dict[str, str] = {}
    sides = list(dict.fromkeys(map(rules.side, range(1, seats + 1))))
    for part in given.lower().split(","):
        who, _, kind = (word.strip() for word in part.rpartition("="))
        if kind not in (*COMPUTERS, others):
            raise DreadtableError(f"There is no computer player '{kind}'. Choose {listed(COMPUTERS, 'or')}.")
        if who not in ("", *sides, *map(str, range(1, seats + 1))):
            raise DreadtableError(f"'{who}' is not a side or a seat. Choose {listed([*sides, f'1 to {seats}'], 'or')}.")
        if named.setdefault(who, kind) != kind:
            raise DreadtableError(f"'{given}' gives two players for {who or 'the same seats'}.")
    return tuple(
        named.get(str(seat)) or named.get(rules.side(seat)) or named.get("", others) for seat in range(1, seats + 1)
    )


def insight(sitting: Sitting, seat: int, level: str) -> Insight:
    table, kit, prompt = sitting.state.table, sitting.kit, sitting.prompt
    assert prompt
    marks = seen_marks(sitting.rules, table, seat in sitting.layout.screened)
    seen = partial(seen_id, table, kit, seat=seat)
    asked = seen_prompt(prompt, seat, sitting.layout.screened, seen)
    chance = Chance.stream(
        sitting.setup.whims + seat, repr((list(marks.items()), [option.id for option in asked.options]))
    )
    rows = sitting.sight.rows(table, seat)
    play = sitting.play(sitting.knowledge.table(seat, map(rows.__getitem__, sorted(rows)), marks, chance))
    play.pieces, play.dice = KnownPieces(play.pieces), []
    facts = {
        key: value if isinstance(value, int) else seen(value) if isinstance(value, str) else tuple(map(seen, value))
        for key, value in sitting.decision().facts(sitting.play()).items()
    }
    memory = msgspec.json.decode(str(table.marks.get(f"{MEMORY}{seat}", "{}")))
    return Insight(seat, level, play, asked, facts, memory, chance, partial(sitting.log, seat))


def think(sitting: Sitting, seat: int, level: str) -> Move:
    known = insight(sitting, seat, level)
    choice = sitting.rules.mind(seat)(known).choose()
    if choice.option not in (option.id for option in known.prompt.options):
        raise LookupError(f"'{choice.option}' is not an option of {known.prompt.kind}")
    return Move(seat, choice, msgspec.json.encode(known.memory).decode() if known.memory else "")


def hint(sitting: Sitting, seat: int) -> Choice:
    prompt = sitting.prompt
    if prompt is None or prompt.kind in HANDS_ON:
        raise Refused("There is no choice to give a hint for.")
    if sitting.mode == "enforce" and (rule := sitting.rules.mind(seat).unaided.get(prompt.kind)):
        raise Refused(rule)
    try:
        return think(sitting, seat, SMART).choice
    except Exception as error:
        raise Refused("The computer can make nothing of this table.") from error


class Computer:
    """Answers for every seat that is not a person's."""

    def __init__(self, sitting: Sitting, whims: Chance | None = None) -> None:
        self.sitting = sitting
        self.whims = whims or Chance.stream(sitting.state.table.seed, "bot")
        self._passed_on = -1  # the revision at which it left the decision to people
        self._failed_at = -1
        self._answered = Counter[int]()

    @property
    def is_stumped(self) -> bool:
        return self._failed_at == self.sitting.revision

    @property
    def is_due(self) -> bool:
        sitting = self.sitting
        return bool(sitting.prompt and not sitting.failed and self._passed_on != sitting.revision and self._seats())

    def person_asked(self) -> int:
        """The seat whose secrets a person needs, to answer the prompt."""
        prompt = self.sitting.prompt
        assert prompt
        people = (seat for seat in self.open_to(prompt) if seat in self.sitting.people)
        return next(people, prompt.seat)

    def open_to(self, prompt: Prompt) -> Sequence[int]:
        team = self.sitting.layout.screened
        shared = prompt.seat in team and (prompt.passes or any(option.seat for option in prompt.options))
        return [prompt.seat, *(seat for seat in team if shared and seat != prompt.seat)]

    def _seats(self) -> list[int]:
        prompt, people = self.sitting.prompt, self.sitting.people
        assert prompt
        for_all = prompt.reading and prompt.secrecy == "open" and len(prompt.options) == 1
        if people and (for_all or prompt.kind in HANDS_ON):  # They set the pace of reading, and do their own chores.
            return []
        seats = self.open_to(prompt)
        leads = prompt.seat if not set(seats) & set(people) else 0
        holders = {option.seat for option in prompt.options}
        return [seat for seat in reversed(seats) if seat not in people and (seat == leads or seat in holders)]

    def decide(self) -> Move | None:
        """In a team, each may play its own card. The rest is for a person, if the team has one, or for the leader."""
        prompt, players = self.sitting.prompt, self.sitting.players
        assert prompt
        if prompt.kind in HANDS_ON:  # With no person there, the referee does a chore and a manual card is passed over.
            return Move(prompt.seat, Choice(prompt.options[-1].id, ""), "")
        seats = self.open_to(prompt)
        if all(players[seat - 1] == RANDOM for seat in seats):
            return Move(prompt.seat, Choice(self.whims.choice(prompt.options).id, ""), "")
        owners = {option.id: option.seat for option in prompt.options}
        for seat in self._seats():
            if players[seat - 1] == RANDOM:
                own = [option for option, owner in owners.items() if owner in (0, seat)]
                move = Move(seat, Choice(self.whims.choice(own), ""), "")
            else:
                move = think(self.sitting, seat, players[seat - 1])
            if owners[move.choice.option] == seat or (seat == prompt.seat and self.person_asked() == seat):
                return move
        return None

    def step(self) -> None:
        """Answer the prompt, or leave it to the people on the team. Raises `Stumped` on any failure."""
        sitting = self.sitting
        assert sitting.prompt
        seat = sitting.prompt.seat
        try:
            move = self.decide()
            if move:
                self._check_progress(move)
        except Exception as error:
            self._passed_on = self._failed_at = sitting.revision
            raise Stumped(seat) from error
        if move is None:
            self._passed_on = sitting.revision
            return
        memory: Mapping[str, str] = {f"{MEMORY}{move.seat}": move.memory} if move.memory else {}
        try:
            sitting.answer(move.choice.option, joined=True, remembering=memory)
        except RuleFailed:
            self._passed_on = self._failed_at = sitting.revision
            raise

    def stand_back(self) -> None:
        self._passed_on = self._failed_at = self.sitting.revision

    def take_over(self) -> None:
        """The seats have changed hands, so it looks at the decision afresh."""
        self._passed_on = self._failed_at = -1

    def _check_progress(self, move: Move) -> None:
        state = self.sitting.state
        if self.sitting.players[move.seat - 1] == RANDOM:
            return
        marks = (mark for mark in state.table.marks.items() if not mark[0].startswith(MEMORY))
        key = hash((move.choice.option, state.table.draws, repr(state.agenda), *marks))
        self._answered[key] += 1
        if self._answered[key] > MOST_REPEATS:
            del self._answered[key]
            raise RecursionError(f"'{move.choice.option}' was chosen {MOST_REPEATS} times with nothing gained")
