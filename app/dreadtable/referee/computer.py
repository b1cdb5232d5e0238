"""Computer seats: whose turn it is, what each is shown, and the hand-over when one fails."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import msgspec

from dreadtable.errors import DreadtableError, Refused, RuleFailed
from dreadtable.protocol.players import COMPUTERS, RANDOM, SMART
from dreadtable.protocol.prompts import HANDS_ON, Prompt
from dreadtable.referee.bots import BotView, Choice
from dreadtable.referee.match import Match
from dreadtable.referee.rules import Rules
from dreadtable.referee.secrecy.knowledge import KnownPieces
from dreadtable.referee.secrecy.view import MEMORY, Asked, seen_marks
from dreadtable.table.chance import Chance
from dreadtable.table.sight import seen_id
from dreadtable.table.words import listed

MOST_REPEATS = 30  # of one answer on one table, before it counts as going round in circles


class BotFailed(DreadtableError):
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


def bot_view(match: Match, seat: int, level: str) -> BotView:
    table, kit, prompt = match.state.table, match.kit, match.prompt
    assert prompt
    marks = seen_marks(match.rules, table, seat in match.layout.screened)
    seen = partial(seen_id, table, kit, seat=seat)
    asked = Asked(prompt).seen_by(seat, match.layout.screened, seen)
    chance = Chance.stream(
        match.setup.bot_seed + seat, repr((list(marks.items()), [option.id for option in asked.options]))
    )
    rows = match.sight.rows(table, seat)
    play = match.play(match.knowledge.table(seat, map(rows.__getitem__, sorted(rows)), marks, chance))
    play.pieces, play.dice = KnownPieces(play.pieces), []
    facts = {
        key: value if isinstance(value, int) else seen(value) if isinstance(value, str) else tuple(map(seen, value))
        for key, value in match.decision().facts(match.play()).items()
    }
    memory = msgspec.json.decode(str(table.marks.get(f"{MEMORY}{seat}", "{}")))
    return BotView(seat, level, play, asked, facts, memory, chance, partial(match.log, seat))


def think(match: Match, seat: int, level: str) -> Move:
    known = bot_view(match, seat, level)
    choice = match.rules.bot(seat)(known).choose()
    if choice.option not in (option.id for option in known.prompt.options):
        raise LookupError(f"'{choice.option}' is not an option of {known.prompt.kind}")
    return Move(seat, choice, msgspec.json.encode(known.memory).decode() if known.memory else "")


def hint(match: Match, seat: int) -> Choice:
    prompt = match.prompt
    if prompt is None or prompt.kind in HANDS_ON:
        raise Refused("There is no choice to give a hint for.")
    if match.mode == "enforce" and (rule := match.rules.bot(seat).unaided.get(prompt.kind)):
        raise Refused(rule)
    try:
        return think(match, seat, SMART).choice
    except Exception as error:
        raise Refused("The computer can make nothing of this table.") from error


class Computer:
    """Answers for every seat that is not a person's."""

    def __init__(self, match: Match, random_choices: Chance | None = None) -> None:
        self.match = match
        self.random_choices = random_choices or Chance.stream(match.state.table.seed, "bot")
        self._passed_on = -1  # the revision at which it left the decision to people
        self._failed_at = -1
        self._answered = Counter[int]()

    @property
    def has_failed(self) -> bool:
        return self._failed_at == self.match.revision

    @property
    def is_due(self) -> bool:
        match = self.match
        return bool(match.prompt and not match.failed and self._passed_on != match.revision and self._seats())

    def person_asked(self) -> int:
        """The seat whose secrets a person needs, to answer the prompt."""
        prompt = self.match.prompt
        assert prompt
        people = (seat for seat in self.open_to(prompt) if seat in self.match.people)
        return next(people, prompt.seat)

    def open_to(self, prompt: Prompt) -> Sequence[int]:
        """The seats that may answer: the one asked, and any others of its group or its screened team."""
        if prompt.group:
            return [prompt.seat, *(seat for seat in prompt.group if seat != prompt.seat)]
        team = self.match.layout.screened
        shared = prompt.seat in team and (prompt.passes or any(option.seat for option in prompt.options))
        return [prompt.seat, *(seat for seat in team if shared and seat != prompt.seat)]

    def _seats(self) -> list[int]:
        prompt, people = self.match.prompt, self.match.people
        assert prompt
        for_all = prompt.reading and prompt.secrecy == "open" and len(prompt.options) == 1
        if people and (for_all or prompt.kind in HANDS_ON):  # They set the pace of reading, and do their own chores.
            return []
        seats = self.open_to(prompt)
        leads = prompt.seat if not set(seats) & set(people) else 0
        holders = {option.seat for option in prompt.options}
        if not prompt.usual and holders & set(people):  # A person has opened this page, to pick a card of their own.
            holders = set()
        return [seat for seat in reversed(seats) if seat not in people and (seat == leads or seat in holders)]

    def decide(self) -> Move | None:
        """In a team, each may play its own card. The rest is for a person, if the team has one, or for the leader."""
        prompt, players = self.match.prompt, self.match.players
        assert prompt
        if prompt.kind in HANDS_ON:  # With no person there, the referee does a chore and a manual card is passed over.
            return Move(prompt.seat, Choice(prompt.options[-1].id, ""), "")
        seats = self.open_to(prompt)
        if all(players[seat - 1] == RANDOM for seat in seats):
            return Move(prompt.seat, Choice(self.random_choices.choice(prompt.options).id, ""), "")
        owners = {option.id: option.seat for option in prompt.options}
        for seat in self._seats():
            if players[seat - 1] == RANDOM:
                own = [option for option, owner in owners.items() if owner in (0, seat)]
                move = Move(seat, Choice(self.random_choices.choice(own), ""), "")
            else:
                move = think(self.match, seat, players[seat - 1])
            if owners[move.choice.option] == seat or (seat == prompt.seat and self.person_asked() == seat):
                return move
        return None

    def step(self) -> None:
        """Answer the prompt, or leave it to the people on the team. Raises `BotFailed` on any failure."""
        match = self.match
        assert match.prompt
        seat = match.prompt.seat
        try:
            move = self.decide()
            if move:
                self._check_progress(move)
        except Exception as error:
            self._passed_on = self._failed_at = match.revision
            raise BotFailed(seat) from error
        if move is None:
            self._passed_on = match.revision
            return
        memory: Mapping[str, str] = {f"{MEMORY}{move.seat}": move.memory} if move.memory else {}
        try:
            match.answer(move.choice.option, joined=True, remembering=memory)
        except RuleFailed:
            self._passed_on = self._failed_at = match.revision
            raise

    def take_over(self) -> None:
        """The seats have changed hands, so it looks at the decision afresh."""
        self._passed_on = self._failed_at = -1

    def _check_progress(self, move: Move) -> None:
        state = self.match.state
        if self.match.players[move.seat - 1] == RANDOM:
            return
        marks = (mark for mark in state.table.marks.items() if not mark[0].startswith(MEMORY))
        key = hash((move.choice.option, state.table.draws, repr(state.agenda), *marks))
        self._answered[key] += 1
        if self._answered[key] > MOST_REPEATS:
            del self._answered[key]
            raise RecursionError(f"'{move.choice.option}' was chosen {MOST_REPEATS} times with nothing gained")
