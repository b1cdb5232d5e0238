"""What both sides' minds share: the choices that a card gives, each made for whichever side is asked."""

from abc import abstractmethod
from collections.abc import Callable
from functools import cached_property

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import investigators, monsters, rooms
from dreadtable.games.mansions_of_madness.bots.appraisal import Appraisal
from dreadtable.games.mansions_of_madness.bots.errands import Errands
from dreadtable.games.mansions_of_madness.bots.survey import Survey, at_hand
from dreadtable.games.mansions_of_madness.causes import Cause
from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Bot, Choice
from dreadtable.table.words import bold


class Player(Bot):
    @cached_property
    def survey(self) -> Survey:
        return Survey(self.play, self.seat)

    @cached_property
    def errands(self) -> Errands:
        return Errands(self.survey, self.level == RUSH and self.seat != KEEPER)

    @property
    @abstractmethod
    def appraisal(self) -> Appraisal: ...

    @cached_property
    def effect(self) -> Effect:
        return at_hand(self.facts)[0]

    @cached_property
    def cause(self) -> Cause:
        return at_hand(self.facts)[1]

    def fact(self, name: str) -> int:
        value = self.facts.get(name)
        return value if isinstance(value, int) else 0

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

        best = self.best(lambda option: self.appraisal.on(self.effect, subject(option)))
        whom = investigators.called(self.play, int(best)) if best.isdigit() else monsters.called(self.play, best)
        return Choice(best, f"{bold(self.cause.source)} {self.does_most} if it is {whom}.")

    def on_choose(self) -> Choice:
        best = self.best(lambda option: self.appraisal.of(self.effect.options[int(option) - 1].effects, self.cause))
        return Choice(best, f"This part of {bold(self.cause.source)} {self.does_most} now.")

    def on_part_with(self) -> Choice:
        best = self.best(lambda card: -self.appraisal.held(card, self.cause.you))
        return Choice(best, f"Taking {stock.called(self.play, best)} away {self.does_most}.")

    def on_cast(self) -> Choice:
        who, card = self.fact("you"), self.play.pieces[str(self.facts["card"])]
        spell = self.survey.pack.castings[card.component][0]

        def worth(target: str) -> float:
            ally = int(target) if target.isdigit() else 0
            return self.appraisal.spell(spell, Cause(spell.name, who, target * (not ally), self.seat), ally)

        best = self.best(worth)
        whom = investigators.called(self.play, int(best)) if best.isdigit() else monsters.called(self.play, best)
        return Choice(best, f"{bold(spell.name)} {self.does_most} if it is cast on {whom}.")

    def on_mark(self) -> Choice:
        what, sign = self.effect.what, 1 if self.effect.do == "remove" else -1
        best = self.best(lambda space: sign * self.appraisal.marker(what, space))
        return Choice(best, f"It {self.does_most} in {rooms.called(self.play, best)}.")
