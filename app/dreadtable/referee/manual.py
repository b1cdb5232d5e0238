"""An owner's manual cards: when each falls due, and the pause in which the players carry it out."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from dreadtable.protocol.adjustments import Adjustment
from dreadtable.protocol.prompts import MANUAL, Option, Prompt
from dreadtable.referee import adjustments
from dreadtable.referee.play import CONSULTED, NumberDue, Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.components import Manual
from dreadtable.table.sight import is_seen
from dreadtable.table.state import Piece, Table
from dreadtable.table.words import bold, literal

MOMENTS = {  # besides each of a game's amounts
    "played": "when played",
    "revealed": "when revealed",
    "turn": "each turn",
    "round": "each round",
    "any-time": "at any time",
}
PROMPT_LETTERS = 150  # the enlarged card and the log have the rest
DONE = Option("done", "Done", keys=("return",))

Turn = tuple[int, int, int]  # the round, anything that changes with each turn in it, and whose it is or 0 for all


def _told(play: Play, design: str, most: int = 0) -> str:
    text = " ".join(play.kit.manuals[design].text.split())
    text = f"{text[:most]}…" if 0 < most < len(text) else text
    return f"{bold(play.kit.components[design].face.title)}: {literal(text)}"


def _prompt(play: Play, design: str, role: int, task: str, options: tuple[Option, ...]) -> Prompt:
    copies = (p for p in play.pieces.values() if p.component == design and is_seen(play.pieces, play.kit, p, 0))
    role = role if 0 < role <= len(play.setup.roles) else 0
    seat = (play.setup.roles[role - 1].player or role) if role else next(iter(play.onlookers), 1)
    text, focus = f"{_told(play, design, PROMPT_LETTERS)} *{task}*", next((p.id for p in copies), "")
    return Prompt(seat, text, options, focus=focus, kind=MANUAL, role=role if play.setup.cast else 0, watched=True)


class ShowCard(Step, frozen=True, tag="referee.show-card"):
    design: str
    role: int = 0

    def run(self, play: Play) -> Steps:
        play.say(_told(play, self.design), "card")
        return [CarryOutCard(self.design, self.role)]


class CarryOutCard(Decision, frozen=True, tag="referee.carry-out-card"):
    design: str
    role: int = 0

    def ask(self, play: Play) -> Prompt:
        return _prompt(play, self.design, self.role, "Do it by hand, then press Done.", (DONE,))

    def choose(self, play: Play, option: str) -> Steps:
        return ()


class AdjustForCard(Decision, frozen=True, tag="referee.adjust-for-card"):
    design: str
    seat: int
    base: int
    change: int = 0

    def ask(self, play: Play) -> Prompt:
        amount = play.kit.manuals[self.design].moment
        now = adjustments.preview_adjusted(play, amount, self.seat, self.base + self.change)
        less = [Option("less", "One less", keys=("-",), toggle=True)] if now > 0 else []
        options = (*less, Option("more", "One more", keys=("+",), toggle=True), replace(DONE, label=f"Make it {now}"))
        return _prompt(play, self.design, self.seat, f"{play.amounts.get(amount, amount)}: {now}.", options)

    def choose(self, play: Play, option: str) -> Steps:
        if option != DONE.id:
            return [replace(self, change=self.change + (1 if option == "more" else -1))]
        if self.change:
            amount, title = play.kit.manuals[self.design].moment, play.kit.components[self.design].face.title
            adjustments.keep(play, [*adjustments.adjustments(play), Adjustment(amount, title, self.change, self.seat)])
        return self.skipped(play)

    def skipped(self, play: Play) -> Steps:
        play.note(CONSULTED, f"{self.design} {self.seat}")
        return ()


class AnswerAgain(Step, frozen=True, tag="referee.answer-again"):
    """The decision beneath it was answered, and then taken back so that a number could be adjusted."""

    option: str


STEPS = (ShowCard, CarryOutCard, AdjustForCard, AnswerAgain)


def caption(manual: Manual, amounts: dict[str, str]) -> str:
    when = MOMENTS.get(manual.moment) or f"for {amounts.get(manual.moment, '').lower()}"
    return f"*By hand, {when}:* {literal(manual.text.strip())}"


def _open(play: Play, table: Table) -> Iterator[Piece]:
    manuals = play.kit.manuals
    found = (piece for piece in table.pieces.values() if piece.component in manuals)
    return (p for p in found if manuals[p.component].moment == "revealed" and is_seen(table.pieces, play.kit, p, 0))


def with_manual_cards(play: Play, turn: Callable[[Play], Turn], act: Callable[[], Steps], again: Steps) -> Steps:
    """Runs `act`, and puts any manual cards that it made due ahead of the steps that follow.

    If `act` needs a number that a manual card may adjust, it is rolled back. The players adjust the number, and then
    the steps in `again` repeat it.
    """
    if not play.kit.manuals:
        return act()
    before, beats, was, kept = play.unseen_table(), len(play.beats), turn(play), play.checkpoint()
    play.played.clear()
    try:
        following = act()
    except NumberDue as due:
        play.restore(kept)
        return [AdjustForCard(due.design, due.seat, due.base), *again]
    if not isinstance(again[-1], AdjustForCard):
        play.mark(CONSULTED, ())
    manuals, now = play.kit.manuals, turn(play)
    cards = [(design, now[2]) for design in play.played if design in manuals and manuals[design].moment == "played"]
    if was[0]:  # The set-up lays much face up that is not being revealed to anyone.
        known = {piece.id for piece in _open(play, before)}
        tables = (*(beat.table for beat in play.beats[beats:]), play.unseen_table())
        shown = {piece.id: piece for table in tables for piece in _open(play, table) if piece.id not in known}
        cards += [(piece.component, play.holder(piece.place) or now[2]) for piece in shown.values()]
    if now[0] != was[0] and now[0] > 0:
        cards += play.in_play("round")
    if now[:2] != was[:2] and now[1]:
        cards += [
            (design, held or now[2]) for design, held in play.in_play("turn") if held in (0, now[2]) or not now[2]
        ]
    return [*(ShowCard(*card) for card in dict.fromkeys(cards)), *following]
