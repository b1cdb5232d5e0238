"""What both sides' bots share: the choices that a card gives, each made for whichever side is asked."""

from abc import abstractmethod
from collections.abc import Callable
from functools import cached_property

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.effects import numbered
from dreadtable.games.mansions_of_madness.bots.board import Board, effect_in
from dreadtable.games.mansions_of_madness.bots.evaluation import Evaluator
from dreadtable.games.mansions_of_madness.bots.tasks import Tasks
from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.option_ids import MoveTo
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Bot, Choice
from dreadtable.table.words import bold


class SharedBot(Bot):
    @cached_property
    def board(self) -> Board:
        return Board(self.play, self.seat)

    @cached_property
    def tasks(self) -> Tasks:
        return Tasks(self.board, self.level == RUSH and self.seat != KEEPER)

    @property
    @abstractmethod
    def evaluator(self) -> Evaluator: ...

    @cached_property
    def effect(self) -> Effect:
        return effect_in(self.facts)[0]

    @cached_property
    def cause(self) -> Cause:
        return effect_in(self.facts)[1]

    def fact(self, name: str) -> int:
        value = self.facts.get(name)
        return value if isinstance(value, int) else 0

    @cached_property
    def moves(self) -> dict[str, str]:
        """The options that move a figure, each with the space that it ends in."""
        return {move.id: move.space for move in MoveTo.among(self.options)}

    def choose(self) -> Choice:
        return self.by_kind() or Choice(next(iter(self.options)), "Any of these will do.")

    def best(self, worth: Callable[[str], float]) -> str:
        """By its worth to the investigators, so the keeper takes the least."""
        return (min if self.seat == KEEPER else max)(self.options, key=worth)

    @property
    def does_most(self) -> str:
        return "does most harm" if self.seat == KEEPER else "does most good"

    def on_read(self) -> Choice:
        return Choice("go-on", "Go on when it has been read.")

    on_whisper = on_read

    def on_pick(self) -> Choice:
        def subject(option: str) -> Cause:
            return replace(self.cause, you=int(option)) if option.isdigit() else replace(self.cause, it=option)

        best = self.best(lambda option: self.evaluator.on(self.effect, subject(option)))
        whom = investigators.called(self.play, int(best)) if best.isdigit() else monsters.called(self.play, best)
        return Choice(best, f"{bold(self.cause.source)} {self.does_most} if it is {whom}.")

    def on_choose(self) -> Choice:
        best = self.best(lambda option: self.evaluator.of(numbered(self.effect.options)[option].effects, self.cause))
        return Choice(best, f"This part of {bold(self.cause.source)} {self.does_most} now.")

    def on_part_with(self) -> Choice:
        best = self.best(lambda card: -self.evaluator.held(card, self.cause.you))
        return Choice(best, f"Taking {stock.called(self.play, best)} away {self.does_most}.")

    def on_cast(self) -> Choice:
        who, card = self.fact("you"), self.play.pieces[str(self.facts["card"])]
        spell = self.board.pack.spell_backs[card.component][0]

        def worth(target: str) -> float:
            ally = int(target) if target.isdigit() else 0
            return self.evaluator.spell(spell, Cause(spell.name, who, "" if ally else target, self.seat), ally)

        best = self.best(worth)
        whom = investigators.called(self.play, int(best)) if best.isdigit() else monsters.called(self.play, best)
        return Choice(best, f"{bold(spell.name)} {self.does_most} if it is cast on {whom}.")

    def on_mark(self) -> Choice:
        what, sign = self.effect.what, 1 if self.effect.do == "remove" else -1
        best = self.best(lambda space: sign * self.evaluator.marker(what, space))
        return Choice(best, f"It {self.does_most} in {rooms.called(self.play, best)}.")
